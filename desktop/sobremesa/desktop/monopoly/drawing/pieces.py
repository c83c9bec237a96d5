"""How loose things are drawn: deeds in four sizes, notes, cards, dice and labels."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.cards import CHANCE
from sobremesa.desktop.monopoly.drawing import colours
from sobremesa.desktop.monopoly.drawing.layout import columns, strip
from sobremesa.desktop.monopoly.drawing.squares import art_of, close_set
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.paint import around, inset, outline

DEED_SIZE = (184, 250)
SMALL_DEED_SIZE = (76, 88)

Row = tuple[str, str]


class DeedText(NamedTuple):
    name: str
    rents: tuple[Row, ...]
    current: int  # the row of rents in force, or -1
    terms: tuple[Row, ...]


def label(
    painter: QPainter,
    rect: QRectF,
    words: str,
    size: int = 15,
    colour: str = theme.INK,
    align: Qt.AlignmentFlag = paint.CENTRE,
    bold: bool = False,
) -> None:
    paint.text(
        painter, rect, words, size, colours.legible(colour), align, bold, wrap=rect.height() > 2 * size
    )


def heading(painter: QPainter, rect: QRectF, words: str, seat: Seat | None, size: int = 20) -> None:
    """A centred title, after the token of the player whom it concerns."""
    room = rect.height() + 8 if seat else 0
    width = min(rect.width(), room + paint.text_width(words, size, True, True) + 2)
    line = around(rect.center(), width, rect.height())
    if seat:
        paint.token(
            painter, QRectF(line.x(), line.y(), rect.height(), rect.height()), seat.token, seat.colour
        )
    paint.text(
        painter, line.adjusted(room, 0, 0, 0), words, size, theme.theme().text, bold=True, display=True
    )


def board_card(painter: QPainter, rect: QRectF, radius: float = 8, height: float = 1.5) -> None:
    """A card that is part of the table, and so follows the theme."""
    paint.card(painter, rect, theme.theme().surface, theme.theme().line, radius, height)


def hollow(painter: QPainter, rect: QRectF) -> None:
    """A place on such a card, where things are kept."""
    paint.card(painter, rect, theme.theme().window, theme.theme().line, 6, 0)


def sheet(painter: QPainter, rect: QRectF, colour: str) -> None:
    """The paper that a decision is laid on, edged in the colour of whoever makes it."""
    board_card(painter, rect, 10, 3)
    paint.stroke(painter, outline(inset(rect, 4), radius=7), colour, 1.5)


def _header(painter: QPainter, card: QRectF, header: QRectF, square: int, radius: float) -> str:
    """Fill part of a card with a group's colour, and return the colour that reads on it."""
    group = BOARD[square].group.id
    painter.save()
    painter.setClipRect(header)
    painter.fillPath(outline(inset(card, 0.8), radius=radius), QColor(colours.GROUPS[group]))
    painter.restore()
    return colours.on_group(group)


def _symbol(painter: QPainter, rect: QRectF, square: int, colour: str) -> None:
    is_street = BOARD[square].kind == "street"
    picture(painter, inset(rect, rect.width() * 0.18) if is_street else rect, art_of(square), colour)


def deed(painter: QPainter, rect: QRectF, square: int, text: DeedText, mortgaged: bool) -> None:
    paint.card(painter, rect, colours.MORTGAGED if mortgaged else theme.PAPER_BRIGHT, theme.INK_SOFT, 7, 2)
    top = strip(rect, 0, 48)
    ink = _header(painter, rect, top, square, 6)
    is_street = BOARD[square].kind == "street"
    if is_street:
        _symbol(painter, QRectF(top.x() + 4, top.y() + 12, 24, 24), square, ink)
    name = top.adjusted(28 if is_street else 6, 2, -6, -2)
    paint.text(painter, name, text.name, 15, ink, bold=True, display=True, wrap=True)
    body = rect.adjusted(9, 53, -9, -6)
    line = min(20, (body.height() - 6) / (len(text.rents) + len(text.terms)))
    start = body.height() - 6 - line * (len(text.rents) + len(text.terms))
    if start > 30:
        picture(painter, strip(body, 0, start - 3), art_of(square))
    for index, (what, amount) in enumerate(text.rents + text.terms):
        is_term, is_current = index >= len(text.rents), index == text.current
        row = strip(body, start + index * line + 6 * is_term, line)
        if is_current:
            painter.fillPath(outline(inset(row, -4, 0), radius=4), QColor(theme.INK))
        if index == len(text.rents):
            painter.fillRect(QRectF(row.x(), row.y() - 3, row.width(), 1), QColor(theme.RULE_LINE))
        colour = theme.PAPER_BRIGHT if is_current else theme.INK_SOFT if is_term else theme.INK
        paint.text(painter, row, amount, 14, colour, paint.RIGHT, bold=True, grows=False)
        row.setRight(row.right() - paint.text_width(amount, 14, True) - 4)
        paint.text(painter, row, what, 14, colour, paint.LEFT, grows=False)
    if mortgaged:
        picture(painter, around(top.bottomRight() + QPointF(-12, -8), 30), "monopoly/mortgage")


