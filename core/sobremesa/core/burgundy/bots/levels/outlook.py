"""How a finished turn may work out, for a player who plays to win."""

from random import Random
from typing import Final

from sobremesa.core.burgundy.bots.search.beam import Judge, Line, plan_turns, start_of
from sobremesa.core.burgundy.bots.search.futures import Future, is_mid_round, next_turn
from sobremesa.core.burgundy.bots.search.sampled_dice import sample_luck
from sobremesa.core.burgundy.bots.value.standings import LeadJudge
from sobremesa.core.burgundy.bots.value.valuation import ScoreJudge
from sobremesa.core.burgundy.position import write_position
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.steps import STARTING_CASTLE
from sobremesa.core.chance import Chance

_REPLY_WIDTH: Final = 3
_LAST_REPLY_WIDTH: Final = 6
_OWN_WIDTH: Final = 2  # for the player's next turn
_MOST_REMEMBERED: Final = 200


class Samples:
    def __init__(self, leads: list[float], work: int) -> None:
        self.leads = leads  # in the next round, with each of a batch of rolls
        self.work = work  # the estimates that they took when they were first worked out


class Outlook:
    """All of it follows from the state that the turn leaves, whatever was asked before.

    Even the network's rounding does, since its batches hold the lines of no other outlook.
    """

    def __init__(self, turn: Line, judge: LeadJudge) -> None:
        state = turn.state
        self._seat = state.seat
        self._judge = judge
        self._valuer = judge.valuer(state)
        self._is_duel = len(state.players) == 2
        # With several rivals, blocking one is seldom worth a move, and weighing each would be slow.
        self._player: Judge = judge if self._is_duel else ScoreJudge(self._valuer)
        self._round_end = self._foresee_round(turn)
        self._batches: list[Samples] = []
        last = next_turn(self._round_end, Chance(0)) if state.is_last_round() else self._round_end.state
        self.foreseen = judge.leads([last], self._seat)[0]  # after the replies with the dice in view

    def sampled(self, batch: int) -> Samples:
        while len(self._batches) <= batch:
            self._batches.append(self._sample(len(self._batches)))
        return self._batches[batch]

    def _foresee_round(self, turn: Line) -> Line:
        width = _LAST_REPLY_WIDTH if turn.state.is_last_round() else _REPLY_WIDTH
        while is_mid_round(turn.state):
            turn = plan_turns([start_of(next_turn(turn, Chance(0)))], self._player, width)[0][0]
        return turn

    def _sample(self, batch: int) -> Samples:
        state, answered = self._round_end.state, self._valuer.answered
        # Seeded by what no action of this round changes, so that rival turns meet the same luck.
        rng = Random(f"{batch} {state.rounds_played()} {[player.rolled for player in state.players]}")
        futures = [Future(self._round_end, luck) for luck in sample_luck(state, batch, rng)]
        while going := [future for future in futures if future.is_going_on]:
            is_own = going[0].state.seat == self._seat  # luck never changes the order of play
            starts = [start_of(future.state) for future in going]
            for index, lines in enumerate(plan_turns(starts, self._player, _OWN_WIDTH if is_own else 1)):
                going[index].follow(lines[0], self._is_far_enough(lines[0].state))
        leads = self._judge.leads([future.state for future in futures], self._seat)
        return Samples(leads, self._valuer.answered - answered)

    def _is_far_enough(self, state: State) -> bool:
        """A duel is played to the end of the next round, and a larger table to this seat's next turn."""
        if state.pending is STARTING_CASTLE:
            return False
        return state.seat == (state.order[-1] if self._is_duel else self._seat)


class Outlooks:
    """Remembers outlooks, because the plans made before each action of a turn mostly end alike."""

    def __init__(self, judge: LeadJudge) -> None:
        self._judge = judge
        self._known: dict[str, Outlook] = {}

    def of(self, turn: Line) -> Outlook:
        key = describe(turn.state)
        if key not in self._known:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            self._known[key] = Outlook(turn, self._judge)
        return self._known[key]


def describe(state: State) -> str:
    """All that play can depend on."""
    return (
        f"{state.seat} {state.options.is_2019} {state.options.most_empty_wins_ties} {write_position(state)}"
    )
