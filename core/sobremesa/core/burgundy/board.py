"""What is printed: the nine duchies, the depots' slots and the scoring tables."""

from typing import Final

from sobremesa.core.burgundy.tiles import (
    ANIMAL,
    BLACK_SUPPLY,
    BUILDING,
    CASTLE,
    COLOURS,
    MINE,
    MONASTERY,
    SHIP,
)

PHASES: Final[tuple[str, ...]] = ("A", "B", "C", "D", "E")
ROUNDS: Final = 5
STORAGE_SLOTS: Final = 3
GOODS_SLOTS: Final = 3

SPACES: Final = 37
CENTRE: Final = 18
NO_SPACE: Final = -1
NO_DIE: Final = 0
ROW_LENGTHS: Final[tuple[int, ...]] = (4, 5, 6, 7, 6, 5, 4)
NUMBERS: Final[tuple[int, ...]] = tuple(
    [int(digit) for digit in "6543 21654 543123 6126541 254312 61256 3413" if digit != " "]
)
# Axial (q, r) coordinates of pointy-top hexes.
COORDINATES: Final[tuple[tuple[int, int], ...]] = tuple(
    [(column - min(row, 3), row - 3) for row, length in enumerate(ROW_LENGTHS) for column in range(length)]
)

_LETTERS: Final = "CMSAYB"  # in the order of COLOURS; Y is yellow, for monasteries
_GRIDS: Final = (
    "ACCY AACYB AABYBB SSSCSSS BBMBBA BMYBB MYYB",
    "SBAC ASBAB AAABYB BBBBBYC YYMYMS BBMYS CSSC",
    "AAAA SSCSS BMYYSB BBYCYBB BBYYBB CAMMC BASB",
    "CABS AABSS BBBSCM AAAYYMS BCYBBB BMBYY SBYC",
    "ABBS AABMM BCYSSS BBAYCBB YCAYSB BABCS YYBM",
    "YYCS YBBSB AAMSBB YBBCSBB YBBMSB YMAAS CAAC",
    "YCCS YAAAS SMBBMA SYBBBAB BYBBAB BSMYB SCCY",
    "BBSB SCYCB BYMYYS BAYMAYB SAAAMB BCACS BSBB",
    "BBCY BBAAS BBAASS CYYMSCY SSYMBA YBBBA MCBB",
)
STANDARD_BOARD: Final = 1
LOPSIDED_BOARD: Final = 8  # scores so much more than the rest that it is never dealt at random


def _neighbours(space: int) -> tuple[int, ...]:
    q, r = COORDINATES[space]
    around = [(q + 1, r), (q - 1, r), (q, r + 1), (q, r - 1), (q + 1, r - 1), (q - 1, r + 1)]
    return tuple([other for other in range(SPACES) if COORDINATES[other] in around])


def mask_of(spaces: tuple[int, ...]) -> int:
    """A set of spaces as one bit a space."""
    return sum([1 << space for space in spaces])


NEIGHBOURS: Final[tuple[tuple[int, ...], ...]] = tuple([_neighbours(space) for space in range(SPACES)])
NEIGHBOUR_MASKS: Final[tuple[int, ...]] = tuple([mask_of(around) for around in NEIGHBOURS])


class Region:
    """A largest connected group of spaces of one colour: a town if beige, a pasture if light green."""

    def __init__(self, colour: int, spaces: tuple[int, ...]) -> None:
        self.colour = colour
        self.spaces = spaces
        self.mask = mask_of(spaces)
        self.points = len(spaces) * (len(spaces) + 1) // 2


class Board:
    """An empty duchy."""

    def __init__(self, number: int, grid: str) -> None:
        self.number = number
        self.colours: tuple[int, ...] = tuple([_LETTERS.index(letter) for letter in grid.replace(" ", "")])
        self.spaces_of: tuple[tuple[int, ...], ...] = tuple(
            [
                tuple([space for space in range(SPACES) if self.colours[space] == colour])
                for colour in range(len(COLOURS))
            ]
        )
        self.colour_masks: tuple[int, ...] = tuple([mask_of(spaces) for spaces in self.spaces_of])
        self.regions = _regions(self.colours)
        by_space = {space: region for region in self.regions for space in region.spaces}
        self.region_of: tuple[Region, ...] = tuple([by_space[space] for space in range(SPACES)])


def _regions(colours: tuple[int, ...]) -> tuple[Region, ...]:
    regions: list[Region] = []
    seen: set[int] = set()
    for start in range(SPACES):
        spaces: list[int] = []
        waiting = [start]
        while waiting:
            space = waiting.pop()
            if space not in seen and colours[space] == colours[start]:
                seen.add(space)
                spaces.append(space)
                waiting.extend(NEIGHBOURS[space])
        if spaces:
            regions.append(Region(colours[start], tuple(sorted(spaces))))
    return tuple(regions)


BOARDS: Final[dict[int, Board]] = {index + 1: Board(index + 1, grid) for index, grid in enumerate(_GRIDS)}

BLACK_DEPOT: Final = 0
DEPOTS: Final = 7  # the black one, then 1 to 6
_SLOTS: Final[tuple[tuple[int, ...], ...]] = (
    (BUILDING, SHIP, MONASTERY, ANIMAL),
    (MONASTERY, CASTLE, BUILDING, BUILDING),
    (ANIMAL, BUILDING, SHIP, MONASTERY),
    (SHIP, BUILDING, ANIMAL, MINE),
    (MINE, MONASTERY, BUILDING, BUILDING),
    (BUILDING, ANIMAL, CASTLE, SHIP),
)


def depot_slots(depot: int, players: int, phase: int) -> tuple[int, ...]:
    """The supply that fills each of a depot's slots: the slot's colour, or the black supply."""
    if depot == BLACK_DEPOT:
        return (BLACK_SUPPLY,) * (2 * players)
    if players == 3 and depot == 6 and PHASES[phase] in "BD":
        return (BUILDING, ANIMAL, MINE)
    return _SLOTS[depot - 1][:players]


def phase_points(phase: int) -> int:
    """What finishing a region of any size earns, on top of its size."""
    return 10 - 2 * phase


def bonus_points(players: int, is_large: bool) -> int:
    return players + 3 if is_large else players
