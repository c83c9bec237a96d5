"""The inputs for a player's duchy, and for the stored tiles that wait to enter it."""

from typing import Final

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.board import (
    BOARDS,
    NEIGHBOUR_MASKS,
    SPACES,
    STANDARD_BOARD,
    STORAGE_SLOTS,
    Region,
)
from sobremesa.core.burgundy.bots.heuristics.prospects import Prospects, Stock
from sobremesa.core.burgundy.bots.value.input_block import COLOURS, FACE_COUNTS, ON, Block, Layout
from sobremesa.core.burgundy.tiles import BUILDINGS, MONASTERIES, SPECIES, Tile

_FEW: Final = 4  # regions are told apart by 1, 2, 3, or more spaces left
_NEARLY_FULL_STEPS: Final = 6

DUCHY: Final = Layout()
_BOARD: Final = DUCHY.take(len(BOARDS))
_FILLED: Final = DUCHY.take(SPACES)  # for each colour, an input a tile placed
_EMPTY: Final = DUCHY.take()
_NEARLY_FULL: Final = DUCHY.take(_NEARLY_FULL_STEPS)
_IS_REACHABLE: Final = DUCHY.take(COLOURS)
_UNREACHED: Final = DUCHY.take(COLOURS)
_FACES_OF_COLOUR: Final = DUCHY.take(COLOURS)
_COLOURS_OF_FACE: Final = DUCHY.take(6)
_MONASTERY: Final = DUCHY.take(MONASTERIES)
_BUILT: Final = DUCHY.take(len(BUILDINGS))
_REGIONS: Final = DUCHY.take(COLOURS * _FEW)
_REGION_POINTS: Final = DUCHY.take(COLOURS * _FEW)
_REGIONS_IN_REACH: Final = DUCHY.take(COLOURS * 2)
_LARGE_TOWN_POINTS: Final = DUCHY.take(2)
_TOWNS_THAT_TAKE: Final = DUCHY.take(len(BUILDINGS))
_HERD: Final = DUCHY.take(_FEW)
_HERD_GROWTH: Final = DUCHY.take()
_STRAYS: Final = DUCHY.take()
_SPECIES: Final = DUCHY.take()
_TOWNS_FOR_SCORED: Final = DUCHY.take()
_SPACES_FOR_SCORED: Final = DUCHY.take()
_MOST_UNSCORED: Final = DUCHY.take()
_WORKING_MINES: Final = DUCHY.take()
_REACHABLE: Final = DUCHY.take(COLOURS)
_FAR: Final = DUCHY.take(COLOURS)  # spaces that one more tile cannot bring within reach
_STANDARD_SPACE: Final = DUCHY.take(SPACES)

STORAGE: Final = Layout()
_DEAD: Final = STORAGE.take()
_USEFUL: Final = STORAGE.take(STORAGE_SLOTS)
_ALL_FACES: Final = STORAGE.take()
_ALL_BLOCKED: Final = STORAGE.take()
_COMPLETING: Final = STORAGE.take()
_FREE_FACES: Final = STORAGE.take()
_NEAR_FACES: Final = STORAGE.take()
_LIKELY_POINTS: Final = STORAGE.take()
_FIRST: Final = STORAGE.take(COLOURS)
_FURTHER: Final = STORAGE.take(COLOURS)
_BLOCKED: Final = STORAGE.take(COLOURS)
_FACES: Final = STORAGE.take(COLOURS)
_POINTS: Final = STORAGE.take(COLOURS)
_LATER_POINTS: Final = STORAGE.take(COLOURS)
_SHARE: Final = STORAGE.take(COLOURS)
_FILLS_REGION: Final = STORAGE.take(COLOURS)
_NEARLY_FILLS_REGION: Final = STORAGE.take(COLOURS)
_FILLS_COLOUR: Final = STORAGE.take(COLOURS)
_STORED_BUILDING: Final = STORAGE.take(len(BUILDINGS))
_STORED_MONASTERY: Final = STORAGE.take(MONASTERIES)
_FREE_FACE: Final = STORAGE.take(6)
_SURE_POINTS: Final = STORAGE.take()
_STORED_HERD: Final = STORAGE.take()
_TWINS: Final = STORAGE.take()
_SCORED_PAIRS: Final = STORAGE.take()
_TOWNS_FOR_STORED: Final = STORAGE.take()


