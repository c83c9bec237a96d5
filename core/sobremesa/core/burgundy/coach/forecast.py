"""How every seat stands at a glance, with no search: its lead, its chances and its final score."""

from math import exp, fsum
from typing import Final

from sobremesa.core.burgundy.board import STORAGE_SLOTS
from sobremesa.core.burgundy.bots.value.standings import LeadJudge
from sobremesa.core.burgundy.bots.value.valuation import Valuer
from sobremesa.core.burgundy.bots.value.win_chances import lead_of
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import Tile
from sobremesa.core.burgundy.tuples import replaced, without
from sobremesa.core.game import NOBODY

# The score network learned in games where nobody blocks. This is what blocking costs each seat in a phase,
# with two, three and four players, and how much of that is still to be paid as each round begins.
_BLOCKED_IN_A_PHASE: Final = [4.4, 2.5, 1.7]
_PHASE_WEIGHTS: Final = [1, 1, 1, 1, 2]  # a tile that is lost in the last cannot be made up for
_STILL_TO_PAY: Final = [1.0, 0.5, 0.1, 0.0, 0.0]


def standings(states: list[State], is_finished: bool, valuer: Valuer) -> list[list[float]]:
    """Each seat's, in some states of one game."""
    players = len(states[0].players)
    for state in states:
        for seat in range(players):
            valuer.ask(state, seat, is_finished)
    answers = valuer.answers()
    return [answers[first : first + players] for first in range(0, len(answers), players)]


def leads(states: list[State], is_finished: bool, judge: LeadJudge) -> list[list[float]]:
    spread = judge.spread(states[0])
    return [
        [lead_of(points, seat, spread) for seat in range(len(points))]
        for points in standings(states, is_finished, judge.valuer(states[0]))
    ]


def win_chances(state: State, judge: LeadJudge) -> list[float]:
    if state.winner != NOBODY:
        return [float(seat == state.winner) for seat in range(len(state.players))]
    points, spread = standings([state], False, judge.valuer(state))[0], judge.spread(state)
    odds = [exp((each - max(points)) / spread) for each in points]
    return [each / fsum(odds) for each in odds]


def final_scores(state: State, scorer: Valuer, judge: LeadJudge) -> list[float]:
    """The table's mean is the score network's, less blocking. The gaps are those that decide the chances."""
    points = standings([state], False, judge.valuer(state))[0]
    if state.is_last_round():
        return points
    phases = (
        sum(_PHASE_WEIGHTS[state.phase + 1 :]) + _PHASE_WEIGHTS[state.phase] * _STILL_TO_PAY[state.round - 1]
    )
    shift = (fsum(standings([state], False, scorer)[0]) - fsum(points)) / len(points)
    return [each + shift - phases * _BLOCKED_IN_A_PHASE[len(points) - 2] for each in points]


def tile_worths(state: State, seat: int, judge: LeadJudge) -> dict[tuple[int, ...], float]:
    """The lead that each tile would add if it were put in that seat's storage for nothing."""
    places: list[tuple[int, ...]] = []
    gifts: list[State] = []
    for depot, slots in enumerate(state.depots):
        for slot, tile in enumerate(slots):
            if tile is None or state.winner != NOBODY:
                continue
            for kept in _kept_for_one_more(state.players[seat].storage):
                gift = state.copy()
                gift.depots = replaced(state.depots, depot, replaced(slots, slot, None))
                gift.players[seat].storage = (*kept, tile)
                places.append((depot, slot))
                gifts.append(gift)
    now, *after = [each[seat] for each in leads([state, *gifts], False, judge)]
    worths: dict[tuple[int, ...], float] = {}
    for index, place in enumerate(places):
        worths[place] = max(worths.get(place, 0.0), round(after[index] - now, 2))
    return worths


def _kept_for_one_more(storage: tuple[Tile, ...]) -> list[tuple[Tile, ...]]:
    return [storage] if len(storage) < STORAGE_SLOTS else [without(storage, tile) for tile in storage]
