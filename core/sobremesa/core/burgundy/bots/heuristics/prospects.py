"""What a duchy has room for, and what each tile would do in it. Worked out once a duchy."""

from typing import Final

from mypy_extensions import mypyc_attr

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.board import SPACES, Region
from sobremesa.core.burgundy.duchy import Duchy
from sobremesa.core.burgundy.rules.placing import WATCHTOWER_POINTS, animal_points, workers_to_place
from sobremesa.core.burgundy.rules.scoring import POINTS_PER_BUILDING, POINTS_PER_SPECIES
from sobremesa.core.burgundy.tiles import FACES, Tile

_SCORER_OF: Final[dict[int, int]] = {
    building: number for number, building in tiles.BUILDING_SCORED_BY.items()
}
_MOST_REMEMBERED: Final = 4000
_DICE_MONASTERIES: Final = 0b1111 << tiles.WORKERS_TURN_BY_TWO


@mypyc_attr(acyclic=True)
class Fit:
    """One tile in one duchy. Sets of die faces are masks, one bit a face."""

    def __init__(self) -> None:
        self.room = 0  # how many spaces could ever take it
        self.free_faces = 0  # the dice that place it now without workers
        self.near_faces = 0  # with at most one
        self.best_faces = 0  # without workers, and where it scores most
        self.points = 0  # the most that it scores now, without the phase's points and bonus tiles
        self.later_points = 0  # the same, on a space not yet reached
        self.share = 0  # the most that it earns of a region's points, split over the spaces left
        self.completes = False


@mypyc_attr(acyclic=True)
class Stock:
    """The stored tiles, in one duchy."""

    def __init__(self) -> None:
        self.inputs = b""
        self.held = [0] * len(tiles.COLOURS)  # by colour, without the dead ones
        self.free_faces = 0
        self.near_faces = 0
        self.species = 0  # one bit a kind of animal


@mypyc_attr(acyclic=True)
class OpenRegion:
    def __init__(self, region: Region, left: int) -> None:
        self.region = region
        self.left = left  # its empty spaces


@mypyc_attr(acyclic=True)
class Prospects:
    def __init__(self, duchy: Duchy, faces: list[int]) -> None:
        self.duchy = duchy
        self._faces = faces
        self._fits: list[Fit | None] = [None] * len(FACES)
        self.empty = [0] * len(tiles.COLOURS)  # spaces, by colour
        self.left = [0] * SPACES  # for each space, the empty ones in its region
        self.open_regions: list[OpenRegion] = []
        for region in duchy.board.regions:
            left = 0
            for space in region.spaces:
                if duchy.tiles[space] is None:
                    left += 1
            self.empty[region.colour] += left
            if left > 0:
                self.open_regions.append(OpenRegion(region, left))
            for space in region.spaces:
                self.left[space] = left
        # The network's inputs that depend on nothing else, and what depends on nothing else but storage.
        self.inputs = b""
        self.stocks: dict[tuple[Tile, ...], Stock] = {}

    def fit(self, tile: Tile) -> Fit:
        fit = self._fits[tile.index]
        if fit is None:
            fit = self._fits[tile.index] = self._find_fit(tile)
        return fit

    def free_faces(self, space: int) -> int:
        return self._faces[space] & 0xFF

    def _find_fit(self, tile: Tile) -> Fit:
        duchy, fit = self.duchy, Fit()
        room = duchy.room_for(tile)
        anywhere = _points_anywhere(duchy, tile)
        for space in duchy.board.spaces_of[tile.colour]:
            if not room >> space & 1:
                continue
            size_points, left = duchy.board.region_of[space].points, self.left[space]
            points = anywhere + (size_points if left == 1 else 0)
            if tile.colour == tiles.ANIMAL:
                points += animal_points(duchy, tile, space)
            fit.room += 1
            fit.share = max(fit.share, size_points // left)
            if duchy.reachable >> space & 1:
                fit.free_faces |= self.free_faces(space)
                fit.near_faces |= self._faces[space] >> 8
                if points > fit.points:
                    fit.points, fit.best_faces = points, 0
                if points == fit.points:
                    fit.best_faces |= self.free_faces(space)
                fit.completes = fit.completes or left == 1
            else:
                fit.later_points = max(fit.later_points, points)
        return fit


class ProspectCache:
    def __init__(self) -> None:
        self._known: dict[object, Prospects] = {}
        self._faces: dict[int, list[int]] = {}
        self._recent: list[Prospects | None] = [None] * 4

    def of(self, duchy: Duchy, seat: int) -> Prospects:
        recent = self._recent[seat]
        if recent is not None and recent.duchy is duchy:
            return recent
        key: object = (duchy.board, duchy.tiles)
        prospects = self._known.get(key)
        if prospects is None:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            prospects = self._known[key] = Prospects(duchy, self._faces_by_space(duchy))
        prospects.duchy = duchy
        self._recent[seat] = prospects
        return prospects

    def _faces_by_space(self, duchy: Duchy) -> list[int]:
        """For each space, the faces that place on it for free, and a byte higher those that need a worker."""
        key = duchy.monasteries & _DICE_MONASTERIES | duchy.board.number
        if key not in self._faces:
            self._faces[key] = [
                _faces(duchy, space, 0) | _faces(duchy, space, 1) << 8 for space in range(SPACES)
            ]
        return self._faces[key]


def _faces(duchy: Duchy, space: int, workers: int) -> int:
    return sum([1 << die for die in range(1, 7) if workers_to_place(duchy, die, space) <= workers])


def _points_anywhere(duchy: Duchy, tile: Tile) -> int:
    """What the tile scores on any space, at once or through a monastery."""
    if tile.colour == tiles.BUILDING:
        points = WATCHTOWER_POINTS if tile.kind == tiles.WATCHTOWER else 0
        return points + (POINTS_PER_BUILDING if duchy.has(_SCORER_OF[tile.kind]) else 0)
    if tile.colour == tiles.ANIMAL and duchy.has(tiles.SCORES_SPECIES):
        return 0 if duchy.count(tiles.ANIMAL, tile.kind) else POINTS_PER_SPECIES
    return 0
