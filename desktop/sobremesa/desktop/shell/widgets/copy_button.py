"""A button that puts text on the clipboard, and says that it has."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.widgets.controls import Button, announce

_COPIED_MS = 1800


class CopyButton(Button):
    def __init__(self, words: str, text: Callable[[], str], role: str = "") -> None:
        super().__init__(words, self._copy, "copy", role)
        self._text, self._usual = text, words
        self.keep_room_for([words, tr("Copied")])

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._text())
        self.relabel(tr("Copied"), "check")
        announce(self, tr("Copied"))
        QTimer.singleShot(_COPIED_MS, self, lambda: self.relabel(self._usual, "copy"))
