"""Fits the network to self-play by TD(λ)."""

from collections.abc import Iterator
from pathlib import Path
from typing import Final

import numpy as np

from sobremesa.core.monopoly.board import MOST_PLAYERS
from sobremesa.core.monopoly.bots.self_play import Sample, SelfPlay
from sobremesa.core.monopoly.bots.value.network import Array, Pass, dense, floats, mean_of_rivals, shaped

_GAMES_A_LESSON: Final = 200
_FIRST_UNITS: Final = 64
_SECOND_UNITS: Final = 32
_BATCH: Final = 256
_LESSONS_KEPT: Final = 25
_REPEATS: Final = 2  # how often a position is trained on
_RATE: Final = 0.003
_TRACE: Final = 0.8  # λ; it starts at 1, while the network knows nothing
_DECAY: Final = 0.02


class Batch:
    """Positions with the same number of players, and the chances to learn."""

    def __init__(self, deeds: Array, cash: Array, targets: Array) -> None:
        self.deeds = deeds
        self.cash = cash
        self.targets = targets


def features_of(samples: list[Sample]) -> tuple[Array, Array]:
    """For samples with the same number of players."""
    deeds: list[float] = []
    cash: list[float] = []
    for sample in samples:
        deeds += sample.deeds
        cash += sample.cash
    count, players = len(samples), len(samples[0].order)
    return shaped(deeds, count, players, -1), shaped(cash, count, players, -1)


def gradients(weights: dict[str, Array], batch: Batch) -> dict[str, Array]:
    """Of the mean cross-entropy between the targets and the network's chances."""
    run = Pass(weights, batch.deeds, batch.cash)
    strength = (run.chances - batch.targets)[..., None] / len(batch.targets)
    second = dense(strength, weights["out"].T) * (run.second > 0)
    first = dense(second, weights["own"].T) + mean_of_rivals(dense(second, weights["rivals"].T))
    first *= run.first > 0
    return {
        "out": _outer(run.second, strength),
        "direct": _outer(batch.cash, strength),
        "own": _outer(run.first, second),
        "rivals": _outer(run.rivals, second),
        "second_bias": second.sum((0, 1)),
        "deeds": _outer(batch.deeds, first),
        "cash": _outer(batch.cash, first),
        "first_bias": first.sum((0, 1)),
    }


def _outer(inputs: Array, errors: Array) -> Array:
    return inputs.reshape(-1, inputs.shape[-1]).T @ errors.reshape(-1, errors.shape[-1])


class Trainer:
    def __init__(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._games = SelfPlay(seed)
        self._games.play_game()
        deeds, cash = features_of(self._games.samples[:1])
        shapes = {
            "deeds": (deeds.shape[-1], _FIRST_UNITS),
            "cash": (cash.shape[-1], _FIRST_UNITS),
            "own": (_FIRST_UNITS, _SECOND_UNITS),
            "rivals": (_FIRST_UNITS, _SECOND_UNITS),
            "out": (_SECOND_UNITS, 1),
            "direct": (cash.shape[-1], 1),
        }
        self.weights = {name: floats(self._rng.normal(0, 0.1, shape)) for name, shape in shapes.items()}
        self.weights["first_bias"] = floats(np.zeros(_FIRST_UNITS))
        self.weights["second_bias"] = floats(np.zeros(_SECOND_UNITS))
        self._momentum = {name: values * 0 for name, values in self.weights.items()}
        self._scale = {name: values * 0 + 1e-3 for name, values in self.weights.items()}
        self._batches: list[Batch] = []

    def learn(self, games: int, progress: float) -> None:
        """Play some games and train on them and on those before. `progress` runs from 0 to 1."""
        self._games.samples = []
        for _ in range(games):
            self._games.play_game()
        fresh = self._label(self._games.samples, max(_TRACE, 1 - 2 * progress))
        self._batches = (self._batches + fresh)[-_LESSONS_KEPT * len(fresh) :]
        for place in self._rng.integers(len(self._batches), size=_REPEATS * len(fresh)):
            self._step(self._batches[int(place)], _RATE * (1.01 - progress))

    def _label(self, samples: list[Sample], trace: float) -> list[Batch]:
        values = np.zeros((len(samples), MOST_PLAYERS), np.float32)
        tables = []
        for count in sorted({len(sample.order) for sample in samples}):
            table = [sample for sample in samples if len(sample.order) == count]
            numbers = np.array([[sample.number] for sample in table])
            seats = np.array([sample.order for sample in table])
            deeds, cash = features_of(table)
            values[numbers, seats] = Pass(self.weights, deeds, cash).chances
            known = np.flatnonzero([sample.later >= 0 or len(sample.winners) > 0 for sample in table])
            tables.append((numbers, seats, deeds, cash, self._rng.permutation(known)))
        targets = values.copy()
        for sample in reversed(samples):
            if sample.later >= 0:
                targets[sample.number] = trace * targets[sample.later] + (1 - trace) * values[sample.later]
            elif sample.winners:
                targets[sample.number] = 0
                targets[sample.number, list(sample.winners)] = 1 / len(sample.winners)
        return [
            Batch(deeds[part], cash[part], targets[numbers[part], seats[part]])
            for numbers, seats, deeds, cash, known in tables
            if len(known) >= _BATCH // 2
            for part in np.array_split(known, max(1, len(known) // _BATCH))
        ]

    def _step(self, batch: Batch, rate: float) -> None:
        """Adam, with weight decay."""
        for name, gradient in gradients(self.weights, batch).items():
            self._momentum[name] += 0.1 * (gradient - self._momentum[name])
            self._scale[name] += 0.005 * (gradient * gradient - self._scale[name])
            step = self._momentum[name] / np.sqrt(self._scale[name] + 1e-12)
            self.weights[name] -= rate * (step + _DECAY * self.weights[name])


def train(games: int, seed: int, output: Path) -> Iterator[int]:
    """Learn from nothing and write the weights, yielding the number of games in each lesson."""
    trainer = Trainer(seed)
    for played in range(0, games, _GAMES_A_LESSON):
        count = min(_GAMES_A_LESSON, games - played)
        trainer.learn(count, played / games)
        yield count
    with output.open("wb") as target:
        np.savez_compressed(target, allow_pickle=False, **trainer.weights)
