"""Home's card of games: Continue, the latest few, and the way to all the others."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.screens.library.reading import Reading
from sobremesa.desktop.shell.screens.library.wording import thumbnail, wording_of
from sobremesa.desktop.shell.screens.page import refill, scrolling
from sobremesa.desktop.shell.screens.together.shared_games import SharedGames
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.library import Listed
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    Picture,
    ShortLabel,
    column,
    label,
    row,
    set_tip,
)
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.looks import look

_LEAST_ROWS = 4  # a smaller card scrolls
_ROW_HEIGHT, _AROUND_THE_ROWS = 4.75, 7.2  # in letter heights


class Entry(Button):
    def __init__(self, path: Path, game: Listed, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click, role="entry")
        self.path = path
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        words = wording_of(game)
        picture = Picture(look(thumbnail, path, game.summary.game if game.summary else ""))
        picture.setProperty("role", "thumbnail")
        details = " · ".join(filter(None, (words.standing, words.day)))
        lines = (
            ShortLabel(words.title, "strong"),
            ShortLabel(words.players, "small"),
            ShortLabel(details, "small"),
        )
        self.setAccessibleName(words.spoken)
        set_tip(self, words.players)  # a full table does not fit on its line
        self.setLayout(row(picture, column(*lines, gap=0), margin=5))


class RecentGames(QFrame):
    """Games in progress come before finished ones. It hides itself while there is nothing to list."""

    picked = Signal(Path)
    library_asked = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._library = services.library
        self._listed: list[Listed] | None = None
        self._is_scan_due = False
        self._reading = Reading(services.library, self)
        self._reading.advanced.connect(self._list)
        self.entries: list[Entry] = []
        self.continue_button = Button(
            tr("Continue"), lambda: self.picked.emit(self.entries[0].path), "play", "primary"
        )
        self.all_button = Button("", self.library_asked.emit)
        self.shared = SharedGames(services.tickets)
        services.tickets.changed.connect(self._follow_tickets)
        self._area = scrolling(column(self.shared))
        heading = row(label(tr("Your games"), "heading"), STRETCH, self.continue_button)
        self.setLayout(column(heading, self._area, self.all_button, gap=10, margin=14))

    def refresh(self) -> None:
        """The games that are known come first, so that Home does not wait for a large folder."""
        self._is_scan_due = self._library.is_scanned and bool(self._library.games())
        if self._is_scan_due:
            self._list()
        else:
            self._reading.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._is_scan_due:
            self._is_scan_due = False
            self._reading.start_soon()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and not self.isHidden():  # another screen has come over Home
            self._reading.stop()

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._listed and len(self._listed) != self._rows():
            self._list()

    def _follow_tickets(self) -> None:
        """A shared game that has ended is now in the folder."""
        if (holder := self.parentWidget()) and holder.isVisible():
            self._reading.start()

    def _rows(self) -> int:
        letters = self.height() / self.font().pixelSize()
        return max(_LEAST_ROWS, int((letters - _AROUND_THE_ROWS) / _ROW_HEIGHT))

    def _list(self) -> None:
        games = self._library.games()
        count = len(games) + self._library.unread
        self.shared.refresh()
        self.setVisible(bool(count or self.shared.entries))
        self.all_button.setVisible(count > 0)
        self.all_button.relabel(tr("All games ({count})", count=count), "search" if count else "")
        shown = sorted(games, key=lambda game: not game.can_go_on)[: self._rows()]
        if shown == self._listed:
            return
        self._listed = shown
        self.continue_button.setVisible(bool(shown) and shown[0].can_go_on)
        paths = [self._library.folder / game.name for game in shown]
        self.entries = [
            Entry(path, game, partial(self.picked.emit, path))
            for path, game in zip(paths, shown, strict=True)
        ]
        refill(self._area, column(self.shared, *self.entries, STRETCH, gap=6))
