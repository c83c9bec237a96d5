"""Where to move when the speed die leaves the choice."""

from typing import Final

from sobremesa.core.monopoly.board import BOARD, JAIL, JAIL_FINE, SALARY, SQUARES
from sobremesa.core.monopoly.bots.heuristics.landing_odds import (
    BARGAIN,
    SAFE_RENT,
    bargains_ahead,
    rent_ahead,
    worst_rent,
)
from sobremesa.core.monopoly.bots.heuristics.offers import premium_gained
from sobremesa.core.monopoly.preview import Landing
from sobremesa.core.monopoly.rules.speed_die import squares_to_choose
from sobremesa.core.monopoly.rules.worth import can_raise
from sobremesa.core.monopoly.state import State

_BLOCKING: Final = 0.5  # the share of a rival's premium that it is worth to deny them


def best_square(state: State, seat: int) -> int:
    squares = squares_to_choose(state)
    worths = [_worth(state, seat, square) for square in squares]
    return squares[worths.index(max(worths))]


def _worth(state: State, seat: int, square: int) -> float:
    """In money: what the landing brings, and what the next roll from there would."""
    landing = Landing(state, seat, square)
    shortfall = max(0, landing.cost - state.players[seat].cash)  # raising it costs as much again
    worth = float(landing.salary + landing.pot - landing.cost - shortfall)
    if landing.is_for_sale and can_raise(state, seat, BOARD[square].price):
        worth += _deed_worth(state, seat, square)
    if BOARD[square].kind != "go_to_jail":
        return worth + _next_roll(state, seat, square) + SALARY * square / SQUARES
    is_shelter = worst_rent(state, seat) > SAFE_RENT
    return worth + (0 if is_shelter else _next_roll(state, seat, JAIL) - JAIL_FINE) + SALARY * JAIL / SQUARES


def _next_roll(state: State, seat: int, start: int) -> float:
    # A deed that may be reached later is worth less than one in hand, which others cannot take first.
    return BARGAIN * bargains_ahead(state, start) / 2 - rent_ahead(state, seat, start)


def _deed_worth(state: State, seat: int, square: int) -> float:
    deed = BOARD[square]
    hands = [state.players[player].deeds for player in state.seats_from(seat)]
    premiums = [premium_gained(deeds, deeds | deed.bit) for deeds in hands]
    return BARGAIN * deed.price + premiums[0] + _BLOCKING * max(premiums[1:])
