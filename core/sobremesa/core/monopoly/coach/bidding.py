"""What an auction's lot is worth to each bidder, and so what a bid or a pass leads to."""

from math import fsum
from typing import Final

from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.actions import PASS, Action, Bid
from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.bots.heuristics.base_player import bid_up_to, spendable
from sobremesa.core.monopoly.bots.heuristics.offers import PRICE_STEP
from sobremesa.core.monopoly.bots.search.foresight import auction_closed
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.coach.appraisal import TIE, Option, appraise
from sobremesa.core.monopoly.rules.auctions import highest_bid, lowest_bid
from sobremesa.core.monopoly.rules.building import sites
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction

_PRICES: Final = [0.0, 0.5, 1.0, 1.5, 2.2, 3.5, 6.0, 12.0]  # that are judged, as multiples of the lot's own
_BUILDING_PRICE: Final = 100  # stands for the price of the bank's last house or hotel
_KEENNESS: Final = [0.7, 0.85, 1.0, 1.15]  # a rival may stop at any of these shares of their true limit


class _Bidder:
    def __init__(self, state: State, auction: Auction, seat: int) -> None:
        self.seat = seat
        loans = spendable(state, seat) - state.players[seat].cash
        self.purse = max(0, highest_bid(state, auction, seat) + loans)  # with loose deeds mortgaged
        unit = BOARD[auction.square].price if auction.lot == "deed" else _BUILDING_PRICE
        top = max(self.purse, lowest_bid(state, auction))
        self.prices = [int(share * unit) for share in _PRICES if share * unit < top] + [top]
        self.chances: list[list[float]] = []  # by price and seat, if this bidder wins
        self.limit = 0

    def chance(self, seat: int, price: float) -> float:
        """That seat's, if this bidder wins at that price."""
        prices = self.prices
        for place in range(1, len(prices)):
            if price <= prices[place]:
                low, high = self.chances[place - 1][seat], self.chances[place][seat]
                return low + (high - low) * (price - prices[place - 1]) / (prices[place] - prices[place - 1])
        return self.chances[-1][seat]


class Bidding:
    """The auction that a state waits for, as one seat sees it."""

    def __init__(self, valuation: Valuation, state: State, auction: Auction, seat: int) -> None:
        self._state, self._auction, self._seat = state, auction, seat
        self._lowest = lowest_bid(state, auction)
        seats = [one for one in auction.bidders if auction.lot == "deed" or sites(state, one, auction.lot)]
        bidders = [_Bidder(state, auction, one) for one in seats]
        bidders = [one for one in bidders if one.purse >= self._lowest or one.seat in (seat, auction.leader)]
        sales = [auction_closed(state, auction, one.seat, price) for one in bidders for price in one.prices]
        chances = appraise(valuation, [*sales, auction_closed(state, auction, NOBODY, 0)])
        self._unsold = chances.pop()
        for bidder in bidders:
            bidder.chances, chances = chances[: len(bidder.prices)], chances[len(bidder.prices) :]
        for bidder in bidders:
            bidder.limit = self._limit(bidder, [rival for rival in bidders if rival is not bidder])
        self._rivals = [bidder for bidder in bidders if bidder.seat != seat]
        self._own = next((bidder for bidder in bidders if bidder.seat == seat), None)
        self.limit = 0 if self._own is None else self._own.limit  # the most that the seat should pay
        self.purse = 0 if self._own is None else self._own.purse
        self.rivals_limit = max([rival.limit for rival in self._rivals], default=0)

    def _limit(self, bidder: _Bidder, rivals: list[_Bidder]) -> int:
        """The price at which it is as good to win the lot as to lose it, or else all that they have."""
        seat, last = bidder.seat, 0.0
        for place, price in enumerate(bidder.prices):
            lost = [rival.chance(seat, price) for rival in rivals] or [self._unsold[seat]]
            # The rival to whom it matters most is the likeliest to go on bidding.
            edge = bidder.chances[place][seat] - (min(lost) + fsum(lost) / len(lost)) / 2
            if edge <= 0:
                low = bidder.prices[place - 1] if place else 0
                even = low + (price - low) * last / (last - edge) if place else 0.0
                return min(bidder.purse, int(even) // PRICE_STEP * PRICE_STEP)
            last = edge
        return bidder.purse

    def value(self, amount: int) -> float:
        """Of a bid, with the best bidding afterwards; 0 stands for a pass."""
        return fsum([self._value(amount, keenness) for keenness in _KEENNESS]) / len(_KEENNESS)

    def best_value(self) -> float:
        return max(self.value(0), self.value(self._lowest)) if self._lowest <= self.limit else self.value(0)

    def _value(self, amount: int, keenness: float) -> float:
        seat, auction, own = self._seat, self._auction, self._own
        floor = float(amount or auction.bid)
        stops: list[tuple[float, int]] = []
        for place, rival in enumerate(self._rivals):
            stop = min(float(rival.purse), keenness * rival.limit)
            if stop >= max(floor + 1, float(self._lowest)):
                stops.append((stop, place))
            elif rival.seat == auction.leader and not amount:
                stops.append((floor, place))
        if not stops:
            return own.chance(seat, floor) if amount and own is not None else self._unsold[seat]
        stops.sort()
        top, keenest = stops[-1][0], self._rivals[stops[-1][1]]
        price = max(floor, stops[-2][0]) if len(stops) > 1 else floor
        if not amount or own is None:
            return keenest.chance(seat, price)
        outbid = keenest.chance(seat, max(price, min(top, float(own.limit))))
        return max(outbid, own.chance(seat, top)) if top <= own.limit else outbid

    def options(self) -> list[Option]:
        """A pass and a bid, the better first. The bid may be a mortgage that it needs."""
        state, auction, seat, lowest = self._state, self._auction, self._seat, self._lowest
        passing = Option(PASS, self.value(0))
        action: Action = bid_up_to(state, seat, auction, self.limit)
        if action is not PASS:
            value = self.value(action.amount if isinstance(action, Bid) else lowest)
            return [Option(action, max(value, passing.value + TIE)), passing]
        amount = auction.bid + PRICE_STEP if auction.bid else max(lowest, PRICE_STEP)
        if amount > highest_bid(state, auction, seat):
            return [passing]
        return [passing, Option(Bid(amount), min(self.value(amount), passing.value - TIE))]
