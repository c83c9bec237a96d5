"""Where a token is likely to land in its next two turns."""

from typing import Final

from sobremesa.core.monopoly.board import BOARD, JAIL, NOWHERE, SQUARES
from sobremesa.core.monopoly.bots.heuristics.landing_odds import LONGEST_ROLL, ROLL_ODDS
from sobremesa.core.monopoly.rules.speed_die import SPEED_FACES, rolls_speed_die, tycoons_square_from
from sobremesa.core.monopoly.state import State

_IN_JAIL: Final = SQUARES  # stands for the square of a jailed player
_TYCOON_ODDS: Final = SPEED_FACES.count("tycoon") / len(SPEED_FACES)


def _after_a_roll(chances: list[float], doubles_only: bool, extras: list[int]) -> list[float]:
    """Where a token goes from these chances of being on each square, or in jail. Cards are left out.

    One of `extras` is added to the white dice.
    """
    after = [0.0] * (SQUARES + 1)
    for start, chance in enumerate(chances):
        for total in range(2, LONGEST_ROLL + 1) if chance else range(0):
            double = (total + 1) % 2 / 36
            if start != _IN_JAIL:
                odds = chance * (double if doubles_only else ROLL_ODDS[total]) / len(extras)
                for extra in extras:
                    end = (start + total + extra) % SQUARES
                    if BOARD[end].kind != "go_to_jail":
                        after[end] += odds
                    elif not doubles_only:  # which are those that earn another roll
                        after[_IN_JAIL] += odds
            elif not doubles_only:
                after[JAIL + total] += chance * double
                after[_IN_JAIL] += chance * (ROLL_ODDS[total] - double)
    return after


def _mixed(chances: list[float], rows: list[list[float]]) -> list[float]:
    mixture = [0.0] * (SQUARES + 1)
    for start, chance in enumerate(chances):
        for square in range(SQUARES + 1) if chance else range(0):
            mixture[square] += chance * rows[start][square]
    return mixture


class _Turns:
    """By where a token is, and by square: the landings to expect in its next turn, and in the one after."""

    def __init__(self, extras: list[int]) -> None:
        starts = [[float(square == start) for square in range(SQUARES + 1)] for start in range(SQUARES + 1)]
        rolls = [_after_a_roll(start, False, extras) for start in starts]
        self.next: list[list[float]] = []
        ends: list[list[float]] = []
        for place, start in enumerate(starts):  # a turn is taken to have two rolls at most
            again = _after_a_roll(start, True, extras)
            second = _mixed(again, rolls)
            self.next.append([rolls[place][square] + second[square] for square in range(SQUARES + 1)])
            ends.append([self.next[place][square] - again[square] for square in range(SQUARES + 1)])
        self.after = [_mixed(end, self.next) for end in ends]


_TWO_DICE: Final = _Turns([0])
_THREE_DICE: Final = _Turns([face if isinstance(face, int) else 0 for face in SPEED_FACES])


def next_turn(state: State, seat: int) -> list[float]:
    """By square, the landings to expect. The bus is taken to go as far as it can."""
    player = state.players[seat]
    if not rolls_speed_die(state, seat):
        return _TWO_DICE.next[_IN_JAIL if player.in_jail else player.square]
    landings = _THREE_DICE.next[player.square].copy()
    for total in range(2, LONGEST_ROLL + 1):
        start = (player.square + total) % SQUARES
        end = tycoons_square_from(state, seat, start)
        if end != NOWHERE and BOARD[start].kind != "go_to_jail":
            landings[end] += _TYCOON_ODDS * ROLL_ODDS[total]
    return landings


def turn_after(state: State, seat: int) -> list[float]:
    """The same for the turn after that, without the tycoon."""
    player = state.players[seat]
    turns = _THREE_DICE if player.has_speed_die else _TWO_DICE
    return turns.after[_IN_JAIL if player.in_jail else player.square]
