"""Open, Save As and saving a picture, through the system's own dialogs."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QObject, QStandardPaths, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from sobremesa.core.saves.writing import write_atomically
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.library import SUFFIX
from sobremesa.desktop.shell.storage.problems import cannot_write

if TYPE_CHECKING:
    from sobremesa.desktop.shell.session import Session


_QUICK_PACKING = 80  # for a PNG, Qt's quality only trades size against time


def write_png(image: QImage, path: Path) -> None:
    """Raises `OSError` with its cause, which Qt's own saving does not give."""
    buffer = QBuffer()
    image.save(buffer, "PNG", _QUICK_PACKING)  # type: ignore[call-overload]
    write_atomically(path, bytes(buffer.data().data()))


def suggested_name(session: "Session") -> str:
    """Safe on every system: it starts with the game's id, so it is never `CON` or a hidden file."""
    title = re.sub(r"[\W_]+", "-", session.timeline.labels.title).strip("-")[:40]
    return f"{session.timeline.game.id}-{title or date.today().isoformat()}"


class FileDialogs(QObject):
    picked = Signal(Path)
    saved = Signal()

    def __init__(self, window: QWidget, services: Services) -> None:
        super().__init__(window)
        self._window = window
        self._services = services
        self._folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)

    def ask_to_open(self) -> None:
        self._ask(tr("Open a game"), [self._saves(), tr("All files (*)")], None, self.picked.emit)

    def ask_to_save(self, session: "Session") -> None:
        name = suggested_name(session) + SUFFIX
        self._ask(tr("Save this game as"), [self._saves()], name, lambda path: self.save(session, path))

    def ask_to_save_picture(self, session: "Session", image: QImage) -> None:
        name = suggested_name(session) + ".png"
        self._ask(
            tr("Save the table as a picture"),
            [tr("Pictures (*.png)")],
            name,
            partial(self.save_picture, image),
        )

    def ask_to_export(self, table: Callable[[], bytes]) -> None:
        def export(path: Path) -> None:
            self._write(path, lambda: write_atomically(path, table()))

        name = f"sobremesa-{date.today().isoformat()}.csv"
        self._ask(tr("Export the results"), [tr("Spreadsheets (*.csv)")], name, export)

    def save_picture(self, image: QImage, path: Path) -> None:
        self._write(path, lambda: write_png(image, path))

    def save(self, session: "Session", path: Path) -> None:
        if self._services.library.holds(path):
            self._services.noticed.emit(tr("Sobremesa keeps its own copies in that folder. Choose another."))
        elif self._write(path, lambda: session.host.save_as(path)):
            self.saved.emit()

    def _write(self, path: Path, write: Callable[[], None]) -> bool:
        try:
            write()
        except OSError as error:
            self._services.noticed.emit(cannot_write(path, error))
            return False
        return True

    def _saves(self) -> str:
        return tr("Sobremesa games") + f" (*{SUFFIX} *{SUFFIX.upper()})"

    def _ask(self, title: str, filters: list[str], name: str | None, use: Callable[[Path], object]) -> None:
        """With a `name` it asks where to write."""
        dialog = QFileDialog(self._window, title, self._folder)
        dialog.setNameFilters(filters)
        if name is None:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        else:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(Path(name).suffix)
            dialog.selectFile(name)

        def chosen(file: str) -> None:
            self._folder = str(Path(file).parent)
            use(Path(file))

        dialog.fileSelected.connect(chosen)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
