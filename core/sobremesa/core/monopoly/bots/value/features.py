"""What the network is told about each player: holdings, the rent within reach, and the risk to their cash.

What follows from the deeds is worked out once, so that many amounts of cash can be tried on one position.
"""

import math
from typing import Final

from sobremesa.core.monopoly.board import (
    BANK,
    BOARD,
    COLOUR_GROUPS,
    DEEDS,
    HOTEL,
    HOUSES,
    POT,
    SALARY,
    SQUARES,
    STATIONS,
    STREETS,
    UTILITIES,
    Group,
    count_in,
)
from sobremesa.core.monopoly.bots.heuristics.base_player import rounds_left
from sobremesa.core.monopoly.bots.heuristics.holdings import ALL_STREETS, BEST_LEVEL
from sobremesa.core.monopoly.bots.heuristics.landing_odds import USUAL_ROLL, VISITS
from sobremesa.core.monopoly.bots.value.forecast import IN_JAIL, NEXT_TURN, TURN_AFTER
from sobremesa.core.monopoly.rules.rent import built_rent, rent
from sobremesa.core.monopoly.state import Player, State
from sobremesa.core.monopoly.steps import ToEndTurn

_WAGE: Final = 30.0  # what the bank pays a player in a usual turn
_CUSHION: Final = 150.0  # not spent on houses
_TWO_LAPS: Final = 400.0
_INTEREST: Final = 0.1


class _Colour:
    """A colour group, and what it brings from each turn of a rival with three houses and with hotels."""

    def __init__(self, group: Group) -> None:
        self.group = group
        self.mask = group.mask
        self.size = len(group.squares)
        self.best_income = math.fsum([VISITS[sq] * built_rent(sq, BEST_LEVEL) for sq in group.squares])
        self.top_income = math.fsum([VISITS[sq] * built_rent(sq, HOTEL) for sq in group.squares])
        self.power = self.top_income / 100


# In the order in which houses pay best.
_COLOURS: Final = [_Colour(COLOUR_GROUPS[place]) for place in (3, 7, 4, 5, 1, 2, 6, 0)]


def rolling_order(state: State) -> list[int]:
    """Those still in the game, from who rolls next."""
    has_rolled = isinstance(state.pending[0], ToEndTurn)
    return state.seats_from(state.current + 1 if has_rolled else state.current)


def _log(value: float, unit: float) -> float:
    return math.log(1 + value / unit) if value > 0 else 0.0


def _signed_log(value: float) -> float:
    return math.copysign(math.log(abs(value) + math.sqrt(value * value + 1)), value)


def _share(part: float, whole: float) -> float:
    return min(1.0, max(0.0, part / (whole + 1)))


class _Holder:
    """One player's sums. An income is what one turn of one rival brings."""

    def __init__(self, player: Player) -> None:
        self.deeds = player.deeds
        self.cash = float(player.cash)
        self.in_jail = player.in_jail
        self.square = player.square
        self.next_turn = NEXT_TURN[IN_JAIL if player.in_jail else player.square]
        self.turn_after = TURN_AFTER[IN_JAIL if player.in_jail else player.square]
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

    def reach(self, budget: float) -> float:
        """The income after spending that much on building."""
        gain = self.last_gain * _share(budget - self.first_cost, self.last_cost)
        for place in range(len(self.first_costs)):
            done = _share(budget, self.first_costs[place])
            gain += self.first_gains[place] * done * (1 + done) / 2  # the first houses bring least
            budget -= self.first_costs[place]
        return self.income + gain * self.supply


