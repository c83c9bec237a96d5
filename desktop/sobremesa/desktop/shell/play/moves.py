"""Every legal move as an ordinary list, which a screen reader can read."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.widgets.rows import Rows
from sobremesa.desktop.table.board import AnyBoard
from sobremesa.desktop.table.frame import Play
from sobremesa.desktop.table.handlers import reporting_errors


class Moves(Rows):
    chose = Signal(object)  # a `Play`

    def __init__(self, board: AnyBoard, plays: Callable[[], list[Play]]) -> None:
        super().__init__(tr("Possible moves"))
        self.setVerticalScrollMode(Rows.ScrollMode.ScrollPerItem)  # so that no row is cut
        self._board = board
        self._find_plays = plays
        self.plays: list[Play] = []
        self.picked.connect(lambda index: self.chose.emit(self.plays[index]))

    def play_at(self, payload: int | None) -> Play | None:
        return self.plays[payload] if payload is not None and payload < len(self.plays) else None

    def refresh(self) -> None:
        if not self.isVisible():
            return
        board, self.plays = self._board, self._find_plays()
        names_them = sum(seat.is_mine for seat in board.seats) > 1
        self.clear()
        for index, play in enumerate(self.plays):
            words = board.narrator.action(board.timeline.state, play.seat, play.action)
            name = board.seats[play.seat].name
            self.add_row(tr("{name}: {move}", name=name, move=words) if names_them else words, index)
        if not self.plays:
            self.add_row(tr("There is nothing to decide just now."), None)
        if self.hasFocus():
            self.setCurrentRow(0)

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()
