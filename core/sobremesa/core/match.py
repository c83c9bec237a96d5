"""A match in play: the rules, the luck and the bots around a timeline."""

import warnings
from collections.abc import Mapping, Sequence
from copy import deepcopy
from os import PathLike
from typing import Any, Final, Generic, SupportsIndex

from sobremesa.core.ai.bot import Bot, Thinking, bot_key
from sobremesa.core.ai.coach import Advice, Coach
from sobremesa.core.arguments import (
    read_flag,
    read_items,
    read_path,
    read_players,
    read_seed,
    read_text,
    read_whole,
)
from sobremesa.core.chance import Chance, read_upcoming
from sobremesa.core.errors import BadData, BadSetup, BotFailed, IllegalAction
from sobremesa.core.fields import Asked, Field, Json, ignored_keys, shown
from sobremesa.core.game import GAME_OVER, MALFORMED, NOBODY, A, E, S
from sobremesa.core.log import Labels, Move, Player, Setup
from sobremesa.core.positions import as_seen, position_of, state_of
from sobremesa.core.registry import find_game, find_roster
from sobremesa.core.saves.reading import parse_save, read_save
from sobremesa.core.saves.writing import encode_save, write_save
from sobremesa.core.seating import is_outside, make_bot
from sobremesa.core.timeline import Timeline

ROUND_CAP: Final = 500
LONGEST_ROUND: Final = 50_000  # moves; only bots that go round in circles get there


class Match(Generic[S, A, E]):
    """Made by `new_match` or `load_match`. docs/python.md lists what is public."""

    def __init__(
        self, timeline: Timeline[S, A, E], outside_bots: Sequence[str] = (), sealed_seed: int | None = None
    ) -> None:
        self.timeline = timeline
        self._game = timeline.game
        seed = timeline.setup.seed if sealed_seed is None else sealed_seed
        self._chance = Chance(seed, timeline.setup.upcoming)
        self._outside_bots = list(outside_bots)
        self._bots: dict[tuple[int, str], Bot[S, A]] = {}
        self._coach: Coach[S, A] | None = None
        self.bot_seed: int | str = timeline.setup.seed  # the arena's games of one deal each have their own

    @property
    def to_act(self) -> int | None:
        """The seat that the game waits for; None when it is over."""
        seat = self._game.to_act(self.timeline.state)
        return None if seat == NOBODY else seat

    def legal(self, seat: SupportsIndex | None) -> list[A]:
        """What that seat may do now. Where an amount is free, these are useful instances."""
        number = self._seat(seat)
        if number == NOBODY or self.to_act is None:
            return []
        return self._game.legal(self.timeline.state, number)

    def refusal(self, seat: SupportsIndex | None, action: Any) -> str | None:
        """The id of the rule that forbids this action, or None if `play` would take it."""
        number, players = self._seat(seat), len(self.timeline.labels.players)
        if self.to_act is None:
            return GAME_OVER
        if number == NOBODY or not self._game.actions.is_well_formed(action, players):
            return MALFORMED
        return self._game.refusal(self.timeline.state, number, action)

    def play(self, seat: SupportsIndex | None, action: Any) -> list[E]:
        """Play an action and return its events, or raise `IllegalAction` and change nothing."""
        reason = self.refusal(seat, action)
        if reason is not None:
            raise IllegalAction(reason, repr(action))
        return list(self._perform(self._seat(seat), action, False))

    def play_bots(self, max_rounds: SupportsIndex = ROUND_CAP) -> int:
        """Let the bots play until a person is to act, the game ends or `max_rounds` more rounds pass.

        Returns the number of moves played.
        """
        game, timeline = self._game, self.timeline
        state, first = timeline.state, timeline.cursor
        bots = [self._bot(seat) for seat in range(len(timeline.labels.players))]
        thinking = Thinking(bot_key(self.bot_seed, first))
        rounds, round_start = game.rounds(state), first
        last_round = rounds + read_whole(max_rounds, "max_rounds")
        while rounds < last_round:
            seat = game.to_act(state)
            bot = None if seat == NOBODY else bots[seat]
            if bot is None:
                break
            action = bot.choose(state, seat, thinking)
            reason = game.refusal(state, seat, action)
            if reason is not None:
                name = timeline.labels.players[seat].bot
                raise BotFailed(f"the bot {name} failed: {IllegalAction(reason, repr(action))}")
            self._perform(seat, action, True)
            thinking.key += 1  # the next move's `bot_key`, without hashing the seed again
            if game.rounds(state) != rounds:
                rounds, round_start = game.rounds(state), timeline.cursor
            elif timeline.cursor - round_start >= LONGEST_ROUND:
                name = timeline.labels.players[seat].bot
                raise BotFailed(f"the bot {name} goes round in circles: it keeps on with {action!r}")
        return timeline.cursor - first

    def advise(self, count: SupportsIndex = 3) -> list[Advice[A]]:
        """The coach's best ways on for the seat to act, best first; none once the game is over."""
        most, seat = read_whole(count, "count"), self.to_act
        if most < 1:
            raise BadData(f"count must be at least 1, not {shown(most)}")
        if seat is None:
            return []
        if self._coach is None:
            self._coach = find_roster(self._game.id).coach()
        state = as_seen(self._game, self.timeline.state, self.timeline.setup.options)
        return deepcopy(self._coach.advise(state, seat, most))  # the coach may keep its last search

    def undo(self) -> bool:
        """Take back one move. False at the start, and in a strict match at the last roll or draw."""
        timeline = self.timeline
        if timeline.cursor == 0 or (timeline.setup.strict and timeline.reveals(timeline.cursor - 1)):
            return False
        timeline.seek(timeline.cursor - 1)
        return True

    def redo(self) -> bool:
        """Play the last undone move again. False if there is none."""
        timeline = self.timeline
        if timeline.cursor == len(timeline.moves):
            return False
        timeline.seek(timeline.cursor + 1)
        return True

    def position(self, n: SupportsIndex | None = None) -> Json:
        """Everything public, as JSON data: now, or after `n` moves."""
        timeline = self.timeline
        state = timeline.state if n is None else timeline.state_at(read_whole(n, "n"))
        return position_of(self._game, state, timeline.setup.options)

    def save(self, path: str | PathLike[str]) -> None:
        write_save(self.timeline, read_path(path))

    def __copy__(self) -> "Match[S, A, E]":
        """A match that goes its own way. Its outside bots are made afresh, as after a load."""
        timeline = self.timeline.fork(len(self.timeline.moves))
        timeline.seek(self.timeline.cursor)
        match = Match(timeline, self._outside_bots)
        match.bot_seed = self.bot_seed
        return match

    def __deepcopy__(self, memo: object) -> "Match[S, A, E]":
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (encode_save(self.timeline), self._outside_bots, self.bot_seed)

    def _seat(self, given: object) -> int:
        """`NOBODY` if the match has no such seat."""
        seat = NOBODY if given is None else read_whole(given, "seat")
        return seat if 0 <= seat < len(self.timeline.labels.players) else NOBODY

    def _perform(self, seat: int, action: A, auto: bool) -> list[E]:
        timeline = self.timeline
        try:
            events = self._game.perform(timeline.state, seat, action, self._chance)
        except BaseException:
            timeline.seek(timeline.cursor)  # a half-played move must not stay in the state
            raise
        timeline.append(Move(seat, action, events, auto))
        return events

    def _bot(self, seat: int) -> Bot[S, A] | None:
        name = self.timeline.labels.players[seat].bot
        if not name:
            return None
        if (seat, name) not in self._bots:
            if is_outside(name) and name not in self._outside_bots:
                raise BadSetup(f"the save names the outside bot {shown(name)}: allow it with outside_bots")
            self._bots[seat, name] = make_bot(self._game, self.timeline.setup.options, name)
        return self._bots[seat, name]


