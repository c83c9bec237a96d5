"""Paying for an action: with a die and the workers that turn it, or with a tile's effect."""

from typing import Final

from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.board import NO_DIE
from sobremesa.core.burgundy.duchy import Duchy
from sobremesa.core.burgundy.events import DieUsed, EffectEnded, Gained
from sobremesa.core.burgundy.refusals import Refusal
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.burgundy.state import State

NO_FREE_STEP: Final = 0

_EFFECT_ONLY: Final[tuple[int, ...]] = (NO_DIE,)


def workers_to_turn(duchy: Duchy, die: int, number: int, free_step: int = NO_FREE_STEP) -> int:
    """What it costs to use a die as `number`. `free_step` is the monastery that would help this action."""
    if die == NO_DIE:
        return 0
    distance = die - number if die > number else number - die
    if distance > 3:
        distance = 6 - distance
    if distance > 0 and duchy.has(free_step):
        distance -= 1
    return (distance + 1) // 2 if duchy.has(tiles.WORKERS_TURN_BY_TWO) else distance


def usable_dice(state: State) -> tuple[int, ...]:
    """The different values that an action's `die` may have now."""
    if state.pending is not steps.DICE:
        return _EFFECT_ONLY
    dice = state.player.dice
    return dice[:1] if len(dice) == 2 and dice[0] == dice[1] else dice


def die_refusal(state: State, die: int, workers: int) -> Refusal | None:
    if state.pending is not steps.DICE:
        return None if die == NO_DIE else Refusal.EFFECT_PENDING
    if die not in state.player.dice:
        return Refusal.NO_SUCH_DIE
    return Refusal.NOT_ENOUGH_WORKERS if workers > state.player.workers else None


def use_die(turn: Turn, die: int, number: int, workers: int) -> None:
    state = turn.state
    if die == NO_DIE:
        turn.emit(EffectEnded(state.seat, state.pending.id, "used"))
    else:
        turn.emit(DieUsed(state.seat, die, number, workers))


def hiring_income(duchy: Duchy) -> tuple[int, int]:
    """The silver and the workers that taking workers gives."""
    return 1 if duchy.has(tiles.HIRING_GIVES_SILVER) else 0, 4 if duchy.has(tiles.HIRING_GIVES_FOUR) else 2


def hiring_refusal(state: State, die: int) -> Refusal | None:
    return die_refusal(state, die, 0) if state.pending.hires else Refusal.EFFECT_PENDING


def take_workers(turn: Turn, die: int) -> None:
    silver, workers = hiring_income(turn.state.player.duchy)
    use_die(turn, die, die, 0)
    turn.emit(Gained(turn.state.seat, silver, workers, "take_workers"))
