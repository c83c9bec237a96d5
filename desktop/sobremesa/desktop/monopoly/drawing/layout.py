"""Where everything lies, for a canvas size and a number of players. Treat the rectangles as read-only."""

import math
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from sobremesa.core.monopoly.board import JAIL, SQUARES
from sobremesa.desktop.table.canvas import SMALLEST_UPRIGHT, is_upright
from sobremesa.desktop.table.paint import around, inset

Side = Literal["bottom", "left", "top", "right", "corner"]

RIM = 6  # the walnut frame around the ring
TOKEN_HEIGHT = 1.1  # with its plinth, in widths
_SIDES: tuple[Side, ...] = ("bottom", "left", "top", "right")
_ROW = SQUARES // 4
_SHOWING = 0.55  # of each token in a crowd, at least
_MARGIN = 4
_OVERHANG = 6  # of buildings, from their band into the middle
_PANELS = 330  # the height that the players share, so that all the rest of a taller window is the history's
_LOWEST_PANEL, _TALLEST_PANEL, _PANEL_WHEN_OUT = 47, 104, 25
_ROOMY_PANEL, _TALLEST_BELOW = 54, 140
_NARROW_TOP, _NARROW_SIDE = 74, 135  # a square of less width gives more of it to its words


class Parts(NamedTuple):
    """The places on a square."""

    band: QRectF  # a street's colour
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
        edge = 4 if width >= _NARROW_TOP else 1.5
        plate = QRectF(x + edge, name.bottom(), width - 2 * edge, line)
        stand = QRectF(x + 2, plate.bottom() + 1 if side == "bottom" else y + 2, width - 4, rest)
        return Parts(band, name, stand, plate)
    deep, room = (27, 33) if width >= _NARROW_SIDE else (20, 24)
    line = min(round(height * 0.32), 20)
    is_left = side == "left"
    band = QRectF(x + width - deep if is_left else x, y, deep, height)
    room += 0 if has_band else 12
    stand = QRectF(x + 2 if is_left else x + width - room - 2, y + 2, room, height - 4)
    across = width - room - 4 - (deep if has_band else 4)
    left = stand.right() + 1 if is_left else stand.left() - 1 - across
    name = QRectF(left, y + 1, across, height - line - 3)
    return Parts(band, name, stand, around(QPointF(name.center().x(), name.bottom() + line / 2), 72, line))


def plot_of(rect: QRectF, side: Side) -> QRectF:
    """Where a street's buildings stand: on its band, and a little beyond it."""
    left, top, right, bottom = (_OVERHANG * (side == edge) for edge in ("right", "bottom", "left", "top"))
    return parts_of(rect, side, True).band.adjusted(-left, -top, right, bottom)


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


def packed(room: QRectF, count: int, width: float, height: float, gap: float = 4) -> list[QRectF]:
    """As `grid`, with places narrowed until they all fit."""
    tried = (grid(room, count, narrower, height, gap) for narrower in range(int(width), 0, -1))
    return next(filter(None, tried), [])


def columns(row: QRectF, count: int, gap: float = 6) -> list[QRectF]:
    width = (row.width() - gap * (count - 1)) / count
    return [QRectF(row.x() + index * (width + gap), row.y(), width, row.height()) for index in range(count)]


def strip(room: QRectF, top: float, height: float) -> QRectF:
    """A row across `room`, measured from its top, or from its bottom if `top` is negative."""
    return QRectF(room.x(), (room.top() if top >= 0 else room.bottom()) + top, room.width(), height)


