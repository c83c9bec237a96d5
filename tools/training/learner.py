"""Fits a network to batches of examples, by AdamW."""

from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import optax

from tools.training.course import Array, Examples, Weights
from tools.training.networks import Model

_WARM_UP = 100  # steps


class Learner(NamedTuple):
    weights: Weights
    mean: Weights  # of the latest steps: it plays, and is the result
    optimiser: Any
    steps: Array


def new_learner(weights: Weights) -> Learner:
    return Learner(weights, weights, optax.adamw(0).init(weights), jnp.zeros((), jnp.int32))


@partial(jax.jit, static_argnames="model")
def learn(
    model: Model, learner: Learner, batch: Examples, rate: float, weight_decay: float, smoothing: int
) -> Learner:
    """One step, taken as if the inputs of the model's centred layers had a mean of zero.

    Those inputs are all positive, so a plain step would push a unit the same way for every position, and half
    of the units would end up never active.
    """
    steps = learner.steps + 1
    gradients, centres = jax.grad(model.loss, has_aux=True)(learner.weights, batch)
    for (matrix, bias), centre in centres.items():
        gradients[matrix] -= jnp.outer(centre, gradients[bias])
    adam = optax.adamw(rate * jnp.minimum(1, steps / _WARM_UP), weight_decay=weight_decay)
    changes, optimiser = adam.update(gradients, learner.optimiser, learner.weights)
    for (matrix, bias), centre in centres.items():
        changes[bias] -= centre @ changes[matrix]
    weights = optax.apply_updates(learner.weights, changes)
    return Learner(weights, optax.incremental_update(weights, learner.mean, 1 / smoothing), optimiser, steps)
