"""What always lies in the middle: the bank on the left, and the round, the decks and the pot on the right."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sobremesa.core.monopoly.board import BOARD, POT, squares_in
from sobremesa.core.monopoly.cards import CHANCE, CHEST
from sobremesa.core.monopoly.rules.worth import net_worth
from sobremesa.desktop.language import number, tr, trn
from sobremesa.desktop.monopoly.drawing import pieces
from sobremesa.desktop.monopoly.drawing.layout import columns, grid, packed, strip
from sobremesa.desktop.monopoly.scene import tips
from sobremesa.desktop.monopoly.scene.context import LOOSE_Z, SMALL_DEED, DrawingContext
from sobremesa.desktop.monopoly.scene.track import CARRIED_BUILDING
from sobremesa.desktop.monopoly.text.words import deck_name
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import Tip
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import inset

_FACADE = 104
_STOCK = 62
_DRAWER = 112
_RANK = 17
_FREE_PARKING = next(square.index for square in BOARD if square.kind == "free_parking")


def _bank(painter: QPainter, rect: QRectF, has_mortgages: bool) -> None:
    pieces.board_card(painter, rect)
    now = theme.theme()
    picture(painter, strip(rect, 7, _FACADE - 32), "monopoly/bank")
    paint.text(
        painter,
        strip(inset(rect, 4, 0), _FACADE - 24, 22),
        tr("The bank"),
        16,
        now.text,
        bold=True,
        display=True,
    )
    drawer = inset(strip(rect, -_DRAWER, _DRAWER), 5)
    pieces.hollow(painter, drawer)
    paint.text(painter, strip(drawer, 1, 17), tr("Mortgages"), 13, now.muted, bold=True)
    if not has_mortgages:
        hint = tr("Drop a deed here to borrow on it")
        paint.text(painter, drawer.adjusted(6, 18, -6, -6), hint, 13, now.muted, wrap=True)


def draw_bank(at: DrawingContext) -> None:
    frame, state = at.frame, at.state
    rect = strip(at.layout.bank, 0, _FACADE + _STOCK + _DRAWER)
    frame.put("bank", rect, look(_bank, bool(state.mortgaged)), 2, name=tr("The bank"), tip=tips.bank_tip)
    row = strip(inset(rect, 5, 0), _FACADE, _STOCK)
    stocks = (("house", tr("House"), state.houses), ("hotel", tr("Hotel"), state.hotels))
    for spot, (piece, name, count) in zip(columns(row, 2, 4), stocks, strict=True):
        frame.put(
            piece,
            spot,
            look(pieces.stock, piece, number(count)),
            LOOSE_Z,
            name=name,
            tip=partial(tips.stock_tip, at, piece),
            lifted=(look(picture, f"monopoly/{piece}"), CARRIED_BUILDING),
        )
    pledged = squares_in(state.mortgaged)
    drawer = strip(rect, -_DRAWER, _DRAWER).adjusted(7, 23, -7, -7)
    spots = grid(drawer, len(pledged), 20, 25, 2) or packed(drawer, len(pledged), 12, 18, 1)
    for square, spot in zip(pledged, spots, strict=True):
        frame.put(
            ("pledged", square),
            spot,
            look(pieces.chip, square, False),
            LOOSE_Z,
            name=tr("{square}, mortgaged", square=at.words.square(square)),
            tip=partial(tips.square_tip, at, square),
            lifted=(at.small(square), SMALL_DEED),
        )


def draw_standings(at: DrawingContext) -> None:
    """A game with a last round is won on net worth, which the cash on the panels does not show."""
    state, bank = at.state, at.layout.bank
    if not (state.options.round_limit or at.has_time_limit):
        return
    seats = sorted(state.seats_from(0), key=lambda seat: -net_worth(state, seat))
    rows = tuple((at.seats[seat], at.words.money(net_worth(state, seat))) for seat in seats)
    top = _FACADE + _STOCK + _DRAWER + 4
    shown = rows[: int((bank.height() - top - _RANK - 2) // _RANK)]
    tip = partial(Tip, tr("Net worth"), "\n".join(f"{seat.name}: {figure}" for seat, figure in rows))
    rect = strip(bank, top, _RANK * (len(shown) + 1) + 5)
    at.frame.put("standings", rect, look(_standings, tr("Net worth"), shown), 2, tip=tip)


def _standings(painter: QPainter, rect: QRectF, title: str, rows: tuple[tuple[Seat, str], ...]) -> None:
    pieces.board_card(painter, rect)
    now = theme.theme()
    room = inset(rect, 10, 2)
    paint.text(painter, strip(room, 0, _RANK), title, 13, now.muted, bold=True)
    for place, (seat, figure) in enumerate(rows, 1):
        row = strip(room, place * _RANK, _RANK)
        paint.token(painter, QRectF(row.x(), row.y(), _RANK - 1, _RANK - 1), seat.token, seat.colour)
        paint.text(painter, row.adjusted(_RANK, 0, 0, 0), figure, 14, now.text, paint.RIGHT, bold=place == 1)


def draw_shelf(at: DrawingContext) -> None:
    frame, state, shelf = at.frame, at.state, at.layout.shelf
    title, note = at.words.town, at.narrator.progress(state)
    if state.options.round_limit:
        left = max(0, state.options.round_limit - state.round)
        title, note = (
            note,
            tr("The last round") if left == 1 else trn("{n} round left", "{n} rounds left", left),
        )
    tip = partial(Tip, title, note)
    frame.put("round", strip(shelf, 0, 48), look(pieces.plaque, "", title, note), 2, tip=tip)
    for deck in (CHANCE, CHEST):
        face = look(pieces.pile, deck, deck_name(deck))
        frame.put(
            ("deck", deck), strip(shelf, 56 + 80 * deck, 73), face, 2, tip=partial(tips.deck_tip, at, deck)
        )
    if state.options.fines_go_to == POT:
        face = look(_pot, at.words.money(state.pot), min(5, (state.pot + 99) // 100))
        frame.put("pot", strip(shelf, 216, 104), face, 2, tip=partial(tips.square_tip, at, _FREE_PARKING))


def _pot(painter: QPainter, rect: QRectF, figure: str, fullness: int) -> None:
    pieces.plaque(painter, rect, "", figure, tr("The pot"))
    side = 30 + 6 * fullness
    painter.setOpacity(1 if fullness else 0.3)
    picture(
        painter, QRectF(rect.center().x() - side / 2, rect.bottom() - 42 - side, side, side), "monopoly/pot"
    )
