"""One person's go at one deal: its record, its save and its table."""

import hashlib
from dataclasses import replace
from functools import cached_property

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.log import Player
from sobremesa.core.options import Values
from sobremesa.core.registry import find_game
from sobremesa.core.saves.reading import parse_save
from sobremesa.core.timeline import AnyTimeline, Timeline
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.shell.names import seat_name
from sobremesa.desktop.shell.practice.deal_book import Attempt, DealBook, daily_key
from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.desktop.shell.screens.practice import deal_words
from sobremesa.desktop.shell.screens.setup.remembered import last_scenery
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.library import SUFFIX
from sobremesa.host.deals.codes import Challenge, code_of
from sobremesa.host.deals.deal import Deal
from sobremesa.host.deals.par import EXPERT, Par
from sobremesa.host.manners import find_manners


class OwnDeal:
    def __init__(self, deal: Deal, profile: Profile, services: Services) -> None:
        self.deal, self.profile, self._services = deal, profile, services
        self.code = code_of(Challenge(deal))
        self.key = daily_key(deal.game, deal.day) if deal.day else self.code
        self.book = DealBook(services.notebooks, profile)
        # Named after the deal, so that a kill, a full disk or a second window finds the same attempt.
        digest = hashlib.sha256(self.code.encode()).hexdigest()[:12]
        self.path = services.library.folder / f"deal-{profile.id}-{digest}{SUFFIX}"

    @property
    def attempt(self) -> Attempt:
        return self.book.attempt(self.key)

    @property
    def has_save(self) -> bool:
        return self.path.exists() or self.path.name in self._services.library.rescues.find()

    @cached_property
    def options(self) -> Values:
        scenery = last_scenery(self.deal.game, self._services)
        return find_game(self.deal.game).options.resolve(dict(self.deal.options) | scenery)

    @cached_property
    def words(self) -> deal_words.MarkWords:
        return deal_words.MarkWords(self.deal.game, self.options)

    def task(self) -> str:
        blank = find_game(self.deal.game).blank(len(self.deal.bots), self.options)
        return deal_words.task(self.deal, is_race=not find_manners(self.deal.game).has_set_length(blank))

    def line(self) -> str:
        attempt = self.attempt
        return self.words.line(Challenge(self.deal, attempt.mark, attempt.was_helped), attempt.par)

    def new_timeline(self) -> AnyTimeline:
        """Dice that have been played before make it assisted."""
        attempt, me = self.attempt, Player(self.profile.seat_name, "", self.profile.token)
        timeline = self._dressed(self.deal.start().timeline, me)
        timeline.labels = replace(timeline.labels, assisted=attempt.is_begun or attempt.mark is not None)
        return timeline

    def experts_timeline(self, par: Par) -> AnyTimeline:
        return self._dressed(parse_save(par.save).timeline, Player(NAMES[EXPERT], EXPERT, self.profile.token))

    def _dressed(self, bare: AnyTimeline, player: Player) -> AnyTimeline:
        players: list[Player] = []
        for bot in self.deal.bots:
            taken = [each.name for each in (player, *players)]
            players.append(Player(seat_name(bot, taken), bot) if bot else player)
        setup = replace(bare.setup, options=self.options, deal=self.code)
        title = f"{deal_words.title(self.deal)} · {game_caption(self.deal.game).title}"
        labels = replace(bare.labels, players=tuple(players), title=title)
        timeline = Timeline(bare.game, setup, labels, bare.opening)
        timeline.moves = bare.moves
        timeline.seek(bare.cursor)
        return timeline
