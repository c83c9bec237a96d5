"""The looks of what is moved about: tiles, goods, dice, counters and their badges."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import COLOURS, SPECIES, Tile
from sobremesa.desktop.burgundy.drawing import layout
from sobremesa.desktop.burgundy.drawing.colours import WINE, printed
from sobremesa.desktop.burgundy.drawing.emblems import emblem
from sobremesa.desktop.language import number, signed, tr
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.looks import Look, look
from sobremesa.desktop.table.paint import Shape, around, faded, inset, outline, stroke

WORKER, SILVER, MARKET = "burgundy/worker", "burgundy/silver", "burgundy/market"
_CASTLE_GREEN = "#2f6b3f"
_CLOSE_UP = 1.14
_READABLE_NUMBER = 56  # the narrowest monastery on which the picture's own number can be read


def tile_look(state: State, face: Tile, is_placed: bool = False) -> Look:
    return look(tile, face, state.options.is_2019, is_placed)


def tile(painter: QPainter, rect: QRectF, face: Tile, is_2019: bool, is_placed: bool) -> None:
    is_large, whole = rect.width() > 36, rect
    if is_placed and is_large:
        rect = layout.hexagon(rect.center(), rect.width() * 0.95)  # leaves the regions' borders in view
    paint.shadow(painter, outline(rect, Shape.HEX), min(2, rect.width() / 36))
    if not is_large:
        # A small tile gives up its margin, so that its picture is as large as can be.
        painter.setClipPath(outline(rect, Shape.HEX))
        picture(painter, layout.hexagon(rect.center(), rect.width() * _CLOSE_UP), _art_of(face))
        painter.setClipping(False)
        stroke(painter, outline(rect, Shape.HEX), theme.INK, 1.1)
        rect = layout.hexagon(rect.center(), rect.width() * _CLOSE_UP)
    else:
        picture(painter, rect, _art_of(face))
    if face.colour == tiles.MONASTERY and rect.width() < _READABLE_NUMBER:
        _monastery_number(painter, whole, face.kind)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / 100, rect.width() / 100)
    if face.colour == tiles.BUILDING and is_large and not is_placed:
        emblem(painter, face)
    elif is_2019 and face.colour == tiles.MONASTERY and face.kind == tiles.SCORES_KINDS_SOLD:
        wreath = around(QPointF(67, 79), 25)  # the picture shows the value of 2011
        painter.fillPath(outline(wreath, Shape.DISC), QColor(theme.PAPER_BRIGHT))
        paint.text(painter, wreath, "2", 32, WINE, bold=True)


def _monastery_number(painter: QPainter, rect: QRectF, kind: int) -> None:
    plate = around(QPointF(rect.center().x(), rect.top() + max(6.5, rect.height() * 0.15)), 15, 10)
    paint.card(painter, plate, WINE if kind >= tiles.SCORES_KINDS_SOLD else theme.WALNUT, "", 4, 0)
    paint.text(painter, plate.translated(0, 0.3), number(kind), 11, theme.PAPER_BRIGHT, bold=True)


def _art_of(face: Tile) -> str:
    if face.colour == tiles.ANIMAL:
        return f"burgundy/animal-{SPECIES[face.kind]}-{face.count}"
    if face.colour == tiles.MONASTERY:
        return f"burgundy/monastery-{face.kind}"
    return f"burgundy/building-{face.id}" if face.colour == tiles.BUILDING else f"burgundy/{face.id}"


def taken_tile(painter: QPainter, rect: QRectF, face: Tile, colour: str, token: Look) -> None:
    """The trace of a tile that a rival took: too small to be on offer, with their token at its foot."""
    width, rim = rect.width(), outline(inset(rect, 2), Shape.HEX)
    painter.fillPath(rim, QColor(0, 0, 0, 90))
    painter.strokePath(rim, QPen(QColor(colour).lighter(165), 1.6, Qt.PenStyle.DashLine))
    picture(painter, layout.hexagon(rect.center() - QPointF(0, width * 0.1), width * 0.64), _art_of(face))
    token.paint(painter, around(QPointF(rect.center().x(), rect.bottom() - width * 0.16), width * 0.36))


def hollow(painter: QPainter, rect: QRectF, shape: Shape, colour: str = "") -> None:
    path, colour = outline(inset(rect, 1), shape, 5), colour or printed().ink
    painter.fillPath(path, faded(colour, 0.1))
    stroke(painter, path, faded(colour, 0.28))


def fresh_mark(painter: QPainter, rect: QRectF, colour: str) -> None:
    """Rings a tile that is new since the viewer's last turn."""
    ring = outline(layout.hexagon(rect.center(), rect.width() + 3), Shape.HEX)  # outside the tile's picture
    stroke(painter, ring, theme.PAPER_BRIGHT, 4)
    stroke(painter, ring, colour, 2.2)
    dot = around(QPointF(rect.right(), rect.top() + rect.height() * 0.22), 9)
    painter.fillPath(outline(dot, Shape.DISC), QColor(colour))
    stroke(painter, outline(dot, Shape.DISC), theme.PAPER_BRIGHT, 1.6)


