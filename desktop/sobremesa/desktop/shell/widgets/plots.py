"""Draws a chart. Importing this loads pyqtgraph, which is slow."""

from typing import Any

import pyqtgraph
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsPixmapItem, QWidget

from sobremesa.desktop.language import number, tr
from sobremesa.desktop.shell.widgets.controls import Picture, column, label
from sobremesa.desktop.table import theme
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.charts import Bars, Chart, Drawing, Lines, Luck
from sobremesa.desktop.table.looks import Look, look, render

_DRAWING = QSizeF(760, 420)
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)


def _fitted(painter: QPainter, rect: QRectF, drawing: Look) -> None:
    zoom = min(rect.width() / _DRAWING.width(), rect.height() / _DRAWING.height())
    painter.translate(rect.center())
    painter.scale(zoom, zoom)
    painter.translate(-_DRAWING.width() / 2, -_DRAWING.height() / 2)
    drawing.paint(painter, QRectF(QPointF(), _DRAWING))


class Plotter:
    def __init__(self, seats: list[Seat], zoom: float, pixel_ratio: float) -> None:
        self._seats = seats
        self._font = theme.font(round(14 * zoom))
        self._pixel_ratio = pixel_ratio

    def plot(self, chart: Chart) -> QWidget:
        if isinstance(chart, Drawing):
            return Picture(look(_fitted, chart.look))
        plot = pyqtgraph.PlotWidget(background=theme.PAPER_BRIGHT, enableMenu=False)
        plot.setAntialiasing(True)
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for side in ("left", "bottom"):
            axis = plot.getAxis(side)
            axis.setPen(theme.RULE_LINE)
            axis.setTextPen(theme.INK)
            axis.setStyle(tickFont=self._font, maxTickLevel=0)
            axis.tickStrings = lambda values, scale, spacing: [
                number(value, int(spacing < 1)) for value in values
            ]
        note = ""
        if isinstance(chart, Lines):
            note = self._draw_lines(plot, chart)
        elif isinstance(chart, Bars):
            self._draw_bars(plot, chart.categories, chart.by_seat, upright=False)
        else:
            note = self._draw_luck(plot, chart)
        page, caption = QWidget(), label(note, "on-paper", wrap=True)
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        page.setLayout(column(plot, caption, gap=2))
        return page

    def _draw_lines(self, plot: Any, chart: Lines) -> str:
        plot.showGrid(y=True, alpha=0.4)
        for index, (seat, values) in enumerate(zip(self._seats, chart.by_seat, strict=True)):
            pen = pyqtgraph.mkPen(seat.colour, width=2.5, style=_DASHES[index % len(_DASHES)])
            plot.plot(chart.x, values, pen=pen, antialias=True)
            if values:
                plot.addItem(self._token_at(index, chart.x[-1], values[-1]), ignoreBounds=True)
        if chart.x:
            plot.setXRange(chart.x[0], chart.x[-1], padding=0.05)
        return chart.x_label

    def _token_at(self, seat: int, x: float, y: float) -> QGraphicsPixmapItem:
        side = 1.7 * self._font.pixelSize()
        item = QGraphicsPixmapItem(render(self._seats[seat].look, QSizeF(side, side), 1, self._pixel_ratio))
        item.setFlag(QGraphicsPixmapItem.GraphicsItemFlag.ItemIgnoresTransformations)
        item.setOffset(side * 0.7 * (seat % 2 - 0.5), -side / 2)
        item.setPos(x, y)
        item.setZValue(1)
        return item

    def _draw_bars(self, plot: Any, categories: list[str], by_seat: list[list[float]], upright: bool) -> None:
        """Within a category the seats stand in the legend's order."""
        plot.showGrid(x=not upright, y=upright, alpha=0.4)
        thickness = 0.8 / len(by_seat)
        for index, (seat, values) in enumerate(zip(self._seats, by_seat, strict=True)):
            places = [place - 0.4 + thickness * (index + 0.5) for place in range(len(categories))]
            shape = (
                {"x": places, "width": thickness, "height": values}
                if upright
                else {"y": places, "height": thickness, "x0": 0, "width": values}
            )
            if places:
                plot.addItem(pyqtgraph.BarGraphItem(**shape, brush=seat.colour, pen=pyqtgraph.mkPen(None)))
        plot.invertY(not upright)
        plot.getAxis("bottom" if upright else "left").setTicks([list(enumerate(categories))])

    def _draw_luck(self, plot: Any, chart: Luck) -> str:
        shares = [
            [100 * seen[value] / max(1, seen.total()) for value in chart.odds] for seen in chart.by_seat
        ]
        self._draw_bars(plot, [number(value) for value in chart.odds], shares, upright=True)
        expected = [100 * odds for odds in chart.odds.values()]
        pen = pyqtgraph.mkPen(theme.INK, width=2)
        plot.plot(expected, pen=pen, symbol="o", symbolSize=7, symbolBrush=theme.INK, antialias=True)
        return tr(
            "Each player’s share of rolls, in percent. The line is what fair dice give in the long run; "
            "a single game strays well away from it."
        )
