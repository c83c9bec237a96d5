"""The interfaces that a game's bots and its coach implement."""

import time
from collections.abc import Callable
from random import Random
from typing import Any, Generic

from sobremesa.core.game import A, E, Game, S
from sobremesa.core.log import Move


class Thinking:
    """What a bot may spend on a decision.

    `effort` scales its usual amount of work, so that results repeat. The app also sets `seconds`, which
    makes a slow machine think less, not longer.
    """

    def __init__(self, rng: Random, effort: float = 1.0, seconds: float | None = None) -> None:
        self.rng = rng
        self.effort = effort
        self._deadline = None if seconds is None else time.monotonic() + seconds

    def is_late(self) -> bool:
        return self._deadline is not None and time.monotonic() > self._deadline


class Bot(Generic[S, A]):
    """A built-in opponent.

    It must leave `state` as it found it, and may be asked about any position at any time (after an undo, in
    a fresh process), so whatever it remembers between calls is only a cache.
    """

    def choose(self, state: S, seat: int, thinking: Thinking) -> A:
        raise NotImplementedError


class RandomBot(Bot[S, A], Generic[S, A, E]):
    def __init__(self, game: Game[S, A, E]) -> None:
        self._game = game

    def choose(self, state: S, seat: int, thinking: Thinking) -> A:
        legal = self._game.legal(state, seat)
        return legal[int(thinking.rng.random() * len(legal))]


class Advice(Generic[A]):
    def __init__(self, action: A, worth: float, reason: str) -> None:
        self.action = action
        self.worth = worth  # over the best different choice, in the coach's unit
        self.reason = reason  # an id, which the desktop turns into a sentence


class Coach(Generic[S, A]):
    """The strongest bot's judgement, for hints and reviews."""

    def __init__(self, counts_chances: bool) -> None:
        self.counts_chances = counts_chances  # its unit: chance of winning from 0 to 1, or else points

    def outlook(self, state: S) -> list[float]:
        """Each seat's chance of winning, or expected final score."""
        raise NotImplementedError

    def advise(self, state: S, seat: int, thinking: Thinking) -> Advice[A]:
        raise NotImplementedError

    def improve(self, state: S, seat: int, played: A, thinking: Thinking) -> Advice[A] | None:
        """A better action than `played`, with what it gains over it; None if there is none.

        It judges the choice and not the luck that followed, and is quick enough to run on a whole game.
        """
        raise NotImplementedError


class Benchmark:
    """How `sobremesa bench` times a game: who plays, and what is counted in their moves."""

    def __init__(self, bots: list[str], unit: str, count: Callable[[list[Move]], int]) -> None:
        self.bots = bots
        self.unit = unit
        self.count = count


class Roster(Generic[S, A]):
    """A game's bots by name: levels for players, weakest first, and baselines for the arena."""

    def __init__(
        self,
        levels: dict[str, Callable[[], Bot[S, A]]],
        baselines: dict[str, Callable[[], Bot[S, A]]],
        coach: Callable[[], Coach[S, A]],
        benchmark: Benchmark,
    ) -> None:
        self.levels = levels
        self.baselines = baselines
        self.coach = coach
        self.benchmark = benchmark


AnyBot = Bot[Any, Any]
AnyCoach = Coach[Any, Any]
AnyRoster = Roster[Any, Any]
