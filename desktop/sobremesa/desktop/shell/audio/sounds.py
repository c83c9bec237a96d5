"""Plays the app's sounds, where the machine can, and never makes the window wait.

Qt's audio calls wait for the system's sound server, and do not find one again once it has gone. So they are
made in another process, and whatever goes wrong there has one cure: that process is replaced.
"""

import multiprocessing
import os
import signal
from collections import deque
from contextlib import suppress
from multiprocessing.connection import Connection
from time import monotonic
from typing import TYPE_CHECKING

from sobremesa.core.processes import end_with_parent, keep_numpy_to_one_thread

if TYPE_CHECKING:
    from sobremesa.desktop.shell.storage.settings import Settings

_MOST_UNANSWERED = 32  # far fewer than fill a pipe, so sending never waits
_PATIENCE_SECONDS = 10.0
_FIRST_RETRY_SECONDS = 1.0
_LAST_RETRY_SECONDS = 30.0  # a machine with no sound is asked this seldom


class Sounds:
    def __init__(self, settings: "Settings") -> None:
        self._settings = settings
        self._speaker: _SpeakerProcess | None = None
        self._retry_at = 0.0
        self._retry_seconds = _FIRST_RETRY_SECONDS

    def prepare(self) -> None:
        """Starting takes a moment, so it is done before a game's first sound."""
        if not self._settings["sound"]:
            self.close()
            return
        if self._speaker and not self._speaker.is_well():
            if self._speaker.has_answered:
                self._retry_seconds = _FIRST_RETRY_SECONDS
            self.close()
        if self._speaker is None and monotonic() >= self._retry_at:
            self._retry_at = monotonic() + self._retry_seconds
            self._retry_seconds = min(2 * self._retry_seconds, _LAST_RETRY_SECONDS)
            with suppress(OSError):
                self._speaker = _SpeakerProcess()

    def play(self, name: str) -> None:
        """`name` is the stem of a file in the assets' `sounds`."""
        self.prepare()
        if self._speaker:
            self._speaker.ask(name)

    def close(self) -> None:
        if self._speaker:
            self._speaker.end()
            self._speaker = None


class _SpeakerProcess:
    """It answers each request, which is how one that is stuck is told from one that is well."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), name="speaker", daemon=True)
        with theirs:
            self._process.start()
        self._asked_at: deque[float] = deque()
        self.has_answered = False

    def ask(self, name: str) -> None:
        if len(self._asked_at) < _MOST_UNANSWERED:
            self._asked_at.append(monotonic())
            with suppress(OSError):  # `is_well` will find it gone
                self._connection.send((name, self._asked_at[-1]))

    def is_well(self) -> bool:
        try:
            while self._connection.poll():
                self._connection.recv()
                self._asked_at.popleft()
                self.has_answered = True
        except (EOFError, OSError):
            return False
        return not self._asked_at or monotonic() < self._asked_at[0] + _PATIENCE_SECONDS

    def end(self) -> None:
        self._process.kill()  # and not waited for: starting the next one clears it away
        self._connection.close()


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    keep_numpy_to_one_thread()
    end_with_parent()
    os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia*=false;default.warning=false")
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"  # macOS tells of devices through its own loop
    try:
        import PySide6.QtMultimedia  # noqa: F401
    except ImportError:
        return  # the system lacks the audio libraries
    from sobremesa.desktop.shell.audio.speaker import serve

    serve(connection)
