"""What a match is made of: a header and a list of moves."""

from dataclasses import dataclass, field
from typing import Any, Final

from mypy_extensions import mypyc_attr

from sobremesa.core.chance import Upcoming
from sobremesa.core.fields import Json
from sobremesa.core.options import Values

LONGEST_NAME: Final = 100
LONGEST_TITLE: Final = 200
LONGEST_STREET: Final = 30
LONGEST_CODE: Final = 400
MOST_MINUTES: Final = 10_000
LARGEST_SEED: Final = 10**30 - 1


@dataclass(frozen=True)
class Player:
    """Who sits at a seat. The rules and the bots never see this."""

    name: str
    bot: str = ""  # a level, a baseline or `module:Class`; empty for a person
    token: str = ""  # empty for the seat's usual one


@dataclass(frozen=True)
class TimeLimit:
    """A limit that the app keeps. The rules know nothing of it."""

    minutes: int
    played: int = 0  # whole minutes
    last_round: int | None = None  # how many rounds were complete when it ran out


@dataclass(frozen=True)
class Town:
    """A family's own names for the board and its streets. No rule reads them."""

    name: str = ""
    streets: tuple[tuple[int, str], ...] = ()  # square and name, for those that have one


@dataclass(frozen=True)
class Labels:
    """The part of a header that may change during play."""

    players: tuple[Player, ...]
    title: str = ""
    assisted: bool = False  # a hint was shown, or an undo crossed a roll or a draw
    time_limit: TimeLimit | None = None
    town: Town | None = None

    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]


@dataclass(frozen=True)
class Setup:
    """The part of a header that never changes."""

    seed: int
    options: Values
    strict: bool = False
    position: Json | None = None  # where play starts, if not from the game's own set-up
    upcoming: Upcoming = field(default_factory=dict)
    sealed: bool = False  # the moves came from a seed that is still secret, and `seed` stands in for it
    deal: str = ""  # the code of the daily deal or the challenge that is being played


@mypyc_attr(acyclic=True)  # hides a long log from the garbage collector; a generic class cannot have it
class Move:
    """One action and everything it caused."""

    def __init__(self, seat: int, action: Any, events: list[Any], auto: bool) -> None:
        self.seat = seat
        self.action = action
        self.auto = auto  # played by a bot, or by the app for a person who had no choice to make
        self._page = events
        self._start = 0
        self._end = len(events)

    @property
    def events(self) -> list[Any]:
        return self._page[self._start : self._end]

    def write_on(self, page: list[Any]) -> None:
        """Keep the events at the end of a list that moves share, since a list each slows the collector."""
        start = len(page)
        for index in range(self._start, self._end):
            page.append(self._page[index])
        self._page, self._start, self._end = page, start, len(page)
