"""The strokes that every piece is drawn with: text, cards, shadows, dice and buttons."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from sobremesa.desktop.table import theme
from sobremesa.desktop.table.art import picture

SMALLEST_TEXT = 10
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

# Text that had to be cut short even at its smallest size. Tests read this; only typed names belong in it.
clipped: set[str] = set()

_NARROWEST = 9  # text of the least height may be set as narrow as text of this size
_LARGEST_GROWN = 21  # text of this size is large enough for anyone
_least_text, _growth = SMALLEST_TEXT, 1.0

_PIPS = {
    0: (),
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


class Shape(Enum):
    BOX = "box"
    DISC = "disc"
    HEX = "hex"  # pointy-top


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def inset(rect: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return rect.adjusted(across, down, -across, -down)


def outline(rect: QRectF, shape: Shape = Shape.BOX, radius: float = 6) -> QPainterPath:
    path = QPainterPath()
    if shape is Shape.DISC:
        path.addEllipse(rect)
    elif shape is Shape.HEX:
        corners = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))
        points = [QPointF(rect.x() + x * rect.width(), rect.y() + y * rect.height()) for x, y in corners]
        path.addPolygon(QPolygonF(points))
        path.closeSubpath()
    else:
        path.addRoundedRect(rect, radius, radius)
    return path


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def stroke(painter: QPainter, path: QPainterPath, colour: str | QColor, width: float = 1) -> None:
    pen = QPen(QColor(colour), width)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.strokePath(path, pen)


def shadow(painter: QPainter, path: QPainterPath, height: float = 2) -> None:
    """A soft shadow under a shape that stands `height` (at most 4) above the table."""
    below = path.translated(0, height * 0.7)
    for spread in (3, 2, 1):
        stroke(painter, below, QColor(0, 0, 0, 16), spread * height)
    painter.fillPath(below, QColor(0, 0, 0, 50))


def card(
    painter: QPainter,
    rect: QRectF,
    fill: str = theme.PAPER,
    edge: str = theme.RULE_LINE,
    radius: float = 8,
    height: float = 2,
) -> None:
    path = outline(rect, Shape.BOX, radius)
    if height:
        shadow(painter, path, height)
    painter.fillPath(path, QColor(fill))
    if edge:
        stroke(painter, outline(inset(rect, 0.5), Shape.BOX, radius), edge)


def well(painter: QPainter, rect: QRectF, shape: Shape = Shape.BOX, radius: float = 8) -> None:
    """A hollow in the felt, where pieces lie."""
    path = outline(rect, shape, radius)
    painter.fillPath(path, QColor(0, 0, 0, 55))
    stroke(painter, path, faded(theme.PAPER, 0.16))


@contextmanager
def lettering(least: int, growth: float) -> Iterator[None]:
    """Meanwhile text is never lower than `least`, and grows by up to `growth` where it has the room."""
    global _least_text, _growth
    before, _least_text, _growth = (_least_text, _growth), least, growth
    try:
        yield
    finally:
        _least_text, _growth = before


def least_text() -> int:
    return _least_text


def grown(size: int) -> int:
    """The largest that text of this size may be drawn."""
    return max(size, _least_text, min(_LARGEST_GROWN, round(size * _growth)))


def text_width(words: str, size: int, bold: bool = False, display: bool = False) -> float:
    return QFontMetricsF(theme.font(size, bold, display)).horizontalAdvance(words)


def text_height(words: str, width: float, size: int, bold: bool = False, display: bool = False) -> float:
    """The height that wrapped text needs."""
    metrics = QFontMetricsF(theme.font(size, bold, display))
    return metrics.boundingRect(QRectF(0, 0, width, 10_000), Qt.TextFlag.TextWordWrap, words).height()


def text(
    painter: QPainter,
    rect: QRectF,
    words: str,
    size: int = 14,
    colour: str = theme.INK,
    align: Qt.AlignmentFlag = CENTRE,
    bold: bool = False,
    display: bool = False,
    wrap: bool = False,
    grows: bool = True,
) -> None:
    """Plain text, shrunk to fit `rect` if need be. At the least size it is set narrower instead.

    Unless what stands around it was placed by its measure, it `grows` into spare room for larger text.
    """
    if not words:
        return
    flags = align.value | (Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine).value
    usual, room, narrowed = max(size, _least_text), rect, 1.0
    for tried in range(grown(size) if grows and _growth > 1 else usual, _NARROWEST - 1, -1):
        if tried >= _least_text:
            face = theme.font(tried, bold, display)
        else:
            narrowed = tried / _least_text
            room = QRectF(rect.x() / narrowed, rect.y(), rect.width() / narrowed, rect.height())
        needed = QFontMetricsF(face).boundingRect(room, flags, words)
        tallest = rect.height() if tried > usual else rect.height() + 2 if wrap else math.inf
        if needed.width() <= room.width() + 0.5 and needed.height() <= tallest:
            break
    else:
        clipped.add(words)
        if not wrap:
            words = QFontMetricsF(face).elidedText(words, Qt.TextElideMode.ElideRight, room.width())
    painter.setFont(face)
    painter.setPen(QColor(colour))
    flags |= 0 if wrap else Qt.TextFlag.TextDontClip.value
    if narrowed == 1:
        painter.drawText(rect, flags, words)
        return
    painter.save()
    painter.scale(narrowed, 1)
    painter.drawText(room, flags, words)
    painter.restore()


def pips(painter: QPainter, rect: QRectF, face: int, colour: str) -> None:
    reach, radius = rect.width() * 0.26, rect.width() * 0.095
    for x, y in _PIPS[face]:
        dot = around(rect.center() + QPointF(x * reach, y * reach), 2 * radius)
        painter.fillPath(outline(dot, Shape.DISC), QColor(colour))


def die(
    painter: QPainter, rect: QRectF, face: int, fill: str = theme.PAPER_BRIGHT, dots: str = theme.INK
) -> None:
    radius = rect.width() * 0.2
    body = outline(rect, Shape.BOX, radius)
    shadow(painter, body, min(3, rect.width() / 14))
    painter.fillPath(body, QColor(fill).darker(128))
    top = rect.adjusted(0, 0, 0, -rect.height() * 0.06)
    light = QLinearGradient(top.topLeft(), top.bottomRight())
    light.setColorAt(0, QColor(fill).lighter(116))
    light.setColorAt(1, QColor(fill).darker(104))
    painter.fillPath(outline(top, Shape.BOX, radius), light)
    stroke(painter, body, faded(theme.INK, 0.55), 0.8)
    pips(painter, top, face, dots)


def level_tag(painter: QPainter, room: QRectF, after: float, level: str, colour: str) -> QRectF:
    """A bot's level, after a name of that width or at the end of `room`. Returns the room for the name."""
    if not level:
        return room
    width = text_width(level, max(11, _least_text), True) + 8
    tag = QRectF(min(room.left() + after + 5, room.right() - width), room.center().y() - 7, width, 14)
    painter.fillPath(outline(tag, radius=7), faded(colour, 0.16))
    text(painter, tag, level, 11, colour, bold=True, grows=False)
    return room.adjusted(0, 0, tag.left() - 3 - room.right(), 0)