AnyMatch = Match[Any, Any, Any]


def new_match(
    game: object,
    players: Sequence[str | Player],
    options: Mapping[str, object] | None = None,
    seed: SupportsIndex | None = None,
    *,
    strict: object = False,
    position: Mapping[str, object] | None = None,
    upcoming: Mapping[str, object] | None = None,
) -> AnyMatch:
    """Start a match. A player is a person's name, `bot:LEVEL` or `bot:module:Class`.

    Play starts from `position` if one is given, under its options unless `options` are. `upcoming` fixes
    the first dice, cards or tiles to come. In a `strict` match, undo stops at the last roll or draw.
    """
    rules = find_game(read_text(game, "game"))
    labels = Labels(read_players(rules, players))
    if options is None:
        options = {} if position is None else Field(position, "position").get("options", {}).mapping()
    number = read_seed(seed)
    script = read_upcoming(Field({} if upcoming is None else upcoming, "upcoming"))
    rules.check_upcoming(script)
    chosen = Field(options, "options")
    values = rules.options.resolve({name: chosen[name].value for name in chosen.names()})
    opening, start = [], None
    asked: Asked = {}
    if position is None:
        opening = rules.set_up(rules.blank(len(players), values), Chance(number, script))
    else:
        start = position_of(rules, state_of(rules, position, len(players), values, asked), values)
    timeline = Timeline(
        rules, Setup(number, values, read_flag(strict, "strict"), start, script), labels, opening
    )
    match: AnyMatch = Match(timeline, [player.bot for player in labels.players])
    for seat in range(len(players)):
        match._bot(seat)  # an unknown bot is refused now, not at its first turn
    for sentence in ignored_keys(asked):
        _warn(sentence)  # refusing would break programs that keep notes of their own in a position
    return match


def load_match(
    path: str | PathLike[str], *, outside_bots: Sequence[str] = (), salvage: object = False
) -> AnyMatch:
    """Open a save, or raise `BadSave`. Only the `module:Class` bots in `outside_bots` may be imported.

    A last line cut short only gives a warning, as does any damage with `salvage`.
    """
    allowed = [read_text(name, "an outside bot") for name in read_items(outside_bots, "outside_bots")]
    forgives = read_flag(salvage, "salvage")
    loaded = read_save(read_path(path))
    if loaded.damage is not None:
        if not (forgives or loaded.torn):
            raise loaded.damage
        _warn(f"{loaded.damage}; opened up to move {len(loaded.timeline.moves)}")
    return Match(loaded.timeline, allowed)


def _unpickle(save: bytes, outside_bots: list[str], bot_seed: int | str) -> AnyMatch:
    loaded = parse_save(save)
    if loaded.damage is not None:
        raise loaded.damage
    match: AnyMatch = Match(loaded.timeline, outside_bots)
    match.bot_seed = bot_seed
    return match


def _warn(message: str) -> None:
    """Blame the line that called the public function. Compiled functions have no frames to skip."""
    warnings.warn(message, stacklevel=3 if hasattr(_warn, "__code__") else 1)
