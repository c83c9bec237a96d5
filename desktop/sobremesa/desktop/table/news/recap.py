"""What has happened since a player last played: numbered paragraphs, and the same numbers on the board."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sobremesa.desktop.language import number, tr
from sobremesa.desktop.story.happening import NOTABLE, Happening
from sobremesa.desktop.story.paragraphs import Paragraph, Phrase
from sobremesa.desktop.table import marks, paint, theme
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import AnyFrame, Do, Key, Tip
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.news.headline import spoken
from sobremesa.desktop.table.news.lettering import height_of, lettered
from sobremesa.desktop.table.paint import Shape, around

RECAP, REPLAY, FOLD = "recap", "replay", "fold"

_Z, _PIN_Z, _SPREAD_Z = 3, 30, 36
_PAD, _TITLE, _PIN, _BUTTON, _GAP = 4, 21, 15, 78, 1
_USUAL_TEXT, _SMALL_TEXT = 15, 13
_SMALLEST_UNTITLED = 12

Replay = Callable[[tuple[Happening, ...]], None]  # of these happenings, or with none of all


class Page(NamedTuple):
    """Paragraphs as they fit a room."""

    room: QRectF
    title: str  # with none, the card fills its room
    size: int
    rows: list[tuple[Paragraph, tuple[Phrase, ...], float]]  # each with its wording and its height
    left_out: list[Paragraph]
    buttons: QRectF | None = None  # outside the room


def colour_of(seat: int, seats: list[Seat]) -> str:
    return seats[seat].colour if seat >= 0 else theme.WALNUT


def ring(frame: AnyFrame, places: Iterable[Key], colour: str) -> None:
    for place in filter(None, map(frame.sprites.get, places)):
        drawing = look(marks.lit, place.shape, colour)
        frame.put(("ring", place.key), place.rect, drawing, int(place.z) + 0.5, shape=place.shape)


def set_page(room: QRectF, title: str, told: list[Paragraph], least_text: int) -> Page:
    """Details give way first, then turns in which nothing happened, then the size of the type.

    Only after that are paragraphs left out, from the last.
    """
    body, wanted = _body(room, title), [each for each in told if each.matters]
    usual, small = (
        max(least_text, theme.enlarged(size))
        for size in (_USUAL_TEXT, _SMALL_TEXT if title else _SMALLEST_UNTITLED)
    )
    ways = [(usual, told, True), (usual, told, False)]
    ways += [(size, wanted, False) for size in range(usual, small - 1, -1)]
    for size, shown, is_full in ways:
        wordings = [each.full if is_full else each.brief for each in shown]
        heights = [height_of(phrases, body.width(), size) + _GAP for phrases in wordings]
        count = sum(bottom <= body.height() + _GAP for bottom in accumulate(heights))
        if count == len(shown):
            break
    return Page(room, title, size, [*zip(shown, wordings, heights, strict=True)][:count], shown[count:])


def draw_recap(frame: AnyFrame, page: Page, seats: list[Seat], replay: Replay, is_spread: bool) -> None:
    """A page that `is_spread` lies over other things, and hides them from the pointer."""
    body, card, z = _body(page.room, page.title), QRectF(page.room), _SPREAD_Z if is_spread else _Z
    if page.title and not is_spread:
        card.setBottom(min(card.bottom(), body.top() + sum(height for *_, height in page.rows) + _PAD))
    instead = "" if page.rows or page.left_out else tr("What the others do will be told here.")
    frame.put(RECAP, card, look(_paper, page.title, instead), z, solid=is_spread)
    top = body.top()
    for place, (each, phrases, height) in enumerate(page.rows):
        key, colour = (RECAP, place), colour_of(each.seat, seats)
        spot = around(QPointF(card.left() + _PAD + 2 + _PIN / 2, top + page.size * 0.6), _PIN, _PIN - 1)
        frame.put((RECAP, place, "pin"), spot, look(_pin, number(place + 1), colour), z + 1)
        rect, face = (
            QRectF(body.x(), top, body.width(), height),
            look(lettered, phrases, body.width(), page.size),
        )
        frame.put(key, rect, face, z + 1, name=each.words, tip=partial(_tip, each))
        frame.spotlight(key, (where for news in each.news for where in news.places), colour)
        frame.tap(key, partial(replay, each.news))
        frame.quiet.add(key)
        top += height
    if page.title or page.buttons:
        offer_replay(frame, _button(page, 0), tr("Replay") if page.title else "", replay, z + 1)


def offer_replay(frame: AnyFrame, rect: QRectF, label: str, replay: Replay, z: float = _Z + 1) -> None:
    name = tr("Watch it all again")
    tip = partial(Tip, name, tr("Key: {key}", key="V"))
    frame.button(REPLAY, rect, label, partial(replay, ()), z, icon="icons/history", name=name, tip=tip)
    frame.quiet.add(REPLAY)


def offer_fold(frame: AnyFrame, page: Page, is_spread: bool, toggle: Do) -> None:
    """The button that spreads a page which leaves something out, and folds it again."""
    label = tr("Fold away") if is_spread else tr("Show all")
    tip = partial(Tip, label, tr("Key: {key}", key="Esc") if is_spread else _all_of(page.left_out))
    spot = _button(page, 1)
    words, icon = ("", "icons/close") if page.buttons else (label, "")
    z = (_SPREAD_Z if is_spread else _Z) + 2
    frame.button(FOLD, spot, words, toggle, z, icon=icon, name=label, tip=tip)
    frame.quiet.add(FOLD)


def mark_board(frame: AnyFrame, page: Page, seats: list[Seat]) -> None:
    pins: list[QRectF] = []
    for place, (each, *_) in enumerate(page.rows):
        colour, pinned = colour_of(each.seat, seats), set[Key]()
        for news in each.news:
            ring(frame, news.places if news.weight >= NOTABLE else (), colour)
            target = next(filter(None, map(frame.sprites.get, news.places)), None)
            if target is None or target.key in pinned:
                continue
            down = -6 if target.rect.height() <= _PIN else 0 if target.shape is Shape.BOX else 9
            spot = around(target.rect.topLeft() + QPointF(3, down), _PIN)
            spot.moveTo(max(0, spot.left()), max(0, spot.top()))
            for other in pins:
                if other.intersects(spot):
                    spot.moveLeft(other.right() + 1)
            pins.append(spot)
            pinned.add(target.key)
            face = look(_pin, number(place + 1), colour)
            frame.put(("pin", place, target.key), spot, face, _PIN_Z, name=spoken(news))


def _body(room: QRectF, title: str) -> QRectF:
    """The room for the words."""
    return room.adjusted(_PAD + _PIN + 6, _PAD + (_TITLE if title else 0), -_PAD, -_PAD + 1)


def _button(page: Page, place: int) -> QRectF:
    """Counted from the right of the title."""
    room, beside = page.room, page.buttons
    if beside:
        width = beside.width() / 2
        return QRectF(beside.right() - width * (place + 1) + 1, beside.top(), width - 1, beside.height())
    if not page.title:
        return QRectF(room.right() - _PAD - _BUTTON, room.bottom() - _TITLE + 4, _BUTTON, _TITLE - 1)
    return QRectF(room.right() - (_PAD + _BUTTON) * (place + 1), room.top() + 3, _BUTTON, _TITLE - 1)


def _all_of(told: list[Paragraph]) -> str:
    return "\n".join(each.words for each in told)


def _tip(told: Paragraph) -> Tip:
    return Tip(tr("Click to watch it again."), "\n".join(spoken(each.with_cause()) for each in told.news))


def _paper(painter: QPainter, rect: QRectF, title: str, instead: str) -> None:
    now = theme.theme()
    paint.card(painter, rect, now.surface, now.line, 8, 1.5)
    strip = QRectF(rect.x() + _PAD + 3, rect.y() + 2, rect.width() - 2 * _BUTTON - 5 * _PAD, _TITLE)
    paint.text(painter, strip, title, 13, now.muted, paint.LEFT, bold=True)
    paint.text(painter, paint.inset(rect, _PAD), instead, 14, now.muted, wrap=True)


def _pin(painter: QPainter, rect: QRectF, figure: str, colour: str) -> None:
    """Square and numbered, so that it is taken for no piece."""
    paint.card(painter, rect, colour, theme.PAPER_BRIGHT, 3, 0.8)
    paint.text(painter, rect, figure, 12, theme.PAPER_BRIGHT, bold=True)
