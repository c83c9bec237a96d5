"""The first three on their steps, and the cards that tell the game's highlights."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sobremesa.desktop.language import number, tr
from sobremesa.desktop.shell.ending.paper import Z
from sobremesa.desktop.story.epilogue import Highlight
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import AnyFrame, Do, Tip
from sobremesa.desktop.table.looks import look

# By place: the step's height, and its metal.
_STEPS = {1: (92, "#e9c860"), 2: (66, "#c9ced4"), 3: (46, "#cf9a68")}
_WIDEST_STEP = 136
_PLAIN_TINT = "#b98f57"  # for a picture that takes a colour


def draw_podium(frame: AnyFrame, room: QRectF, seats: list[Seat], places: list[int], is_known: bool) -> None:
    """Until the result `is_known` the steps stand empty."""
    first, *rest = sorted(range(len(seats)), key=places.__getitem__)[: len(_STEPS)]
    standing = [*rest[:1], first, *rest[1:]]
    width = min(_WIDEST_STEP, room.width() / len(standing))
    left = room.center().x() - width * len(standing) / 2
    for index, seat in enumerate(standing):
        place = places[seat] if is_known else (2, 1, 3)[index]
        rect = QRectF(left + index * width, room.y(), width, room.height())
        tip = partial(Tip, tr("{name} takes place {place}", name=seats[seat].name, place=place))
        drawing = look(_step, place, seats[seat] if is_known else None)
        frame.put(("podium", index), rect, drawing, Z, tip=tip if is_known else None)


def draw_highlight(
    frame: AnyFrame, key: str, rect: QRectF, highlight: Highlight, do: Do, is_moment: bool = True
) -> None:
    name = f"{highlight.title}. {highlight.words}"
    tip = partial(
        Tip,
        highlight.title,
        f"{highlight.words}\n{tr('Click to see that moment.')}" if is_moment else highlight.words,
    )
    frame.put(key, rect, look(_highlight, highlight), Z, name=name, tip=tip)
    frame.tap(key, do)


def _step(painter: QPainter, rect: QRectF, place: int, seat: Seat | None) -> None:
    height, metal = _STEPS[place]
    block = QRectF(rect.x() + 2, rect.bottom() - height, rect.width() - 4, height)
    paint.card(painter, block, metal, QColor(metal).darker(150).name(), 5, 2)
    painter.fillPath(
        paint.outline(QRectF(block.x() + 1, block.y() + 1, block.width() - 2, 9), radius=4),
        QColor(metal).lighter(120),
    )
    paint.text(
        painter, block.adjusted(0, 8, 0, 0), number(place), 24 + 6 * (3 - place), bold=True, display=True
    )
    if seat:
        side = min(96 if place == 1 else 76, block.top() - rect.top() - 26)
        figure = QRectF(rect.center().x() - side / 2, block.top() - side + 5, side, side)
        picture(painter, figure, f"common/token-{seat.token}", seat.colour)
        name = QRectF(rect.x() + 2, figure.top() - 24, rect.width() - 4, 22)
        paint.text(painter, name, seat.name, 19, theme.theme().text, bold=True)


def _highlight(painter: QPainter, rect: QRectF, highlight: Highlight) -> None:
    colours = theme.theme()
    paint.card(painter, rect, colours.raised, colours.line, 9, 1)
    picture(painter, paint.around(QPointF(36, rect.center().y()), 50), highlight.picture, _PLAIN_TINT)
    room = rect.adjusted(72, 6, -10, -4)
    title = QRectF(room.x(), room.y(), room.width(), 22)
    paint.text(painter, title, highlight.title, 15, colours.accent_text, paint.LEFT, bold=True)
    paint.text(
        painter, room.adjusted(0, 22, 0, 0), highlight.words, 17, colours.text, paint.TOP_LEFT, wrap=True
    )
