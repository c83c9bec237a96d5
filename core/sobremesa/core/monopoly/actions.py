"""What a player can ask for. Each action names its rule's two halves: `refusal` and `perform`."""

from dataclasses import dataclass
from typing import Final, SupportsIndex

from sobremesa.core import game
from sobremesa.core.arguments import read_whole
from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.board import NOWHERE, SQUARES
from sobremesa.core.monopoly.events.base import STEP_DONE
from sobremesa.core.monopoly.events.deeds import BidderPassed, BidMade
from sobremesa.core.monopoly.events.money import DebtsPutOff
from sobremesa.core.monopoly.events.trades import MarkedNotForSale, OffersMuted
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.auctions import bid_refusal, buy, buy_refusal, decline
from sobremesa.core.monopoly.rules.bankruptcy import bankruptcy_refusal, go_bankrupt, resign_refusal
from sobremesa.core.monopoly.rules.building import (
    build,
    build_refusal,
    sell,
    sell_down,
    sell_down_refusal,
    sell_refusal,
)
from sobremesa.core.monopoly.rules.debts import hand_over, hand_over_refusal, put_off_refusal
from sobremesa.core.monopoly.rules.forced import name_price, price_refusal
from sobremesa.core.monopoly.rules.jail import fine_refusal, jail_card_refusal, pay_fine, use_jail_card
from sobremesa.core.monopoly.rules.mortgages import (
    keep_mortgaged,
    lift,
    lift_refusal,
    mortgage,
    mortgage_refusal,
)
from sobremesa.core.monopoly.rules.moving import move_to, roll
from sobremesa.core.monopoly.rules.rent import claim_rent, waive_rent
from sobremesa.core.monopoly.rules.rounds import call_time, call_time_refusal, pass_the_dice
from sobremesa.core.monopoly.rules.speed_die import move_refusal
from sobremesa.core.monopoly.rules.timing import answer_refusal
from sobremesa.core.monopoly.rules.trades import answer_offer, make_offer, partner_refusal, terms_refusal
from sobremesa.core.monopoly.rules.travel import travel, travel_refusal
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import (
    Auction,
    ToBuy,
    ToClaim,
    ToEndTurn,
    ToReceive,
    ToRoll,
    ToTravel,
    Trade,
)
from sobremesa.core.monopoly.words import Objection


@dataclass(eq=False)  # or compiled code would compare two of this type by identity
class Action(game.Action):
    def refusal(self, state: State, seat: int) -> Refusal | None:
        raise NotImplementedError

    def perform(self, turn: Turn, seat: int) -> None:
        raise NotImplementedError


@dataclass(unsafe_hash=True)
class Roll(Action):
    def refusal(self, state: State, seat: int) -> Refusal | None:
        return answer_refusal(state, seat, isinstance(state.step(), ToRoll))

    def perform(self, turn: Turn, seat: int) -> None:
        roll(turn, seat)


@dataclass(unsafe_hash=True)
class MoveTo(Action):
    """Choose a square, when the speed die shows the bus or makes three alike."""

    square: int

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return move_refusal(state, seat, self.square)

    def perform(self, turn: Turn, seat: int) -> None:
        move_to(turn, seat, self.square)


@dataclass(unsafe_hash=True)
class EndTurn(Action):
    def refusal(self, state: State, seat: int) -> Refusal | None:
        return answer_refusal(state, seat, isinstance(state.step(), ToEndTurn))

    def perform(self, turn: Turn, seat: int) -> None:
        pass_the_dice(turn)


@dataclass(unsafe_hash=True)
class Buy(Action):
    def refusal(self, state: State, seat: int) -> Refusal | None:
        return buy_refusal(state, seat)

    def perform(self, turn: Turn, seat: int) -> None:
        buy(turn, seat)


@dataclass(unsafe_hash=True)
class Decline(Action):
    """Leave the deed on offer to an auction."""

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return answer_refusal(state, seat, isinstance(state.step(), ToBuy))

    def perform(self, turn: Turn, seat: int) -> None:
        decline(turn, seat)


@dataclass(unsafe_hash=True, init=False)
class Bid(Action):
    amount: int

    def __init__(self, amount: SupportsIndex) -> None:
        self.amount = read_whole(amount, "Bid's amount")

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return bid_refusal(state, seat, self.amount)

    def perform(self, turn: Turn, seat: int) -> None:
        turn.emit(BidMade(seat, self.amount))