def goods(painter: QPainter, rect: QRectF, kind: int, count: int = 1) -> None:
    for depth in range(min(count, 3) - 1, -1, -1):
        layer = rect.translated(0, depth * rect.height() * 0.06)
        # The pale rim keeps brown goods apart from walnut.
        painter.fillPath(outline(inset(layer, -0.3), radius=rect.width() * 0.15), faded(theme.PAPER, 0.8))
        picture(painter, layer, f"burgundy/goods-{kind}")
    if count > 1:
        side = max(14, rect.width() * 0.42)
        _figure(
            painter,
            around(rect.topRight() + QPointF(-1, 1) * side * (0.62 if side > 15 else 0.42), side),
            number(count),
        )


def cargo(painter: QPainter, rect: QRectF, counts: tuple[int, ...]) -> None:
    """A depot's goods in a row, as they are carried to a ship."""
    kinds = [kind for kind, count in enumerate(counts) if count]
    for kind, place in zip(kinds, layout.stacks(rect, len(kinds)), strict=True):
        goods(painter, place, kind, counts[kind])
    if not kinds:
        hollow(painter, rect, Shape.BOX)


def sold(painter: QPainter, rect: QRectF, counts: tuple[int, ...]) -> None:
    """How many goods a player has sold, and of which kinds: two monasteries count them."""
    kinds, words = [kind for kind, count in enumerate(counts) if count], tr("Sold: {n}", n=sum(counts))
    side, width = rect.height(), paint.text_width(words, 12, True) + 3
    step = min(side + 1, (rect.width() - width - side) / max(1, len(kinds) - 1))
    left = rect.center().x() - (width + (side + step * (len(kinds) - 1) if kinds else 0)) / 2
    paint.text(
        painter, QRectF(left, rect.top(), width, side), words, 12, printed().soft_ink, paint.LEFT, bold=True
    )
    for index, kind in enumerate(kinds):
        goods(painter, QRectF(left + width + index * step, rect.top(), side, side), kind)


def _figure(painter: QPainter, rect: QRectF, words: str) -> None:
    paint.card(painter, rect, theme.INK, theme.PAPER_BRIGHT, rect.height() / 2, 0)
    paint.text(painter, rect, words, int(rect.height() * 0.86), theme.PAPER_BRIGHT, bold=True)


def die(painter: QPainter, rect: QRectF, face: int, colour: str, is_used: bool) -> None:
    if not is_used:
        paint.die(painter, rect, face, colour, theme.PAPER_BRIGHT)
        return
    hollow(painter, inset(rect, rect.width() * 0.08), Shape.BOX)
    painter.setOpacity(0.35)
    paint.pips(painter, inset(rect, rect.width() * 0.12), face, printed().ink)


def extra_die(painter: QPainter, rect: QRectF) -> None:
    """A castle's action: a die that shows any number."""
    paint.card(painter, rect, _CASTLE_GREEN, theme.INK, rect.width() * 0.2, 3)
    paint.text(painter, rect, "1–6", int(rect.width() * 0.46), theme.PAPER_BRIGHT, bold=True)


def icon(painter: QPainter, rect: QRectF, name: str, tint: str = "") -> None:
    picture(painter, rect, name, tint)


