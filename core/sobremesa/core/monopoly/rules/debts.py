"""Payments that a player must make, and the ways to meet them when cash is short."""

from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.events.deeds import DeedTransferred
from sobremesa.core.monopoly.events.money import DebtIncurred, DebtReduced, Paid, PaymentDemanded
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.timing import answer_refusal
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.rules.worth import cash_for_debts, oldest_debt
from sobremesa.core.monopoly.state import Debt, State
from sobremesa.core.monopoly.steps import ToPay, ToRoll
from sobremesa.core.monopoly.words import Reason


def charge(turn: Turn, debtor: int, creditor: int, amount: int, reason: Reason, square: int) -> None:
    """Pay at once, unless cash is short or an older debt comes first."""
    state = turn.state
    if amount == 0:
        return
    if amount <= cash_for_debts(state, debtor) and oldest_debt(state, debtor) is None:
        turn.emit(Paid(debtor, creditor, amount, reason, square))
    else:
        turn.emit(DebtIncurred(debtor, creditor, amount, reason, square))


def due_debt(state: State) -> Debt | None:
    """The oldest debt at the table that has not been put off."""
    for debt in state.debts:
        if not state.is_deferring(debt.debtor):
            return debt
    return None


def collect(turn: Turn, debt: Debt) -> bool:
    """Pay the debt, or else ask the debtor for it. Returns whether it was paid."""
    if debt.amount <= cash_for_debts(turn.state, debt.debtor):
        turn.emit(DebtReduced(debt.debtor, debt.amount))
        turn.emit(Paid(debt.debtor, debt.creditor, debt.amount, debt.reason, debt.square))
        return True
    if not isinstance(turn.state.step(), ToPay):
        turn.emit(PaymentDemanded(debt.debtor))
    return False


def debtor_refusal(state: State, seat: int) -> Refusal | None:
    return answer_refusal(state, seat, isinstance(state.step(), ToPay))


def hand_over_refusal(state: State, seat: int, square: int) -> Refusal | None:
    if not state.options.pay_with_deeds:
        return Refusal.OPTION_OFF
    refusal = debtor_refusal(state, seat)
    if refusal is not None:
        return refusal
    debt = oldest_debt(state, seat)
    if debt is None or debt.creditor < 0:
        return Refusal.OWED_TO_BANK
    if state.owners[square] != seat:
        return Refusal.NOT_YOUR_DEED
    if state.is_mortgaged(square):
        return Refusal.MORTGAGED
    return Refusal.GROUP_HAS_BUILDINGS if state.built & BOARD[square].group.mask else None


def hand_over(turn: Turn, seat: int, square: int) -> None:
    """The deed counts at its price, and no change is given."""
    debt = oldest_debt(turn.state, seat)
    assert debt is not None
    turn.emit(DebtReduced(seat, min(debt.amount, BOARD[square].price)))
    turn.emit(DeedTransferred(square, seat, debt.creditor, "debt"))


def put_off_refusal(state: State, seat: int) -> Refusal | None:
    if not state.options.defer_on_doubles:
        return Refusal.OPTION_OFF
    refusal = debtor_refusal(state, seat)
    if refusal is not None:
        return refusal
    rolls_again = seat == state.current and state.doubles > 0 and isinstance(state.pending[0], ToRoll)
    return None if rolls_again else Refusal.NO_ROLL_TO_COME
