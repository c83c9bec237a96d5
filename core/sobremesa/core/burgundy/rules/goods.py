"""Selling goods, and loading them after a ship."""

from itertools import combinations
from typing import Final

from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.board import GOODS_SLOTS
from sobremesa.core.burgundy.duchy import Duchy
from sobremesa.core.burgundy.events import EffectEnded, Gained, GoodsLoaded, GoodsSold, Scored
from sobremesa.core.burgundy.refusals import Refusal
from sobremesa.core.burgundy.rules.dice import die_refusal, use_die, workers_to_turn
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.burgundy.state import State

_SINGLE_DEPOTS: Final[list[tuple[int, ...]]] = [(depot,) for depot in range(1, 7)]
_NEIGHBOURING_DEPOTS: Final[list[tuple[int, ...]]] = [(depot, depot % 6 + 1) for depot in range(1, 7)]
_ONE_OR_TWO_DEPOTS: Final = _SINGLE_DEPOTS + _NEIGHBOURING_DEPOTS


def sale_points(state: State, count: int) -> int:
    return count * len(state.players)


def sale_income(duchy: Duchy) -> tuple[int, int]:
    """The silver and the workers that a sale of any size gives."""
    silver = 2 if duchy.has(tiles.SALES_GIVE_MORE_SILVER) else 1
    return silver, 1 if duchy.has(tiles.SALES_GIVE_A_WORKER) else 0


def sale_refusal(state: State, kind: int, die: int) -> Refusal | None:
    if not state.pending.sells:
        return Refusal.EFFECT_PENDING
    if not state.player.goods[kind]:
        return Refusal.NO_SUCH_GOODS
    return die_refusal(state, die, workers_to_turn(state.player.duchy, die, kind))


def sell(turn: Turn, kind: int, die: int) -> None:
    state, player = turn.state, turn.state.player
    count = player.goods[kind]
    silver, workers = sale_income(player.duchy)
    use_die(turn, die, kind, workers_to_turn(player.duchy, die, kind))
    turn.emit(GoodsSold(state.seat, kind, count))
    turn.emit(Scored(state.seat, sale_points(state, count), "sales"))
    turn.emit(Gained(state.seat, silver, workers, "sale"))


def harbours(duchy: Duchy) -> list[tuple[int, ...]]:
    """Each depot, or pair of depots, at which a ship may load."""
    return _ONE_OR_TWO_DEPOTS if duchy.has(tiles.SHIPS_LOAD_TWO_DEPOTS) else _SINGLE_DEPOTS


def cargoes(state: State, depots: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Each choice of kinds that the player to act could load there: the kinds held, and new ones that fit."""
    held: list[int] = []
    new: list[int] = []
    empty_slots = GOODS_SLOTS
    for kind in range(1, 7):
        is_held = state.player.goods[kind] > 0
        if is_held:
            empty_slots -= 1
        if state.depot_goods[depots[0]][kind] or state.depot_goods[depots[-1]][kind]:
            (held if is_held else new).append(kind)
    if empty_slots == 0 or not new:
        return [tuple(held)]
    if len(new) <= empty_slots:
        return [tuple(sorted(held + new))]
    return [tuple(sorted(held + list(chosen))) for chosen in combinations(new, empty_slots)]


def can_load(state: State) -> bool:
    return any(len(cargoes(state, depots)[0]) > 0 for depots in _SINGLE_DEPOTS)


def loading_refusal(state: State, depots: tuple[int, ...], kinds: tuple[int, ...]) -> Refusal | None:
    if state.pending is not steps.SHIP:
        return Refusal.NO_SHIP_TO_LOAD
    if len(depots) != 1:
        if not state.player.duchy.has(tiles.SHIPS_LOAD_TWO_DEPOTS):
            return Refusal.ONE_DEPOT_ONLY
        if depots not in _NEIGHBOURING_DEPOTS and depots[::-1] not in _NEIGHBOURING_DEPOTS:
            return Refusal.DEPOTS_NOT_NEIGHBOURS
    choices = cargoes(state, depots)
    if tuple(sorted(kinds)) in choices:
        return None
    wanted = set(kinds)
    if len(wanted) < len(kinds):
        return Refusal.NO_SUCH_GOODS
    for kind in wanted:
        if not state.depot_goods[depots[0]][kind] and not state.depot_goods[depots[-1]][kind]:
            return Refusal.NO_SUCH_GOODS
    fits = any(wanted.issubset(choice) for choice in choices)
    return Refusal.GOODS_LEFT_BEHIND if fits else Refusal.GOODS_DO_NOT_FIT


def load(turn: Turn, depots: tuple[int, ...], kinds: tuple[int, ...]) -> None:
    state = turn.state
    turn.emit(EffectEnded(state.seat, steps.SHIP.id, "used"))
    for depot in depots:
        for kind in kinds:
            count = state.depot_goods[depot][kind]
            if count:
                turn.emit(GoodsLoaded(state.seat, depot, kind, count))
