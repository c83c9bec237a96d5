"""Where everything lies, from the canvas's size and the number of players."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from sobremesa.core.burgundy.board import COORDINATES, GOODS_SLOTS, ROUNDS, STORAGE_SLOTS
from sobremesa.desktop.table.canvas import is_upright
from sobremesa.desktop.table.paint import around, inset

TALL = 2 / math.sqrt(3)  # a hex's height, in widths
DUCHY_WIDE, DUCHY_TALL = 7, 5.5 * TALL
SLIM = 36  # the turn order and the bonus tiles, with no titles, above a long recap
_GAP = 8
_NARROW_DEPOT = 200
_CALENDAR = 52
_PORTRAIT = 1200  # from this height an upright table has the depots above the large duchy
_BLACK_ROWS = {2: (1, 2, 1), 3: (1, 2, 3), 4: (3, 2, 3)}
_SIDE_ROWS = {2: (2,), 3: (2, 1), 4: (2, 2)}


@dataclass(frozen=True)
class Depot:
    card: QRectF
    die: QRectF
    toll: QRectF  # where the workers that it takes are shown
    slots: list[QRectF]
    goods: QRectF


@dataclass(frozen=True)
class Area:
    """One player's part of the table."""

    card: QRectF
    header: QRectF
    tray: QRectF
    name: QRectF
    score: QRectF
    duchy: QRectF
    spaces: list[QRectF]
    storage: list[QRectF]
    dice: list[QRectF]
    goods: list[QRectF]
    sold: QRectF
    workers: QRectF
    silver: QRectF
    bonuses: list[QRectF]
    market: QRectF | None = None  # only the large area has one

    @property
    def is_large(self) -> bool:
        return self.market is not None

    def label_over(self, span: QRectF) -> QRectF:
        level = (self.tray.top() + self.storage[0].top()) / 2
        return around(QPointF(span.center().x(), level), span.width(), 16)


@dataclass(frozen=True)
class Layout:
    calendar: QRectF
    phases: QRectF
    rounds: list[QRectF]
    depots: list[Depot]
    track: QRectF
    bonuses: QRectF
    side: QRectF
    foot: QRectF | None  # the side panel, the turn order and the bonus tiles, if they lie together
    large: Area
    rivals: list[Area]


class _Regions(NamedTuple):
    main_board: QRectF  # the calendar and the depots
    track: QRectF
    bonuses: QRectF
    side: QRectF
    large: QRectF
    rivals: list[QRectF]
    largest_tile: float = 62


def hexagon(centre: QPointF, width: float) -> QRectF:
    return around(centre, width, width * TALL)


def duchy_spaces(duchy: QRectF) -> list[QRectF]:
    width = duchy.width() / DUCHY_WIDE
    return [
        hexagon(duchy.center() + QPointF(width * (q + r / 2), width * TALL * 0.75 * r), width)
        for q, r in COORDINATES
    ]


def duchy_in(room: QRectF) -> QRectF:
    width = min(room.width() / DUCHY_WIDE, room.height() / DUCHY_TALL)
    return around(room.center(), width * DUCHY_WIDE, width * DUCHY_TALL)


def row(centre: QPointF, count: int, width: float, height: float, gap: float) -> list[QRectF]:
    return [
        around(centre + QPointF((index - (count - 1) / 2) * (width + gap), 0), width, height)
        for index in range(count)
    ]


def spanning(rects: list[QRectF]) -> QRectF:
    return rects[0].united(rects[-1])


def stacks(room: QRectF, count: int) -> list[QRectF]:
    """Places for goods from the left of `room`, overlapping when there are too many."""
    side = max(room.height() * 0.8, min(room.height(), room.width() / max(1, count) - 2))
    step = min(side + 3, (room.width() - side) / max(1, count - 1))
    return [QRectF(room.left() + index * step, room.top(), side, side) for index in range(count)]


