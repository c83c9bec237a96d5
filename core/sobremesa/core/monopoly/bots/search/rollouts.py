"""A second opinion on a deal or a bid that matters: what the valuation says after a round of imagined dice.

Longer rollouts are no better, since their players make no deals, and whole games are too few in a second.
"""

from typing import Final

from sobremesa.core.ai.bot import Bot, Thinking
from sobremesa.core.chance import Chance
from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.bots.heuristics.offers import Swap, carry_out
from sobremesa.core.monopoly.bots.search.foresight import (
    Foresight,
    as_position,
    auction_closed,
    roughly_settled,
    without_offer,
)
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.position import write_position
from sobremesa.core.monopoly.preview import imagine_paying
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ToBuy

LARGEST_CORRECTION: Final = 0.015  # of a chance of winning, so that a clear case needs no rollouts
_SAMPLES: Final = 64
_PRICES: Final = 17  # among which the even one is looked for
_MOST_REMEMBERED: Final = 200


class Rollouts:
    """Its luck is the same for every position, so it cancels between two, and asking again gains nothing."""

    def __init__(self, foresight: Foresight, anyone: Bot[State, Action], trust: float) -> None:
        self._foresight = foresight
        self._anyone = anyone  # plays for everybody, and must make no offers
        self._trust = trust  # the share of a disagreement with the valuation that is believed
        self._lucks = [Chance(seed) for seed in range(_SAMPLES)]  # never the match's own
        self._known: dict[object, list[float]] = {}

    def on_deal(self, state: State, swap: Swap) -> list[float]:
        """What to add to each seat's gain. It is the same at any price, so no price is a lucky one."""
        before, payment = without_offer(state), self._even_payment(state, swap)
        # A deal may settle a debt or upset an auction, which only the foresight follows up.
        if (
            payment is None
            or before.debts
            or not (before.is_between_rolls() or isinstance(before.step(), ToBuy))
        ):
            return [0.0] * len(state.players)
        after = before.copy()
        carry_out(after, swap, payment)
        told, old, new = (
            self._foresight.gains(before, swap, payment),
            self._chances(before),
            self._chances(after),
        )
        return [self._believed(new[seat] - old[seat] - gain) for seat, gain in enumerate(told)]

    def on_lot(self, state: State, auction: Auction, seat: int, rival: int, price: int) -> float:
        """What to add to the worth of winning the lot, over leaving it to that rival."""
        won, lost = auction_closed(state, auction, seat, price), auction_closed(state, auction, rival, price)
        rolled = self._chances(won)[seat] - self._chances(lost)[seat]
        return self._believed(
            rolled - self._foresight.chances(won)[seat] + self._foresight.chances(lost)[seat]
        )

    def _believed(self, disagreement: float) -> float:
        return max(-LARGEST_CORRECTION, min(LARGEST_CORRECTION, self._trust * disagreement))

    def _even_payment(self, state: State, swap: Swap) -> int | None:
        """At which both sides gain most alike; None if they could not pay the fees between them."""
        seat, partner, unpaid = swap.seat, swap.partner, state.copy()
        carry_out(unpaid, swap, 0)
        least, most = -unpaid.players[partner].cash, unpaid.players[seat].cash
        if least > most:
            return None
        payments = [least + (most - least) * step // (_PRICES - 1) for step in range(_PRICES)]
        before, after = roughly_settled(state), roughly_settled(state)
        carry_out(after, swap, 0)
        valuation, amounts = self._foresight.valuation, [float(payment) for payment in payments]
        gains = valuation.after_payments([after], [seat], [partner], [amounts])[0] - valuation.chances(
            [before]
        )
        return payments[int(abs(gains[:, seat] - gains[:, partner]).argmin())]

    def _chances(self, state: State) -> list[float]:
        start = as_position(state)
        for player in start.players:  # a refusal changes nothing that counts here
            player.offers, player.offered = (), 0
        key: object = (start.options, repr(write_position(start)))
        if key not in self._known:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            ends = self._foresight.valuation.in_each([self._round_later(start, luck) for luck in self._lucks])
            self._known[key] = [sum([end[seat] for end in ends]) / len(ends) for seat in range(len(ends[0]))]
        return self._known[key]

    def _round_later(self, start: State, luck: Chance) -> State:
        state, thinking, turns = start.copy(), Thinking(0), len(start.seats_from(0))
        while state.to_act() != NOBODY and (turns > 0 or not state.is_between_rolls()):
            actor, current = state.to_act(), state.current
            GAME.perform(state, actor, self._anyone.choose(state, actor, thinking), luck)
            turns -= state.current != current
        for debt in state.debts:  # those that were put off
            imagine_paying(state, debt)
        return state