def token(painter: QPainter, rect: QRectF, name: str, colour: str) -> None:
    """A player's token on a paper disc, which keeps it readable on any ground."""
    disc = outline(rect, Shape.DISC)
    shadow(painter, disc, min(2, rect.width() / 16))
    painter.fillPath(disc, QColor(theme.PAPER_BRIGHT))
    ring = max(1.5, rect.width() / 15)
    stroke(painter, outline(inset(rect, ring / 2), Shape.DISC), colour, ring)
    picture(painter, inset(rect, rect.width() * 0.13), f"common/token-{name}", colour)


def button(painter: QPainter, rect: QRectF, label: str, icon: str, strong: bool, enabled: bool) -> None:
    if not enabled:
        card(painter, rect, theme.theme().window, theme.theme().line, 7, 0)
    elif strong:
        card(painter, rect, theme.BRASS, theme.BRASS_DARK, 7, 1.5)
        painter.fillPath(
            outline(rect.adjusted(2, 2, -2, -rect.height() / 2), radius=5), QColor(255, 255, 255, 45)
        )
    else:
        card(painter, rect, theme.PAPER_BRIGHT, theme.BRASS_DARK, 7, 1)
    colour = theme.INK if enabled else theme.theme().muted
    size = max(SMALLEST_TEXT, min(17, int(rect.height() * 0.56)))
    size = max(size, min(grown(size), int(rect.height() * 0.7)))
    room = inset(rect, min(6, rect.width() * 0.1), 0)
    if icon:
        side = min(rect.height() * 0.66, 26, rect.width() - 1.5)
        used = side + (5 + text_width(label, size, True) if label else 0)
        left = max(room.left(), rect.center().x() - used / 2) if label else rect.center().x() - side / 2
        picture(painter, QRectF(left, rect.center().y() - side / 2, side, side), icon, colour)
        room.setLeft(left + side + 5)
    if label:
        text(painter, room, label, size, colour, LEFT if icon else CENTRE, bold=enabled, grows=False)
