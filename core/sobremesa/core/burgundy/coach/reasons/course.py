"""A turn played through, and the things that can be said for it."""

from typing import Final

from sobremesa.core.ai.coach import Reason
from sobremesa.core.burgundy.actions import Action, Buy, Place, Take
from sobremesa.core.burgundy.board import PHASES, ROUNDS
from sobremesa.core.burgundy.bots.search.beam import start_of
from sobremesa.core.burgundy.duchy import Duchy
from sobremesa.core.burgundy.preview import try_action, worker_cost
from sobremesa.core.burgundy.rules.depots import tile_at
from sobremesa.core.burgundy.rules.scoring import points_of_monasteries
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.steps import CITY_HALL
from sobremesa.core.burgundy.tiles import TILES, Tile

# The themes of mistakes.
REGIONS: Final = "regions"
RACES: Final = "races"
BLOCKING: Final = "blocking"
TURN_ORDER: Final = "turn_order"
GOODS: Final = "goods"
SILVER: Final = "silver"
WORKERS: Final = "workers"
STORAGE: Final = "storage"
MONASTERIES: Final = "monasteries"
ANIMALS: Final = "animals"
MINES: Final = "mines"
FREE_ACTIONS: Final = "free_actions"
PLACEMENT: Final = "placement"
TILE_CHOICE: Final = "tile_choice"
LAST_POINTS: Final = "last_points"


class Merit:
    """A reason, and about how many points it is worth. Two of one theme and subject speak of one thing."""

    def __init__(self, theme: str, subject: object, weight: float, reason: Reason) -> None:
        self.theme = theme
        self.topic = f"{theme} {subject}"
        self.weight = weight
        self.reason = reason
        self.edge = weight  # the part of it that the other turn lacks


class Deed:
    def __init__(self, before: State, action: Action, after: State) -> None:
        self.before = before
        self.action = action
        self.after = after

    def tile(self) -> Tile | None:
        """The one that it takes, buys or places."""
        action = self.action
        if isinstance(action, (Take, Buy)):
            return tile_at(self.before, action.depot, action.slot)
        return TILES[action.tile] if isinstance(action, Place) else None


class Find:
    """A tile that a turn takes or buys."""

    def __init__(self, tile: Tile, depot: int, discard: str, is_bought: bool) -> None:
        self.tile = tile
        self.depot = depot
        self.discard = discard
        self.is_bought = is_bought


class Course:
    def __init__(self, state: State, actions: list[Action]) -> None:
        self.seat = state.seat
        self.start = state
        self.deeds: list[Deed] = []
        self.finds: list[Find] = []
        line = start_of(state)
        for action in actions:
            before, line = line.state, line.then(action)
            self.deeds.append(Deed(before, action, line.state))
            tile = self.deeds[-1].tile()
            if tile is not None and isinstance(action, (Take, Buy)):
                self.finds.append(Find(tile, action.depot, action.discard, isinstance(action, Buy)))
        self.end = line.state
        self.player = line.state.player  # as the turn leaves them
        self.rounds_left = len(PHASES) * ROUNDS - 1 - state.rounds_played()
        self.next_phase = state.phase + 1 if state.round == ROUNDS else state.phase  # of the next turn

    def rivals(self) -> list[int]:
        return [seat for seat in self.end.track if seat != self.seat]

    def tiles_on_offer(self) -> list[Tile]:
        """Those that the turn leaves in the depots."""
        return [tile for slots in self.end.depots for tile in slots if tile is not None]

    def left_like(self, tile: Tile) -> int:
        """How many of its building or species are still in the bags and the depots."""
        unseen = [each for supply in self.end.supplies for each in supply] + self.tiles_on_offer()
        return len([each for each in unseen if each.colour == tile.colour and each.kind == tile.kind])

    def workers_spent(self) -> int:
        return sum([worker_cost(deed.before, deed.action) for deed in self.deeds])


def empty_among(duchy: Duchy, spaces: int) -> int:
    return (spaces & ~duchy.filled).bit_count()


def open_spaces(duchy: Duchy, tile: Tile) -> list[int]:
    """Where the tile could go with the right die."""
    room = duchy.room_for(tile) & duchy.reachable
    return [space for space in duchy.board.spaces_of[tile.colour] if room >> space & 1]


def placings(state: State, seat: int, tile: Tile) -> list[State]:
    """The table after that seat placed the tile, for each space in reach."""
    trial = state.copy()
    trial.seat, trial.pending = seat, CITY_HALL
    trial.player.storage = (tile,)
    return [try_action(trial, Place(tile.id, space)).state for space in open_spaces(trial.player.duchy, tile)]


def worth_to(state: State, seat: int, tile: Tile) -> int:
    """The most that placing it would score now, with what it adds to monasteries at the end."""
    now = _points(state, seat)
    return max([0, *[_points(placed, seat) - now for placed in placings(state, seat, tile)]])


def _points(state: State, seat: int) -> int:
    return state.players[seat].score + points_of_monasteries(state, state.players[seat])
