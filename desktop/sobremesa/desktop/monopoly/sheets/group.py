"""A deed's group laid out in the middle, with a button for all that can be done with each deed."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.board import BANK, BOARD, HOTEL
from sobremesa.core.monopoly.rules.building import building_price, sell_down_refusal
from sobremesa.core.monopoly.rules.debts import hand_over_refusal
from sobremesa.core.monopoly.rules.worth import building_refund, lift_cost
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.drawing import figures, pieces, squares
from sobremesa.desktop.monopoly.drawing.layout import strip
from sobremesa.desktop.monopoly.scene import tips
from sobremesa.desktop.monopoly.scene.context import BUTTON, SHEET_Z, DrawingContext
from sobremesa.desktop.monopoly.scene.gestures import offer_opening
from sobremesa.desktop.monopoly.scene.ui_state import Draft
from sobremesa.desktop.monopoly.sheets.questions import lay_deed
from sobremesa.desktop.monopoly.text.words import buildings, group_name
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import Command, Key
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import around, inset


def draw_opened_deed(at: DrawingContext, opened: int) -> None:
    state, layout, group = at.state, at.layout, BOARD[opened].group
    owner, table = state.owners[opened], layout.stage.united(layout.shelf)
    room = at.sheet(around(table.center(), table.width(), 360), group_name(group), owner)
    lay_deed(at, room, opened)
    foot = QRectF(room.x(), room.bottom() - BUTTON, pieces.DEED_SIZE[0], BUTTON)
    if at.seats[owner].is_mine:
        is_for_sale = at.holding(opened).is_for_sale
        label = tr("Not for sale") if is_for_sale else tr("Allow offers")
        mark = at.command(owner, actions.MarkNotForSale(opened, is_for_sale), label)
        at.button("mark", foot.adjusted(0, 0, -72, 0), mark)
        foot.setLeft(foot.right() - 68)
    at.button("close", foot, Command(tr("Done"), at.ui.close))
    room.setLeft(room.left() + pieces.DEED_SIZE[0] + 14)
    levels = [level for level in range(HOTEL) if sell_down_refusal(state, owner, opened, level) is None]
    if levels and at.seats[owner].is_mine:
        _draw_selling_down(at, strip(room, -54, 54), owner, opened, levels)
        room.setBottom(room.bottom() - 56)
    pitch = min(92, (room.height() + 4) / len(group.squares))
    for place, square in enumerate(group.squares):
        _draw_row(at, strip(room, place * pitch, pitch - 5), square, square == opened)
    at.frame.primary = Command(tr("Done"), at.ui.close)
    at.frame.prompt = tr("{group}: the game waits until you are done.", group=group_name(group))
    if at.has_company and not at.asks_person:
        at.frame.prompt = tr("{group}: the others play on meanwhile.", group=group_name(group))


def _row(
    painter: QPainter,
    rect: QRectF,
    square: int,
    name: str,
    figure: str,
    owner: Seat | None,
    level: int,
    is_open: bool,
) -> None:
    now = theme.theme()
    paint.card(painter, rect, now.raised, now.muted if is_open else now.line, 7, 0)
    line = strip(inset(rect, 7, 0), 4, rect.height() - 42)
    pieces.chip(painter, QRectF(line.x(), line.center().y() - 11, 17, 22), square, False)
    plate = QRectF(line.right() - 84, line.center().y() - 9, 84, 18)
    built = QRectF(plate.left() - 84, line.center().y() - 10, 78, 20)
    if owner:
        squares.plate(painter, plate, figure, owner)
    if level:
        figures.buildings(painter, built, level)
    line.setRight((built if level else plate).left() - 4)
    paint.text(painter, line.adjusted(23, 0, 0, 0), name, 16, now.text, paint.LEFT, bold=True, wrap=True)


def _draw_row(at: DrawingContext, rect: QRectF, square: int, is_open: bool) -> None:
    state, key, name = at.state, ("row", square), at.words.square(square)
    owner = state.owners[square]
    figure = "—" if state.is_mortgaged(square) else tips.rent_figure(at, square)
    face = look(
        _row, square, name, figure, None if owner == BANK else at.seats[owner], state.levels[square], is_open
    )
    at.frame.put(key, rect, face, SHEET_Z + 1, name=name)
    foot = strip(inset(rect, 7, 0), -36, 30)
    if owner == BANK:
        at.text(("unsold", square), foot, tips.standing(at, square), 15, theme.INK_SOFT)
        return
    if not is_open:
        at.frame.tap(key, partial(at.ui.open_deed, square))
    at.buttons(foot, _commands(at, owner, square))


def _commands(at: DrawingContext, owner: int, square: int) -> list[tuple[Key, Command]]:
    state, change, deed = at.state, at.words.change, BOARD[square]
    commands: list[tuple[Key, Command]] = []

    def add(key: str, action: actions.Action, label: str) -> None:
        commands.append(((key, square), at.command(owner, action, label)))

    if at.seats[owner].is_mine:
        if state.is_mortgaged(square):
            add("lift", actions.LIFT[square], tr("Lift {change}", change=change(-lift_cost(square))))
        elif deed.house_price:
            add(
                "build",
                actions.BUILD[square],
                tr("Build {change}", change=change(-building_price(state, square))),
            )
        if state.built & state.holding(owner, square):
            add("sell", actions.SELL[square], tr("Sell {change}", change=change(building_refund(square))))
        elif not state.is_mortgaged(square):
            add("mortgage", actions.MORTGAGE[square], tr("Mortgage {change}", change=change(deed.mortgage)))
        if hand_over_refusal(state, owner, square) is None:
            commands = [command for command in commands if command[0] != ("build", square)]
            add(
                "hand over",
                actions.HandOver(square),
                tr("Pay {amount} with it", amount=at.words.money(deed.price)),
            )
    elif at.my_seats:
        opening = offer_opening(at, Draft(at.actor, owner, taken=frozenset([square])))
        commands.append((("ask", square), Command(tr("Make an offer for it"), opening, "icons/trade")))
    return commands


def _draw_selling_down(at: DrawingContext, room: QRectF, owner: int, square: int, levels: list[int]) -> None:
    note = tr("The bank is short of houses. Sell every street down to:")
    at.text("shortage", strip(room, 0, 20), note, 14, theme.INK_SOFT)
    commands = [
        (("sell down", level), at.command(owner, actions.SellDown(square, level), buildings(level)))
        for level in levels
    ]
    at.buttons(strip(room, 22, 30), commands)
