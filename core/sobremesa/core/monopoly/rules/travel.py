"""The house rule of travel between one owner's stations."""

from sobremesa.core.monopoly.board import BANK, BOARD, STATIONS, squares_in
from sobremesa.core.monopoly.events.base import STEP_DONE
from sobremesa.core.monopoly.events.money import Paid
from sobremesa.core.monopoly.events.turns import Moved, TravelOffered
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.timing import answer_refusal
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.rules.worth import can_raise
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ToTravel


def destinations(state: State, seat: int) -> list[int]:
    """The stations that a player can reach from where they stand."""
    here = BOARD[state.players[seat].square]
    owner = state.owners[here.index]
    if here.group is not STATIONS or owner == BANK or state.mortgaged & here.bit:
        return []
    return squares_in(state.holding(owner, here.index) & ~state.mortgaged & ~here.bit)


def fare(state: State, seat: int) -> int:
    return 0 if state.owners[state.players[seat].square] == seat else state.options.ticket_price


def offer_travel(turn: Turn, seat: int) -> None:
    if turn.state.options.station_travel and destinations(turn.state, seat):
        turn.emit(TravelOffered(seat))


def could_travel(state: State, seat: int) -> bool:
    if not destinations(state, seat):
        return False
    if state.owners[state.players[seat].square] == seat:
        return True
    price = fare(state, seat)
    # A rent that is put off is not yet paid.
    return not state.is_deferring(seat) and (price == 0 or can_raise(state, seat, price))


def travel_refusal(state: State, seat: int, square: int) -> Refusal | None:
    refusal = answer_refusal(state, seat, isinstance(state.step(), ToTravel))
    if refusal is not None:
        return refusal
    if square not in destinations(state, seat):
        return Refusal.NO_SUCH_LINE
    return Refusal.NOT_ENOUGH_CASH if fare(state, seat) > max(0, state.players[seat].cash) else None


def travel(turn: Turn, seat: int, square: int) -> None:
    price = fare(turn.state, seat)
    turn.emit(STEP_DONE)
    if price:
        turn.emit(Paid(seat, turn.state.owners[square], price, "ticket", square))
    turn.emit(Moved(seat, square, "travel"))
