"""Where the coach's arrows and figures go."""

from collections.abc import Mapping, Sequence

from sobremesa.core.burgundy.actions import (
    Action,
    Buy,
    ChooseCastle,
    LoadGoods,
    Place,
    Sell,
    Take,
    TakeWorkers,
)
from sobremesa.core.burgundy.board import STORAGE_SLOTS
from sobremesa.core.burgundy.rules.depots import tile_at
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import CASTLE_TILE, TILES, Tile
from sobremesa.desktop.burgundy.drawing import pieces
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.burgundy.scene.context import unused_dice
from sobremesa.desktop.language import signed
from sobremesa.desktop.narration import Step
from sobremesa.desktop.table.chalk import Arrow, Label
from sobremesa.desktop.table.frame import Frame


class _Storage:
    """Follows the stored tiles through a line, while the table still shows its first position."""

    def __init__(self, state: State, seat: int) -> None:
        self._slots: list[Tile | None] = [*state.players[seat].storage, None, None, None][:STORAGE_SLOTS]

    def add(self, tile: Tile) -> int:
        index = self._slots.index(None)
        self._slots[index] = tile
        return index

    def remove(self, tile: Tile) -> int:
        index = self._slots.index(tile)
        self._slots[index] = None
        return index


def arrows(frame: Frame[State], seat: int, steps: Sequence[Step[State, Action]]) -> list[Arrow]:
    storage = _Storage(frame.state, seat)
    return [
        arrow
        for number, step in enumerate(steps, 1)
        for arrow in _arrows_of(frame, step.state, step.actions[0], number, storage)
    ]


def worth_labels(worths: Mapping[tuple[int, ...], float]) -> list[Label]:
    best = max(worths.values(), default=0)
    return [Label(keys.offer(*place), signed(worth, 1), 0 < worth == best) for place, worth in worths.items()]


def _is_large(frame: Frame[State], seat: int) -> bool:
    """Only the large duchy has a market stall."""
    stall = frame.sprites.get(keys.MARKET)
    return stall is not None and frame.sprites[keys.panel(seat)].rect.contains(stall.rect)


def _arrows_of(
    frame: Frame[State], state: State, action: Action, number: int, storage: _Storage
) -> list[Arrow]:
    seat = state.seat
    if isinstance(action, Take | Buy):
        tile = tile_at(state, action.depot, action.slot)
        assert tile
        if action.discard:
            storage.remove(TILES[action.discard])
        index = storage.add(tile)
        ghost = pieces.tile_look(state, tile) if index >= len(frame.state.players[seat].storage) else None
        return [Arrow(number, keys.offer(action.depot, action.slot), keys.storage_slot(seat, index), ghost)]
    if isinstance(action, Place):
        tile = TILES[action.tile]
        slot = keys.storage_slot(seat, storage.remove(tile))
        return [Arrow(number, slot, keys.space(seat, action.space), pieces.tile_look(state, tile))]
    if isinstance(action, ChooseCastle):
        ghost = pieces.tile_look(state, CASTLE_TILE)
        return [Arrow(number, keys.FIRST_CASTLE, keys.space(seat, action.space), ghost)]
    if isinstance(action, Sell):
        goods = keys.goods(seat, action.kind)  # unless a ship has yet to bring them
        stall = keys.MARKET if _is_large(frame, seat) else keys.sold(seat)
        return [Arrow(number, goods if goods in frame.sprites else keys.hold(seat), stall)]
    if isinstance(action, LoadGoods):
        loaded = [
            depot for depot in action.depots if any(state.depot_goods[depot][kind] for kind in action.kinds)
        ]
        return [Arrow(number, keys.cargo(depot), keys.hold(seat)) for depot in loaded or action.depots]
    if isinstance(action, TakeWorkers):
        dice = [index for index in unused_dice(state.player) if state.player.rolled[index] == action.die]
        return [Arrow(number, keys.die(seat, dice[0]) if dice else None, keys.workers(seat))]
    return [Arrow(number, None, keys.PASS)] if number == 1 else []
