"""A fixed baseline in the style of the stock agent of mayankkejriwal/GNOME-p3. It is never tuned."""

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
from sobremesa.core.monopoly.board import BOARD, COLOUR_GROUPS, NOWHERE, squares_in
from sobremesa.core.monopoly.bots.heuristics.holdings import building_land, cheapest_pledge, cheapest_sale
from sobremesa.core.monopoly.bots.heuristics.landing_odds import USUAL_ROLL
from sobremesa.core.monopoly.bots.heuristics.offers import Swap, objection, printed_value, received
from sobremesa.core.monopoly.bots.heuristics.plain_answers import PlainAnswers, leave_jail
from sobremesa.core.monopoly.preview import completes_group
from sobremesa.core.monopoly.rules.auctions import lowest_bid
from sobremesa.core.monopoly.rules.building import build_refusal, building_price
from sobremesa.core.monopoly.rules.mortgages import lift_refusal
from sobremesa.core.monopoly.rules.rent import built_rent, rent
from sobremesa.core.monopoly.rules.trades import is_for_sale, is_welcome
from sobremesa.core.monopoly.rules.worth import lift_cost, receipt_fees
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, Trade

_COMFORT: Final = 200
_BOTTOM: Final = 100


def _lone_streets(state: State, holder: int, collector: int) -> list[int]:
    """The holder's lone streets that complete a group of the collector's."""
    lone = 0
    for group in COLOUR_GROUPS:
        missing = group.mask & ~state.players[collector].deeds
        if missing & (missing - 1) == 0:
            lone |= missing & state.players[holder].deeds & ~state.mortgaged
    return squares_in(lone)


def _asking_price(state: State, square: int, buyer: int) -> int:
    return max(BOARD[square].price * 3 // 2, state.players[buyer].cash // 2)


def _proposal(state: State, seat: int, partner: int) -> Offer | None:
    spare, wanted = _lone_streets(state, seat, partner), _lone_streets(state, partner, seat)
    cash = state.players[seat].cash
    if not wanted or cash < _COMFORT:
        if not spare:
            return None
        return Swap(seat, partner, BOARD[spare[0]].bit, 0).offer(-_asking_price(state, spare[0], partner))
    for theirs in wanted:
        for ours in spare:
            if BOARD[ours].group is not BOARD[theirs].group:
                asked = _asking_price(state, ours, partner) - BOARD[theirs].price * 3 // 4
                return Swap(seat, partner, BOARD[ours].bit, BOARD[theirs].bit).offer(-asked)
    payment = BOARD[wanted[0]].price * 9 // 8
    return Swap(seat, partner, 0, BOARD[wanted[0]].bit).offer(payment) if cash - payment > _BOTTOM else None


def _count_groups(deeds: int) -> int:
    return len([group for group in COLOUR_GROUPS if deeds & group.mask == group.mask])


def _build(state: State, seat: int) -> Action | None:
    best, most = NOWHERE, 0
    for square in squares_in(building_land(state, seat)):
        if build_refusal(state, seat, square) is None:
            gain = built_rent(square, state.levels[square] + 1) - rent(state, square, USUAL_ROLL)
            gain -= building_price(state, square)
            if best == NOWHERE or gain > most:
                best, most = square, gain
    return None if best == NOWHERE else BUILD[best]


def _lift(state: State, seat: int) -> Action | None:
    player = state.players[seat]
    for square in squares_in(player.deeds & state.mortgaged):
        if player.cash - lift_cost(square) >= _COMFORT and lift_refusal(state, seat, square) is None:
            return LIFT[square]
    return None


def _offer(state: State, seat: int) -> Action | None:
    for partner in state.seats_from(seat)[1:]:
        offer = _proposal(state, seat, partner) if is_welcome(state, seat, partner) else None
        if offer is not None and is_for_sale(state, offer.take_deeds) and offer.refusal(state, seat) is None:
            return offer
    return None


class Dealer(PlainAnswers):
    def start_roll(self, state: State, seat: int, thinking: Thinking) -> Action:
        player = state.players[seat]
        leaves = player.in_jail and player.cash >= _COMFORT
        return self._manage(state, seat) or (leave_jail(state, seat) if leaves else ROLL)

    def end_turn(self, state: State, seat: int, thinking: Thinking) -> Action:
        return self._manage(state, seat) or END_TURN

    def consider_buying(self, state: State, seat: int, square: int) -> Action:
        left = state.players[seat].cash - BOARD[square].price
        return BUY if left >= (0 if completes_group(state, seat, square) else _COMFORT) else DECLINE

    def bid(self, state: State, seat: int, auction: Auction) -> Action:
        price, cash = BOARD[auction.square].price, state.players[seat].cash
        if auction.lot != "deed":
            return PASS
        if auction.bid < price:
            amount = (auction.bid + price) // 2
        elif completes_group(state, seat, auction.square):
            amount = auction.bid + (cash - auction.bid) // 4
        else:
            return PASS
        amount = max(amount, lowest_bid(state, auction))
        return Bid(amount) if amount <= cash else PASS

    def answer(self, state: State, trade: Trade, thinking: Thinking) -> Action:
        swap, player = received(trade), state.players[trade.receiver]
        if not (trade.give_cash or trade.give_deeds or trade.give_cards):
            return Refuse("too_little")
        if (swap.given | swap.taken) & state.mortgaged:
            return Refuse("mortgaged")
        income = trade.give_cash - trade.take_cash
        left = player.cash + income - receipt_fees(state, trade.give_deeds)
        groups = _count_groups(swap.own_deeds(state)) - _count_groups(player.deeds)
        gains = printed_value(swap.taken) + income > printed_value(swap.given)
        if groups > 0 or (groups == 0 and left >= (_BOTTOM if gains else _COMFORT)):
            return ACCEPT
        return Refuse(objection(state, trade, groups == 0))

    def raise_cash(self, state: State, seat: int) -> Action:
        action = cheapest_pledge(state, seat) or cheapest_sale(state, seat)
        assert action is not None
        return action

    def _manage(self, state: State, seat: int) -> Action | None:
        return _offer(state, seat) or _build(state, seat) or _lift(state, seat)
