"""A Burgundy puzzle is the whole rest of a turn."""

from functools import cache

from sobremesa.core.ai.bot import AnyBot, Thinking
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.bots.levels.outlook import describe
from sobremesa.core.burgundy.bots.search.beam import Line, plan_turns, start_of
from sobremesa.core.burgundy.bots.value.standings import shipped_lead_judge
from sobremesa.core.burgundy.coach.endings import table_left
from sobremesa.core.burgundy.legal import legal_actions
from sobremesa.core.burgundy.state import State
from tools.coach.mining import TRIES, Seam
from tools.coach.stock import Stock

FEWEST_ACTIONS = 6  # with fewer, a guess would do
WIDTH = 4
ALIKE = 0.01  # points; the network cannot tell apart turns that take twin tiles

_judge = cache(shipped_lead_judge)


class BurgundySeam(Seam):
    def is_promising(self, state: State) -> bool:
        """Whether one way to finish the turn stands out at a glance."""
        if not state.player.dice or len(legal_actions(state)) < FEWEST_ACTIONS:
            return False
        best, *others = plan_turns([start_of(state)], _judge(), WIDTH, WIDTH)[0]
        gaps = [best.value - line.value for line in others if best.value - line.value > ALIKE]
        return bool(gaps) and gaps[0] >= self.least_gap

    def misses(self, stock: Stock, state: State, answer: list[Action], gap: float) -> int:
        """A rung finds the answer if its own turn leaves the same table."""
        line = start_of(state)
        for action in answer:
            line = line.then(action)
        turns = [_turn_of(bot, state, key) for key in range(TRIES) for bot in stock.bots.values()]
        return sum(describe(table_left(turn.state)) != describe(table_left(line.state)) for turn in turns)


def _turn_of(bot: AnyBot, state: State, key: int) -> Line:
    line = start_of(state)
    while not line.is_finished:
        line = line.then(bot.choose(line.state, state.seat, Thinking(key)))
    return line
