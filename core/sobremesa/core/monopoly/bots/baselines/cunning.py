"""How a cunning person sizes up deals, by rule of thumb. The exploiters share it."""

from typing import Final

from sobremesa.core.monopoly.board import BOARD, COLOUR_GROUPS, GROUPS, count_in
from sobremesa.core.monopoly.bots.heuristics.base_player import rounds_left, spendable
from sobremesa.core.monopoly.bots.heuristics.holdings import BEST_LEVEL
from sobremesa.core.monopoly.bots.heuristics.offers import (
    PRICE_STEP,
    Swap,
    face_value,
    parcels,
    premium_gained,
    share_a_group,
)
from sobremesa.core.monopoly.preview import whole_groups
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ToBuy

LEAST_PROFIT: Final = 300
_UNBUILT: Final = 0.05  # the share of its premium that a group is worth with no money for houses
_BUILT: Final = 1.45  # and what money for three houses a street adds to that
_RESALE: Final = 0.5  # of a rival's premium, which a broker hopes to be paid
_THIRD_PRICE: Final = 2  # times the printed price
_PAYS_BACK: Final = 14  # rounds


class Prospect:
    """A swap, as its seat sees it. A deed that the seat is about to buy counts as bought."""

    def __init__(self, state: State, swap: Swap) -> None:
        self.swap = swap
        seat, partner, step = swap.seat, swap.partner, state.step()
        own, theirs = state.players[seat].deeds, state.players[partner].deeds
        self._own_funds, self._their_funds = _funds(state, seat), _funds(state, partner)
        self._most = spendable(state, seat)
        self._outlay = 0  # for a street of the group that a third player holds, which it will ask for next
        if isinstance(step, ToBuy):
            landed = BOARD[step.square]
            third = landed.group.mask & state.owned & ~(own | theirs) if swap.taken & landed.group.mask else 0
            own |= landed.bit | third
            self._outlay = _THIRD_PRICE * face_value(state, third)
            self._own_funds -= landed.price + self._outlay
            self._most -= landed.price + self._outlay
        self._ours = _Change(own, own & ~swap.given | swap.taken)
        self._theirs = _Change(theirs, theirs & ~swap.taken | swap.given)
        self.makes_group = self._ours.cost > 0
        self._most = self._most if self.makes_group else min(self._most, state.players[seat].cash)
        self.least = -max(0, state.players[partner].cash) // PRICE_STEP * PRICE_STEP + PRICE_STEP
        self.even = face_value(state, swap.taken) - face_value(state, swap.given)
        seats = state.seats_from(seat)
        wealth = sum([state.players[each].cash for each in seats]) / len(seats)
        self._weight = min(1.0, rounds_left(state) / _PAYS_BACK) * max(1.0, 0.6 + wealth / 2500)
        self._envy = 0.25 + 0.75 / (len(seats) - 1)
        self._resale = 0.0
        for rival in seats[1:]:
            deeds = state.players[rival].deeds
            if rival != partner and whole_groups(deeds | swap.taken) != whole_groups(deeds):
                hope = _RESALE * premium_gained(deeds, deeds | swap.taken) * self._weight
                self._resale = max(self._resale, min(hope, float(state.players[rival].cash - self.even)))
        self.stakes = self._ours.premium + self._theirs.premium / 2 + self._resale

    def profit(self, payment: int) -> float:
        """Beyond the least that is worth the trouble."""
        own = self._ours.worth(self._own_funds - payment)
        theirs = self._theirs.worth(self._their_funds + payment)
        groups = self._weight * (own - self._envy * theirs)
        return groups + self._resale + (1 + self._envy) * (self.even - payment) - LEAST_PROFIT - self._outlay

    def limit(self) -> int:
        """The most that it would pay; below `least` if no price will do."""
        low, high = self.least // PRICE_STEP - 1, max(0, self._most) // PRICE_STEP + 1
        while high - low > 1:
            middle = (low + high) // 2
            if self.profit(middle * PRICE_STEP) > 0:
                low = middle
            else:
                high = middle
        return low * PRICE_STEP


class _Change:
    """What a swap does to one side's groups."""

    def __init__(self, before: int, after: int) -> None:
        self.premium = premium_gained(before, after)
        self.cost = 0  # of three houses on each street of the new groups
        for group in COLOUR_GROUPS:
            if after & group.mask == group.mask and before & group.mask != group.mask:
                self.cost += BEST_LEVEL * group.house_price * len(group.squares)

    def worth(self, funds: int) -> float:
        if not self.cost:
            return float(self.premium)
        return self.premium * (_UNBUILT + _BUILT * min(1.0, max(0.0, funds / self.cost)))


def _funds(state: State, seat: int) -> int:
    """What is left for a new group, once the old ones have half the houses that they still want."""
    funds, deeds = spendable(state, seat), state.players[seat].deeds
    for group in COLOUR_GROUPS:
        if deeds & group.mask == group.mask:
            wanted = sum([max(0, BEST_LEVEL - state.levels[square]) for square in group.squares])
            funds -= wanted * group.house_price // 2
    return funds


def prospects(state: State, seat: int) -> list[Prospect]:
    """The most promising first. Before a purchase, only those that it would turn into a group."""
    step, own = state.step(), state.players[seat].deeds
    landed = BOARD[step.square] if isinstance(step, ToBuy) else None
    swaps: list[Swap] = []
    for partner in state.seats_from(seat)[1:]:
        theirs = state.players[partner].deeds
        spare = [mask for mask in parcels(state, seat, partner) if not mask & whole_groups(own)]
        for group in GROUPS:
            taken = theirs & group.mask
            if landed is not None:
                is_wanted = group is landed.group and state.owned & group.mask | landed.bit == group.mask
            else:
                is_wanted = taken != group.mask and count_in(state.owned & group.mask & ~taken) > 0
            if taken and is_wanted and not taken & state.built:
                givens = [0, *spare] if landed is not None or own & group.mask else [0]
                swaps += [Swap(seat, partner, given, taken) for given in givens]
        if landed is None:
            swaps += [Swap(seat, partner, given, 0) for given in spare]
    found = [
        Prospect(state, swap)
        for swap in swaps
        if not share_a_group(swap.given, swap.taken) and not (swap.given | swap.taken) & state.not_for_sale
    ]
    return sorted(found, key=lambda prospect: -prospect.stakes)
