"""A folder that holds all of a run, so that one which was stopped goes on as if it had not been."""

import io
from pathlib import Path
from typing import NamedTuple

import jax
import numpy as np

from sobremesa.core.saves.writing import write_atomically
from tools.training.course import Array, Examples, Weights
from tools.training.learner import Learner


class Progress(NamedTuple):
    lessons: int  # those learned
    learner: Learner
    player: Weights  # plays the next lesson: games are played one lesson ahead of the learning


class OtherRun(Exception):
    """The folder holds a run of another game, seed or length."""


class Checkpoint:
    def __init__(self, folder: Path, recipe: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._state = folder / "progress.npz"
        self._recipe = recipe

    def resume(self, start: Progress) -> Progress:
        if not self._state.exists():
            return start
        recipe, *leaves = _read(self._state)
        if recipe != self._recipe:
            raise OtherRun(f"{self._folder} holds a run of another game, seed or length: name another folder")
        saved: Progress = jax.tree.unflatten(jax.tree.structure(start), leaves)
        return saved._replace(lessons=int(saved.lessons))

    def memory(self, progress: Progress) -> dict[int, list[Examples]]:
        """The remembered lessons, by number. One whose learning was cut short is left out."""
        arrays = {number: _read(path) for number, path in self._lessons() if number < progress.lessons}
        return {number: list(map(Examples, each[::2], each[1::2])) for number, each in arrays.items()}

    def keep(self, progress: Progress, memory: dict[int, list[Examples]]) -> None:
        """After a lesson. In this order, stopping at any moment loses that lesson at most."""
        latest = progress.lessons - 1
        _write(self._folder / f"lesson-{latest}.npz", *jax.tree.leaves(memory[latest]))
        _write(self._state, self._recipe, *jax.tree.leaves(progress))
        for number, path in self._lessons():
            if number not in memory:
                path.unlink()

    def write_weights(self, name: str, weights: Weights) -> None:
        _write(self._folder / name, **weights)

    def _lessons(self) -> list[tuple[int, Path]]:
        return sorted((int(path.stem.partition("-")[2]), path) for path in self._folder.glob("lesson-*.npz"))


def _write(path: Path, *arrays: Array, **named: Array) -> None:
    data = io.BytesIO()
    np.savez_compressed(data, *arrays, **named)
    write_atomically(path, data.getvalue())


def _read(path: Path) -> list[Array]:
    with np.load(path) as file:
        return list(file.values())
