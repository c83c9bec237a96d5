"""The best way to finish a turn, from any point of it and after any action."""

from typing import Final

from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.bots.levels.outlook import describe
from sobremesa.core.burgundy.bots.search.beam import Line, plan_turns, start_of
from sobremesa.core.burgundy.bots.value.standings import LeadJudge
from sobremesa.core.burgundy.coach.endings import Ending, Endings, in_order
from sobremesa.core.burgundy.legal import legal_actions
from sobremesa.core.burgundy.state import State

_WIDTH: Final = 24
_SCREENING_WIDTH: Final = 2
_CONTENDERS: Final = 20
_MOST_REMEMBERED: Final = 100


class Plan:
    def __init__(self, actions: list[Action], ending: Ending, value: float) -> None:
        self.actions = actions
        self.ending = ending
        self.value = value


class Plans:
    def __init__(self, judge: LeadJudge) -> None:
        self._judge = judge
        self._endings = Endings(judge)
        self._known: dict[str, Plan] = {}

    def best(self, state: State) -> Plan:
        """Its later actions are those that are best when their time comes, so following it loses nothing."""
        state = in_order(state)
        key = describe(state)
        if key not in self._known:
            plan = self._go_on(start_of(state).then(self._best_action(state)))
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            self._known[key] = plan
        return self._known[key]

    def beginning_with(self, state: State, action: Action) -> Plan:
        """What the search passed over may sample a little better than the best. It counts as its equal."""
        best = self.best(state)
        if action == best.actions[0]:
            return best
        plan = self._go_on(start_of(state).then(action))
        return Plan(plan.actions, plan.ending, min(plan.value, best.value))

    def others(self, state: State, count: int) -> list[Plan]:
        """The next best, best first. A turn in another order is listed only for want of different ones."""
        best = self.best(state)
        start = start_of(in_order(state))
        firsts = [start.then(action) for action in legal_actions(start.state) if action != best.actions[0]]
        screened = [lines[0] for lines in plan_turns(firsts, self._judge, _SCREENING_WIDTH)]
        seen = {best.ending.key}
        different: list[Plan] = []
        reordered: list[Action] = []
        for line in sorted(screened, key=_line_value, reverse=True):
            if len(different) == count:
                break
            action = line.actions()[0]
            plan = None if self._endings.of(line.state).key in seen else self.beginning_with(state, action)
            if plan is None or plan.ending.key in seen:
                reordered.append(action)
            else:
                seen.add(plan.ending.key)
                different.append(plan)
        fillers = [self.beginning_with(state, action) for action in reordered[: count - len(different)]]
        return sorted(different + fillers, key=_plan_value, reverse=True)

    def _go_on(self, first: Line) -> Plan:
        if first.is_finished:
            ending = self._endings.of(first.state)
            return Plan(first.actions(), ending, ending.value())
        rest = self.best(first.state)
        return Plan(first.actions() + rest.actions, rest.ending, rest.value)

    def _best_action(self, state: State) -> Action:
        lines = plan_turns([start_of(state)], self._judge, _WIDTH, _CONTENDERS)[0]
        best, ending = lines[0], self._endings.of(lines[0].state)
        for line in lines[1:]:
            challenger = self._endings.of(line.state)
            if challenger.beats(ending):
                best, ending = line, challenger
        return best.actions()[0]


def _line_value(line: Line) -> float:
    return line.value


def _plan_value(plan: Plan) -> float:
    return plan.value
