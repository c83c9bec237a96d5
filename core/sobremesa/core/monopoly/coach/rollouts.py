"""Quick games to the end: ordinary moves by rule of thumb, and deals struck by the network."""

from typing import Final

import numpy as np

from sobremesa.core.chance import Chance
from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.actions import END_TURN, Roll
from sobremesa.core.monopoly.bots.heuristics.offers import Swap, carry_out, face_value
from sobremesa.core.monopoly.bots.levels.easy_and_medium import QUIET, Casual
from sobremesa.core.monopoly.bots.levels.hard_and_expert import Expert
from sobremesa.core.monopoly.bots.search.deadlock import EVEN, is_deadlocked, makes_a_group
from sobremesa.core.monopoly.bots.search.deal_search import Haggler
from sobremesa.core.monopoly.bots.value.network import floats
from sobremesa.core.monopoly.coach.appraisal import NO_HURRY, appraise
from sobremesa.core.monopoly.coach.luck import rent_luck
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.rules.turn import Turn, faces
from sobremesa.core.monopoly.state import State

_QUIET: Final = Casual(QUIET)
_LONGEST: Final = 150  # rounds, after which the network's chances stand for the result
_DEAL_GAP: Final = 3  # rounds between two looks for a deal with one partner
_SMALL_DEAL_GAP: Final = 9  # and at swaps that make no group
_WIDEST: Final = 1500  # the most that is paid over or under the printed prices
_JUDGED: Final = floats([0, 0.5, 1])
_TRIED: Final = floats(np.linspace(0, 1, 41))
_BETWEEN: Final = floats(np.vander(_TRIED, len(_JUDGED)) @ np.linalg.inv(np.vander(_JUDGED)))


def play_out(expert: Expert, state: State, chance: Chance) -> list[float]:
    """Each seat's share of the win, less its luck with rents. The state is used up.

    The expert finishes whatever is pending before the first roll.
    """
    last_round, has_rolled, luck = state.round + _LONGEST, False, [0.0] * len(state.players)
    while state.to_act() != NOBODY and state.round < last_round:
        seat = state.to_act()
        if has_rolled:
            action = _QUIET.choose(state, seat, NO_HURRY)
        else:
            action = expert.choose_without_offering(state, seat, NO_HURRY)
        if action is END_TURN and has_rolled and _strikes_a_deal(expert, state):
            continue
        if isinstance(action, Roll):
            has_rolled, dice = True, faces(Turn(state, chance).next_throw(seat))
            for other, share in enumerate(rent_luck(expert.valuation, state, sum(dice))):
                luck[other] += share
        GAME.perform(state, seat, action, chance)
    return [result - luck[seat] for seat, result in enumerate(appraise(expert.valuation, [state])[0])]


def _strikes_a_deal(expert: Expert, state: State) -> bool:
    seat = state.current
    for partner in state.seats_from(seat)[1:]:
        rota = state.round + seat + 2 * partner
        if rota % _DEAL_GAP == 0 and not state.players[seat].offered >> partner & 1:
            state.players[seat].offered |= 1 << partner
            haggler = Haggler(expert.foresight, expert.style, state, seat, partner)
            swaps = haggler.plain_swaps(rota % _SMALL_DEAL_GAP == 0)
            if swaps and _shares_a_gain(expert, state, swaps):
                return True
    return False


def _shares_a_gain(expert: Expert, state: State, swaps: list[Swap]) -> bool:
    """Carry out the swap, at the price, that does most for the side that gains less."""
    seat, partner = swaps[0].seat, swaps[0].partner
    outcomes = [state.copy() for _ in swaps]
    ranges: list[list[int]] = []
    for place, swap in enumerate(swaps):
        carry_out(outcomes[place], swap, 0)
        own, theirs = outcomes[place].players[seat].cash, outcomes[place].players[partner].cash
        if own + theirs < 0:
            return False
        even = face_value(state, swap.taken) - face_value(state, swap.given)
        ranges.append([min(own, max(-theirs, even - _WIDEST)), max(-theirs, min(own, even + _WIDEST))])
    least, most = floats([*ranges, [0, 0]]).T[:, :, None]
    chances = expert.valuation.after_payments(
        [*outcomes, state],
        [seat] * len(least),
        [partner] * len(least),
        (least + (most - least) * _JUDGED).tolist(),
    )
    gains = _BETWEEN @ (chances[:-1] - chances[-1])
    lesser = np.minimum(gains[:, :, seat], gains[:, :, partner])
    row, column = divmod(int(lesser.argmax()), len(_TRIED))
    gain = float(lesser[row, column])
    if gain <= EVEN and not (gain > -EVEN and makes_a_group(state, swaps[row]) and is_deadlocked(state)):
        return False
    low, high = ranges[row]
    carry_out(state, swaps[row], low + (high - low) * column // (len(_TRIED) - 1))
    return True
