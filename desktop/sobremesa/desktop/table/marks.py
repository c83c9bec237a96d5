"""What is laid over a board to guide the hand: glows, price tags, tips, bubbles and the hint's arrow."""

import math
from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.frame import AnyFrame, Key, Sprite, Tip
from sobremesa.desktop.table.looks import Look, look
from sobremesa.desktop.table.paint import Shape, around, faded, inset, outline, stroke

# Heights above a board's own sprites, which stay under 100.
GLOW_Z, LIFT_Z, TAG_Z, POPUP_Z = 100, 200, 400, 500

_TIP_WIDTH = 250
_PAD = 11


def _glow(painter: QPainter, rect: QRectF, shape: Shape, strength: int) -> None:
    path = outline(rect, shape)
    if strength > 1 and shape is not Shape.HEX:  # a hex is a space or a tile, whose colour the rules use
        painter.fillPath(path, faded(theme.BRASS_BRIGHT, 0.2 if strength == 2 else 0.42))
    stroke(painter, path, faded(theme.BRASS_BRIGHT, 0.28), 3 + 3 * strength)
    stroke(painter, path, theme.BRASS_DARK, 2.4 + strength)  # keeps the ring visible on paper
    stroke(painter, path, theme.BRASS_BRIGHT, 1 + strength)


def glow(sprite: Sprite, strength: int) -> Sprite:
    """1: can be picked up. 2: would take the piece. 3: will take it if it is dropped now."""
    z = sprite.z + 1e-6 if strength == 1 else _glow_height(sprite)
    return Sprite(("glow", sprite.key), sprite.rect, look(_glow, sprite.shape, strength), z)


def in_hand(sprite: Sprite, scale: float) -> Sprite:
    """Tells a piece that a click or a key has lifted from those beside it."""
    rect = around(sprite.rect.center(), sprite.rect.width() * scale + 3, sprite.rect.height() * scale + 3)
    return Sprite("in hand", rect, look(_glow, sprite.shape, 2), LIFT_Z - 1)


def _glow_height(sprite: Sprite) -> float:
    """Neighbouring glows overlap, so they keep their sprites' order."""
    return GLOW_Z - 1 + sprite.z / 100


def lit(painter: QPainter, rect: QRectF, shape: Shape, colour: str) -> None:
    """A ring alone, which hides no colour, and not in brass, which would promise a move."""
    path = outline(rect, shape, 3)
    stroke(painter, path, faded("white", 0.3), 7)
    stroke(painter, path, "white", 4.5)
    stroke(painter, path, colour, 2.5)


def _shade(painter: QPainter, rect: QRectF, shape: Shape) -> None:
    painter.fillPath(outline(rect, shape, 0), QColor(10, 20, 15, 80))


def spotlight(frame: AnyFrame, key: Key) -> list[Sprite]:
    """What a sprite points out. Each mark lies just over its own sprite, so that a sheet covers both."""
    if (pointed := frame.spotlight_of(key)) is None:
        return []
    ringed, colour, shaded = pointed
    return [
        Sprite(each.key, each.rect, look(_shade, each.shape), each.z + 0.4)
        for each in filter(None, map(frame.sprites.get, shaded))
    ] + [
        Sprite(each.key, each.rect, look(lit, each.shape, colour), each.z + 0.5)
        for each in filter(None, map(frame.sprites.get, ringed))
    ]


def _focus(painter: QPainter, rect: QRectF, shape: Shape) -> None:
    path = outline(inset(rect, -3), shape)
    stroke(painter, path, theme.INK, 5)
    painter.strokePath(path, QPen(QColor("white"), 2.5, Qt.PenStyle.DotLine))


def focus(sprite: Sprite) -> Sprite:
    return Sprite("focus", sprite.rect, look(_focus, sprite.shape), max(TAG_Z - 1, sprite.z + 50))


def pill(painter: QPainter, rect: QRectF, words: str, size: int, fill: str, colour: str) -> None:
    paint.card(painter, rect, fill, theme.BRASS_BRIGHT, rect.height() / 2, 1)
    paint.text(painter, rect, words, size, colour, bold=True)


