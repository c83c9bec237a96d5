"""The sheet of a player who must raise money, with a suggested way to do it."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sobremesa.core.chance import Chance
from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.board import BOARD, NOWHERE, Group, squares_in
from sobremesa.core.monopoly.estate_plans import raising_plan
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.rules.bankruptcy import bankruptcy_refusal
from sobremesa.core.monopoly.rules.debts import hand_over_refusal, put_off_refusal
from sobremesa.core.monopoly.rules.forced import cash_needed
from sobremesa.core.monopoly.rules.worth import means, oldest_debt, shortfall, total_debt
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ForcedSale
from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.monopoly.drawing import pieces
from sobremesa.desktop.monopoly.drawing.layout import columns, strip
from sobremesa.desktop.monopoly.scene.context import BUTTON, ON_SHEET_Z, DrawingContext
from sobremesa.desktop.monopoly.text.cards import card_order
from sobremesa.desktop.monopoly.text.words import group_name
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.frame import Command, Key, Play, Tip
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import around, inset

_LINE = 21
_MOST_LINES = 6


def _plan(at: DrawingContext, amount: int) -> list[Action]:
    """The suggestion is simulated, so it is worked out once for each position."""
    state, seat, ui = at.state, at.asked, at.ui
    key = seat, amount, state.players[seat].deeds, state.mortgaged, state.houses, tuple(state.levels)
    if ui.suggestion[0] != key:
        ui.suggestion = key, raising_plan(state, seat, amount)
    return ui.suggestion[1]


def raising_command(at: DrawingContext, amount: int, label: str, *then: Action) -> Command:
    """One click that raises `amount` in the suggested way, and `then` spends it."""
    first, *rest = (*_plan(at, amount), *then)
    return Command(label, Play(at.asked, first, tuple(rest)))


def draw_debt(at: DrawingContext) -> None:
    state, seat, money = at.state, at.asked, at.words.money
    debt = oldest_debt(state, seat)
    assert debt is not None
    title = at.narrator.historian.debt(seat, debt.creditor, debt.amount)
    owed, short = total_debt(state, seat), shortfall(state, seat)
    cause = "" if debt.square == NOWHERE else at.words.square(debt.square)
    if debt.reason in ("card", "repairs") and state.last_card:
        cause = card_order(state.last_card, at.words)
    if owed > debt.amount:
        more = sum(each.debtor == seat for each in state.debts) - 1
        cause = trn(
            "With {n} more debt, that makes {amount} in all",
            "With {n} more debts, that makes {amount} in all",
            more,
            amount=money(owed),
        )
    is_ruined = bankruptcy_refusal(state, seat) is None
    lines = [] if is_ruined else _plan_lines(at, short)
    room = _open(at, title.removesuffix("."), cause, owed, short, len(lines) or _MOST_LINES)
    commands: list[tuple[Key, Command]] = []
    way_out = _deeds_that_would_do(state, seat) if is_ruined else []
    if is_ruined:
        _draw_ruin(at, room)
        if way_out:
            handing_over = Play(seat, way_out[0], tuple(way_out[1:]))
            label = trn("Pay with {n} deed", "Pay with {n} deeds", len(way_out))
            commands.append(("pay with deeds", Command(label, handing_over)))
    else:
        _draw_plan(at, room, lines)
        commands.append(("raise", raising_command(at, short, tr("Raise it this way"))))
    if put_off_refusal(state, seat) is None:
        commands.append(("put off", at.command(seat, actions.PUT_OFF)))
    advice = tr("Or choose for yourself: click your deeds on the board, or drag them to the bank.")
    if way_out:
        advice = tr(
            "But {name} takes deeds at their price, and that would be enough.", name=at.name(debt.creditor)
        )
    elif is_ruined:
        advice = (
            tr("You may still try to get more for your deeds from another player.")
            if state.players[seat].deeds
            else ""
        )
    elif any(
        hand_over_refusal(state, seat, square) is None for square in squares_in(state.players[seat].deeds)
    ):
        advice = tr(
            "Or click your deeds on the board.\n{name} also takes deeds as payment, at their price.",
            name=at.name(debt.creditor),
        )
    (_close_ruined if is_ruined else _close)(at, room, advice, commands)
    at.frame.prompt = tr("{name}: you are {amount} short.", name=at.name(seat), amount=money(short))


def _deeds_that_would_do(state: State, seat: int) -> list[Action]:
    """The hand-overs, dearest first, after which a ruined player could pay. None if there are not enough."""
    trial, handed = state.copy(), list[Action]()
    while bankruptcy_refusal(trial, seat) is None:
        choices = [action for action in GAME.legal(trial, seat) if isinstance(action, actions.HandOver)]
        if not choices:
            return []
        handed.append(max(choices, key=lambda action: BOARD[action.square].price))
        GAME.perform(trial, seat, handed[-1], Chance(0))
    return handed


def draw_forced_purchase(at: DrawingContext, sale: ForcedSale) -> None:
    seat, needed = at.asked, cash_needed(at.state, sale)
    short = needed - at.state.players[seat].cash
    title = tr("{name} must buy, for {amount}", name=at.name(seat), amount=at.words.money(needed))
    lines = _plan_lines(at, short)
    room = _open(at, title, at.words.goods(0, sale.squares, ()), needed, short, len(lines))
    _draw_plan(at, room, lines)
    advice = tr("Or choose for yourself: click your deeds on the board, or drag them to the bank.")
    _close(at, room, advice, [("raise", raising_command(at, short, tr("Raise it this way")))])
    at.frame.prompt = tr("{name}: you are {amount} short.", name=at.name(seat), amount=at.words.money(short))


def _open(at: DrawingContext, title: str, cause: str, owed: int, short: int, lines: int) -> QRectF:
    stage, height = at.layout.stage, 230 + _LINE * min(lines, _MOST_LINES)
    room = at.sheet(around(stage.center(), min(stage.width(), 500), height), title, at.asked)
    at.text("cause", strip(room, 0, 18).translated(0, -6), cause, 15, theme.INK_SOFT)
    words = tr("{amount} still to raise", amount=at.words.money(short))
    at.frame.put(
        "gauge", strip(room, 18, 24), look(pieces.gauge, max(0, 1 - short / max(1, owed)), words), ON_SHEET_Z
    )
    return room.adjusted(0, 50, 0, 0)


def _close(at: DrawingContext, room: QRectF, advice: str, commands: list[tuple[Key, Command]]) -> None:
    at.frame.primary = commands[0][1]
    at.buttons(_advise(at, room, advice), commands)


def _close_ruined(at: DrawingContext, room: QRectF, advice: str, commands: list[tuple[Key, Command]]) -> None:
    """Bankruptcy is no default, and lies to one side, so that a hasty click where Roll was ends no game."""
    *spots, last = columns(_advise(at, room, advice), 3)
    for spot, (key, command) in zip(spots, commands, strict=False):
        at.button(key, spot, command)
    at.button("bankrupt", last, at.command(at.asked, actions.GO_BANKRUPT))


def _advise(at: DrawingContext, room: QRectF, advice: str) -> QRectF:
    """Returns the row for the buttons."""
    at.text("advice", strip(room, -BUTTON - 46, 38), advice, 14, theme.INK_SOFT)
    return strip(room, -BUTTON - 4, BUTTON + 2)


def _suggestion(painter: QPainter, rect: QRectF, lines: tuple[tuple[int, str], ...]) -> None:
    pieces.hollow(painter, rect)
    ink = theme.theme().text
    room = inset(rect, 10, 5)
    paint.text(
        painter, strip(room, 0, 22), tr("A way that loses little rent"), 15, ink, paint.LEFT, bold=True
    )
    for place, (square, words) in enumerate(lines):
        row = strip(room, 24 + place * _LINE, _LINE)
        if square != NOWHERE:
            pieces.chip(painter, QRectF(row.x(), row.y() + 1, 15, 19), square, False)
        paint.text(painter, row.adjusted(24, 0, 0, 0), words, 15, ink, paint.LEFT)


def _plan_lines(at: DrawingContext, short: int) -> list[tuple[int, str]]:
    """The suggestion in words, each line with a square for its picture."""
    plan = _plan(at, short)
    sales: Counter[Group] = Counter(
        BOARD[step.square].group for step in plan if isinstance(step, actions.Sell)
    )
    lines = [
        (step.square, at.order(at.asked, step))
        for step in plan
        if isinstance(step, actions.Mortgage | actions.SellDown)
    ]
    lines += [
        (
            group.squares[0],
            trn("{group}: sell {n} building", "{group}: sell {n} buildings", n, group=group_name(group)),
        )
        for group, n in sales.items()
    ]
    return lines


def _draw_plan(at: DrawingContext, room: QRectF, lines: list[tuple[int, str]]) -> None:
    whole = "\n".join(words for _, words in lines)
    if len(lines) > _MOST_LINES:
        more = len(lines) - _MOST_LINES + 1
        lines[_MOST_LINES - 1 :] = [(NOWHERE, trn("and {n} more step", "and {n} more steps", more))]
    rect = strip(room, 0, 34 + _LINE * len(lines))
    tip = partial(Tip, tr("A way that loses little rent"), whole)
    at.frame.put("plan", rect, look(_suggestion, tuple(lines)), ON_SHEET_Z, tip=tip)


def _draw_ruin(at: DrawingContext, room: QRectF) -> None:
    at.frame.put("ruin", strip(room, 6, 70), look(picture, "monopoly/mortgage"), ON_SHEET_Z)
    most = at.words.money(means(at.state, at.asked))
    note = tr("With everything sold and mortgaged, you could pay only {amount}.", amount=most)
    at.text("note", inset(strip(room, 82, 70), 50, 0), note, 17)
