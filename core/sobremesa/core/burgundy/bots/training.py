"""Trains the network by temporal-difference learning, in stages."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from sobremesa.core.ai.network import Adam, Floats, Network, new_network
from sobremesa.core.burgundy.board import BOARDS, STANDARD_BOARD
from sobremesa.core.burgundy.bots.selfplay import Lesson, Style, play_games
from sobremesa.core.burgundy.bots.value.encoder import INPUTS
from sobremesa.core.burgundy.bots.value.valuation import as_inputs

_LAYERS: Final = [INPUTS, 128, 32, 1]
_BATCH: Final = 512
_GAMES_A_LESSON: Final = 50
_LESSONS_AHEAD: Final = 3  # in play at once, whatever the number of cores, so that a run repeats
_LESSONS_A_CHECKPOINT: Final = 20
_STEPS_A_BLEND: Final = 8


class Stage(NamedTuple):
    style: Style
    games: int
    first_rate: float
    last_rate: float
    memory: int  # examples. A long memory averages out more luck, but follows a changing player more slowly.
    replays: int  # how often each example is learned from, on average
    smoothing: int  # games are played by the mean network of about this many steps


def _tables(players: int, standard: int, each_other: int) -> list[tuple[int, int]]:
    return [
        (players, board)
        for board in BOARDS
        for _ in range(standard if board == STANDARD_BOARD else each_other)
    ]


_TABLES: Final = _tables(2, 128, 4) + _tables(3, 4, 1) + _tables(4, 16, 1)
_ROUGH: Final = Style(_TABLES, width=1, gifts=0.4, slips=0.05, trace=0.75)
_GREEDY: Final = Style(_TABLES, width=1, gifts=0.2, slips=0.03, trace=0.7)
_CAREFUL: Final = Style(_TABLES, width=3, gifts=0.1, slips=0.02, trace=0.7)
STAGES: Final = [
    Stage(_ROUGH, 8_000, 1e-3, 6e-4, memory=100_000, replays=3, smoothing=80),
    Stage(_GREEDY, 36_000, 5e-4, 5e-4, memory=600_000, replays=4, smoothing=1000),
    Stage(_CAREFUL, 34_000, 3e-4, 1e-5, memory=2_000_000, replays=5, smoothing=2000),
]


class _Memory:
    """The latest examples."""

    def __init__(self, size: int, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._rows = np.zeros((size, INPUTS), np.uint8)
        self._targets = np.zeros(size, np.float32)
        self.added = 0

    def add(self, lesson: Lesson) -> None:
        places = (self.added + np.arange(len(lesson.targets))) % len(self._targets)
        self._rows[places] = np.frombuffer(lesson.rows, np.uint8).reshape(-1, INPUTS)
        self._targets[places] = lesson.targets
        self.added += len(lesson.targets)

    def batch(self) -> tuple[Floats, Floats]:
        places = self._rng.integers(0, min(self.added, len(self._targets)), _BATCH)
        return as_inputs(self._rows[places]), self._targets[places]


def untrained_network(seed: int) -> Network:
    return new_network(_LAYERS, seed)


def train(network: Network, stage: Stage, seed: int, output: Path, executor: Executor) -> Iterator[float]:
    """Improve the network in place and keep it saved in `output`, yielding each game's mean score."""
    learner = network.copy()
    optimiser, memory = Adam(learner), _Memory(stage.memory, seed)
    games = steps = 0
    for number, lesson in enumerate(_lessons(network, stage, seed, executor), 1):
        memory.add(lesson)
        rate = stage.first_rate + (stage.last_rate - stage.first_rate) * games / stage.games
        games += len(lesson.scores)
        while steps * _BATCH < stage.replays * memory.added:
            inputs, wanted = memory.batch()
            optimiser.step(inputs, wanted, rate)
            steps += 1
            if steps % _STEPS_A_BLEND == 0:
                network.move_toward(learner, _STEPS_A_BLEND / stage.smoothing)
        if number % _LESSONS_A_CHECKPOINT == 0:
            network.save(output)
        yield from lesson.scores
    network.save(output)


def _lessons(network: Network, stage: Stage, seed: int, executor: Executor) -> Iterator[Lesson]:
    """Each is played by the network as it is when that lesson is handed out."""
    in_play: deque[Future[Lesson]] = deque()
    for first in range(0, stage.games, _GAMES_A_LESSON):
        player, games = network.copy(), min(_GAMES_A_LESSON, stage.games - first)
        in_play.append(
            executor.submit(play_games, player.weights, player.biases, stage.style, games, f"{seed}/{first}")
        )
        if len(in_play) == _LESSONS_AHEAD:
            yield in_play.popleft().result()
    while in_play:
        yield in_play.popleft().result()
