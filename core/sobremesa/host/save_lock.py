"""The right to write a save. The system holds the lock, so what its file contains never matters."""

import os
from contextlib import suppress
from pathlib import Path


class SaveLock:
    def __init__(self, save: Path) -> None:
        self._path = save.with_suffix(".lock")
        self._descriptor: int | None = None

    def take(self) -> bool:
        """False if somebody else has it. Call it before each write, as the folder may have been replaced."""
        from filelock import lock_descriptor  # slow to import, and the home screen needs no lock

        if self._is_held():
            return True
        self.release()
        # Where no lock can be made, no save can be either, and that is reported when it is tried.
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
            if not lock_descriptor(self._descriptor, blocking=False):
                os.close(self._descriptor)
                self._descriptor = None
                return False
        return True

    def release(self) -> None:
        is_held = self._is_held()
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
        if is_held:
            with suppress(OSError):
                self._path.unlink()

    def _is_held(self) -> bool:
        with suppress(OSError):
            if self._descriptor is not None:
                return os.path.samestat(os.fstat(self._descriptor), self._path.stat())
        return False