class Survey:
    """One position's players, in the order given."""

    def __init__(self, state: State, order: list[int]) -> None:
        self._state = state
        self._holders = [_Holder(state.players[seat]) for seat in order]
        self._rents = [0.0] * SQUARES
        self._houses = HOUSES if state.options.unlimited_buildings else state.houses
        self._rounds_left = float(rounds_left(state))
        for square in DEEDS:
            if state.owners[square] != BANK:
                self._add_deed(square)
        for holder in self._holders:
            for colour in _COLOURS:
                if holder.deeds & colour.mask == colour.mask:
                    self._add_group(holder, colour)
            holder.supply = min(1.0, (self._houses + 1) / (holder.first_steps + 1))

    def _add_deed(self, square: int) -> None:
        state, deed = self._state, BOARD[square]
        charge = float(rent(state, square, USUAL_ROLL))
        self._rents[square] = charge
        soon = later = 0.0
        owner = self._holders[0]
        for holder in self._holders:
            if holder.deeds & deed.bit:
                owner = holder
            elif charge > 0:
                first, second = charge * holder.next_turn[square], charge * holder.turn_after[square]
                holder.owed_next += first
                holder.owed_after += second
                holder.worst_rent = max(holder.worst_rent, charge)
                soon, later = soon + first, later + second
        owner.due_next += soon
        owner.due_after += later
        owner.income += charge * VISITS[square]
        owner.buildings += state.levels[square] * deed.house_price
        if state.mortgaged & deed.bit:
            owner.loans += deed.mortgage
        else:
            owner.lendable += deed.mortgage
            if not deed.house_price or owner.deeds & deed.group.mask != deed.group.mask:
                owner.loose += deed.mortgage

    def _add_group(self, holder: _Holder, colour: _Colour) -> None:
        state, steps, income, loans, traffic = self._state, 0, 0.0, 0, 0.0
        for square in colour.group.squares:
            steps += min(state.levels[square], HOTEL)
            income += VISITS[square] * self._rents[square]
            loans += BOARD[square].mortgage if state.is_mortgaged(square) else 0
            for rival in self._holders:
                if rival is not holder:
                    traffic += rival.next_turn[square] + rival.turn_after[square]
        first_steps = max(0, BEST_LEVEL * colour.size - steps)
        cost = first_steps * colour.group.house_price + loans * (1 + _INTEREST)
        gain = max(0.0, colour.best_income - income)
        holder.first_costs.append(cost)
        holder.first_gains.append(gain)
        holder.first_cost += cost
        holder.first_gain += gain
        holder.first_steps += first_steps
        holder.last_cost += (HOTEL * colour.size - steps - first_steps) * colour.group.house_price
        holder.last_gain += max(0.0, colour.top_income - income) - gain
        holder.traffic += traffic * gain

    def add_deed_features(self, out: list[float], is_settled: bool) -> None:
        """For each player in turn. If `is_settled`, the last to have rolled does nothing more."""
        state, options, count = self._state, self._state.options, len(self._holders)
        may_build = not is_settled and isinstance(state.pending[0], ToEndTurn)
        table = [
            2 / count,
            1 - count_in(state.owned & ALL_STREETS) / len(STREETS),
            math.exp(self._rounds_left / -6),
            math.exp(self._rounds_left / -25),
            options.go_landing / SALARY - 1,
            1 + _log(float(state.pot), 500) if options.fines_go_to == POT else 0.0,
            math.exp(-4 * self._houses / HOUSES),
            1.0 if options.build_without_group else 0.0,
            1.0 if options.forced_trades else 0.0,
        ]
        for place, holder in enumerate(self._holders):
            self._add_collecting(holder, out)
            stations = count_in(holder.deeds & STATIONS.mask)
            utilities = count_in(holder.deeds & UTILITIES.mask)
            out += [
                stations / 2,
                stations * stations / 8,
                utilities * utilities / 4,
                _log(holder.income, 15),
                min(holder.income, 600.0) / 150,
                _log(holder.income + holder.first_gain + holder.last_gain, 15),
                _log(holder.first_cost, 500),
                holder.loans / 700,
                holder.loose / 700,
                _log(holder.buildings, 700),
                _log(holder.due_next, 100),
                _log(holder.due_after, 100),
                _log(holder.traffic, 20),
                _log(holder.owed_next, 100),
                _log(holder.owed_after, 100),
                1 - holder.supply,
                1.0 if holder.in_jail else 0.0,
                holder.square / SQUARES,
                place / count,
                1.0 if may_build and place == count - 1 else 0.0,
            ]
            out += table

    def _add_collecting(self, holder: _Holder, out: list[float]) -> None:
        """How near each group is, and what stands to be swapped."""
        open_near = open_any = 0.0
        for colour in _COLOURS:
            held = holder.deeds & colour.mask
            lacks_one = _lacks_one(holder, colour)
            out.append(1.0 if held else 0.0)
            out.append(1.0 if lacks_one else 0.0)
            out.append(1.0 if held == colour.mask else 0.0)
            if held and held != colour.mask and held == self._state.owned & colour.mask:
                open_any += colour.power
                open_near += colour.power if lacks_one else 0.0
        needs = needed = swappable = 0.0
        for rival in self._holders:
            if rival is not holder:
                ours = theirs = halves = 0.0
                for colour in _COLOURS:
                    if holder.deeds & colour.mask and rival.deeds & colour.mask:
                        ours += colour.power if _lacks_one(holder, colour) else 0.0
                        theirs += colour.power if _lacks_one(rival, colour) else 0.0
                        halves += colour.power if colour.size == 2 else 0.0  # a split pair is no swap
                needs, needed = needs + ours, needed + theirs
                swappable += max(0.0, min(ours, theirs) - halves)
        out += [open_near, open_any / 2, needs / 2, needed / 2, swappable]

    def add_cash_features(self, out: list[float], payer: int, payee: int, amount: float) -> None:
        """For each player in turn, after a payment between two places of the order; -1 is the bank.

        Cash below zero stands for mortgages still to be made.
        """
        holders, count = self._holders, len(self._holders)
        purses: list[_Purse] = []
        all_now = all_soon = all_worth = 0.0
        for place in range(count):
            change = amount if place == payee else -amount if place == payer else 0.0
            purse = _Purse(holders[place], holders[place].cash + change)
            purses.append(purse)
            all_now, all_soon, all_worth = all_now + purse.now, all_soon + purse.soon, all_worth + purse.worth
        luck = 100 * math.sqrt(self._rounds_left) + 30  # how far net worth may yet swing
        for place in range(count):
            holder, purse = holders[place], purses[place]
            means = purse.cash + holder.lendable + holder.buildings / 2 + self._state.options.credit_limit
            flow = _WAGE + purse.now * count - all_now
            short_next = short_ever = 0.0
            if purse.liquid < holder.worst_rent:
                for square in DEEDS:
                    short = self._rents[square] - max(0.0, purse.liquid)
                    if short > 0 and not holder.deeds & BOARD[square].bit:
                        short_next += short * holder.next_turn[square]
                        short_ever += short * VISITS[square]
            out += [
                _log(purse.cash, 300),
                _log(purse.liquid, 300),
                min(purse.liquid, 4000.0) / 1500,
                _log(means, 300),
                2 * _log(purse.worth, 1000) - 2,
                _log(purse.now, 15),
                _log(purse.soon, 15),
                min(purse.now, 600.0) / 150,
                _log(all_now - purse.now, 50),
                _signed_log(flow / 100),
                _signed_log((_WAGE + purse.soon * count - all_soon) / 100),
                _log(-flow / (max(0.0, means) + 100), 0.1),
                _log(short_next, 30),
                _log(short_ever, 30),
                _signed_log((purse.worth - all_worth / count) / luck),
            ]


class _Purse:
    """What a player could do with some amount of cash."""

    def __init__(self, holder: _Holder, cash: float) -> None:
        self.cash = cash
        self.liquid = cash + holder.loose + _INTEREST * min(0.0, cash)
        self.worth = cash + 2 * holder.lendable + holder.loans + holder.buildings
        self.now = holder.reach(self.liquid - _CUSHION)
        self.soon = holder.reach(self.liquid + _TWO_LAPS)


def _lacks_one(holder: _Holder, colour: _Colour) -> bool:
    missing = colour.mask & ~holder.deeds
    return missing != 0 and missing & (missing - 1) == 0
