"""A bot that plans a whole turn, then plays it one action at a time."""

from typing import Final

from sobremesa.core.ai.bot import Bot, Thinking
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.bots.search.beam import Judge, Line, plan_turns, start_of
from sobremesa.core.burgundy.state import State

_LAST_TURN_WIDTH: Final = 24


def width_for(state: State, usual: int) -> int:
    """The last turn is scored exactly, so a wide search of it loses nothing to chance or to error."""
    return max(usual, _LAST_TURN_WIDTH) if state.is_last_round() else usual


class Planner(Bot[State, Action]):
    def __init__(self, judge: Judge, width: int) -> None:
        self._judge = judge
        self._width = width
        self._planned: dict[object, Action] = {}

    def choose(self, state: State, seat: int, thinking: Thinking) -> Action:
        key = _position_key(state)
        if key not in self._planned:
            self._planned = {}
            before = state
            for line in self.plan(state, thinking).path():
                assert line.action is not None
                self._planned[_position_key(before)] = line.action
                before = line.state
        return self._planned[key]

    def plan(self, state: State, thinking: Thinking) -> Line:
        return plan_turns([start_of(state)], self._judge, width_for(state, self._width))[0][0]


def _position_key(state: State) -> object:
    """Everything that a plan depends on."""
    turn = (state.rounds_played(), state.seat, state.pending, state.has_bought, state.order, state.track)
    players = [
        (
            p.duchy.board,
            p.duchy.tiles,
            p.storage,
            p.dice,
            p.score,
            p.silver,
            p.workers,
            p.goods,
            p.sold,
            p.bonuses,
        )
        for p in state.players
    ]
    return state.options.is_2019, turn, state.depots, state.depot_goods, tuple(players)
