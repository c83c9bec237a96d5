"""Deeds, auctions, buildings and mortgages."""

from dataclasses import dataclass

from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.events.base import Event, out_of_place
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, NextAuction, ToBuy, ToPlace, ToReceive
from sobremesa.core.monopoly.words import Lot, Transfer


@dataclass(unsafe_hash=True)
class DeedOffered(Event):
    seat: int
    square: int

    def __init__(self, seat: int, square: int) -> None:
        self.seat = seat
        self.square = square

    def apply(self, state: State) -> None:
        state.pending.append(ToBuy(self.square))


@dataclass(unsafe_hash=True)
class DeedDeclined(Event):
    seat: int
    square: int

    def apply(self, state: State) -> None:
        state.pending.pop()


@dataclass(unsafe_hash=True)
class DeedTransferred(Event):
    """With its buildings and its mortgage, except that the bank holds deeds unmortgaged."""

    square: int
    giver: int
    taker: int
    transfer: Transfer

    def __init__(self, square: int, giver: int, taker: int, transfer: Transfer) -> None:
        self.square = square
        self.giver = giver
        self.taker = taker
        self.transfer = transfer

    def apply(self, state: State) -> None:
        state.set_owner(self.square, self.taker)


@dataclass(unsafe_hash=True)
class DeedsForfeited(Event):
    """A bankrupt's deeds are back with the bank, to be auctioned in this order if auctions are on."""

    seat: int
    squares: tuple[int, ...]

    def apply(self, state: State) -> None:
        for square in self.squares[::-1]:
            state.pending.append(NextAuction(square, self.seat))


@dataclass(unsafe_hash=True)
class AuctionOpened(Event):
    """`asker` holds a building at 0, and is `NOBODY` for a deed."""

    lot: Lot
    square: int
    bidders: tuple[int, ...]
    asker: int

    def apply(self, state: State) -> None:
        state.pending.append(Auction(self.lot, self.square, self.bidders, 0, self.asker, self.asker))


@dataclass(unsafe_hash=True)
class BidMade(Event):
    seat: int
    amount: int

    def __init__(self, seat: int, amount: int) -> None:
        self.seat = seat
        self.amount = amount

    def apply(self, state: State) -> None:
        old = state.pending.pop()
        if not isinstance(old, Auction):
            raise out_of_place(self)
        bidders = old.bidders[1:] + old.bidders[:1]
        state.pending.append(Auction(old.lot, old.square, bidders, self.amount, self.seat, old.asker))


@dataclass(unsafe_hash=True)
class BidderPassed(Event):
    seat: int

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def apply(self, state: State) -> None:
        old = state.pending.pop()
        if not isinstance(old, Auction):
            raise out_of_place(self)
        state.pending.append(Auction(old.lot, old.square, old.bidders[1:], old.bid, old.leader, old.asker))


@dataclass(unsafe_hash=True)
class AuctionClosed(Event):
    """`winner` is `NOBODY` if there was no bid for a deed."""

    lot: Lot
    square: int
    winner: int
    bid: int

    def apply(self, state: State) -> None:
        state.pending.pop()


@dataclass(unsafe_hash=True)
class PlacementDue(Event):
    seat: int
    lot: Lot
    bid: int

    def apply(self, state: State) -> None:
        state.pending.append(ToPlace(self.seat, self.lot, self.bid))


@dataclass(unsafe_hash=True)
class Built(Event):
    seat: int
    square: int
    level: int  # afterwards

    def __init__(self, seat: int, square: int, level: int) -> None:
        self.seat = seat
        self.square = square
        self.level = level

    def apply(self, state: State) -> None:
        state.set_level(self.square, self.level)


@dataclass(unsafe_hash=True)
class BuildingsSold(Event):
    seat: int
    square: int
    level: int  # afterwards

    def __init__(self, seat: int, square: int, level: int) -> None:
        self.seat = seat
        self.square = square
        self.level = level

    def apply(self, state: State) -> None:
        state.set_level(self.square, self.level)


@dataclass(unsafe_hash=True)
class Mortgaged(Event):
    seat: int
    square: int

    def __init__(self, seat: int, square: int) -> None:
        self.seat = seat
        self.square = square

    def apply(self, state: State) -> None:
        state.mortgaged |= BOARD[self.square].bit


@dataclass(unsafe_hash=True)
class MortgageLifted(Event):
    seat: int
    square: int

    def __init__(self, seat: int, square: int) -> None:
        self.seat = seat
        self.square = square

    def apply(self, state: State) -> None:
        state.mortgaged &= ~BOARD[self.square].bit


@dataclass(unsafe_hash=True)
class MortgagesReceived(Event):
    """The new owner is to lift or keep each of these, in this order."""

    seat: int
    squares: tuple[int, ...]

    def apply(self, state: State) -> None:
        for square in self.squares[::-1]:
            state.pending.append(ToReceive(self.seat, square))


@dataclass(unsafe_hash=True)
class MortgageKept(Event):
    seat: int
    square: int

    def apply(self, state: State) -> None:
        state.pending.pop()
