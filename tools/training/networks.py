"""Each game's network and its loss in JAX. The tests hold them equal to the NumPy ones that the bots use."""

from collections.abc import Callable
from typing import NamedTuple

import jax
import jax.numpy as jnp
import optax

from sobremesa.core.burgundy.bots.value.input_block import ON
from sobremesa.core.burgundy.bots.value.valuation import POINTS_PER_OUTPUT
from tools.training.course import Array, Examples, Weights

# For each layer whose steps are centred: the names of its weights and of its bias, then its mean input.
Centres = dict[tuple[str, str], Array]

_LEVEL_WEIGHT = 0.1  # of an error that all seats share, which changes no lead


class Model(NamedTuple):
    forward: Callable[[Weights, Array], tuple[Array, Centres]]
    error: Callable[[Array, Array], Array]  # of each output, against its target

    def loss(self, weights: Weights, examples: Examples) -> tuple[Array, Centres]:
        outputs, centres = self.forward(weights, examples.inputs)
        return self.error(outputs, examples.targets).mean(), centres


def _points_to_come(weights: Weights, rows: Array) -> tuple[Array, Centres]:
    """The file holds every layer's weights, then every layer's bias."""
    layers, values, centres = len(weights) // 2, rows / ON, {}
    for layer in range(layers):
        matrix, bias = f"arr_{layer}", f"arr_{layers + layer}"
        values = jax.nn.relu(values) if layer else values
        centres[matrix, bias] = values.mean(axis=0)
        values = values @ weights[matrix] + weights[bias]
    return values[:, 0], centres


def _standings(weights: Weights, rows: Array) -> tuple[Array, Centres]:
    """From rows by position and seat: what `_points_to_come` says of each, and the table's spread."""
    positions, players, _ = rows.shape
    layers = {name: array for name, array in weights.items() if name != "log_spreads"}
    outputs, centres = _points_to_come(layers, rows.reshape(positions * players, -1))
    return (outputs.reshape(positions, players), jnp.exp(weights["log_spreads"][players - 2])), centres


def _error_in_lead(said: Array, targets: Array) -> Array:
    """The layers learn who leads by how much, and the spread how often such a lead wins.

    So a seat is credited with what it keeps from its rivals, and a game that is decided still teaches.
    """
    outputs, spread = said
    wanted, is_open, baselines, luck_to_come, has_won = jnp.moveaxis(targets, -1, 0)
    errors = (outputs - wanted) * is_open
    shared = errors.mean(axis=1)
    standings = jax.lax.stop_gradient(baselines + POINTS_PER_OUTPUT * outputs * is_open)
    surprise = optax.softmax_cross_entropy(standings / (spread * luck_to_come), has_won)
    return errors.var(axis=1) + _LEVEL_WEIGHT * shared**2 + surprise


def _strengths(weights: Weights, features: Array) -> tuple[Array, Centres]:
    """From features by position and player. Their softmax is the chance of winning."""
    deeds, cash = jnp.split(features, [len(weights["deeds"])], axis=-1)
    first = jax.nn.relu(deeds @ weights["deeds"] + cash @ weights["cash"] + weights["first_bias"])
    rivals = (first.sum(axis=1, keepdims=True) - first) / (first.shape[1] - 1)
    second = jax.nn.relu(first @ weights["own"] + rivals @ weights["rivals"] + weights["second_bias"])
    return (second @ weights["out"] + cash @ weights["direct"])[..., 0], {}


MODELS = {
    "burgundy": Model(_points_to_come, optax.l2_loss),
    "burgundy-crowd": Model(_points_to_come, optax.l2_loss),
    "burgundy-expert": Model(_standings, _error_in_lead),
    "monopoly": Model(_strengths, optax.softmax_cross_entropy),
}
