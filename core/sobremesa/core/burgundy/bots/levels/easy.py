"""A beginner: it looks at one action at a time, and likes what scores at once."""

from typing import Final

from sobremesa.core.ai.bot import Bot, Thinking
from sobremesa.core.burgundy.actions import Action, Buy, LoadGoods, Place, Take, TakeWorkers
from sobremesa.core.burgundy.legal import legal_actions
from sobremesa.core.burgundy.preview import points_gained, worker_cost
from sobremesa.core.burgundy.rules.depots import tile_at
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import NO_TILE

_WHIM: Final = 8.0  # how much chance adds to an action's appeal


class EasyBot(Bot[State, Action]):
    def choose(self, state: State, seat: int, thinking: Thinking) -> Action:
        legal, rng = legal_actions(state), thinking.new_rng()
        appeals = [_appeal(state, action) + _WHIM * rng.random() for action in legal]
        return legal[appeals.index(max(appeals))]


def _appeal(state: State, action: Action) -> float:
    appeal = 0.5 * points_gained(state, action) - 1.5 * worker_cost(state, action)
    if isinstance(action, Place):
        return appeal + 4
    if isinstance(action, (Take, Buy)):
        tile = tile_at(state, action.depot, action.slot)
        is_useful = tile is not None and state.player.duchy.room_for(tile) != 0
        return appeal + (3 if is_useful and action.discard == NO_TILE else -3)
    if isinstance(action, LoadGoods):
        return appeal + 3 * len(action.kinds)
    if isinstance(action, TakeWorkers):
        return appeal + (1 if state.player.workers < 2 else -1)
    return appeal
