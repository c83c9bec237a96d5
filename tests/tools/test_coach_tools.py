"""The coach's survey and the puzzle miner count rightly, and go on where they stopped."""

from random import Random

import pytest

from sobremesa.core.burgundy import Place, TakeWorkers
from sobremesa.core.registry import find_roster
from tests.core.burgundy.table import last_turn
from tools.coach.mining import difficulty
from tools.coach.rollouts import BATCH, compare
from tools.coach.stock import Stock


def test_a_stopped_measure_does_only_what_is_left(tmp_path):
    stock, done = Stock(tmp_path, "burgundy", 1, minutes=1), []

    def work(number):
        done.append(number)
        return {"number": number}

    stock.measure("trial", 2, work)
    with (stock.folder / "trial.jsonl").open("ab") as file:
        file.write(b'{"numb')

    assert stock.measure("trial", 4, work) == [{"number": number} for number in range(4)]
    assert len(Stock(tmp_path, "burgundy", 1, minutes=-1).measure("trial", 9, work)) == 4
    assert done == [0, 1, 2, 3]


def test_rollouts_find_what_a_last_move_is_worth_and_stop_at_once():
    state = last_turn(storage=["mine"], duchy={24: "mine", 29: "mine"}, dice=[3]).state
    lines = [Place("mine", 33, 3)], [TakeWorkers(3)]

    found = compare(find_roster("burgundy").coach(), state, 0, lines, Random(1), 99)

    # 6 + 2 + 5 points and the mine's silver, against one point for two workers.
    assert (found.gain, found.pairs, found.is_clear) == (pytest.approx(13, abs=0.6), BATCH, True)


@pytest.mark.parametrize(("failures", "rating"), [(0, 120), (1, 300), (1.5, 400), (2, 600), (3, 880)])
def test_a_puzzle_is_rated_between_the_last_rung_that_fails_and_the_first_that_does_not(failures, rating):
    assert difficulty([200, 400, 800], failures) == rating
