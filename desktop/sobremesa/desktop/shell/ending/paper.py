"""The sheet that an ending is told on, with its title and its buttons."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sobremesa.desktop.language import tr
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.frame import AnyFrame, Command, Tip
from sobremesa.desktop.table.looks import look

Z = 92
_PAD, _TITLE, _BUTTONS, _BUTTON_GAP = 24, 70, 62, 8
_LINE = 28


def lay_paper(
    frame: AnyFrame, width: float, height: float, title: str, commands: list[Command], has_trophies: bool
) -> QRectF:
    """As large as the canvas allows. Returns the room between the title and the buttons."""
    widths = [paint.text_width(command.label, min(21, theme.enlarged(17)), True) + 32 for command in commands]
    row = sum(widths) + _BUTTON_GAP * (len(widths) - 1)
    size = min(max(width, row + 2 * _PAD), frame.size.width() - 16), min(height, frame.size.height() - 16)
    rect = paint.around(QRectF(QPointF(), frame.size).center(), *size)
    room = paint.inset(rect, _PAD, 0)
    frame.side, frame.tools, frame.shortcuts = QRectF(), [], {}
    frame.dim(Z - 1)
    frame.put("results", rect, look(_paper), Z, solid=True)
    heading = QRectF(room.x(), room.y() + 12, room.width(), 52)
    frame.put("results-title", heading, look(_title, title, has_trophies), Z)
    left = room.center().x() - row / 2
    for index, (command, button_width) in enumerate(zip(commands, widths, strict=True)):
        place = QRectF(left, room.bottom() - 52, button_width, 36)
        frame.button(("results-button", index), place, command.label, command.do, Z + 1, strong=index == 0)
        left += button_width + _BUTTON_GAP
    return room.adjusted(0, _TITLE, 0, -_BUTTONS)


def write_under_title(frame: AnyFrame, room: QRectF, words: str) -> None:
    """It takes its line from the top of the `room`."""
    line = QRectF(room.x(), room.y() - 12, room.width(), _LINE)
    more = tr("A question mark means that a rating is still a guess. Progress has the whole record.")
    frame.put(
        "results-line",
        line,
        look(_line, words),
        Z,
        name=words,
        tip=partial(Tip, words, more) if words else None,
    )
    room.setTop(line.bottom() + 6)


def hide_the_board(frame: AnyFrame) -> None:
    """It shows the totals, which the count has yet to reach."""
    frame.put("results-cloth", QRectF(QPointF(), frame.size), look(_cloth), Z - 2)


def _cloth(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(paint.inset(rect, -10), QColor(theme.theme().felt))


def _paper(painter: QPainter, rect: QRectF) -> None:
    colours = theme.theme()
    paint.card(painter, rect, colours.surface, theme.WALNUT, 14, 4)
    paint.stroke(painter, paint.outline(paint.inset(rect, 1.5), radius=13), theme.WALNUT, 3)
    paint.stroke(painter, paint.outline(paint.inset(rect, 7), radius=9), colours.line)


def _line(painter: QPainter, rect: QRectF, words: str) -> None:
    paint.text(painter, rect, words, 19, theme.theme().accent_text, bold=True)


def _title(painter: QPainter, rect: QRectF, words: str, has_trophies: bool) -> None:
    room = paint.inset(rect, 64 if has_trophies else 0, 0)
    half = min(paint.text_width(words, 30, True, True), room.width()) / 2
    for side in (-1, 1) if has_trophies else ():
        picture(painter, paint.around(rect.center() + QPointF(side * (half + 36), 0), 50), "common/trophy")
    paint.text(painter, room, words, 30, theme.theme().text, bold=True, display=True)
