"""The list of recent games: to continue, rename or delete."""

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QDateTime, QLocale, QPoint, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy, QStackedWidget, QWidget

from sobremesa.core.log import LONGEST_TITLE
from sobremesa.core.saves.errors import BadSave
from sobremesa.core.saves.reading import read_save
from sobremesa.core.saves.writing import write_save
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import listed, plain, tr
from sobremesa.desktop.shell.screens.page import refill, scrolling
from sobremesa.desktop.shell.screens.together.shared_games import SharedGames
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.library import Summary, picture_path
from sobremesa.desktop.shell.storage.problems import cannot_open, cannot_write
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    Part,
    Picture,
    ShortLabel,
    column,
    label,
    row,
)
from sobremesa.desktop.table import art, paint
from sobremesa.desktop.table.frame import look
from sobremesa.host.save_lock import SaveLock

_PAGE = 8
_READING_SECONDS = 0.03


def _thumbnail(painter: QPainter, rect: QRectF, file: Path, fallback: str) -> None:
    painter.setClipPath(paint.outline(rect, radius=5))
    image = QImage(str(file))
    if image.isNull():
        art.picture(painter, rect, fallback)
        return
    pixels = (rect.size() * painter.transform().m11()).toSize()
    filling = image.scaled(
        pixels, Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
    )
    painter.drawImage(rect, filling.copy(QRect(QPoint(), pixels)))


class Entry(QStackedWidget):
    """A game's row, which turns into a question while it is being renamed or deleted."""

    def __init__(self, path: Path, when: datetime, summary: Summary | None, games: "RecentGames") -> None:
        super().__init__()
        self.path = path
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        title, players, progress = plain(path.stem), tr("This save cannot be read."), ""
        if summary:
            title = plain(summary.title) or game_caption(summary.game).title
            players = ", ".join(map(plain, summary.names))
            progress = plain(summary.progress)
            if summary.winners:
                winners = listed([plain(summary.names[seat]) for seat in summary.winners])
                progress = tr("Won by {names}", names=winners)
        day = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(when.timestamp())), "d MMM, HH:mm")
        picture = Picture(
            look(_thumbnail, picture_path(path), f"{summary.game}/cover" if summary else "common/app-icon")
        )
        picture.setProperty("role", "thumbnail")
        details = " · ".join(filter(None, (progress, day)))
        words = column(
            ShortLabel(title, "strong"), ShortLabel(players, "small"), ShortLabel(details, "small"), gap=0
        )
        self.open_button = Button("", partial(games.picked.emit, path), role="entry")
        self.open_button.setAccessibleName(f"{title}. {players}. {details}")
        self.open_button.setLayout(row(picture, words, margin=5))
        which = f"{title}, {day}"
        self.rename_button = Button(tr("Rename"), self._ask_title, "edit", "icon").about(which)
        self.rename_button.setEnabled(summary is not None)
        self.delete_button = Button(tr("Delete"), self._ask_to_delete, "trash", "icon").about(which)
        self._add_page(self.open_button, column(self.rename_button, self.delete_button, gap=2))

        self.title_field = QLineEdit(
            summary.title if summary else "", maxLength=LONGEST_TITLE, placeholderText=title
        )
        self.title_field.setAccessibleName(tr("Name of this game"))
        self.title_field.returnPressed.connect(lambda: games.rename(path, self.title_field.text()))
        self._add_page(
            self.title_field, Button(tr("Rename"), self.title_field.returnPressed.emit), self._cancel()
        )
        self.confirm_button = Button(tr("Delete"), partial(games.delete, path), "trash").about(which)
        self._add_page(ShortLabel(title, "strong"), self.confirm_button, self._cancel())

    def _add_page(self, first: QWidget, *rest: Part) -> None:
        page, layout = QWidget(), row(first, *rest, gap=4)
        layout.setStretch(0, 1)
        page.setLayout(layout)
        self.addWidget(page)

    def _cancel(self) -> Button:
        return Button(tr("Cancel"), partial(self.setCurrentIndex, 0), "close", "icon")

    def _ask_title(self) -> None:
        self.setCurrentIndex(1)
        self.title_field.setFocus()
        self.title_field.selectAll()

    def _ask_to_delete(self) -> None:
        self.setCurrentIndex(2)


class RecentGames(QFrame):
    picked = Signal(Path)

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._services = services
        self._shown = _PAGE
        self._listed: object = None
        self._summaries: dict[tuple[Path, datetime], Summary | None] = {}
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(self.refresh)
        self._latest: Path | None = None
        self.entries: list[Entry] = []
        self.continue_button = Button(
            tr("Continue"), lambda: self.picked.emit(self._latest), "play", "primary"
        )
        self.shared = SharedGames(services.tickets)
        services.tickets.changed.connect(self.refresh)
        self._area = scrolling(column(self.shared))
        heading = row(label(tr("Your games"), "heading"), STRETCH, self.continue_button)
        self.setLayout(column(heading, self._area, gap=10, margin=14))

    def refresh(self) -> None:
        recent = self._services.library.recent()
        shown = self._summarise(recent[: self._shown])
        self.shared.refresh()
        self.setVisible(bool(recent or self.shared.entries))
        if self._listed == (shown, len(recent)) or (self._listed and self._reading.isActive()):
            return
        self._listed = shown, len(recent)
        self._latest = next((path for path, _, summary in shown if summary and not summary.winners), None)
        self.continue_button.setVisible(self._latest is not None)
        self.entries = [Entry(path, when, summary, self) for path, when, summary in shown]
        content = column(self.shared, *self.entries, gap=6)
        if len(recent) > self._shown:
            content.addWidget(Button(tr("Show more"), self._show_more))
        content.addStretch(1)
        refill(self._area, content)

    def rename(self, path: Path, title: str) -> None:
        def retitle() -> None:
            loaded, played = read_save(path), path.stat()
            if loaded.damage and not loaded.torn:
                raise loaded.damage
            loaded.timeline.labels = replace(loaded.timeline.labels, title=title.strip())
            write_save(loaded.timeline, path)
            os.utime(path, ns=(played.st_atime_ns, played.st_mtime_ns))  # it keeps its place in the list
            self._services.library.summarise(path, loaded.timeline)

        self._change(path, retitle)

    def delete(self, path: Path) -> None:
        self._change(path, partial(self._services.library.delete, path))

    def _summarise(self, games: list[tuple[Path, datetime]]) -> list[tuple[Path, datetime, Summary | None]]:
        """As many as can be read without blocking the window. The rest follow on later turns."""
        until = monotonic() + _READING_SECONDS
        for game in (game for game in games if game not in self._summaries):
            if monotonic() > until:
                self._reading.start()
                break
            self._summaries[game] = self._services.library.summary(game[0])
        return [(*game, self._summaries[game]) for game in games if game in self._summaries]

    def _change(self, path: Path, change: Callable[[], None]) -> None:
        lock = SaveLock(path)
        if not lock.take():
            self._services.noticed.emit(tr("That game is open in another window."))
            return
        try:
            change()
        except BadSave as error:
            self._services.noticed.emit(cannot_open(path, error))
        except OSError as error:
            self._services.noticed.emit(cannot_write(path, error))
        finally:
            lock.release()
        self._listed, self._summaries = None, {}
        self.refresh()

    def _show_more(self) -> None:
        self._shown += _PAGE
        self.refresh()
