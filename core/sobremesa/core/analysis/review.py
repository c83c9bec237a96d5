"""Goes over a match with a coach: how each seat stood, and which decisions cost most."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, Final, NamedTuple

from sobremesa.core.ai.coach import CHANCE, AnyCoach, Verdict
from sobremesa.core.game import NOBODY, AnyGame
from sobremesa.core.log import Move
from sobremesa.core.timeline import AnyTimeline

MOST_OUTLOOKS: Final = 300  # more than a graph can show


class Finding(NamedTuple):
    move: int  # counted from 1; 0 is the set-up. To play it again, go on from `move - 1`.
    seat: int  # who played it
    outlook: list[float] | None  # after the move; None for those that a long game skips
    verdict: Verdict[Any] | None  # what would have been better, and by how much


def review(
    timeline: AnyTimeline,
    coach: AnyCoach,
    seats: Collection[int],
    include_auto: bool = False,
    most_outlooks: int = MOST_OUTLOOKS,
) -> Iterator[Finding]:
    """One finding for the set-up and one for each move up to the cursor, the same on every run.

    It judges the choices that `seats` made themselves, or with `include_auto` a bot's too.
    """
    game, moves, state = timeline.game, timeline.moves[: timeline.cursor], timeline.state_at(0)
    stride = 1 + len(moves) // most_outlooks
    yield Finding(0, NOBODY, _outlook(game, coach, state), None)
    for index, move in enumerate(moves):
        number = index + 1
        verdict = None
        if move.seat in seats and (include_auto or not move.auto) and _was_a_choice(coach, state, move):
            verdict = coach.judge(state, move.seat, move.action)
            verdict = verdict if coach.scale.size(verdict.loss) else None
        game.fold(state, move.events)
        is_shown = number % stride == 0 or number == len(moves) or verdict is not None
        yield Finding(number, move.seat, _outlook(game, coach, state) if is_shown else None, verdict)


def outlooks(timeline: AnyTimeline, coach: AnyCoach, counts: list[int]) -> dict[int, list[float]]:
    """How each seat stood after each of these numbers of moves."""
    return {count: _outlook(timeline.game, coach, timeline.state_at(count)) for count in counts}


def costliest(findings: Iterable[Finding], count: int) -> list[Finding]:
    """The decisions that lost most, worst first."""
    return sorted([finding for finding in findings if _cost(finding) > 0], key=_cost, reverse=True)[:count]


def _cost(finding: Finding) -> float:
    return 0.0 if finding.verdict is None else finding.verdict.loss


def _was_a_choice(coach: AnyCoach, state: Any, move: Move) -> bool:
    # A save from before a rule was mended may hold a move that the rules now refuse.
    is_allowed = coach.game.refusal(state, move.seat, move.action) is None
    return is_allowed and coach.is_choice(state, move.seat, move.action)


def _outlook(game: AnyGame, coach: AnyCoach, state: Any) -> list[float]:
    if game.to_act(state) != NOBODY:
        return coach.outlook(state)
    winners, scores = game.winners(state), game.scores(state)
    if coach.scale.unit == CHANCE:
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(len(scores))]
    return [float(score) for score in scores]
