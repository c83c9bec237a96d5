"""How a game is to be set up."""

from dataclasses import dataclass, replace
from functools import partial

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.fields import Json
from sobremesa.core.log import Player, TimeLimit, Town
from sobremesa.core.match import AnyMatch, Match, new_match
from sobremesa.core.options import Values
from sobremesa.core.positions import position_of
from sobremesa.core.registry import find_game, find_roster
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.shell.names import OPEN, is_given_name, known_name, seat_name, unnamed
from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.table import theme
from sobremesa.desktop.table.board import seats_of
from sobremesa.host.manners import find_manners

MINUTE, HOUR, DAY = 60, 3600, 86400
CLOCKS = (0, 15, 30, MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY)
UNDO_RULES = ("ask", "own", "off")


@dataclass
class Plan:
    game: str
    players: list[Player]
    options: Values
    strict: bool = False
    minutes: int = 0  # 0 is no limit
    town: Town | None = None
    # The rest matters only with an open seat.
    clock: int = 0  # seconds for each decision; 0 is no limit
    undo: str = UNDO_RULES[0]
    is_on_server: bool = False
    server: str = ""  # its link, which is a secret and so not among the settings
    position: Json | None = None  # to play on from, which fixes the rules and the number of seats

    @property
    def is_shared(self) -> bool:
        return any(player.bot == OPEN for player in self.players)

    def open_a_seat(self) -> None:
        """The first bot's, or else the last seat."""
        if not self.is_shared:
            seat = next((seat for seat, player in enumerate(self.players) if seat and player.bot), -1)
            self.players[seat] = replace(self.players[seat], bot=OPEN)

    def start(self, seed: int | None = None) -> AnyMatch:
        # Seated as people first: the window runs the bots, and a name from a save must not be imported.
        people = [replace(player, bot="") for player in self.players]
        match = new_match(self.game, people, self.options, seed, strict=self.strict, position=self.position)
        timeline = match.timeline
        limit = TimeLimit(self.minutes) if self.minutes else None
        head_starts = self.by_seat().get("handicap", [])
        is_assisted = any(
            start and not player.bot for start, player in zip(head_starts, self.players, strict=False)
        )
        timeline.labels = replace(
            timeline.labels,
            players=tuple(self.players),
            time_limit=limit,
            town=self.town,
            assisted=is_assisted,
        )
        return Match(timeline)

    def by_seat(self) -> dict[str, list[int]]:
        """The options that each seat has for itself."""
        declared = find_game(self.game).options.per_seat
        return {name: option.by_seat(self.options, len(self.players)) for name, option in declared.items()}

    def set_by_seat(self, name: str, numbers: list[int]) -> None:
        self.options[name] = find_game(self.game).options.per_seat[name].parse(numbers)

    def add_bot(self) -> None:
        """The free character who is nearest in strength to the first at the table, or else to `easy`."""
        rungs, seated = list(find_roster(self.game).levels), [player.bot for player in self.players]
        usual = rungs.index(next((bot for bot in seated if bot in rungs), "easy"))
        level = min((id for id in rungs if id not in seated), key=lambda id: abs(rungs.index(id) - usual))
        name = seat_name(level, [player.name for player in self.players])
        token = next(token for token in theme.TOKENS if all(player.token != token for player in self.players))
        self.players.append(Player(name, level, token))

    def give_seat(self, seat: int, bot: str) -> None:
        """A character brings its own name, unless the seat has one that was typed."""
        player = self.players[seat]
        if bot == player.bot:
            return
        name = player.name
        if bot in NAMES and (is_given_name(name) or name.strip() in ("", unnamed(seat))):
            name = seat_name(
                bot, [other.name for other in self.players if other is not player and other.bot != OPEN]
            )
        elif not bot and is_given_name(name):
            name = unnamed(seat)
        self.players[seat] = replace(player, name=name, bot=bot)

    def seat_at_the_computer(self, person: Profile) -> None:
        """A table's only person is whoever is at the computer. Who had their token gets the seat's."""
        people = [seat for seat, player in enumerate(self.players) if not player.bot]
        if len(people) == 1:
            old = self.players[people[0]].token
            self.players = [
                replace(each, token=old) if each.token == person.token else each for each in self.players
            ]
            self.players[people[0]] = Player(person.seat_name, "", person.token)

    def reseat(self, seats: list[int]) -> None:
        """Keep these seats' players, in this order, each with their own options."""
        for name, numbers in self.by_seat().items():
            self.set_by_seat(name, [numbers[seat] for seat in seats])
        self.players = [self.players[seat] for seat in seats]


def plan_of(timeline: AnyTimeline) -> Plan:
    setup, labels = timeline.setup, timeline.labels
    players = [
        replace(player, token=seat.token)
        for player, seat in zip(labels.players, seats_of(timeline), strict=True)
    ]
    minutes = labels.time_limit.minutes if labels.time_limit else 0
    return Plan(timeline.game.id, players, dict(setup.options), setup.strict, minutes, labels.town)


def rehosting(timeline: AnyTimeline, my_seats: list[int], services: Services) -> Plan:
    """From where a game stands, with new dice. The other people's seats are open, unless they are out."""
    plan, is_out = plan_of(timeline), partial(find_manners(timeline.game.id).is_out, timeline.state)
    plan.position = position_of(timeline.game, timeline.state, timeline.setup.options)
    plan.server, kinds = services.tickets.server("chosen"), services.seat_kinds(plan.game)
    mine = min(
        (seat for seat in my_seats if not is_out(seat)),
        key=lambda seat: plan.players[seat].name != known_name(services.settings),
        default=None,
    )
    for seat, player in enumerate(plan.players):
        if player.bot not in kinds or (is_out(seat) and not player.bot):
            plan.players[seat] = replace(player, bot="easy")
        elif not player.bot and seat != mine:
            plan.players[seat] = replace(player, bot=OPEN)
    return plan


def rematch(timeline: AnyTimeline, same_dice: bool) -> AnyMatch:
    """With `same_dice` everyone moves on one seat, and so gets dice that all have seen: it is assisted."""
    plan = plan_of(timeline)
    if same_dice:
        plan.reseat([*range(1, len(plan.players)), 0])
    match = plan.start(timeline.setup.seed if same_dice else None)
    match.timeline.labels = replace(
        match.timeline.labels, assisted=same_dice or match.timeline.labels.assisted
    )
    return match
