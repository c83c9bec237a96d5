"""How likely a player is to accept an offer, going by the public record of their deals.

A *temper* is one way of judging an offer: by printed prices, plus some share of what it does for one's own
groups, less some share of what it does for the other side's. Each past answer makes some tempers likelier.
"""

from itertools import product
from typing import Final

import numpy as np

from sobremesa.core.monopoly.bots.heuristics.offers import (
    Swap,
    face_value,
    income_from,
    premium_gained,
    received,
)
from sobremesa.core.monopoly.bots.value.network import Array, floats
from sobremesa.core.monopoly.preview import whole_sets
from sobremesa.core.monopoly.rules.trades import offers_answered_by
from sobremesa.core.monopoly.state import State

# Each trait's values, with how common they are taken to be.
_EAGERNESS: Final = [(0.0, 2.0), (0.35, 2.0), (0.65, 3.0), (1.0, 2.0), (2.0, 1.0)]
_WARINESS: Final = [(0.0, 3.0), (0.15, 1.5), (0.35, 2.5), (0.6, 2.0), (1.0, 1.0)]
_MARGIN: Final = [(-2000.0, 0.3), (-400.0, 0.3), (-150.0, 0.6), (0.0, 7.0), (120.0, 2.0)]
_ONLY_FOR_A_SET: Final = [(0.0, 3.0), (1.0, 1.0)]
_TRAITS: Final = floats(list(product(_EAGERNESS, _WARINESS, _MARGIN, _ONLY_FOR_A_SET)))
_TEMPERS: Final = _TRAITS[:, :, 0]
_PRIOR: Final = _TRAITS[:, :, 1].prod(1) / _TRAITS[:, :, 1].prod(1).sum()

_LIKELIEST: Final = 32  # tempers that are kept
_ANSWERS_KEPT: Final = 24
_NEXT_TO_NOTHING: Final = 50
_WHIM: Final = 0.04  # the chance of an answer that goes against the temper
_LEAST_SHREWD: Final = 0.08  # however they have behaved, a player may yet judge by their chance of winning
_SHREWD_PRIOR: Final = 0.3
_SHREWD_YES: Final = 0.3
_SHREWD_NO: Final = 0.85
_SHREWD_COUNTER: Final = 3.0  # who counters has worked out a price
_SHREWD_MARGIN: Final = 0.006
_SHREWD_SHARES: Final = floats([0.1, 0.8])  # of the other side's gain, which a shrewd player may insist on
_SHREWD_DOUBT: Final = 0.004  # how far their valuation may be from ours, and this share of the gains:
_SHREWD_ERROR: Final = 0.08


def _terms(state: State, swap: Swap) -> list[float]:
    """A swap as its seat sees it: face value, own premium, the partner's, and whether it makes a set.

    The deeds of the swap are put where it needs them, so a past offer is read against today's other deeds.
    """
    moved = swap.given | swap.taken
    own, theirs = state.players[swap.seat].deeds & ~moved, state.players[swap.partner].deeds & ~moved
    return [
        float(face_value(state, swap.taken) - face_value(state, swap.given)),
        float(premium_gained(own | swap.given, own | swap.taken)),
        float(max(0, premium_gained(theirs | swap.taken, theirs | swap.given))),
        float(whole_sets(own | swap.taken) & ~whole_sets(own | swap.given) != 0),
    ]


def has_sold_cheaply(state: State, seat: int) -> bool:
    """Whether they ever took an offer that gave them next to nothing over the printed prices."""
    for past in offers_answered_by(state, seat):
        if past.answer == "accepted":
            face, own, _, _ = _terms(state, received(past.trade))
            if face + own + income_from(past.trade) < _NEXT_TO_NOTHING:
                return True
    return False


def _sigmoid(values: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(values / 2)


def _willingness(tempers: Array, terms: Array, incomes: Array) -> Array:
    """By swap, income and temper."""
    face, own, theirs, makes_set = terms.T[:, :, None, None]
    eagerness, wariness, margin, only_for_a_set = tempers.T
    hope = eagerness * np.maximum(own, 0) + np.minimum(own, 0) * np.maximum(eagerness, own < -300)
    fear = wariness * theirs
    doubt = 8 + 0.04 * (np.abs(hope) + fear + np.abs(margin))
    gain = incomes[:, :, None] + (face + hope - fear - margin + 16)
    return _sigmoid(gain / doubt) * (1 - only_for_a_set * (1 - makes_set))


class Partner:
    """What the record says of one player."""

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        terms: list[list[float]] = []
        incomes: list[list[int]] = []
        agreed: list[bool] = []
        answers = sorted(offers_answered_by(state, seat), key=lambda past: past.round)[-_ANSWERS_KEPT:]
        for past in answers:
            if past.objection != "short_of_cash" and past.objection != "mortgaged":
                terms.append(_terms(state, received(past.trade)))
                incomes.append([income_from(past.trade)])
                agreed.append(past.answer == "accepted")
        for past in state.players[seat].offers[-_ANSWERS_KEPT // 4 :]:  # they would take their own terms
            terms.append(_terms(state, received(past.trade).reverse()))
            incomes.append([-income_from(past.trade)])
            agreed.append(True)

        weights, shrewd = _PRIOR.astype(np.float64), _SHREWD_PRIOR
        if terms:
            yes = _willingness(_TEMPERS, floats(terms), floats(incomes))[:, 0]
            likelihoods = _WHIM + (1 - 2 * _WHIM) * np.where(np.array(agreed)[:, None], yes, 1 - yes)
            weights = weights * likelihoods.prod(0, dtype=np.float64)
            shrewd *= _SHREWD_YES ** agreed.count(True) * _SHREWD_NO ** agreed.count(False)
            shrewd *= _SHREWD_COUNTER ** len([past for past in answers if past.answer == "countered"])
        likeliest = np.argsort(-weights, kind="stable")[:_LIKELIEST]
        self._tempers = _TEMPERS[likeliest]
        self._weights = floats(weights[likeliest] / weights[likeliest].sum())
        self._shrewd: float = max(_LEAST_SHREWD, shrewd / (shrewd + float(weights.sum())))

    def leniency(self) -> float:
        """The chance that they part with a deed for less than its price."""
        return (1 - self._shrewd) * float(self._weights @ (self._tempers[:, 2] < 0))

    def acceptance(self, swaps: list[Swap], payments: Array, gains: Array, others_gains: Array) -> Array:
        """By swap and payment, from the other side. `gains` are this player's, in chance of winning."""
        terms = floats([_terms(self._state, swap.reverse()) for swap in swaps])
        by_temper = _willingness(self._tempers, terms, payments) @ self._weights
        margins = _SHREWD_MARGIN + np.maximum(others_gains, 0)[:, :, None] * _SHREWD_SHARES
        doubts = _SHREWD_DOUBT + _SHREWD_ERROR * np.abs(gains + others_gains)
        by_chances = _sigmoid((gains[:, :, None] - margins) / doubts[:, :, None]).mean(-1)
        return (1 - self._shrewd) * by_temper + self._shrewd * by_chances
