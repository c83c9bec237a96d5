"""Keeps garbage collection on the window's thread.

Python collects on whichever thread allocates, such as one that waits for a bot, and Qt crashes if that one
destroys its objects.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 500
_DUE_AFTER = (700, 10, 10)  # new objects, then collections of the generation before


def collect_on_this_thread(owner: QObject) -> None:
    gc.set_threshold(0)
    timer = QTimer(owner, interval=_EVERY_MS)
    timer.timeout.connect(_collect_what_is_due)
    timer.start()


def _collect_what_is_due() -> None:
    if due := [age for age, count in enumerate(gc.get_count()) if count > _DUE_AFTER[age]]:
        gc.collect(max(due))