@dataclass(unsafe_hash=True)
class Pass(Action):
    def refusal(self, state: State, seat: int) -> Refusal | None:
        return answer_refusal(state, seat, isinstance(state.step(), Auction))

    def perform(self, turn: Turn, seat: int) -> None:
        turn.emit(BidderPassed(seat))


@dataclass(unsafe_hash=True)
class PayFine(Action):
    def refusal(self, state: State, seat: int) -> Refusal | None:
        return fine_refusal(state, seat)

    def perform(self, turn: Turn, seat: int) -> None:
        pay_fine(turn, seat)


@dataclass(unsafe_hash=True)
class UseJailCard(Action):
    card: str

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return jail_card_refusal(state, seat, self.card)

    def perform(self, turn: Turn, seat: int) -> None:
        use_jail_card(turn, seat, self.card)


@dataclass(unsafe_hash=True)
class Build(Action):
    """One more house or a hotel; also places a building won at auction."""

    square: int

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return build_refusal(state, seat, self.square)

    def perform(self, turn: Turn, seat: int) -> None:
        build(turn, seat, self.square)


@dataclass(unsafe_hash=True)
class Sell(Action):
    """One step of building."""

    square: int

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return sell_refusal(state, seat, self.square)

    def perform(self, turn: Turn, seat: int) -> None:
        sell(turn, seat, self.square, turn.state.levels[self.square] - 1)


@dataclass(unsafe_hash=True)
class SellDown(Action):
    """That street's whole group down to one level, when the bank lacks the houses to break a hotel."""

    square: int
    level: int

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return sell_down_refusal(state, seat, self.square, self.level)

    def perform(self, turn: Turn, seat: int) -> None:
        sell_down(turn, seat, self.square, self.level)


@dataclass(unsafe_hash=True)
class Mortgage(Action):
    square: int

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return mortgage_refusal(state, seat, self.square)

    def perform(self, turn: Turn, seat: int) -> None:
        mortgage(turn, seat, self.square)


@dataclass(unsafe_hash=True)
class Lift(Action):
    square: int

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return lift_refusal(state, seat, self.square)

    def perform(self, turn: Turn, seat: int) -> None:
        lift(turn, seat, self.square)


@dataclass(unsafe_hash=True)
class KeepMortgaged(Action):
    """Pay the fee on a mortgaged deed just received, instead of lifting it."""

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return answer_refusal(state, seat, isinstance(state.step(), ToReceive))

    def perform(self, turn: Turn, seat: int) -> None:
        keep_mortgaged(turn)


@dataclass(unsafe_hash=True)
class Offer(Action):
    """Played by the receiver of an open offer, it is a counter."""

    to: int
    give_cash: int = 0
    give_deeds: tuple[int, ...] = ()
    give_cards: tuple[str, ...] = ()
    take_cash: int = 0
    take_deeds: tuple[int, ...] = ()
    take_cards: tuple[str, ...] = ()

    def trade(self, state: State, seat: int) -> Trade:
        return Trade(
            seat,
            self.to,
            self.give_cash,
            tuple(sorted(self.give_deeds)),
            tuple(sorted(self.give_cards)),
            self.take_cash,
            tuple(sorted(self.take_deeds)),
            tuple(sorted(self.take_cards)),
            isinstance(state.step(), Trade),
        )

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return partner_refusal(state, seat, self.to) or terms_refusal(state, self.trade(state, seat))

    def perform(self, turn: Turn, seat: int) -> None:
        make_offer(turn, self.trade(turn.state, seat))


@dataclass(unsafe_hash=True)
class Accept(Action):
    def refusal(self, state: State, seat: int) -> Refusal | None:
        return answer_refusal(state, seat, isinstance(state.step(), Trade))

    def perform(self, turn: Turn, seat: int) -> None:
        answer_offer(turn, "accepted", "")


@dataclass(unsafe_hash=True)
class Refuse(Action):
    objection: Objection = ""

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return answer_refusal(state, seat, isinstance(state.step(), Trade))

    def perform(self, turn: Turn, seat: int) -> None:
        answer_offer(turn, "refused", self.objection)


@dataclass(unsafe_hash=True)
class MuteOffers(Action):
    """Ask one offerer, or everyone, for no more offers. Bots comply; the rules stop nobody."""

    offerer: int = NOBODY
    muted: bool = True

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return None

    def perform(self, turn: Turn, seat: int) -> None:
        turn.emit(OffersMuted(seat, self.offerer, self.muted))


