"""The scores, counted up by source, and under them whoever was knocked out."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sobremesa.desktop.language import number, tr
from sobremesa.desktop.shell.ending.paper import Z
from sobremesa.desktop.story.epilogue import Exit
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import AnyFrame, Tip
from sobremesa.desktop.table.looks import look

Sheet = list[tuple[str, list[int]]]

_HEAD, _TOTAL, _GAP = 56, 36, 12
_TALLEST_ROW, _TALLEST_EXIT = 32, 50


def rows_that_count(sheet: Sheet, seats: list[int]) -> Sheet:
    """Those seats' figures, less any source that gave nobody a thing. One seat alone needs no count."""
    rows = [(source, [figures[seat] for seat in seats]) for source, figures in sheet]
    return [row for row in rows if any(row[1])] if len(seats) > 1 else []


def heights(room: float, rows: int, exits: int) -> tuple[float, float]:
    """Of the count, and of the list of those knocked out."""
    fixed = _HEAD + _TOTAL + _GAP if rows else 0
    line = (room - fixed) / max(1, rows + exits)
    return fixed + rows * min(line, _TALLEST_ROW), exits * min(line, _TALLEST_EXIT)


def draw_count(
    frame: AnyFrame, room: QRectF, seats: list[Seat], sheet: Sheet, winners: list[Seat], counted: float
) -> None:
    """`counted` goes from 0 to 1 as the rows are added up."""
    line = (room.height() - _HEAD - _TOTAL - _GAP) / len(sheet)
    labels = min(
        200, room.width() * 0.4, max(paint.text_width(source, theme.enlarged(17)) for source, _ in sheet) + 16
    )
    column = (room.width() - labels) / len(seats)
    for index, seat in enumerate(seats):
        rect = QRectF(room.x() + labels + index * column, room.y(), column, room.height() - _GAP)
        frame.put(("results-seat", index), rect, look(_column, seat, seat in winners), Z)
    top, totals = room.y() + _HEAD, [0] * len(seats)
    for index, (source, figures) in enumerate(sheet):
        share = max(0, min(1, counted * len(sheet) - index))
        shown = [round(figure * share) for figure in figures]
        totals = [total + figure for total, figure in zip(totals, shown, strict=True)]
        _put_row(
            frame, QRectF(room.x(), top, room.width(), line), labels, seats, source, shown if share else []
        )
        top += line
    _put_row(frame, QRectF(room.x(), top, room.width(), _TOTAL), labels, seats, tr("Total"), totals, True)


def draw_exits(
    frame: AnyFrame, room: QRectF, seats: list[Seat], exits: tuple[Exit, ...], places: list[int]
) -> None:
    """The best placed first."""
    line = room.height() / len(exits)
    for index, gone in enumerate(reversed(exits)):
        victor = None if gone.by is None else seats[gone.by]
        drawing = look(_exit, number(places[gone.seat]), seats[gone.seat], victor, gone.words)
        rect = QRectF(room.x(), room.y() + index * line, room.width(), line)
        frame.put(("results-exit", gone.seat), rect, drawing, Z, tip=partial(Tip, gone.words))


def _put_row(
    frame: AnyFrame,
    rect: QRectF,
    labels: float,
    seats: list[Seat],
    source: str,
    figures: list[int],
    is_total: bool = False,
) -> None:
    cells = tuple(number(figure) for figure in figures)
    spoken = ", ".join(f"{seat.name} {cell}" for seat, cell in zip(seats, cells, strict=False))
    drawing = look(_row, labels, source, cells, is_total)
    frame.put(("results-row", source), rect, drawing, Z, tip=partial(Tip, source, spoken))


def _column(painter: QPainter, rect: QRectF, seat: Seat, has_won: bool) -> None:
    colours = theme.theme()
    if has_won:
        paint.card(painter, paint.inset(rect, 2, -2), colours.raised, seat.colour, 9, 1)
    seat.look.paint(painter, paint.around(QPointF(rect.center().x(), rect.top() + 19), 32))
    name = QRectF(rect.x() + 4, rect.y() + 36, rect.width() - 8, 18)
    paint.text(painter, name, seat.name, 16, colours.text, bold=True)


def _rule(painter: QPainter, rect: QRectF, is_heavy: bool = False) -> None:
    colours = theme.theme()
    ink = paint.faded(colours.text, 1) if is_heavy else paint.faded(colours.line, 0.6)
    painter.fillRect(QRectF(0, 0, rect.width(), 1.5 if is_heavy else 0.8), ink)


def _row(
    painter: QPainter, rect: QRectF, labels: float, source: str, cells: tuple[str, ...], is_total: bool
) -> None:
    _rule(painter, rect, is_total)
    size, ink = 22 if is_total else 17, theme.theme().text
    paint.text(painter, QRectF(0, 0, labels, rect.height()), source, size, ink, paint.LEFT, is_total)
    for index, cell in enumerate(cells):
        column = (rect.width() - labels) / len(cells)
        room = QRectF(labels + index * column, 0, column, rect.height())
        paint.text(painter, paint.inset(room, 4, 0), cell, size, ink, bold=is_total)


def _exit(painter: QPainter, rect: QRectF, place: str, seat: Seat, victor: Seat | None, words: str) -> None:
    _rule(painter, rect)
    colours, side = theme.theme(), min(36, rect.height() - 6)
    paint.text(painter, QRectF(0, 0, 28, rect.height()), place, 20, colours.muted, bold=True, display=True)
    seat.look.paint(painter, paint.around(QPointF(52, rect.center().y()), side))
    paint.text(painter, rect.adjusted(80, 0, -44, 0), words, 18, colours.text, paint.LEFT, wrap=True)
    if victor:
        victor.look.paint(painter, paint.around(QPointF(rect.right() - 20, rect.center().y()), side * 0.8))
