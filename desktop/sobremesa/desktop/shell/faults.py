"""An error that nobody foresaw: write it down, say so, and keep the game playable."""

import logging
import platform
import sys
from contextlib import suppress
from importlib.metadata import version
from logging.handlers import RotatingFileHandler
from types import TracebackType

from PySide6.QtCore import QTimer, QUrl, qVersion
from PySide6.QtGui import QDesktopServices

from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell.screens.page import Page
from sobremesa.desktop.shell.widgets.controls import Button
from sobremesa.desktop.shell.window import Window

_log = logging.getLogger("sobremesa")


def watch_for_faults(window: Window) -> None:
    path = window.services.log_path
    seen: set[str] = set()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        about = f"Sobremesa {version('sobremesa')}, Qt {qVersion()}, {platform.platform()}"
        _log.error("%s", about, exc_info=(kind, error, trace))
        # Redrawing may raise it again, so each error is answered only once.
        if repr(error) not in seen:
            seen.add(repr(error))
            QTimer.singleShot(0, window, recover)

    def recover() -> None:
        words = tr(
            "Something went wrong inside Sobremesa. Your game is safe. To report it, send the log “{file}”.",
            file=plain(str(path)),
        )
        window.notices.add(
            words, Button(tr("Open the log"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
        )
        if not isinstance(window.screen_shown, Page):
            window.screen_shown.board.reset()
            window.screen_shown.settle()

    _log.handlers = [RotatingFileHandler(path, maxBytes=2**20, backupCount=1, encoding="utf-8", delay=True)]
    _log.handlers[0].setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    sys.excepthook = report
