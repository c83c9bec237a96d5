"""How Burgundy's network is trained: first in greedy play, then with a beam and a falling rate."""

from itertools import pairwise
from pathlib import Path

import numpy as np

from sobremesa.core.burgundy.board import BOARDS, STANDARD_BOARD
from sobremesa.core.burgundy.bots.value.encoder import INPUTS
from tools.training.burgundy_games import Style, play_games
from tools.training.course import Course, Stage, Weights

_LAYERS = [INPUTS, 128, 32, 1]
_FIRST_LAYER_SPREAD = 0.01


def _untrained(seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    matrices = [
        rng.normal(0, inputs**-0.5 if layer else _FIRST_LAYER_SPREAD, (inputs, outputs))
        for layer, (inputs, outputs) in enumerate(pairwise(_LAYERS))
    ]
    arrays = [*matrices, *map(np.zeros, _LAYERS[1:])]
    return {f"arr_{index}": array.astype(np.float32) for index, array in enumerate(arrays)}


def head_start(seed: int) -> Weights:
    """The score network that `expert`'s two go on from. It is kept here so that their runs repeat."""
    with np.load(Path(__file__).with_name("burgundy-start.npz")) as arrays:
        return dict(arrays)


def tables(players: int, standard: int, each_other: int) -> list[tuple[int, int]]:
    return [
        (players, board)
        for board in BOARDS
        for _ in range(standard if board == STANDARD_BOARD else each_other)
    ]


_TABLES = tables(2, 128, 4) + tables(3, 4, 1) + tables(4, 16, 1)
_ROUGH = Style(_TABLES, width=1, gifts=0.4, slips=0.05, trace=0.75)
_GREEDY = Style(_TABLES, width=1, gifts=0.2, slips=0.03, trace=0.7)
_CAREFUL = Style(_TABLES, width=3, gifts=0.1, slips=0.02, trace=0.7)

COURSE = Course(
    "burgundy",
    _untrained,
    play_games,
    "mean score",
    [
        Stage(_ROUGH, 8_000, 1e-3, 6e-4, memory=7, replays=3, smoothing=80),
        Stage(_GREEDY, 36_000, 5e-4, 5e-4, memory=40, replays=4, smoothing=1000),
        Stage(_CAREFUL, 34_000, 3e-4, 1e-5, memory=135, replays=5, smoothing=2000),
    ],
    games_a_lesson=64,
    batch=512,
)
