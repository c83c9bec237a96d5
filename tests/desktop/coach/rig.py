"""A coach that needs no process, and moves that any coach calls blunders."""

from concurrent.futures import Future
from typing import NamedTuple

from sobremesa.core import new_match
from sobremesa.core.burgundy import TakeWorkers
from sobremesa.core.monopoly import Accept, Offer
from sobremesa.desktop.table.frame import Play
from tests.desktop.shell.steps import sensible


class HandyCoach:
    """Stands in for the coach's processes. While it `is_slow`, questions wait for `answer`."""

    def __init__(self):
        self.is_slow = False
        self.asked = []
        self._waiting = []

    def submit(self, call):
        return self._queue(call, call)

    def stream(self, call, on_items):
        return self._queue(call, lambda: on_items(list(call())))

    def answer(self):
        self.is_slow = False
        while self._waiting:
            future, work = self._waiting.pop(0)
            if not future.cancelled():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)

    def shutdown(self):
        self._waiting.clear()

    def _queue(self, call, work):
        future = Future()
        self.asked.append(call)
        self._waiting.append((future, work))
        if not self.is_slow:
            self.answer()
        return future


class Trap(NamedTuple):
    match: object  # with Ana to act
    blunder: Play


def trap(game, rival="Ben"):
    if game == "burgundy":  # with her last die she takes workers, and not 13 points for her last mine
        ana = {"dice": [3], "silver": 0, "storage": ["mine"], "duchy": {"24": "mine", "29": "mine"}}
        position, action = {"phase": "E", "round": 5, "players": [ana, {}]}, TakeWorkers(3)
    else:  # she gives away a whole group, and the street that completes Ben's
        deeds = {str(square): {"owner": int(square in (16, 18))} for square in (16, 18, 19, 21, 23, 24)}
        position, action = {"to_act": 0, "deeds": deeds}, Offer(1, give_deeds=(19, 21, 23, 24))
    return Trap(new_match(game, ["Ana", rival], seed=2, position=position), Play(0, action))


def blundered(game):
    """A short game whose first move was that blunder."""
    match, blunder = trap(game)
    match.play(0, blunder.action)
    if game == "monopoly":
        match.play(1, Accept())
    for _ in range(4):
        if match.to_act is not None:
            match.play(match.to_act, sensible(match, "medium"))
    return match


def texts(note):
    return [row.text for row in note]