@lru_cache(maxsize=4)
def lay_out(width: float, height: float, players: int) -> Layout:
    room = inset(QRectF(0, 0, width, height), _GAP)
    arrange = _wide if not is_upright(width) else _portrait if height >= _PORTRAIT else _squarish
    regions = arrange(room, players)
    foot = regions.side.united(regions.track).united(regions.bonuses)
    lie_together = not any(map(foot.intersects, (regions.main_board, regions.large)))
    calendar = _cut_top(regions.main_board, _CALENDAR)
    pitch = min(38, (calendar.width() - 300) / ROUNDS)
    return Layout(
        calendar,
        QRectF(calendar.topLeft(), QSizeF(calendar.width() - 96 - ROUNDS * pitch, calendar.height())),
        row(
            QPointF(calendar.right() - 7 - pitch * ROUNDS / 2, calendar.center().y()),
            ROUNDS,
            pitch - 3,
            pitch - 3,
            3,
        ),
        _depots(regions.main_board, players, regions.largest_tile),
        regions.track,
        regions.bonuses,
        regions.side,
        foot if lie_together else None,
        _large_area(regions.large),
        [
            max(_tall_area(card), _wide_area(card), key=lambda area: area.duchy.width())
            for card in regions.rivals
        ],
    )


def _wide(room: QRectF, players: int) -> _Regions:
    """Three columns: the main board, the large duchy and the rivals."""
    spare, taller = room.width() - 2 * _GAP, room.height() - 554
    right = spare * (0.255 + (0.028 * min(1, taller / 90) if players > 2 else 0))
    rivals = _cut_right(room, right)
    large = _cut_right(room, (spare - right) * 0.495)
    if players == 2:
        side = _cut_bottom(rivals, max(200, rivals.height() - right - 70))
        track = _cut_bottom(room, 74 + taller * 0.15)
        bonuses = _cut_right(track, track.width() * 0.52)
    else:
        track = _cut_bottom(room, 136 + taller * 0.4)
        side = _cut_right(track, max(236, track.width() * 0.52))
        bonuses = _cut_bottom(track, track.height() * 0.42)
    each = (rivals.height() - _GAP * (players - 2)) / (players - 1)
    return _Regions(room, track, bonuses, side, large, [_cut_top(rivals, each) for _ in range(players - 1)])


def _squarish(room: QRectF, players: int) -> _Regions:
    """The main board beside the large duchy, and the rivals in a row under them."""
    taller = room.height() - 754
    rivals = _cut_bottom(room, 230 + taller * 0.45)
    large = _cut_right(room, max(410, room.width() * 0.48))
    if players == 4:
        track = _cut_bottom(room, 130 + taller * 0.25)
        side = _cut_right(track, track.width() * 0.62)
        bonuses = _cut_bottom(track, track.height() * 0.42)
    else:
        side = _cut_right(rivals, large.width() if players == 2 else rivals.width() * 0.3)
        track = _cut_bottom(room, 74 + taller * 0.1)
        bonuses = _cut_right(track, track.width() * 0.52)
    each = (rivals.width() - _GAP * (players - 2)) / (players - 1)
    cards = row(rivals.center(), players - 1, each, rivals.height(), _GAP)
    return _Regions(room, track, bonuses, side, large, cards)


def _portrait(room: QRectF, players: int) -> _Regions:
    """The main board above the large duchy, and the rivals and the history in a column beside them."""
    side = _cut_right(room, room.width() * (0.35 if players == 4 else 0.38))
    large = _cut_bottom(room, room.height() * 0.49)
    if players == 2:
        track, bonuses = _cut_top(side, 130), _cut_top(side, 90)
    else:
        track = _cut_bottom(room, room.height() * 0.13)
        bonuses = _cut_right(track, track.width() * 0.52)
    each = min(side.width() + 62, (side.height() * 0.8 - _GAP * (players - 1)) / (players - 1))
    return _Regions(room, track, bonuses, side, large, [_cut_top(side, each) for _ in range(players - 1)], 84)


