"""The interfaces that a game's bots implement."""

import time
from collections.abc import Callable
from hashlib import sha256
from random import Random
from typing import Any, Final, Generic

from sobremesa.core.ai.coach import Coach
from sobremesa.core.game import A, E, Game, S
from sobremesa.core.log import Move

NO_PRICES: Final = "no_prices"  # of a bot whose answer is left to luck, or that is not ours

_KEY_BYTES: Final = 6
_LOW_BITS: Final = 0xFFFF_FFFF
_SCRAMBLER: Final = 0x45D9F3B  # spreads each bit over the rest, and keeps a product within a machine word


def bot_key(seed: int | str, moves_played: int) -> int:
    """All of a bot's luck at one moment of a match. It is hashed, so the seed cannot be read from it."""
    return int.from_bytes(sha256(f"{seed}/bots".encode()).digest()[:_KEY_BYTES]) + moves_played


class Thinking:
    """A bot's luck for one decision, from a `bot_key`, and what it may spend.

    `effort` scales its usual amount of work, so that results repeat. The app also sets `seconds`, which
    makes a slow machine think less, not longer.
    """

    def __init__(self, key: int, effort: float = 1.0, seconds: float | None = None) -> None:
        self.key = key
        self.effort = effort
        self._deadline = None if seconds is None else time.monotonic() + seconds

    def whim(self) -> float:
        """One number from 0 up to 1, for a bot that needs no more. Making a `Random` costs many moves."""
        bits = self.key & _LOW_BITS
        for _ in range(3):
            bits = (bits ^ bits >> 16) * _SCRAMBLER & _LOW_BITS
        return bits / (_LOW_BITS + 1)

    def new_rng(self) -> Random:
        # Hashed, because a `Random` can be made to tell what it was seeded with, and the next key follows.
        return Random(sha256(str(self.key).encode()).digest())

    def is_late(self) -> bool:
        return self._deadline is not None and time.monotonic() > self._deadline


class Quote(Generic[A]):
    """A bot's answer to "what would you take?"."""

    def __init__(self, terms: list[A], reason: str, amount: int) -> None:
        self.terms = terms  # offers that it would accept in this very position, the asker's best first
        self.reason = reason  # if there are none: an id, which the desktop turns into a sentence
        self.amount = amount  # that the reason speaks of


class Bot(Generic[S, A]):
    """A built-in opponent.

    It must leave `state` as it found it, and may be asked about any position at any time (after an undo, in
    a fresh process). So its choice follows from the position and the key alone, never from an earlier call.
    """

    def choose(self, state: S, seat: int, thinking: Thinking) -> A:
        raise NotImplementedError

    def quote(self, state: S, seat: int, about: A, thinking: Thinking) -> Quote[A]:
        """What it would take from `seat` for the things that an offer asks of it."""
        return Quote([], NO_PRICES, 0)


class RandomBot(Bot[S, A], Generic[S, A, E]):
    def __init__(self, game: Game[S, A, E]) -> None:
        self._game = game

    def choose(self, state: S, seat: int, thinking: Thinking) -> A:
        legal = self._game.legal(state, seat)
        return legal[int(thinking.whim() * len(legal))]


class Benchmark:
    """How `sobremesa bench` times a game: who plays, and what is counted in their moves."""

    def __init__(self, bots: list[str], unit: str, count: Callable[[list[Move]], int]) -> None:
        self.bots = bots
        self.unit = unit
        self.count = count


class Roster(Generic[S, A]):
    """A game's bots by id: the characters of its ladder, weakest first, and baselines for the arena."""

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
AnyRoster = Roster[Any, Any]
