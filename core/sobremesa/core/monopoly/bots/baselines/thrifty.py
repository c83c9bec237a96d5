"""A fixed baseline in the style of gamescomputersplay/monopoly. It is never tuned."""

from typing import Final

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.monopoly.actions import (
    ACCEPT,
    BUILD,
    BUY,
    DECLINE,
    END_TURN,
    LIFT,
    PASS,
    ROLL,
    Action,
    Bid,
    Offer,
    Refuse,
)
from sobremesa.core.monopoly.board import BOARD, GROUPS, NOWHERE, count_in, squares_in
from sobremesa.core.monopoly.bots.heuristics.holdings import (
    CHEAPEST_FIRST,
    building_land,
    cheapest_pledge,
    cheapest_sale,
)
from sobremesa.core.monopoly.bots.heuristics.offers import (
    Swap,
    is_new_and_legal,
    objection,
    printed_value,
    received,
)
from sobremesa.core.monopoly.bots.heuristics.plain_answers import PlainAnswers, leave_jail
from sobremesa.core.monopoly.preview import whole_sets
from sobremesa.core.monopoly.rules.auctions import lowest_bid
from sobremesa.core.monopoly.rules.building import building_price, site_refusal
from sobremesa.core.monopoly.rules.worth import lift_cost, receipt_fees
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, Trade

_RESERVE: Final = 200
_BID_STEP: Final = 10
_WIDEST_GAP: Final = 200
_PAIRS: Final = [group.mask for group in GROUPS if len(group.squares) == 2]
_ALL_PAIRS: Final = sum(_PAIRS)


def _wanted(state: State, seat: int, holder: int) -> int:
    """The deeds that are the only one of their group that `seat` lacks, and so the holder's only one."""
    wanted = 0
    for group in GROUPS:
        missing = group.mask & ~state.players[seat].deeds
        if missing & (missing - 1) == 0:
            wanted |= missing & state.players[holder].deeds
    return wanted


def _without_cheapest(deeds: int) -> int:
    for square in CHEAPEST_FIRST:
        if deeds & BOARD[square].bit:
            return deeds & ~BOARD[square].bit
    return deeds


def _proposal(state: State, seat: int, partner: int) -> Offer | None:
    taken = _wanted(state, seat, partner)
    given = _wanted(state, partner, seat) if taken else 0
    if not given or not (given | taken) & ~_ALL_PAIRS:
        return None
    for pair in _PAIRS:
        if given & pair and taken & pair:
            excess = count_in(given) - count_in(taken)
            given &= ~pair if excess >= 0 else given
            taken &= ~pair if excess <= 0 else taken
    while given and taken:
        ours, theirs = printed_value(given), printed_value(taken)
        if abs(ours - theirs) <= _WIDEST_GAP and max(ours, theirs) <= 2 * min(ours, theirs):
            return Swap(seat, partner, given, taken).offer(theirs - ours)
        if ours > theirs:
            given = _without_cheapest(given)
        else:
            taken = _without_cheapest(taken)
    return None


class Thrifty(PlainAnswers):
    def __init__(self) -> None:
        # What follows from who owns what is kept until a deed changes hands, which replaces `deed_order`.
        self._deed_order: tuple[int, ...] = ()
        self._seat = 0
        self._proposals: list[Offer] = []
        self._land: list[int] = []

    def start_roll(self, state: State, seat: int, thinking: Thinking) -> Action:
        if state.deed_order is not self._deed_order or seat != self._seat:
            self._survey(state, seat)
        player = state.players[seat]
        for offer in self._proposals:
            payer = player if offer.give_cash else state.players[offer.to]
            payment = offer.give_cash + offer.take_cash
            if (payment == 0 or payer.cash - payment >= _RESERVE) and is_new_and_legal(state, seat, offer):
                return offer
        if player.cash > _RESERVE and not state.deferring:
            spending = self._lift(state, seat) or self._build(state, seat)
            if spending is not None:
                return spending
        return leave_jail(state, seat) if player.in_jail and player.jail_cards else ROLL

    def end_turn(self, state: State, seat: int, thinking: Thinking) -> Action:
        return END_TURN

    def consider_buying(self, state: State, seat: int, square: int) -> Action:
        return BUY if state.players[seat].cash - BOARD[square].price >= _RESERVE else DECLINE

    def bid(self, state: State, seat: int, auction: Auction) -> Action:
        amount = max(auction.bid + _BID_STEP, lowest_bid(state, auction))
        limit = min(BOARD[auction.square].price, state.players[seat].cash - _RESERVE)
        return Bid(amount) if amount <= limit and auction.lot == "deed" else PASS

    def answer(self, state: State, trade: Trade, thinking: Thinking) -> Action:
        swap, player = received(trade), state.players[trade.receiver]
        before, after = whole_sets(player.deeds), whole_sets(swap.own_deeds(state))
        income = trade.give_cash - trade.take_cash
        change = income - receipt_fees(state, trade.give_deeds)
        leaves_short = change < 0 and player.cash + change < _RESERVE
        is_fair = printed_value(swap.taken) + income >= printed_value(swap.given)
        if after & ~before and not before & ~after and is_fair and not leaves_short:
            return ACCEPT
        return Refuse(objection(state, trade, leaves_short))

    def raise_cash(self, state: State, seat: int) -> Action:
        action = cheapest_sale(state, seat) or cheapest_pledge(state, seat)
        assert action is not None
        return action

    def _survey(self, state: State, seat: int) -> None:
        self._deed_order, self._seat = state.deed_order, seat
        self._land = squares_in(building_land(state, seat))
        self._proposals = []
        for offset in range(1, len(state.players)):
            offer = _proposal(state, seat, (seat + offset) % len(state.players))
            if offer is not None:
                self._proposals.append(offer)

    def _lift(self, state: State, seat: int) -> Action | None:
        player = state.players[seat]
        mortgaged = player.deeds & state.mortgaged
        if mortgaged:
            for square in state.deed_order:
                if mortgaged & BOARD[square].bit and player.cash - lift_cost(square) >= _RESERVE:
                    return LIFT[square]
        return None

    def _build(self, state: State, seat: int) -> Action | None:
        best, lowest = NOWHERE, state.players[seat].cash - _RESERVE + 1
        for square in self._land:
            if BOARD[square].house_price < lowest and site_refusal(state, seat, square) is None:
                price = building_price(state, square)
                if price < lowest:
                    best, lowest = square, price
        return None if best == NOWHERE else BUILD[best]
