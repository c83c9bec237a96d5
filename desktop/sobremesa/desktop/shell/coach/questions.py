"""Asks the coach about positions, one question at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from sobremesa.core.ai.coach import Scale
from sobremesa.core.fields import Json
from sobremesa.desktop.shell.play.coach_job import CoachJob
from sobremesa.desktop.shell.services import Services
from sobremesa.host import jobs


class Questions(QObject):
    """A new question outdates the last. That one is left to finish, since stopping it restarts the coach."""

    failed = Signal()

    scale: Scale  # known from the first answer on

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._job = CoachJob(services)
        self._job.answered.connect(self._hear)
        self._job.failed.connect(self._fail)
        self._is_working = False
        self._waiting: Callable[[], object] | None = None
        self._then: Callable[[Any], object] | None = None

    @property
    def is_open(self) -> bool:
        """Whether an answer is still to come."""
        return self._then is not None

    def ask(
        self, then: Callable[[Any], object], job: Callable[..., object], position: Json, *more: object
    ) -> None:
        self._waiting, self._then = partial(jobs.with_scale, job, position, *more), then
        if not self._is_working:
            self._send()

    def forget(self) -> None:
        self._waiting = self._then = None

    def close(self) -> None:
        self.forget()
        self._job.cancel()
        self._is_working = False

    def _send(self) -> bool:
        call, self._waiting = self._waiting, None
        self._is_working = call is not None
        if call:
            self._job.ask(call)
        return self._is_working

    def _hear(self, scaled: tuple[Scale, object]) -> None:
        self.scale, answer = scaled
        if not self._send() and (then := self._then):
            self._then = None
            then(answer)

    def _fail(self) -> None:
        if not self._send() and self._then:
            self._then = None
            self.failed.emit()
