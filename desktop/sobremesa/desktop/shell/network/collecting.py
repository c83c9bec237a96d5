"""Keeps garbage collection on the window's thread, once the network's threads run Python too."""

import gc

from PySide6.QtCore import QObject, QTimer

THRESHOLDS = gc.get_threshold()

_EVERY_MS = 500


def collect_on_this_thread(owner: QObject) -> None:
    """A collection starts on whichever thread allocates, and Qt crashes if that one destroys its objects."""
    gc.set_threshold(0)
    timer = QTimer(owner, interval=_EVERY_MS)
    timer.timeout.connect(_collect_what_is_due)
    timer.start()


def _collect_what_is_due() -> None:
    if due := [age for age, count in enumerate(gc.get_count()) if count > THRESHOLDS[age]]:
        gc.collect(max(due))
