"""The questions that the game asks a person, each on a sheet in the middle."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.board import BOARD, STREETS, squares_in
from sobremesa.core.monopoly.rules.building import building_price, sites
from sobremesa.core.monopoly.rules.forced import highest_price, street_to_price, swap_refusal
from sobremesa.core.monopoly.rules.travel import destinations, fare
from sobremesa.core.monopoly.rules.worth import can_raise
from sobremesa.core.monopoly.steps import ForcedSale, ToBuy, ToPlace
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.drawing import figures, pieces
from sobremesa.desktop.monopoly.drawing.layout import columns, grid, packed, strip
from sobremesa.desktop.monopoly.scene import tips
from sobremesa.desktop.monopoly.scene.context import BUTTON, ON_SHEET_Z, SMALL_DEED, DrawingContext
from sobremesa.desktop.monopoly.scene.track import CARRIED_BUILDING
from sobremesa.desktop.monopoly.sheets.debts import raising_command
from sobremesa.desktop.monopoly.text.words import group_name
from sobremesa.desktop.table import theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.frame import Command, Key, Play, Tip
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import around

SHEET_HEIGHT = 322


def deed_sheet(
    at: DrawingContext, title: str, seat: int, square: int, height: float = SHEET_HEIGHT
) -> QRectF:
    """A sheet with a deed lying on its left. Returns the room beside the deed."""
    stage = at.layout.stage
    room = at.sheet(around(stage.center(), min(stage.width(), 500), height), title, seat)
    lay_deed(at, room, square)
    return room.adjusted(pieces.DEED_SIZE[0] + 14, 0, 0, 0)


def lay_deed(at: DrawingContext, room: QRectF, square: int) -> None:
    at.frame.put(
        "deed",
        QRectF(room.x(), room.y() + 2, *pieces.DEED_SIZE),
        tips.deed_look(at, square),
        ON_SHEET_Z,
        name=at.words.square(square),
        lifted=(at.small(square), SMALL_DEED),
    )


def stack(at: DrawingContext, room: QRectF, commands: list[tuple[Key, Command]]) -> None:
    """Buttons one under another, at the foot of `room`."""
    for place, (key, command) in enumerate(commands):
        at.button(key, strip(room, (place - len(commands)) * (BUTTON + 6) + 2, BUTTON), command)


def draw_purchase(at: DrawingContext, step: ToBuy) -> None:
    frame, state, seat, money = at.frame, at.state, at.asked, at.words.money
    deed, cash = BOARD[step.square], state.players[seat].cash
    room = deed_sheet(at, tr("{name}, will you buy it?", name=at.name(seat)), seat, step.square)
    buy = at.command(seat, actions.BUY, tr("Buy for {amount}", amount=money(deed.price)))
    decline = at.command(
        seat, actions.DECLINE, tr("Auction it") if state.options.auctions else tr("Leave it")
    )
    note = tr("You would have {amount} left.", amount=money(cash - deed.price))
    frame.primary = buy if cash >= deed.price else decline
    if cash < deed.price:
        note = tr("You are {amount} short.", amount=money(deed.price - cash))
        if can_raise(state, seat, deed.price):
            buy = raising_command(at, deed.price - cash, tr("Raise the cash and buy"), actions.BUY)
    at.text("group", strip(room, 0, 18), group_name(deed.group), 15, bold=True)
    draw_group(at, strip(room, 21, 44), step.square)
    at.text("note", strip(room, 70, 22), note, 16, theme.INK if cash >= deed.price else theme.LOSS)
    at.button("buy", strip(room, 98, BUTTON + 8), buy)
    target = strip(room, 150, room.height() - 152)
    face = look(pieces.plaque, "monopoly/gavel" if state.options.auctions else "monopoly/bank", decline.label)
    frame.put(
        "gavel", target, face, ON_SHEET_Z, name=at.order(seat, actions.DECLINE), tip=partial(_gavel_tip, at)
    )
    frame.tap("gavel", decline.do)
    frame.drag("deed", ("panel", seat), Play(seat, actions.BUY), tag=at.words.change(-deed.price))
    frame.drag("deed", "gavel", decline.do)
    frame.astray["deed"] = tr("Drop the deed on your own panel to buy it.")
    frame.shortcuts |= {Qt.Key.Key_A: decline.do}
    if frame.primary is not decline:
        frame.tools.append(replace(decline, icon="monopoly/gavel" if state.options.auctions else "close"))
    frame.prompt = tr(
        "{name}: buy {square}, or let it go.", name=at.name(seat), square=at.words.square(deed.index)
    )


def _gavel_tip(at: DrawingContext) -> Tip:
    if at.state.options.auctions:
        return Tip(tr("Auction it"), tr("Everyone may bid, you included, and it may go for less. Key: A"))
    return Tip(tr("Leave it"), tr("The deed stays with the bank. Key: A"))


def draw_group(at: DrawingContext, row: QRectF, square: int) -> None:
    """Who holds each deed of a group."""
    group = BOARD[square].group.squares
    for other, spot in zip(group, packed(row, len(group), 32, 40, 12), strict=True):
        face = look(pieces.chip, other, at.state.is_mortgaged(other))
        at.frame.put(("fellow", other), spot, face, ON_SHEET_Z, tip=partial(tips.square_tip, at, other))
        if (owner := at.state.owners[other]) >= 0:
            cloth = around(spot.bottomRight() - QPointF(5, 5), figures.FLAG.width(), figures.FLAG.height())
            at.frame.put(("fellow owner", other), cloth, look(figures.flag, at.seats[owner]), ON_SHEET_Z)


def draw_travel(at: DrawingContext) -> None:
    frame, seat, stage = at.frame, at.asked, at.layout.stage
    stations, price = destinations(at.state, seat), fare(at.state, seat)
    paper = around(stage.center(), 380, 170 + (BUTTON + 6) * len(stations))
    room = at.sheet(paper, tr("{name}, take the train?", name=at.name(seat)), seat)
    ticket = tr("A ticket costs {amount}.", amount=at.words.money(price)) if price else tr("You ride free.")
    frame.put("ticket", QRectF(room.x(), room.y(), 80, 62), look(picture, "monopoly/ticket"), ON_SHEET_Z)
    at.text(
        "note",
        strip(room, 0, 62).adjusted(86, 0, 0, 0),
        ticket + " " + tr("No salary is paid on the way."),
        16,
    )
    frame.primary = stay = at.command(seat, actions.STAY)
    rides: list[tuple[Key, Command]] = []
    for station in stations:
        rides.append((("ride", station), at.command(seat, actions.Travel(station))))
        frame.drag(
            ("token", seat),
            ("square", station),
            rides[-1][1].do,
            tag=at.words.change(-price) if price else "",
        )
    frame.astray["token", seat] = tr("Trains run only to another unmortgaged station of the same owner.")
    stack(at, room, [*rides, ("stay", stay)])
    frame.prompt = tr("{name}: drag your token to another station, or stay.", name=at.name(seat))


def draw_placement(at: DrawingContext, step: ToPlace) -> None:
    frame, seat = at.frame, step.seat
    room = at.sheet(
        around(at.layout.stage.center(), 380, 240), tr("{name} wins it", name=at.name(seat)), seat
    )
    piece = look(picture, f"monopoly/{step.lot}")
    rect = around(strip(room, 0, 110).center(), 100)
    frame.put(
        "won", rect, piece, ON_SHEET_Z, name=at.words.lot(step.lot, 0), lifted=(piece, CARRIED_BUILDING)
    )
    note = tr(
        "Drag it onto one of your streets. You pay its price there, and your bid of {amount}.",
        amount=at.words.money(step.bid),
    )
    at.text("note", room.adjusted(0, 114, 0, 0), note, 17)
    for street in STREETS:
        cost = at.words.change(-building_price(at.state, street) - step.bid)
        frame.drag("won", ("square", street), Play(seat, actions.BUILD[street]), tag=cost)
    plays = [at.command(seat, actions.BUILD[street]) for street in reversed(sites(at.state, seat, step.lot))]
    frame.primary = next((command for command in plays if frame.allows(command.do)), None)
    frame.prompt = tr("{name}: choose a street for the building.", name=at.name(seat))


def draw_price(at: DrawingContext, sale: ForcedSale) -> None:
    """A holder names the price of their street in a forced sale."""
    frame, state, seat, money = at.frame, at.state, at.asked, at.words.money
    square = street_to_price(sale)
    room = deed_sheet(at, tr("{name}, name your price", name=at.name(seat)), seat, square, 360)
    most = highest_price(state, square)
    note = tr(
        "{name} must buy this street. You may ask up to {amount}.",
        name=at.name(state.current),
        amount=money(most),
    )
    at.text("note", strip(room, 0, 84), note, 16)
    advised = at.advised(seat)
    opening = advised.amount if isinstance(advised, actions.AskCash) else most
    asked = min(most, at.ui.amounts.get(seat, opening))
    at.amount(strip(room, 90, 30), seat, asked, most, partial(at.ui.amounts.__setitem__, seat))
    frame.primary = at.command(seat, actions.AskCash(asked))
    frame.on_enter = frame.primary.do if at.ui.typed is not None else None
    at.button("ask", strip(room, 128, BUTTON), frame.primary)
    theirs = squares_in(state.players[state.current].deeds)
    swaps = [swap for swap in theirs if swap_refusal(state, seat, square, swap) is None]
    if swaps:
        at.text("swaps", strip(room, 178, 20), tr("Or ask for a street instead:"), 14)
    row = strip(room, 204, SMALL_DEED.height())
    spots = grid(row, len(swaps), SMALL_DEED.width(), SMALL_DEED.height()) or columns(
        row, max(1, len(swaps)), 2
    )
    for swap, spot in zip(swaps, spots, strict=False):
        face = at.small(swap) if spot.width() == SMALL_DEED.width() else look(pieces.chip, swap, False)
        name = at.order(seat, actions.AskStreet(swap))
        frame.put(("swap", swap), spot, face, ON_SHEET_Z, name=name, tip=partial(tips.square_tip, at, swap))
        frame.tap(("swap", swap), Play(seat, actions.AskStreet(swap)))
    frame.prompt = tr(
        "{name}: name your price for {square}.", name=at.name(seat), square=at.words.square(square)
    )
