"""How a player's panel is drawn. Each part that changes by itself is a picture of its own."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sobremesa.core.monopoly.board import HOTEL
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.monopoly.drawing import figures, pieces
from sobremesa.desktop.monopoly.drawing.layout import TOKEN_HEIGHT, strip
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.paint import around, inset, outline

_TALL = 70  # from this height the net worth has a row of its own
_TALL_NAME = 24
_TAB = 34
_FIGURES = 72


class Holding(NamedTuple):
    """A deed, as its owner has it."""

    square: int
    is_mortgaged: bool
    level: int
    is_for_sale: bool


class PanelParts(NamedTuple):
    tab: QRectF
    name: QRectF
    cash: QRectF
    worth: QRectF
    deeds: QRectF
    speech: QRectF  # over the net worth, or in a low panel over the name


def panel_parts(rect: QRectF) -> PanelParts:
    tab, room = QRectF(rect.x(), rect.y(), _TAB, rect.height()), rect.adjusted(_TAB + 6, 1, -5, -3)
    is_tall = rect.height() >= _TALL
    top = strip(room, 0, _TALL_NAME if is_tall else 20)
    name, cash = top.adjusted(0, 0, -_FIGURES - 2, 0), top.adjusted(top.width() - _FIGURES, 0, 0, 0)
    rest = room.adjusted(0, top.height(), 0, 0)
    if is_tall:
        speech = QRectF(tab.right() - 1, rest.y() - 1, rest.width() + 7, 18)
        return PanelParts(tab, name, cash, strip(rest, 0, 15), rest.adjusted(0, 18, 0, -1), speech)
    worth = QRectF(cash.x(), rest.y(), _FIGURES, 19)
    return PanelParts(
        tab, name, cash, worth, rest.adjusted(0, 0, -_FIGURES - 2, 0), name.adjusted(19, 0, 0, -1)
    )


def tab(painter: QPainter, rect: QRectF, seat: Seat) -> None:
    painter.save()
    painter.setClipRect(rect)
    painter.fillPath(outline(rect.adjusted(0, 0, 20, 0), radius=8), QColor(seat.colour))
    painter.restore()
    spot = around(rect.center(), 30, 30 * TOKEN_HEIGHT)
    if (face := seat.face) and rect.height() >= _TALL:
        face.paint(painter, around(QPointF(rect.center().x(), rect.top() + rect.height() * 0.27), _TAB - 1))
        spot.moveCenter(QPointF(rect.center().x(), rect.top() + rect.height() * 0.74))
    figures.token(painter, spot, seat, False)


def rim(painter: QPainter, rect: QRectF, colour: str, width: float) -> None:
    paint.stroke(painter, outline(inset(rect, -0.5), radius=8), colour, width)


def name(painter: QPainter, rect: QRectF, seat: Seat, is_asked: bool, status: str, is_alarm: bool) -> None:
    """The name of whoever is to act is on a ribbon of their colour."""
    room, ink = QRectF(rect), theme.PAPER_BRIGHT if is_asked else theme.theme().text
    if is_asked:
        painter.setClipRect(rect.adjusted(-9, -1, 0, 0))
        painter.fillPath(outline(rect.adjusted(-20, -20, 0, -1), radius=8), QColor(seat.colour))
        room.setRight(room.right() - 4)
    if (face := seat.face) and rect.height() < _TALL_NAME:  # its tab has no room for it
        face.paint(painter, QRectF(room.x() - 3, room.y(), room.height(), room.height()))
        room.setLeft(room.left() + room.height())
    if status:
        width = paint.text_width(status, max(11, paint.least_text()), True) + 10
        badge = QRectF(room.right() - width, room.center().y() - 7, width, 14)
        paint.card(painter, badge, theme.LOSS if is_alarm else theme.INK, theme.PAPER_DIM, 7, 0)
        paint.text(painter, badge, status, 11, theme.PAPER_BRIGHT, bold=True, grows=False)
        room.setRight(badge.left() - 3)
    else:
        room = paint.level_tag(
            painter,
            room,
            paint.text_width(seat.name, min(int(rect.height()), paint.grown(16)), True),
            seat.level,
            ink,
        )
    paint.text(painter, room, seat.name, 16, ink, paint.LEFT, bold=True)


def cash(painter: QPainter, rect: QRectF, figure: str, is_overdrawn: bool) -> None:
    now = theme.theme()
    paint.text(
        painter, inset(rect, 2, 0), figure, 19, now.loss if is_overdrawn else now.text, paint.RIGHT, True
    )


def worth(painter: QPainter, rect: QRectF, figure: str) -> None:
    """After a pair of scales, and after its name too where there is room."""
    ink, room = theme.theme().muted, rect.adjusted(14, 0, -2, 0)
    words = tr("Net worth: {amount}", amount=figure) if rect.width() > _FIGURES else figure
    left = max(room.left(), room.right() - paint.text_width(words, 13))
    picture(painter, around(QPointF(left - 8, rect.center().y()), 12), "monopoly/worth", ink)
    paint.text(painter, room, words, 13, ink, paint.RIGHT, grows=False)


def share(painter: QPainter, rect: QRectF, colour: str, part: float) -> None:
    """A player's net worth against the highest."""
    radius = rect.height() / 2
    painter.fillPath(outline(rect, radius=radius), paint.faded(theme.theme().text, 0.13))
    filled = QRectF(rect.x(), rect.y(), max(rect.height(), rect.width() * part), rect.height())
    painter.fillPath(outline(filled, radius=radius), QColor(colour).lighter(118))


def held_deed(painter: QPainter, rect: QRectF, deed: Holding) -> None:
    """A deed, with the count of its houses, or its hotel, at its foot."""
    square, is_mortgaged, level, is_for_sale = deed
    pieces.chip(painter, rect, square, is_mortgaged)
    if not is_for_sale:
        picture(painter, around(rect.topRight() + QPointF(-5, 4), 12), "monopoly/not-for-sale")
    if not level:
        return
    foot = around(QPointF(rect.center().x(), rect.bottom() - 5), rect.width(), 11)
    paint.card(painter, foot, theme.PAPER_BRIGHT, theme.INK_SOFT, 2.5, 0)
    if level >= HOTEL:
        picture(painter, inset(foot, 0.5, -0.5), "monopoly/hotel")
        return
    if rect.width() >= 17:
        picture(painter, around(foot.center() - QPointF(3, 0), 9.5), "monopoly/house")
        foot.setLeft(foot.center().x() + 1)
    paint.text(painter, around(foot.center(), max(8, foot.width()), 11), number(level), 10, bold=True)


def out(painter: QPainter, rect: QRectF, seat: Seat) -> None:
    now = theme.theme()
    paint.card(painter, rect, now.square_idle, now.line, 8, 1)
    painter.setOpacity(0.55)
    picture(
        painter,
        around(QPointF(rect.x() + _TAB / 2, rect.center().y()), 18),
        f"common/token-{seat.token}",
        seat.colour,
    )
    painter.setOpacity(1)
    room = rect.adjusted(_TAB + 6, 0, -7, 0)
    paint.text(painter, room, tr("Bankrupt"), 13, now.muted, paint.RIGHT)
    paint.text(painter, room.adjusted(0, 0, -_FIGURES - 8, 0), seat.name, 14, now.muted, paint.LEFT, True)