class Layout:
    def __init__(self, width: float, height: float, players: int, out: frozenset[int]) -> None:
        self.out = out
        edge = _MARGIN + RIM
        if is_upright(width):
            taller = height - SMALLEST_UPRIGHT.height()
            self.ring = QRectF(edge, edge, width - 2 * edge, round(550 + taller * 0.48))
            self._lay_board(round(self.ring.width() * 0.145), round(89 + taller * 0.05), 92, 6)
            top = self.ring.bottom() + edge + 2
            self._seat_below(QRectF(_MARGIN, top, width - 2 * _MARGIN, height - _MARGIN - top), players)
        else:
            column = round(width * 0.212)
            self.ring = QRectF(edge, edge, width - column - 2 * edge - 2 * _MARGIN, height - 2 * edge)
            self._lay_board(round(self.ring.width() * 0.149), round(self.ring.height() * 0.162), 108, 8)
            self._seat_beside(
                QRectF(width - column - _MARGIN - 1, _MARGIN, column, height - 2 * _MARGIN), players
            )

    def _lay_board(self, across: int, down: int, bank: int, gap: int) -> None:
        self.middle = inset(self.ring, across, down)
        self.squares = ring_squares(self.ring, across, down)
        self.token_size = round(down * 0.43)
        self.mat = room = inset(self.middle, gap, 8)
        self.bank = QRectF(room.x(), room.y(), bank, room.height())
        self.shelf = QRectF(room.right() - bank, room.y(), bank, room.height())
        self.stage = inset(room, bank + gap, 0)

    def _seat_beside(self, room: QRectF, players: int) -> None:
        """One column, with the history under the players."""
        self.panels = self._stack(room, range(players), _PANELS, _TALLEST_PANEL)
        self.side = QRectF(QPointF(room.left(), self.panels[-1].bottom() + 4), room.bottomRight())

    def _seat_below(self, room: QRectF, players: int) -> None:
        """One column of players or two, and the history beside them."""
        count = 1 if room.height() / players >= _ROOMY_PANEL else 2
        *lanes, self.side = columns(room, count + 1, _MARGIN)
        each = math.ceil(players / count)
        self.panels = [
            panel
            for index, lane in enumerate(lanes)
            for panel in self._stack(
                lane, range(players)[index * each : (index + 1) * each], lane.height() + 3, _TALLEST_BELOW
            )
        ]

    def _stack(self, lane: QRectF, seats: range, height: float, tallest: int) -> list[QRectF]:
        gone = len(self.out.intersection(seats))
        share = (height - _PANEL_WHEN_OUT * gone) // max(1, len(seats) - gone)
        pitch = max(_LOWEST_PANEL, min(tallest, share))
        tops = [0, *accumulate(_PANEL_WHEN_OUT if seat in self.out else pitch for seat in seats)]
        return [strip(lane, top, below - top - 3) for top, below in pairwise(tops)]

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
        room = rect.adjusted(2, 26, -2, -16)  # between the corner's name and its note
        if square == JAIL and jailed:
            room = cell_of(rect).adjusted(2, 18, -2, -2)
        elif square == JAIL:
            room = rect.adjusted(1, 2, -cell_of(rect).width() - 1, -2)
        return _crowd(room, count, self.token_size * 1.1)


def _kerb(rect: QRectF, side: Side) -> QRectF:
    """A square's outer end and the frame beside it, where tokens hide no name, rent or building."""
    stand, reach = parts_of(rect, side, True).stand, RIM + 3
    left, top, right, bottom = (reach * (side == edge) for edge in ("left", "top", "right", "bottom"))
    return stand.adjusted(-left, -top, right, bottom)


def _crowd(room: QRectF, count: int, largest: float) -> list[QRectF]:
    """Tokens in the rows that let them be largest. They overlap if they must."""

    def size_in(cells: list[tuple[int, int]]) -> float:
        width = 1 + _SHOWING * max(column for _, column in cells)
        return min(largest, room.width() / width, room.height() / (TOKEN_HEIGHT + _SHOWING * cells[-1][0]))

    ways = [[divmod(index, per_row) for index in range(count)] for per_row in range(count, 0, -1)]
    cells = max(ways, key=size_in)
    size, last_row, per_row = size_in(cells), cells[-1][0], 1 + max(column for _, column in cells)
    across = min(size + 1, (room.width() - size) / max(1, per_row - 1))
    down = min(size * TOKEN_HEIGHT, (room.height() - size * TOKEN_HEIGHT) / max(1, last_row))
    first = around(room.center(), size + across * (per_row - 1), size * TOKEN_HEIGHT + down * last_row)
    is_tight_row = count > 1 and not last_row and across < 0.75 * size
    stagger = (room.height() - first.height()) / 2 if is_tight_row else 0  # every other one stands back
    tops = (first.y() - stagger, first.y() + stagger)
    return [
        QRectF(first.x() + across * column, tops[column % 2] + down * row, size, size * TOKEN_HEIGHT)
        for row, column in cells
    ]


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
def layout_for(width: float, height: float, players: int, out: frozenset[int] = frozenset()) -> Layout:
    """Those who are `out` give most of their panels' room to the others."""
    return Layout(width, height, players, out)
