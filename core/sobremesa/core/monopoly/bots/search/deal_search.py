"""The search for a deal that raises a bot's chance of winning, and that its partner is likely to take."""

from typing import Final

import numpy as np

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.monopoly.actions import Offer
from sobremesa.core.monopoly.board import GROUPS
from sobremesa.core.monopoly.bots.heuristics.holdings import loose_deeds
from sobremesa.core.monopoly.bots.heuristics.offers import (
    PRICE_STEP,
    Swap,
    asked_too_often,
    carry_out,
    face_value,
    is_new_and_legal,
    parcels,
    premium_gained,
    received,
    refusals_in_a_row,
    share_a_group,
)
from sobremesa.core.monopoly.bots.search.deadlock import even_offer, is_deadlocked, makes_a_group
from sobremesa.core.monopoly.bots.search.foresight import Foresight, roughly_settled, without_offer
from sobremesa.core.monopoly.bots.search.partner_model import Partner, has_sold_cheaply
from sobremesa.core.monopoly.bots.value.network import Array, floats
from sobremesa.core.monopoly.preview import whole_groups
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Trade

_REACH: Final = 1000  # the cash tried on each side of what would make the printed prices even; more if rich
_PARTNERS_RESERVE: Final = 200  # nobody likes to be left with less
_SMALLEST_PREMIUM: Final = 80  # a swap that does less for either side's groups is not looked at
_REFUSAL_HOLDS: Final = 12  # rounds, in which the same deeds are offered again only on clearly better terms
_CLEARLY_BETTER: Final = 40
_RULED_OUT: Final = 0.8
_OBJECTIONS_HEEDED: Final = 6  # the last so many answers
_TRIES: Final = 4
_HOPE_OF_A_BARGAIN: Final = 0.3  # of the usual least hope: who has sold cheaply once is worth a long shot
_FIRM: Final = 2  # refusals in a row

# A chance of winning is smooth in cash, so it is judged at a few payments and interpolated between them.
_JUDGED: Final = floats([0, 0.3, 0.7, 1])
_TRIED: Final = floats(np.linspace(0, 1, 41))
_BETWEEN: Final = floats(np.vander(_TRIED, len(_JUDGED)) @ np.linalg.inv(np.vander(_JUDGED)))


class Bargaining:
    """How hard a level looks for deals, and how hard it drives them."""

    def __init__(
        self,
        extras: int,
        least_gain: float,
        caution: float,
        least_hope: float,
        greed: float,
        share: float = 0.0,
    ) -> None:
        self.extras = extras  # how many parcels it may add to a plain swap
        self.least_gain = least_gain  # in chance of winning
        self.caution = caution  # and this share of the partner's gain, as the valuation may be wrong
        self.least_hope = least_hope  # an offer less likely than this to be taken is not made
        self.greed = greed  # from 0: how little a refusal matters, given that there is always next round
        self.share = max(share, caution)  # in place of `caution`, when the other side has named the terms


class Deal:
    def __init__(self, swap: Swap, score: float, offer: Offer | None) -> None:
        self.swap = swap
        self.score = score
        self.offer = offer  # None if no payment makes this swap worth offering


