"""Which of two lines is better, by playing both to the end with the same luck until it is clear."""

from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from sobremesa.core.ai.coach import AnyCoach
from sobremesa.core.chance import Chance

BATCH = 12  # pairs between two looks
CLEAR = 2.4  # standard errors; more than the usual 2, because of the repeated looks


class Comparison(NamedTuple):
    gain: float  # of the first line over the second
    error: float
    pairs: int

    @property
    def is_clear(self) -> bool:
        return abs(self.gain) > CLEAR * self.error


def compare(
    coach: AnyCoach, state: Any, seat: int, lines: tuple[list[Any], list[Any]], rng: Random, most: int
) -> Comparison:
    gains: list[float] = []
    while True:
        for _ in range(BATCH):
            chance = Chance(rng.getrandbits(48))
            first, second = (_result(coach, state, seat, line, chance) for line in lines)
            gains.append(first - second)
        found = Comparison(fmean(gains), stdev(gains) / sqrt(len(gains)), len(gains))
        if found.is_clear or len(gains) >= most:
            return found


def _result(coach: AnyCoach, state: Any, seat: int, line: list[Any], chance: Chance) -> float:
    state = coach.game.copy(state)
    for action in line:
        coach.game.perform(state, seat, action, chance)
    is_over = bool(coach.game.winners(state))
    return (coach.results(state) if is_over else coach.play_out(state, chance))[seat]
