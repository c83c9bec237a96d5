"""The speed die: who rolls it, and where its faces lead. `moving` makes the moves."""

from typing import Final

from sobremesa.core.monopoly.board import DEEDS, NOWHERE, SQUARES, first_of, mask_of
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.timing import answer_refusal
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ToMove
from sobremesa.core.monopoly.words import SpeedFace

SPEED_FACES: Final[list[SpeedFace]] = [1, 2, 3, "bus", "tycoon", "tycoon"]

_ALL_DEEDS: Final = mask_of(DEEDS)


def rolls_speed_die(state: State, seat: int) -> bool:
    player = state.players[seat]
    return player.has_speed_die and not player.in_jail


def next_speed_face(turn: Turn, seat: int) -> SpeedFace:
    """It has a stream of its own, so a seed gives the same white dice with it and without."""
    given = turn.chance.scripted("speed_die", turn.state.speed_throws)
    for face in SPEED_FACES:
        if face == given:
            return face
    return SPEED_FACES[
        turn.chance.below(f"speed_die/{seat}", turn.state.players[seat].throws, len(SPEED_FACES))
    ]


def squares_to_choose(state: State) -> list[int]:
    """Where the dice on the table let the current player move, the nearest first."""
    distances: list[int] = []
    if state.shows_three_alike():
        distances = list(range(1, SQUARES + 1))
    elif state.speed_die == "bus":
        distances = sorted({state.first_die, state.second_die, state.dice_total()})
    return [(state.players[state.current].square + distance) % SQUARES for distance in distances]


def move_refusal(state: State, seat: int, square: int) -> Refusal | None:
    refusal = answer_refusal(state, seat, isinstance(state.step(), ToMove))
    if refusal is None and not state.shows_three_alike() and square not in squares_to_choose(state):
        return Refusal.NO_BUS_STOP
    return refusal


def tycoons_square(state: State, seat: int) -> int:
    return tycoons_square_from(state, seat, state.players[seat].square)


def tycoons_square_from(state: State, seat: int, start: int) -> int:
    """The next deed of the bank's, or else the next that charges the player rent, or else `NOWHERE`."""
    deeds = _ALL_DEEDS & ~state.owned or state.owned & ~state.players[seat].deeds & ~state.mortgaged
    ahead = deeds >> (start + 1) << (start + 1)
    return first_of(ahead or deeds).index if deeds else NOWHERE
