"""The trainer learns, trains the very networks that the bots use, and can be stopped and resumed."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.resources import files
from itertools import islice
from types import SimpleNamespace

import jax
import numpy as np
import pytest

from sobremesa.core.ai.network import network_of
from sobremesa.core.burgundy.bots.value.input_block import ON
from sobremesa.core.burgundy.bots.value.valuation import as_inputs
from sobremesa.core.monopoly.bots.value.network import chances_of_winning
from sobremesa.core.processes import process_pool
from sobremesa.core.registry import GAME_IDS
from tools.training import burgundy, monopoly
from tools.training.checkpoint import OtherRun
from tools.training.course import Examples
from tools.training.learner import learn, new_learner
from tools.training.memory import draw_batches
from tools.training.networks import MODELS
from tools.training.trainer import train

jax.config.update("jax_disable_most_optimizations", True)  # compiling would take longer than these runs

COURSES = {course.game: course for course in (monopoly.COURSE, burgundy.COURSE)}
# With λ = 1 and no random actions, a target is what really happened.
TRUE_ENDS = {
    "monopoly": monopoly.Style(trace=1.0, dealing=0.0),
    "burgundy": burgundy.COURSE.stages[0].style._replace(tables=[(2, 1)], slips=0, trace=1.0),
}
GAMES = {"monopoly": 80, "burgundy": 8}
REPLAYS = {"monopoly": 10, "burgundy": 20}


def shipped(game):
    return files("sobremesa.assets") / "weights" / f"{game}.npz"


def read(path):
    with np.load(path, allow_pickle=False) as file:
        return dict(file)


def short_course(game, games, games_a_lesson, replays):
    course = COURSES[game]
    stage = course.stages[0]._replace(
        style=TRUE_ENDS[game], games=games, memory=2, replays=replays, smoothing=4
    )
    return course._replace(stages=[stage], games_a_lesson=games_a_lesson)


@cache
def unseen_examples(game):
    # Burgundy's weights play the games. Monopoly's only judge the side lines that are not played out.
    course = COURSES[game]
    weights = read(shipped(game)) if game == "monopoly" else course.untrained(1)
    return course.play(weights, TRUE_ENDS[game], GAMES[game] // 2, "unseen").examples


def mean_error(game, outputs_for):
    errors = [MODELS[game].error(outputs_for(each), each.targets) for each in unseen_examples(game)]
    return np.concatenate(errors).mean()


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_short_run_foretells_unseen_games_far_better_than_no_training_or_a_fixed_guess(game, tmp_path):
    course = short_course(game, GAMES[game], GAMES[game], REPLAYS[game])
    with ThreadPoolExecutor(1) as executor:
        list(train(course, 1, tmp_path, executor))
    weights, forward = read(tmp_path / f"{game}.npz"), jax.jit(MODELS[game].forward)

    trained = mean_error(game, lambda each: forward(weights, each.inputs)[0])

    assert trained < 0.85 * mean_error(game, lambda each: forward(course.untrained(1), each.inputs)[0])
    assert trained < 0.85 * mean_error(game, lambda each: np.full_like(each.targets, each.targets.mean()))
    assert jax.tree.map(np.shape, weights) == jax.tree.map(np.shape, read(shipped(game)))


def test_monopolys_forward_pass_is_the_bots_own():
    weights, examples = read(shipped("monopoly")), unseen_examples("monopoly")
    for each in examples:
        strengths, _ = jax.jit(MODELS["monopoly"].forward)(weights, each.inputs)

        own = chances_of_winning(weights, *np.split(each.inputs, [len(weights["deeds"])], axis=-1))

        np.testing.assert_allclose(jax.nn.softmax(strengths), own, atol=1e-5)
    assert len(examples) >= 3  # sizes of table


def test_burgundys_forward_pass_is_the_bots_own():
    [examples] = unseen_examples("burgundy")
    own = network_of(read(shipped("burgundy"))).predict(as_inputs(examples.inputs))

    outputs, _ = MODELS["burgundy"].forward(read(shipped("burgundy")), examples.inputs)

    np.testing.assert_allclose(outputs, own, atol=1e-4)


def test_a_run_that_is_stopped_and_resumed_in_other_processes_ends_with_the_same_weights(tmp_path):
    course = short_course("burgundy", 4, 1, replays=5)
    with ThreadPoolExecutor(1) as executor:
        whole = list(train(course, 1, tmp_path / "whole", executor))
        before = list(islice(train(course, 1, tmp_path / "cut", executor), 2))
    halfway = read(tmp_path / "cut" / "burgundy.npz")

    with process_pool(1) as executor:
        after = list(train(course, 1, tmp_path / "cut", executor))
        assert list(train(course, 1, tmp_path / "cut", executor)) == []
        with pytest.raises(OtherRun, match="another game, seed or length"):
            next(train(course, 2, tmp_path / "cut", executor))

    assert before + after == whole
    weights = read(tmp_path / "cut" / "burgundy.npz")
    np.testing.assert_equal(weights, read(tmp_path / "whole" / "burgundy.npz"))
    assert not np.array_equal(weights["arr_0"], halfway["arr_0"])
    assert sorted(path.stem for path in (tmp_path / "cut").glob("lesson*")) == ["lesson-2", "lesson-3"]


def test_centred_learning_does_not_depend_on_the_mean_of_the_inputs():
    model, rng = MODELS["burgundy"], np.random.default_rng(1)
    inputs = rng.normal(0, 16, (64, 20)).astype(np.float32)
    shapes = [(20, 8), (8, 1), (8,), (1,)]
    start = {
        f"arr_{index}": rng.normal(0, 0.1, shape).astype(np.float32) for index, shape in enumerate(shapes)
    }

    def learned(shift):
        learner = new_learner(start | {"arr_2": start["arr_2"] - shift / ON * start["arr_0"].sum(axis=0)})
        for _ in range(60):
            learner = learn(model, learner, Examples(inputs + shift, inputs[:, 0] / 16 + 1), 0.01, 0.0, 1)
        return np.array(model.forward(learner.weights, inputs + shift)[0])

    assert learned(48) == pytest.approx(learned(0), abs=0.01)
    assert learned(0).mean() > 0.3


def test_a_return_blends_the_next_estimate_with_the_next_return_and_splits_a_shared_win():
    samples = [
        SimpleNamespace(number=0, later=1, winners=()),
        SimpleNamespace(number=1, later=-1, winners=(0, 2)),
    ]

    targets = monopoly.returns(samples, np.array([[1, 0, 0], [0.2, 0.8, 0]]), 0.75)

    np.testing.assert_allclose(targets, [[0.425, 0.2, 0.375], [0.5, 0, 0.5]])


def test_every_remembered_example_is_drawn_about_as_often_with_its_own_target():
    def numbered(first, last, width):
        return Examples(np.arange(first, last).repeat(width).reshape(-1, width), np.arange(first, last))

    memory = [numbered(0, 2, 1), numbered(2, 6, 1), numbered(6, 8, 3)]

    batches = list(draw_batches(memory, 2000, 4, np.random.default_rng(1)))

    assert all(np.array_equal(batch.inputs[:, 0], batch.targets) for batch in batches)
    assert np.bincount(np.concatenate([batch.targets for batch in batches])) == pytest.approx(
        [1000] * 8, 0.15
    )
