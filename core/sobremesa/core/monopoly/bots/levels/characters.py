"""Players with one fixed idea each, who stand between the levels."""

from typing import Final

from sobremesa.core.ai.bot import Bot, Thinking
from sobremesa.core.monopoly.actions import DECLINE, PASS, Action, Bid
from sobremesa.core.monopoly.board import BOARD, COLOUR_GROUPS, STATIONS, UTILITIES
from sobremesa.core.monopoly.bots.heuristics.base_player import bid_up_to, borrow
from sobremesa.core.monopoly.bots.heuristics.holdings import loose_deeds
from sobremesa.core.monopoly.bots.heuristics.offers import PRICE_STEP
from sobremesa.core.monopoly.bots.heuristics.prices import Habits
from sobremesa.core.monopoly.bots.levels.easy_and_medium import Casual
from sobremesa.core.monopoly.rules.auctions import highest_bid, lowest_bid
from sobremesa.core.monopoly.rules.worth import raisable
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, Trade

_COLOUR: Final = {group.id: group.mask for group in COLOUR_GROUPS}
_SAVINGS: Final = 900

SPLURGER: Final = Habits(250, 0.4, False, 1.0, 0.0, 1.0, 1.0, False, UTILITIES.mask, 3.0, takes_hints=True)
MISER: Final = Habits(1300, 0.4, False, 0.3, 0.0, 0.7, 0.02, False)
PINK: Final = Habits(900, 0.3, False, 0.3, 0.0, 0.7, 1.0, False, _COLOUR["pink"], 2.0, takes_hints=True)
RAILWAY: Final = Habits(40, 0.1, False, 1.0, 0.55, 0.9, 1.0, False, STATIONS.mask, 1.5, takes_hints=True)


class Splurger(Casual):
    """At any auction, borrows all that it can and bids the lot."""

    def bid(self, state: State, seat: int, auction: Auction) -> Action:
        everything = highest_bid(state, auction, seat)
        needed = max(lowest_bid(state, auction), auction.bid + PRICE_STEP)
        if everything + raisable(state, loose_deeds(state, seat)) < needed:
            return PASS
        return borrow(state, seat) or Bid(everything)


class Picky(Casual):
    """Pays the bank for its favourites, and gives only pennies for any other deed."""

    def consider_buying(self, state: State, seat: int, square: int) -> Action:
        return super().consider_buying(state, seat, square) if self._likes(square) else DECLINE

    def bid(self, state: State, seat: int, auction: Auction) -> Action:
        if auction.lot != "deed" or self._likes(auction.square):
            return super().bid(state, seat, auction)
        return bid_up_to(state, seat, auction, min(PRICE_STEP, state.players[seat].cash))

    def _likes(self, square: int) -> bool:
        return self.habits.favourites & BOARD[square].bit != 0


class Miser(Casual):
    """Never touches its savings, not even for a deed."""

    def consider_buying(self, state: State, seat: int, square: int) -> Action:
        can_spare = self._spare(state, seat) >= BOARD[square].price
        return super().consider_buying(state, seat, square) if can_spare else DECLINE

    def bid(self, state: State, seat: int, auction: Auction) -> Action:
        worth = int(self.habits.bidding * BOARD[auction.square].price) if auction.lot == "deed" else 0
        return bid_up_to(state, seat, auction, min(worth, self._spare(state, seat)))

    def _spare(self, state: State, seat: int) -> int:
        return state.players[seat].cash - _SAVINGS


class Bargainer(Casual):
    """Answers an offer as `master` would."""

    def __init__(self, habits: Habits, master: Bot[State, Action]) -> None:
        super().__init__(habits)
        self._master = master

    def answer(self, state: State, trade: Trade, thinking: Thinking) -> Action:
        return self._master.choose(state, trade.receiver, thinking)
