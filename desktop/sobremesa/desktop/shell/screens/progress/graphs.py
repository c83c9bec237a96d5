"""Two small graphs, in the theme's colours and the window's size of text."""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.handlers import reporting_errors

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_MOST_DOTS = 60
_SMALL = 0.88  # of the usual letter


class _Graph(QWidget):
    def __init__(self, lines_high: float) -> None:
        super().__init__()
        self._lines_high = lines_high
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def letter(self) -> int:
        return round(_SMALL * self.font().pixelSize())

    def minimumSizeHint(self) -> QSize:
        return QSize(12 * self.letter, round(self._lines_high * self.letter))

    def _write(
        self, painter: QPainter, rect: QRectF, words: str, align: Qt.AlignmentFlag, colour: str
    ) -> None:
        painter.setFont(theme.font(self.letter))
        painter.setPen(QColor(colour))
        shown = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, round(rect.width()) + 2)
        painter.drawText(rect, align | Qt.TextFlag.TextDontClip, shown)

    def _width_of(self, texts: list[str]) -> float:
        return max((paint.text_width(text, self.letter) for text in texts), default=0)


@dataclass(frozen=True)
class Point:
    value: float
    day: str
    words: str  # on hovering


class Trend(_Graph):
    """A figure after each game, among named `levels`. With a `mean`, that is the line."""

    def __init__(
        self, points: list[Point], levels: dict[float, str], mean: list[float] | None = None
    ) -> None:
        super().__init__(7)
        self._points, self._levels, self._mean = points, levels, mean
        self._hovered: int | None = None
        values = [*levels, *(point.value for point in points)]
        self._low, self._high = min(values), max(values)
        self.setMouseTracking(True)
        self.setAccessibleName(". ".join(point.words for point in points[-3:]))

    def _area(self) -> QRectF:
        margin = self._width_of([*self._levels.values()]) + self.letter
        return QRectF(self.rect()).adjusted(margin, self.letter * 0.6, -6, -self.letter * 1.7)

    def _at(self, area: QRectF, index: int, value: float) -> QPointF:
        across = index / (len(self._points) - 1) if len(self._points) > 1 else 0.5
        up = (value - self._low) / (self._high - self._low or 1)
        return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

    @reporting_errors
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        area, last = self._area(), len(self._points) - 1
        self._hovered = min(last, max(0, round((event.position().x() - area.left()) / area.width() * last)))
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    @reporting_errors
    def paintEvent(self, event: QPaintEvent) -> None:
        area, colours = self._area(), theme.theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_levels(painter, area)
            dots = [self._at(area, index, point.value) for index, point in enumerate(self._points)]
            line = [self._at(area, *each) for each in enumerate(self._mean)] if self._mean else dots
            painter.setPen(QPen(QColor(colours.gain), self.letter / 7, c=Qt.PenCapStyle.RoundCap))
            for start, end in pairwise(line):  # far quicker than one long path
                painter.drawLine(start, end)
            marked = len(dots) - 1 if self._hovered is None else self._hovered
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(paint.faded(colours.gain, 0.45 if self._mean else 1))
            for dot in dots if self._mean or len(dots) <= _MOST_DOTS else ():
                painter.drawEllipse(dot, self.letter / 5, self.letter / 5)
            painter.setBrush(QColor(colours.accent_text))
            painter.drawEllipse(dots[marked], self.letter / 3, self.letter / 3)
            foot = QRectF(area.left(), self.height() - 1.2 * self.letter, area.width() + 6, 1.2 * self.letter)
            if self._hovered is None:
                self._write(painter, foot, self._points[0].day, _LEFT, colours.muted)
                self._write(
                    painter, foot, self._points[-1].day if len(dots) > 1 else "", _RIGHT, colours.muted
                )
            else:
                foot.setLeft(0)
                self._write(painter, foot, self._points[marked].words, _RIGHT, colours.text)

    def _paint_levels(self, painter: QPainter, area: QRectF) -> None:
        last = -float("inf")
        for value, name in sorted(self._levels.items(), reverse=True):
            y = self._at(area, 0, value).y()
            if y - last >= 1.1 * self.letter:
                last = y
                painter.setPen(QPen(paint.faded(theme.theme().line, 0.6), 1))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                place = QRectF(0, y - self.letter, area.left() - self.letter / 2, 2 * self.letter)
                self._write(painter, place, name, _RIGHT, theme.theme().muted)


@dataclass(frozen=True)
class Bar:
    name: str
    value: float
    words: str
    mark: float | None = None  # what it is compared with
    mark_words: str = ""


class Bars(_Graph):
    def __init__(self, bars: list[Bar], headings: tuple[str, str]) -> None:
        """The `headings` stand over the two columns of figures."""
        super().__init__(1.2 * (len(bars) + 1))
        self._bars, self._headings = bars, headings
        rows = (f"{bar.name}: {headings[0]} {bar.words}, {headings[1]} {bar.mark_words}" for bar in bars)
        self.setAccessibleName(". ".join(rows))

    @reporting_errors
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, letter, bars = theme.theme(), self.letter, self._bars
        step = min(self.height() / (len(bars) + 1), 2.2 * letter)
        names = min(self._width_of([bar.name for bar in bars]), self.width() * 0.45) + letter / 2
        first = self._width_of([self._headings[0], *(bar.words for bar in bars)]) + letter
        second = self._width_of([self._headings[1], *(bar.mark_words for bar in bars)]) + letter
        room = self.width() - names - first - second
        most = max(max(bar.value, bar.mark or 0) for bar in bars) or 1
        has_marks = any(bar.mark is not None for bar in bars)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            figures = [self._headings, *((bar.words, bar.mark_words) for bar in bars)]
            for index, (own, other) in enumerate(figures):
                line = QRectF(0, index * step, self.width(), step)
                self._write(painter, line.adjusted(0, 0, -second, 0), own, _RIGHT, colours.gain)
                self._write(painter, line, other, _RIGHT, colours.accent_text if has_marks else colours.muted)
            for index, bar in enumerate(bars, 1):
                self._write(painter, QRectF(0, index * step, names, step), bar.name, _LEFT, colours.text)
                middle, thickness = (index + 0.5) * step, min(0.55 * step, 0.9 * letter)
                fills = (bar.mark, paint.faded(colours.accent_text, 0.18)), (bar.value, QColor(colours.gain))
                for value, colour in fills:
                    if value:
                        filled = QRectF(names, middle - thickness / 2, room * value / most, thickness)
                        painter.fillPath(_rounded(filled), colour)
                if bar.mark is not None:
                    tick = paint.around(
                        QPointF(names + room * bar.mark / most, middle), letter / 4, thickness * 1.6
                    )
                    painter.fillPath(_rounded(tick.adjusted(-1, 0, 1, 0)), QColor(colours.surface))
                    painter.fillPath(_rounded(tick), QColor(colours.accent_text))


def _rounded(rect: QRectF) -> QPainterPath:
    return paint.outline(rect, radius=min(3, rect.width() / 2))
