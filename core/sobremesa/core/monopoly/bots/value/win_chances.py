"""A position's worth: each seat's chance of winning."""

import numpy as np

from sobremesa.core.monopoly.board import BANK
from sobremesa.core.monopoly.bots.value.features import Survey, rolling_order
from sobremesa.core.monopoly.bots.value.network import Array, chances_of_winning, shaped
from sobremesa.core.monopoly.state import State


class Valuation:
    """Judges several positions in one go. They must agree on who is in the game and who rolls next."""

    def __init__(self, weights: dict[str, Array]) -> None:
        self._weights = weights

    def chances(self, states: list[State], is_settled: bool = False) -> Array:
        """By position and seat. If `is_settled`, nobody does anything more before the next roll."""
        nobody = [BANK] * len(states)
        return self._judge(states, nobody, nobody, [[0.0]] * len(states), is_settled)[:, 0]

    def in_each(self, states: list[State]) -> list[list[float]]:
        """By position and seat, for positions that need not agree on anything, and may be over."""
        chances: list[list[float]] = [[] for _ in states]
        batches: dict[tuple[int, ...], list[int]] = {}
        for place, state in enumerate(states):
            if state.winners:
                share = 1 / len(state.winners)
                chances[place] = [share * (seat in state.winners) for seat in range(len(state.players))]
            else:
                batches.setdefault(tuple(rolling_order(state)), []).append(place)
        for places in batches.values():
            rows: list[list[float]] = self.chances([states[place] for place in places]).tolist()
            for number, place in enumerate(places):
                chances[place] = rows[number]
        return chances

    def after_payments(
        self, states: list[State], payers: list[int], payees: list[int], amounts: list[list[float]]
    ) -> Array:
        """By position, amount and seat, once each position's payer has paid one of its `amounts`."""
        return self._judge(states, payers, payees, amounts, False)

    def _judge(
        self,
        states: list[State],
        payers: list[int],
        payees: list[int],
        amounts: list[list[float]],
        is_settled: bool,
    ) -> Array:
        order = rolling_order(states[0])
        places = {seat: place for place, seat in enumerate(order)}
        deeds: list[float] = []
        cash: list[float] = []
        for number, state in enumerate(states):
            survey = Survey(state, order)
            survey.add_deed_features(deeds, is_settled)
            payer, payee = places.get(payers[number], BANK), places.get(payees[number], BANK)
            for amount in amounts[number]:
                survey.add_cash_features(cash, payer, payee, amount)
        count, tried = len(states), len(amounts[0])
        chances = chances_of_winning(
            self._weights, shaped(deeds, count, 1, len(order), -1), shaped(cash, count, tried, len(order), -1)
        )
        by_seat = np.zeros((count, tried, len(states[0].players)), np.float32)
        by_seat[:, :, order] = chances
        return by_seat
