"""The looks of what is printed on the boards: player mats, depots and tracks."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from sobremesa.core.burgundy.board import PHASES, phase_points
from sobremesa.core.burgundy.rules.depots import PRICE
from sobremesa.core.burgundy.tiles import COLOURS
from sobremesa.desktop.burgundy.drawing import duchies, layout, pieces
from sobremesa.desktop.burgundy.drawing.colours import printed
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.language import number, signed, tr
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.looks import Look
from sobremesa.desktop.table.paint import Shape, around, faded, inset, outline, stroke

TRACK_SPACES = 7
_SLATE = "#191615"
_ROOMY_PLATE = 160


def parchment(painter: QPainter, rect: QRectF, radius: float = 9) -> None:
    colours = printed()
    paint.card(painter, rect, colours.mat, "", radius)
    light = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    light.setColorAt(0, QColor(colours.mat_light))
    light.setColorAt(1, QColor(colours.mat))
    painter.fillPath(outline(rect, radius=radius), light)
    stroke(painter, outline(inset(rect, 0.5), radius=radius), colours.line)


def mat(
    painter: QPainter, rect: QRectF, colour: str, header: tuple[float, float], tray: tuple[float, ...]
) -> None:
    """A player's mat. `header` is the size of its coloured corner, and `tray` the tray's rectangle on it."""
    parchment(painter, rect, 11)
    painter.setClipPath(outline(rect, radius=11))
    painter.fillRect(QRectF(*tray), QColor(printed().tray))
    band = QRectF(rect.topLeft(), QSizeF(*header))
    shade = QLinearGradient(band.topLeft(), band.bottomLeft())
    shade.setColorAt(0, QColor(colour))
    shade.setColorAt(1, QColor(colour).darker(135))
    painter.fillRect(band, shade)
    painter.setClipping(False)
    stroke(painter, outline(inset(rect, 0.5), radius=11), QColor(colour).darker(150), 1.2)


def turn_rim(painter: QPainter, rect: QRectF) -> None:
    """Surrounds the mat of the player to act."""
    rim = outline(inset(rect, -1.5), radius=12)
    stroke(painter, rim, faded("white", 0.22), 8)
    stroke(painter, rim, "white", 2.5)


def beside_face(plate: QRectF) -> QRectF:
    """The room for a character's name or words. On a narrow plate the token is only a badge on the face."""
    side = plate.height()
    return plate.adjusted(side * 1.2 + (side + 3) * (plate.width() >= _ROOMY_PLATE), 0, 0, 0)


def nameplate(painter: QPainter, rect: QRectF, name: str, token: Look, face: Look | None, level: str) -> None:
    side = rect.height()
    spot, size = QRectF(rect.topLeft(), QSizeF(side, side)), int(max(14, side * 0.6))
    room = rect.adjusted(side * 1.2, 0, 0, 0)
    if face:
        room = beside_face(rect)
        face.paint(painter, inset(spot.translated(room.left() - rect.left() - side * 1.2, 0), -2))
        if rect.width() < _ROOMY_PLATE:
            spot = paint.around(spot.bottomLeft() + QPointF(4, -1), side * 0.6)
    token.paint(painter, spot)
    room = paint.level_tag(painter, room, paint.text_width(name, size, True, True), level, theme.PAPER_BRIGHT)
    paint.text(painter, room, name, size, theme.PAPER_BRIGHT, paint.LEFT, bold=True, display=True)


