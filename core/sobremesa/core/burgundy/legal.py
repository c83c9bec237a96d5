"""Lists what the player to act may do."""

from typing import Final

from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.actions import (
    Action,
    Buy,
    ChooseCastle,
    Decline,
    EndTurn,
    LoadGoods,
    Place,
    Sell,
    Take,
    TakeWorkers,
)
from sobremesa.core.burgundy.board import DEPOTS, SPACES, STORAGE_SLOTS
from sobremesa.core.burgundy.rules.depots import can_pay, depots_that_sell, workers_to_take
from sobremesa.core.burgundy.rules.dice import usable_dice, workers_to_turn
from sobremesa.core.burgundy.rules.goods import cargoes, harbours
from sobremesa.core.burgundy.rules.placing import workers_to_place
from sobremesa.core.burgundy.state import Player, State

_DECLINE: Final = Decline()
_END_TURN: Final = EndTurn()
_NO_DISCARD: Final[list[str]] = [tiles.NO_TILE]
_MOST_SLOTS: Final = 4
_DIE_VALUES: Final = 7  # the six faces, and no die
# Making an action costs more than finding it legal, so the common ones are made only once.
_TAKINGS: Final[dict[str, list[Take]]] = {}
_PLACEMENTS: Final[list[Place | None]] = [None] * (len(tiles.FACES) * SPACES * _DIE_VALUES)
_HIRINGS: Final[list[TakeWorkers]] = [TakeWorkers(die) for die in range(_DIE_VALUES)]
_SALES: Final[list[Sell]] = [Sell(kind, die) for kind in range(7) for die in range(_DIE_VALUES)]


def legal_actions(state: State) -> list[Action]:
    step = state.pending
    if step is steps.STARTING_CASTLE:
        return [ChooseCastle(space) for space in state.player.duchy.board.spaces_of[tiles.CASTLE]]
    dice = usable_dice(state)
    legal: list[Action] = []
    if step.places:
        _list_placements(state, dice, legal)
    if step.takes:
        _list_takings(state, dice, legal)
    if step.sells:
        _list_sales(state, dice, legal)
    if step.hires:
        for die in dice:
            legal.append(_HIRINGS[die])
    if step is steps.SHIP:
        _list_loadings(state, legal)
    if not state.has_bought:
        _list_purchases(state, False, legal)
        _list_purchases(state, True, legal)
    if step.is_optional:
        legal.append(_DECLINE)
    elif step is steps.DICE and not state.player.dice:
        legal.append(_END_TURN)
    return legal


def _list_placements(state: State, dice: tuple[int, ...], legal: list[Action]) -> None:
    player, duchy = state.player, state.player.duchy
    for tile in player.different_stored():
        open_spaces = duchy.room_for(tile) & duchy.reachable
        if not open_spaces:
            continue
        for space in duchy.board.spaces_of[tile.colour]:
            if open_spaces >> space & 1:
                for die in dice:
                    if workers_to_place(duchy, die, space) <= player.workers:
                        legal.append(_placement(tile, space, die))


def _placement(tile: tiles.Tile, space: int, die: int) -> Place:
    index = (tile.index * SPACES + space) * _DIE_VALUES + die
    action = _PLACEMENTS[index]
    if action is None:
        action = Place(tile.id, space, die)
        _PLACEMENTS[index] = action
    return action


def _list_takings(state: State, dice: tuple[int, ...], legal: list[Action]) -> None:
    player = state.player
    step, depots, duchy, workers = state.pending, state.depots, player.duchy, player.workers
    tables = [_takings(discard) for discard in _discards(player)]
    for die in dice:
        for depot in range(1, DEPOTS):
            if workers_to_take(duchy, die, depot) > workers:
                continue
            index = (die * DEPOTS + depot) * _MOST_SLOTS
            for tile in depots[depot]:
                if tile is not None and step.may_take(tile):
                    for table in tables:
                        legal.append(table[index])
                index += 1


def _takings(discard: str) -> list[Take]:
    """By die, depot and slot."""
    table = _TAKINGS.get(discard)
    if table is None:
        table = _TAKINGS[discard] = [
            Take(depot, slot, die, discard)
            for die in range(_DIE_VALUES)
            for depot in range(DEPOTS)
            for slot in range(_MOST_SLOTS)
        ]
    return table


def _list_sales(state: State, dice: tuple[int, ...], legal: list[Action]) -> None:
    player = state.player
    for kind, count in enumerate(player.goods):
        if count:
            for die in dice:
                if workers_to_turn(player.duchy, die, kind) <= player.workers:
                    legal.append(_SALES[kind * _DIE_VALUES + die])


def _list_loadings(state: State, legal: list[Action]) -> None:
    for depots in harbours(state.player.duchy):
        for kinds in cargoes(state, depots):
            legal.append(LoadGoods(depots, kinds))


def _list_purchases(state: State, with_workers: bool, legal: list[Action]) -> None:
    if not can_pay(state, with_workers):
        return
    discards = _discards(state.player)
    for depot in range(depots_that_sell(state.player)):
        for slot, tile in enumerate(state.depots[depot]):
            if tile is not None:
                for discard in discards:
                    legal.append(Buy(depot, slot, discard, with_workers))


def _discards(player: Player) -> list[str]:
    if len(player.storage) < STORAGE_SLOTS:
        return _NO_DISCARD
    return [tile.id for tile in player.different_stored()]
