"""Learning by self-play, a lesson at a time: play some games, then learn from them and from those before."""

from collections.abc import Iterator
from concurrent.futures import Executor, Future
from math import ceil
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import jax
import numpy as np

from tools.training.checkpoint import Checkpoint, Progress
from tools.training.course import Course, Played, Stage, Weights
from tools.training.learner import learn, new_learner
from tools.training.memory import draw_batches
from tools.training.networks import MODELS

PARTS = 4  # of a lesson, each a job; the same whatever the number of cores, so that a run repeats


class Lesson(NamedTuple):
    stage: Stage
    games: int
    rate: float


class Report(NamedTuple):
    games: int  # since the run began
    figure: float  # in this lesson's games


def train(course: Course, seed: int, folder: Path, executor: Executor) -> Iterator[Report]:
    """Go on from wherever the folder's run stopped. The weights so far are always in its `GAME.npz`."""
    lessons = list(_lessons(course))
    checkpoint = Checkpoint(folder, f"{course.game}, seed {seed}, {[stage.games for stage in course.stages]}")
    untrained = course.untrained(seed)
    progress = checkpoint.resume(Progress(0, new_learner(untrained), untrained))
    memory = checkpoint.memory(progress)

    def hand_out(number: int, player: Weights) -> list[Future[Played]]:
        if number == len(lessons):
            return []
        stage, games, _ = lessons[number]
        shares = [len(range(part, games, PARTS)) for part in range(min(games, PARTS))]
        return [
            executor.submit(course.play, player, stage.style, share, f"{seed}/{number}/{part}")
            for part, share in enumerate(shares)
        ]

    in_play = hand_out(progress.lessons, progress.player)
    for number in range(progress.lessons, len(lessons)):
        stage, _, rate = lessons[number]
        learner, player = progress.learner, jax.device_get(progress.learner.mean)
        parts, in_play = in_play, hand_out(number + 1, player)
        played = [part.result() for part in parts]

        memory = {kept: examples for kept, examples in memory.items() if kept > number - stage.memory}
        memory[number] = [examples for part in played for examples in part.examples]
        steps = ceil(stage.replays * sum(len(examples.targets) for examples in memory[number]) / course.batch)
        remembered = [examples for lesson in memory.values() for examples in lesson]
        for batch in draw_batches(remembered, steps, course.batch, np.random.default_rng([seed, number])):
            learner = learn(MODELS[course.game], learner, batch, rate, course.weight_decay, stage.smoothing)

        progress = Progress(number + 1, learner, player)
        checkpoint.write_weights(f"{course.game}.npz", learner.mean)
        checkpoint.keep(progress, memory)
        yield Report(
            sum(lesson.games for lesson in lessons[: number + 1]), fmean(part.figure for part in played)
        )


def _lessons(course: Course) -> Iterator[Lesson]:
    for stage in course.stages:
        for played in range(0, stage.games, course.games_a_lesson):
            rate = stage.first_rate + (stage.last_rate - stage.first_rate) * played / stage.games
            yield Lesson(stage, min(course.games_a_lesson, stage.games - played), rate)
