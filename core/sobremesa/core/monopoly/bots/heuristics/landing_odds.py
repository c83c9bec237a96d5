"""Where tokens land, and what that is likely to cost."""

from typing import Final

from sobremesa.core.monopoly.board import BANK, BOARD, SQUARES, first_of
from sobremesa.core.monopoly.rules.rent import rent
from sobremesa.core.monopoly.state import State

USUAL_ROLL: Final = 7
LONGEST_ROLL: Final = 12
BARGAIN: Final = 0.5  # what the chance to buy a deed is worth, as a share of its price
SAFE_RENT: Final = 150  # while no rent is higher, jail is a waste of time
_ROLLS_A_TURN: Final = 1.17

# The share of all rolls that end on each deed, in percent, for a player who stays in jail when they can.
_SHARES: Final = {
    1: 2.01, 3: 2.04, 5: 2.81, 6: 2.13, 8: 2.19, 9: 2.17, 11: 2.56, 12: 2.62, 13: 2.18, 14: 2.43,
    15: 2.64, 16: 2.68, 18: 2.82, 19: 2.81, 21: 2.61, 23: 2.57, 24: 3.00, 25: 2.89, 26: 2.54, 27: 2.52,
    28: 2.65, 29: 2.44, 31: 2.52, 32: 2.48, 34: 2.36, 35: 2.29, 37: 2.06, 39: 2.49,
}  # fmt: skip

# By square: the landings to expect from one turn of one player.
VISITS: Final = [_SHARES.get(square, 0.0) / 100 * _ROLLS_A_TURN for square in range(SQUARES)]
# By the total of two dice.
ROLL_ODDS: Final = [max(0, 6 - abs(total - USUAL_ROLL)) / 36 for total in range(LONGEST_ROLL + 1)]


def worst_rent(state: State, seat: int) -> int:
    """The most that a rival's deed could charge this player now."""
    theirs = state.owned & ~state.players[seat].deeds
    deeds = theirs & state.built or theirs
    worst = 0
    while deeds:
        deed = first_of(deeds)
        deeds ^= deed.bit
        worst = max(worst, rent(state, deed.index, USUAL_ROLL))
    return worst


def rent_ahead(state: State, seat: int, start: int) -> float:
    """The rent to expect from one roll that starts at that square."""
    expected = 0.0
    for total in range(2, LONGEST_ROLL + 1):
        square = (start + total) % SQUARES
        if state.owners[square] != seat:
            expected += ROLL_ODDS[total] * rent(state, square, total)
    return expected


def bargains_ahead(state: State, start: int) -> float:
    """The printed price of the unsold deed to expect from one roll that starts at that square."""
    expected = 0.0
    for total in range(2, LONGEST_ROLL + 1):
        square = (start + total) % SQUARES
        if state.owners[square] == BANK:
            expected += ROLL_ODDS[total] * BOARD[square].price
    return expected
