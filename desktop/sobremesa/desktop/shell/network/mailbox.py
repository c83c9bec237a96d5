"""Brings what the network's threads have found to the window's."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from sobremesa.net.errors import NetError

T = TypeVar("T")


class Mailbox(QObject):
    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._is_closed = False
        self._posted.connect(self._open, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callable[[], object]) -> None:
        """From any thread."""
        with suppress(RuntimeError):  # its owner has been deleted meanwhile
            self._posted.emit(call)

    def when_done(
        self, future: Future[T], then: Callable[[T], object], failed: Callable[[NetError], object]
    ) -> None:
        def answer(done: Future[T]) -> None:
            try:
                result = done.result()
            except CancelledError:  # the app is closing
                pass
            except NetError as error:
                failed(error)
            else:
                then(result)

        future.add_done_callback(lambda done: self.post(partial(answer, done)))

    def close(self) -> None:
        """Whatever is still on its way is dropped."""
        self._is_closed = True

    def _open(self, call: Callable[[], object]) -> None:
        if not self._is_closed:
            call()
