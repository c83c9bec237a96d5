"""What the dice and the depots' refill were worth, in points of lead, and quick games to the end.

Luck is a seat's lead once a new round has been played well, less the mean of that over other rolls and
refills. Those are drawn fairly, without a look at the real ones, so it averages 0 however the network errs.
"""

from math import fsum
from random import Random
from typing import Final, NamedTuple

from sobremesa.core.burgundy.bots.search.beam import Judge, Line, plan_turns, start_of
from sobremesa.core.burgundy.bots.search.futures import is_mid_round, next_turn
from sobremesa.core.burgundy.bots.search.sampled_dice import sample_luck
from sobremesa.core.burgundy.bots.value.standings import LeadJudge
from sobremesa.core.burgundy.bots.value.valuation import ScoreJudge
from sobremesa.core.burgundy.coach.endings import in_order
from sobremesa.core.burgundy.coach.forecast import leads, standings
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.steps import STARTING_CASTLE
from sobremesa.core.chance import Chance
from sobremesa.core.game import NOBODY


class _Effort(NamedTuple):
    batches: int
    rounds: list[int]  # that are played, by phase, unless the game ends first


_ALL_BATCHES: Final = 6  # of `sample_luck`, which hold each roll as often as it is thrown
# Most of a game's luck lies in the refills: late on, a region may hang on one tile, and on who gets it.
_REFILL_IN_A_DUEL: Final = _Effort(2 * _ALL_BATCHES, [3, 3, 3, 5, 5])
_ROLL_IN_A_DUEL: Final = _Effort(_ALL_BATCHES, [2, 2, 2, 2, 5])
# A larger table's rounds cost more, and its report has more decisions to judge.
_REFILL_IN_A_CROWD: Final = _Effort(_ALL_BATCHES, [1, 1, 2, 3, 5])
_ROLL_IN_A_CROWD: Final = _Effort(2, [1, 1, 1, 1, 1])
_WIDTH: Final = 4
_TRUST_IN_A_ROLL: Final = 0.85  # part of so small a difference is the network's error
_CAREFUL_WIDTH: Final = 6


def luck_of_round(finished: State, begun: State, judge: LeadJudge) -> list[float]:
    """Of the round that `begun` has dice for, which followed the turn that left `finished`."""
    before, is_refill = in_order(finished), begun.round == 1
    rng = Random(f"{before.rounds_played()} {[(each.score, each.rolled) for each in before.players]}")
    effort = _effort(len(begun.players), is_refill)
    rolls = _samples(before, effort.batches, rng)
    real = _round_played([begun], judge, _WIDTH)
    others = _round_played(_begun([before], rolls), judge, _WIDTH)
    for _ in range(effort.rounds[begun.phase] - 1):
        if real[0].is_last_round():
            break
        rolls = _samples(real[0], effort.batches, rng)  # both meet the same, so that most of it cancels
        real = _round_played(_begun(real, rolls), judge, 1)
        others = _round_played(_begun(others, rolls), judge, 1)
    got, usual = _mean_leads(real, judge), _mean_leads(others, judge)
    trust = 1.0 if is_refill or real[0].is_last_round() else _TRUST_IN_A_ROLL
    return [trust * (lead - usual[seat]) for seat, lead in enumerate(got)]


def luck_of_set_up(state: State, judge: LeadJudge) -> list[float]:
    """Of the order of play, the goods, the first tiles and the first dice, which are as fair to each seat.

    On boards that leave a castle to choose, the tiles and the dice come later, as any round's do.
    """
    players = len(state.players)
    if state.pending is STARTING_CASTLE:
        return [0.0] * players
    found = standings(_round_played([state], judge, _WIDTH), True, judge.valuer(state))[0]
    gains = [found[seat] - state.players[seat].score for seat in range(players)]  # less any head start
    return [_TRUST_IN_A_ROLL * (gain - (fsum(gains) - gain) / (players - 1)) for gain in gains]


def played_out(state: State, chance: Chance, judge: LeadJudge) -> State:
    """The end of the game. This round and the last are played with care, and the rest greedily."""
    player, first = _player(state, judge), state.rounds_played()
    state = in_order(state)
    while state.seat != NOBODY:
        is_careful = state.rounds_played() == first or state.is_last_round()
        turn = plan_turns([start_of(state)], player, _CAREFUL_WIDTH if is_careful else 1)[0][0]
        state = next_turn(turn, chance)
    return state


def _effort(players: int, is_refill: bool) -> _Effort:
    if players == 2:
        return _REFILL_IN_A_DUEL if is_refill else _ROLL_IN_A_DUEL
    return _REFILL_IN_A_CROWD if is_refill else _ROLL_IN_A_CROWD


def _samples(finished: State, batches: int, rng: Random) -> list[Chance]:
    """Shuffled, so that one round's roll says nothing of the next."""
    first = int(_ALL_BATCHES * rng.random())
    found = [
        luck
        for batch in range(first, first + batches)
        for luck in sample_luck(finished, batch % _ALL_BATCHES, rng)
    ]
    return sorted(found, key=lambda _: rng.random())


def _begun(finished: list[State], rolls: list[Chance]) -> list[State]:
    """A roll for each state, or all of them for a single one."""
    return [
        next_turn(Line(finished[index % len(finished)], None, None, True), luck)
        for index, luck in enumerate(rolls)
    ]


def _round_played(begun: list[State], judge: LeadJudge, width: int) -> list[State]:
    player = _player(begun[0], judge)
    turns = plan_turns([start_of(in_order(state)) for state in begun], player, width)
    while is_mid_round(turns[0][0].state):
        turns = plan_turns([start_of(next_turn(lines[0], Chance(0))) for lines in turns], player, width)
    return [lines[0].state for lines in turns]


def _player(state: State, judge: LeadJudge) -> Judge:
    """With several rivals, weighing each would be slow and would change little."""
    return judge if len(state.players) == 2 else ScoreJudge(judge.valuer(state))


def _mean_leads(finished: list[State], judge: LeadJudge) -> list[float]:
    found = leads(finished, True, judge)
    return [fsum([each[seat] for each in found]) / len(found) for seat in range(len(found[0]))]
