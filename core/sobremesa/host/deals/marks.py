"""How well a deal was played."""

from dataclasses import dataclass
from enum import IntEnum

LARGEST_FIGURE = 10**12


class Ending(IntEnum):
    """Worst first."""

    LOST = 0  # the figure is the rounds that were played
    LEAD = 1  # over the best rival; below 0 for a loser
    WON = 2  # rounds again: where a game has no set length, a lead would only grow with it


@dataclass(frozen=True)
class Mark:
    ending: Ending
    figure: int

    @property
    def rank(self) -> tuple[int, int]:
        """Higher is better."""
        return self.ending, -self.figure if self.ending is Ending.WON else self.figure
