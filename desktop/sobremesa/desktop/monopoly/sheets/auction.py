"""The auction of a deed, or of the bank's last house or hotel."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.rules.auctions import asking_price, highest_bid, lowest_bid
from sobremesa.core.monopoly.steps import Auction
from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.monopoly.drawing import pieces
from sobremesa.desktop.monopoly.drawing.layout import grid, strip
from sobremesa.desktop.monopoly.scene.context import BUTTON, ON_SHEET_Z, DrawingContext
from sobremesa.desktop.monopoly.sheets.questions import draw_group, lay_deed
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import BidLimit, Command, Key, Tip
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import around

_RAISE = 10
_MOST_TYPED = 99_999  # a figure beyond the bidder's cash is refused as typed, never cut down and bid


def draw_auction(at: DrawingContext, auction: Auction) -> None:
    layout = at.layout
    paper = around(layout.stage.united(layout.shelf).center(), layout.stage.united(layout.shelf).width(), 360)
    room = at.sheet(paper, tr("Up for auction: {lot}", lot=at.words.lot(auction.lot, auction.square)), NOBODY)
    left = QRectF(room.x(), room.y(), pieces.DEED_SIZE[0], room.height())
    if auction.lot == "deed":
        lay_deed(at, left, auction.square)
        draw_group(at, strip(left, -42, 42), auction.square)
    else:
        at.frame.put("lot", strip(left, 20, 130), look(picture, f"monopoly/{auction.lot}"), ON_SHEET_Z)
        note = tr("The winner pays the bid on top of the usual price, and builds at once.")
        at.text("note", strip(left, 160, 100), note, 16)
    room.setLeft(left.right() + 16)
    _draw_standing(at, strip(room, 0, 62), auction)
    _draw_bidders(at, strip(room, 68, 66), auction)
    bidder = next((seat for seat in auction.bidders if at.seats[seat].is_mine), None)
    controls = room.adjusted(0, 140, 0, 0)
    if bidder is None:
        at.text("waiting", controls, tr("The others are bidding…"), 17, theme.INK_SOFT)
    elif bidder in at.frame.bid_limits:
        _draw_order(at, controls, bidder)
    elif lowest_bid(at.state, auction) > highest_bid(at.state, auction, bidder):
        _draw_shortage(at, controls, bidder)
    else:
        _draw_controls(at, controls, auction, bidder)


def _standing(painter: QPainter, rect: QRectF, figure: str, note: str, leader: Seat | None) -> None:
    pieces.tray(painter, rect)
    picture(painter, QRectF(rect.x() + 12, rect.y() + 9, 44, 44), "monopoly/gavel")
    room = rect.adjusted(62, 5, -62, -6)
    paint.text(painter, strip(room, 0, 32), figure, 27, theme.ON_FELT, bold=True, display=True)
    paint.text(painter, strip(room, -19, 18), note, 15, theme.ON_FELT)
    if leader:
        paint.token(painter, QRectF(rect.right() - 54, rect.y() + 10, 42, 42), leader.token, leader.colour)


def _draw_standing(at: DrawingContext, rect: QRectF, auction: Auction) -> None:
    if auction.leader == NOBODY:
        price = asking_price(auction.square)
        asked = tr("The bank asks {amount}", amount=at.words.money(price))
        if lowest_bid(at.state, auction) < price:
            asked = tr("Asking {amount}, or best offer", amount=at.words.money(price))
        figure, note, leader = tr("No bid yet"), asked, None
    else:
        leader = at.seats[auction.leader]
        figure, note = at.words.money(auction.bid), tr("{name} leads", name=leader.name)
    at.frame.put(
        "bid", rect, look(_standing, figure, note, leader), ON_SHEET_Z, tip=partial(Tip, figure, note)
    )


def _bidder(painter: QPainter, rect: QRectF, seat: Seat, note: str, is_in: bool, is_next: bool) -> None:
    now = theme.theme()
    if is_next:
        paint.card(painter, rect, now.raised, seat.colour, 7, 1)
    painter.setOpacity(1 if is_in else 0.3)
    disc = around(QPointF(rect.center().x(), rect.top() + 23), min(38, rect.width() - 6))
    paint.token(painter, disc, seat.token, seat.colour)
    painter.setOpacity(1)
    paint.text(painter, strip(rect, -20, 18), note, 14, now.text if is_in else now.muted, bold=is_in)


def _draw_bidders(at: DrawingContext, row: QRectF, auction: Auction) -> None:
    seats = at.state.seats_from(0)
    width = min(76, (row.width() + 2) // len(seats) - 2)
    for seat, rect in zip(seats, grid(row, len(seats), width, row.height(), 2), strict=True):
        is_in, cash = seat in auction.bidders, at.state.players[seat].cash
        note = (at.words.money if width > 60 else at.words.brief)(cash) if is_in else tr("Out")
        face = look(_bidder, at.seats[seat], note, is_in, auction.bidders[:1] == (seat,))
        tip = partial(Tip, at.name(seat), tr("Cash: {amount}", amount=at.words.money(cash)))
        at.frame.put(("bidder", seat), rect, face, ON_SHEET_Z, tip=tip)


def _draw_order(at: DrawingContext, room: QRectF, seat: int) -> None:
    limits = at.frame.bid_limits
    note = tr("Bidding for {name}, up to {amount}.", name=at.name(seat), amount=at.words.money(limits[seat]))
    at.text("waiting", strip(room, 20, 50), note, 17)
    stop = Command(tr("Bid by hand again"), BidLimit(seat, None))
    at.button("stop", around(strip(room, 80, 34).center(), 200, 34), stop)


def _draw_shortage(at: DrawingContext, room: QRectF, seat: int) -> None:
    """The Host passes for a bidder who cannot pay, after a moment in which they may reach for a mortgage."""
    frame, note = at.frame, tr("{name} lacks the cash to bid.", name=at.name(seat))
    at.text("short", strip(room, 10, 30), note, 17, bold=True)
    if not (frame.settled and at.asked == seat):
        return
    frame.primary, frame.prompt = at.command(seat, actions.PASS), note
    frame.shortcuts[Qt.Key.Key_P] = frame.primary.do
    if left := frame.seconds_left:
        at.text(
            "clock", strip(room, 42, 24), trn("Passing in {n} second", "Passing in {n} seconds", left), 16
        )
    raising: list[tuple[Key, Command]] = [
        ("raise", Command(tr("Raise cash"), partial(at.ui.open_estate, seat)))
    ]
    at.buttons(
        strip(room, 76, BUTTON + 6),
        [*(raising if at.state.players[seat].deeds else []), ("pass", frame.primary)],
    )


def _chosen_figure(at: DrawingContext, auction: Auction, seat: int) -> int | None:
    """What the bidder has set, until a bid overtakes it; or else the coach's advice."""
    chosen, advised = at.ui.amounts.get(seat), at.advised(seat)
    if chosen is not None and (at.ui.typed is not None or chosen > auction.bid):
        return chosen
    return advised.amount if isinstance(advised, actions.Bid) else None