def small_deed(painter: QPainter, rect: QRectF, square: int, name: str, price: str, mortgaged: bool) -> None:
    paint.card(painter, rect, colours.MORTGAGED if mortgaged else theme.PAPER_BRIGHT, theme.INK_SOFT, 5, 1.5)
    top = strip(rect, 0, 22)
    _symbol(painter, around(top.center(), 20), square, _header(painter, rect, top, square, 4))
    paint.text(painter, rect.adjusted(2, 23, -2, -17), name, 13, bold=True, wrap=True)
    paint.text(painter, strip(rect, -18, 16), price, 13, theme.INK_SOFT)
    if mortgaged:
        picture(painter, around(top.topRight() + QPointF(-10, 12), 20), "monopoly/mortgage")


def deed_slip(painter: QPainter, rect: QRectF, square: int, name: str, mortgaged: bool) -> None:
    paint.card(painter, rect, colours.MORTGAGED if mortgaged else theme.PAPER_BRIGHT, theme.INK_SOFT, 4, 1)
    tab = QRectF(rect.x(), rect.y(), 20, rect.height())
    ink = _header(painter, rect, tab, square, 3)
    if mortgaged:
        picture(painter, around(tab.center(), 17), "monopoly/mortgage")
    else:
        _symbol(painter, around(tab.center(), 18), square, ink)
    close_set(painter, rect.adjusted(23, 2, -2, -2), name, 13, theme.INK, paint.LEFT)


def chip(painter: QPainter, rect: QRectF, square: int, mortgaged: bool) -> None:
    """A deed too small for its name."""
    paint.card(
        painter, rect, colours.MORTGAGED if mortgaged else theme.PAPER_BRIGHT, theme.INK_SOFT, 2.5, 0.6
    )
    top = strip(rect, 0, rect.height() * (0.28 if mortgaged else 0.76))
    ink = _header(painter, rect, top, square, 2)
    side = min(rect.width(), rect.height() * 0.74)
    if mortgaged:
        picture(
            painter, around(rect.center() + QPointF(0, rect.height() * 0.12), side * 0.9), "monopoly/mortgage"
        )
    else:
        _symbol(painter, around(top.center(), side), square, ink)


def gap(painter: QPainter, rect: QRectF, group: str) -> None:
    """The place of a deed that a player lacks."""
    shape = outline(inset(rect, 0.6), radius=2.5)
    painter.fillPath(shape, paint.faded(colours.GROUPS[group], 0.14))
    paint.stroke(painter, shape, paint.faded(theme.theme().muted, 0.3), 0.8)


def jail_card(painter: QPainter, rect: QRectF, deck: int) -> None:
    paint.card(painter, rect, colours.DECKS[deck], theme.INK, 3, 0.8)
    picture(painter, inset(rect, min(rect.width(), rect.height()) * 0.08), "monopoly/jail-card")


def note(painter: QPainter, rect: QRectF, value: int, printed: str, count: int = 1) -> None:
    """A pile of one kind of note, whose top one lies on `rect`."""
    for below in range(min(count, 5) - 1, -1, -1):
        picture(painter, rect.translated(0, 1.6 * below), "monopoly/note", colours.NOTES[value])
    paint.text(painter, rect, printed, max(10, int(rect.height() * 0.56)), bold=True)


def wallet(painter: QPainter, rect: QRectF, notes: tuple[tuple[int, str, int], ...]) -> None:
    """Piles side by side."""
    width = rect.width() / 7 - 2
    for place, (value, printed, count) in enumerate(notes):
        note(
            painter, QRectF(rect.x() + place * (width + 2), rect.y(), width, width / 2), value, printed, count
        )


def deck_art(deck: int) -> str:
    return "monopoly/chance" if deck == CHANCE else "monopoly/chest"


