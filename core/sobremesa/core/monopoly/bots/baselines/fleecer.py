"""A baseline that plays like medium and also tries lopsided offers, to show whether a bot can be fleeced."""

from random import Random
from typing import Final

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.monopoly.actions import Action, Offer
from sobremesa.core.monopoly.board import BOARD, squares_in
from sobremesa.core.monopoly.bots.heuristics.offers import (
    Swap,
    face_value,
    is_new_and_legal,
    parcels,
    premium_gained,
)
from sobremesa.core.monopoly.bots.levels.easy_and_medium import MEDIUM, Casual
from sobremesa.core.monopoly.state import State

_TRICKS_A_TURN: Final = 3
_TRIES: Final = 12
_LOPSIDED: Final = 150  # what the fleecer must gain, by rule of thumb, over what its victim does


def _trick(state: State, seat: int, victim: int, rng: Random) -> Offer | None:
    """Cash, a poor group's street or mortgaged junk, for a key street or for cash."""
    own, theirs = state.players[seat].deeds, state.players[victim].deeds
    taken = rng.choice([0, *parcels(state, victim, seat)])
    junk = [BOARD[square].bit for square in squares_in(own & ~state.built)]
    given = rng.choice([0, own & state.mortgaged, rng.choice(junk or [0]), *parcels(state, seat, victim)])
    swap = Swap(seat, victim, given, taken)
    even = face_value(state, taken) - face_value(state, given)
    payment = even + 10 * rng.randint(-40, 40)
    edge = premium_gained(own, swap.own_deeds(state)) - premium_gained(
        theirs, swap.reverse().own_deeds(state)
    )
    return swap.offer(payment) if given | taken and edge + 2 * (even - payment) > _LOPSIDED else None


class Fleecer(Casual):
    def __init__(self) -> None:
        super().__init__(MEDIUM)

    def start_roll(self, state: State, seat: int, thinking: Thinking) -> Action:
        """It has no manners, and asks again and again."""
        rivals, rng = state.seats_from(seat)[1:], thinking.new_rng()
        if rng.random() * (_TRICKS_A_TURN + 1) > 1:
            for _ in range(_TRIES):
                offer = _trick(state, seat, rng.choice(rivals), rng)
                if offer is not None and is_new_and_legal(state, seat, offer):
                    return offer
        return super().start_roll(state, seat, thinking)
