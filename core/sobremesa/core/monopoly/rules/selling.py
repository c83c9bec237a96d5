"""Selling buildings back to the bank."""

from sobremesa.core.monopoly.board import BANK, BOARD, HOTEL
from sobremesa.core.monopoly.events.deeds import BuildingsSold
from sobremesa.core.monopoly.events.money import Paid
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.timing import raising_refusal
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.rules.worth import building_refund
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction


def _bank_has_houses(state: State, count: int) -> bool:
    step = state.step()
    on_the_block = 1 if isinstance(step, Auction) and step.lot == "house" else 0
    return state.options.unlimited_buildings or count <= state.houses - on_the_block


def sell_refusal(state: State, seat: int, square: int) -> Refusal | None:
    refusal = raising_refusal(state, seat)
    if refusal is not None:
        return refusal
    if state.owners[square] != seat:
        return Refusal.NOT_YOUR_DEED
    level = state.levels[square]
    if level == 0:
        return Refusal.NOTHING_TO_SELL
    for other in BOARD[square].group.squares:
        if state.levels[other] > level and state.owners[other] == seat:
            return Refusal.SELL_EVENLY
    if level % HOTEL == 0 and not _bank_has_houses(state, HOTEL - 1):
        return Refusal.BANK_LACKS_HOUSES
    return None


def sell_down_refusal(state: State, seat: int, square: int, level: int) -> Refusal | None:
    """For selling the player's streets in that square's group down to one level."""
    refusal = raising_refusal(state, seat)
    if refusal is not None:
        return refusal
    if state.owners[square] != seat:
        return Refusal.NOT_YOUR_DEED
    highest = houses_needed = 0
    for street in BOARD[square].group.squares:
        if state.owners[street] == seat and state.levels[street] > level:
            highest = max(highest, state.levels[street])
            houses_needed += level - state.levels[street] % HOTEL
    if highest == 0:
        return Refusal.NOTHING_TO_SELL
    if highest < HOTEL or _bank_has_houses(state, HOTEL - 1):
        return Refusal.SELL_ONE_AT_A_TIME
    return None if _bank_has_houses(state, houses_needed) else Refusal.BANK_LACKS_HOUSES


def sell(turn: Turn, seat: int, square: int, level: int) -> None:
    """Sell one street down to `level`."""
    steps = turn.state.levels[square] - level
    turn.emit(BuildingsSold(seat, square, level))
    turn.emit(Paid(BANK, seat, steps * building_refund(square), "building_sale", square))


def sell_down(turn: Turn, seat: int, square: int, level: int) -> None:
    state = turn.state
    # Houses go back before hotels are broken, so that the stock never dips below zero on the way.
    for height, street in sorted([(state.levels[street], street) for street in BOARD[square].group.squares]):
        if state.owners[street] == seat and height > level:
            sell(turn, seat, street, level)
