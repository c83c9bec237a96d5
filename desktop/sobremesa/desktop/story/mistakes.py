"""A report's mistakes, as a player would count them."""

from collections.abc import Callable
from functools import cache

from sobremesa.core.ai.coach import CHANCE
from sobremesa.core.analysis.report import Decision, Report
from sobremesa.core.timeline import AnyTimeline


def mistakes_of(report: Report, seat: int, round_of: Callable[[int], int]) -> list[list[Decision]]:
    """The worst first. One that is repeated turn after turn is one run, led by where it cost most."""
    runs: list[list[Decision]] = []
    for mistake in sorted(report.mistakes([seat]), key=lambda each: each.move):
        last = runs[-1][-1] if runs and report.scale.unit == CHANCE else None
        if last and _kind(last) == _kind(mistake) and round_of(mistake.move) <= round_of(last.move) + 1:
            runs[-1].append(mistake)
        else:
            runs.append([mistake])
    return sorted((sorted(run, key=_gain) for run in runs), key=lambda run: _gain(run[0]))


def rounds_of(timeline: AnyTimeline) -> Callable[[int], int]:
    """The round in which each move was played."""
    return cache(lambda move: timeline.game.rounds(timeline.state_at(move - 1)))


def _gain(decision: Decision) -> float:
    return -decision.verdict.loss


def _kind(decision: Decision) -> object:
    verdict = decision.verdict
    return verdict.theme, type(verdict.best.action), type(verdict.played.action)
