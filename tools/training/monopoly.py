"""How Monopoly's network is trained: by TD(λ), on games in which it comes to make the deals itself."""

from random import Random
from typing import NamedTuple

import numpy as np

from sobremesa.core.monopoly.board import MOST_PLAYERS
from sobremesa.core.monopoly.bots.value.network import chances_of_winning, floats
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from tools.training.course import Array, Course, Examples, Played, Stage, Weights
from tools.training.monopoly_games import Sample, SelfPlay

_FIRST_UNITS = 96
_SECOND_UNITS = 32
_SPREAD = 0.1


class Style(NamedTuple):
    trace: float  # λ
    dealing: float  # the share of the games in which the network makes the deals


def _untrained(seed: int) -> Weights:
    rng, sample = np.random.default_rng(seed), _samples(1, "sizes", {}, 0.0)[0]
    deeds, cash = len(sample.deeds) // len(sample.order), len(sample.cash) // len(sample.order)
    shapes = {
        "deeds": (deeds, _FIRST_UNITS),
        "cash": (cash, _FIRST_UNITS),
        "own": (_FIRST_UNITS, _SECOND_UNITS),
        "rivals": (_FIRST_UNITS, _SECOND_UNITS),
        "out": (_SECOND_UNITS, 1),
        "direct": (cash, 1),
    }
    biases = {"first_bias": floats(np.zeros(_FIRST_UNITS)), "second_bias": floats(np.zeros(_SECOND_UNITS))}
    return {name: floats(rng.normal(0, _SPREAD, shape)) for name, shape in shapes.items()} | biases


def _samples(games: int, seed: str, weights: Weights, dealing: float) -> list[Sample]:
    """From that many games, or more if those are too short to give one with a known end."""
    table, rng = SelfPlay(seed), Random(f"{seed}/dealing")
    while games > 0 or not any(sample.winners for sample in table.samples):
        table.play_game(Valuation(weights) if rng.random() < dealing else None)
        games -= 1
    return table.samples


def _play_games(weights: Weights, style: Style, games: int, seed: str) -> Played:
    samples = _samples(games, seed, weights, style.dealing)
    chances = np.zeros((len(samples), MOST_PLAYERS), np.float32)  # by sample and seat
    tables = []
    for players in sorted({len(sample.order) for sample in samples}):
        table = [sample for sample in samples if len(sample.order) == players]
        places = np.array([[sample.number] for sample in table]), np.array([sample.order for sample in table])
        deeds = floats([sample.deeds for sample in table]).reshape(len(table), players, -1)
        cash = floats([sample.cash for sample in table]).reshape(len(table), players, -1)
        chances[places] = chances_of_winning(weights, deeds, cash)
        is_known = np.array([sample.later >= 0 or bool(sample.winners) for sample in table])
        tables.append((np.concatenate([deeds, cash], axis=-1), places, is_known))
    targets = returns(samples, chances, style.trace)
    examples = [
        Examples(inputs[known], targets[places][known]) for inputs, places, known in tables if known.any()
    ]
    outcomes = returns(samples, np.zeros_like(chances), 1.0)
    return Played(examples, float(100 * (chances * outcomes).sum() / outcomes.sum()))


def returns(samples: list[Sample], chances: Array, trace: float) -> Array:
    """What the network should have said of each sample, by seat: its TD(λ) return."""
    targets = chances.copy()
    for sample in reversed(samples):
        if sample.later >= 0:
            targets[sample.number] = trace * targets[sample.later] + (1 - trace) * chances[sample.later]
        elif sample.winners:
            targets[sample.number] = 0
            targets[sample.number, list(sample.winners)] = 1 / len(sample.winners)
    return targets


COURSE = Course(
    "monopoly",
    _untrained,
    _play_games,
    "% of chance given to the winner",
    [
        # λ starts at 1, while the network knows nothing.
        Stage(Style(1.0, 0.0), 2_000, 3e-3, 3e-3, memory=25, replays=2),
        Stage(Style(0.85, 0.0), 14_000, 3e-3, 2.5e-3, memory=25, replays=2, smoothing=100),
        Stage(Style(0.7, 0.8), 84_000, 2e-3, 3e-5, memory=150, replays=3, smoothing=800),
    ],
    games_a_lesson=200,
    batch=256,
    weight_decay=0.02,
)
