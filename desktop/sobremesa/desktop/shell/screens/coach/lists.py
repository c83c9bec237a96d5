"""The report's lists: mistakes by size and by theme, the rivals' best moves, swings and players."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter
from PySide6.QtWidgets import QButtonGroup, QFrame

from sobremesa.core.ai.coach import SIZES
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.coach import words
from sobremesa.desktop.shell.coach.reading import Entry, Reading
from sobremesa.desktop.shell.widgets.controls import Button, column, row
from sobremesa.desktop.shell.widgets.rows import Rows
from sobremesa.desktop.table import art, paint, theme
from sobremesa.desktop.table.looks import look, render

_SIGNS = dict(zip(SIZES, [("?!", "#7a6416"), ("?", "#b35300"), ("??", theme.LOSS)], strict=True))
_ICON = 64


class Lists(QFrame):
    moment_picked = Signal(int)
    seat_picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._lists: list[tuple[str, Callable[[Reading], list[Entry]], str]] = [
            (tr("Mistakes"), Reading.by_size, tr("The coach would have changed nothing.")),
            (tr("Themes"), Reading.by_theme, tr("The coach would have changed nothing.")),
            (tr("Rivals"), Reading.rivals_moves, tr("No rival’s move did much harm.")),
            (tr("Swings"), Reading.swings, tr("No single move changed much.")),
            (tr("Players"), Reading.players, ""),
        ]
        self.tabs, tabs = QButtonGroup(self), row(gap=0)
        for index, (title, _, _) in enumerate(self._lists):
            tab = Button(title, role="tab")
            tab.setCheckable(True)
            tab.setChecked(index == 0)
            self.tabs.addButton(tab, index)
            tabs.addWidget(tab)
        self.rows = Rows(tr("Findings"))
        self.rows.setProperty("role", "turns")
        self.rows.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.rows.currentRowChanged.connect(self._arrive)
        self.rows.picked.connect(self._pick)
        self.entries: list[Entry] = []
        self.setLayout(column(tabs, self.rows, gap=4, margin=6))

    def show_reading(self, reading: Reading, is_working: bool) -> None:
        title, read, nothing = self._lists[self.tabs.checkedId()]
        entries = read(reading) if reading.report.graph else []
        is_known = reading.is_judged(reading.seat) if self.tabs.checkedId() < 2 else reading.report.is_done
        entries = entries or [Entry(nothing if is_known else words.unfinished(is_working))]
        if entries == self.entries:
            return
        self.entries, scrolled = entries, self.rows.verticalScrollBar().value()
        self.rows.setAccessibleName(title)
        self.rows.blockSignals(True)
        self.rows.clear()
        for index, entry in enumerate(entries):
            item = self.rows.add_row(entry.text, index, _icon(entry, reading))
            if entry.moment is None and entry.seat is None:
                item.setFlags(Qt.ItemFlag.ItemIsEnabled)
                item.setForeground(QColor(theme.theme().accent_text))
        self.rows.blockSignals(False)
        self.rows.verticalScrollBar().setValue(scrolled)

    def follow(self, moment: int) -> None:
        self.rows.blockSignals(True)
        self.rows.setCurrentRow(
            next((row for row, each in enumerate(self.entries) if each.moment == moment), -1)
        )
        self.rows.blockSignals(False)

    def first_moment(self) -> int | None:
        return next((entry.moment for entry in self.entries if entry.moment is not None), None)

    def _arrive(self, index: int) -> None:
        if index >= 0 and (moment := self.entries[index].moment) is not None:
            self.moment_picked.emit(moment)

    def _pick(self, index: int) -> None:
        entry = self.entries[index]
        if entry.moment is None and entry.seat is not None:
            self.seat_picked.emit(entry.seat)


def _icon(entry: Entry, reading: Reading) -> QIcon | None:
    if entry.seat is not None:
        seat = reading.board.seats[entry.seat]
        return art.icon(f"common/token-{seat.token}", seat.colour)
    return QIcon(render(look(_sign, *_SIGNS[entry.size]), QSizeF(_ICON, _ICON), 1, 1)) if entry.size else None


def _sign(painter: QPainter, rect: QRectF, sign: str, colour: str) -> None:
    painter.fillPath(paint.outline(rect, paint.Shape.DISC), QColor(colour))
    paint.text(painter, rect, sign, round(rect.height() * 0.78), theme.PAPER_BRIGHT, bold=True)
