"""One player's sums, from which the network's features are made."""

import math
from typing import Final

from sobremesa.core.monopoly.board import COLOUR_GROUPS, HOTEL, Group
from sobremesa.core.monopoly.bots.heuristics.holdings import BEST_LEVEL
from sobremesa.core.monopoly.bots.heuristics.landing_odds import VISITS
from sobremesa.core.monopoly.bots.value.forecast import next_turn, turn_after
from sobremesa.core.monopoly.rules.rent import built_rent
from sobremesa.core.monopoly.state import State

INTEREST: Final = 0.1
_CUSHION: Final = 150.0  # not spent on houses
_TWO_LAPS: Final = 400.0


class Colour:
    """A colour group, and what it brings from each turn of a rival with three houses and with hotels."""

    def __init__(self, group: Group) -> None:
        self.group = group
        self.mask = group.mask
        self.size = len(group.squares)
        self.best_income = math.fsum([VISITS[sq] * built_rent(sq, BEST_LEVEL) for sq in group.squares])
        self.top_income = math.fsum([VISITS[sq] * built_rent(sq, HOTEL) for sq in group.squares])
        self.power = self.top_income / 100
        self.best_cost = float(BEST_LEVEL * self.size * group.house_price)


# In the order in which houses pay best.
COLOURS: Final = [Colour(COLOUR_GROUPS[place]) for place in (3, 7, 4, 5, 1, 2, 6, 0)]


def _share(part: float, whole: float) -> float:
    return min(1.0, max(0.0, part / (whole + 1)))


class Holder:
    """One player's sums. An income is what one turn of one rival brings."""

    def __init__(self, state: State, seat: int) -> None:
        player = state.players[seat]
        self.deeds = player.deeds
        self.cash = float(player.cash)
        self.in_jail = player.in_jail
        self.square = player.square
        self.next_turn = next_turn(state, seat)
        self.turn_after = turn_after(state, seat)
        self.income = 0.0
        self.loans = 0.0
        self.lendable = 0.0
        self.loose = 0.0  # what the deeds outside whole groups would raise
        self.buildings = 0.0
        self.owed_next = 0.0
        self.owed_after = 0.0
        self.due_next = 0.0
        self.due_after = 0.0
        self.worst_rent = 0.0
        # Building comes in two stages: each group to three houses, and then on to hotels.
        self.first_costs: list[float] = []
        self.first_gains: list[float] = []
        self.first_cost = 0.0
        self.first_gain = 0.0
        self.first_steps = 0
        self.last_cost = 0.0
        self.last_gain = 0.0
        self.supply = 1.0  # the share of the first stage for which the bank has houses
        self.traffic = 0.0  # how much building now would catch in the next two turns
        self.by_deal: list[Colour] = []  # the groups whose other streets are all one rival's
        self.by_luck: list[Colour] = []  # those whose last street is the bank's

    def reach(self, budget: float) -> float:
        """The income after spending that much on building."""
        gain = self.last_gain * _share(budget - self.first_cost, self.last_cost)
        for place in range(len(self.first_costs)):
            done = _share(budget, self.first_costs[place])
            gain += self.first_gains[place] * done * (1 + done) / 2  # the first houses bring least
            budget -= self.first_costs[place]
        return self.income + gain * self.supply


class Purse:
    """What a player could do with some amount of cash."""

    def __init__(self, holder: Holder, cash: float) -> None:
        self.cash = cash
        self.liquid = cash + holder.loose + INTEREST * min(0.0, cash)
        self.worth = cash + 2 * holder.lendable + holder.loans + holder.buildings
        self.now = holder.reach(self.liquid - _CUSHION)
        self.soon = holder.reach(self.liquid + _TWO_LAPS)
        self.by_deal = _best_hope(holder.by_deal, self.liquid)
        self.by_luck = _best_hope(holder.by_luck, self.liquid)
        self.outlook = 0.0  # the net worth to expect when time is called


def _best_hope(colours: list[Colour], budget: float) -> float:
    """The income that the budget would build, on the best of these groups."""
    best = 0.0
    for colour in colours:
        done = _share(budget, colour.best_cost)
        best = max(best, colour.best_income * done * (1 + done) / 2)
    return best
