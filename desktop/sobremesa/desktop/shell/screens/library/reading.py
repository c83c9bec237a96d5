"""Keeps a list of games up to date with the folder, without blocking the window."""

from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from sobremesa.desktop.shell.storage.library import Library

_SLICE_SECONDS = 0.03
_NEWS_SECONDS = 1.0
_REST_MS = 10


class Reading(QObject):
    advanced = Signal()  # the library may have other games to list

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._told = 0.0
        self._timer = QTimer(self, singleShot=True, interval=_REST_MS)
        self._timer.timeout.connect(self._read_on)
        self._starter = QTimer(self, singleShot=True, interval=_REST_MS)
        self._starter.timeout.connect(self.start)

    def start(self) -> None:
        self._library.scan()
        self._library.read_on(_SLICE_SECONDS)
        self._tell()
        self._timer.start()

    def start_soon(self) -> None:
        self._starter.start()

    def stop(self) -> None:
        self._starter.stop()
        self._timer.stop()

    def _read_on(self) -> None:
        if self._library.unread:
            self._library.read_on(_SLICE_SECONDS)
            self._timer.start()
            if self._library.unread and monotonic() < self._told + _NEWS_SECONDS:
                return
            self._tell()
        self._library.store_index()

    def _tell(self) -> None:
        self._told = monotonic()
        self.advanced.emit()
