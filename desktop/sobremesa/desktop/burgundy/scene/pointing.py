"""Whatever names a space, a depot or a load of goods points at it."""

from functools import lru_cache

from sobremesa.core.burgundy.actions import Buy, ChooseCastle, LoadGoods, Place, Sell, Take, TakeWorkers
from sobremesa.core.burgundy.board import NUMBERS, SPACES
from sobremesa.core.burgundy.tiles import TILES
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.burgundy.scene.context import DrawingContext, unused_dice
from sobremesa.desktop.table import marks
from sobremesa.desktop.table.frame import Key, Play, Spotlight

_RING = "#c2185b"  # unlike any space, tile or border


def named_by(play: Play) -> list[Key]:
    """What the words for a play mention."""
    seat, action = play.seat, play.action
    if isinstance(action, Take | Buy):
        discarded = [keys.stored(seat, (TILES[action.discard],), 0)] if action.discard else []
        return [keys.offer(action.depot, action.slot), keys.slot(action.depot, action.slot), *discarded]
    if isinstance(action, Place):
        return [keys.space(seat, action.space), keys.stored(seat, (TILES[action.tile],), 0)]
    if isinstance(action, ChooseCastle):
        return [keys.space(seat, action.space)]
    if isinstance(action, Sell):
        return [keys.goods(seat, action.kind), keys.sold(seat)]
    if isinstance(action, LoadGoods):
        stacks = [keys.cargo_stack(depot, kind) for depot in action.depots for kind in action.kinds]
        return [*stacks, *map(keys.depot_number, action.depots)]
    return [keys.workers(seat)] if isinstance(action, TakeWorkers) else []


def point(context: DrawingContext) -> None:
    """Each thing lights up what its tip speaks of."""
    frame, state = context.frame, context.state
    frame.named_by = lambda play: Spotlight(tuple(named_by(play)), _RING, ())
    _from_tiles(context)
    _from_duchy(context)
    frame.spotlight(keys.WHITE_DIE, [keys.depot_number(state.white_die)], _RING)
    hint = frame.suggested
    if hint and isinstance(hint.action, LoadGoods):  # an arrow cannot show which kinds, or a second depot
        for ring in marks.spotlight(frame, hint):
            frame.put(("hinted", ring.key), ring.rect, ring.look, 12)


def _from_tiles(context: DrawingContext) -> None:
    frame, players, large = context.frame, context.state.players, context.large
    duchy = players[large].duchy
    for depot, offers in enumerate(context.state.depots):
        for slot, tile in enumerate(offers):
            if tile:
                spaces = _spaces(large, duchy.room_for(tile) & duchy.reachable)
                frame.spotlight(keys.offer(depot, slot), spaces, _RING)
    for seat, player in enumerate(players):
        for index, tile in enumerate(player.storage):
            spaces = _spaces(seat, player.duchy.room_for(tile) & player.duchy.reachable)
            frame.spotlight(keys.stored(seat, player.storage, index), spaces, _RING)
    for (depot, slot), taken in context.recent.taken.items():
        seat, tile, before = taken.seat, TILES[taken.tile], context.recent.then.players[taken.seat].duchy
        placed = [
            keys.space(seat, space)
            for space, there in enumerate(players[seat].duchy.tiles)
            if there is tile and not before.tiles[space]
        ]
        now = placed or [keys.stored(seat, (tile,), 0)]
        frame.spotlight(keys.taken(depot, slot), now, context.seats[seat].colour)


def _from_duchy(context: DrawingContext) -> None:
    frame, seat = context.frame, context.large
    player = context.state.players[seat]
    duchy = player.duchy
    for space, region in enumerate(duchy.board.region_of):
        if not duchy.tiles[space]:
            frame.spotlight(keys.space(seat, space), _spaces(seat, region.mask & ~duchy.filled), _RING)
    for colour, mask in enumerate(duchy.board.colour_masks):
        frame.spotlight(keys.bonus(colour), _spaces(seat, mask & ~duchy.filled), _RING)
    for index in unused_dice(player):
        face = player.rolled[index]
        numbered = sum(1 << space for space in range(SPACES) if NUMBERS[space] == face)
        spaces = _spaces(seat, numbered & duchy.reachable & ~duchy.filled)
        frame.spotlight(
            keys.die(seat, index), [keys.depot_number(face), keys.goods(seat, face), *spaces], _RING
        )


@lru_cache(maxsize=256)
def _spaces(seat: int, mask: int) -> tuple[Key, ...]:
    return tuple(keys.space(seat, space) for space in range(SPACES) if mask >> space & 1)
