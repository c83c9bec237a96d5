"""A happening as a card, as large as its stakes."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sobremesa.desktop.story.happening import BIG, NOTABLE, Happening
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import AnyFrame
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import Shape, around, inset

HEADLINE = "headline"

_Z = 35
_PAD = 7
_BANKNOTE = "#4f9a68"  # for a picture that takes a tint


class _Measures(NamedTuple):
    width: float
    height: float
    picture: float
    title: int  # sizes of type
    detail: int


def draw_headline(
    frame: AnyFrame, room: QRectF, news: Happening, seats: list[Seat], you: int | None
) -> QRectF:
    """It hangs from the top of `room`. It takes no click and hides no tip, so nothing under it is lost."""
    grade = (news.weight >= NOTABLE) + (news.weight >= BIG)
    measures = _measure(news.words, news.detail, grade, room.width(), room.height(), theme.text_scale())
    rect = around(room.center(), measures.width, measures.height)
    rect.moveTop(room.top())
    hero = news.seat if news.winner is None else news.winner
    who = seats[hero] if hero >= 0 else None
    tone = 0 if you is None else (news.winner == you) - (news.loser == you)
    face = look(_card, news.words, news.detail, news.picture, news.figure, who, grade, tone, measures)
    frame.put(HEADLINE, rect, face, _Z, name=spoken(news))
    return rect


def spoken(news: Happening) -> str:
    return f"{news.words}. {news.detail}".rstrip()


@lru_cache(maxsize=64)
def _measure(words: str, detail: str, grade: int, widest: float, tallest: float, scale: float) -> _Measures:
    """The largest type, up to that of its grade, in which it fits."""
    side = min((44, 56, 72)[grade], tallest - 2 * _PAD, widest * 0.17)
    beside = side + 3 * _PAD + 8
    largest = round((20, 24, 29)[grade] * scale)
    for title in range(largest, 11, -1):
        small = max(11, min(round(16 * scale), title - 3))
        wanted = max(paint.text_width(words, title, True, True), paint.text_width(detail, small)) + 4
        width = widest if grade == 2 else min(widest, max(widest * (0.6, 0.8)[grade], beside + wanted))
        tall = paint.text_height(words, width - beside, title, True, True)
        tall += paint.text_height(detail, width - beside, small) if detail else 0
        is_one_line = paint.text_width(words, title, True, True) < width - beside
        if tall + _PAD + 3 <= tallest and (is_one_line or title <= 0.7 * largest):
            break
    height = min(tallest, max(tall, side) + (2, 3, 4)[grade] * _PAD)
    return _Measures(width, height, side, title, small)


def _card(
    painter: QPainter,
    rect: QRectF,
    words: str,
    detail: str,
    art: str,
    figure: str,
    who: Seat | None,
    grade: int,
    tone: int,
    measures: _Measures,
) -> None:
    now, colour = theme.theme(), who.colour if who else theme.WALNUT
    ink, soft = (now.text, now.gain, now.loss)[tone], now.muted
    spot = around(QPointF(rect.left() + _PAD + 3 + measures.picture / 2, rect.center().y()), measures.picture)
    if grade == 2:
        paint.card(painter, rect, colour, "", 10, 3)
        paint.stroke(painter, paint.outline(inset(rect, 3.5), radius=7), paint.faded(theme.PAPER, 0.7), 1.2)
        painter.fillPath(paint.outline(spot, Shape.DISC), QColor(theme.PAPER_BRIGHT))
        ink = soft = theme.PAPER_BRIGHT
    else:
        paint.card(painter, rect, now.surface, now.line, 9, 1.5 + grade)
        if grade:
            paint.stroke(painter, paint.outline(inset(rect, 1.2), radius=8), colour, 2.4)
    if art:
        picture(painter, inset(spot, spot.width() * 0.14 * (grade == 2)), art, _BANKNOTE)
        paint.text(painter, inset(spot, spot.width() * 0.24), figure, 24, bold=True, display=True)
    if who:
        small = around(spot.bottomRight() - QPointF(1, 1) * spot.width() * 0.16, max(19, spot.width() * 0.42))
        paint.token(painter, small if art else spot, who.token, who.colour)
    room = rect.adjusted(measures.picture + 2 * _PAD + 8, 0, -_PAD, 0)
    first = paint.text_height(words, room.width(), measures.title, True, True)
    second = paint.text_height(detail, room.width(), measures.detail) if detail else 0
    room.setTop(rect.center().y() - (first + second) / 2)
    paint.text(painter, room, words, measures.title, ink, paint.TOP_LEFT, True, True, wrap=True, grows=False)
    paint.text(
        painter,
        room.adjusted(0, first, 0, 0),
        detail,
        measures.detail,
        soft,
        paint.TOP_LEFT,
        wrap=True,
        grows=False,
    )
