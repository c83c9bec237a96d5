"""A drawing as a value, and its picture. Screens with no table use these too."""

import math
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, Concatenate, NamedTuple, ParamSpec

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QRadialGradient

from sobremesa.desktop.table.theme import Theme

P = ParamSpec("P")

_GRAIN = 192


class Look(NamedTuple):
    """A drawing function and its arguments. Equal looks share one cached picture."""

    draw: Callable[..., None]
    args: tuple[Any, ...]
    named: tuple[tuple[str, Any], ...]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.save()
        self.draw(painter, rect, *self.args, **dict(self.named))
        painter.restore()


def look(draw: Callable[Concatenate[QPainter, QRectF, P], None], *args: P.args, **named: P.kwargs) -> Look:
    """`draw` must be a module-level function that reads nothing but its hashable arguments and the theme."""
    return Look(draw, args, tuple(named.items()))


def render(drawing: Look, size: QSizeF, zoom: float, ratio: float, bleed: int = 0) -> QPixmap:
    """A look as a picture: `zoom` window pixels to the unit, `ratio` real pixels to each of those."""
    scale = zoom * ratio
    image = QPixmap(math.ceil(size.width() * scale) + 2 * bleed, math.ceil(size.height() * scale) + 2 * bleed)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(bleed, bleed)
        painter.scale(scale, scale)
        drawing.paint(painter, QRectF(QPointF(), size))
    image.setDevicePixelRatio(ratio)
    return image


@cache
def _grain() -> QImage:
    noise = Random(0).randbytes(_GRAIN * _GRAIN)
    return QImage(noise, _GRAIN, _GRAIN, QImage.Format.Format_Grayscale8).copy()


def felt(painter: QPainter, rect: QRectF, colours: Theme) -> None:
    lamp = QRadialGradient(rect.center(), math.hypot(rect.width(), rect.height()) / 2)
    lamp.setColorAt(0.25, QColor(colours.felt))
    lamp.setColorAt(1, QColor(colours.felt_edge))
    painter.fillRect(rect, lamp)
    painter.setOpacity(0.035)
    painter.fillRect(rect, QBrush(_grain()))
    painter.setOpacity(1)
