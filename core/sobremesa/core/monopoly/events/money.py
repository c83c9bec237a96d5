"""Payments, debts and bankruptcy."""

from dataclasses import dataclass

from mypy_extensions import mypyc_attr

from sobremesa.core.monopoly.board import POT
from sobremesa.core.monopoly.events.base import Event, out_of_place
from sobremesa.core.monopoly.state import Debt, State
from sobremesa.core.monopoly.steps import NextAuction, NextTurn, Step, ToClaim, ToPay
from sobremesa.core.monopoly.words import Reason


@mypyc_attr(acyclic=True)
@dataclass(unsafe_hash=True)
class Paid(Event):
    """All money moves this way, between seats, `BANK` and `POT`. `square` may be `NOWHERE`."""

    payer: int
    payee: int
    amount: int
    reason: Reason
    square: int

    def __init__(self, payer: int, payee: int, amount: int, reason: Reason, square: int) -> None:
        self.payer = payer
        self.payee = payee
        self.amount = amount
        self.reason = reason
        self.square = square

    def apply(self, state: State) -> None:
        if self.payer >= 0:
            state.players[self.payer].cash -= self.amount
        elif self.payer == POT:
            state.pot -= self.amount
        if self.payee >= 0:
            state.players[self.payee].cash += self.amount
        elif self.payee == POT:
            state.pot += self.amount


@dataclass(unsafe_hash=True)
class RentClaimable(Event):
    seat: int  # the owner
    square: int
    amount: int

    def apply(self, state: State) -> None:
        state.pending.append(ToClaim(self.seat, self.square, self.amount))


@dataclass(unsafe_hash=True)
class RentWaived(Event):
    seat: int
    square: int
    amount: int

    def apply(self, state: State) -> None:
        state.pending.pop()


@dataclass(unsafe_hash=True)
class DebtIncurred(Event):
    """A payment that could not be made at once."""

    debtor: int
    creditor: int
    amount: int
    reason: Reason
    square: int

    def apply(self, state: State) -> None:
        state.debts = (*state.debts, Debt(self.debtor, self.creditor, self.amount, self.reason, self.square))


@dataclass(unsafe_hash=True)
class PaymentDemanded(Event):
    seat: int

    def apply(self, state: State) -> None:
        state.pending.append(ToPay(self.seat))


@dataclass(unsafe_hash=True)
class DebtReduced(Event):
    """The player's oldest debt falls by the cash or the deed that the next event hands over."""

    seat: int
    amount: int

    def apply(self, state: State) -> None:
        debts = list(state.debts)
        place = [debt.debtor for debt in debts].index(self.seat)
        debt = debts[place]
        if self.amount > debt.amount:
            raise out_of_place(self)
        if self.amount < debt.amount:
            debts[place] = Debt(self.seat, debt.creditor, debt.amount - self.amount, debt.reason, debt.square)
        else:
            del debts[place]
            _stop_demanding(state)
        state.debts = tuple(debts)


@dataclass(unsafe_hash=True)
class DebtsPutOff(Event):
    seat: int

    def apply(self, state: State) -> None:
        state.deferring = True
        _stop_demanding(state)


@dataclass(unsafe_hash=True)
class DebtsFellDue(Event):
    seat: int

    def apply(self, state: State) -> None:
        state.deferring = False


@dataclass(unsafe_hash=True)
class WentBankrupt(Event):
    """Debts to and from the player lapse. The events that follow hand over what they had."""

    seat: int
    creditor: int
    resigned: bool

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.bankrupt = True
        player.in_jail = False
        player.jail_turns = 0
        state.debts = tuple([debt for debt in state.debts if self.seat not in (debt.debtor, debt.creditor)])
        state.deferring = state.deferring and any(debt.debtor == state.current for debt in state.debts)
        _stop_demanding(state)
        if self.seat == state.current:
            auctions: list[Step] = [step for step in state.pending if isinstance(step, NextAuction)]
            state.pending = [NextTurn(), *auctions]


def _stop_demanding(state: State) -> None:
    if isinstance(state.step(), ToPay):
        state.pending.pop()
