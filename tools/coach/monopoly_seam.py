"""A Monopoly puzzle is one question: a purchase, a bid, an offer to answer, a debt, jail or what to build."""

from functools import cache

from sobremesa.core.monopoly.actions import Action, GoBankrupt, Offer
from sobremesa.core.monopoly.bots.levels.with_shipped_weights import expert
from sobremesa.core.monopoly.bots.search.foresight import as_position
from sobremesa.core.monopoly.coach.decision import Decision
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ToRoll, Trade
from sobremesa.core.timeline import AnyTimeline
from tools.coach.mining import Seam
from tools.coach.stock import Stock

DEALS_GAP = 0.08  # answers to offers are plentiful, so only the clearest are tried

_expert = cache(expert)


class MonopolySeam(Seam):
    def moves(self, stock: Stock, timeline: AnyTimeline) -> list[int]:
        """All, since telling the real choices apart costs as much as `is_promising`."""
        return list(range(1, timeline.cursor + 1))

    def is_promising(self, state: State) -> bool:
        step = state.step()
        if isinstance(step, ToRoll) and not state.players[state.current].in_jail:
            return False
        decision = Decision(_expert(), as_position(state))
        best, *others = decision.options
        if isinstance(step, Trade):
            return not isinstance(best.action, Offer) and best.value - others[0].value >= DEALS_GAP
        gaps = [best.value - other.value for other in others if not isinstance(other.action, GoBankrupt)]
        return not decision.proposals and max(gaps, default=0) >= self.least_gap

    def can_be_found(self, answer: list[Action]) -> bool:
        """Nobody could hit on an offer's exact terms."""
        return not any(isinstance(action, Offer) for action in answer)
