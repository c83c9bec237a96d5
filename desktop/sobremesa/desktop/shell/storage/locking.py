"""Keeps two windows from changing one file at the same moment."""

from contextlib import AbstractContextManager
from pathlib import Path

_PATIENCE_SECONDS = 3


def locked(path: Path) -> AbstractContextManager[object]:
    """Entering it raises `OSError`. The system lets go of the lock when its holder is killed."""
    from filelock import FileLock  # slow to import, and the home screen needs no lock

    return FileLock(path.with_name(f".{path.name}.lock"), timeout=_PATIENCE_SECONDS)
