"""What a Host tells those who watch its game. None of it holds the seed, or a move that was undone."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from sobremesa.core.log import Labels, Move
from sobremesa.host.outcome import Outcome
from sobremesa.host.votes import Vote
from sobremesa.host.who_moves_when import Tempo, Waiting


@dataclass(frozen=True)
class Status:
    """How things stand, beyond what the rules know."""

    waiting: Waiting
    tempo: Tempo
    undo_to: int | None  # the number of moves that Undo would leave
    can_redo: bool
    vote: Vote | None
    bid_limits: Mapping[int, int]  # by seat
    seconds_left: int | None  # on a clock that is meant to be seen
    minutes_left: int | None  # in a game with a time limit; 0 in its last round
    is_unsaved: bool  # no file has every move
    decide_by: float | None = None  # when the clock on this decision runs out, if it is running


@dataclass(frozen=True)
class Moved:
    move: Move


@dataclass(frozen=True)
class Jumped:
    """By an undo or a redo."""

    kept: int
    redone: list[Move]


@dataclass(frozen=True)
class Relabelled:
    labels: Labels


@dataclass(frozen=True)
class BotFailed:
    """A legal move is played in its place."""

    seat: int
    cause: Exception


@dataclass(frozen=True)
class BotReplaced:
    """It failed too often, or is not to be had here, and `by` plays its seat from now on."""

    seat: int
    bot: str
    by: str
    is_missing: bool


@dataclass(frozen=True)
class VoteLost:
    against: tuple[int, ...]


@dataclass(frozen=True)
class Decided:
    """The game is over, or every person is out of it."""

    outcome: Outcome


@dataclass(frozen=True)
class SaveFailed:
    error: OSError


@dataclass(frozen=True)
class SaveMoved:
    """Somebody else now writes the save, so this game goes on in a new one."""

    path: Path


News = BotFailed | BotReplaced | VoteLost | Decided | SaveFailed | SaveMoved
Change = Moved | Jumped | Relabelled


@dataclass(frozen=True)
class Update:
    revision: int
    status: Status
    content: Change | News | None
