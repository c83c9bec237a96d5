"""Burgundy's coach. Its unit is points of lead: those gained, and those kept from the rivals."""

from typing import Final

from sobremesa.core.ai.coach import POINTS, Advice, Coach, Scale, Verdict
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.bots.value.standings import LeadJudge
from sobremesa.core.burgundy.bots.value.valuation import Valuer
from sobremesa.core.burgundy.coach.forecast import final_scores, tile_worths, win_chances
from sobremesa.core.burgundy.coach.luck import luck_of_round, luck_of_set_up, played_out
from sobremesa.core.burgundy.coach.plans import Plan, Plans
from sobremesa.core.burgundy.coach.reasons.choosing import (
    GENERAL_REASONS,
    differences,
    grounds,
    merits_over,
    theme,
)
from sobremesa.core.burgundy.coach.reasons.course import Course
from sobremesa.core.burgundy.game import GAME
from sobremesa.core.burgundy.preview import try_action
from sobremesa.core.burgundy.state import State
from sobremesa.core.chance import Chance
from sobremesa.core.log import Move

_SCALE: Final = Scale(POINTS, 1.5, 3.0, 6.0, [0.15, 0.35, 0.7, 1.3, 2.4])
_LEAST_OTHERS: Final = 2  # that are weighed for a hint, so that a short list begins as the usual one does


class BurgundyCoach(Coach[State, Action]):
    def __init__(self, scorer: Valuer, judge: LeadJudge) -> None:
        super().__init__(GAME, _SCALE, GENERAL_REASONS)
        self._scorer = scorer
        self._judge = judge
        self._plans = Plans(judge)

    def advise(self, state: State, seat: int, count: int) -> list[Advice[Action]]:
        best, others = self._plans.best(state), self._plans.others(state, max(_LEAST_OTHERS, count - 1))
        is_rivalled = len(others) > 0 and others[0].ending.key != best.ending.key
        listed = [_advice(state, best, others[0] if is_rivalled else None)]
        return listed + [_advice(state, plan, None) for plan in others[: count - 1]]

    def judge(self, state: State, seat: int, played: Action) -> Verdict[Action]:
        best, own = self._plans.best(state), self._plans.beginning_with(state, played)
        other = Course(state, own.actions) if own.value < best.value else None
        merits = differences(merits_over(Course(state, best.actions), other))
        better = Advice(best.actions.copy(), best.value, grounds(merits))
        return Verdict(better, _advice(state, own, None), theme(merits))

    def outlook(self, state: State) -> list[float]:
        return final_scores(state, self._scorer, self._judge)

    def chances(self, state: State) -> list[float]:
        return win_chances(state, self._judge)

    def luck(self, before: State, move: Move, after: State) -> list[float]:
        action = move.action
        if not any(GAME.reveals(event) for event in move.events):
            return [0.0] * len(before.players)
        assert isinstance(action, Action)
        return luck_of_round(try_action(before, action).state, after, self._judge)

    def opening_luck(self, state: State) -> list[float]:
        return luck_of_set_up(state, self._judge)

    def worths(self, state: State, seat: int) -> dict[tuple[int, ...], float]:
        return tile_worths(state, seat, self._judge)

    def play_out(self, state: State, chance: Chance) -> list[float]:
        return self.results(played_out(state, chance, self._judge))


def _advice(state: State, plan: Plan, other: Plan | None) -> Advice[Action]:
    merits = merits_over(Course(state, plan.actions), None if other is None else Course(state, other.actions))
    return Advice(plan.actions.copy(), plan.value, grounds(merits))