def pile(painter: QPainter, rect: QRectF, deck: int, name: str) -> None:
    top = rect.adjusted(0, 0, 0, -5)
    for below in (5, 2.5):
        paint.card(painter, top.translated(0, below), theme.PAPER_BRIGHT, colours.LINE, 6, 2 * (below == 5))
    paint.card(painter, top, colours.DECKS[deck], theme.INK, 6, 0)
    paint.stroke(painter, outline(inset(top, 3.5), radius=4), paint.faded(theme.PAPER, 0.6))
    picture(painter, top.adjusted(0, 7, 0, -21), deck_art(deck))
    paint.text(painter, strip(inset(top, 6, 0), -22, 17), name, 13, theme.PAPER_BRIGHT, bold=True)


def drawn_card(painter: QPainter, rect: QRectF, deck: int, name: str, story: str, order: str) -> None:
    paint.card(painter, rect, theme.PAPER_BRIGHT, theme.INK_SOFT, 9, 3)
    paint.stroke(painter, outline(inset(rect, 5), radius=6), colours.DECKS[deck], 2)
    picture(painter, QRectF(rect.x() + 14, rect.y() + 12, 72, rect.height() - 24), deck_art(deck))
    room = rect.adjusted(96, 10, -14, -10)
    paint.text(painter, strip(room, 0, 20), name, 16, colours.DECKS[deck], paint.LEFT, True, True)
    half = (room.height() - 20) / 2
    paint.text(painter, strip(room, 20, half), story, 16, theme.INK_SOFT, paint.LEFT, wrap=True)
    paint.text(painter, strip(room, 20 + half, half), order, 17, theme.INK, paint.LEFT, True, wrap=True)


def tray(painter: QPainter, rect: QRectF) -> None:
    """A walnut tray lined with baize, for the dice and for what is offered in a trade."""
    radius = min(22, rect.height() / 7)
    paint.card(painter, rect, theme.WALNUT, "#2a1a10", radius, 2)
    lining = outline(inset(rect, 4), radius=radius - 3)
    painter.fillPath(lining, QColor(colours.BAIZE))
    painter.setClipPath(lining)
    for width in (16, 9, 4):
        paint.stroke(painter, lining, QColor(0, 0, 0, 26), width)


def dice(painter: QPainter, rect: QRectF, first: int, second: int) -> None:
    for spot, face in zip(columns(rect, 2, rect.width() - 2 * rect.height()), (first, second), strict=True):
        paint.die(painter, spot, face)


def stock(painter: QPainter, rect: QRectF, piece: str, count: str) -> None:
    paint.card(painter, rect, theme.theme().raised, theme.theme().line, 6, 1)
    picture(painter, rect.adjusted(4, 4, -4, -19), f"monopoly/{piece}")
    paint.text(painter, strip(rect, -20, 18), count, 16, theme.theme().text, bold=True)


def plaque(painter: QPainter, rect: QRectF, art: str, title: str, note: str = "") -> None:
    """A picture on paper, over a title and a smaller line."""
    board_card(painter, rect)
    room = inset(rect, 5)
    foot = 38 if note else 20
    if art:
        picture(painter, room.adjusted(0, 0, 0, -foot - 1), art)
    paint.text(painter, strip(room, -foot, 20), title, 15, theme.theme().text, bold=True, display=True)
    paint.text(painter, strip(room, -18, 18), note, 14, theme.theme().muted)


def field(painter: QPainter, rect: QRectF, figure: str, is_typing: bool) -> None:
    paint.card(painter, rect, "#ffffff", theme.INK_SOFT, 5, 0)
    if is_typing:
        paint.stroke(painter, outline(inset(rect, 1), radius=5), theme.BRASS_DARK, 2)
        after = min(rect.right() - 4, rect.center().x() + paint.text_width(figure, 18, True) / 2 + 2)
        painter.fillRect(QRectF(after, rect.top() + 6, 1.2, rect.height() - 12), QColor(theme.INK))
    paint.text(painter, inset(rect, 4, 0), figure, 18, bold=True)


def gauge(painter: QPainter, rect: QRectF, share: float, words: str) -> None:
    paint.card(painter, rect, theme.LOSS, "", rect.height() / 2, 0)
    painter.save()
    painter.setClipRect(QRectF(rect.x(), rect.y(), rect.width() * share, rect.height()))
    paint.card(painter, rect, theme.GAIN, "", rect.height() / 2, 0)
    painter.restore()
    paint.text(painter, inset(rect, 8, 0), words, 15, theme.PAPER_BRIGHT, bold=True)
