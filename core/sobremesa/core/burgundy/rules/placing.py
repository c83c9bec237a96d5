"""Placing a tile in the duchy: where it may go, what it completes and what it does."""

from typing import Final

from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.board import NUMBERS, bonus_points, phase_points
from sobremesa.core.burgundy.duchy import Duchy
from sobremesa.core.burgundy.events import (
    BonusWon,
    CastleFounded,
    EffectBegan,
    Gained,
    MarkerAdvanced,
    Scored,
    TilePlaced,
)
from sobremesa.core.burgundy.refusals import Refusal
from sobremesa.core.burgundy.rules.dice import die_refusal, use_die, workers_to_turn
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.burgundy.state import LARGE_BONUS, NO_BONUS, Player, State
from sobremesa.core.burgundy.tiles import COLOURS, Tile

WATCHTOWER_POINTS: Final = 4
BANK_SILVER: Final = 2
BOARDING_HOUSE_WORKERS: Final = 4


def workers_to_place(duchy: Duchy, die: int, space: int) -> int:
    colour = duchy.board.colours[space]
    if colour == tiles.BUILDING:
        free_step = tiles.FREE_STEP_FOR_BUILDINGS
    elif colour in (tiles.SHIP, tiles.ANIMAL):
        free_step = tiles.FREE_STEP_FOR_SHIPS_AND_ANIMALS
    else:
        free_step = tiles.FREE_STEP_FOR_OTHER_TILES
    return workers_to_turn(duchy, die, NUMBERS[space], free_step)


def animal_points(duchy: Duchy, tile: Tile, space: int) -> int:
    """What an animal tile scores on that space: itself, and its species on the pasture's other spaces."""
    extra = 1 if duchy.has(tiles.ANIMALS_SCORE_MORE) else 0
    points = tile.count + extra
    for other in duchy.board.region_of[space].spaces:
        grazing = duchy.tiles[other]
        if other != space and grazing is not None and grazing.kind == tile.kind:
            points += grazing.count + extra
    return points


def castle_refusal(state: State, space: int) -> Refusal | None:
    if state.pending is not steps.STARTING_CASTLE:
        return Refusal.CASTLE_ALREADY_CHOSEN
    return None if state.player.duchy.board.colours[space] == tiles.CASTLE else Refusal.WRONG_COLOUR


def found_castle(turn: Turn, space: int) -> None:
    turn.emit(CastleFounded(turn.state.seat, space))
    turn.is_finished = True


def has_tile_to_place(player: Player) -> bool:
    """Whether a stored tile could be placed with the right die."""
    return any(player.duchy.room_for(tile) & player.duchy.reachable for tile in player.storage)


def space_refusal(duchy: Duchy, tile: Tile, space: int) -> Refusal | None:
    """Why the tile cannot go there with any die."""
    if duchy.tiles[space] is not None:
        return Refusal.SPACE_OCCUPIED
    if duchy.board.colours[space] != tile.colour:
        return Refusal.WRONG_COLOUR
    if not duchy.reachable >> space & 1:
        return Refusal.NOT_ADJACENT
    return None if duchy.room_for(tile) >> space & 1 else Refusal.ALREADY_IN_TOWN


def placement_refusal(state: State, tile: Tile, space: int, die: int) -> Refusal | None:
    duchy = state.player.duchy
    if not state.pending.places:
        return Refusal.EFFECT_PENDING
    if tile not in state.player.storage:
        return Refusal.NOT_IN_STORAGE
    workers = workers_to_place(duchy, die, space)
    return space_refusal(duchy, tile, space) or die_refusal(state, die, workers)


def place(turn: Turn, tile: Tile, space: int, die: int) -> None:
    state = turn.state
    use_die(turn, die, NUMBERS[space], workers_to_place(state.player.duchy, die, space))
    turn.emit(TilePlaced(state.seat, tile.id, space))
    _score_completions(turn, space)
    _begin_effect(turn, tile, space)


def _score_completions(turn: Turn, space: int) -> None:
    state, seat, duchy = turn.state, turn.state.seat, turn.state.player.duchy
    region = duchy.board.region_of[space]
    if not duchy.is_full(region.mask):
        return
    turn.emit(Scored(seat, region.points, "regions", space))
    turn.emit(Scored(seat, phase_points(state.phase), "phases", space))
    bonus = state.bonuses_left(region.colour)
    if bonus != NO_BONUS and duchy.is_full(duchy.board.colour_masks[region.colour]):
        turn.emit(BonusWon(seat, COLOURS[region.colour], bonus == LARGE_BONUS))
        turn.emit(Scored(seat, bonus_points(len(state.players), bonus == LARGE_BONUS), "bonuses", space))


def _begin_effect(turn: Turn, tile: Tile, space: int) -> None:
    seat, duchy = turn.state.seat, turn.state.player.duchy
    if tile.colour == tiles.ANIMAL:
        turn.emit(Scored(seat, animal_points(duchy, tile, space), "animals", space))
    elif tile.colour == tiles.SHIP:
        turn.emit(MarkerAdvanced(seat, duchy.count(tiles.SHIP)))
    elif tile.colour == tiles.BUILDING:
        if tile.kind == tiles.WATCHTOWER:
            turn.emit(Scored(seat, WATCHTOWER_POINTS, "watchtowers", space))
        elif tile.kind == tiles.BANK:
            turn.emit(Gained(seat, BANK_SILVER, 0, "bank"))
        elif tile.kind == tiles.BOARDING_HOUSE:
            turn.emit(Gained(seat, 0, BOARDING_HOUSE_WORKERS, "boarding_house"))
    if tile.id in steps.EFFECTS:
        turn.emit(EffectBegan(seat, tile.id))
