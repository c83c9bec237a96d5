"""What things and players are worth. All of it is pure."""

from sobremesa.core.monopoly.board import BOARD, HOTEL, first_of
from sobremesa.core.monopoly.state import Debt, State


def building_refund(square: int) -> int:
    """What one step of building sells for, whatever was paid for it."""
    return BOARD[square].house_price // 2


def lift_cost(square: int) -> int:
    return BOARD[square].mortgage + BOARD[square].interest


def receipt_fee(state: State, square: int) -> int:
    """What the new owner of a mortgaged deed pays to keep it mortgaged."""
    return BOARD[square].interest + state.options.lift_penalty


def receipt_fees(state: State, squares: tuple[int, ...]) -> int:
    fees = 0
    for square in squares:
        if state.is_mortgaged(square):
            fees += receipt_fee(state, square)
    return fees


def raisable(state: State, deeds: int) -> int:
    """What the deeds of a mask would raise, by selling their buildings and mortgaging them."""
    deeds &= ~state.mortgaged
    total = 0
    while deeds:
        deed = first_of(deeds)
        deeds ^= deed.bit
        total += deed.mortgage + state.levels[deed.index] * building_refund(deed.index)
    return total


def can_raise(state: State, seat: int, amount: int) -> bool:
    """Whether a player could spend that much. Credit is for debts alone."""
    player = state.players[seat]
    return player.cash >= amount or player.cash + raisable(state, player.deeds) >= amount


def cash_for_debts(state: State, seat: int) -> int:
    """Cash and unused credit."""
    return state.players[seat].cash + state.options.credit_limit


def means(state: State, seat: int) -> int:
    """All that a player could pay a debt with."""
    return cash_for_debts(state, seat) + raisable(state, state.players[seat].deeds)


def oldest_debt(state: State, seat: int) -> Debt | None:
    for debt in state.debts:
        if debt.debtor == seat:
            return debt
    return None


def total_debt(state: State, seat: int) -> int:
    total = 0
    for debt in state.debts:
        if debt.debtor == seat:
            total += debt.amount
    return total


def shortfall(state: State, seat: int) -> int:
    """How much a player must raise to pay all their debts."""
    return max(0, total_debt(state, seat) - cash_for_debts(state, seat))


def net_worth(state: State, seat: int) -> int:
    """Cash, deeds at their price (half if mortgaged) and each step of building at its list price."""
    player = state.players[seat]
    total = player.cash
    for square in BOARD:
        if player.deeds & square.bit:
            total += square.mortgage if state.mortgaged & square.bit else square.price
            total += state.levels[square.index] * square.house_price
    return total


def repairs_bill(state: State, seat: int, deck: int) -> int:
    per_house, per_hotel = state.options.repairs[deck]
    built = state.players[seat].deeds & state.built
    total = 0
    for square in BOARD:
        if built & square.bit:
            level = state.levels[square.index]
            total += level % HOTEL * per_house + level // HOTEL * per_hotel
    return total
