"""What is special to the training of Burgundy's `expert`: it learns the lead, with the luck taken out."""

from math import log
from types import SimpleNamespace

import jax
import numpy as np
import pytest

from sobremesa.core.ai.network import network_of
from sobremesa.core.burgundy.bots.value.valuation import as_inputs, shipped_arrays
from tools.training.burgundy_expert import COURSE
from tools.training.burgundy_expert_games import Style, play_games, returns
from tools.training.networks import MODELS

MODEL = MODELS[COURSE.game]


@pytest.fixture(scope="module")
def game():
    [examples] = play_games(COURSE.untrained(1), Style([(2, 1)], slips=0, trace=0.6), 1, "unseen").examples
    return examples


def test_the_forward_pass_is_the_bots_own(game):
    weights = shipped_arrays(COURSE.game)

    (outputs, spread), _ = jax.jit(MODEL.forward)(weights, game.inputs)

    np.testing.assert_allclose(
        outputs.ravel(), network_of(weights).predict(as_inputs(game.inputs)), atol=1e-4
    )
    assert spread == pytest.approx(np.exp(weights["log_spreads"][0]))


def test_a_games_last_position_has_the_final_scores_and_one_winner(game):
    wanted, is_open, scores, _, has_won = game.targets[-1].T

    assert (wanted.tolist(), is_open.tolist()) == ([0, 0], [0, 0])
    assert has_won.tolist() == (scores == scores.max()).tolist()


def test_an_error_that_changes_the_lead_costs_ten_times_one_that_all_seats_share():
    # Wanted, is open, baseline, luck to come, has won. So wide a spread makes any result a toss-up.
    targets = np.array([[[0, 1, 50, 1, 1], [0, 1, 50, 1, 0]]], np.float32)

    def error(*outputs):
        return float(jax.jit(MODEL.error)((np.array([outputs]), 1e9), targets)[0]) - log(2)

    assert [error(0.0, 0.0), error(1.0, 1.0), error(1.0, -1.0)] == pytest.approx([0, 0.1, 1], abs=1e-5)


def test_a_return_leaves_out_the_luck_of_later_rolls_and_whatever_follows_a_random_action():
    def moment(is_finished=True, luck=0.0, is_slip=False):
        return SimpleNamespace(is_finished=is_finished, luck=luck, is_slip=is_slip)

    moments = [moment(), moment(False, is_slip=True), moment(luck=np.array([4.0, -2.0])), moment()]
    estimates = np.array([[1.0, 2.0], [0.0, 0.0], [10.0, 20.0], [40.0, 20.0]])

    wanted = returns(moments, estimates, np.array([80.0, 40.0]), 0.5)

    np.testing.assert_allclose(wanted, [[1, 2], [33, 26], [56, 32], [80, 40]])