@dataclass(unsafe_hash=True)
class MarkNotForSale(Action):
    """Ask for no offers for one of the player's deeds. Bots comply; the rules stop nobody."""

    square: int
    marked: bool = True

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return None if state.owners[self.square] == seat else Refusal.NOT_YOUR_DEED

    def perform(self, turn: Turn, seat: int) -> None:
        turn.emit(MarkedNotForSale(seat, self.square, self.marked))


@dataclass(unsafe_hash=True)
class HandOver(Action):
    """Give a deed to the creditor, at its price."""

    square: int

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return hand_over_refusal(state, seat, self.square)

    def perform(self, turn: Turn, seat: int) -> None:
        hand_over(turn, seat, self.square)


@dataclass(unsafe_hash=True)
class PutOff(Action):
    """Let a debt wait until this run of doubles is over."""

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return put_off_refusal(state, seat)

    def perform(self, turn: Turn, seat: int) -> None:
        turn.emit(DebtsPutOff(seat))


@dataclass(unsafe_hash=True)
class GoBankrupt(Action):
    def refusal(self, state: State, seat: int) -> Refusal | None:
        return bankruptcy_refusal(state, seat)

    def perform(self, turn: Turn, seat: int) -> None:
        go_bankrupt(turn, seat, False)


@dataclass(unsafe_hash=True)
class Resign(Action):
    def refusal(self, state: State, seat: int) -> Refusal | None:
        return resign_refusal(state, seat)

    def perform(self, turn: Turn, seat: int) -> None:
        go_bankrupt(turn, seat, True)


@dataclass(unsafe_hash=True)
class CallTime(Action):
    def refusal(self, state: State, seat: int) -> Refusal | None:
        return call_time_refusal(state, seat)

    def perform(self, turn: Turn, seat: int) -> None:
        call_time(turn, "time_called")


@dataclass(unsafe_hash=True)
class ClaimRent(Action):
    def refusal(self, state: State, seat: int) -> Refusal | None:
        return answer_refusal(state, seat, isinstance(state.step(), ToClaim))

    def perform(self, turn: Turn, seat: int) -> None:
        claim_rent(turn)


@dataclass(unsafe_hash=True)
class WaiveRent(Action):
    def refusal(self, state: State, seat: int) -> Refusal | None:
        return answer_refusal(state, seat, isinstance(state.step(), ToClaim))

    def perform(self, turn: Turn, seat: int) -> None:
        waive_rent(turn)


@dataclass(unsafe_hash=True)
class Travel(Action):
    square: int

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return travel_refusal(state, seat, self.square)

    def perform(self, turn: Turn, seat: int) -> None:
        travel(turn, seat, self.square)


@dataclass(unsafe_hash=True)
class Stay(Action):
    """Do not travel."""

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return answer_refusal(state, seat, isinstance(state.step(), ToTravel))

    def perform(self, turn: Turn, seat: int) -> None:
        turn.emit(STEP_DONE)


@dataclass(unsafe_hash=True)
class AskCash(Action):
    """Name the price of a street in a forced sale."""

    amount: int

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return price_refusal(state, seat, self.amount, NOWHERE)

    def perform(self, turn: Turn, seat: int) -> None:
        name_price(turn, seat, self.amount, NOWHERE)


@dataclass(unsafe_hash=True)
class AskStreet(Action):
    """Name a street of the buyer's as the price in a forced sale."""

    square: int

    def refusal(self, state: State, seat: int) -> Refusal | None:
        return price_refusal(state, seat, 0, self.square)

    def perform(self, turn: Turn, seat: int) -> None:
        name_price(turn, seat, 0, self.square)


# Ready-made actions, so that `legal` and the bots need not allocate. The lists go by square.
ROLL: Final = Roll()
END_TURN: Final = EndTurn()
BUY: Final = Buy()
DECLINE: Final = Decline()
PASS: Final = Pass()
PAY_FINE: Final = PayFine()
KEEP_MORTGAGED: Final = KeepMortgaged()
ACCEPT: Final = Accept()
REFUSE: Final = Refuse()
PUT_OFF: Final = PutOff()
GO_BANKRUPT: Final = GoBankrupt()
CLAIM_RENT: Final = ClaimRent()
WAIVE_RENT: Final = WaiveRent()
STAY: Final = Stay()
BUILD: Final = [Build(square) for square in range(SQUARES)]
SELL: Final = [Sell(square) for square in range(SQUARES)]
MORTGAGE: Final = [Mortgage(square) for square in range(SQUARES)]
LIFT: Final = [Lift(square) for square in range(SQUARES)]