def stall(painter: QPainter, rect: QRectF, name: str, figure: str, label: str) -> None:
    """A corner of the large duchy: workers, silver or the market."""
    paint.card(painter, rect, printed().mat_light, printed().line, 9, 1)
    picture(painter, QRectF(rect.left() + 6, rect.top() + 6, rect.width() - 12, 48), name)
    foot = QRectF(rect.left() + 2, rect.bottom() - 20, rect.width() - 4, 18)
    paint.text(painter, foot, label, 13, printed().soft_ink, bold=True)
    if figure:
        width = max(24, paint.text_width(figure, 20, True) + 8)
        _figure(painter, QRectF(rect.right() - width - 2, rect.top() + 34, width, 24), figure)


def counter(painter: QPainter, rect: QRectF, name: str, count: int) -> None:
    side = rect.height()
    picture(painter, QRectF(rect.topLeft(), QSizeF(side, side)), name)
    room = rect.adjusted(side + 1, 0, 4, 0)
    paint.text(painter, room, number(count), int(side * 0.76), printed().ink, paint.LEFT, bold=True)


def shield(painter: QPainter, rect: QRectF, colour: int, points: int) -> None:
    """A bonus tile; a faint one where none is left."""
    painter.setOpacity(1 if points else 0.22)
    picture(painter, rect, f"burgundy/bonus-{COLOURS[colour]}")
    if points and rect.height() > 25:
        field = around(QPointF(rect.center().x(), rect.top() + rect.height() * 0.68), rect.width())
        paint.text(painter, field, number(points), int(rect.height() * 0.38), bold=True)


def wreath(painter: QPainter, rect: QRectF, points: str) -> None:
    picture(painter, rect, "burgundy/points")
    disc = inset(rect, rect.width() * 0.2).translated(0, -rect.height() * 0.01)
    paint.text(painter, disc, points, int(rect.height() * 0.42), WINE, bold=True)


def toll(painter: QPainter, rect: QRectF, workers: int, is_affordable: bool = True) -> None:
    """The workers that a depot takes."""
    fill, ink = (theme.PAPER, theme.INK) if is_affordable else (theme.INK, theme.RULE_LINE)
    paint.card(painter, rect, fill, theme.INK, rect.height() / 2, 0)
    _workers(painter, inset(rect, 3, 1), workers, ink)


def _workers(painter: QPainter, rect: QRectF, count: int, ink: str = theme.INK) -> None:
    side = rect.height()
    paint.text(painter, rect, number(-count), 13, ink, paint.LEFT, bold=True)
    picture(painter, QRectF(rect.right() - side + 2, rect.top(), side, side), WORKER)


def terms(
    painter: QPainter, rect: QRectF, ground: str, face: int, colour: str, workers: int, points: int
) -> None:
    """What a drop costs and scores. `face` is 0 if it takes no die, and `ground` is a space's colour."""
    if ground and (face or points):
        painter.fillRect(around(rect.center(), rect.width() * 0.52), QColor(ground))  # over its own number
    apart = QPointF(0, 10 if face and points else 0)
    if points:
        gain = around(rect.center() - apart, 34, 19)
        paint.card(painter, gain, theme.GAIN, theme.PAPER_BRIGHT, 9, 1)
        paint.text(painter, gain, signed(points), 17, theme.PAPER_BRIGHT, bold=True)
    if face and workers:
        cost = around(rect.center() + apart * 1.1, 50, 21)
        paint.card(painter, cost, theme.PAPER_BRIGHT, theme.INK, 6, 1)
        paint.die(painter, QRectF(cost.left() + 3, cost.top() + 2.5, 16, 16), face, colour, "white")
        _workers(painter, cost.adjusted(20, 3, -2, -3), workers)
    elif face:
        paint.die(painter, around(rect.center() + apart * 1.2, 21 if points else 28), face, colour, "white")


def covered_badge(workers: int, discards: bool) -> tuple[Look, QSizeF]:
    """For a target that is itself a tile, and must stay in view."""
    return look(_foot, workers, discards), QSizeF(34, 62)


def _foot(painter: QPainter, rect: QRectF, workers: int, discards: bool) -> None:
    if discards:
        disc = around(QPointF(rect.center().x(), rect.top() + 4), 24)
        paint.card(painter, disc, theme.LOSS, theme.PAPER_BRIGHT, 12, 1)
        picture(painter, inset(disc, 4), "icons/trash", theme.PAPER_BRIGHT)
    if workers:
        toll(painter, QRectF(rect.left(), rect.bottom() - 18, rect.width(), 18), workers)
