"""What follows every action: the end of an effect, and the end of the turn."""

from sobremesa.core.burgundy import steps
from sobremesa.core.burgundy.events import EffectEnded
from sobremesa.core.burgundy.refusals import Refusal
from sobremesa.core.burgundy.rules.depots import can_buy, has_tile_to_take
from sobremesa.core.burgundy.rules.goods import can_load
from sobremesa.core.burgundy.rules.placing import has_tile_to_place
from sobremesa.core.burgundy.rules.rounds import pass_turn
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.burgundy.state import State
from sobremesa.core.chance import Chance


def run_to_decision(turn: Turn, chance: Chance) -> None:
    settle(turn)
    if turn.is_finished:
        pass_turn(turn, chance)


def settle(turn: Turn) -> None:
    """The part that needs no luck: a useless effect is lost, and a turn with nothing left is finished."""
    state = turn.state
    if turn.is_finished:
        return
    if state.pending is not steps.DICE and _is_effect_useless(state):
        turn.emit(EffectEnded(state.seat, state.pending.id, "lost"))
    turn.is_finished = state.pending is steps.DICE and not state.player.dice and not can_buy(state)


def _is_effect_useless(state: State) -> bool:
    step = state.pending
    if step is steps.SHIP:
        return not can_load(state)
    if step is steps.WAREHOUSE:
        return not any(state.player.goods)
    if step is steps.CITY_HALL:
        return not (has_tile_to_place(state.player) or can_buy(state))  # a purchase may bring one
    return step.is_optional and not has_tile_to_take(state)


def decline_refusal(state: State) -> Refusal | None:
    return None if state.pending.is_optional else Refusal.NOTHING_TO_DECLINE


def decline(turn: Turn) -> None:
    turn.emit(EffectEnded(turn.state.seat, turn.state.pending.id, "declined"))


def ending_refusal(state: State) -> Refusal | None:
    if state.pending is not steps.DICE:
        return Refusal.EFFECT_PENDING
    return Refusal.DICE_UNUSED if state.player.dice else None
