"""What the dice and the depots' refill were worth, in points of lead, and quick games to the end.

Luck is a seat's lead once a new round has been played well, less the mean of that over other rolls and
refills. Those are drawn fairly, without a look at the real ones, so it averages 0 however the network errs.
"""

from math import fsum
from random import Random
from typing import Final

from sobremesa.core.burgundy.bots.search.beam import Judge, Line, plan_turns, start_of
from sobremesa.core.burgundy.bots.search.futures import is_mid_round, next_turn
from sobremesa.core.burgundy.bots.search.sampled_dice import sample_luck
from sobremesa.core.burgundy.bots.value.standings import LeadJudge
from sobremesa.core.burgundy.bots.value.valuation import ScoreJudge
from sobremesa.core.burgundy.coach.endings import in_order
from sobremesa.core.burgundy.coach.forecast import leads
from sobremesa.core.burgundy.state import State
from sobremesa.core.chance import Chance
from sobremesa.core.game import NOBODY

_ALL_BATCHES: Final = 6  # of `sample_luck`, which hold each roll as often as it is thrown
_BATCHES: Final = 2
_FIRST_TELLING_REFILL: Final = 3  # from phase D on, a region may hang on one tile
_WIDTH: Final = 3
_TRUST: Final = 0.9  # part of any difference is the network's error
_CAREFUL_WIDTH: Final = 6


def luck_of_round(finished: State, begun: State, judge: LeadJudge) -> list[float]:
    """Of the round that `begun` has dice for, which followed the turn that left `finished`."""
    before = in_order(finished)
    rng = Random(f"{before.rounds_played()} {[(each.score, each.rolled) for each in before.players]}")
    is_telling = begun.round == 1 and begun.phase >= _FIRST_TELLING_REFILL
    real = _round_played([begun], judge)
    others = _round_played(_rolls_after(before, _ALL_BATCHES if is_telling else _BATCHES, rng), judge)
    if is_telling:  # who gets the new tiles takes two rounds to show
        real = _round_played(_rolls_after(real[0], _BATCHES, rng), judge)
        others = _round_played([_any_roll_after(each, rng) for each in others], judge)
    got, usual = _mean_leads(real, judge), _mean_leads(others, judge)
    return [_TRUST * (lead - usual[seat]) for seat, lead in enumerate(got)]


def played_out(state: State, chance: Chance, judge: LeadJudge) -> State:
    """The end of the game. This round and the last are played with care, and the rest greedily."""
    player, first = _player(state, judge), state.rounds_played()
    state = in_order(state)
    while state.seat != NOBODY:
        is_careful = state.rounds_played() == first or state.is_last_round()
        turn = plan_turns([start_of(state)], player, _CAREFUL_WIDTH if is_careful else 1)[0][0]
        state = next_turn(turn, chance)
    return state


def _rolls_after(finished: State, batches: int, rng: Random) -> list[State]:
    first, turn = int(_ALL_BATCHES * rng.random()), Line(finished, None, None, True)
    return [
        next_turn(turn, luck)
        for batch in range(first, first + batches)
        for luck in sample_luck(finished, batch % _ALL_BATCHES, rng)
    ]


def _any_roll_after(finished: State, rng: Random) -> State:
    return next_turn(Line(finished, None, None, True), Chance(int(rng.random() * 2**48)))


def _round_played(begun: list[State], judge: LeadJudge) -> list[State]:
    player = _player(begun[0], judge)
    turns = plan_turns([start_of(in_order(state)) for state in begun], player, _WIDTH)
    while is_mid_round(turns[0][0].state):
        turns = plan_turns([start_of(next_turn(lines[0], Chance(0))) for lines in turns], player, _WIDTH)
    return [lines[0].state for lines in turns]


def _player(state: State, judge: LeadJudge) -> Judge:
    """With several rivals, weighing each would be slow and would change little."""
    return judge if len(state.players) == 2 else ScoreJudge(judge.valuer(state))


def _mean_leads(finished: list[State], judge: LeadJudge) -> list[float]:
    found = leads(finished, True, judge)
    return [fsum([each[seat] for each in found]) / len(found) for seat in range(len(found[0]))]
