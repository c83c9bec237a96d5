"""A character's words, in a bubble beside their face."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.frame import AnyFrame
from sobremesa.desktop.table.looks import look

SPEECH = "speech"

_Z = 6  # over a player's panel, and under all that moves
_TAIL = 6
_PAD = 6
_LARGEST_TYPE = 15


def draw_speech(frame: AnyFrame, room: QRectF, words: str) -> None:
    """It takes no click and hides no tip. Words that do not fit go unsaid."""
    widest = room.width() - _TAIL - 2 * _PAD
    for size in range(min(_LARGEST_TYPE, int(room.height() * 0.8)), max(11, paint.least_text()) - 1, -1):
        width = min(widest, paint.text_width(words, size, True) + 2)
        if paint.text_height(words, width, size, True) <= room.height() + 1:
            rect = QRectF(room.x(), room.y(), width + _TAIL + 2 * _PAD, room.height())
            frame.put(SPEECH, rect, look(_bubble, words, size), _Z)
            return


def _bubble(painter: QPainter, rect: QRectF, words: str, size: int) -> None:
    body, middle = rect.adjusted(_TAIL, 0, 0, 0), rect.center().y()
    tail = QPainterPath()
    corners = (body.left() + 4, middle - 5), (rect.left(), middle - 3), (body.left() + 4, middle + 5)
    tail.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    shape = paint.outline(body, radius=8).united(tail)
    paint.shadow(painter, shape, 1.5)
    painter.fillPath(shape, QColor("white"))
    paint.stroke(painter, shape, theme.INK, 1.1)
    paint.text(painter, paint.inset(body, _PAD, 0), words, size, bold=True, wrap=True, grows=False)