def tag(target: Sprite, words: str, canvas: QSizeF, strong: bool) -> Sprite:
    size = theme.enlarged(15) if strong else 12
    foot = QPointF(target.rect.center().x(), target.rect.bottom() - min(10, target.rect.height() * 0.16))
    rect = kept_inside(around(foot, paint.text_width(words, size, True) + 12, size + 5), canvas)
    drawing = look(pill, words, size, theme.INK, theme.PAPER_BRIGHT)
    return Sprite(("tag", target.key), rect, drawing, TAG_Z + strong)


def badge(target: Sprite, drawing: Look, size: QSizeF) -> Sprite:
    rect = around(target.rect.center(), size.width(), size.height())
    return Sprite(("badge", target.key), rect, drawing, GLOW_Z + 1)


def _magnified(painter: QPainter, rect: QRectF, drawing: Look, scale: float) -> None:
    painter.scale(scale, scale)
    with paint.lettering(math.ceil(paint.least_text() / scale), 1):
        drawing.paint(painter, QRectF(QPointF(), rect.size() / scale))


def _scale_for(size: QSizeF, canvas: QSizeF) -> float:
    """That of the player's text, as far as the canvas allows."""
    most = min((canvas.width() - 8) / size.width(), (canvas.height() - 8) / size.height())
    return max(1, min(theme.text_scale(), most))


def _tip(painter: QPainter, rect: QRectF, tip: Tip) -> None:
    paint.card(painter, rect, theme.PAPER_BRIGHT, theme.INK_SOFT, 9, 3)
    room = inset(rect, _PAD)
    if tip.picture:
        width, height = tip.picture_size
        painter.save()
        painter.translate(room.center().x() - width / 2, room.top())
        tip.picture.paint(painter, QRectF(0, 0, width, height))
        painter.restore()
        room.setTop(room.top() + height + 7)
    if tip.title:
        paint.text(painter, room, tip.title, 16, align=paint.TOP_LEFT, bold=True, wrap=True)
        room.setTop(room.top() + paint.text_height(tip.title, room.width(), 16, True) + 2)
    paint.text(painter, room, tip.text, 14, align=paint.TOP_LEFT, wrap=True)


def tip(about: QRectF, content: Tip, canvas: QSizeF, lit: Sequence[QRectF] = ()) -> Sprite:
    """It leaves in view what is `lit`, as far as it can."""
    width = max(content.picture_size[0] if content.picture else 0, _TIP_WIDTH - 2 * _PAD)
    if not content.text and not content.picture:
        width = min(width, paint.text_width(content.title, 16, True) + 2)
    height = content.picture_size[1] + 7 if content.picture else 0
    height += paint.text_height(content.title, width, 16, True) + 2 if content.title else 0
    height += paint.text_height(content.text, width, 14) if content.text else 0
    size = QSizeF(width + 2 * _PAD, height + 2 * _PAD)
    scale = _scale_for(size, canvas)
    rect = _clear_of(lit, about, size * scale, canvas)
    if content.centre:
        rect.moveCenter(QPointF(*content.centre))
    return Sprite(
        "tip", kept_inside(rect, canvas), look(_magnified, look(_tip, content), scale), POPUP_Z + 60
    )


def _bubble(painter: QPainter, rect: QRectF, words: str) -> None:
    paint.card(painter, rect, theme.INK, theme.PAPER_DIM, 9, 3)
    paint.text(painter, inset(rect, _PAD, 6), words, 15, theme.PAPER_BRIGHT, wrap=True)


def bubble(at: QPointF, words: str, canvas: QSizeF, widest: float = 300) -> Sprite:
    width = min(widest, max(paint.text_width(line, 15) for line in words.split("\n")) + 2)
    size = QSizeF(width + 2 * _PAD, paint.text_height(words, width, 15) + 14)
    scale = _scale_for(size, canvas)
    rect = around(
        at - QPointF(0, size.height() * scale / 2 + 26), size.width() * scale, size.height() * scale
    )
    return Sprite(
        "bubble", kept_inside(rect, canvas), look(_magnified, look(_bubble, words), scale), POPUP_Z + 70
    )


