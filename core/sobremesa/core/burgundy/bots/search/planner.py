"""A bot that plans the rest of its turn before each action.

It keeps no plan, since a match that is loaded in the middle of a turn could not bring that plan back.
"""

from typing import Final

from sobremesa.core.ai.bot import Bot, Thinking
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.bots.search.beam import Judge, plan_turns, start_of
from sobremesa.core.burgundy.state import State

_LAST_TURN_WIDTH: Final = 24


def width_for(state: State, usual: int) -> int:
    """The last turn is scored exactly, so a wide search of it loses nothing to chance or to error."""
    return max(usual, _LAST_TURN_WIDTH) if state.is_last_round() else usual


class Planner(Bot[State, Action]):
    def __init__(self, judge: Judge, width: int) -> None:
        self._judge = judge
        self._width = width

    def choose(self, state: State, seat: int, thinking: Thinking) -> Action:
        return plan_turns([start_of(state)], self._judge, width_for(state, self._width))[0][0].actions()[0]
