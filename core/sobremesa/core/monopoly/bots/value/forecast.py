"""Where a token is likely to land in its next two turns."""

from typing import Final

from sobremesa.core.monopoly.board import BOARD, JAIL, SQUARES
from sobremesa.core.monopoly.bots.heuristics.landing_odds import LONGEST_ROLL, ROLL_ODDS

IN_JAIL: Final = SQUARES  # stands for the square of a jailed player


def _after_a_roll(chances: list[float], doubles_only: bool) -> list[float]:
    """Where a token goes from these chances of being on each square, or `IN_JAIL`. Cards are left out."""
    after = [0.0] * (SQUARES + 1)
    for start, chance in enumerate(chances):
        for total in range(2, LONGEST_ROLL + 1) if chance else range(0):
            end = ((JAIL if start == IN_JAIL else start) + total) % SQUARES
            is_jailed = BOARD[end].kind == "go_to_jail"
            double = (total + 1) % 2 / 36
            if doubles_only:  # those that earn another roll
                after[end] += 0.0 if is_jailed or start == IN_JAIL else chance * double
            elif start == IN_JAIL:
                after[end] += chance * double
                after[IN_JAIL] += chance * (ROLL_ODDS[total] - double)
            else:
                after[IN_JAIL if is_jailed else end] += chance * ROLL_ODDS[total]
    return after


def _turn(chances: list[float]) -> tuple[list[float], list[float]]:
    """The landings of a turn of up to two rolls, and where it ends."""
    first, again = _after_a_roll(chances, False), _after_a_roll(chances, True)
    second = _after_a_roll(again, False)
    landings = [first[square] + second[square] for square in range(SQUARES + 1)]
    return landings, [landings[square] - again[square] for square in range(SQUARES + 1)]


_TURNS: Final = [
    _turn([float(square == start) for square in range(SQUARES + 1)]) for start in range(SQUARES + 1)
]
# By where a token is, and by square: the landings to expect in its next turn, and in the one after.
NEXT_TURN: Final = [landings for landings, _ in _TURNS]
TURN_AFTER: Final = [_turn(ends)[0] for _, ends in _TURNS]
