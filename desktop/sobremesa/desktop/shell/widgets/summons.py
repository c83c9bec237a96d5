"""Calls a player back to a window that is behind others."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QSystemTrayIcon, QWidget

_SHOWN_MS = 10_000
_HARMLESS = str.maketrans("<>&", "‹›＆")


class Summons(QObject):
    """The system's notification, a mark in the task bar, and the window's title until it is in front."""

    sent = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._title = window, window.windowTitle()
        self._tray = QSystemTrayIcon(window.windowIcon(), self)  # Qt notifies only through one
        self._tray.messageClicked.connect(self._come_forward)
        self._tray.activated.connect(self._come_forward)
        self._hiding = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._hiding.timeout.connect(self._tray.hide)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._follow_focus)

    def call(self, headline: str, words: str) -> None:
        if self._window.isActiveWindow():
            return
        self._window.setWindowTitle(f"{headline} · {self._title}")
        QApplication.alert(self._window)
        self._tray.show()
        # Some desktops read a notification as markup, and the names in it come from other machines.
        self._tray.showMessage(headline, words.translate(_HARMLESS), self._window.windowIcon(), _SHOWN_MS)
        self._hiding.start()
        self.sent.emit(words)

    def withdraw(self) -> None:
        self._window.setWindowTitle(self._title)
        self._tray.hide()

    def _follow_focus(self, focused: object) -> None:
        if focused is not None:
            self.withdraw()

    def _come_forward(self) -> None:
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        self._window.raise_()
        self._window.activateWindow()
