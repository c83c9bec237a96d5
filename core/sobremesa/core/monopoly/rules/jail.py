"""Going to jail, and the ways out."""

from sobremesa.core.monopoly.board import BANK, JAIL, JAIL_FINE
from sobremesa.core.monopoly.events.turns import JailCardPassed, Jailed, LeftJail, Moved
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.debts import charge
from sobremesa.core.monopoly.rules.timing import answer_refusal
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ToLeaveJail, ToRoll
from sobremesa.core.monopoly.words import JailCause


def send_to_jail(turn: Turn, seat: int, cause: JailCause) -> None:
    counts_as_a_try = turn.state.options.jail_count_on_double and turn.state.doubles == 1
    turn.emit(Moved(seat, JAIL, "jail"))
    turn.emit(Jailed(seat, cause, 1 if counts_as_a_try else 0))


def _leaving_refusal(state: State, seat: int) -> Refusal | None:
    if not state.players[seat].in_jail:
        return Refusal.NOT_IN_JAIL
    return answer_refusal(state, seat, isinstance(state.step(), (ToRoll, ToLeaveJail)))


def fine_refusal(state: State, seat: int) -> Refusal | None:
    """Before the roll the fine is a choice, and needs cash. After the last failed roll it is a debt."""
    refusal = _leaving_refusal(state, seat)
    if refusal is None and isinstance(state.step(), ToRoll) and state.players[seat].cash < JAIL_FINE:
        return Refusal.NOT_ENOUGH_CASH
    return refusal


def pay_fine(turn: Turn, seat: int) -> None:
    charge(turn, seat, turn.state.options.fines_go_to, JAIL_FINE, "fine", JAIL)
    turn.emit(LeftJail(seat, "fine"))


def jail_card_refusal(state: State, seat: int, card: str) -> Refusal | None:
    refusal = _leaving_refusal(state, seat)
    if refusal is None and card not in state.players[seat].jail_cards:
        return Refusal.NO_JAIL_CARD
    return refusal


def use_jail_card(turn: Turn, seat: int, card: str) -> None:
    turn.emit(JailCardPassed(card, seat, BANK, "used"))
    turn.emit(LeftJail(seat, "card"))
