"""Draws a save's table into a picture, with no display."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.shell.app import application
from sobremesa.desktop.shell.screens.local_game import LocalTable
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import LocalSession
from sobremesa.desktop.shell.translations import use_language
from sobremesa.desktop.shell.widgets import style
from sobremesa.desktop.shell.widgets.file_dialogs import write_png
from sobremesa.host.who_moves_when import Attention


class _StillTable(LocalTable):
    def attention(self) -> Attention:
        return Attention.AWAY  # no bot moves in a picture


def render_to_file(
    timeline: AnyTimeline, out: Path, move: int | None, size: tuple[int, int], language: str
) -> None:
    if sys.platform == "linux":  # elsewhere the system's own platform needs no screen, and has the fonts
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QGuiApplication.setDesktopSettingsAware(False)  # a picture is the same on every desktop
    application()
    use_language(language)
    style.use_colours("light")
    with TemporaryDirectory() as home:
        services = Services(Path(home))
        session = LocalSession(timeline.fork(timeline.cursor if move is None else move), services)
        table = _StillTable(session, services)
        table.setStyleSheet(style.stylesheet(style.zoom_for(*size)))
        table.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        table.setFixedSize(*size)
        table.show()
        application().processEvents()
        table.view.finish_painting()
        image = table.grab().toImage()
        table.leave()
        table.close()
    write_png(image.scaled(*size, mode=Qt.TransformationMode.SmoothTransformation), out)
