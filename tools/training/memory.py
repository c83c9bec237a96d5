"""Draws batches from the examples of the latest lessons."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from tools.training.course import Examples


def draw_batches(
    memory: Iterable[Examples], count: int, size: int, rng: np.random.Generator
) -> Iterator[Examples]:
    """Every example is as likely as any other. A batch has one shape, such as one size of table."""
    by_shape: dict[tuple[int, ...], list[Examples]] = defaultdict(list)
    for examples in memory:
        by_shape[examples.inputs.shape[1:]].append(examples)
    groups = list(by_shape.values())
    totals = np.array([sum(len(part.targets) for part in parts) for parts in groups])
    turns = rng.choice(len(groups), count, p=totals / totals.sum()).tolist()
    batches = {group: _draw(groups[group], turns.count(group), size, rng) for group in sorted(set(turns))}
    return (next(batches[group]) for group in turns)


def _draw(parts: list[Examples], count: int, size: int, rng: np.random.Generator) -> Iterator[Examples]:
    lengths = np.array([len(part.targets) for part in parts])
    shares = rng.multinomial(count * size, lengths / lengths.sum())
    picks = [
        (part, rng.integers(len(part.targets), size=share)) for part, share in zip(parts, shares, strict=True)
    ]
    inputs = np.concatenate([part.inputs[rows] for part, rows in picks])
    targets = np.concatenate([part.targets[rows] for part, rows in picks])
    return (
        Examples(inputs[rows], targets[rows]) for rows in rng.permutation(count * size).reshape(count, size)
    )
