"""What is told of a game once it is over, or once somebody is out of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from sobremesa.core.game import NOBODY
from sobremesa.desktop.language import tr
from sobremesa.desktop.story.chronicle import Chronicle
from sobremesa.desktop.story.happening import NOTABLE, summed_up


@dataclass(frozen=True)
class Exit:
    seat: int
    by: int | None  # who knocked them out
    words: str  # a sentence


@dataclass(frozen=True)
class Highlight:
    title: str
    words: str
    picture: str  # in the assets' art
    move: int  # where to look, to see it


@dataclass(frozen=True)
class Epilogue:
    exits: tuple[Exit, ...]  # the earliest first
    best: Highlight | None  # the best street, or region
    survivor: Exit | None = None  # the last one left, told in the same way
    cause: str = ""  # a sentence, for a game that was cut short


def places(scores: Sequence[int], winners: Sequence[int], exits: Sequence[Exit]) -> list[int]:
    """Each seat's place, from 1. Those who went out come last, the later the better. Equals share one."""
    gone = [each.seat for each in exits]
    merits = [
        (0, gone.index(seat)) if seat in gone else (2 if seat in winners else 1, score)
        for seat, score in enumerate(scores)
    ]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def turn_ends(chronicle: Chronicle) -> list[int]:
    """The number of moves at the start, and after each turn."""
    timeline = chronicle.timeline
    moves = enumerate(timeline.moves[: timeline.cursor - 1], 1)
    return [0, *(count for count, move in moves if chronicle.narrator.ends_turn(move)), timeline.cursor]


def turning_point(chronicle: Chronicle, outlooks: dict[int, list[float]], winner: int) -> Highlight | None:
    """The turn that did most for the winner's lead. `outlooks` are the coach's, at the `turn_ends`."""
    leads = {
        count: outlook[winner] - max(outlook[:winner] + outlook[winner + 1 :])
        for count, outlook in outlooks.items()
    }
    gains = {end: leads[end] - leads[start] for start, end in pairwise(leads) if end > start}
    # A quiet turn may have mattered most, but makes no story.
    for end in sorted((end for end in gains if gains[end] > 0), key=lambda end: -gains[end]):
        turn = chronicle.turn_of(end)
        doings = (each for each in summed_up(turn.told) if each.seat != NOBODY)
        told = [each for each in doings if each.weight >= NOTABLE and each.winner in (winner, None)]
        if most := max(told, key=lambda each: (each.winner == winner, each.weight), default=None):
            title = tr("The turning point · {progress}", progress=turn.progress)
            return Highlight(title, f"{most.words}.", most.picture or "common/trophy", most.at.move)
    return None
