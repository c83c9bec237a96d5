"""Keeps a game on disk, and knows when it is not."""

from collections.abc import Callable
from pathlib import Path

from sobremesa.core.saves.working_copy import WorkingCopy
from sobremesa.core.timeline import AnyTimeline
from sobremesa.host.save_lock import SaveLock
from sobremesa.host.updates import SaveFailed, SaveMoved


class Autosave:
    def __init__(
        self, timeline: AnyTimeline, path: Path, lock: SaveLock, spare_path: Callable[[], Path]
    ) -> None:
        """`spare_path` names a new file, should another window come to hold this one."""
        self._timeline = timeline
        self._copy = WorkingCopy(timeline, path)
        self._lock = lock
        self._spare_path = spare_path
        self._rescue: WorkingCopy | None = None
        self.is_failing = False  # the game's own file lacks moves
        self.is_unsaved = False  # and so does every other

    @property
    def path(self) -> Path:
        return self._copy.path

    @property
    def rescue_path(self) -> Path | None:
        """The Save As file that is kept up to date while the game's own cannot be."""
        return self._rescue.path if self._rescue else None

    def rescue_to(self, path: Path) -> None:
        self._rescue = WorkingCopy(self._timeline, path)

    def save_as(self, path: Path) -> None:
        """Raises `OSError`."""
        copy = WorkingCopy(self._timeline, path)
        copy.sync()
        if self.is_failing:
            self._rescue, self.is_unsaved = copy, False

    def keep(self) -> list[SaveFailed | SaveMoved]:
        """Write what has changed. A failure is told once, until saving works again."""
        news: list[SaveFailed | SaveMoved] = []
        if not self._lock.take():
            self._copy = WorkingCopy(self._timeline, self._spare_path())
            self._lock = SaveLock(self.path)
            self._lock.take()
            news.append(SaveMoved(self.path))
        error = _sync(self._copy)
        self.is_failing = error is not None
        if error is None:
            self._rescue = None
        elif self._rescue:
            error = _sync(self._rescue)
        if error and not self.is_unsaved:
            news.append(SaveFailed(error))
        self.is_unsaved = error is not None
        return news

    def close(self) -> None:
        self._lock.release()


def _sync(copy: WorkingCopy) -> OSError | None:
    try:
        copy.sync()
    except OSError as error:
        return error
    return None
