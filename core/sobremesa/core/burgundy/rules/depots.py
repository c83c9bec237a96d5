"""Getting tiles into storage: taking one, and the turn's purchase."""

from typing import Final

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.board import BLACK_DEPOT, DEPOTS, STORAGE_SLOTS
from sobremesa.core.burgundy.duchy import Duchy
from sobremesa.core.burgundy.events import PurchasePaid, TileDiscarded, TileTaken
from sobremesa.core.burgundy.refusals import Refusal
from sobremesa.core.burgundy.rules.dice import die_refusal, use_die, workers_to_turn
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.burgundy.state import Player, State
from sobremesa.core.burgundy.tiles import NO_TILE, TILES, Tile

PRICE: Final = 2


def tile_at(state: State, depot: int, slot: int) -> Tile | None:
    slots = state.depots[depot]
    return slots[slot] if slot < len(slots) else None


def workers_to_take(duchy: Duchy, die: int, depot: int) -> int:
    return workers_to_turn(duchy, die, depot, tiles.FREE_STEP_FOR_TAKING)


def has_tile_to_take(state: State) -> bool:
    """Whether a numbered depot has a tile of the colours that the pending step takes."""
    for depot in range(1, DEPOTS):
        for tile in state.depots[depot]:
            if tile is not None and state.pending.may_take(tile):
                return True
    return False


def taking_refusal(state: State, depot: int, slot: int, die: int, discard: str) -> Refusal | None:
    if not state.pending.takes:
        return Refusal.EFFECT_PENDING
    if depot == BLACK_DEPOT:
        return Refusal.BLACK_DEPOT_ONLY_SELLS
    tile = tile_at(state, depot, slot)
    if tile is None:
        return Refusal.EMPTY_SLOT
    if not state.pending.may_take(tile):
        return Refusal.EFFECT_TAKES_OTHER_TILES
    workers = workers_to_take(state.player.duchy, die, depot)
    return die_refusal(state, die, workers) or _discard_refusal(state.player, discard)


def take(turn: Turn, depot: int, slot: int, die: int, discard: str) -> None:
    workers = workers_to_take(turn.state.player.duchy, die, depot)
    use_die(turn, die, depot, workers)
    _store(turn, depot, slot, discard)


def can_buy(state: State) -> bool:
    """Whether the player to act could make the turn's purchase now."""
    if state.has_bought or not (can_pay(state, False) or can_pay(state, True)):
        return False
    for depot in range(depots_that_sell(state.player)):
        for tile in state.depots[depot]:
            if tile is not None:
                return True
    return False


def purchase_refusal(state: State, depot: int, slot: int, discard: str, with_workers: bool) -> Refusal | None:
    if state.has_bought:
        return Refusal.ALREADY_BOUGHT
    if depot >= depots_that_sell(state.player):
        return Refusal.ONLY_BLACK_DEPOT_SELLS
    if tile_at(state, depot, slot) is None:
        return Refusal.EMPTY_SLOT
    if with_workers and not _workers_may_buy(state):
        return Refusal.WORKERS_CANNOT_BUY
    if not can_pay(state, with_workers):
        return Refusal.NOT_ENOUGH_WORKERS if with_workers else Refusal.NOT_ENOUGH_SILVER
    return _discard_refusal(state.player, discard)


def buy(turn: Turn, depot: int, slot: int, discard: str, with_workers: bool) -> None:
    workers = PRICE if with_workers else 0
    turn.emit(PurchasePaid(turn.state.seat, PRICE - workers, workers))
    _store(turn, depot, slot, discard)


def depots_that_sell(player: Player) -> int:
    """How many depots this player may buy from, counting from the black one."""
    return DEPOTS if player.duchy.has(tiles.BUY_FROM_ANY_DEPOT) else 1


def _workers_may_buy(state: State) -> bool:
    return state.options.is_2019 and state.player.duchy.has(tiles.BUY_FROM_ANY_DEPOT)


def can_pay(state: State, with_workers: bool) -> bool:
    if with_workers:
        return _workers_may_buy(state) and state.player.workers >= PRICE
    return state.player.silver >= PRICE


def _discard_refusal(player: Player, discard: str) -> Refusal | None:
    if len(player.storage) < STORAGE_SLOTS:
        return None if discard == NO_TILE else Refusal.NEEDLESS_DISCARD
    if discard == NO_TILE:
        return Refusal.STORAGE_FULL
    return None if TILES[discard] in player.storage else Refusal.NOT_IN_STORAGE


def _store(turn: Turn, depot: int, slot: int, discard: str) -> None:
    state = turn.state
    tile = tile_at(state, depot, slot)
    assert tile is not None
    if discard != NO_TILE:
        turn.emit(TileDiscarded(state.seat, discard))
    turn.emit(TileTaken(state.seat, tile.id, depot, slot))
