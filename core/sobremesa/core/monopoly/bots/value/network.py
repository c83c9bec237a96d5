"""A small network that turns each player's features into a chance of winning.

Every seat goes through the same weights and sees the mean of its rivals, so it serves any number of players.
"""

import struct
from importlib.resources import files
from typing import Any, Final

import numpy as np

from sobremesa.core.monopoly.board import FEWEST_PLAYERS, MOST_PLAYERS

Array = Any  # with NumPy's own types, compiled code would check each result

WEIGHTS: Final = "weights/monopoly.npz"


def floats(values: object) -> Array:
    return np.asarray(values, dtype=np.float32)


def shaped(values: list[float], *shape: int) -> Array:
    """Packing is several times quicker than letting NumPy read a list."""
    return np.frombuffer(struct.pack(f"{len(values)}f", *values), np.float32).reshape(shape)


_RIVALS: Final = {n: floats((1 - np.eye(n)) / (n - 1)) for n in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}


def load_weights() -> dict[str, Array]:
    with files("sobremesa.assets").joinpath(WEIGHTS).open("rb") as source:
        return dict(np.load(source, allow_pickle=False))


def _mean_of_rivals(values: Array) -> Array:
    """For values by (…, player, unit)."""
    return _RIVALS[values.shape[-2]] @ values


def _dense(values: Array, weights: Array) -> Array:
    """One flat product, which is quicker than a stack of small ones."""
    return values.reshape(-1, len(weights)).dot(weights).reshape(*values.shape[:-1], -1)


def chances_of_winning(weights: dict[str, Array], deeds: Array, cash: Array) -> Array:
    """From features by (…, player, feature)."""
    first = _dense(cash, weights["cash"]) + (_dense(deeds, weights["deeds"]) + weights["first_bias"])
    first = np.maximum(first, 0)
    second = _dense(first, weights["own"]) + _dense(_mean_of_rivals(first), weights["rivals"])
    second = np.maximum(second + weights["second_bias"], 0)
    strength = (_dense(second, weights["out"]) + _dense(cash, weights["direct"]))[..., 0]
    odds = np.exp(strength - strength.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)
