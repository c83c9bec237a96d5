"""Whether the terms of a deal are good enough for one of its sides."""

from sobremesa.core.monopoly.actions import Offer
from sobremesa.core.monopoly.bots.heuristics.base_player import rounds_left
from sobremesa.core.monopoly.bots.heuristics.offers import (
    Swap,
    carry_out,
    groups_gained,
    income_from,
    received,
)
from sobremesa.core.monopoly.bots.search.deadlock import EVEN, is_deadlocked, makes_a_group
from sobremesa.core.monopoly.bots.search.deal_search import Bargaining
from sobremesa.core.monopoly.bots.search.foresight import Foresight, roughly_settled
from sobremesa.core.monopoly.bots.search.rollouts import LARGEST_CORRECTION, Rollouts
from sobremesa.core.monopoly.rules.worth import net_worth
from sobremesa.core.monopoly.state import State


class Verdicts:
    def __init__(self, foresight: Foresight, style: Bargaining, rollouts: Rollouts | None) -> None:
        self._foresight = foresight
        self._style = style
        self._rollouts = rollouts

    def would_take(self, state: State, swap: Swap, payment: int) -> bool:
        """It wants its share of what a deal gains, so that knowing its price wins a partner little."""
        if rounds_left(state) <= 1:  # nothing counts now but net worth
            after = state.copy()
            carry_out(after, swap, payment)
            if net_worth(after, swap.seat) <= net_worth(state, swap.seat):
                return False
        gains = self._foresight.gains(state, swap, payment)
        own, theirs = gains[swap.seat], gains[swap.partner]
        if self._is_enough(state, swap, own - self._style.least_gain, theirs, self._style.share):
            return True
        return min(own, own - theirs + EVEN) > -EVEN and makes_a_group(state, swap) and is_deadlocked(state)

    def confirmed(self, state: State, seat: int, offer: Offer | None) -> Offer | None:
        """An offer that the search found, unless rollouts speak against it. In a deadlock it need not pay."""
        if offer is None or self._rollouts is None or is_deadlocked(state):
            return offer
        trade = offer.trade(state, seat)
        swap = received(trade).reverse()
        gains = self._foresight.gains(state, swap, income_from(trade))
        return (
            offer
            if self._is_enough(state, swap, gains[seat], gains[swap.partner], self._style.caution)
            else None
        )

    def _is_enough(self, state: State, swap: Swap, own: float, theirs: float, share: float) -> bool:
        """Whether its gain is over that share of the partner's. Rollouts decide a close deal for a group."""
        is_close = abs(own - share * max(0.0, theirs)) < (1 + share) * LARGEST_CORRECTION
        if self._rollouts is not None and is_close and _completes_a_group(roughly_settled(state), swap):
            corrections = self._rollouts.on_deal(state, swap)
            own, theirs = own + corrections[swap.seat], theirs + corrections[swap.partner]
        return own > share * max(0.0, theirs)


def _completes_a_group(state: State, swap: Swap) -> bool:
    return groups_gained(state, swap) | groups_gained(state, swap.reverse()) != 0
