"""The ways to meet a debt. The steps of one way are worth the same in any order."""

from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.coach.appraisal import Option, appraise, played
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ToPay


def _owes(state: State, seat: int) -> bool:
    return isinstance(state.step(), ToPay) and state.to_act() == seat


def _good_plan(valuation: Valuation, state: State, seat: int) -> list[Action]:
    """Each step is the best, if the rest is paid by rule of thumb."""
    plan: list[Action] = []
    while _owes(state, seat):
        ways = GAME.legal(state, seat)
        chances = [row[seat] for row in appraise(valuation, [played(state, seat, way) for way in ways])]
        plan.append(ways[chances.index(max(chances))])
        state = played(state, seat, plan[-1])
    return plan


def ways_to_pay(valuation: Valuation, state: State, ways: list[Action]) -> list[Option]:
    """Each is followed up by rule of thumb, or by what is left of a good plan, whichever does better."""
    seat = state.to_act()
    plan = _good_plan(valuation, state, seat)
    outcomes: list[State] = []
    for way in ways:
        later = played(state, seat, way)
        outcomes.append(later.copy())
        rest = plan.copy()
        if way in rest:
            rest.remove(way)
        for action in rest:
            if _owes(later, seat) and action.refusal(later, seat) is None:
                later = played(later, seat, action)
        outcomes.append(later)
    chances = [row[seat] for row in appraise(valuation, outcomes)]
    return [Option(way, max(chances[2 * place], chances[2 * place + 1])) for place, way in enumerate(ways)]
