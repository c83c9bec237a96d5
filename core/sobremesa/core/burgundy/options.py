"""The choices made before a game."""

from typing import Final

from sobremesa.core.burgundy.board import BOARDS
from sobremesa.core.options import Choice, OptionSet, PerSeat, Values

RANDOM_BOARDS: Final = "random"
SEAT_BOARDS: Final = PerSeat("seat_boards", len(BOARDS))  # 0 leaves a seat to `board`
HANDICAP: Final = PerSeat("handicap", 100, 5)  # points at the start

OPTIONS: Final = OptionSet(
    [
        Choice("board", (*BOARDS, RANDOM_BOARDS)),
        Choice("tie_break", ("fewest-empty", "most-empty")),
        Choice("edition", (2011, 2019)),
        SEAT_BOARDS,
        HANDICAP,
    ],
    {"standard": {}},
)


class Options:
    def __init__(self, values: Values, players: int) -> None:
        self.board = None if values["board"] == RANDOM_BOARDS else int(values["board"])
        self.most_empty_wins_ties = values["tie_break"] == "most-empty"
        self.is_2019 = values["edition"] == 2019
        self.seat_boards = SEAT_BOARDS.by_seat(values, players)
        self.handicaps = HANDICAP.by_seat(values, players)
