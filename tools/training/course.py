"""What a game tells the trainer. The processes that play import this, so it loads no JAX."""

from collections.abc import Callable
from typing import Any, NamedTuple

Array = Any  # NumPy's or JAX's
Weights = dict[str, Array]  # by their names in the shipped file


class Examples(NamedTuple):
    """Positions of one shape, a row each, and what the network should say of them."""

    inputs: Array
    targets: Array


class Played(NamedTuple):
    """What some games have to teach."""

    examples: list[Examples]
    figure: float  # how well the network did in them


class Stage(NamedTuple):
    style: Any  # how its games are played
    games: int
    first_rate: float
    last_rate: float
    memory: int  # lessons. A long memory averages out more luck, but follows a changing player more slowly.
    replays: int  # how often each example is learned from, on average
    smoothing: int = 1  # games are played by the mean network of about this many steps


class Course(NamedTuple):
    game: str
    untrained: Callable[[int], Weights]  # from a seed
    play: Callable[[Weights, Any, int, str], Played]  # in a style, a number of games, from a seed
    figure: str  # what `Played.figure` is
    stages: list[Stage]
    games_a_lesson: int
    batch: int
    weight_decay: float = 0.0
