"""One thing that happened at the table, and how much was at stake."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

# Weights run from 0 to 100, on one scale for every game.
TRIFLE = 3  # a roll that led to nothing
WORTH_A_RECAP = 5
NOTABLE = 25  # marked on the board, and not pushed aside by a trifle
WORTH_A_REMARK = 48  # by a character
BIG = 60  # has a sound and a pause


class Point(NamedTuple):
    """How far a game has been shown: so many events of that move, counted from 1."""

    move: int
    events: int

    @staticmethod
    def after(move: int) -> "Point":
        return Point(move, 10_000)


START = Point(0, 0)


@dataclass(frozen=True)
class Happening:
    kind: str  # each game's reporter lists its own
    seat: int  # who did it, or had it done to them; `NOBODY` for the course of the game
    words: str  # one clause, with no full stop
    weight: int
    others: tuple[int, ...] = ()  # whom else it concerns
    detail: str = ""  # whole sentences
    note: str = ""  # the few words of the detail that even the shortest recap adds, in brackets
    amount: int = 0  # of money or points
    winner: int | None = None  # for whom it is good news
    loser: int | None = None
    places: tuple[Hashable, ...] = ()  # the keys of sprites
    picture: str = ""  # in the assets' art
    figure: str = ""  # written on the picture
    is_chosen: bool = False  # by `seat`, who therefore knows of it
    cause: "Happening | None" = None  # such as a card: its detail is told instead, unless it is in view
    topic: Hashable = None  # a later happening of the turn with the same topic takes its place
    # The reporter fills in the rest.
    is_breaking: bool = False  # big, new, and outweighed by nothing before it in its move
    first_move: int = 0
    at: Point = START  # from when it may be shown

    def with_cause(self) -> "Happening":
        return replace(self, detail=self.cause.detail) if self.cause else self

    def concerns(self, seat: int) -> bool:
        return seat == self.seat or seat in self.others


def summed_up(happenings: Iterable[Happening]) -> list[Happening]:
    """The last word on each topic: "eight houses", and not the seven before."""
    return list({each.topic: each for each in happenings}.values())
