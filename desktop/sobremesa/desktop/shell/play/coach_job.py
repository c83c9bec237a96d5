"""A question for the coach, who works apart from the bots."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.play.news import cause_in_words
from sobremesa.desktop.shell.services import Services

_PATIENCE_MS = 30_000  # for an answer, or for the next part of one


class CoachJob(QObject):
    """After `cancel`, it says no more."""

    answered = Signal(object)
    progressed = Signal(object)  # a list of what a streamed job has yielded
    failed = Signal()  # the player has been told why
    _ended = Signal()
    _yielded = Signal(object)

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._future: Future[Any] | None = None
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._give_up)
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)
        self._yielded.connect(self._progress, Qt.ConnectionType.QueuedConnection)

    def ask(self, call: Callable[[], object]) -> None:
        self._watch(self._services.coach_process.submit(call))

    def ask_about_game(self, call: Callable[[], object]) -> None:
        """Where reviews are made, which also gets that process ready for one."""
        self._watch(self._services.review_process.submit(call))

    def stream(self, call: Callable[[], Iterator[Any]]) -> None:
        self._watch(self._services.review_process.stream(call, self._yielded.emit))

    def cancel(self) -> None:
        future, self._future = self._future, None
        self._patience.stop()
        if future:
            future.cancel()

    def _watch(self, future: Future[Any]) -> None:
        self._future = future
        self._patience.start()
        future.add_done_callback(lambda done: None if done.cancelled() else self._ended.emit())

    def _progress(self, items: list[Any]) -> None:
        if self._future:
            self._patience.start()
            self.progressed.emit(items)

    def _end(self) -> None:
        if future := self._future:
            self.cancel()
            if error := future.exception():
                self._fail(error)
            else:
                self.answered.emit(future.result())

    def _give_up(self) -> None:
        self.cancel()
        self._fail(TimeoutError())

    def _fail(self, error: BaseException) -> None:
        self._services.noticed.emit(tr("The coach could not answer ({cause}).", cause=cause_in_words(error)))
        self.failed.emit()
