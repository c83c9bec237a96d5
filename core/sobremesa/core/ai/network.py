"""A small neural network that gives a position one number, and the optimiser that trains it."""

from itertools import pairwise
from pathlib import Path
from typing import IO, Final

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_FIRST_LAYER_SPREAD: Final = 0.01
_MOMENTUM: Final = 0.9
_VARIANCE_MEMORY: Final = 0.999
_TINY: Final = 1e-8
_WARM_UP: Final = 100  # steps
_STEPS_A_CENTRING: Final = 16
_CENTRE_MEMORY: Final = 0.9


class Network:
    """Dense layers with ReLU between them."""

    def __init__(self, weights: list[Floats], biases: list[Floats]) -> None:
        self.weights = weights
        self.biases = biases

    def activations(self, inputs: Floats) -> list[Floats]:
        """The inputs, a row a position, then what each layer makes of them."""
        layers = [inputs]
        for index, weights in enumerate(self.weights):
            layer = layers[-1] @ weights
            layer += self.biases[index]
            if index + 1 < len(self.weights):
                np.maximum(layer, np.float32(0), out=layer)
            layers.append(layer)
        return layers

    def predict(self, inputs: Floats) -> Floats:
        return self.activations(inputs)[-1][:, 0]

    def copy(self) -> "Network":
        return Network([array.copy() for array in self.weights], [array.copy() for array in self.biases])

    def move_toward(self, other: "Network", share: float) -> None:
        for own, theirs in zip(self.weights + self.biases, other.weights + other.biases, strict=True):
            own += share * (theirs - own)

    def gradients(self, inputs: Floats, targets: Floats) -> list[Floats]:
        """Of half the mean squared error: for each layer's weights, then for each layer's biases."""
        layers = self.activations(inputs)
        error = (layers[-1] - targets[:, None]) / np.float32(len(targets))
        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        for index in reversed(range(len(self.weights))):
            of_weights.insert(0, layers[index].T @ error)
            of_biases.insert(0, error.sum(axis=0))
            if index > 0:
                error = error @ self.weights[index].T
                error *= layers[index] > 0
        return of_weights + of_biases

    def save(self, path: Path) -> None:
        arrays = [*self.weights, *self.biases]
        draft = path.with_suffix(".part")
        with draft.open("wb") as file:
            np.savez_compressed(file, *arrays)
        draft.replace(path)


def new_network(sizes: list[int], seed: int) -> Network:
    """An untrained network with that many inputs, units in each hidden layer, and outputs."""
    rng = np.random.default_rng(seed)
    weights: list[Floats] = []
    for inputs, outputs in pairwise(sizes):
        spread = (1 / inputs) ** 0.5 if weights else _FIRST_LAYER_SPREAD
        weights.append(rng.normal(0, spread, (inputs, outputs)).astype(np.float32))
    return Network(weights, [np.zeros(size, np.float32) for size in sizes[1:]])


def load_network(file: IO[bytes]) -> Network:
    with np.load(file, allow_pickle=False) as saved:
        arrays = [saved[f"arr_{index}"].astype(np.float32) for index in range(len(saved.files))]
    return Network(arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])


class Adam:
    """Changes a network in place, one batch at a time.

    It steps as if each layer's inputs had a mean of zero. They are all positive, so a plain step would push
    a unit the same way for every position, and half of the units would end up never active.
    """

    def __init__(self, network: Network) -> None:
        self._network = network
        self._means = [np.zeros_like(array) for array in network.weights + network.biases]
        self._variances = [np.zeros_like(array) for array in self._means]
        self._centres: list[Floats] = []
        self._steps = 0

    def step(self, inputs: Floats, targets: Floats, rate: float) -> None:
        if self._steps % _STEPS_A_CENTRING == 0:
            self._centre(inputs)
        self._steps += 1
        rate *= (1 - _VARIANCE_MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        rate *= min(1.0, self._steps / _WARM_UP)
        network, gradients = self._network, self._network.gradients(inputs, targets)
        for layer, centre in enumerate(self._centres):
            bias = len(self._centres) + layer
            change = self._change(layer, gradients[layer] - np.outer(centre, gradients[bias]), rate)
            network.weights[layer] -= change
            network.biases[layer] -= self._change(bias, gradients[bias], rate) - centre @ change

    def _centre(self, inputs: Floats) -> None:
        means = [layer.mean(axis=0) for layer in self._network.activations(inputs)[:-1]]
        self._centres = self._centres or means
        for centre, mean in zip(self._centres, means, strict=True):
            centre += (1 - _CENTRE_MEMORY) * (mean - centre)

    def _change(self, index: int, gradient: Floats, rate: float) -> Floats:
        mean, variance = self._means[index], self._variances[index]
        gradient += _TINY * _TINY  # keeps the averages of idle units from decaying into slow subnormals
        mean += (1 - _MOMENTUM) * (gradient - mean)
        variance += (1 - _VARIANCE_MEMORY) * (gradient * gradient - variance)
        change: Floats = rate * mean / (np.sqrt(variance) + _TINY)
        return change
