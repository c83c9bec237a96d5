"""The forty squares and the bank's fixed amounts. A set of deeds is a mask with a bit for each square."""

from typing import Final

FEWEST_PLAYERS: Final = 2
MOST_PLAYERS: Final = 8

# Who else can hold a deed or money, beside the seats.
BANK: Final = -1
POT: Final = -2

NOWHERE: Final = -1
GO: Final = 0
JAIL: Final = 10
FREE_PARKING: Final = 20
SQUARES: Final = 40

SALARY: Final = 200
SPEED_DIE_CASH: Final = 1000  # more for everyone at the start
JAIL_FINE: Final = 50
JAIL_TRIES: Final = 3
DOUBLES_TO_JAIL: Final = 3
HOUSES: Final = 32
HOTELS: Final = 12
HOTEL: Final = 5  # the level of a street with a hotel
STATION_RENTS: Final[tuple[int, ...]] = (0, 25, 50, 100, 200)  # by the number of stations
OPENING_NOTES: Final = {1: 5, 5: 1, 10: 2, 20: 1, 50: 1, 100: 4, 500: 2}

# Bounds for stored numbers, far beyond any game.
HIGHEST_LEVEL: Final = 10_000
MOST_MONEY: Final = 10**12
MOST_ROUNDS: Final = 10**9


def mask_of(numbers: tuple[int, ...]) -> int:
    mask = 0
    for number in numbers:
        mask |= 1 << number
    return mask


class Group:
    """A colour group, the stations or the utilities."""

    def __init__(self, id: str, squares: tuple[int, ...], house_price: int = 0) -> None:
        self.id = id
        self.squares = squares
        self.mask = mask_of(squares)
        self.house_price = house_price


STATIONS: Final = Group("station", (5, 15, 25, 35))
UTILITIES: Final = Group("utility", (12, 28))
NO_GROUP: Final = Group("", ())
COLOUR_GROUPS: Final[tuple[Group, ...]] = (
    Group("brown", (1, 3), 50),
    Group("light_blue", (6, 8, 9), 50),
    Group("pink", (11, 13, 14), 100),
    Group("orange", (16, 18, 19), 100),
    Group("red", (21, 23, 24), 150),
    Group("yellow", (26, 27, 29), 150),
    Group("green", (31, 32, 34), 200),
    Group("dark_blue", (37, 39), 200),
)
GROUPS: Final[tuple[Group, ...]] = (*COLOUR_GROUPS, STATIONS, UTILITIES)


class Square:
    """One square. Only deeds have a price and a group, and only streets have rents, by level."""

    def __init__(
        self, index: int, kind: str, price: int = 0, rents: tuple[int, ...] = (), tax: int = 0
    ) -> None:
        self.index = index
        self.kind = kind
        self.price = price
        self.rents = rents
        self.tax = tax
        self.bit = 1 << index
        self.group = next((group for group in GROUPS if index in group.squares), NO_GROUP)
        self.house_price = self.group.house_price
        self.mortgage = price // 2
        self.interest = (self.mortgage + 9) // 10  # 10%, rounded up


BOARD: Final[tuple[Square, ...]] = (
    Square(0, "go"),
    Square(1, "street", 60, (2, 10, 30, 90, 160, 250)),
    Square(2, "chest"),
    Square(3, "street", 60, (4, 20, 60, 180, 320, 450)),
    Square(4, "tax", tax=200),
    Square(5, "station", 200),
    Square(6, "street", 100, (6, 30, 90, 270, 400, 550)),
    Square(7, "chance"),
    Square(8, "street", 100, (6, 30, 90, 270, 400, 550)),
    Square(9, "street", 120, (8, 40, 100, 300, 450, 600)),
    Square(10, "jail"),
    Square(11, "street", 140, (10, 50, 150, 450, 625, 750)),
    Square(12, "utility", 150),
    Square(13, "street", 140, (10, 50, 150, 450, 625, 750)),
    Square(14, "street", 160, (12, 60, 180, 500, 700, 900)),
    Square(15, "station", 200),
    Square(16, "street", 180, (14, 70, 200, 550, 750, 950)),
    Square(17, "chest"),
    Square(18, "street", 180, (14, 70, 200, 550, 750, 950)),
    Square(19, "street", 200, (16, 80, 220, 600, 800, 1000)),
    Square(20, "free_parking"),
    Square(21, "street", 220, (18, 90, 250, 700, 875, 1050)),
    Square(22, "chance"),
    Square(23, "street", 220, (18, 90, 250, 700, 875, 1050)),
    Square(24, "street", 240, (20, 100, 300, 750, 925, 1100)),
    Square(25, "station", 200),
    Square(26, "street", 260, (22, 110, 330, 800, 975, 1150)),
    Square(27, "street", 260, (22, 110, 330, 800, 975, 1150)),
    Square(28, "utility", 150),
    Square(29, "street", 280, (24, 120, 360, 850, 1025, 1200)),
    Square(30, "go_to_jail"),
    Square(31, "street", 300, (26, 130, 390, 900, 1100, 1275)),
    Square(32, "street", 300, (26, 130, 390, 900, 1100, 1275)),
    Square(33, "chest"),
    Square(34, "street", 320, (28, 150, 450, 1000, 1200, 1400)),
    Square(35, "station", 200),
    Square(36, "chance"),
    Square(37, "street", 350, (35, 175, 500, 1100, 1300, 1500)),
    Square(38, "tax", tax=100),
    Square(39, "street", 400, (50, 200, 600, 1400, 1700, 2000)),
)
DEEDS: Final[tuple[int, ...]] = tuple([square.index for square in BOARD if square.price])
STREETS: Final[tuple[int, ...]] = tuple([square.index for square in BOARD if square.rents])


# Each square's bit leaves a different remainder by this prime, which finds it with no search.
_BIT_PRIME: Final = 53
_BY_REMAINDER: Final = [
    next((square for square in BOARD if square.bit % _BIT_PRIME == rest), BOARD[GO])
    for rest in range(_BIT_PRIME)
]


def first_of(mask: int) -> Square:
    """The first square of a mask that is not empty."""
    return _BY_REMAINDER[(mask & -mask) % _BIT_PRIME]


def squares_in(mask: int) -> list[int]:
    """The squares of a mask, in board order."""
    squares = []
    while mask:
        squares.append(first_of(mask).index)
        mask &= mask - 1
    return squares


def count_in(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count