def choices(about: QRectF, labels: list[str], canvas: QSizeF) -> list[Sprite]:
    """A small menu beside a drop that could mean several things: its card, then a button for each."""
    row, gap = 30, 5
    rows = min(len(labels), int(canvas.height() - 30) // (row + gap))
    width = max(paint.text_width(label, min(21, theme.enlarged(17)), True) for label in labels) + 24
    size = QSizeF(math.ceil(len(labels) / rows) * (width + gap) + gap, rows * (row + gap) + gap)
    rect = beside(about, size, canvas)
    sprites = [Sprite("choices", rect, look(paint.card, height=3), POPUP_Z)]
    for index, label in enumerate(labels):
        corner = rect.topLeft() + QPointF(
            gap + index // rows * (width + gap), gap + index % rows * (row + gap)
        )
        face = look(paint.button, label, "", True, True)
        sprites.append(
            Sprite(("choice", index), QRectF(corner, QSizeF(width, row)), face, POPUP_Z + 1, name=label)
        )
    return sprites


def _arrow(painter: QPainter, rect: QRectF, x1: float, y1: float, x2: float, y2: float) -> None:
    line = QLineF(x1, y1, x2, y2)
    bend = line.center() + QPointF(line.dy(), -line.dx()) * min(0.15, 40 / max(line.length(), 1))
    path = QPainterPath(line.p1())
    path.quadTo(bend, line.p2())
    for side in (-28, 28):
        barb = QLineF.fromPolar(16, QLineF(line.p2(), bend).angle() + side).translated(line.p2())
        path.moveTo(barb.p1())
        path.lineTo(barb.p2())
    stroke(painter, path, theme.INK, 8)
    stroke(painter, path, theme.BRASS_BRIGHT, 4.5)


def pointer(piece: Sprite, target: Sprite | None, canvas: QSizeF) -> list[Sprite]:
    """Points out a gesture: an arrow from a piece to its target, or at a thing to click."""
    if target is None:
        # From a lower corner, since what explains a button is written above it.
        across = 1 if piece.rect.right() < canvas.width() - 50 else -1
        down = 1 if piece.rect.bottom() < canvas.height() - 40 else -1
        corner = QPointF(across * piece.rect.width(), down * piece.rect.height()) / 2
        end = piece.rect.center() + corner - QPointF(across * 9, down * 7)
        start = end + QPointF(across * 34, down * 28)
    else:
        start, end = piece.rect.center(), target.rect.center()
        # It stops short at both ends, to leave the piece and its target in view.
        trim = (end - start) * min(0.3, 18 / max(QLineF(start, end).length(), 1))
        start, end = start + trim, end - trim
    box = inset(QRectF(start, end).normalized(), -30)
    start, end = start - box.topLeft(), end - box.topLeft()
    drawing = look(_arrow, start.x(), start.y(), end.x(), end.y())
    rings = [_ring(("ring", index), sprite) for index, sprite in enumerate((piece, target)) if sprite]
    return [*rings, Sprite("arrow", box, drawing, GLOW_Z + 1)]


def _ring(key: Key, sprite: Sprite) -> Sprite:
    return Sprite(key, sprite.rect, look(_glow, sprite.shape, 2), _glow_height(sprite))


def beside(about: QRectF, size: QSizeF, canvas: QSizeF) -> QRectF:
    """A place next to `about`, on the side with more room."""
    on_right = about.left() < canvas.width() - about.right()
    left = about.right() + 10 if on_right else about.left() - 10 - size.width()
    return kept_inside(QRectF(QPointF(left, about.center().y() - size.height() / 2), size), canvas)


def _clear_of(lit: Sequence[QRectF], about: QRectF, size: QSizeF, canvas: QSizeF) -> QRectF:
    first, span = beside(about, size, canvas), reduce(QRectF.united, lit, about)
    lefts = [left for rect in (about, span) for left in (rect.right() + 10, rect.left() - 10 - size.width())]
    others = [kept_inside(QRectF(QPointF(left, first.top()), size), canvas) for left in lefts]
    for top in (about.bottom() + 10, about.top() - 10 - size.height()) if first.intersects(about) else ():
        others.append(kept_inside(QRectF(QPointF(first.left(), top), size), canvas))
    return min([first, *others], key=lambda place: (place.intersects(about), sum(map(place.intersects, lit))))


def kept_inside(rect: QRectF, canvas: QSizeF) -> QRectF:
    rect.moveLeft(max(4, min(rect.left(), canvas.width() - 4 - rect.width())))
    rect.moveTop(max(4, min(rect.top(), canvas.height() - 4 - rect.height())))
    return rect
