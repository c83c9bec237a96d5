"""Tells whoever goes out of a game their place, while the others play on."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.ending.paper import Z, lay_paper
from sobremesa.desktop.story.epilogue import Exit
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import AnyFrame, Command, Tip, look

_WIDTH, _HEIGHT = 620, 260


def draw_farewell(
    frame: AnyFrame, seats: list[Seat], gone: Exit, place: int, commands: list[Command]
) -> None:
    ordinals = [tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"), tr("7th"), tr("8th")]
    name = seats[gone.seat].name
    title = tr("{name} finishes {place} of {count}", name=name, place=ordinals[place - 2], count=len(seats))
    room = lay_paper(frame, _WIDTH, _HEIGHT, title, commands, has_trophies=False)
    victor = None if gone.by is None else seats[gone.by]
    drawing = look(_how, seats[gone.seat], victor, gone.words)
    frame.put("farewell", room, drawing, Z, tip=lambda: Tip(title, gone.words))
    frame.prompt, frame.primary = f"{title}. {gone.words}", commands[0]


def _how(painter: QPainter, rect: QRectF, seat: Seat, victor: Seat | None, words: str) -> None:
    """The token lies on its side, next to that of whoever toppled it."""
    middle = QPointF(rect.center().x(), rect.top() + 40)
    if victor:
        victor.look.paint(painter, paint.around(middle - QPointF(44, 0), 72))
    painter.save()
    painter.translate(middle + QPointF(44 if victor else 0, 6))
    painter.rotate(70)
    seat.look.paint(painter, paint.around(QPointF(), 60))
    painter.restore()
    paint.text(painter, rect.adjusted(0, 84, 0, 0), words, 19, theme.theme().text, wrap=True)
