"""95% intervals for results that come in deals: games that share their dice are not independent."""

from math import fsum, sqrt
from typing import Final

Interval = tuple[float, float]

_Z: Final = 1.959964
_FIRST_T: Final = [12.706, 4.303, 3.182, 2.776]  # Student's t, for 1 to 4 degrees of freedom


def mean(deals: list[list[float]]) -> float:
    return fsum([fsum(deal) for deal in deals]) / _count(deals)


def rate_interval(deals: list[list[float]]) -> Interval:
    """Wilson's interval, on the number of independent games that the deals are worth.

    That is more than were played where rotating the seats cancels luck, and never fewer than the deals.
    """
    rate, games = mean(deals), _count(deals)
    worth = float(len(deals))
    if 0 < rate < 1:
        variance = rate * (1 - rate)
        # One imagined deal of the worst kind keeps a few deals that happen to agree from seeming certain.
        spread = _spread(deals) + len(deals[0]) ** 2 * variance
        worth = max(worth, variance * games**2 / spread)
    pull = _Z**2 / worth
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return min(rate, max(0.0, centre - reach)), max(rate, min(1.0, centre + reach))


def mean_interval(deals: list[list[float]]) -> Interval | None:
    """Student's interval, with a deal as one observation. None for a single deal."""
    freedom = len(deals) - 1
    if freedom == 0:
        return None
    reach = _student(freedom) * sqrt(_spread(deals) * len(deals) / freedom) / _count(deals)
    return mean(deals) - reach, mean(deals) + reach


def _count(deals: list[list[float]]) -> int:
    return sum([len(deal) for deal in deals])


def _spread(deals: list[list[float]]) -> float:
    centre = mean(deals)
    return fsum([(fsum(deal) - centre * len(deal)) ** 2 for deal in deals])


def _student(freedom: int) -> float:
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    return _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3  # the Cornish-Fisher series
