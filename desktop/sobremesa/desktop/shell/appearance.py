"""Keeps a window in the language, theme and sizes that the player and the system ask for."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from sobremesa.desktop.shell.storage.settings import Settings
from sobremesa.desktop.shell.translations import use_language
from sobremesa.desktop.shell.widgets import style
from sobremesa.desktop.table import theme


class Appearance(QObject):
    outdated = Signal()  # the screens must be closed, and made again after `apply`

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self.zoom = 1.0
        self._window, self._settings = window, settings
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self.outdated)
        settings.changed.connect(self._setting_changed)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)

    def apply(self) -> None:
        use_language(self._settings["language"])
        style.use_colours(self._settings["theme"])
        theme.use_text_scale(self._text_scale())
        self._use_zoom()

    def follow_size(self) -> None:
        if style.zoom_for(self._window.width(), self._window.height()) != self.zoom:
            self._use_zoom()

    def follow_system_text(self) -> None:
        if self._text_scale() != theme.text_scale():
            self._soon.start()

    def _use_zoom(self) -> None:
        self.zoom = style.zoom_for(self._window.width(), self._window.height())
        self._window.setStyleSheet(style.stylesheet(self.zoom))

    def _text_scale(self) -> float:
        return style.text_scale_for(self._settings["text_size"])

    def _setting_changed(self, name: str) -> None:
        if name in ("language", "theme", "text_size"):
            self._soon.start()

    def _follow_system_theme(self) -> None:
        if self._settings["theme"] == "system":
            self._soon.start()
