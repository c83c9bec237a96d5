"""Burgundy's quick ways to find a puzzle and to rate it, both by the network's first glance."""

from functools import cache

from sobremesa.core.ai.bot import AnyBot, Thinking
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.board import PHASES, ROUNDS
from sobremesa.core.burgundy.bots.search.beam import Line, plan_turns, start_of
from sobremesa.core.burgundy.bots.value.standings import shipped_lead_judge
from sobremesa.core.burgundy.legal import legal_actions
from sobremesa.core.burgundy.state import State
from tools.coach.mining import TRIES, Seam
from tools.coach.stock import Stock

FEWEST_ACTIONS = 6  # with fewer, a guess would do
ALIKE = 0.01  # points between the same turn in two orders
GAP_A_ROUND = 0.15  # more for each that is left, or rollouts would be too noisy to confirm it

_judge = cache(shipped_lead_judge)


class BurgundySeam(Seam):
    def is_promising(self, state: State) -> bool:
        """Whether one way to begin stands out."""
        start, actions = start_of(state), legal_actions(state)
        least = self.least_gap + GAP_A_ROUND * (len(PHASES) * ROUNDS - 1 - state.rounds_played())
        if len(actions) < FEWEST_ACTIONS:
            return False
        if len(state.player.dice) == 2 and _gap(plan_turns([start], _judge(), 2, 3)[0]) < least / 2:
            return False  # this is far quicker, and rules out most
        return _gap([lines[0] for lines in plan_turns(list(map(start.then, actions)), _judge(), 1)]) >= least

    def misses(self, stock: Stock, state: State, answer: list[Action], gap: float) -> int:
        """Each rung plays the rest of the turn, as a person who solves the puzzle must."""
        best = start_of(state)
        for action in answer:
            best = best.then(action)
        turns = [_turn_of(bot, state, key) for key in range(TRIES) for bot in stock.bots.values()]
        _judge().weigh([best, *turns])
        return sum(best.value - turn.value >= gap / 2 for turn in turns)


def _gap(turns: list[Line]) -> float:
    best = max(turn.value for turn in turns)
    return min([best - turn.value for turn in turns if best - turn.value > ALIKE], default=0)


def _turn_of(bot: AnyBot, state: State, key: int) -> Line:
    line = start_of(state)
    while not line.is_finished:
        line = line.then(bot.choose(line.state, state.seat, Thinking(key)))
    return line