def score(painter: QPainter, rect: QRectF, points: int, to_come: int, gained: int) -> None:
    """The score, beside what it has lately gained and what the end of the game would add."""
    is_large, colours = rect.height() > 40, printed()
    plate = QRectF(0, 0, 64 if is_large else 40, rect.height() - (10 if is_large else 6))
    plate.moveCenter(QPointF(rect.right() - plate.width() / 2 - 2, rect.center().y()))
    paint.card(painter, plate, colours.mat_light, "", 7, 1)
    paint.text(painter, plate, number(points), 25 if is_large else 17, colours.ink, bold=True, display=True)
    room, size = QRectF(rect.topLeft(), QPointF(plate.left() - 4, rect.bottom())), 15 if is_large else 12
    apart = size / 2 + 0.5 if gained and to_come else 0
    if to_come:
        note = tr("{points} at the end", points=signed(to_come))
        line = room.translated(0, apart)
        paint.text(painter, line, note, size, theme.PAPER_BRIGHT, paint.RIGHT, bold=True, grows=not gained)
    if gained:
        _gain(painter, room.translated(0, -apart), number(gained), size + 1)


def _gain(painter: QPainter, rect: QRectF, figure: str, size: int) -> None:
    paint.text(painter, rect, figure, size, theme.PAPER_BRIGHT, paint.RIGHT, bold=True, grows=False)
    tip = QPointF(rect.right() - paint.text_width(figure, size, True) - 7, rect.center().y() - 4)
    arrow = QPainterPath(tip)
    arrow.lineTo(tip + QPointF(4.5, 7.5))
    arrow.lineTo(tip + QPointF(-4.5, 7.5))
    painter.fillPath(arrow, QColor(theme.PAPER_BRIGHT))


def label(painter: QPainter, rect: QRectF, text: str) -> None:
    paint.text(painter, rect, text, 13, printed().soft_ink, bold=True)


def keycap(painter: QPainter, rect: QRectF, letter: str) -> None:
    colours, size = printed(), rect.height()
    paint.card(painter, rect, colours.line, "", size * 0.22, 0)
    top = rect.adjusted(0, 0, 0, -size * 0.1)
    paint.card(painter, top, colours.mat_light, colours.line, size * 0.22, 0)
    paint.text(painter, top, letter, int(size * 0.8), colours.soft_ink, bold=True)


def slots(painter: QPainter, rect: QRectF, shape: Shape, count: int, width: float) -> None:
    gap = (rect.width() - count * width) / (count - 1)
    for slot in layout.row(rect.center(), count, width, rect.height(), gap):
        pieces.hollow(painter, slot, shape)


def banner(painter: QPainter, rect: QRectF, text: str, symbol: Look | None, reserved: float) -> None:
    """What a pending effect asks for. `reserved` is kept free on the right for a button."""
    paint.card(painter, rect, theme.INK, theme.BRASS, 8, 2)
    room = rect.adjusted(10, 1, -6 - reserved, -1)
    if symbol:
        width = (rect.height() - 4) / layout.TALL
        symbol.paint(painter, layout.hexagon(QPointF(rect.left() + 5 + width / 2, rect.center().y()), width))
        room.setLeft(rect.left() + width + 11)
    paint.text(painter, room, text, 16, theme.PAPER_BRIGHT, paint.LEFT, bold=True, wrap=True)


def depot_number(painter: QPainter, rect: QRectF, face: int) -> None:
    """Flat, so that it is not taken for a die to pick up."""
    paint.card(painter, rect, printed().face, theme.INK, rect.width() * 0.2, 0)
    paint.pips(painter, rect, face, theme.INK)


def black_depot(painter: QPainter, rect: QRectF, header: float) -> None:
    paint.card(painter, rect, _SLATE, printed().line, 9)
    room = QRectF(rect.left() + 10, rect.top() + 4, rect.width() - 18, header)
    for coin in range(PRICE):
        picture(painter, around(QPointF(room.right() - 11 - 13 * coin, room.center().y()), 22), pieces.SILVER)
    room.setRight(room.right() - 38)
    paint.text(painter, room, words.depot_name(0), 14, theme.PAPER, paint.LEFT, bold=True)


def empty_offer(painter: QPainter, rect: QRectF, supply: int) -> None:
    if supply >= len(COLOURS):
        pieces.hollow(painter, rect, Shape.HEX, theme.PAPER)
        return
    paint.well(painter, inset(rect, 2), Shape.HEX)
    painter.setOpacity(0.25)
    duchies.ground(painter, inset(rect, 4), supply)


