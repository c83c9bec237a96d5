"""Beginners look at one action at a time, and each has fixed ideas of what is worth doing."""

from typing import NamedTuple

from sobremesa.core.ai.bot import Bot, Thinking
from sobremesa.core.burgundy.actions import Action, Buy, LoadGoods, Place, Sell, Take, TakeWorkers
from sobremesa.core.burgundy.legal import legal_actions
from sobremesa.core.burgundy.preview import points_gained, worker_cost
from sobremesa.core.burgundy.rules.depots import tile_at
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import NO_TILE, TILES


class Tastes(NamedTuple):
    """How much each thing adds to an action's appeal. Doing nothing has none."""

    favourite: int = -1  # a colour of tile
    fondness: float = 0.0  # for taking or placing one
    placing: float = 4.0
    taking: float = 3.0
    # Taking a tile that has no room, or throwing one away for it. This beats hiring a worker too many,
    # so that tiles which cannot be placed do not block the storage for good.
    wasting: float = -0.9
    shopping: float = 0.0  # a tile is bought, and not taken
    hiring: float = 1.0  # with fewer workers than it likes to have
    workforce: int = 2
    spending: float = -1.5  # for each worker
    selling: float = -2.0
    scoring: float = 0.0  # for each point


class Beginner(Bot[State, Action]):
    def __init__(self, tastes: Tastes) -> None:
        self._tastes = tastes

    def choose(self, state: State, seat: int, thinking: Thinking) -> Action:
        legal = legal_actions(state)
        appeals = [_appeal(self._tastes, state, action) for action in legal]
        return legal[appeals.index(max(appeals))]


def _appeal(tastes: Tastes, state: State, action: Action) -> float:
    appeal = tastes.scoring * points_gained(state, action) + tastes.spending * worker_cost(state, action)
    if isinstance(action, Place):
        return appeal + tastes.placing + tastes.fondness * (TILES[action.tile].colour == tastes.favourite)
    if isinstance(action, (Take, Buy)):
        tile = tile_at(state, action.depot, action.slot)
        assert tile is not None
        is_useful = state.player.duchy.room_for(tile) != 0 and action.discard == NO_TILE
        appeal += tastes.fondness * (tile.colour == tastes.favourite)
        appeal += tastes.shopping * isinstance(action, Buy)
        return appeal + (tastes.taking if is_useful else tastes.wasting)
    if isinstance(action, LoadGoods):
        return appeal + 3 * len(action.kinds)
    if isinstance(action, Sell):
        return appeal + tastes.selling
    if isinstance(action, TakeWorkers):
        return appeal + (tastes.hiring if state.player.workers < tastes.workforce else -1)
    return appeal