def _draw_controls(at: DrawingContext, room: QRectF, auction: Auction, seat: int) -> None:
    """One figure, and one button that bids it."""
    frame, state, ui = at.frame, at.state, at.ui
    lowest, most = lowest_bid(state, auction), highest_bid(state, auction, seat)
    is_asked, is_deed = frame.settled and at.asked == seat, auction.lot == "deed"
    title = tr("{name}, your bid?", name=at.name(seat)) if is_asked else at.name(seat)
    frame.put("speaker", strip(room, 0, 22), look(pieces.heading, title, at.seats[seat], 16), ON_SHEET_Z)

    usual = auction.bid + _RAISE if auction.bid or not is_deed else asking_price(auction.square)
    chosen = _chosen_figure(at, auction, seat)
    figure = max(lowest, min(most, usual)) if chosen is None else chosen
    change = partial(ui.amounts.__setitem__, seat)
    at.amount(strip(room, 28, 36), seat, figure, most, change, (-_RAISE, 0, _RAISE), lowest, _MOST_TYPED)

    bid, passing = at.command(seat, actions.Bid(max(1, figure))), at.command(seat, actions.PASS)
    if is_asked:
        frame.primary = bid
        frame.on_enter = None if ui.typed is None else bid.do
        frame.shortcuts[Qt.Key.Key_P] = passing.do
        frame.prompt = tr(
            "{name}: bid, or type a figure and press Enter. A pass is final.", name=at.name(seat)
        )
    row = strip(room, 72, BUTTON + 10)
    at.button("place bid", row.adjusted(0, 0, -row.width() * 0.36, 0), bid)
    at.button("pass", row.adjusted(row.width() * 0.64 + 6, 0, 0, 0), passing)

    price = BOARD[auction.square].price if is_deed else BOARD[auction.square].house_price
    limit = min(most, max(price, figure) if chosen is None else chosen)

    def order() -> BidLimit:
        ui.typing = ui.typed = None
        return BidLimit(seat, limit)

    proxy = Command(tr("Bid for me up to {amount}", amount=at.words.money(limit)), order)
    at.button("proxy", strip(room, -31, 29), proxy)
