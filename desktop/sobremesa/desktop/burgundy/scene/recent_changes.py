"""Whose table it is at a moment of the game, and what has changed since their last turn."""

from collections.abc import Callable
from dataclasses import dataclass

from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.events import Event, PhaseBegan, RoundBegan, TileTaken
from sobremesa.core.burgundy.state import State
from sobremesa.core.game import NOBODY
from sobremesa.core.timeline import Timeline

History = Timeline[State, Action, Event]


@dataclass(frozen=True)
class Recent:
    viewer: int
    then: State  # as the viewer left it
    phase: int  # of the depots in `taken`
    taken: dict[tuple[int, int], TileTaken]  # by depot and slot


def recall(timeline: History, state: State, is_mine: Callable[[int], bool]) -> Recent:
    """For a state between two moves, now or in the past. While bots play, the last person keeps the table."""
    moves = timeline.moves
    turn_start = _turn_start(timeline, state)
    candidates = [state.seat, *(move.seat for move in reversed(moves[:turn_start])), *state.order]
    viewer = next((seat for seat in candidates if seat != NOBODY and is_mine(seat)), 0)
    since = next((count for count in range(turn_start, 0, -1) if moves[count - 1].seat == viewer), 0)
    then = timeline.state_at(since)
    taken: dict[tuple[int, int], TileTaken] = {}
    for index in range(since, len(moves)):
        if index >= turn_start and (moves[index].seat != state.seat or state.seat == viewer):
            break
        for event in moves[index].events:
            if isinstance(event, TileTaken):
                taken[event.depot, event.slot] = event
            elif isinstance(event, PhaseBegan) and index < turn_start:
                taken = {}
    return Recent(viewer, then, state.phase, taken)


def _turn_start(timeline: History, state: State) -> int:
    """How many moves were played before the turn that `state` is in."""
    if state.seat == NOBODY:
        return len(timeline.moves)
    rolls = timeline.state_at(0).rolls
    for index, move in enumerate(timeline.moves):
        if rolls == state.rolls and move.seat == state.seat:
            return index
        rolls += sum(isinstance(event, RoundBegan) for event in move.events)
    return len(timeline.moves)
