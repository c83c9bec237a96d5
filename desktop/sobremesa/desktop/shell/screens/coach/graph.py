"""A slider through a game's moves, drawn as the graph of how each player stood, with its swings labelled."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPixmap, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QSlider

from sobremesa.desktop.language import number, percent, tr
from sobremesa.desktop.shell.widgets.controls import as_tip
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.handlers import reporting_errors

# In heights of a letter.
_SCALE_ROOM, _TOKENS_ROOM, _FOOT_ROOM = 3.0, 3.1, 1.5
_LABEL_WIDTH, _LABEL_HEIGHT = 12.5, 2.4
_TOKEN = 1.25

_POINTS_STEP = 10  # the scale of scores ends on round figures


@dataclass(frozen=True)
class Flag:
    move: int
    seat: int
    head: str
    story: str


@dataclass(frozen=True)
class Plot:
    outlooks: dict[int, list[float]]  # by move
    seat: int = 0  # whose report it is
    mistakes: tuple[int, ...] = ()
    flags: tuple[Flag, ...] = ()


class ReportGraph(QSlider):
    def __init__(self, seats: list[Seat], moves: int, in_chances: bool) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._seats = seats
        self._in_chances = in_chances
        self.plot = Plot({})
        self._picture = QPixmap()
        self._picture_key: object = None
        self.setProperty("role", "graph")
        self.setRange(0, moves)
        self.setPageStep(max(1, moves // 20))
        self.setAccessibleName(tr("Timeline"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    @property
    def room_for_flags(self) -> int:
        return max(1, int(self.width() / (_LABEL_WIDTH * self._letter)))

    def show_plot(self, plot: Plot) -> None:
        self.plot = plot
        self.update()

    def flag_rects(self) -> list[QRectF]:
        """Each has a stretch of the top edge to itself, so that none hides another."""
        flags, letter = self.plot.flags, self._letter
        width = min(2 * _LABEL_WIDTH * letter, (self.width() - 4) / max(1, len(flags)))
        rects, left = [], 2.0
        for index, flag in enumerate(flags):
            left = min(
                max(left, self._x(flag.move) - width / 2), self.width() - 2 - width * (len(flags) - index)
            )
            rects.append(QRectF(left + 2, 4, width - 4, _LABEL_HEIGHT * letter))
            left += width
        return rects

    @reporting_errors
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    @reporting_errors
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, area = event.position(), self._area()
        flagged = zip(self.plot.flags, self.flag_rects(), strict=True)
        flag = next((flag for flag, rect in flagged if rect.contains(at)), None)
        self.setToolTip(as_tip(f"{flag.head}. {flag.story}" if flag else ""))  # which its label may cut short
        if event.buttons() & Qt.MouseButton.LeftButton:
            under = round((at.x() - area.left()) / area.width() * self.maximum())
            near = (move - 1 for move in self.plot.mistakes if abs(self._x(move - 1) - at.x()) < 5)
            is_on_marks = at.y() > area.bottom() - 6
            self.setValue(flag.move - 1 if flag else next(near, under) if is_on_marks else under)

    def paintEvent(self, event: QPaintEvent) -> None:
        key = self.size(), self.devicePixelRatioF(), self._letter, self.plot
        if key != self._picture_key:
            self._picture_key, self._picture = key, self._draw()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area = self._area()
            handle = QRectF(self._x(self.value()) - 2.5, area.top() - 2, 5, area.height() + 6)
            paint.card(painter, handle, theme.BRASS, theme.INK if self.hasFocus() else theme.BRASS_DARK, 2, 0)

    @property
    def _letter(self) -> int:
        return self.font().pixelSize()

    def _area(self) -> QRectF:
        letter = self._letter
        return QRectF(self.rect()).adjusted(
            _SCALE_ROOM * letter,
            _LABEL_HEIGHT * letter + 14,
            -_TOKENS_ROOM * letter,
            -_FOOT_ROOM * letter - 5,
        )

    def _x(self, move: int) -> float:
        return self._area().left() + self._area().width() * move / max(1, self.maximum())

    def _draw(self) -> QPixmap:
        image = QPixmap(self.size() * self.devicePixelRatioF())
        image.setDevicePixelRatio(self.devicePixelRatioF())
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint.card(painter, QRectF(self.rect()), theme.PAPER_BRIGHT, radius=9, height=0)
            if self.plot.outlooks:
                self._draw_plot(painter)
            title = tr("Chance of winning") if self._in_chances else tr("Expected score")
            foot, size = self._area(), round(0.85 * self._letter)
            foot = QRectF(foot.left(), foot.bottom() + 6, foot.width(), 1.2 * self._letter)
            paint.text(painter, foot, title, size, theme.INK_SOFT, paint.LEFT, bold=True, grows=False)
            if self.plot.mistakes:
                key = tr("Mistakes of {name}", name=self._seats[self.plot.seat].name)
                paint.text(painter, foot, key, size, theme.INK_SOFT, paint.RIGHT, grows=False)
                _mark(painter, QPointF(foot.right() - paint.text_width(key, size) - 8, foot.center().y() + 4))
        return image

    def _draw_plot(self, painter: QPainter) -> None:
        plot, area, letter = self.plot, self._area(), self._letter
        values = [value for outlook in plot.outlooks.values() for value in outlook]
        low, high = 0, 1
        if not self._in_chances:
            low = _POINTS_STEP * math.floor(min(values) / _POINTS_STEP)
            high = _POINTS_STEP * (math.floor(max(values) / _POINTS_STEP) + 1)

        def point(move: int, seat: int) -> QPointF:
            share = (plot.outlooks[move][seat] - low) / (high - low)
            return QPointF(self._x(move), area.bottom() - area.height() * share)

        def nearest(move: int, seat: int) -> QPointF:
            return point(min(count for count in plot.outlooks if count >= move), seat)

        for share in (0, 0.5, 1):
            height, value = area.bottom() - area.height() * share, low + share * (high - low)
            painter.fillRect(QRectF(area.left(), height, area.width(), 1), QColor(theme.PAPER_DIM))
            figure = percent(value) if self._in_chances else number(value)
            room = QRectF(1, height - letter / 2, area.left() - 5, letter)
            paint.text(painter, room, figure, round(0.85 * letter), theme.INK_SOFT, paint.RIGHT)
        for index in sorted(range(len(self._seats)), key=lambda index: index == plot.seat):
            seat, line = self._seats[index], QPainterPath()
            line.addPolygon(QPolygonF([point(move, index) for move in plot.outlooks]))
            paint.stroke(painter, line, seat.colour, 2.6 if index == plot.seat else 1.4)
        self._draw_tokens(painter, [point(max(plot.outlooks), seat).y() for seat in range(len(self._seats))])
        for move in plot.mistakes:
            _mark(painter, QPointF(self._x(move - 1), area.bottom() + 6))
        for flag, rect in zip(plot.flags, self.flag_rects(), strict=True):
            self._draw_flag(painter, flag, rect, nearest(flag.move, flag.seat))

    def _draw_tokens(self, painter: QPainter, ends: list[float]) -> None:
        """Each at the end of its line, or in the nearest free place: lines often end together."""
        token, placed = _TOKEN * self._letter, list[QRectF]()
        left = self._area().right() + 0.75 * token
        for seat, end in zip(self._seats, ends, strict=True):
            places = (
                paint.around(QPointF(left + column * token, end + step * token), token - 1)
                for step in sorted(range(-len(ends), len(ends)), key=abs)
                for column in (0, 1)
            )
            free = (
                place
                for place in places
                if QRectF(self.rect()).contains(place) and not any(map(place.intersects, placed))
            )
            if place := next(free, None):
                placed.append(place)
                seat.look.paint(painter, place)

    def _draw_flag(self, painter: QPainter, flag: Flag, rect: QRectF, at: QPointF) -> None:
        colour, letter = self._seats[flag.seat].colour, self._letter
        painter.setPen(paint.faded(colour, 0.6))
        painter.drawLine(
            QLineF(QPointF(max(rect.left() + 6, min(at.x(), rect.right() - 6)), rect.bottom()), at)
        )
        dot = paint.outline(paint.around(at, 0.55 * letter), paint.Shape.DISC)
        painter.fillPath(dot, QColor(theme.PAPER_BRIGHT))
        paint.stroke(painter, dot, colour, 2)
        paint.card(painter, rect, theme.PAPER, colour, 6, 0)
        room = paint.inset(rect, 5, 1)
        for words, ink, is_head in ((flag.head, colour, True), (flag.story, theme.INK, False)):
            size = letter if is_head else round(0.92 * letter)
            painter.setFont(theme.font(size, is_head))
            shown = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, int(room.width()))
            half = QRectF(
                room.x(), room.y() + (not is_head) * room.height() / 2, room.width(), room.height() / 2
            )
            paint.text(painter, half, shown, size, ink, bold=is_head)


def _mark(painter: QPainter, foot: QPointF) -> None:
    mark = QPainterPath()
    mark.addPolygon(QPolygonF([foot - QPointF(4, 0), foot + QPointF(4, 0), foot - QPointF(0, 8)]))
    painter.fillPath(mark, QColor(theme.LOSS))
