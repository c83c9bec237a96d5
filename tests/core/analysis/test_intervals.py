"""The arena's intervals hold the truth 95 times in 100, however much the games of a deal are alike."""

from random import Random

import pytest

from sobremesa.core.analysis.intervals import mean_interval, rate_interval


def test_deals_of_one_game_give_wilsons_interval():
    assert rate_interval([[1.0]] * 81 + [[0.0]] * 182) == pytest.approx((0.2553, 0.3662), abs=0.0002)
    assert rate_interval([[0.0]] * 20) == pytest.approx((0.0, 0.1611), abs=0.0001)


def test_a_game_played_four_times_over_counts_once():
    once = [[1.0]] * 30 + [[0.0]] * 70

    assert rate_interval([deal * 4 for deal in once]) == pytest.approx(rate_interval(once))


def test_luck_that_rotation_cancels_narrows_the_interval():
    low, high = rate_interval([[1.0, 0.0]] * 40 + [[1.0, 1.0]] * 10)
    alone_low, alone_high = rate_interval([[1.0]] * 60 + [[0.0]] * 40)

    assert alone_low < low < 0.6 < high < alone_high


@pytest.mark.parametrize("deals", [5, 50])
@pytest.mark.parametrize("likeness", ["alike", "independent", "opposed"])
def test_the_interval_holds_the_true_rate(deals, likeness):
    rng, rate, trials = Random(1), 0.4, 400

    def deal():
        luck = rng.random()
        rolls = {"alike": [luck, luck], "independent": [luck, rng.random()], "opposed": [luck, 1 - luck]}
        return [float(roll < rate) for roll in rolls[likeness]]

    intervals = [rate_interval([deal() for _ in range(deals)]) for _ in range(trials)]

    assert sum(low <= rate <= high for low, high in intervals) / trials > 0.92


def test_the_mean_has_students_interval_over_the_deals():
    # Deal means 1, 2, 3: standard error 1/√3, t = 4.303. Then 1 to 11: standard error 1, t = 2.228.
    assert mean_interval([[0.0, 2.0], [2.0, 2.0], [6.0, 0.0]]) == pytest.approx((-0.484, 4.484), abs=0.001)
    assert mean_interval([[float(n)] for n in range(1, 12)]) == pytest.approx((3.772, 8.228), abs=0.001)
    assert mean_interval([[1.0, 2.0]]) is None
