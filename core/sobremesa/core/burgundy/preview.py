"""What an action would cost and bring, for the table and the bots. Nothing here changes the given state."""

from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.actions import Action, Buy, Place, Sell, Take
from sobremesa.core.burgundy.board import PHASES, SPACES
from sobremesa.core.burgundy.rules.depots import PRICE, workers_to_take
from sobremesa.core.burgundy.rules.dice import workers_to_turn
from sobremesa.core.burgundy.rules.flow import settle
from sobremesa.core.burgundy.rules.placing import space_refusal, workers_to_place
from sobremesa.core.burgundy.rules.scoring import final_points, points_of_monasteries
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.burgundy.state import FINAL_SOURCES, SOURCES, State


def worker_cost(state: State, action: Action) -> int:
    """The workers that an action would cost the player to act, whether or not they have them."""
    duchy = state.player.duchy
    if isinstance(action, Take):
        return workers_to_take(duchy, action.die, action.depot)
    if isinstance(action, Place):
        return workers_to_place(duchy, action.die, action.space)
    if isinstance(action, Sell):
        return workers_to_turn(duchy, action.die, action.kind)
    return PRICE if isinstance(action, Buy) and action.with_workers else 0


def try_action(state: State, action: Action) -> Turn:
    """A legal action's own events and the state they leave, with nothing of the next turn."""
    turn = Turn(state.branch())
    action.perform(turn)
    settle(turn)
    return turn


def points_gained(state: State, action: Action) -> int:
    """What a legal action scores at once."""
    return try_action(state, action).state.player.score - state.player.score


def points_by_space(state: State, seat: int, tile: tiles.Tile) -> dict[int, int]:
    """Each space where that seat could put the tile with the right die, and what it would score at once."""
    trial = state.copy()
    trial.seat = seat
    trial.pending = steps.CITY_HALL
    trial.player.storage = (tile,)
    spaces = [space for space in range(SPACES) if not space_refusal(trial.player.duchy, tile, space)]
    return {space: points_gained(trial, Place(tile.id, space)) for space in spaces}


def points_to_come(state: State, seat: int) -> int:
    """What final scoring would still add."""
    player = state.players[seat]
    counted = sum(player.points[SOURCES.index(source)] for source in FINAL_SOURCES)
    return max(0, sum(final_points(state, player).values()) - counted)


def final_points_added(state: State, seat: int, tile: tiles.Tile) -> int:
    """What placing a tile would add to that seat's monasteries at the end, as things stand."""
    player = state.players[seat]
    room = player.duchy.room_for(tile)
    if not room:
        return 0
    richer = player.copy()
    richer.duchy = player.duchy.with_tile(room.bit_length() - 1, tile)
    return points_of_monasteries(state, richer) - points_of_monasteries(state, player)


def mine_payments_left(state: State) -> int:
    """How many more times a mine placed now would pay."""
    return len(PHASES) - state.phase