def _cut_top(room: QRectF, height: float) -> QRectF:
    piece = QRectF(room.topLeft(), QSizeF(room.width(), height))
    room.setTop(piece.bottom() + _GAP)
    return piece


def _cut_bottom(room: QRectF, height: float) -> QRectF:
    piece = QRectF(room.left(), room.bottom() - height, room.width(), height)
    room.setBottom(piece.top() - _GAP)
    return piece


def _cut_right(room: QRectF, width: float) -> QRectF:
    piece = QRectF(room.right() - width, room.top(), width, room.height())
    room.setRight(piece.left() - _GAP)
    return piece


def _depots(room: QRectF, players: int, largest_tile: float) -> list[Depot]:
    """The black depot, then the six others clockwise around it."""
    outer = (room.height() - 2 * _GAP) * 0.277
    top, bottom = _cut_top(room, outer), _cut_bottom(room, outer)
    half, third = (room.width() - _GAP) / 2, (room.width() - 2 * _GAP) / 3
    two, four, three = _cut_right(top, half), _cut_right(bottom, half), _cut_right(room, third - 4)
    black = _cut_right(room, third + 8)
    tile = min(
        largest_tile,
        (outer - 38) / TALL,
        (half - 14) / players - 2,
        (third - 18) / (2.5 if players == 4 else 2.1),
    )
    die = 30 if players == 2 else min(31, outer * 0.29)
    cards = [top, two, three, four, bottom, room]
    rows = [_SIDE_ROWS[players] if card in (three, room) else (players,) for card in cards]
    return [
        _depot(black, _BLACK_ROWS[players], tile, 21),
        *[_depot(card, shape, tile, die) for card, shape in zip(cards, rows, strict=True)],
    ]


def _depot(card: QRectF, rows: tuple[int, ...], tile: float, side: float) -> Depot:
    die = QRectF(card.left() + 6, card.top() + 5, side, side)
    toll = QRectF(die.right() + 3, die.center().y() - 9, 34, 18)
    goods = QRectF(QPointF(toll.right() + 3, die.top()), QPointF(card.right() - 6, die.bottom()))
    if card.width() < _NARROW_DEPOT:  # the goods need the whole of the top
        goods.setLeft(toll.left())
        toll.moveTopLeft(QPointF(die.left() - 2, die.bottom() + 4 if len(rows) == 1 else card.bottom() - 22))
    field = QRectF(QPointF(card.left() + 4, die.bottom() + 1), card.bottomRight() - QPointF(4, 3))
    pitch = min(tile + 2, field.width() / max(rows), field.height() / (TALL * (0.75 * len(rows) + 0.25)))
    slots = []
    for index, count in enumerate(rows):
        # Rows of equal length only mesh when they are shifted against each other.
        shift = pitch * (index - 0.5) / 2 if rows == (2, 2) else 0
        centre = field.center() + QPointF(shift, (index - (len(rows) - 1) / 2) * pitch * TALL * 0.75)
        slots += row(centre, count, pitch - 2, (pitch - 2) * TALL, 2)
    return Depot(card, die, toll, slots, goods)


def _large_area(card: QRectF) -> Area:
    spare = max(0, min(1, (card.height() - 554) / 90))
    header = QRectF(card.topLeft(), QSizeF(card.width(), 44 + 6 * spare))
    tray = QRectF(card.left(), card.bottom() - 92 - 16 * spare, card.width(), 92 + 16 * spare)
    field = inset(QRectF(header.bottomLeft(), tray.topRight()), 12, 7)
    duchy = duchy_in(field)
    unit, level = card.width() / 460, tray.center().y() + 8
    corner = QSizeF(62, 78)
    low = field.bottom() - corner.height()
    return Area(
        card,
        header,
        tray,
        header.adjusted(7, 5, -176, -5),
        QRectF(header.right() - 176, header.top(), 172, header.height()),
        duchy,
        duchy_spaces(duchy),
        row(QPointF(card.left() + 98 * unit, level), STORAGE_SLOTS, 54 * unit, 54 * unit * TALL, 4),
        row(QPointF(card.left() + 247 * unit, level), 2, 44 * unit, 44 * unit, 10),
        row(QPointF(card.left() + 380 * unit, level - 10), GOODS_SLOTS, 41 * unit, 41 * unit, 6),
        around(QPointF(card.left() + 380 * unit, level + 24 * unit), 148 * unit, 16),
        QRectF(QPointF(card.left() + 7, low), corner),
        QRectF(QPointF(card.left() + 7, field.top()), corner),
        _shields(field.topRight() + QPointF(6, 0), 28),
        QRectF(QPointF(card.right() - 7 - corner.width(), low), corner),
    )


