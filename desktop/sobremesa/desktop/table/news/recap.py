"""What has happened since a player last played: a numbered line each, and the same numbers on the board."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sobremesa.desktop.language import number, tr, trn
from sobremesa.desktop.story.happening import NOTABLE, Happening
from sobremesa.desktop.table import marks, paint, theme
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.canvas import is_upright
from sobremesa.desktop.table.frame import AnyFrame, Key, Tip, look
from sobremesa.desktop.table.news.headline import spoken
from sobremesa.desktop.table.paint import Shape, around

RECAP, REPLAY = "recap", "replay"

_Z = 3
_PIN_Z = 30
_PAD, _TITLE, _PIN, _BUTTON = 4, 19, 15, 78
_MOST_IN_A_TIP = 12
_FOREMOST = 3  # lines that come before any detail
_TALL = 200

Replay = Callable[[Happening | None], None]  # of one happening, or of all


@dataclass
class _Line:
    news: Happening
    height: float
    detail_height: float = 0  # on lines of its own


def colour_of(news: Happening, seats: list[Seat]) -> str:
    return seats[news.seat].colour if news.seat >= 0 else theme.WALNUT


def ring(frame: AnyFrame, places: Iterable[Key], colour: str) -> None:
    for place in filter(None, map(frame.sprites.get, places)):
        drawing = look(marks.lit, place.shape, colour)
        frame.put(("ring", place.key), place.rect, drawing, int(place.z) + 0.5, shape=place.shape)


def draw_recap(
    frame: AnyFrame,
    room: QRectF,
    title: str,
    news: list[Happening],
    kept: Happening | None,
    seats: list[Seat],
    replay: Replay,
    is_marked: bool,
) -> None:
    """As many lines as fit, and `kept` among them. With no title the card fills its room."""
    top = room.top() + _PAD + (_TITLE if title else 0)
    body = QRectF(QPointF(room.left() + _PAD, top), room.bottomRight() - QPointF(_PAD, _PAD - 1))
    width, players = body.width() - _PIN - 6, {each.seat for each in news}
    for size in _sizes(frame, room, bool(title)):  # beside the board, every rival is to have a line
        lines = _fit(news, kept, width, body.height(), size, is_for_each_player=not title)
        if {line.news.seat for line in lines} == players:
            break
    used = top - room.top() + sum(line.height + line.detail_height for line in lines) + _PAD
    card = QRectF(room.x(), room.y(), room.width(), used if title else room.height())
    frame.put(RECAP, card, look(_paper, title, "" if news else tr("Nothing new.")), _Z)
    for place, line in enumerate(lines):
        each, key, colour = line.news, (RECAP, place), colour_of(line.news, seats)
        rect = QRectF(body.x(), top, body.width(), line.height + line.detail_height)
        top = rect.bottom()
        pin = look(_pin, number(place + 1), colour)
        face = look(_line, pin.args, each.words, each.detail, size, each.weight >= NOTABLE, line.height)
        tip = partial(Tip, each.words, f"{each.detail} {tr('Click to watch it again.')}".lstrip())
        frame.put(key, rect, face, _Z + 1, name=each.words, tip=tip)
        frame.spotlight(key, each.places, colour)
        frame.tap(key, partial(replay, each))
        frame.quiet.add(key)
        if is_marked:
            ring(frame, each.places if each.weight >= NOTABLE else (), colour)
            _put_pin(frame, place, each, pin.args)
    if title:
        button = QRectF(card.right() - _PAD - _BUTTON, card.top() + 3, _BUTTON, _TITLE + 1)
        offer_replay(frame, button, tr("Replay"), replay)
    if left_out := [each for each in news if all(each is not line.news for line in lines)]:
        name = trn("{n} more thing happened", "{n} more things happened", len(left_out))
        rest = partial(Tip, name, "\n".join(f"{each.words}." for each in left_out[:_MOST_IN_A_TIP]))
        spot = around(card.bottomRight() - QPointF(14, 3), 26, 14)
        frame.put((RECAP, "more"), spot, look(_more, f"+{len(left_out)}"), _Z + 2, name=name, tip=rest)


def _sizes(frame: AnyFrame, room: QRectF, has_title: bool) -> range:
    """From the player's text size down, as far as the room can use it."""
    upright = is_upright(frame.size.width())
    usual = 14 + has_title + 2 * (upright and room.height() > _TALL)
    largest = max(usual, min(theme.enlarged(usual), int(room.width() / 16), int(room.height() / 5.5)))
    smallest = largest if has_title else 13 if upright else 11
    return range(largest, smallest - 1, -1)


def offer_replay(frame: AnyFrame, rect: QRectF, label: str, replay: Replay) -> None:
    name = tr("Watch it all again")
    tip = partial(Tip, name, tr("Key: {key}", key="V"))
    frame.button(REPLAY, rect, label, partial(replay, None), _Z + 1, icon="icons/history", name=name, tip=tip)
    frame.quiet.add(REPLAY)


