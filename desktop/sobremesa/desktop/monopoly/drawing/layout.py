"""Where everything lies, for a canvas size and a number of players. Treat the rectangles as read-only."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from sobremesa.core.monopoly.board import JAIL, SQUARES
from sobremesa.desktop.table.paint import around, inset

Side = Literal["bottom", "left", "top", "right", "corner"]

RIM = 6  # the walnut frame around the ring
TOKEN_HEIGHT = 1.1  # with its base, in widths
_SIDES: tuple[Side, ...] = ("bottom", "left", "top", "right")
_ROW = SQUARES // 4
_SHOWING = 0.55  # of each token in a crowd, at least
_MARGIN = 4
_GAP = 5
_TALLEST_PANEL = 112
_LEAST_HISTORY = 132


class Parts(NamedTuple):
    """The places on a square."""

    band: QRectF  # a street's colour, and its buildings
    name: QRectF
    stand: QRectF  # its picture, and the tokens on it
    plate: QRectF  # its price, or its owner and rent


def side_of(square: int) -> Side:
    return _SIDES[square // _ROW] if square % _ROW else "corner"


def parts_of(rect: QRectF, side: Side, has_band: bool) -> Parts:
    x, y, width, height = rect.x(), rect.y(), rect.width(), rect.height()
    if side in ("top", "bottom"):
        deep, line = round(height * 0.2), round(height * 0.17)
        band = QRectF(x, y if side == "bottom" else y + height - deep, width, deep)
        inner, words = (deep if has_band else 1) + 1, round(height * 0.3)
        rest = height - inner - words - line - 3
        name = QRectF(x + 2, y + inner if side == "bottom" else y + rest + 2, width - 4, words)
        plate = QRectF(x + 4, name.bottom(), width - 8, line)
        stand = QRectF(x + 2, plate.bottom() + 1 if side == "bottom" else y + 2, width - 4, rest)
        return Parts(band, name, stand, plate)
    deep, room, line = 27, 33, round(height * 0.32)
    is_left = side == "left"
    band = QRectF(x + width - deep if is_left else x, y, deep, height)
    room += 0 if has_band else 12
    stand = QRectF(x + 2 if is_left else x + width - room - 2, y + 2, room, height - 4)
    across = width - room - 4 - (deep if has_band else 4)
    left = stand.right() + 1 if is_left else stand.left() - 1 - across
    name = QRectF(left, y + 1, across, height - line - 3)
    return Parts(band, name, stand, around(QPointF(name.center().x(), name.bottom() + line / 2), 72, line))


def cell_of(jail: QRectF) -> QRectF:
    """The part of the jail's corner that is behind bars."""
    return jail.adjusted(round(jail.width() * 0.36), 0, 0, -round(jail.height() * 0.3))


