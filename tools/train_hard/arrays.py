"""NumPy, untyped: its types do not follow the shapes of arrays, which is where the mistakes here would be."""

from importlib import import_module
from typing import Any

np: Any = import_module("numpy")
Array = Any


def softmax(logits: Array) -> Array:
    return normalised(np.exp(logits - logits.max(-1, keepdims=True)))


def normalised(weights: Array) -> Array:
    return weights / (weights @ np.ones(weights.shape[-1], np.float32) + np.float32(1e-30))[..., None]
