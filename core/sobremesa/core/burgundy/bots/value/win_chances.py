"""From every seat's standing, in points, to the chance of winning."""

from math import exp, log, sqrt
from typing import Final

from sobremesa.core.burgundy.board import PHASES, ROUNDS
from sobremesa.core.burgundy.state import State

_LAST_ROUND_SHARE: Final = 0.5  # of a round's luck: its dice are in view, but estimates still err


def luck_to_come(state: State) -> float:
    """Each round adds as much variance as any other. A spread is this times a trained number."""
    return sqrt(max(0, len(PHASES) * ROUNDS - 1 - state.rounds_played()) + _LAST_ROUND_SHARE)


def lead_of(standings: list[float], seat: int, spread: float) -> float:
    """The points by which a seat leads its rivals, of whom each counts as far as it may yet win.

    The chances of winning are the softmax of the standings over the spread, so this is the spread times the
    seat's log odds. With one rival it is the plain difference.
    """
    if len(standings) == 2:
        return standings[seat] - standings[1 - seat]
    rivals = [standing for other, standing in enumerate(standings) if other != seat]
    return standings[seat] - _soft_maximum(rivals, spread)


def lead_as_good_as(leads: list[float], spread: float) -> float:
    """The one lead that wins as often as these do on average.

    It lies above their mean for a seat that is behind, which so gambles, and below for one that is ahead.
    """
    winning = [-_soft_maximum([0.0, -lead], spread) for lead in leads]
    losing = [-_soft_maximum([0.0, lead], spread) for lead in leads]
    return _soft_maximum(winning, spread) - _soft_maximum(losing, spread)


def _soft_maximum(points: list[float], spread: float) -> float:
    most, total = max(points), 0.0
    for each in points:
        total += exp((each - most) / spread)
    return most + spread * log(total)