class Haggler:
    """One search, by one seat with one partner."""

    def __init__(
        self, foresight: Foresight, style: Bargaining, state: State, seat: int, partner: int
    ) -> None:
        self._foresight = foresight
        self._valuation = foresight.valuation
        self._ahead = roughly_settled(state)
        self._style = style
        self._state = state
        self._seat = seat
        self._partner = partner
        self._known: Partner | None = None
        self._has_sold_cheaply = style.extras > 0 and has_sold_cheaply(state, partner)
        self._least_hope = style.least_hope * (_HOPE_OF_A_BARGAIN if self._has_sold_cheaply else 1.0)
        answers = [past for past in state.players[seat].offers if past.trade.receiver == partner]
        self._objections = {past.objection for past in answers[-_OBJECTIONS_HEEDED:]}
        # The deeds that are left out of a deal.
        self._barred = whole_groups(self._ahead.players[seat].deeds) | state.not_for_sale
        self._barred |= self._ahead.owned & ~state.owned
        self._barred |= 0 if isinstance(state.step(), Trade) else asked_too_often(state, seat, partner)
        self._barred |= state.mortgaged if "mortgaged" in self._objections else 0

    def plain_swaps(self, with_small: bool) -> list[Swap]:
        """At most one parcel each way, each from a group that its taker collects. A small one makes none."""
        state, seat, partner = self._ahead, self._seat, self._partner
        own, theirs = state.players[seat].deeds, state.players[partner].deeds
        wanted = [mask for mask in parcels(state, partner, seat) if _matters(own, mask)]
        spare = [mask for mask in parcels(state, seat, partner) if _matters(theirs, mask) or wanted]
        is_hopeful = with_small or refusals_in_a_row(state, seat, partner) == 0
        bargains = self._bargains() if is_hopeful and self._sells_cheaply() else []
        swaps = [
            Swap(seat, partner, given, taken)
            for taken in [0, *wanted]
            for given in [0, *spare]
            if (taken or _matters(theirs, given)) and not share_a_group(given, taken)
        ]
        return bargains + [swap for swap in swaps if with_small or makes_a_group(state, swap)]

    def best_offer(self, swaps: list[Swap], thinking: Thinking) -> Offer | None:
        """In a deadlock, an even deal will do: if none pays, or for a partner who keeps refusing."""
        state = self._state
        if not swaps or not is_deadlocked(state) or not without_offer(state).is_between_rolls():
            return self._search(swaps, thinking)
        if refusals_in_a_row(state, self._seat, self._partner) >= _FIRM:
            return self._even_offer(swaps) or self._search(swaps, thinking)
        return self._search(swaps, thinking) or self._even_offer(swaps)

    def _search(self, swaps: list[Swap], thinking: Thinking) -> Offer | None:
        """The best offer among these swaps, or that comes of adding parcels to the best of them."""
        best = self._best_of(swaps)
        if best is None:
            return None
        offer = best.offer
        is_telling = makes_a_group(self._ahead, best.swap) or self._sells_cheaply()
        for _ in range(round(self._style.extras * thinking.effort) if is_telling else 0):
            wider = None if thinking.is_late() else self._best_of(self._extensions(best.swap))
            if wider is None or wider.score < 1.1 * best.score:  # a simple offer is easier to judge
                break
            best, offer = wider, wider.offer or offer
        return offer

    def _even_offer(self, swaps: list[Swap]) -> Offer | None:
        allowed = [swap for swap in swaps if not (swap.given | swap.taken) & self._barred]
        return even_offer(self._valuation, self._state, allowed)

    def _record(self) -> Partner:
        if self._known is None:
            self._known = Partner(self._state, self._partner)
        return self._known

    def _sells_cheaply(self) -> bool:
        return self._has_sold_cheaply and self._record().leniency() > self._least_hope

    def _bargains(self) -> list[Swap]:
        """Each parcel of the partner's outside their whole groups, and all of them together."""
        state, seat, partner = self._state, self._seat, self._partner
        loose = loose_deeds(state, partner)
        masks = [loose & group.mask for group in GROUPS if loose & group.mask]
        return [Swap(seat, partner, 0, mask) for mask in (masks if len(masks) < 2 else [*masks, loose])]

    def _extensions(self, swap: Swap) -> list[Swap]:
        state, seat, partner = self._state, self._seat, self._partner
        wider: list[Swap] = []
        for group in GROUPS:
            if not group.mask & (swap.given | swap.taken | state.built):
                own = state.players[seat].deeds & group.mask
                theirs = state.players[partner].deeds & group.mask
                if own:
                    wider.append(Swap(seat, partner, swap.given | own, swap.taken))
                if theirs:
                    wider.append(Swap(seat, partner, swap.given, swap.taken | theirs))
        return wider

    def _refused_payment(self, swap: Swap) -> int | None:
        """The most that was lately offered for this swap in vain."""
        payments: list[int] = []
        for past in self._state.players[self._seat].offers:
            if past.trade.receiver == self._partner and past.round + _REFUSAL_HOLDS > self._state.round:
                old = received(past.trade)
                if past.answer != "accepted" and old.taken == swap.given and old.given == swap.taken:
                    payments.append(past.trade.give_cash - past.trade.take_cash)
        return max(payments) if payments else None

    def _payments(self, swap: Swap, refused: int | None) -> list[int]:
        """The least and the most that the seat might pay."""
        state = self._state
        even = face_value(state, swap.taken) - face_value(state, swap.given)
        least = _PARTNERS_RESERVE - state.players[self._partner].cash
        least = least if "short_of_cash" in self._objections else min(0, least)
        most = max(0, state.players[self._seat].cash)
        reach = max(_REACH, (most - least) // 3)
        lowest = max(least, even - reach if swap.given else PRICE_STEP)
        lowest = lowest if refused is None else max(lowest, refused + _CLEARLY_BETTER)
        lowest = -(-lowest // PRICE_STEP) * PRICE_STEP
        return [lowest, min(most, max(lowest, even + reach))]

    def _gains(self, state: State, swaps: list[Swap], judged: Array) -> Array:
        """By swap, payment tried and seat."""
        outcomes = [state.copy() for _ in swaps]
        for place, swap in enumerate(swaps):
            carry_out(outcomes[place], swap, 0)
        chances = self._valuation.after_payments(
            [*outcomes, state], [self._seat] * len(judged), [self._partner] * len(judged), judged.tolist()
        )
        return _BETWEEN @ (chances[:-1] - chances[-1])

    def _best_of(self, candidates: list[Swap]) -> Deal | None:
        state, seat, partner, style = self._state, self._seat, self._partner, self._style
        swaps: list[Swap] = []
        ranges: list[list[int]] = []
        were_refused: list[bool] = []
        for swap in candidates:
            refused = self._refused_payment(swap)
            payments = self._payments(swap, refused)
            if payments[0] <= payments[1] and not (swap.given | swap.taken) & self._barred:
                swaps.append(swap)
                ranges.append(payments)
                were_refused.append(refused is not None)
        if not swaps:
            return None
        least, most = floats([*ranges, [0, 0]]).T[:, :, None]
        judged = least + (most - least) * _JUDGED
        gains = self._gains(self._ahead, swaps, judged)
        own = gains[:, :, seat]
        surplus = own - style.least_gain - style.caution * np.maximum(gains[:, :, partner], 0)
        if surplus.max() <= 0:
            return None

        tried: Array = np.floor((least + (most - least) * _TRIED)[:-1] / PRICE_STEP + 0.01) * PRICE_STEP
        greed = style.greed
        if self._ahead.owned != state.owned:  # the partner may overlook the purchase, and it is now or never
            gains, greed = self._gains(state, swaps, judged), 0.0
        hopes = self._record().acceptance(swaps, tried, gains[:, :, partner], gains[:, :, seat])
        # Those who would take the least that is tried now would probably have taken what was refused.
        ruled_out = _RULED_OUT * floats(were_refused)[:, None] * hopes[:, :1]
        hopes = np.maximum(hopes - ruled_out, 0) / (1 - ruled_out)
        scores = (surplus > 0) * own * hopes ** (1 - greed)
        scores *= np.where(hopes < self._least_hope, hopes / self._least_hope / 4, 1)
        ranking: list[int] = np.argsort(-scores, axis=None, kind="stable")[:_TRIES].tolist()
        for place in ranking:
            row, column = divmod(place, len(_TRIED))
            score, payment = float(scores[row, column]), int(tried[row, column])
            if score < style.least_gain / 100:
                break
            if hopes[row, column] < self._least_hope:
                return Deal(swaps[row], score, None)
            offer = swaps[row].offer(payment)
            if is_new_and_legal(state, seat, offer) and self._really_pays(swaps[row], payment):
                return Deal(swaps[row], score, offer)
        return None

    def _really_pays(self, swap: Swap, payment: int) -> bool:
        """The search interpolates, and only roughly foresees what is pending."""
        gains = self._foresight.gains(self._state, swap, payment)
        return gains[self._seat] > self._style.caution * max(0.0, gains[self._partner])


def _matters(deeds: int, parcel: int) -> bool:
    return premium_gained(deeds, deeds | parcel) >= _SMALLEST_PREMIUM
