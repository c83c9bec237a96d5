"""Deals in training games. They are struck at once, by the network being trained, with no offers or refusals.

Whatever mistake the network makes about a kind of deal, these games seek it out, and so teach it better.
"""

from random import Random

import numpy as np

from sobremesa.core.monopoly.board import GROUPS
from sobremesa.core.monopoly.bots.heuristics.offers import (
    Swap,
    carry_out,
    face_value,
    parcels,
    premium_gained,
    share_a_group,
)
from sobremesa.core.monopoly.bots.value.network import floats
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.state import State

_SWAPS = 5  # tried at one go
_TELLING = 190  # the premium of a swap that is always worth trying
_WIDEST = 1500  # the most that is paid over or under the printed prices
_LEAST_GAIN = 0.004
_PATIENCE = 25  # rounds, after which two players settle for an even deal
_JUDGED = floats([0, 0.5, 1])
_TRIED = floats(np.linspace(0, 1, 41))
_BETWEEN = floats(np.vander(_TRIED, len(_JUDGED)) @ np.linalg.inv(np.vander(_JUDGED)))


def strike_a_deal(valuation: Valuation, state: State, rng: Random, is_cunning: bool) -> None:
    """For the current player, if one pays.

    A fair dealer shares the gain about evenly. A cunning one goes by rule of thumb, and knows the least that
    the network would take.
    """
    seat, swaps = state.current, _some_swaps(state, rng)
    if not swaps:
        return
    outcomes, ranges = [], []
    for swap in swaps:
        outcomes.append(state.copy())
        carry_out(outcomes[-1], swap, 0)
        own, theirs = outcomes[-1].players[seat].cash, outcomes[-1].players[swap.partner].cash
        if min(own, theirs) < 0:
            return
        even = face_value(state, swap.taken) - face_value(state, swap.given)
        reach = max(_WIDEST, (own + theirs) // 4)
        ranges.append([min(own, max(-theirs, even - reach)), max(-theirs, min(own, even + reach))])
    least, most = floats([*ranges, [0, 0]]).T[:, :, None]
    partners = [swap.partner for swap in swaps]
    chances = valuation.after_payments(
        [*outcomes, state],
        [seat] * len(least),
        [*partners, seat],
        (least + (most - least) * _JUDGED).tolist(),
    )
    gains, payments = _BETWEEN @ (chances[:-1] - chances[-1]), (least + (most - least) * _TRIED)[:-1]
    ours, partner_gains = gains[:, :, seat], gains[np.arange(len(swaps)), :, partners]
    if is_cunning:
        worths = floats([[_by_rule_of_thumb(state, swap)] for swap in swaps])
        scores = (worths - payments) * (partner_gains > _LEAST_GAIN + rng.random() * np.maximum(ours, 0))
    elif len(state.seats_from(seat)) == 2:
        is_sharing = floats([[min(_premiums(state, swap)) >= _TELLING] for swap in swaps])
        scores = is_sharing * (4 * _LEAST_GAIN - np.abs(ours))
    else:
        scores = np.minimum(ours, partner_gains * rng.lognormvariate(0, 0.5)) - _LEAST_GAIN
    row, column = divmod(int(scores.argmax()), len(_TRIED))
    if scores[row, column] > 0:
        carry_out(state, swaps[row], int(payments[row, column]))


def _premiums(state: State, swap: Swap) -> list[int]:
    return [
        premium_gained(state.players[side.seat].deeds, side.own_deeds(state))
        for side in (swap, swap.reverse())
    ]


def _by_rule_of_thumb(state: State, swap: Swap) -> float:
    own, theirs = _premiums(state, swap)
    return face_value(state, swap.taken) - face_value(state, swap.given) + own - theirs / 2


def _some_swaps(state: State, rng: Random) -> list[Swap]:
    """Mostly those that complete a group; now and then with another parcel thrown in."""
    seat, rivals = state.current, state.seats_from(state.current)[1:]
    if len(rivals) == 1 and state.round < _PATIENCE:
        return []
    own, pairs = state.players[seat].deeds, []
    for partner in rivals:
        theirs = state.players[partner].deeds
        wanted = [(mask, premium_gained(own, own | mask)) for mask in parcels(state, partner, seat)]
        spare = [(mask, premium_gained(theirs, theirs | mask)) for mask in parcels(state, seat, partner)]
        for taken, won in [(0, 0), *wanted]:
            for given, lent in [(0, 0), *spare]:
                is_telling = max(won, lent) >= _TELLING
                if (is_telling or (taken | given and rng.random() < 0.03)) and not share_a_group(
                    given, taken
                ):
                    pairs.append((rng.random() * (300 + won + lent), partner, given, taken))
    swaps = []
    for _, partner, given, taken in sorted(pairs, reverse=True)[:_SWAPS]:
        extra = rng.choice(GROUPS).mask
        if not extra & (given | taken | state.built) and rng.random() < 0.5:
            if taken and (not given or rng.random() < 0.5):
                given |= own & extra
            else:
                taken |= state.players[partner].deeds & extra
        swaps.append(Swap(seat, partner, given, taken))
    return swaps