def plank(painter: QPainter, rect: QRectF, title: str = "") -> None:
    """A strip of the walnut main board."""
    paint.card(painter, rect, theme.WALNUT, "", 9)
    light = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    light.setColorAt(0, QColor(printed().wood))
    light.setColorAt(1, QColor(printed().wood).darker(134))
    painter.fillPath(outline(rect, radius=9), light)
    painter.setClipPath(outline(rect, radius=9))
    _wood_grain(painter, rect)
    painter.setClipping(False)
    stroke(painter, outline(inset(rect, 0.5), radius=9), faded(theme.PAPER, 0.25))
    heading = QRectF(rect.left() + 9, rect.top() + 2, rect.width() - 18, 16)
    paint.text(painter, heading, title, 13, theme.PAPER, paint.LEFT, bold=True)


def _wood_grain(painter: QPainter, rect: QRectF) -> None:
    chance = Random(round(rect.width()))
    for level in range(-4, int(rect.height()) + 8, 3):
        sway = [rect.top() + level + chance.uniform(-3, 3) + drift for drift in (0, -5, 5, 0)]
        line = QPainterPath(QPointF(rect.left(), sway[0]))
        line.cubicTo(rect.center().x(), sway[1], rect.center().x(), sway[2], rect.right(), sway[3])
        stroke(painter, line, QColor(20, 8, 0, chance.randrange(8, 34)), chance.uniform(0.5, 1.6))


def phases(painter: QPainter, rect: QRectF, phase: int) -> None:
    """The phase, and under each phase's letter what finishing a region earns in it."""
    title = QRectF(rect.left() + 10, rect.top(), rect.width() - 134, rect.height())
    paint.text(painter, title, words.phase_name(phase), 18, theme.PAPER, paint.LEFT, bold=True, display=True)
    cells = layout.row(QPointF(rect.right() - 59, rect.center().y()), len(PHASES), 23, 38, 1)
    for index, cell in enumerate(cells):
        painter.setOpacity(0.72 if index < phase else 1)
        if index == phase:
            paint.card(painter, cell, theme.PAPER_BRIGHT, "", 6, 1)
        ink = theme.INK if index == phase else theme.PAPER
        paint.text(painter, cell.adjusted(0, 2, 0, -18), PHASES[index], 14, ink, bold=True, display=True)
        paint.text(painter, cell.adjusted(0, 19, 0, -3), signed(phase_points(index)), 12, ink)


def round_title(painter: QPainter, rect: QRectF, round_number: int) -> None:
    title = tr("Round {round}", round=round_number)
    paint.text(painter, rect, title, 17, theme.PAPER, paint.RIGHT, bold=True, display=True)


def past_round(painter: QPainter, rect: QRectF, round_number: int) -> None:
    paint.well(painter, rect, radius=5)
    paint.text(painter, rect, number(round_number), 14, theme.RULE_LINE, bold=True)


def track_cells(rect: QRectF) -> list[QRectF]:
    room = inset(rect, 3) if rect.height() <= layout.SLIM else rect.adjusted(6, 19, -6, -5)
    return layout.row(room.center(), TRACK_SPACES, room.width() / TRACK_SPACES - 2, room.height(), 2)


def track(painter: QPainter, rect: QRectF) -> None:
    plank(painter, rect, tr("Turn order") if rect.height() > layout.SLIM else "")
    for cell in track_cells(rect):
        painter.fillPath(outline(cell, radius=5), faded("#4a94c9", 0.42))
        arrow = QPainterPath(cell.center() + QPointF(-2.5, -5))
        arrow.lineTo(cell.center() + QPointF(2.5, 0))
        arrow.lineTo(cell.center() + QPointF(-2.5, 5))
        stroke(painter, arrow, faded(theme.PAPER, 0.4), 2)
