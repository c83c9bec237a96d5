"""A small neural network that gives a position one number."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Network:
    """Dense layers with ReLU between them."""

    def __init__(self, weights: list[Floats], biases: list[Floats]) -> None:
        self.weights = weights
        self.biases = biases

    def predict(self, inputs: Floats) -> Floats:
        """From a row a position."""
        layer = inputs
        for index, weights in enumerate(self.weights):
            layer = layer @ weights
            layer += self.biases[index]
            if index + 1 < len(self.weights):
                np.maximum(layer, np.float32(0), out=layer)
        return layer[:, 0]


def network_of(saved: Mapping[str, Floats]) -> Network:
    """From the arrays of a file: every layer's weights, then every layer's bias, then any others."""
    count = len([name for name in saved if name.startswith("arr_")])
    arrays = [saved[f"arr_{index}"].astype(np.float32) for index in range(count)]
    return Network(arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])
