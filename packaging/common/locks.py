"""Locks that the system frees when their holder ends, however it ends.

They are needed before any package is installed, and so use the standard library alone.
"""

import sys
import time
from pathlib import Path
from typing import BinaryIO

from common.steps import say


def try_lock(path: Path) -> BinaryIO | None:
    """The lock, which is held until it is closed, or None if another has it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        file.close()
        return None
    return file


def is_locked(path: Path) -> bool:
    if lock := try_lock(path):
        lock.close()
    return lock is None


def wait_for_lock(path: Path, holder: str) -> BinaryIO:
    tries = 0
    while not (lock := try_lock(path)):
        tries += 1
        if tries == 10:  # A moment's wait is not worth a word.
            say(f"Waiting for {holder}...")
        time.sleep(0.1)
    return lock
