"""Keeps garbage collection on the window's thread, once the network's threads run Python too."""

import gc
from functools import cache

from PySide6.QtCore import QCoreApplication, QTimer

_EVERY_MS = 500


@cache
def collect_on_this_thread() -> None:
    """A collection starts on whichever thread allocates, and Qt crashes if that one destroys its objects."""
    thresholds = gc.get_threshold()

    def collect() -> None:
        due = [age for age, count in enumerate(gc.get_count()) if count > thresholds[age]]
        if due:
            gc.collect(max(due))

    gc.set_threshold(0)
    timer = QTimer(QCoreApplication.instance(), interval=_EVERY_MS)
    timer.timeout.connect(collect)
    timer.start()
