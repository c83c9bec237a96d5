"""Finds the bot that a name means: one of a game's own, or an outside `module:Class`."""

import time
from collections.abc import Callable
from importlib import import_module
from threading import Thread, current_thread
from typing import Any, Final, Generic

from sobremesa.core.ai.bot import Bot, Thinking
from sobremesa.core.errors import BadSetup, BotFailed
from sobremesa.core.fields import shown
from sobremesa.core.game import A, E, Game, S
from sobremesa.core.options import Values
from sobremesa.core.positions import position_of
from sobremesa.core.registry import find_roster

# The outside bot whose code each thread is in, and since when.
BUSY_BOTS: Final[dict[Thread, tuple[str, float]]] = {}


def is_outside(name: str) -> bool:
    return ":" in name


def _on_the_clock(name: str, call: Callable[[], Any]) -> Any:
    thread = current_thread()
    if thread in BUSY_BOTS:  # a bot's own trial match, in its own time
        return call()
    BUSY_BOTS[thread] = name, time.monotonic()
    try:
        return call()
    finally:
        del BUSY_BOTS[thread]


def import_bot(name: str) -> Any:
    """An instance of `module:Class`. This runs foreign code: never pass it a name read from a file."""
    module, _, attribute = name.partition(":")
    try:
        bot = _on_the_clock(name, lambda: getattr(import_module(module), attribute)())
    except (Exception, SystemExit) as error:
        raise BadSetup(f"the bot {shown(name)} cannot be loaded: {error!r}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BadSetup(f"the bot {shown(name)} has no method choose(position, legal, rng)")
    return bot


class OutsideBot(Bot[S, A], Generic[S, A, E]):
    """Shows a `choose(position, legal, rng)` object only plain data, and checks the shape of its answer."""

    def __init__(self, game: Game[S, A, E], options: Values, name: str) -> None:
        self._game = game
        self._options = options
        self._name = name
        self._bot = import_bot(name)

    def choose(self, state: S, seat: int, thinking: Thinking) -> A:
        game = self._game
        position, legal = position_of(game, state, self._options), game.legal(state, seat)
        try:
            answer = _on_the_clock(self._name, lambda: self._bot.choose(position, legal, thinking.new_rng()))
        except (Exception, SystemExit) as error:
            raise BotFailed(f"the bot {self._name} failed: {error!r}") from error
        if not game.actions.is_well_formed(answer, len(game.scores(state))):
            raise BotFailed(f"the bot {self._name} returned {shown(answer)}, which is no action")
        action: A = answer
        return action


def make_bot(game: Game[S, A, E], options: Values, name: str) -> Bot[S, A]:
    if is_outside(name):
        return OutsideBot(game, options, name)
    roster = find_roster(game.id)
    makers = {**roster.levels, **roster.baselines}
    if name not in makers:
        raise BadSetup(f"there is no bot {shown(name)}: choose from {', '.join(makers)} or module:Class")
    return makers[name]()
