import numpy as np
import pytest

from sobremesa.core.monopoly.bots.self_play import SelfPlay
from sobremesa.core.monopoly.bots.training import Batch, features_of, gradients, train
from sobremesa.core.monopoly.bots.value.network import Pass, load_weights


def test_the_gradients_are_those_of_the_cross_entropy():
    games = SelfPlay(1)
    games.play_game()
    players = len(games.samples[0].order)
    deeds, cash = features_of([sample for sample in games.samples if len(sample.order) == players])
    targets = np.eye(players)[np.arange(len(cash)) % players]
    weights = {name: values.astype(np.float64) for name, values in load_weights().items()}

    def loss(name, change):
        chances = Pass({**weights, name: weights[name] + change}, deeds, cash).chances
        return -(targets * np.log(chances)).sum() / len(cash)

    for name, gradient in gradients(weights, Batch(deeds, cash, targets)).items():
        change = np.random.default_rng(0).normal(0, 1e-8, gradient.shape)
        assert (loss(name, change) - loss(name, -change)) / 2 == pytest.approx(
            (gradient * change).sum(), 1e-2
        )


def test_training_writes_weights_of_the_shipped_shape(tmp_path):
    assert sum(train(8, 0, tmp_path / "weights.npz")) == 8
    with np.load(tmp_path / "weights.npz", allow_pickle=False) as written:
        shapes = {name: values.shape for name, values in written.items() if np.isfinite(values).all()}
    assert shapes == {name: values.shape for name, values in load_weights().items()}
