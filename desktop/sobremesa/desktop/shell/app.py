"""Starts the app."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from sobremesa.desktop.shell.faults import watch_for_faults
from sobremesa.desktop.shell.preloading import FOR_PLAY, Preloader
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.settings import home_folder
from sobremesa.desktop.shell.widgets.style import DESIGN_HEIGHT, DESIGN_WIDTH
from sobremesa.desktop.shell.window import Window
from sobremesa.desktop.table import theme

_SHARE_OF_SCREEN = 0.86
_FIRST_PAINT_MS = 200


class _Application(QApplication):
    window: Window | None = None

    def event(self, event: QEvent) -> bool:
        # On macOS a save opened from the Finder, or a link, arrives as an event, not as an argument.
        if isinstance(event, QFileOpenEvent) and self.window:
            open_from_system(self.window, event)
            return True
        return super().event(event)


def open_from_system(window: Window, event: QFileOpenEvent) -> None:
    if event.file():
        window.open_file(Path(event.file()))
    else:
        window.show_join(event.url().toString())


def _launch_arguments() -> list[str]:
    """macOS sends each as a file to open, a script's path too, and Qt ignores only those it was given."""
    return [os.fsencode(word).decode(errors="replace") for word in sys.orig_argv]  # bad UTF-8 crashes PySide


def application() -> QApplication:
    """The one application, made and dressed on first use."""
    app = QApplication.instance()
    if isinstance(app, QApplication) and app.desktopFileName() == "sobremesa":
        return app
    if not isinstance(app, QApplication):
        app = _Application(["sobremesa", "-style", "Fusion", *_launch_arguments()])
    else:
        app.setStyle("Fusion")  # slower than the argument, as it makes PySide wrap all of QStyle
    app.setApplicationName("Sobremesa")
    app.setDesktopFileName("sobremesa")
    app.setFont(theme.font(16))
    return app


def open_window(services: Services) -> Window:
    window = Window(services)
    room = window.screen().availableSize()
    wanted = (room * _SHARE_OF_SCREEN).expandedTo(QSize(DESIGN_WIDTH, DESIGN_HEIGHT))
    window.resize(wanted.boundedTo(room).boundedTo(QSize(2 * wanted.height(), wanted.width())))
    if room.width() <= DESIGN_WIDTH + 100:
        window.setWindowState(Qt.WindowState.WindowMaximized)
    window.show()
    return window


def run(file: Path | None, outside_bots: list[str], self_test: bool = False, link: str = "") -> int:
    if self_test:
        from sobremesa.desktop.shell.self_test import run_self_test

        QApplication.setDesktopSettingsAware(False)  # a bare machine may have no desktop to ask
        application()
        return run_self_test(open_window)
    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is saved already
    window = open_window(Services(home_folder(), outside_bots))
    gc.freeze()  # what has been loaded stays, so no collection need walk it
    if isinstance(app, _Application):
        app.window = window
    watch_for_faults(window)
    if file is not None:
        window.open_file(file)
    elif link:
        window.show_join(link)
    window.services.report_documents()
    preloader = Preloader(FOR_PLAY)
    preloader.finished.connect(window.services.recover_results)
    QTimer.singleShot(_FIRST_PAINT_MS, preloader.start)
    QTimer.singleShot(_FIRST_PAINT_MS, window.online.resume)
    return app.exec()
