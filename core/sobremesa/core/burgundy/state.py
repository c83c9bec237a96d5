"""Everything on the table. Every field is a number or immutable, so a copy shares them all."""

from typing import Final

from mypy_extensions import mypyc_attr

from sobremesa.core import game
from sobremesa.core.burgundy import steps
from sobremesa.core.burgundy.board import BOARDS, DEPOTS, PHASES, ROUNDS, STANDARD_BOARD
from sobremesa.core.burgundy.duchy import Duchy
from sobremesa.core.burgundy.options import Options
from sobremesa.core.burgundy.tiles import ALL_GOODS, COLOURS, FULL_SUPPLIES, NO_GOODS, SUPPLIES, Tile
from sobremesa.core.game import NOBODY

# Where points come from. `earlier` is the part of a given position's score that it does not explain.
FINAL_SOURCES: Final[tuple[str, ...]] = ("monasteries", "goods", "silver", "workers")
GIVEN_SOURCES: Final[tuple[str, ...]] = ("handicap", "earlier")  # which most games lack
SOURCES: Final[tuple[str, ...]] = (
    "regions",
    "phases",
    "bonuses",
    "animals",
    "sales",
    "watchtowers",
    *FINAL_SOURCES,
    *GIVEN_SOURCES,
)

NO_BONUS: Final = 0
SMALL_BONUS: Final = 1
LARGE_BONUS: Final = 2

_NO_POINTS: Final[tuple[int, ...]] = (0,) * len(SOURCES)
_NO_BONUSES: Final[tuple[int, ...]] = (NO_BONUS,) * len(COLOURS)
_NO_DEPOTS: Final[tuple[tuple[Tile | None, ...], ...]] = ((),) * DEPOTS
_NO_DEPOT_GOODS: Final[tuple[tuple[int, ...], ...]] = (NO_GOODS,) * DEPOTS
_NO_DRAWS: Final[tuple[int, ...]] = (0,) * len(SUPPLIES)
_NO_NUMBERS: Final[tuple[int, ...]] = ()
_NO_TILES: Final[tuple[Tile, ...]] = ()


@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, duchy: Duchy) -> None:
        self.duchy = duchy
        self.storage = _NO_TILES
        self.score = 0
        self.points = _NO_POINTS  # the score, in the order of SOURCES
        self.silver = 0
        self.workers = 0
        self.goods = NO_GOODS
        self.sold = NO_GOODS
        self.bonuses = _NO_BONUSES  # by colour
        self.rolled = _NO_NUMBERS
        self.dice = _NO_NUMBERS  # those of `rolled` that are still unused

    def different_stored(self) -> list[Tile]:
        """The stored tiles, without repeats."""
        different: list[Tile] = []
        seen = 0
        for tile in self.storage:
            if not seen >> tile.index & 1:
                seen |= 1 << tile.index
                different.append(tile)
        return different

    def copy(self) -> "Player":
        player = Player(self.duchy)
        player.storage = self.storage
        player.score = self.score
        player.points = self.points
        player.silver = self.silver
        player.workers = self.workers
        player.goods = self.goods
        player.sold = self.sold
        player.bonuses = self.bonuses
        player.rolled = self.rolled
        player.dice = self.dice
        return player


@mypyc_attr(acyclic=True)
class State(game.State):
    def __init__(self, options: Options, players: list[Player]) -> None:
        self.options = options
        self.players = players
        self.phase = 0  # an index into PHASES
        self.round = 1
        self.track = _NO_NUMBERS  # seats, foremost first; a marker's space is its owner's number of ships
        self.order = _NO_NUMBERS  # seats, as they play this round
        self.seat = NOBODY
        self.pending = steps.STARTING_CASTLE
        self.has_bought = False
        self.winner = NOBODY
        self.white_die = 0  # until the first round
        self.depots = _NO_DEPOTS  # by depot, then by slot
        self.depot_goods = _NO_DEPOT_GOODS  # by depot, then counts by kind
        self.coming_goods = _NO_NUMBERS  # the kinds that this phase's later rounds bring
        # What is face down is an unordered bag, kept sorted and drawn from when it is revealed.
        self.supplies = FULL_SUPPLIES
        self.goods_supply = ALL_GOODS
        self.boxed = _NO_TILES  # seen, and out of the game
        # Chance counters.
        self.rolls = 0
        self.goods_drawn = 0
        self.tiles_drawn = _NO_DRAWS

    @property
    def player(self) -> Player:
        """The player to act."""
        return self.players[self.seat]

    def rounds_played(self) -> int:
        return self.phase * ROUNDS + self.round - (1 if self.winner == NOBODY else 0)

    def is_last_round(self) -> bool:
        return self.phase + 1 == len(PHASES) and self.round == ROUNDS

    def bonuses_left(self, colour: int) -> int:
        """2, 1 or 0, which is also the bonus that the next player to complete the colour wins."""
        left = LARGE_BONUS
        for player in self.players:
            if player.bonuses[colour] != NO_BONUS:
                left -= 1
        return left

    def copy(self) -> "State":
        return self._with([player.copy() for player in self.players])

    def branch(self) -> "State":
        """A copy that shares the other players, so it is only for trying the actions of this turn."""
        players = self.players.copy()
        players[self.seat] = players[self.seat].copy()
        return self._with(players)

    def _with(self, players: list[Player]) -> "State":
        state = State(self.options, players)
        state.phase = self.phase
        state.round = self.round
        state.track = self.track
        state.order = self.order
        state.seat = self.seat
        state.pending = self.pending
        state.has_bought = self.has_bought
        state.winner = self.winner
        state.white_die = self.white_die
        state.depots = self.depots
        state.depot_goods = self.depot_goods
        state.coming_goods = self.coming_goods
        state.supplies = self.supplies
        state.goods_supply = self.goods_supply
        state.boxed = self.boxed
        state.rolls = self.rolls
        state.goods_drawn = self.goods_drawn
        state.tiles_drawn = self.tiles_drawn
        return state


def blank_state(players: int, options: Options) -> State:
    boards = [options.seat_boards[seat] or options.board or STANDARD_BOARD for seat in range(players)]
    return State(options, [Player(Duchy(BOARDS[board])) for board in boards])
