"""What the network is told about each player: holdings, the rent within reach, and the risk to their cash.

What follows from the deeds is worked out once, so that many amounts of cash can be tried on one position.
"""

import math
from typing import Final

from sobremesa.core.monopoly.board import (
    BANK,
    BOARD,
    DEEDS,
    HOTEL,
    HOUSES,
    POT,
    SALARY,
    SQUARES,
    STATIONS,
    STREETS,
    UTILITIES,
    count_in,
)
from sobremesa.core.monopoly.bots.heuristics.base_player import rounds_left
from sobremesa.core.monopoly.bots.heuristics.holdings import ALL_DEEDS, ALL_STREETS, BEST_LEVEL
from sobremesa.core.monopoly.bots.heuristics.landing_odds import USUAL_ROLL, VISITS
from sobremesa.core.monopoly.bots.value.holder import COLOURS, INTEREST, Colour, Holder, Purse
from sobremesa.core.monopoly.rules.rent import rent
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ToEndTurn

_WAGE: Final = 30.0  # what the bank pays a player in a usual turn
_FAR_OFF: Final = 100.0  # rounds: a limit beyond this changes nothing yet


def rolling_order(state: State) -> list[int]:
    """Those still in the game, from who rolls next."""
    has_rolled = isinstance(state.pending[0], ToEndTurn)
    return state.seats_from(state.current + 1 if has_rolled else state.current)


def _log(value: float, unit: float) -> float:
    return math.log(1 + value / unit) if value > 0 else 0.0


def _signed_log(value: float) -> float:
    return math.copysign(math.log(abs(value) + math.sqrt(value * value + 1)), value)


class Survey:
    """One position's players, in the order given."""

    def __init__(self, state: State, order: list[int]) -> None:
        self._state = state
        self._holders = [Holder(state, seat) for seat in order]
        self._rents = [0.0] * SQUARES
        self._houses = HOUSES if state.options.unlimited_buildings else state.houses
        self._rounds_left = float(rounds_left(state))
        for square in DEEDS:
            if state.owners[square] != BANK:
                self._add_deed(square)
        for holder in self._holders:
            for colour in COLOURS:
                if holder.deeds & colour.mask == colour.mask:
                    self._add_group(holder, colour)
                elif holder.deeds & colour.mask:
                    self._add_hope(holder, colour)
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

    def _add_group(self, holder: Holder, colour: Colour) -> None:
        state, steps, income, loans, traffic = self._state, 0, 0.0, 0, 0.0
        for square in colour.group.squares:
            steps += min(state.levels[square], HOTEL)
            income += VISITS[square] * self._rents[square]
            loans += BOARD[square].mortgage if state.is_mortgaged(square) else 0
            for rival in self._holders:
                if rival is not holder:
                    traffic += rival.next_turn[square] + rival.turn_after[square]
        first_steps = max(0, BEST_LEVEL * colour.size - steps)
        cost = first_steps * colour.group.house_price + loans * (1 + INTEREST)
        gain = max(0.0, colour.best_income - income)
        holder.first_costs.append(cost)
        holder.first_gains.append(gain)
        holder.first_cost += cost
        holder.first_gain += gain
        holder.first_steps += first_steps
        holder.last_cost += (HOTEL * colour.size - steps - first_steps) * colour.group.house_price
        holder.last_gain += max(0.0, colour.top_income - income) - gain
        holder.traffic += traffic * gain

    def _add_hope(self, holder: Holder, colour: Colour) -> None:
        missing = colour.mask & ~holder.deeds
        if not missing & self._state.owned and _is_single(missing):
            holder.by_luck.append(colour)
        for rival in self._holders:
            if rival.deeds & missing == missing:
                holder.by_deal.append(colour)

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
            1.0 if options.speed_die else 0.0,
            1.0 if options.speed_die and state.owned == ALL_DEEDS else 0.0,  # the tycoon leads to rent
            math.exp(-max(0.0, self._rounds_left - 1)),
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

    def _add_collecting(self, holder: Holder, out: list[float]) -> None:
        """How near each group is, and what stands to be swapped."""
        open_near = open_any = contested = scattered = 0.0
        for colour in COLOURS:
            held, sold = holder.deeds & colour.mask, self._state.owned & colour.mask
            lacks_one = _is_single(colour.mask & ~held)
            out.append(1.0 if held else 0.0)
            out.append(1.0 if lacks_one else 0.0)
            out.append(1.0 if held == colour.mask else 0.0)
            if held and held != colour.mask:
                if held == sold:
                    open_any += colour.power
                    open_near += colour.power if lacks_one else 0.0
                elif sold != colour.mask:
                    contested += colour.power
                elif colour not in holder.by_deal:
                    scattered += colour.power
        needs = needed = swappable = best_swap = 0.0
        partners = 0
        for rival in self._holders:
            if rival is not holder:
                ours = theirs = halves = strongest = second = 0.0
                for colour in holder.by_deal:
                    if rival.deeds & colour.mask:
                        ours += colour.power if _is_single(rival.deeds & colour.mask) else 0.0
                        theirs += colour.power if _is_single(holder.deeds & colour.mask) else 0.0
                        halves += colour.power if colour.size == 2 else 0.0  # a split pair is no swap
                        second = max(second, min(strongest, colour.power))
                        strongest = max(strongest, colour.power)
                needs, needed = needs + ours, needed + theirs
                swappable += max(0.0, min(ours, theirs) - halves)
                best_swap = max(best_swap, second)  # the lesser of two groups that the two could share out
                partners += 1 if strongest else 0
        out += [open_near, open_any / 2, contested / 2, scattered / 2]
        out += [needs / 2, needed / 2, swappable, best_swap, partners / 2]

    def add_cash_features(self, out: list[float], payer: int, payee: int, amount: float) -> None:
        """For each player in turn, after a payment between two places of the order; -1 is the bank.

        Cash below zero stands for mortgages still to be made.
        """
        holders, count = self._holders, len(self._holders)
        purses: list[Purse] = []
        all_now = all_soon = all_worth = 0.0
        for place in range(count):
            change = amount if place == payee else -amount if place == payer else 0.0
            purse = Purse(holders[place], holders[place].cash + change)
            purses.append(purse)
            all_now, all_soon, all_worth = all_now + purse.now, all_soon + purse.soon, all_worth + purse.worth
        luck = 100 * math.sqrt(self._rounds_left) + 30  # how far net worth may yet swing
        horizon = self._rounds_left if self._rounds_left < _FAR_OFF else 0.0
        swing = math.sqrt(horizon) * (60 + 3 * all_now / math.sqrt(count)) + 30
        for place in range(count):
            purse = purses[place]
            flow = (purse.now + purse.soon) * count - all_now - all_soon
            purse.outlook = purse.worth + flow / 2 * max(0.0, horizon - 0.5)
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
            best_outlook, best_now = -math.inf, 0.0
            for rival in purses:
                if rival is not purse:
                    best_outlook, best_now = max(best_outlook, rival.outlook), max(best_now, rival.now)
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
                _signed_log((purse.outlook - best_outlook) / swing) / 2 if horizon else 0.0,
                _log(best_now, 30),
                _log(purse.by_deal, 30),
                _log(purse.by_luck, 30),
            ]


def _is_single(deeds: int) -> bool:
    return deeds != 0 and deeds & (deeds - 1) == 0
