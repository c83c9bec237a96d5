"""Judges a position by the chance of winning, from where each seat stands.

A standing is an expected final score. Only the differences between seats matter.
"""

from math import exp
from typing import Final

from sobremesa.core.ai.network import network_of
from sobremesa.core.burgundy.bots.search.beam import Judge, Line
from sobremesa.core.burgundy.bots.value.valuation import Valuer, shipped_arrays
from sobremesa.core.burgundy.bots.value.win_chances import lead_of, luck_to_come
from sobremesa.core.burgundy.state import State
from sobremesa.core.game import NOBODY

_TIE_BREAK: Final = 0.5  # points that set the winner apart from a seat with the same score


class LeadJudge(Judge):
    """A line is worth its player's chance of winning, told as a lead in points."""

    def __init__(self, for_two: Valuer, for_more: Valuer, spreads: list[float]) -> None:
        self._for_two = for_two
        self._for_more = for_more
        self._spreads = spreads  # for one round's luck, with two, three and four players

    def valuer(self, state: State) -> Valuer:
        """What pays against one rival who blocks does not pay against several."""
        return self._for_two if len(state.players) == 2 else self._for_more

    def spread(self, state: State) -> float:
        """The lead that multiplies the odds of winning by e."""
        return self._spreads[len(state.players) - 2] * luck_to_come(state)

    def leads(self, states: list[State], seat: int) -> list[float]:
        """That seat's lead in each of some states of one game, whose player to act has ended the turn."""
        standings = self._standings(states, [True] * len(states))
        return [lead_of(standings[index], seat, self.spread(state)) for index, state in enumerate(states)]

    def weigh(self, lines: list[Line]) -> None:
        standings = self._standings([line.state for line in lines], [line.is_finished for line in lines])
        for index, line in enumerate(lines):
            line.value = lead_of(standings[index], line.state.seat, self.spread(line.state))

    def _standings(self, states: list[State], are_finished: list[bool]) -> list[list[float]]:
        if not states:
            return []
        valuer, players = self.valuer(states[0]), len(states[0].players)
        for index, state in enumerate(states):
            for seat in range(players):
                valuer.ask(state, seat, are_finished[index])
        answers = valuer.answers()
        for index, state in enumerate(states):
            if state.winner != NOBODY:
                answers[index * players + state.winner] += _TIE_BREAK
        return [answers[first : first + players] for first in range(0, len(answers), players)]


def shipped_lead_judge() -> LeadJudge:
    arrays = shipped_arrays("burgundy-expert")
    spreads = [exp(each) for each in arrays["log_spreads"].tolist()]
    for_more = Valuer(network_of(shipped_arrays("burgundy-crowd")))
    return LeadJudge(Valuer(network_of(arrays)), for_more, spreads)
