"""Delivers updates in order. A listener may answer with an input, whose own updates then wait their turn."""

from collections import deque
from collections.abc import Callable

from sobremesa.host.updates import Update


class Outbox:
    def __init__(self) -> None:
        self.listeners: list[Callable[[Update], None]] = []
        self._waiting: deque[Update] = deque()
        self._last: Update | None = None
        self._is_delivering = False

    def add(self, update: Update) -> None:
        """One that tells nothing new is dropped."""
        last, self._last = self._last, update
        if update.content or last is None or (last.revision, last.status) != (update.revision, update.status):
            self._waiting.append(update)

    def deliver(self) -> None:
        if self._is_delivering:
            return
        self._is_delivering = True
        try:
            while self._waiting:
                update = self._waiting.popleft()
                for listener in list(self.listeners):
                    listener(update)
        finally:
            self._is_delivering = False
