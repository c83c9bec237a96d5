"""What an action, a trade or a landing would cost and bring, for the table and the bots.

The functions named `imagine_…` change the state that they are given, which must be the caller's own copy.
"""

from typing import Final

from sobremesa.core.chance import Chance
from sobremesa.core.monopoly.actions import Action, Build, Lift, Mortgage, Sell
from sobremesa.core.monopoly.board import (
    BANK,
    BOARD,
    COLOUR_GROUPS,
    FREE_PARKING,
    GROUPS,
    SQUARES,
    Group,
    mask_of,
    squares_in,
)
from sobremesa.core.monopoly.rules.building import building_price
from sobremesa.core.monopoly.rules.moving import salary_on_the_way
from sobremesa.core.monopoly.rules.rent import rent
from sobremesa.core.monopoly.rules.speed_die import rolls_speed_die
from sobremesa.core.monopoly.rules.turn import FACES, Turn
from sobremesa.core.monopoly.rules.worth import building_refund, lift_cost, receipt_fees
from sobremesa.core.monopoly.state import Debt, State

_LONGEST_SPEED_ROLL: Final = 15


def cash_change(state: State, action: Build | Sell | Mortgage | Lift) -> int:
    """What the owner's cash gains by it; a cost is negative."""
    if isinstance(action, Build):
        return -building_price(state, action.square)
    if isinstance(action, Sell):
        return building_refund(action.square)
    return BOARD[action.square].mortgage if isinstance(action, Mortgage) else -lift_cost(action.square)


def landing_cost(state: State, seat: int, square: int, dice: int) -> int:
    """The tax or the rent that a player would owe there, having rolled a total of `dice`."""
    return BOARD[square].tax if state.owners[square] in (BANK, seat) else rent(state, square, dice)


def distances_ahead(state: State, seat: int) -> list[int]:
    """How far the player's next roll may take them, but for three alike and the tycoon."""
    return list(
        range(1, _LONGEST_SPEED_ROLL + 1) if rolls_speed_die(state, seat) else range(2, 2 * FACES + 1)
    )


class Landing:
    """What moving forward to a square would bring at once, with the dice that are on the table."""

    def __init__(self, state: State, seat: int, square: int) -> None:
        self.distance = (square - state.players[seat].square - 1) % SQUARES + 1
        self.salary = salary_on_the_way(state, seat, square)
        self.pot = state.pot if square == FREE_PARKING else 0
        self.cost = landing_cost(state, seat, square, state.dice_total())
        self.is_for_sale = BOARD[square].price > 0 and state.owners[square] == BANK


def whole_groups(deeds: int) -> int:
    """The mask of the colour groups that these deeds hold in full."""
    whole = 0
    for group in COLOUR_GROUPS:
        if deeds & group.mask == group.mask:
            whole |= group.mask
    return whole


def whole_sets(deeds: int) -> int:
    """Like `whole_groups`, with the stations and the utilities."""
    whole = 0
    for group in GROUPS:
        if deeds & group.mask == group.mask:
            whole |= group.mask
    return whole


def completes_group(state: State, seat: int, square: int) -> bool:
    """Whether that street would give the player its whole colour group."""
    deed = BOARD[square]
    return deed.house_price > 0 and state.holding(seat, square) | deed.bit == deed.group.mask


class TradeOutcome:
    """What a trade would do to one side, which gives some deeds and takes others."""

    def __init__(self, state: State, seat: int, given: tuple[int, ...], taken: tuple[int, ...]) -> None:
        before = state.players[seat].deeds
        gained = whole_sets(before & ~mask_of(given) | mask_of(taken)) & ~whole_sets(before)
        self.completes: list[Group] = [group for group in GROUPS if group.mask & gained]
        self.fees = receipt_fees(state, taken)  # for keeping the mortgages that come with them


def after(state: State, seat: int, action: Action) -> State:
    """A copy in which a mortgage, a lift or a sale is done, and nothing that would follow it."""
    turn = Turn(state.copy(), Chance(0))  # none of them draws anything
    action.perform(turn, seat)
    return turn.state


def imagine_investment(state: State, seat: int, action: Action) -> None:
    """Build, lift or mortgage, with no contest for a last house."""
    assert isinstance(action, (Build, Lift, Mortgage))
    state.players[seat].cash += cash_change(state, action)
    if isinstance(action, Build):
        state.set_level(action.square, state.levels[action.square] + 1)
    elif isinstance(action, Lift):
        state.mortgaged &= ~BOARD[action.square].bit
    else:
        state.mortgaged |= BOARD[action.square].bit


def imagine_receiving(state: State, seat: int, deeds: int) -> None:
    """Give a player the deeds of a mask, and charge the fees for keeping their mortgages."""
    squares = tuple(squares_in(deeds))
    for square in squares:
        state.set_owner(square, seat)
    state.players[seat].cash -= receipt_fees(state, squares)


def imagine_paying(state: State, debt: Debt) -> None:
    """Move a debt's money, however far below zero that takes the debtor."""
    state.players[debt.debtor].cash -= debt.amount
    if debt.creditor >= 0:
        state.players[debt.creditor].cash += debt.amount
