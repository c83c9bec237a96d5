"""The rules of thumb of a player who has had a few games."""

from typing import Final

from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.board import PHASES, ROUNDS, STORAGE_SLOTS, phase_points
from sobremesa.core.burgundy.bots.heuristics.prospects import ProspectCache, Prospects
from sobremesa.core.burgundy.bots.search.beam import Judge, Line
from sobremesa.core.burgundy.preview import mine_payments_left
from sobremesa.core.burgundy.rules.goods import sale_points
from sobremesa.core.burgundy.rules.scoring import points_of_monasteries
from sobremesa.core.burgundy.state import State

# All in points.
_ACTION: Final = 3.5
_PLACED_TILE: Final = 7.0
_STORED_TILE: Final = 3.2
_MONASTERY: Final = 3.0
_SILVER: Final = 1.6
_NEEDED_WORKER: Final = 1.0
_SPARE_WORKER: Final = 0.4

_WORKERS_NEEDED: Final = 3
_MINE_SILVER: Final = 1.5
_CLOSING_ROUNDS: Final = 3  # over which what is only a promise loses its worth


class RulesOfThumb(Judge):
    def __init__(self) -> None:
        self._prospects = ProspectCache()

    def weigh(self, lines: list[Line]) -> None:
        for line in lines:
            state, player = line.state, line.state.player
            actions = len(player.dice) + (0 if state.pending is steps.DICE else 1)
            rounds_left = len(PHASES) * ROUNDS - 1 - state.rounds_played()
            hope = min(1.0, (rounds_left + actions / 2) / _CLOSING_ROUNDS)
            prospects = self._prospects.of(player.duchy, state.seat)
            promise = _duchy_promise(state, prospects) + _stock_promise(state, prospects)
            line.value = _sure_points(state) + _ACTION * actions + hope * promise


def _sure_points(state: State) -> float:
    player = state.player
    mine_silver = player.duchy.count(tiles.MINE) * mine_payments_left(state)
    stock = player.silver + mine_silver + sum(player.goods) + _SPARE_WORKER * player.workers
    return player.score + points_of_monasteries(state, player) + stock


def _duchy_promise(state: State, prospects: Prospects) -> float:
    duchy = prospects.duchy
    promise = _MONASTERY * duchy.count(tiles.MONASTERY) * (1 - state.phase / len(PHASES))
    promise += _MINE_SILVER * duchy.count(tiles.MINE) * (mine_payments_left(state) - 1)
    for region in duchy.board.regions:
        size, left = len(region.spaces), prospects.left[region.spaces[0]]
        promise += _PLACED_TILE * (size - left)
        if left > 0:
            progress = (size - left) / size
            promise += 0.8 * progress * progress * (region.points + phase_points(state.phase))
    return promise


def _stock_promise(state: State, prospects: Prospects) -> float:
    player = state.player
    promise = (_SILVER - 1) * player.silver + 0.3 * sale_points(state, sum(player.goods))
    promise += (_NEEDED_WORKER - _SPARE_WORKER) * min(player.workers, _WORKERS_NEEDED)
    prizes = [0.0] * len(tiles.COLOURS)
    for tile in player.storage:
        fit = prospects.fit(tile)
        if fit.room == 0:
            promise -= _STORED_TILE
        elif fit.free_faces:
            points = fit.points + (phase_points(state.phase) if fit.completes else 0)
            # Tiles of a colour want the same space. If each counted it, keeping them would beat placing one.
            prizes[tile.colour] = max(prizes[tile.colour], 0.4 * points + 0.2 * fit.share)
            promise += _STORED_TILE
        else:
            promise += _STORED_TILE / 3
    for prize in prizes:
        promise += prize
    return promise - (_STORED_TILE / 2 if len(player.storage) == STORAGE_SLOTS else 0.0)
