"""Suggests how to raise money with the least harm, for the debt screen and the bots."""

from typing import Final

from sobremesa.core.monopoly.actions import Action, Mortgage, Sell, SellDown
from sobremesa.core.monopoly.board import BOARD, squares_in
from sobremesa.core.monopoly.legal import estate_actions
from sobremesa.core.monopoly.preview import after
from sobremesa.core.monopoly.rules.rent import rent
from sobremesa.core.monopoly.state import State

_USUAL_ROLL: Final = 7


def raising_plan(state: State, seat: int, amount: int) -> list[Action]:
    """Mortgages and sales, in playing order, that raise `amount`; or all there are, if they fall short.

    Loose deeds go first, then whole groups, then buildings: each time what loses least rent for the cash.
    """
    target = state.players[seat].cash + amount
    plan: list[Action] = []
    while state.players[seat].cash < target:
        ways = ways_to_raise(state, seat)
        if not ways:
            return plan
        harms = [_harm(state, seat, action, target) for action in ways]
        plan.append(ways[harms.index(min(harms))])
        state = after(state, seat, plan[-1])
    return _without_needless(plan, state.players[seat].cash - target)


def ways_to_raise(state: State, seat: int) -> list[Action]:
    """The mortgages and sales that are legal now."""
    return [
        action
        for action in estate_actions(state, seat)
        if isinstance(action, (Mortgage, Sell, SellDown)) and action.refusal(state, seat) is None
    ]


def _rents(state: State, seat: int) -> int:
    return sum([rent(state, square, _USUAL_ROLL) for square in squares_in(state.players[seat].deeds)])


def _harm(state: State, seat: int, action: Action, target: int) -> tuple[int, float]:
    later, cash = after(state, seat, action), state.players[seat].cash
    rank = 2
    if isinstance(action, Mortgage):
        deed = BOARD[action.square]
        rank = 1 if deed.house_price and state.holding(seat, deed.index) == deed.group.mask else 0
    useful_cash = min(later.players[seat].cash, target) - cash
    return rank, (_rents(state, seat) - _rents(later, seat)) / useful_cash


def _without_needless(plan: list[Action], surplus: int) -> list[Action]:
    """A large last step can make an earlier mortgage needless."""
    kept: list[Action] = []
    for action in reversed(plan):
        if isinstance(action, Mortgage) and BOARD[action.square].mortgage <= surplus:
            surplus -= BOARD[action.square].mortgage
        else:
            kept.append(action)
    return kept[::-1]
