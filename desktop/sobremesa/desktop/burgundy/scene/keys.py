"""The keys of the sprites that gestures, animations and lessons refer to."""

from sobremesa.core.burgundy.tiles import Tile
from sobremesa.desktop.table.frame import Key

MARKET = "market"
WHITE_DIE = "white die"
FIRST_CASTLE = "first castle"
EXTRA_DIE = "extra die"  # a castle's action
PASS = "pass"  # the button that skips an effect or ends the turn
TAKE_BACK = "take back"


def offer(depot: int, slot: int) -> Key:
    return "offer", depot, slot


def slot(depot: int, number: int) -> Key:
    return "slot", depot, number


def taken(depot: int, slot: int) -> Key:
    """The trace of a tile that a rival took."""
    return "taken", depot, slot


def depot_number(depot: int) -> Key:
    return "depot die", depot


def cargo(depot: int) -> Key:
    return "cargo", depot


def cargo_stack(depot: int, kind: int) -> Key:
    return "cargo", depot, kind


def bonus(colour: int) -> Key:
    return "bonus", colour


def panel(seat: int) -> Key:
    return "panel", seat


def space(seat: int, number: int) -> Key:
    return "space", seat, number


def storage(seat: int) -> Key:
    return "storage", seat


def storage_slot(seat: int, index: int) -> Key:
    return "storage slot", seat, index


def stored(seat: int, tiles: tuple[Tile, ...], index: int) -> Key:
    """Named by its face, so that it keeps its key when the storage closes up."""
    return "stored", seat, tiles[index].id, tiles[:index].count(tiles[index])


def hold(seat: int) -> Key:
    """A player's goods slots."""
    return "hold", seat


def goods(seat: int, kind: int) -> Key:
    return "goods", seat, kind


def sold(seat: int) -> Key:
    return "sold", seat


def die(seat: int, index: int) -> Key:
    return "die", seat, index


def workers(seat: int) -> Key:
    return "workers", seat


def silver(seat: int) -> Key:
    return "silver", seat


def score(seat: int) -> Key:
    return "score", seat


def won_bonus(seat: int, colour: int) -> Key:
    return "won", seat, colour