def _tall_area(card: QRectF) -> Area:
    """A rival's duchy above their storage, dice and goods."""
    header = QRectF(card.topLeft(), QSizeF(card.width(), 30))
    unit = min(1.12, card.width() / 318)
    tray = QRectF(card.left(), card.bottom() - 55 * unit, card.width(), 55 * unit)
    field = inset(QRectF(header.bottomLeft(), tray.topRight()), 8, 5)
    duchy, level = duchy_in(field), tray.center().y()
    return Area(
        card,
        header,
        tray,
        header.adjusted(5, 3, -130, -3),
        QRectF(header.right() - 130, header.top(), 127, header.height()),
        duchy,
        duchy_spaces(duchy),
        row(QPointF(card.left() + 67 * unit, level), STORAGE_SLOTS, 37 * unit, 37 * unit * TALL, 2),
        row(QPointF(card.left() + card.width() * 0.51, level), 2, 27 * unit, 27 * unit, 5),
        row(QPointF(card.right() - 62 * unit, level - 9 * unit), GOODS_SLOTS, 29 * unit, 29 * unit, 4),
        around(QPointF(card.right() - 62 * unit, level + 17 * unit), 116 * unit, 14),
        QRectF(field.left(), field.bottom() - 26, 48, 26),
        QRectF(field.left(), field.top(), 48, 26),
        _shields(field.topRight() + QPointF(4, 0), 20),
    )


def _wide_area(card: QRectF) -> Area:
    """A rival's duchy beside a column with all the rest."""
    column = QRectF(card.topLeft(), QSizeF(126, card.height()))
    header = QRectF(column.topLeft(), QSizeF(column.width(), 52))
    field = inset(QRectF(column.topRight(), card.bottomRight()), 4)
    duchy = duchy_in(field)
    x, air = column.center().x(), (column.height() - header.height() - 110) / 4
    die = min(30, 21 + air / 2)
    dice, storage, goods, sold = (
        header.bottom() + down + air * gaps for down, gaps in ((11, 1), (43, 2), (78, 3), (103, 3.2))
    )
    return Area(
        card,
        header,
        column,
        header.adjusted(4, 3, -3, -27),
        QRectF(header.left() + 4, header.top() + 24, header.width() - 6, 27),
        duchy,
        duchy_spaces(duchy),
        row(QPointF(x, storage), STORAGE_SLOTS, 36, 36 * TALL, 3),
        row(QPointF(x, dice), 2, die, die, 7),
        row(QPointF(x, goods), GOODS_SLOTS, 28, 28, 7),
        around(QPointF(x, sold), column.width() - 8, 14),
        QRectF(field.left() - 2, field.bottom() - 19, 38, 20),
        QRectF(field.left() - 2, field.top(), 38, 20),
        _shields(field.topRight() + QPointF(2, 0), 17),
    )


def _shields(corner: QPointF, side: float) -> list[QRectF]:
    """Places for bonus tiles, which follow the duchy's slope into its top right corner."""
    places = ((1, 0), (1.85, 0), (1, 0.9), (1.7, 0.7), (1, 1.7), (2.4, 0))
    return [
        QRectF(corner + QPointF(-across * side, down * side), QSizeF(side, side)) for across, down in places
    ]
