"""What the coach chalks on a board: a turn as numbered arrows, and what things are worth."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from sobremesa.desktop.table import marks, paint, theme
from sobremesa.desktop.table.frame import AnyFrame, Key, Sprite
from sobremesa.desktop.table.looks import Look, look
from sobremesa.desktop.table.paint import Shape, around, inset, outline, stroke

ADVISED, PLAYED = theme.BRASS_BRIGHT, "#ff9484"

_ARROW_Z = marks.GLOW_Z - 0.5  # any higher, and it would be repeated over the words on a card
_NUMBER = 24  # the width of its disc
_HEAD = 17
_GHOST_OPACITY = 0.8
_PLACES_ALONG = (0.5, 0.65, 0.35, 0.8, 0.2, 0.9, 0.1)


@dataclass(frozen=True)
class Arrow:
    """One step of a line, between two sprites. With no `start`, its `end` is ringed and numbered."""

    number: int  # of its step, from 1; several arrows may share one
    start: Key | None
    end: Key
    ghost: Look | None = None  # what the step leaves at its end, drawn faintly


@dataclass(frozen=True)
class Label:
    """A figure on a sprite."""

    key: Key
    words: str
    is_best: bool = False
    centre: QPointF | None = None  # where it hides least, if not under the sprite's foot


def arrows(frame: AnyFrame, lines: Mapping[str, Sequence[Arrow]]) -> list[Sprite]:
    """`lines` are by colour, later ones on top. An arrow needs its end on the table, but not its start."""
    sprites, taken = list[Sprite](), [frame.side, *frame.coach_rooms[:1]]
    every = [(colour, arrow) for colour, line in lines.items() for arrow in line]
    for key, (colour, arrow) in enumerate(every):
        start, end = frame.sprites.get(arrow.start), frame.sprites.get(arrow.end)
        if end is None:
            continue
        if arrow.ghost:
            sprites.append(Sprite(("ghost", key), end.rect, look(_ghost, arrow.ghost), marks.GLOW_Z - 2))
        sprites.append(Sprite(("ring", key), end.rect, look(_ring, end.shape, colour), marks.GLOW_Z - 1))
        places = [end.rect.topLeft() + QPointF(5, 5), end.rect.topRight() + QPointF(-5, 5)]
        if start and start is not end:
            path = _curve(start.rect, end.rect)
            sprites.append(_shaft(("arrow", key), path, colour))
            places = [path.pointAtPercent(share) for share in _PLACES_ALONG]
        if any(each.number > 1 for each in lines[colour]):
            discs = [marks.kept_inside(around(place, _NUMBER), frame.size) for place in places]
            taken.append(min(discs, key=lambda disc: sum(map(disc.intersects, taken))))
            drawing = look(number, arrow.number, colour)
            sprites.append(Sprite(("number", key), taken[-1], drawing, marks.GLOW_Z + 1))
    return [replace(sprite, z=sprite.z + place * 1e-4) for place, sprite in enumerate(sprites)]


def labels(frame: AnyFrame, figures: Iterable[Label], least_text: int) -> list[Sprite]:
    """One whose sprite is covered is left out."""
    sprites, size = [], max(12, least_text)
    for label in figures:
        if target := frame.sprites.get(label.key):
            foot = QPointF(target.rect.center().x(), target.rect.bottom() + 1)
            rect = around(label.centre or foot, paint.text_width(label.words, size, True) + 10, size + 4)
            fill, ink = (theme.PAPER_BRIGHT, theme.INK) if label.is_best else (theme.INK, theme.PAPER_BRIGHT)
            drawing = look(marks.pill, label.words, size, fill, ink)
            if frame.uncovered([label.key]):
                sprites.append(Sprite(("worth", label.key), rect, drawing, marks.GLOW_Z + 0.5))
    return sprites


def number(painter: QPainter, rect: QRectF, figure: int, colour: str = ADVISED) -> None:
    """Round and dark, unlike the recap's numbers and any piece. For 0 it has an arrow's head."""
    disc = outline(inset(rect, 1), Shape.DISC)
    painter.fillPath(disc, QColor(theme.INK))
    stroke(painter, disc, colour, rect.width() / 12)
    if figure:
        paint.text(painter, rect, str(figure), round(rect.height() * 0.68), colour, bold=True, grows=False)
    else:
        head, box = QPainterPath(), inset(rect, rect.width() * 0.3).translated(rect.width() * 0.05, 0)
        head.addPolygon(QPolygonF([box.topLeft(), QPointF(box.right(), box.center().y()), box.bottomLeft()]))
        painter.fillPath(head, QColor(colour))


def _ghost(painter: QPainter, rect: QRectF, drawing: Look) -> None:
    painter.setOpacity(_GHOST_OPACITY)
    side = min(rect.width(), rect.height())
    drawing.paint(
        painter, rect if side > 0.8 * max(rect.width(), rect.height()) else around(rect.center(), side)
    )


def _ring(painter: QPainter, rect: QRectF, shape: Shape, colour: str) -> None:
    stroke(painter, outline(rect, shape), theme.INK, 6)
    stroke(painter, outline(rect, shape), colour, 3.5)


def _curve(start: QRectF, end: QRectF) -> QPainterPath:
    """It stops short at both ends, to leave them in view."""
    line = QLineF(start.center(), end.center())
    length = max(line.length(), 1)
    first, last = (min(0.3, 0.36 * min(rect.width(), rect.height()) / length) for rect in (start, end))
    bend = line.center() + QPointF(line.dy(), -line.dx()) * min(0.15, 40 / length)
    path = QPainterPath(line.pointAt(first))
    path.quadTo(bend, line.pointAt(1 - last))
    return path


def _shaft(key: Key, path: QPainterPath, colour: str) -> Sprite:
    box = inset(path.controlPointRect(), -_HEAD)
    points = [path.elementAt(index) for index in range(path.elementCount())]
    figures = tuple((point.x - box.x(), point.y - box.y()) for point in points)
    return Sprite(key, box, look(_arrow, figures, colour), _ARROW_Z)


def _arrow(painter: QPainter, rect: QRectF, figures: tuple[tuple[float, float], ...], colour: str) -> None:
    start, first, second, tip = (QPointF(*figure) for figure in figures)
    back = QLineF(tip, second).angle()
    barbs = [QLineF.fromPolar(_HEAD, back + side).translated(tip).p2() for side in (-27, 27)]
    shaft, head = QPainterPath(start), QPainterPath()
    shaft.cubicTo(first, second, (barbs[0] + barbs[1]) / 2)
    head.addPolygon(QPolygonF([tip, *barbs]))
    head.closeSubpath()
    stroke(painter, shaft, theme.INK, 7.5)
    stroke(painter, head, theme.INK, 3.5)
    stroke(painter, shaft, colour, 4)
    painter.fillPath(head, QColor(colour))