def _put_pin(frame: AnyFrame, place: int, news: Happening, pin: tuple[str, ...]) -> None:
    """On the first of its places that is in view, beside any pin that is there already."""
    if target := next(filter(None, map(frame.sprites.get, news.places)), None):
        box = target.rect
        spot = around(box.topLeft() + QPointF(4, 4 if target.shape is Shape.BOX else 9), _PIN)
        for other in filter(None, (frame.sprites.get(("pin", earlier)) for earlier in range(place))):
            if other.rect.intersects(spot):
                spot.moveLeft(other.rect.right() + 1)
        frame.put(("pin", place), spot, look(_pin, *pin), _PIN_Z, name=spoken(news))


@lru_cache(maxsize=256)
def _height(words: str, width: float, size: int, bold: bool) -> float:
    return paint.text_height(words, width, size, bold)


def _fits_beside(words: str, detail: str, width: float, size: int, bold: bool) -> bool:
    return paint.text_width(words, size, bold) + 8 + paint.text_width(detail, size - 1) <= width


def _fit(
    news: list[Happening],
    kept: Happening | None,
    width: float,
    height: float,
    size: int,
    is_for_each_player: bool,
) -> list[_Line]:
    """The lines that matter, then their details, then the lesser lines."""
    lines = [_Line(each, _height(each.words, width, size, each.weight >= NOTABLE)) for each in news]
    firsts = {each.seat: each for each in reversed(news)} if is_for_each_player else {}
    by_right = (kept, *firsts.values())
    foremost = [line for line in lines if line.news in by_right]
    foremost += [
        line
        for place, line in enumerate(lines)
        if line not in foremost and (place < _FOREMOST or line.news.weight >= NOTABLE)
    ]
    chosen = _as_many_as_fit(foremost, height)
    height -= sum(line.height for line in chosen)
    details = set()
    for line in chosen:
        each = line.news
        if each.weight >= NOTABLE and each.detail and each.detail not in details:
            details.add(each.detail)
            if not _fits_beside(each.words, each.detail, width, size, True):
                needed = _height(each.detail, width, size - 1, False)
                line.detail_height = needed if needed <= height else 0
                height -= line.detail_height
    chosen += _as_many_as_fit([line for line in lines if line not in foremost], height)
    return [line for line in lines if line in chosen]


def _as_many_as_fit(lines: list[_Line], height: float) -> list[_Line]:
    bottoms = accumulate(line.height for line in lines)
    return [line for line, bottom in zip(lines, bottoms, strict=True) if bottom <= height]


def _paper(painter: QPainter, rect: QRectF, title: str, instead: str) -> None:
    now = theme.theme()
    paint.card(painter, rect, now.surface, now.line, 8, 1.5)
    strip = QRectF(rect.x() + _PAD + 3, rect.y() + 2, rect.width() - _BUTTON - 4 * _PAD, _TITLE)
    paint.text(painter, strip, title, 13, now.muted, paint.LEFT, bold=True)
    paint.text(painter, rect, instead, 14, now.muted)


def _pin(painter: QPainter, rect: QRectF, figure: str, colour: str) -> None:
    """Square and numbered, so that it is taken for no piece."""
    paint.card(painter, rect, colour, theme.PAPER_BRIGHT, 3, 0.8)
    paint.text(painter, rect, figure, 12, theme.PAPER_BRIGHT, bold=True)


def _line(
    painter: QPainter,
    rect: QRectF,
    pin: tuple[str, ...],
    words: str,
    detail: str,
    size: int,
    bold: bool,
    height: float,
) -> None:
    now = theme.theme()
    _pin(painter, around(rect.topLeft() + QPointF(2 + _PIN / 2, size * 0.6), _PIN, min(_PIN, size + 1)), *pin)
    room = rect.adjusted(_PIN + 6, 0, 0, 0)
    paint.text(painter, room, words, size, now.text, paint.TOP_LEFT, bold, wrap=True, grows=False)
    if rect.height() > height + 1:
        paint.text(
            painter,
            room.adjusted(0, height, 0, 0),
            detail,
            size - 1,
            now.muted,
            paint.TOP_LEFT,
            wrap=True,
            grows=False,
        )
    elif _fits_beside(words, detail, room.width(), size, bold):
        room.adjust(paint.text_width(words, size, bold) + 8, 2, 1, 0)
        paint.text(painter, room, detail, size - 1, now.muted, paint.TOP_LEFT, grows=False)


def _more(painter: QPainter, rect: QRectF, figure: str) -> None:
    now = theme.theme()
    paint.card(painter, rect, now.window, now.line, rect.height() / 2, 1)
    paint.text(painter, rect, figure, 12, now.text, bold=True)
