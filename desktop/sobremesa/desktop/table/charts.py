"""How a game describes its statistics. The review screen draws them."""

from collections import Counter
from dataclasses import dataclass

from sobremesa.desktop.table.looks import Look


@dataclass(frozen=True)
class Lines:
    """A figure for each seat, over time."""

    title: str
    x_label: str
    x: list[float]
    by_seat: list[list[float]]


@dataclass(frozen=True)
class Bars:
    """A figure for each seat and category."""

    title: str
    categories: list[str]
    by_seat: list[list[float]]


@dataclass(frozen=True)
class Luck:
    """How often each seat rolled each outcome, and the odds of each."""

    title: str
    odds: dict[int, float]
    by_seat: list[Counter[int]]


@dataclass(frozen=True)
class Drawing:
    """A picture of the game's own, such as a heat map, drawn on paper at about 760×420."""

    title: str
    look: Look


Chart = Lines | Bars | Luck | Drawing
