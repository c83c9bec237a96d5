"""The road ahead: where each roll would land, and what it would cost there."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sobremesa.core.monopoly.board import BANK, BOARD, SQUARES
from sobremesa.core.monopoly.preview import distances_ahead, landing_cost
from sobremesa.core.monopoly.rules.speed_die import rolls_speed_die
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.monopoly.drawing import figures, pieces
from sobremesa.desktop.monopoly.drawing.layout import columns, strip
from sobremesa.desktop.monopoly.drawing.squares import art_of
from sobremesa.desktop.monopoly.scene import tips
from sobremesa.desktop.monopoly.scene.context import DrawingContext
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import around, inset

PREVIEW_HEIGHT = 104

_WIDEST_CELL = 42


def draw_roll_preview(at: DrawingContext, centre: QPointF, seat: int) -> None:
    state, totals = at.state, tuple(distances_ahead(at.state, seat))
    rect = around(centre, min(at.layout.stage.width(), 8 + _WIDEST_CELL * len(totals)), PREVIEW_HEIGHT)
    title = tr("Where each roll would take you")
    if rolls_speed_die(state, seat):
        title = tr("Where each move would take you. The tycoon then goes further.")
    at.frame.put("road", rect, look(_paper, title, totals), 2)
    for total, cell in zip(totals, _cells(rect, len(totals)), strict=True):
        square = (state.players[seat].square + total) % SQUARES
        owner = state.owners[square]
        cost = landing_cost(state, seat, square, total)
        figure = "−" + at.words.brief(cost) if cost else ""
        face = look(
            _stop, square, None if owner == BANK else at.seats[owner], state.is_mortgaged(square), figure
        )
        at.frame.put(("road", total), cell, face, 3, tip=partial(tips.square_tip, at, square))
        at.frame.spotlight(("road", total), [("square", square)], at.seats[seat].colour)


def _cells(paper: QRectF, count: int) -> list[QRectF]:
    return columns(paper.adjusted(7, 22, -7, -6), count, 0)


def _paper(painter: QPainter, rect: QRectF, title: str, totals: tuple[int, ...]) -> None:
    pieces.board_card(painter, rect, 9, 2)
    paint.text(painter, strip(inset(rect, 8, 0), 3, 18), title, 14, theme.theme().muted)
    for total, cell in zip(totals, _cells(rect, len(totals)), strict=True):
        paint.text(
            painter, strip(cell, 0, 18), number(total), 15, theme.theme().text, bold=True, display=True
        )


def _stop(
    painter: QPainter, rect: QRectF, square: int, owner: Seat | None, mortgaged: bool, cost: str
) -> None:
    width = min(28, rect.width() - 5)
    spot = around(QPointF(rect.center().x(), rect.top() + 39), width, width * 9 / 7)
    if BOARD[square].price:
        pieces.chip(painter, spot, square, mortgaged)
    else:
        picture(painter, inset(spot, -width / 10, 0), art_of(square))
    if owner:
        figures.flag(painter, around(spot.bottomRight() - QPointF(7, 3), 21, 14), owner)
    paint.text(painter, strip(inset(rect, 1, 0), 63, 16), cost, 14, theme.theme().loss, bold=True)
