"""Plays a finished turn on: through the replies that can be foreseen, and then with imagined luck."""

from sobremesa.core.burgundy.bots.search.beam import Line
from sobremesa.core.burgundy.rules.rounds import pass_turn
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.steps import STARTING_CASTLE
from sobremesa.core.chance import Chance
from sobremesa.core.game import NOBODY


class Future:
    """What may follow a round, with one sample of luck."""

    def __init__(self, round_end: Line, luck: Chance) -> None:
        self.luck = luck
        self.state = next_turn(round_end, luck)
        self.is_going_on = self.state.seat != NOBODY

    def follow(self, turn: Line, is_last: bool) -> None:
        """Take a turn as played."""
        self.state = turn.state if is_last else next_turn(turn, self.luck)
        self.is_going_on = not is_last and self.state.seat != NOBODY


def as_from_its_position(state: State) -> State:
    """A position has no chance counters, so imagined draws must not depend on them."""
    fresh = state.copy()
    fresh.rolls = fresh.goods_drawn = 0
    fresh.tiles_drawn = (0,) * len(state.tiles_drawn)
    return fresh


def is_mid_round(state: State) -> bool:
    """Whether another turn follows this one, with dice that are already in view."""
    return state.seat != state.order[-1] and state.pending is not STARTING_CASTLE


def next_turn(finished: Line, luck: Chance) -> State:
    turn = Turn(finished.state.copy())
    pass_turn(turn, luck)
    return turn.state
