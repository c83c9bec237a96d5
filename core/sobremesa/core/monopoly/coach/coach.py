"""One judgement of Monopoly, for hints, reviews, the tutor and puzzles."""

from typing import Final

from sobremesa.core.ai.coach import CHANCE, Advice, Coach, Reason, Scale, Verdict
from sobremesa.core.chance import Chance
from sobremesa.core.log import Move
from sobremesa.core.monopoly.actions import (
    Action,
    Bid,
    CallTime,
    Lift,
    MarkNotForSale,
    Mortgage,
    MuteOffers,
    Offer,
    Resign,
    Roll,
)
from sobremesa.core.monopoly.bots.levels.hard_and_expert import Expert
from sobremesa.core.monopoly.bots.search.foresight import as_position
from sobremesa.core.monopoly.coach.appraisal import appraise
from sobremesa.core.monopoly.coach.decision import Decision
from sobremesa.core.monopoly.coach.lines import Planner
from sobremesa.core.monopoly.coach.luck import Prospects
from sobremesa.core.monopoly.coach.reasons.case import Case
from sobremesa.core.monopoly.coach.reasons.grounds import GENERAL_REASONS, grounds, theme
from sobremesa.core.monopoly.coach.rollouts import play_out
from sobremesa.core.monopoly.coach.worths import deed_worths
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction

_SCALE: Final = Scale(CHANCE, 0.01, 0.03, 0.08, [0.0005, 0.0015, 0.003, 0.006, 0.012])
_NOTHING: Final = 1e-5  # a loss that only breaks a tie


def _advice(case: Case, other: Case | None) -> Advice[Action]:
    return Advice(case.line, case.value, grounds(case, other))


class MonopolyCoach(Coach[State, Action]):
    def __init__(self, expert: Expert) -> None:
        super().__init__(GAME, _SCALE, GENERAL_REASONS)
        self._expert = expert
        self._planner = Planner(expert)

    def advise(self, state: State, seat: int, count: int) -> list[Advice[Action]]:
        """The best is set against the next best that really differs; the others have only their merits."""
        if seat != state.to_act():
            return []
        decision = self._planner.decision(state)
        cases: list[Case] = []
        for option in decision.options:
            if len(cases) < max(2, count):
                case = self._case(decision, option.action)
                cases += [] if any(case.only_puts_off(better) for better in cases) else [case]
        others = [_advice(case, None) for case in cases[1:count]]
        return [_advice(cases[0], cases[1] if len(cases) > 1 else None), *others][:count]

    def judge(self, state: State, seat: int, played: Action) -> Verdict[Action]:
        if seat != state.to_act():  # there is nothing that it should have been instead
            aside = Advice([played], self.outlook(state)[seat], [Reason("best_chances")])
            return Verdict(aside, aside, "bad_deal" if isinstance(played, Offer) else "building")
        decision = self._planner.decision(state)
        case = self._case(decision, decision.options[0].action)
        if played == case.action:
            best = self.advise(state, seat, 1)[0]
            return Verdict(best, best, theme(case, case, best.reasons))
        other = self._case(decision, played)
        best = _advice(case, other)
        return Verdict(best, _advice(other, None), theme(case, other, best.reasons))

    def _case(self, decision: Decision, action: Action) -> Case:
        return Case(decision, self._planner.line(decision, action))

    def is_choice(self, state: State, seat: int, played: Action) -> bool:
        """Not a move out of turn, a word to the table, or the only thing that was worth weighing."""
        if seat != state.to_act() or isinstance(played, (MuteOffers, MarkNotForSale, Resign, CallTime)):
            return False
        decision = self._planner.decision(state)
        if isinstance(played, Roll) and not state.players[seat].in_jail:
            return bool(decision.proposals)
        options = decision.options
        # Harmless fiddling, and bidding up in small steps, would water down the loss per decision.
        if isinstance(played, (Mortgage, Lift)) and decision.state.is_between_rolls():
            loss = options[0].value - decision.value_of(played)
            return options[0].action == played or loss >= self.scale.slip
        step = decision.state.step()
        if isinstance(played, Bid) and isinstance(step, Auction) and step.bid:
            return options[0].value - decision.value_of(played) >= _NOTHING
        return len(options) > 1 or options[0].action != played

    def outlook(self, state: State) -> list[float]:
        return appraise(self._expert.valuation, [as_position(state)])[0]

    def chances(self, state: State) -> list[float]:
        return self.outlook(state)

    def luck(self, before: State, move: Move, after: State) -> list[float]:
        return Prospects(self._expert.valuation, as_position(before), move.seat, move.action).luck(
            move.events
        )

    def worths(self, state: State, seat: int) -> dict[tuple[int, ...], float]:
        return deed_worths(self._expert.valuation, state, seat)

    def play_out(self, state: State, chance: Chance) -> list[float]:
        return play_out(self._expert, as_position(state), chance)
