"""Goes over a match with a coach, in small steps, with what a player most wants to see first."""

from collections.abc import Iterator
from typing import Any, Final

from sobremesa.core.ai.coach import CHANCE, AnyCoach, leads
from sobremesa.core.analysis.report import Decision, Finding, Graph, Plan, Report, Shift, Stretch
from sobremesa.core.game import NOBODY
from sobremesa.core.positions import as_seen
from sobremesa.core.timeline import AnyTimeline

_MOST_OUTLOOKS: Final = 250  # a graph shows no more
_STRETCH: Final = 32  # moves


def review(timeline: AnyTimeline, coach: AnyCoach, found: int = 0) -> Iterator[Finding]:
    """The findings about the moves up to the cursor, after the first `found`. Every run has the same ones."""
    if found < 1:
        yield graph(timeline, coach)
    people, moves = timeline.labels.people(), timeline.moves
    numbers, starts = choices(timeline, coach), list(range(0, timeline.cursor, _STRETCH))
    own = [number for number in numbers if not people or moves[number - 1].seat in people]
    others = [number for number in numbers if people and moves[number - 1].seat not in people]
    if found < 2:
        yield Plan(len(own), len(starts), len(others))
    steps = own + starts + others
    for step in range(max(0, found - 2), len(steps)):
        at = steps[step]
        if len(own) <= step < len(own) + len(starts):
            yield Stretch(shifts(timeline, coach, at, min(at + _STRETCH, timeline.cursor)))
        else:
            yield decision(timeline, coach, at)


def whole_report(timeline: AnyTimeline, coach: AnyCoach) -> Report:
    report = Report()
    for finding in review(timeline, coach):
        report.add(finding)
    return report


def graph(timeline: AnyTimeline, coach: AnyCoach) -> Graph:
    game, last, state = timeline.game, timeline.cursor, timeline.state_at(0)
    drawn = Graph(coach.scale, {}, {})
    stride = 1 + last // _MOST_OUTLOOKS
    for number in range(last + 1):
        if number:
            game.fold(state, timeline.moves[number - 1].events)
        if number % stride == 0 or number == last:
            outlook = drawn.outlooks[number] = _outlook(coach, state)
            drawn.chances[number] = outlook if coach.scale.unit == CHANCE else _chances(coach, state)
    return drawn


def outlooks(timeline: AnyTimeline, coach: AnyCoach, counts: list[int]) -> dict[int, list[float]]:
    """How each seat stood after each of these numbers of moves."""
    return {count: _outlook(coach, timeline.state_at(count)) for count in counts}


def choices(timeline: AnyTimeline, coach: AnyCoach) -> list[int]:
    """The moves that were real choices. One that the app played for a person was not theirs."""
    game, people, state = timeline.game, timeline.labels.people(), timeline.state_at(0)
    numbers: list[int] = []
    for index, move in enumerate(timeline.moves[: timeline.cursor]):
        # A save from before a rule was mended may hold a move that the rules now refuse.
        is_allowed = game.refusal(state, move.seat, move.action) is None
        is_own = not (move.auto and move.seat in people)
        if is_allowed and is_own and coach.is_choice(state, move.seat, move.action):
            numbers.append(index + 1)
        game.fold(state, move.events)
    return numbers


def decision(timeline: AnyTimeline, coach: AnyCoach, number: int) -> Decision:
    move = timeline.moves[number - 1]
    state = as_seen(timeline.game, timeline.state_at(number - 1), timeline.setup.options)
    return Decision(number, move.seat, coach.judge(state, move.seat, move.action))


def shifts(timeline: AnyTimeline, coach: AnyCoach, start: int, end: int) -> list[Shift]:
    """Of the moves after the first `start`, up to `end`."""
    game, before = timeline.game, timeline.state_at(start)
    old = _prospects(coach, before)
    found: list[Shift] = []
    if start == 0 and any(luck := opening_luck(timeline, coach)):
        found.append(Shift(0, NOBODY, luck, luck))
    for index in range(start, end):
        move, after = timeline.moves[index], game.copy(before)
        game.fold(after, move.events)
        new = _prospects(coach, after)
        gains = [new[seat] - old[seat] for seat in range(len(new))]
        if timeline.reveals(index) and game.refusal(before, move.seat, move.action) is None:
            found.append(Shift(index + 1, move.seat, gains, coach.luck(before, move, after)))
        elif max([abs(gain) for gain in gains]) >= coach.scale.slip:
            found.append(Shift(index + 1, move.seat, gains, [0.0] * len(gains)))
        before, old = after, new
    return found


def opening_luck(timeline: AnyTimeline, coach: AnyCoach) -> list[float]:
    """A position that was given is nobody's luck."""
    if timeline.setup.position is not None:
        return [0.0] * len(timeline.labels.players)
    return coach.opening_luck(timeline.state_at(0))


def _prospects(coach: AnyCoach, state: Any) -> list[float]:
    outlook = _outlook(coach, state)
    return outlook if coach.scale.unit == CHANCE else leads(outlook)


def _outlook(coach: AnyCoach, state: Any) -> list[float]:
    if coach.game.to_act(state) != NOBODY:
        return coach.outlook(state)
    if coach.scale.unit == CHANCE:
        return coach.shares(state)
    return [float(score) for score in coach.game.scores(state)]


def _chances(coach: AnyCoach, state: Any) -> list[float]:
    return coach.shares(state) if coach.game.to_act(state) == NOBODY else coach.chances(state)
