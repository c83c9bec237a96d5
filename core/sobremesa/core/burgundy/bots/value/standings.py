"""Where each seat stands, from a network that learned in games where every seat plays to win.

A standing is an expected final score in which only the differences between seats are meant to be right.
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

    def __init__(self, valuer: Valuer, spreads: list[float]) -> None:
        self.valuer = valuer
        self._spreads = spreads  # for one round's luck, with two, three and four players

    def spread(self, state: State) -> float:
        """The lead that multiplies the odds of winning by e."""
        return self._spreads[len(state.players) - 2] * luck_to_come(state)

    def leads(self, states: list[State], seat: int) -> list[float]:
        """That seat's lead in each of these states, whose player to act has ended the turn."""
        for state in states:
            for each in range(len(state.players)):
                self.valuer.ask(state, each, True)
        answers, leads, first = self.valuer.answers(), [], 0
        for state in states:
            standings = answers[first : first + len(state.players)]
            first += len(standings)
            if state.winner != NOBODY:
                standings[state.winner] += _TIE_BREAK
            leads.append(lead_of(standings, seat, self.spread(state)))
        return leads

    def weigh(self, lines: list[Line]) -> None:
        for line in lines:
            for seat in range(len(line.state.players)):
                self.valuer.ask(line.state, seat, line.is_finished)
        answers, first = self.valuer.answers(), 0
        for line in lines:
            state = line.state
            last = first + len(state.players)
            line.value = lead_of(answers[first:last], state.seat, self.spread(state))
            first = last


def shipped_lead_judge() -> LeadJudge:
    arrays = shipped_arrays("burgundy-expert")
    return LeadJudge(Valuer(network_of(arrays)), [exp(each) for each in arrays["log_spreads"].tolist()])
