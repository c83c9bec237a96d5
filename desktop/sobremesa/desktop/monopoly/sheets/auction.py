"""The auction of a deed, or of the bank's last house or hotel."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.rules.auctions import asking_price, highest_bid, lowest_bid
from sobremesa.core.monopoly.steps import Auction
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.drawing import pieces
from sobremesa.desktop.monopoly.drawing.layout import grid, strip
from sobremesa.desktop.monopoly.scene.context import ON_SHEET_Z, DrawingContext
from sobremesa.desktop.monopoly.sheets.questions import draw_group, lay_deed
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import BidLimit, Command, Key, Tip, look
from sobremesa.desktop.table.paint import around

_RAISES = (1, 10, 50)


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
    if is_next:
        paint.card(painter, rect, theme.PAPER_BRIGHT, seat.colour, 7, 1)
    painter.setOpacity(1 if is_in else 0.3)
    disc = around(QPointF(rect.center().x(), rect.top() + 23), min(38, rect.width() - 6))
    paint.token(painter, disc, seat.token, seat.colour)
    painter.setOpacity(1)
    paint.text(painter, strip(rect, -20, 18), note, 14, theme.INK if is_in else theme.INK_SOFT, bold=is_in)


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


def _draw_controls(at: DrawingContext, room: QRectF, auction: Auction, seat: int) -> None:
    frame, state, ui, money = at.frame, at.state, at.ui, at.words.money
    lowest, most = lowest_bid(state, auction), max(0, highest_bid(state, auction, seat))
    is_asked = frame.settled and at.asked == seat
    title = tr("{name}, your bid?", name=at.name(seat)) if is_asked else at.name(seat)
    frame.put("speaker", strip(room, 0, 22), look(pieces.heading, title, at.seats[seat], 16), ON_SHEET_Z)

    floor = lowest if lowest > auction.bid + _RAISES[1] else auction.bid  # bidding may open at half price
    bids = {step: floor + step for step in _RAISES} | {_RAISES[0]: lowest}
    commands: list[tuple[Key, Command]] = [
        (("bid", step), at.command(seat, actions.Bid(amount), "+" + at.words.figure(step)))
        if auction.bid
        else (("bid", step), at.command(seat, actions.Bid(amount), money(amount)))
        for step, amount in bids.items()
    ]
    advised = at.advised(seat)
    if isinstance(advised, actions.Bid) and advised.amount not in bids.values():
        commands[-1] = ("bid", "advised"), at.command(seat, advised, money(advised.amount))
    passing = at.command(seat, actions.PASS)
    usual = bids[_RAISES[1]]
    if is_asked:
        frame.primary = at.command(seat, actions.Bid(usual)) if usual <= most else passing
        frame.tools.append(passing)
        frame.shortcuts[Qt.Key.Key_P] = passing.do
        frame.prompt = tr("{name}: raise the bid, or pass. A pass is final.", name=at.name(seat))
        if not auction.bid:
            frame.prompt = tr("{name}: open the bidding, or pass. A pass is final.", name=at.name(seat))
    at.buttons(strip(room, 26, 33), [*commands, ("pass", passing)])

    price = BOARD[auction.square].price if auction.lot == "deed" else BOARD[auction.square].house_price
    limit = min(most, ui.amounts.get(seat, max(price, lowest)))
    at.text("or", strip(room, -88, 18), tr("Or choose a figure, or type one:"), 14, theme.INK_SOFT)
    at.amount(strip(room, -69, 29), seat, limit, most, partial(ui.amounts.__setitem__, seat))

    def order() -> BidLimit:
        ui.typing = ui.typed = None
        return BidLimit(seat, limit)

    row = strip(room, -35, 33)
    outright = QRectF(row.x(), row.y(), row.width() * 0.36, row.height())
    at.button("outright", outright, at.command(seat, actions.Bid(max(1, limit))))
    proxy = Command(tr("Bid for me up to {amount}", amount=money(limit)), order)
    at.button("proxy", row.adjusted(outright.width() + 6, 0, 0, 0), proxy)