def duchy_inputs(prospects: Prospects) -> bytes:
    duchy, block = prospects.duchy, Block(DUCHY)
    block.put(_BOARD + duchy.board.number - 1)
    at, empty = _FILLED, 0
    for colour, spaces in enumerate(duchy.board.spaces_of):
        for filled in range(len(spaces) - prospects.empty[colour]):
            block.put(at + filled)
        at += len(spaces)
        empty += prospects.empty[colour]
        _add_colour(block, prospects, colour)
    block.put(_EMPTY, empty)
    for step in range((empty + 1) // 2, _NEARLY_FULL_STEPS):
        block.put(_NEARLY_FULL + step)
    for each in prospects.open_regions:
        _add_region(block, prospects, each.region, each.left)
    for number, kind in tiles.BUILDING_SCORED_BY.items():
        if duchy.has(number):
            block.add(_TOWNS_FOR_SCORED, block.get(_TOWNS_THAT_TAKE + kind))
            block.add(_SPACES_FOR_SCORED, prospects.empty[tiles.BUILDING])
        else:
            block.raise_to(_MOST_UNSCORED, block.get(_BUILT + kind))
    for kind in range(len(SPECIES)):
        if duchy.count(tiles.ANIMAL, kind):
            block.add(_SPECIES, 4)
    if duchy.has(tiles.MINES_GIVE_WORKERS):
        block.put(_WORKING_MINES, 4 * duchy.count(tiles.MINE))
    return block.packed()


def take_stock(prospects: Prospects, storage: tuple[Tile, ...]) -> Stock:
    block, stock = Block(STORAGE), Stock()
    held = stock.held
    free_faces = near_faces = useful = 0
    for tile in storage:
        fit, colour = prospects.fit(tile), tile.colour
        if fit.room == 0:
            block.add(_DEAD)
            continue
        faces = FACE_COUNTS[fit.free_faces]
        free_faces |= fit.free_faces
        near_faces |= fit.near_faces
        if colour == tiles.BUILDING:
            block.add(_STORED_BUILDING + tile.kind)
        elif colour == tiles.MONASTERY:
            block.put(_STORED_MONASTERY + tile.kind - 1)
        elif colour == tiles.ANIMAL:
            stock.species |= 1 << tile.kind
        held[colour] += 1
        if held[colour] > prospects.empty[colour]:
            block.add(_DEAD)
            block.raise_to(_POINTS + colour, fit.points)
            continue
        block.put(_USEFUL + useful)
        useful += 1
        block.add((_FIRST if held[colour] == 1 else _FURTHER) + colour)
        block.add(_ALL_FACES, 2 * faces)
        block.add(_FACES + colour, 3 * faces)
        block.add(_POINTS + colour, fit.points)
        block.add(_LATER_POINTS + colour, max(0, fit.later_points - fit.points))
        block.add(_SHARE + colour, fit.share)
        block.add(_LIKELY_POINTS, fit.points * FACE_COUNTS[fit.near_faces] // 6)
        block.add(_SURE_POINTS, fit.points * FACE_COUNTS[fit.best_faces] // 3)
        if faces == 0:
            block.add(_ALL_BLOCKED)
            block.add(_BLOCKED + colour)
        if fit.completes:
            block.add(_COMPLETING)
    block.put(_FREE_FACES, 2 * FACE_COUNTS[free_faces])
    block.put(_NEAR_FACES, 2 * FACE_COUNTS[near_faces])
    for die in range(1, 7):
        if free_faces >> die & 1:
            block.put(_FREE_FACE + die - 1, ON // 2)
    _add_pairs(block, prospects, storage)
    for region in prospects.duchy.board.regions:
        colour = region.colour
        count = held[colour]
        if count > 0:
            left = prospects.left[region.spaces[0]]
            if 0 < left <= count + 1:
                block.raise_to(
                    (_FILLS_REGION if left <= count else _NEARLY_FILLS_REGION) + colour, 4 + region.points
                )
            block.raise_to(_FILLS_COLOUR + colour, ON - 4 * max(0, prospects.empty[colour] - count))
    stock.inputs, stock.free_faces, stock.near_faces = block.packed(), free_faces, near_faces
    return stock


def _add_pairs(block: Block, prospects: Prospects, storage: tuple[Tile, ...]) -> None:
    """What the stored tiles do for each other."""
    for index, tile in enumerate(storage):
        scored = tiles.BUILDING_SCORED_BY.get(tile.kind, -1) if tile.colour == tiles.MONASTERY else -1
        if scored >= 0:
            block.add(_TOWNS_FOR_STORED, prospects.inputs[_TOWNS_THAT_TAKE + scored])
        for place, other in enumerate(storage):
            if other.colour == tiles.BUILDING and other.kind == scored:
                block.add(_SCORED_PAIRS)
            elif place < index and other.colour == tile.colour and other.kind == tile.kind:
                if tile.colour == tiles.ANIMAL:
                    block.add(_STORED_HERD, 2 * max(tile.count, other.count))
                elif tile.colour == tiles.BUILDING:
                    block.add(_TWINS)


def _add_colour(block: Block, prospects: Prospects, colour: int) -> None:
    duchy, faces = prospects.duchy, 0
    for space in duchy.board.spaces_of[colour]:
        tile = duchy.tiles[space]
        if tile is None:
            if duchy.reachable >> space & 1:
                faces |= prospects.free_faces(space)
                block.add(_REACHABLE + colour, 3)
            else:
                block.add(_UNREACHED + colour, 2)
                if not NEIGHBOUR_MASKS[space] & duchy.reachable:
                    block.add(_FAR + colour, 3)
            continue
        if duchy.board.number == STANDARD_BOARD:
            block.put(_STANDARD_SPACE + space, ON // 2)
        if colour == tiles.MONASTERY:
            block.put(_MONASTERY + tile.kind - 1)
        elif colour == tiles.BUILDING:
            block.add(_BUILT + tile.kind, 4)
    if faces:
        block.put(_IS_REACHABLE + colour)
        block.put(_FACES_OF_COLOUR + colour, 3 * FACE_COUNTS[faces])
    for die in range(1, 7):
        if faces >> die & 1:
            block.add(_COLOURS_OF_FACE + die - 1, 2)


def _add_region(block: Block, prospects: Prospects, region: Region, left: int) -> None:
    duchy, few = prospects.duchy, min(left, _FEW) - 1
    block.add(_REGIONS + _FEW * region.colour + few)
    block.add(_REGION_POINTS + _FEW * region.colour + few, region.points)
    if left <= 2 and region.mask & duchy.reachable:
        block.add(_REGIONS_IN_REACH + 2 * region.colour + few)
    if region.colour == tiles.BUILDING:
        if left > _FEW:
            block.add(_LARGE_TOWN_POINTS + min(left - _FEW - 1, 1), region.points // 2)
        for kind, towns in enumerate(duchy.towns_with):
            if duchy.has(tiles.REPEAT_BUILDINGS) or not towns & region.mask:
                block.add(_TOWNS_THAT_TAKE + kind, 3)
    elif region.colour == tiles.ANIMAL:
        herds = [0] * len(SPECIES)
        largest = animals = 0
        for space in region.spaces:
            tile = duchy.tiles[space]
            if tile is not None:
                herds[tile.kind] += tile.count
                animals += tile.count
                largest = max(largest, herds[tile.kind])
        block.add(_HERD + few, 2 * largest)
        block.add(_HERD_GROWTH, largest * left)
        block.add(_STRAYS, 2 * (animals - largest))
