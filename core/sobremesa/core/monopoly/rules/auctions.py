"""Buying a deed from the bank, and auctions."""

from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.board import BANK, BOARD
from sobremesa.core.monopoly.events.base import STEP_DONE
from sobremesa.core.monopoly.events.deeds import (
    AuctionClosed,
    AuctionOpened,
    BidderPassed,
    DeedDeclined,
    DeedTransferred,
)
from sobremesa.core.monopoly.events.money import Paid
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.building import (
    LOWEST_BUILDING_BID,
    award_building,
    cheapest_site_price,
    could_bid_for_building,
)
from sobremesa.core.monopoly.rules.timing import answer_refusal
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.rules.worth import can_raise
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ToBuy


def buy_refusal(state: State, seat: int) -> Refusal | None:
    step = state.step()
    if not isinstance(step, ToBuy) or seat != state.current:
        return answer_refusal(state, seat, False)
    return Refusal.NOT_ENOUGH_CASH if state.players[seat].cash < BOARD[step.square].price else None


def buy(turn: Turn, seat: int) -> None:
    square = turn.state.players[seat].square
    turn.emit(STEP_DONE)
    turn.emit(Paid(seat, BANK, BOARD[square].price, "purchase", square))
    turn.emit(DeedTransferred(square, BANK, seat, "purchase"))


def decline(turn: Turn, seat: int) -> None:
    square = turn.state.players[seat].square
    turn.emit(DeedDeclined(seat, square))
    auction_deed(turn, square, seat)


def auction_deed(turn: Turn, square: int, first_bidder: int) -> None:
    state = turn.state
    if state.options.auctions:
        bidders = [seat for seat in state.seats_from(first_bidder) if not state.is_deferring(seat)]
        turn.emit(AuctionOpened("deed", square, tuple(bidders), NOBODY))


def asking_price(square: int) -> int:
    """What the bank asks for a deed as it opens the auction."""
    return BOARD[square].price // 2


def lowest_bid(state: State, auction: Auction) -> int:
    if auction.bid > 0:
        return auction.bid + 1
    if auction.lot != "deed":
        return LOWEST_BUILDING_BID
    return asking_price(auction.square) if state.options.bids_from_half else 1


def highest_bid(state: State, auction: Auction, seat: int) -> int:
    """The bidder's cash, less the price of their cheapest street where the lot is a building."""
    cash = state.players[seat].cash
    return cash if auction.lot == "deed" else cash - cheapest_site_price(state, seat, auction.lot)


def bid_refusal(state: State, seat: int, amount: int) -> Refusal | None:
    auction = state.step()
    if not isinstance(auction, Auction) or seat != auction.bidders[0]:
        return answer_refusal(state, seat, False)
    if amount < lowest_bid(state, auction):
        return Refusal.BID_TOO_LOW
    return Refusal.NOT_ENOUGH_CASH if amount > highest_bid(state, auction, seat) else None


def could_bid(state: State, auction: Auction, seat: int) -> bool:
    """Whether the player could raise the lowest bid. One who could not is passed without a question."""
    bid = lowest_bid(state, auction)
    if auction.lot == "deed":
        return can_raise(state, seat, bid)
    return could_bid_for_building(state, seat, auction.lot, bid)


def is_decided(auction: Auction) -> bool:
    """The word comes back to the leader only when all the others have passed."""
    return len(auction.bidders) == 0 or auction.bidders[0] == auction.leader


def waits_for_bid(state: State, auction: Auction) -> bool:
    return not is_decided(auction) and could_bid(state, auction, auction.bidders[0])


def move_auction_on(turn: Turn, auction: Auction) -> None:
    if not is_decided(auction):
        turn.emit(BidderPassed(auction.bidders[0]))
        return
    turn.emit(AuctionClosed(auction.lot, auction.square, auction.leader, auction.bid))
    if auction.lot != "deed":
        award_building(turn, auction)
    elif auction.leader != NOBODY:
        turn.emit(Paid(auction.leader, BANK, auction.bid, "auction", auction.square))
        turn.emit(DeedTransferred(auction.square, BANK, auction.leader, "auction"))
