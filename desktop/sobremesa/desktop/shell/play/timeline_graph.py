"""A slider through a game's moves, drawn as the graph of how each player stood."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPixmap, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QSlider

from sobremesa.desktop.language import number, percent, tr
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.handlers import reporting_errors

_SIDE_ROOM = 2.2  # in lines of text: for the scale on the left, and the tokens on the right


class TimelineGraph(QSlider):
    def __init__(self, seats: list[Seat], moves: int, in_chances: bool) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._seats = seats
        self._in_chances = in_chances
        self.outlooks: dict[int, list[float]] = {}
        self.mistakes: list[int] = []
        self._caption = ""
        self._lines = QPixmap()
        self._lines_key: object = None
        self.setRange(0, moves)
        self.setPageStep(max(1, moves // 20))
        self.setAccessibleName(tr("Timeline"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def figure(self, value: float) -> str:
        return percent(value) if self._in_chances else number(value)

    def show_caption(self, caption: str) -> None:
        self._caption = caption
        self.setAccessibleDescription(caption)
        self.update()

    @reporting_errors
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    @reporting_errors
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            plot = self._plot()
            self.setValue(round((event.position().x() - plot.left()) / plot.width() * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        key = self.size(), self.devicePixelRatioF(), len(self.outlooks), tuple(self.mistakes)
        if key != self._lines_key:
            self._lines_key, self._lines = key, self._draw_lines()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._lines)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            handle = QRectF(self._x(self.value()) - 2.5, 1, 5, self.height() - 2)
            paint.card(painter, handle, theme.BRASS, theme.INK if self.hasFocus() else theme.BRASS_DARK, 2, 0)
            self._draw_caption(painter, handle)

    def _draw_caption(self, painter: QPainter, handle: QRectF) -> None:
        """At the far end from the handle, so that it never covers the moment on show."""
        size, plot = round(0.9 * self._line), self._plot()
        width = min(plot.width() * 0.62, paint.text_width(self._caption, size, True) + 14)
        left = plot.left() if handle.left() > plot.center().x() else plot.right() - width
        box = QRectF(left, 2, width, 1.3 * size)
        painter.fillPath(paint.outline(box, radius=4), paint.faded(theme.PAPER, 0.85))
        paint.text(painter, paint.inset(box, 5, 0), self._caption, size, bold=True)

    @property
    def _line(self) -> int:
        return self.font().pixelSize()

    def _plot(self) -> QRectF:
        return paint.inset(QRectF(self.rect()), _SIDE_ROOM * self._line, 5)

    def _x(self, move: int) -> float:
        return self._plot().left() + self._plot().width() * move / max(1, self.maximum())

    def _draw_lines(self) -> QPixmap:
        image = QPixmap(self.size() * self.devicePixelRatioF())
        image.setDevicePixelRatio(self.devicePixelRatioF())
        image.fill(Qt.GlobalColor.transparent)
        values = [value for outlook in self.outlooks.values() for value in outlook] or [0]
        low, high = (0, 1) if self._in_chances else (min(values) - 1, max(values) + 1)
        plot, token = self._plot(), 1.1 * self._line
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint.card(painter, QRectF(self.rect()), theme.PAPER_BRIGHT, radius=6, height=0)
            for value, top in ((high, 1), (low, self.height() - self._line - 1)):
                scale = QRectF(2, top, plot.left() - 6, self._line)
                paint.text(
                    painter, scale, self.figure(value), round(0.75 * self._line), theme.INK_SOFT, paint.RIGHT
                )
            painter.fillRect(QRectF(plot.left(), plot.center().y(), plot.width(), 1), QColor(theme.PAPER_DIM))
            for move in self.mistakes:
                painter.fillRect(
                    QRectF(self._x(move) - 1.5, 1, 3, self.height() - 2), paint.faded(theme.LOSS, 0.3)
                )
            for index, seat in enumerate(self._seats if self.outlooks else []):
                points = [
                    QPointF(
                        self._x(move), plot.bottom() - plot.height() * (outlook[index] - low) / (high - low)
                    )
                    for move, outlook in self.outlooks.items()
                ]
                line = QPainterPath()
                line.addPolygon(QPolygonF(points))
                paint.stroke(painter, line, seat.colour, 2.2 if seat.is_mine else 1.4)
                height = max(0.6 * token, min(points[-1].y(), self.height() - 0.6 * token))
                seat.look.paint(
                    painter,
                    paint.around(QPointF(points[-1].x() + token * (0.7 + 0.6 * (index % 2)), height), token),
                )
        return image