def grid(room: QRectF, count: int, width: float, height: float, gap: float = 4) -> list[QRectF]:
    """Places in centred rows, or none if so many do not fit."""
    columns = max(1, int((room.width() + gap) // (width + gap)))
    rows = math.ceil(count / columns)
    tall = rows * (height + gap) - gap
    if tall > room.height():
        return []
    places = []
    for index in range(count):
        row, column = divmod(index, columns)
        wide = min(columns, count - row * columns) * (width + gap) - gap
        corner = room.center() + QPointF(column * (width + gap) - wide / 2, row * (height + gap) - tall / 2)
        places.append(QRectF(corner.x(), corner.y(), width, height))
    return places


def columns(row: QRectF, count: int, gap: float = 6) -> list[QRectF]:
    width = (row.width() - gap * (count - 1)) / count
    return [QRectF(row.x() + index * (width + gap), row.y(), width, row.height()) for index in range(count)]


def strip(room: QRectF, top: float, height: float) -> QRectF:
    """A row across `room`, measured from its top, or from its bottom if `top` is negative."""
    return QRectF(room.x(), (room.top() if top >= 0 else room.bottom()) + top, room.width(), height)


class Layout:
    def __init__(self, width: float, height: float, players: int) -> None:
        column = round(width * 0.212)
        edge = _MARGIN + RIM
        self.ring = QRectF(edge, edge, width - column - 2 * edge - 2 * _MARGIN, height - 2 * edge)
        across, down = round(self.ring.width() * 0.149), round(self.ring.height() * 0.162)
        self.middle = inset(self.ring, across, down)
        self.squares = ring_squares(self.ring, across, down)
        self.token_size = min(40, round(down * 0.35))

        self.mat = room = inset(self.middle, 8)
        self.bank = QRectF(room.x(), room.y(), 108, room.height())
        self.shelf = QRectF(room.right() - 108, room.y(), 108, room.height())
        self.stage = inset(room, 116, 0)

        right = QRectF(width - column - _MARGIN - 1, _MARGIN, column, height - 2 * _MARGIN)
        pitch = min(_TALLEST_PANEL, (right.height() - _LEAST_HISTORY) // players)
        gap = _GAP if pitch > 60 else 3
        self.panels = [strip(right, seat * pitch, pitch - gap) for seat in range(players)]
        self.side = right.adjusted(0, players * pitch, 0, 0)

    def square_at(self, point: QPointF) -> int:
        return min(range(SQUARES), key=lambda index: _distance(self.squares[index], point))

    def stand(self, square: int) -> QPointF:
        """Where a lone token stands."""
        return self.tokens(square, 1)[0].center()

    def tokens(self, square: int, count: int, jailed: bool = False) -> list[QRectF]:
        """The places of the tokens that share a square. A crowd shrinks and spreads, but stays on it."""
        rect, side = self.squares[square], side_of(square)
        if side != "corner":
            return _crowd(_kerb(rect, side), count, self.token_size)
        size = self.token_size * (1 if count < 3 else 0.88 if count < 5 else 0.76)
        centre = rect.center()
        if square == JAIL and jailed:
            rect = cell_of(rect)
            centre = rect.center() + QPointF(0, 7)
        elif square == JAIL:
            rect = rect.adjusted(0, 0, -cell_of(rect).width(), 0)
            centre = rect.center()
        else:
            centre += QPointF(0, rect.height() * 0.05)
        rows = max(1, min(math.ceil(count * size * 0.8 / rect.width()), int(rect.height() // size)))
        per_row = math.ceil(count / rows)
        pitch = min(size + 1, (rect.width() - size - 4) / max(1, per_row - 1))
        wide, tall = pitch * (per_row - 1) + size, size * rows
        left = max(rect.left() + 2, min(centre.x() - wide / 2, rect.right() - 2 - wide))
        top = max(rect.top(), min(centre.y() - tall / 2, rect.bottom() - tall))
        return [
            QRectF(left + pitch * (index % per_row), top + size * (index // per_row), size, size)
            for index in range(count)
        ]


def _kerb(rect: QRectF, side: Side) -> QRectF:
    """A square's outer end and the frame beside it, where tokens hide no name, rent or building."""
    stand, reach = parts_of(rect, side, True).stand, RIM + 2
    left, top, right, bottom = (reach * (side == edge) for edge in ("left", "top", "right", "bottom"))
    return stand.adjusted(-left, -top, right, bottom)


def _crowd(room: QRectF, count: int, largest: float) -> list[QRectF]:
    """Tokens in a row where `room` is wide, and otherwise in a huddle. They overlap if they must."""
    is_wide = room.width() > 1.5 * room.height()
    per_row = count if is_wide else math.ceil(math.sqrt(count))
    cells = [divmod(index, per_row) for index in range(count)]
    if count == 2 and not is_wide:
        cells = [(0, 0), (1, 1)]
    last_row = cells[-1][0]
    size = min(
        largest,
        room.width() / (1 + _SHOWING * (per_row - 1)),
        room.height() / (TOKEN_HEIGHT + _SHOWING * last_row),
    )
    across = min(size + 1, (room.width() - size) / max(1, per_row - 1))
    down = min(size, (room.height() - size * TOKEN_HEIGHT) / max(1, last_row))
    first = around(room.center(), size + across * (per_row - 1), size * TOKEN_HEIGHT + down * last_row)
    return [QRectF(first.x() + across * column, first.y() + down * row, size, size) for row, column in cells]


def ring_squares(ring: QRectF, across: float, down: float) -> list[QRectF]:
    """The forty squares, clockwise from GO at the bottom right. A corner is `across` by `down`."""
    squares = []
    for index in range(SQUARES):
        side, step = divmod(index, _ROW)
        column, row = ((_ROW - step, _ROW), (0, _ROW - step), (step, 0), (_ROW, step))[side]
        left, right = _span(column, ring.left(), ring.width(), across)
        top, bottom = _span(row, ring.top(), ring.height(), down)
        squares.append(QRectF(left, top, right - left, bottom - top))
    return squares


def _span(place: int, start: float, length: float, corner: float) -> tuple[int, int]:
    inner = [start + corner + (length - 2 * corner) * step / (_ROW - 1) for step in range(_ROW)]
    edges = [start, *inner, start + length]
    return round(edges[place]), round(edges[place + 1])


def _distance(rect: QRectF, point: QPointF) -> float:
    return 0 if rect.contains(point) else (rect.center() - point).manhattanLength()


@lru_cache(maxsize=4)
def layout_for(width: float, height: float, players: int) -> Layout:
    return Layout(width, height, players)
