"""The easy and medium levels, which go by printed prices and rules of thumb."""

from typing import Final

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.monopoly.actions import (
    ACCEPT,
    BUY,
    DECLINE,
    END_TURN,
    ROLL,
    Action,
    AskCash,
    AskStreet,
    Offer,
    Refuse,
)
from sobremesa.core.monopoly.board import BOARD, NOWHERE, squares_in
from sobremesa.core.monopoly.bots.heuristics import prices
from sobremesa.core.monopoly.bots.heuristics.base_player import (
    BasePlayer,
    bid_up_to,
    borrow,
    next_investment,
    next_lift,
)
from sobremesa.core.monopoly.bots.heuristics.holdings import ALL_DEEDS, building_land
from sobremesa.core.monopoly.bots.heuristics.landing_odds import SAFE_RENT, worst_rent
from sobremesa.core.monopoly.bots.heuristics.offers import (
    PRICE_STEP,
    Swap,
    asked_too_often,
    income_from,
    is_new_and_legal,
    may_approach,
    objection,
    parcels,
    received,
    refusals_in_a_row,
    share_a_group,
)
from sobremesa.core.monopoly.bots.heuristics.plain_answers import leave_jail
from sobremesa.core.monopoly.bots.heuristics.prices import Habits
from sobremesa.core.monopoly.rules.auctions import highest_bid
from sobremesa.core.monopoly.rules.forced import highest_price, street_to_price, swap_refusal
from sobremesa.core.monopoly.rules.worth import receipt_fees
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ForcedSale, Trade

_SMALLEST_SURPLUS: Final = 80  # a deal that creates less is not worth a question
_FIRST_SHARE: Final = 0.3  # of a deal's surplus, offered to the partner
_CONCESSION: Final = 0.06  # more, after each refusal
_BUILDING_BID: Final = 100  # what the bank's last house or hotel is worth, beyond its price


EASY: Final = Habits(450, 0.4, False, 0.3, 0.0, 0.7, 0.25, False, takes_hints=True)
MEDIUM: Final = Habits(40, 0.1, True, 1.0, 0.55, 1.0, 1.0, True, takes_hints=True)
QUIET: Final = Habits(0, 0.05, True, 1.0, 0.55, 1.0, -1.0, True)  # for rollouts: it makes no offers


class Casual(BasePlayer):
    def __init__(self, habits: Habits) -> None:
        self.habits = habits

    def reserve(self, state: State, seat: int) -> int:
        return prices.reserve(self.habits, state, seat)

    def start_roll(self, state: State, seat: int, thinking: Thinking) -> Action:
        player = state.players[seat]
        if not player.in_jail or not (player.jail_cards or player.cash >= prices.POCKET_MONEY):
            return ROLL
        is_unwise = state.owned == ALL_DEEDS or worst_rent(state, seat) > SAFE_RENT
        return ROLL if self.habits.sits_out and is_unwise else leave_jail(state, seat)

    def end_turn(self, state: State, seat: int, thinking: Thinking) -> Action:
        return self.propose(state, seat, thinking) or self._spend(state, seat) or END_TURN

    def consider_buying(self, state: State, seat: int, square: int) -> Action:
        price, cash = BOARD[square].price, state.players[seat].cash
        if not self.habits.borrows:
            return BUY if cash >= price else DECLINE
        if prices.most_for_deed(self.habits, state, seat, square) < price:
            return DECLINE
        return BUY if cash >= price else borrow(state, seat) or DECLINE

    def bid(self, state: State, seat: int, auction: Auction) -> Action:
        if auction.lot == "deed":
            return bid_up_to(
                state, seat, auction, prices.most_for_deed(self.habits, state, seat, auction.square)
            )
        spare = highest_bid(state, auction, seat) - self.reserve(state, seat)
        return bid_up_to(state, seat, auction, min(spare, int(self.habits.bidding * _BUILDING_BID)))

    def answer(self, state: State, trade: Trade, thinking: Thinking) -> Action:
        swap, income = received(trade), income_from(trade)
        fees = receipt_fees(state, trade.give_deeds)
        own, theirs = (
            prices.own_gain(self.habits, state, swap) + income - fees,
            prices.gain(self.habits, state, swap.reverse()) - income,
        )
        leaves_short = trade.take_cash - trade.give_cash > prices.purse(state, trade.receiver)
        if own > self.habits.envy * max(0, theirs) and not leaves_short:
            return ACCEPT
        return Refuse(objection(state, trade, leaves_short))

    def name_price(self, state: State, seat: int, sale: ForcedSale) -> Action:
        square = street_to_price(sale)
        best, most = NOWHERE, highest_price(state, square)
        for street in squares_in(state.players[state.current].deeds):
            if swap_refusal(state, seat, square, street) is None:
                worth = prices.gain(self.habits, state, Swap(seat, state.current, 0, BOARD[street].bit))
                if worth > most:
                    best, most = street, worth
        return AskCash(most) if best == NOWHERE else AskStreet(best)

    def propose(self, state: State, seat: int, thinking: Thinking) -> Action | None:
        if self.habits.initiative < 1 and thinking.whim() > self.habits.initiative:
            return None
        for partner in range(len(state.players)):
            offer = self._best_offer(state, seat, partner) if may_approach(state, seat, partner) else None
            if offer is not None:
                return offer
        return None

    def _best_offer(self, state: State, seat: int, partner: int) -> Offer | None:
        """The affordable swap that creates most, with more of it for a partner who keeps refusing."""
        wanted = parcels(state, partner, seat)
        if wanted and self.habits.takes_hints:
            resting = asked_too_often(state, seat, partner)
            wanted = [parcel for parcel in wanted if not parcel & resting]
        if not wanted:
            return None
        spare = [0, *parcels(state, seat, partner)]
        share = _FIRST_SHARE + _CONCESSION * refusals_in_a_row(state, seat, partner)
        share = min(share, 0.95 / (1 + self.habits.envy))
        best: Offer | None = None
        most = _SMALLEST_SURPLUS
        # Parcels of different groups add up, so each is valued once.
        losses = [prices.own_gain(self.habits, state, Swap(seat, partner, given, 0)) for given in spare]
        gifts = [prices.gain(self.habits, state, Swap(partner, seat, 0, given)) for given in spare]
        for taken in wanted:
            won = prices.own_gain(self.habits, state, Swap(seat, partner, 0, taken))
            lost = prices.gain(self.habits, state, Swap(partner, seat, taken, 0))
            for place, given in enumerate(spare):
                theirs = gifts[place] + lost
                surplus = won + losses[place] + theirs
                if surplus <= most or won + lost <= 0 or share_a_group(given, taken):
                    continue
                payment = int(share * surplus - theirs) // PRICE_STEP * PRICE_STEP
                if abs(payment) <= prices.purse(state, seat if payment > 0 else partner):
                    offer = Swap(seat, partner, given, taken).offer(payment)
                    if is_new_and_legal(state, seat, offer):
                        best, most = offer, surplus
        return best

    def _spend(self, state: State, seat: int) -> Action | None:
        land = building_land(state, seat)
        if not land and not state.players[seat].deeds & state.mortgaged:
            return None
        reserve = self.reserve(state, seat)
        investment = next_investment(state, seat, land, reserve, self.habits.borrows)
        return investment or next_lift(state, seat, reserve)
