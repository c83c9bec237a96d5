"""How a survey's figures are written."""

from sobremesa.core.ai.coach import CHANCE, Scale
from sobremesa.core.analysis.intervals import mean, mean_interval


def amount(scale: Scale, value: float, digits: int = 2) -> str:
    return f"{value:.{digits}%}" if scale.unit == CHANCE else f"{value:.{digits}f}"


def estimate(scale: Scale, games: list[list[float]], digits: int = 2) -> str:
    """A mean with its 95% interval. What comes from one game counts as one observation."""
    games = [game for game in games if game]
    if not games:
        return "nothing yet"
    bounds = " to ".join(amount(scale, bound, digits) for bound in mean_interval(games) or ())
    return f"{amount(scale, mean(games), digits)} ({bounds or 'no interval'})"
