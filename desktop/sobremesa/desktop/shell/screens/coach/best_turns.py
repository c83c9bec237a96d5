"""The analysis board's panel: the best few turns, and the chosen one in full."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.screens.page import Scrolling
from sobremesa.desktop.shell.widgets.controls import ShortLabel, column, label, stack_if
from sobremesa.desktop.shell.widgets.note import NoteView
from sobremesa.desktop.shell.widgets.rows import Rows


class BestTurns(QFrame):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "dock")
        self.index = 0
        self.title, self._place = ShortLabel(role="heading"), label(role="small", wrap=True)
        self.rows = Rows(tr("Best turns"))
        self.rows.setProperty("role", "turns")
        self.rows.currentRowChanged.connect(self._choose)
        self.note = NoteView()
        page = Scrolling()
        page.setWidget(self.note)
        self.shows_worths = QCheckBox(tr("Values on the board"))
        self.shows_worths.setChecked(True)
        self._legend = label(role="small", wrap=True)
        first = column(self.title, self._place, self.rows, gap=2)
        second = column(page, self.shows_worths, self._legend, gap=2)
        self._parts = column(first, second, margin=8)
        self._parts.setStretch(0, 1)
        self._parts.setStretch(1, 1)
        self.setLayout(self._parts)

    def lie_flat(self, is_flat: bool) -> None:
        stack_if(self._parts, not is_flat)
        self._legend.setVisible(not is_flat)

    def clear(self) -> None:
        self.index = 0

    def show_place(self, title: str, place: str, legend: str) -> None:
        self.title.setText(title)
        self._place.setText(place)
        self._legend.setText(legend)

    def list_turns(self, entries: list[str], is_thinking: bool) -> None:
        self.rows.blockSignals(True)
        self.rows.clear()
        for index, entry in enumerate(entries):
            self.rows.add_row(entry, index)
        if is_thinking:
            self.rows.add_row(tr("The coach is thinking…"), None)
        self.rows.setCurrentRow(self.index if entries else -1)
        self.rows.blockSignals(False)

    def _choose(self, index: int) -> None:
        if index >= 0:
            self.index = index
            self.chosen.emit()
