"""The looks of a duchy: its spaces, their numbers and the borders of its regions."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sobremesa.core.burgundy.board import BOARDS, NEIGHBOURS, NUMBERS
from sobremesa.core.burgundy.tiles import COLOURS
from sobremesa.desktop.burgundy.drawing import layout
from sobremesa.desktop.burgundy.drawing.colours import printed
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.paint import Shape, around, faded, inset, outline, stroke

_SMALL_SPACE = 46  # up to this width the print is quiet, so that a rival's tiles stand out from it


def duchy(painter: QPainter, rect: QRectF, board_number: int) -> None:
    """An empty duchy, as large as fits, with a border around each region."""
    board, spaces, colours = BOARDS[board_number], layout.duchy_spaces(layout.duchy_in(rect)), printed()
    width = spaces[0].width()
    shores = zip(colours.shores, (0.34, 0.23), strict=True) if width > _SMALL_SPACE else ()
    for colour, spread in (*shores, (colours.border, 0.13)):
        for space in spaces:
            stroke(painter, outline(space, Shape.HEX), colour, min(width, 58) * spread)
    for index, space in enumerate(spaces):
        ground(painter, inset(space, -0.3), board.colours[index])
        if width <= _SMALL_SPACE:
            painter.fillPath(outline(space, Shape.HEX), faded(colours.spaces[board.colours[index]], 0.45))
        if width > 18:
            paint.pips(painter, around(space.center(), width * 0.46), NUMBERS[index], colours.pips)
    borders = QPainterPath()
    for index, space in enumerate(spaces):
        for other in NEIGHBOURS[index]:
            if other > index and board.region_of[other] is not board.region_of[index]:
                across = QLineF(space.center(), spaces[other].center())
                half = QPointF(-across.dy(), across.dx()) * layout.TALL / 4
                borders.moveTo(across.center() - half)
                borders.lineTo(across.center() + half)
    stroke(painter, borders, colours.border, width * 0.05)


def ground(painter: QPainter, rect: QRectF, colour: int) -> None:
    picture(painter, rect, f"burgundy/space-{COLOURS[colour]}", printed().spaces[colour])


def open_space(painter: QPainter, rect: QRectF, face: int) -> None:
    """The number that a space asks for stands out once a tile touches the space."""
    square = around(rect.center(), rect.width() * 0.46)
    body = outline(square, radius=square.width() * 0.2)
    painter.fillPath(body, QColor(printed().face))
    if rect.width() > _SMALL_SPACE:
        stroke(painter, body, theme.INK, rect.width() / 50)
    paint.pips(painter, square, face, theme.INK)
