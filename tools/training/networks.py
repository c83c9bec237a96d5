"""Each game's network and its loss in JAX. The tests hold them equal to the NumPy ones that the bots use."""

from collections.abc import Callable
from typing import NamedTuple

import jax
import jax.numpy as jnp
import optax

from sobremesa.core.burgundy.bots.value.input_block import ON
from tools.training.course import Array, Examples, Weights

# For each layer whose steps are centred: the names of its weights and of its bias, then its mean input.
Centres = dict[tuple[str, str], Array]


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


def _strengths(weights: Weights, features: Array) -> tuple[Array, Centres]:
    """From features by position and player. Their softmax is the chance of winning."""
    deeds, cash = jnp.split(features, [len(weights["deeds"])], axis=-1)
    first = jax.nn.relu(deeds @ weights["deeds"] + cash @ weights["cash"] + weights["first_bias"])
    rivals = (first.sum(axis=1, keepdims=True) - first) / (first.shape[1] - 1)
    second = jax.nn.relu(first @ weights["own"] + rivals @ weights["rivals"] + weights["second_bias"])
    return (second @ weights["out"] + cash @ weights["direct"])[..., 0], {}


MODELS = {
    "burgundy": Model(_points_to_come, optax.l2_loss),
    "monopoly": Model(_strengths, optax.softmax_cross_entropy),
}
