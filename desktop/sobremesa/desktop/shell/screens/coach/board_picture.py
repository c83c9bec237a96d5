"""A small picture of the board at one moment, with the coach's arrows on it."""

from typing import Any

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sobremesa.desktop.shell.play.coaching import Coaching
from sobremesa.desktop.table.board import AnyBoard
from sobremesa.desktop.table.canvas import LARGEST_CANVAS, SMALLEST_CANVAS
from sobremesa.desktop.table.frame import Frame, Play
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.stage import Stage


class BoardPicture(QWidget):
    """The column that the board can best spare lies beyond its right edge."""

    clicked = Signal()

    def __init__(self, board: AnyBoard) -> None:
        super().__init__()
        self.board = board
        self.stage = Stage(self)
        self.stage.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.stage.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.stage.canvas_changed.connect(self._draw)
        self.frame = Frame(SMALLEST_CANVAS, board.timeline.state, None, True)
        board.draw(self.frame)
        self._share = self.frame.coach_rooms[-1].left() / SMALLEST_CANVAS.width()
        self._shown: tuple[Any, Coaching] | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_position(self, state: Any, coaching: Coaching) -> None:
        self._shown = state, coaching
        self._draw()

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width() / self._share
        tallest = width * LARGEST_CANVAS.height() / SMALLEST_CANVAS.width()
        size = QSizeF(
            min(width, self.height() * SMALLEST_CANVAS.width() / SMALLEST_CANVAS.height()),
            min(self.height(), tallest),
        ).toSize()
        shown = round(size.width() * self._share)
        self.stage.setGeometry(
            (self.width() - shown) // 2, (self.height() - size.height()) // 2, size.width(), size.height()
        )
        self.stage.setMask(self.stage.rect().adjusted(0, 0, shown - size.width(), 0))

    @reporting_errors
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def _draw(self) -> None:
        if self._shown is None or not self.isVisible():
            return
        (state, coaching), game = self._shown, self.board.timeline.game
        line = coaching.advised

        def allows(play: Play) -> bool:
            return game.refusal(state, play.seat, play.action) is None

        self.frame = frame = Frame(self.stage.canvas, state, allows if line else None, True)
        frame.suggested = coaching.suggested
        self.board.draw(frame)
        self.stage.show_layer("board", frame.sprites.values())
        self.stage.show_layer("chalk", coaching.arrows(self.board, frame))
