"""A player's board and the tiles on it."""

from typing import Final

from mypy_extensions import mypyc_attr

from sobremesa.core.burgundy.board import NEIGHBOUR_MASKS, SPACES, Board
from sobremesa.core.burgundy.tiles import BUILDING, BUILDINGS, MONASTERY, REPEAT_BUILDINGS, Tile
from sobremesa.core.burgundy.tuples import replaced

_NO_TILES: Final[tuple[Tile | None, ...]] = (None,) * SPACES
_NO_TOWNS: Final[tuple[int, ...]] = (0,) * len(BUILDINGS)


@mypyc_attr(acyclic=True)
class Duchy:
    """Never changed: placing a tile makes a new one. Sets of spaces are masks, one bit a space."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.tiles = _NO_TILES
        self.filled = 0
        self.reachable = 0  # the empty spaces that touch a tile
        self.monasteries = 0  # one bit a monastery number
        self.towns_with = _NO_TOWNS  # for each building, the spaces of the towns that hold one

    def with_tile(self, space: int, tile: Tile) -> "Duchy":
        duchy = Duchy(self.board)
        duchy.tiles = replaced(self.tiles, space, tile)
        duchy.filled = self.filled | 1 << space
        duchy.reachable = (self.reachable | NEIGHBOUR_MASKS[space]) & ~duchy.filled
        duchy.monasteries = self.monasteries
        duchy.towns_with = self.towns_with
        if tile.colour == MONASTERY:
            duchy.monasteries |= 1 << tile.kind
        elif tile.colour == BUILDING:
            towns = self.towns_with[tile.kind] | self.board.region_of[space].mask
            duchy.towns_with = replaced(self.towns_with, tile.kind, towns)
        return duchy

    def has(self, monastery: int) -> bool:
        return self.monasteries >> monastery & 1 != 0

    def is_full(self, spaces: int) -> bool:
        return self.filled & spaces == spaces

    def room_for(self, tile: Tile) -> int:
        """The empty spaces that could hold this tile, now or once they are reached."""
        room = self.board.colour_masks[tile.colour] & ~self.filled
        if tile.colour == BUILDING and not self.has(REPEAT_BUILDINGS):
            return room & ~self.towns_with[tile.kind]
        return room

    def count(self, colour: int, kind: int = -1) -> int:
        """How many tiles of a colour are placed, or of one kind of that colour."""
        found = 0
        for space in self.board.spaces_of[colour]:
            tile = self.tiles[space]
            if tile is not None and (kind < 0 or tile.kind == kind):
                found += 1
        return found

    def empty_spaces(self) -> int:
        return SPACES - self.filled.bit_count()
