"""Names an outside bot that does not answer, and gives up on it at a time limit."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread, current_thread
from typing import Any, Final, TypeVar

from sobremesa.core.errors import BotFailed
from sobremesa.core.seating import BUSY_BOTS

T = TypeVar("T")

_LOOKS_A_SECOND: Final = 10


def watched(work: Callable[[], T], place: Callable[[], str], patience: float, limit: float | None) -> T:
    """What `work` gives. After `patience` seconds a bot is named once, and after `limit` it has failed."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    if limit is None:  # the bots stay in this thread, where they can use signals
        Thread(target=_watch, args=(current_thread(), outcome, place, patience, None), daemon=True).start()
        run()
    else:  # a thread cannot be stopped, but it can be left behind
        player = Thread(target=run, daemon=True)
        player.start()
        _watch(player, outcome, place, patience, limit)
    return outcome.result()


def _watch(
    player: Thread, outcome: Future[Any], place: Callable[[], str], patience: float, limit: float | None
) -> None:
    is_named = False
    while not wait([outcome], 1 / _LOOKS_A_SECOND).done:
        busy = BUSY_BOTS.get(player)
        if busy is None:
            continue
        name, seconds = busy[0], time.monotonic() - busy[1]
        if limit is not None and seconds > limit:
            raise BotFailed(f"the bot {name} did not answer within {limit:g} s")
        if limit is None and seconds > patience and not is_named:
            is_named = True
            logging.getLogger(__name__).warning(
                f"{place()}, the bot {name} has not answered for {patience:g} s. --time-limit would stop it."
            )
