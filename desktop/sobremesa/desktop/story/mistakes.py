"""A report's mistakes, as a player would count them."""

from itertools import groupby

from sobremesa.core.ai.coach import CHANCE
from sobremesa.core.analysis.report import Decision, Report


def mistakes_of(report: Report, seat: int) -> list[list[Decision]]:
    """The worst first. A chance that was missed turn after turn is one, led by where it cost most."""
    made = report.mistakes([seat])
    if not made or report.scale.unit != CHANCE:
        return [[each] for each in made]
    runs = [sorted(run, key=_loss, reverse=True) for _, run in groupby(sorted(made, key=_move), _kind)]
    return sorted(runs, key=lambda run: -_loss(run[0]))


def _loss(decision: Decision) -> float:
    return decision.verdict.loss


def _move(decision: Decision) -> int:
    return decision.move


def _kind(decision: Decision) -> object:
    verdict = decision.verdict
    return verdict.theme, type(verdict.best.action), verdict.played.action
