"""When nobody can go broke and no deal pays both sides, an even deal gets the game going again."""

from typing import Final

import numpy as np

from sobremesa.core.monopoly.actions import Offer
from sobremesa.core.monopoly.board import count_in, squares_in
from sobremesa.core.monopoly.bots.heuristics.base_player import rounds_left
from sobremesa.core.monopoly.bots.heuristics.landing_odds import USUAL_ROLL, VISITS
from sobremesa.core.monopoly.bots.heuristics.offers import (
    PRICE_STEP,
    Swap,
    carry_out,
    groups_gained,
    groups_lost,
    is_new_and_legal,
    printed_value,
)
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.rules.rent import rent
from sobremesa.core.monopoly.state import State

EVEN: Final = 0.004  # of the chance of winning: a deal that loses less is even
_PATIENCE: Final = 25  # rounds
_BEARABLE: Final = 45  # rent paid in a turn, less that received: a little over what the bank pays a player
_PRICES: Final = 9  # tried at one go


def is_deadlocked(state: State) -> bool:
    if state.round < _PATIENCE or rounds_left(state) < _PATIENCE:
        return False
    incomes = [
        sum([VISITS[deed] * rent(state, deed, USUAL_ROLL) for deed in squares_in(state.players[seat].deeds)])
        for seat in state.seats_from(0)
    ]
    return sum(incomes) - len(incomes) * min(incomes) < _BEARABLE


def makes_a_group(state: State, swap: Swap) -> bool:
    """And breaks none. So a game has few such deals, and being content with an even one cannot cost much."""
    other = swap.reverse()
    if groups_lost(state, swap) or groups_lost(state, other):
        return False
    return groups_gained(state, swap) | groups_gained(state, other) != 0


def even_offer(valuation: Valuation, state: State, swaps: list[Swap]) -> Offer | None:
    """The plainest swap that makes the dearest groups, at the price that favours neither side."""
    ranked: list[tuple[int, int, int]] = []
    for place, swap in enumerate(swaps):
        if makes_a_group(state, swap):
            made = groups_gained(state, swap) | groups_gained(state, swap.reverse())
            ranked.append((-printed_value(made), count_in(swap.given | swap.taken), place))
    for _, _, place in sorted(ranked):
        offer = _at_even_price(valuation, state, swaps[place])
        if offer is not None and is_new_and_legal(state, swaps[place].seat, offer):
            return offer
    return None


def _at_even_price(valuation: Valuation, state: State, swap: Swap) -> Offer | None:
    seat, partner, outcome = swap.seat, swap.partner, state.copy()
    carry_out(outcome, swap, 0)
    before = valuation.chances([state])[0]
    least = -(max(0, outcome.players[partner].cash) // PRICE_STEP)
    most = max(0, outcome.players[seat].cash) // PRICE_STEP
    while True:
        steps: list[int] = np.linspace(least, most, _PRICES).round().astype(int).tolist()
        payments = [float(step * PRICE_STEP) for step in steps]
        gains = valuation.after_payments([outcome], [seat], [partner], [payments])[0] - before
        fair: list[int] = np.flatnonzero(gains[:, seat] >= np.maximum(gains[:, partner], 0)).tolist()
        if not fair:
            return None
        last = fair[-1]
        if last == _PRICES - 1 or most - least < _PRICES:
            return swap.offer(steps[last] * PRICE_STEP) if gains[last, partner] > -EVEN else None
        least, most = steps[last], steps[last + 1]
