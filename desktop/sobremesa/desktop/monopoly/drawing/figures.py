"""What stands on the board, and what marks it.

A token is a figure in full colour, on a plinth. An owner's mark is a flat flag with that figure's outline.
"""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from sobremesa.core.monopoly.board import HOTEL
from sobremesa.desktop.language import number
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture, pixmap
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.paint import Shape, around, inset, outline

FLAG = QSizeF(25, 16)
_HOUSE = 20
_HOTEL = QSizeF(35, 27)
_AROUND = [QPointF(x, y) * (0.75 if x and y else 1) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def token(painter: QPainter, rect: QRectF, seat: Seat, is_current: bool) -> None:
    """The one whose turn it is stands in a pool of light."""
    width = rect.width()
    foot = QRectF(rect.x() + width * 0.04, rect.bottom() - width * 0.32, width * 0.92, width * 0.32)
    base, top = (outline(foot.translated(0, -lift * width), Shape.DISC) for lift in (0, 0.08))
    if is_current:
        pool = outline(inset(foot, -4, -3).translated(0, -1), Shape.DISC)
        paint.stroke(painter, pool, paint.faded(seat.colour, 0.45), 5)
        painter.fillPath(pool, QColor("white"))
    paint.shadow(painter, base, 2)
    for disc, shade in ((base, 150), (top, 80)):
        painter.fillPath(disc, QColor(seat.colour).darker(shade))
        paint.stroke(painter, disc, theme.INK, 1)
    side = rect.height() - width * 0.17
    figure = QRectF(rect.center().x() - side / 2, rect.y(), side, side)
    _cut_out(painter, figure, f"common/token-{seat.token}", QColor(seat.colour).lighter(118).name())


def bars(painter: QPainter, rect: QRectF) -> None:
    """The front of the cell, far enough apart to show who is behind them."""
    iron = QPainterPath()
    for place in range(6):
        iron.addRect(rect.x() + rect.width() * place / 5, rect.y(), 0, rect.height())
    iron.addRect(rect)
    paint.stroke(painter, iron, theme.INK, 2.2)
    paint.stroke(painter, iron, "#aab4bc", 0.8)


def _cut_out(painter: QPainter, rect: QRectF, name: str, tint: str) -> None:
    """A picture with a pale edge, which parts it from any ground and from the others in a crowd."""
    pixels = round(rect.width() * painter.deviceTransform().m11())
    edge = pixmap(name, pixels, pixels)
    with QPainter(edge) as filler:
        filler.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        filler.fillRect(edge.rect(), QColor(theme.PAPER_BRIGHT))
    for step in _AROUND:
        painter.drawPixmap(rect.translated(step * 1.1), edge, QRectF(edge.rect()))
    picture(painter, rect, name, tint)


def flag(painter: QPainter, rect: QRectF, owner: Seat) -> None:
    notch = rect.height() * 0.28
    fork = QPointF(rect.right() - notch, rect.center().y())
    cloth = QPainterPath()
    cloth.addPolygon(
        QPolygonF([rect.topLeft(), rect.topRight(), fork, rect.bottomRight(), rect.bottomLeft()])
    )
    cloth.closeSubpath()
    paint.stroke(painter, cloth, paint.faded(theme.PAPER_BRIGHT, 0.85), 1.4)
    painter.fillPath(cloth, QColor(owner.colour))
    picture(painter, rect.adjusted(1, 1.2, -notch, -1.2), f"monopoly/mark-{owner.token}", theme.PAPER_BRIGHT)


def buildings(painter: QPainter, rect: QRectF, level: int) -> None:
    """Houses and hotels in a row, or in two rows on an upright plot. Many hotels become a figure."""
    hotels, houses = divmod(level, HOTEL)
    pieces = ["hotel"] * (hotels if hotels < 3 else 1) + ["house"] * houses
    is_upright = rect.height() > rect.width()
    per_row = (1 if len(pieces) < 3 else 2) if is_upright else len(pieces)
    rows = -(-len(pieces) // per_row)
    step = QPointF(min(rect.width() / per_row, _HOUSE), min(rect.height() / rows, _HOUSE))
    for place, piece in enumerate(pieces):
        row, column = divmod(place, per_row)
        in_row = min(per_row, len(pieces) - row * per_row)
        offset = QPointF((column - (in_row - 1) / 2) * step.x(), (row - (rows - 1) / 2) * step.y())
        spot = around(rect.center() + offset, min(step.x(), step.y()) + (5 if piece == "hotel" else 1))
        if len(pieces) == 1:
            size = (_HOTEL if hotels else QSizeF(24, 24)).boundedTo(rect.size())
            spot = around(rect.center(), size.width(), size.height())
        picture(painter, spot, f"monopoly/{piece}")
        if piece == "hotel" and hotels > 2:
            tag = around(spot.center() + QPointF(0, spot.height() * 0.25), 8 + 6 * len(str(hotels)), 12)
            paint.card(painter, tag, theme.INK, "", 6, 0)
            paint.text(painter, tag, number(hotels), 11, theme.PAPER_BRIGHT, bold=True)
