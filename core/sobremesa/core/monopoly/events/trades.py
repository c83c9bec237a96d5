"""Offers and forced sales."""

from dataclasses import dataclass

from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.events.base import Event, out_of_place
from sobremesa.core.monopoly.state import REMEMBERED_OFFERS, PastOffer, State
from sobremesa.core.monopoly.steps import ForcedSale, NextSplitGroup, Trade
from sobremesa.core.monopoly.words import Answer, Objection


@dataclass(unsafe_hash=True)
class OfferMade(Event):
    offerer: int
    receiver: int
    give_cash: int
    give_deeds: tuple[int, ...]
    give_cards: tuple[str, ...]
    take_cash: int
    take_deeds: tuple[int, ...]
    take_cards: tuple[str, ...]
    is_counter: bool

    def apply(self, state: State) -> None:
        state.players[self.offerer].offered |= 1 << self.receiver
        state.pending.append(
            Trade(
                self.offerer,
                self.receiver,
                self.give_cash,
                self.give_deeds,
                self.give_cards,
                self.take_cash,
                self.take_deeds,
                self.take_cards,
                self.is_counter,
            )
        )


@dataclass(unsafe_hash=True)
class OfferAnswered(Event):
    offerer: int
    receiver: int
    answer: Answer
    objection: Objection

    def apply(self, state: State) -> None:
        trade = state.pending.pop()
        if not isinstance(trade, Trade):
            raise out_of_place(self)
        offerer = state.players[trade.offerer]
        past = PastOffer(trade, state.round, self.answer, self.objection)
        offerer.offers = (*offerer.offers[1 - REMEMBERED_OFFERS :], past)


@dataclass(unsafe_hash=True)
class OffersMuted(Event):
    """A player wants no more offers from `offerer` (`NOBODY` for everyone), or wants them again."""

    seat: int
    offerer: int
    muted: bool

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        seats = (1 << len(state.players)) - 1 if self.offerer == NOBODY else 1 << self.offerer
        player.muted = player.muted | seats if self.muted else player.muted & ~seats


@dataclass(unsafe_hash=True)
class MarkedNotForSale(Event):
    """A player wants no offers for a deed while they hold it, or wants them again."""

    seat: int
    square: int
    marked: bool

    def apply(self, state: State) -> None:
        if state.owners[self.square] != self.seat:
            raise out_of_place(self)
        bit = BOARD[self.square].bit
        state.not_for_sale = state.not_for_sale | bit if self.marked else state.not_for_sale & ~bit


@dataclass(unsafe_hash=True)
class ForcedSaleOpened(Event):
    seat: int  # the buyer
    squares: tuple[int, ...]
    holders: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.pending.append(NextSplitGroup(self.squares[0]))
        state.pending.append(ForcedSale(self.squares, self.holders, (), ()))


@dataclass(unsafe_hash=True)
class PriceNamed(Event):
    seat: int
    square: int
    amount: int
    swap: int  # the buyer's street that is asked instead of cash, or NOWHERE

    def apply(self, state: State) -> None:
        sale = state.pending.pop()
        if not isinstance(sale, ForcedSale):
            raise out_of_place(self)
        prices, swaps = (*sale.prices, self.amount), (*sale.swaps, self.swap)
        state.pending.append(ForcedSale(sale.squares, sale.holders, prices, swaps))


@dataclass(unsafe_hash=True)
class ForcedSaleClosed(Event):
    seat: int
    squares: tuple[int, ...]
    sold: bool  # if not, the buyer could not cover the prices

    def apply(self, state: State) -> None:
        state.pending.pop()
        if self.sold:
            state.forced |= BOARD[self.squares[0]].group.mask
