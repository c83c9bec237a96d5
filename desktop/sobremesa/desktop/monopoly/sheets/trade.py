"""The two-sided trade mat: an offer being made, or one to be answered."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sobremesa.core.chance import Chance
from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.board import BOARD, squares_in
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.preview import TradeOutcome
from sobremesa.core.monopoly.steps import Trade
from sobremesa.desktop.language import listed, percent, tr, trn
from sobremesa.desktop.monopoly.drawing import pieces
from sobremesa.desktop.monopoly.drawing.layout import columns, grid, packed, strip
from sobremesa.desktop.monopoly.scene import tips
from sobremesa.desktop.monopoly.scene.context import BUTTON, ON_SHEET_Z, SHEET_Z, SMALL_DEED, DrawingContext
from sobremesa.desktop.monopoly.scene.ui_state import Draft, Item, cards_in, deeds_in
from sobremesa.desktop.monopoly.sheets import haggling
from sobremesa.desktop.monopoly.text.words import group_name
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.canvas import is_upright
from sobremesa.desktop.table.frame import Command, Key, Play, Tip
from sobremesa.desktop.table.looks import Look, look
from sobremesa.desktop.table.paint import around, inset

_GUTTER = 44
_TRAY = 102
_MOST_GROUPS_NAMED = 3


def draw_draft(at: DrawingContext, draft: Draft) -> None:
    frame, ui = at.frame, at.ui
    step, offer = at.state.step(), Play(draft.offerer, draft.offer)
    is_counter = isinstance(step, Trade) and step.receiver == draft.offerer and not ui.is_called_away
    frame.primary = Command(tr("Make this counter-offer") if is_counter else tr("Make this offer"), offer)
    frame.primary = haggling.unless_thinking(at, draft, frame.primary)
    room = _lay_mat(at, at.layout.mat, draft.offerer)
    for seat, side in _sides(room, draft):
        _draw_tray(at, side, draft, seat, True)
        cash = max(0, at.state.players[seat].cash)
        at.amount(strip(side, 34 + _TRAY, 28), seat, draft.cash_of(seat), cash, partial(ui.set_cash, seat))
        _draw_hand(at, side.adjusted(0, 68 + _TRAY, 0, 0), draft, seat)
    if not is_counter:
        _draw_partners(
            at, around(strip(room, 36 + _TRAY, room.height() - 100 - _TRAY).center(), 30, 150), draft
        )
    reason = GAME.refusal(at.state, draft.offerer, draft.offer)
    if ui.is_called_away:  # it could pass for a counter to an offer that has not been seen
        frame.primary = Command(tr("See the question"), ui.park)
        at.text(
            "verdict",
            strip(room, -BUTTON - 25, 22),
            tr("The table is waiting for your answer."),
            15,
            bold=True,
        )
    elif reason is None:
        _draw_verdict(at, room, draft, draft.offerer)
    elif (
        draft.given
        or draft.taken
        or not haggling.draw_deals(at, strip(room, -BUTTON - 27, 25), draft.offerer)
    ):
        why = at.narrator.refusal(at.state, draft.offerer, draft.offer, reason)
        at.text("verdict", strip(room, -BUTTON - 25, 22), why, 15, theme.INK_SOFT)
    commands = [
        ("offer", frame.primary),
        *haggling.price_command(at, draft),
        *_odds_command(at, draft, reason is None),
    ]
    at.buttons(strip(room, -BUTTON, BUTTON), [*commands, ("close", Command(tr("Cancel"), ui.close))])
    frame.prompt = tr(
        "{name}: click or drag deeds onto the mat, set the cash, and make your offer.",
        name=at.name(draft.offerer),
    )
    haggling.draw_answer(at, strip(_sides(room, draft)[1][1], 0, 32).adjusted(-_GUTTER / 2, -5, 0, -5), draft)


def draw_offer(at: DrawingContext, trade: Trade) -> None:
    """An open offer, as its receiver sees it."""
    frame, ui, seat = at.frame, at.ui, trade.receiver
    draft = Draft.of(trade)
    title = tr("An offer for {name}, from {other}", name=at.name(seat), other=at.name(trade.offerer))
    if trade.is_counter:
        title = tr(
            "A counter-offer for {name}, from {other}", name=at.name(seat), other=at.name(trade.offerer)
        )
    room = _show_terms(at, draft, title, seat)
    if not at.asks_person:
        if at.seats[seat].is_remote:
            waiting = tr("Waiting for {name}.", name=at.name(seat))
            at.text("waiting", strip(room, -BUTTON, BUTTON), waiting, 17, theme.INK_SOFT)
        return
    accept, refuse = (
        at.command(seat, actions.ACCEPT, tr("Accept")),
        at.command(seat, actions.REFUSE, tr("Refuse")),
    )
    commands: list[tuple[Key, Command]] = [
        ("accept", accept),
        ("refuse", refuse),
        ("counter", Command(tr("Counter"), partial(ui.open_trade, draft.turned_round()))),
        *_odds_command(at, draft, True),
    ]
    marks = [actions.MarkNotForSale(square) for square in trade.take_deeds]
    if marks and not at.seats[trade.offerer].is_person:
        refusing = Play(seat, marks[0], (*marks[1:], actions.REFUSE))
        commands.append(("mark", Command(tr("Not for sale"), refusing)))
    if not at.seats[trade.offerer].is_mine:
        mute = Play(seat, actions.MuteOffers(trade.offerer), then=(actions.REFUSE,))
        commands.append(("mute", Command(tr("No more offers"), mute)))
    frame.primary = refuse  # Space, pressed in haste for a roll, must not give a street away
    frame.tools.append(replace(accept, icon="check"))
    at.buttons(strip(room, -BUTTON, BUTTON), commands)
    frame.prompt = tr("{name}: accept, refuse or counter the offer.", name=at.name(seat))


def suggested_draft(at: DrawingContext) -> Draft | None:
    play = at.frame.suggested
    if play is None or not isinstance(play.action, actions.Offer):
        return None
    draft = Draft.offered_by(play.seat, play.action)
    return None if draft == at.ui.set_aside else draft


def draw_suggestion(at: DrawingContext, draft: Draft) -> None:
    """The offer that the coach would make."""
    room = _show_terms(at, draft, tr("The coach would make this offer"), draft.offerer)

    def close() -> None:
        at.ui.set_aside = draft

    def change() -> None:
        close()
        at.ui.open_trade(draft)

    commands: list[tuple[Key, Command]] = [
        ("offer", at.command(draft.offerer, draft.offer, tr("Make this offer")))
    ]
    if at.frame.live:
        at.frame.primary = commands[0][1]
        commands += [
            ("change", Command(tr("Change the offer"), change)),
            ("close", Command(tr("Cancel"), close)),
        ]
    at.buttons(strip(room, -BUTTON, BUTTON), commands)


def _show_terms(at: DrawingContext, draft: Draft, title: str, seat: int) -> QRectF:
    """Finished terms, for `seat` to judge. A person's side is on the left, as it is in making an offer."""
    mat = at.layout.mat
    room = _lay_mat(at, around(mat.center(), mat.width(), 310), seat)
    at.frame.put("title", strip(room, 2, 28), look(pieces.heading, title, at.seats[seat]), ON_SHEET_Z)
    room.setTop(room.top() + 42)
    seen = draft.turned_round() if seat == draft.receiver and at.seats[seat].is_mine else draft
    for giver, side in _sides(room, seen):
        _draw_tray(at, side, seen, giver, False)
        if deeds := deeds_in(draft.items_of(giver)):
            printed = at.words.money(sum(BOARD[square].price for square in deeds))
            note = tr("Printed price of the deeds: {amount}", amount=printed)
            at.text(("sum", giver), strip(side, 35 + _TRAY, 20), note, 15, theme.INK_SOFT)
    _draw_verdict(at, room, draft, seen.offerer)
    return room


def _lay_mat(at: DrawingContext, rect: QRectF, seat: int) -> QRectF:
    at.frame.put("sheet", rect, look(pieces.sheet, at.seats[seat].colour), SHEET_Z, solid=True)
    return inset(rect, 12, 10)


def _sides(room: QRectF, draft: Draft) -> list[tuple[int, QRectF]]:
    halves = columns(room.adjusted(0, 0, 0, -BUTTON - 27), 2, _GUTTER)
    return list(zip((draft.offerer, draft.receiver), halves, strict=True))


def _draw_tray(at: DrawingContext, side: QRectF, draft: Draft, seat: int, is_open: bool) -> None:
    frame, name = at.frame, tr("{name} gives", name=at.name(seat))
    frame.put(("giver", seat), strip(side, 0, 26), look(pieces.heading, name, at.seats[seat], 18), ON_SHEET_Z)
    tray = strip(side, 29, _TRAY)
    frame.put(("tray", seat), tray, look(pieces.tray), SHEET_Z + 1, name=name)
    if seat == draft.offerer:
        between = QRectF(side.right() + 3, tray.y(), _GUTTER - 6, tray.height())
        frame.put("handshake", between, look(picture, "monopoly/handshake"), ON_SHEET_Z)
    offered = draft.items_of(seat)
    items: list[Item] = [*deeds_in(offered), *cards_in(offered)]
    room = inset(tray, 6)
    if cash := draft.cash_of(seat):
        notes = around(room.center(), 76, 88)
        if items:
            notes.moveRight(room.right())
            room.setRight(notes.left() - 2)
        frame.put(("notes", seat), notes, look(_cash, at.words.money(cash)), ON_SHEET_Z)
    elif not items:
        hint = tr("Drop deeds here") if is_open else tr("Nothing")
        at.text(("empty", seat), room, hint, 16, theme.ON_FELT)
    for item in _shelve(at, room, items, True):
        if is_open:
            _make_movable(at, item, seat, ("hand", seat))


def _cash(painter: QPainter, rect: QRectF, figure: str) -> None:
    for place, value in enumerate((50, 100, 500)):
        pieces.note(painter, QRectF(rect.x() + 2 + 4 * place, rect.y() + 8 + 9 * place, 64, 32), value, "")
    paint.text(painter, strip(rect, -26, 22), figure, 18, theme.ON_FELT, bold=True)


def _draw_hand(at: DrawingContext, room: QRectF, draft: Draft, seat: int) -> None:
    player = at.state.players[seat]
    hollow = look(pieces.hollow)
    at.frame.put(("hand", seat), room, hollow, SHEET_Z + 1, name=tr("What {name} keeps", name=at.name(seat)))
    owned: list[Item] = [*squares_in(player.deeds), *player.jail_cards]
    kept = [item for item in owned if item not in draft.items_of(seat)]
    if not kept:
        at.text(("bare", seat), room, tr("No other deeds"), 15, theme.INK_SOFT)
    for item in _shelve(at, inset(room, 3), kept, False):
        _make_movable(at, item, seat, ("tray", seat))


def _make_movable(at: DrawingContext, item: Item, seat: int, target: Key) -> None:
    toggle = partial(at.ui.toggle, seat, item)
    at.frame.tap(("item", item), toggle)
    at.frame.drag(("item", item), target, toggle, quiet=True)


def _shelve(at: DrawingContext, room: QRectF, items: Sequence[Item], may_be_cards: bool) -> Sequence[Item]:
    """Lay items out in the largest form at which they all fit."""
    count = len(items)
    cards = grid(room, count, SMALL_DEED.width(), SMALL_DEED.height(), 2) if may_be_cards else []
    slips = grid(room, count, max(97, (room.width() - 4) // 3), 29, 2)
    spots = cards or slips or grid(room, count, 26, 32, 2) or packed(room, count, 18, 26, 2)
    for item, spot in zip(items, spots, strict=True):
        face: Look = at.small(item)
        if isinstance(item, int) and not cards:
            is_mortgaged = at.state.is_mortgaged(item)
            slip = look(pieces.deed_slip, item, at.words.square(item), is_mortgaged)
            face = slip if slips else look(pieces.chip, item, is_mortgaged)
        tip = partial(tips.item_tip, at, item)
        at.frame.put(("item", item), spot, face, ON_SHEET_Z, name=tips.item_name(at, item), tip=tip)
    return items


def _draw_partners(at: DrawingContext, gutter: QRectF, draft: Draft) -> None:
    """The others whom the offer could go to."""
    others = [seat for seat in at.state.seats_from(0) if seat not in (draft.offerer, draft.receiver)]
    for seat, spot in zip(others, grid(gutter, len(others), 23, 23, 2), strict=True):
        name = tr("Trade with {name} instead", name=at.name(seat))
        at.frame.put(
            ("partner", seat), spot, at.seats[seat].look, ON_SHEET_Z, name=name, tip=partial(Tip, name)
        )
        switched = Draft(draft.offerer, seat, give_cash=draft.give_cash, given=draft.given)
        at.frame.tap(("partner", seat), partial(at.ui.open_trade, switched))


def _draw_verdict(at: DrawingContext, room: QRectF, draft: Draft, left: int) -> None:
    """The fees, the groups that the terms would complete, and the coach's figures once asked for."""
    state, notes = at.state, []
    seats = (left, draft.receiver if left == draft.offerer else draft.offerer)
    for seat, other in (seats, seats[::-1]):
        outcome = TradeOutcome(state, seat, deeds_in(draft.items_of(seat)), deeds_in(draft.items_of(other)))
        whole = [*map(group_name, outcome.completes)]
        if len(whole) > _MOST_GROUPS_NAMED:
            whole = [trn("{n} group", "{n} groups", len(whole))]
        said = [tr("Would complete: {groups}", groups=listed(whole))] if whole else []
        if outcome.fees:
            said.append(tr("Would pay {amount} in fees", amount=at.words.money(outcome.fees)))
        before, after = (at.ui.odds.get((draft, is_accepted)) for is_accepted in (False, True))
        if before and after:
            said.append(
                tr(
                    "Chances go from {before} to {after}",
                    before=percent(before[seat]),
                    after=percent(after[seat]),
                )
            )
        notes.append(" · ".join(said))
    row = strip(room, -BUTTON - 27, 26)
    if is_upright(at.frame.size.width()):  # where two lines of the least text are taller
        row = inset(row, 0, -2)
    for seat, note, rect in zip(seats, notes, columns(row, 2, 8), strict=True):
        if note:
            face = look(_note, note, at.seats[seat].look)
            at.frame.put(("verdict", seat), rect, face, ON_SHEET_Z, tip=partial(Tip, at.name(seat), note))


def _note(painter: QPainter, rect: QRectF, words: str, token: Look) -> None:
    width = min(rect.width(), paint.text_width(words, 15, True) + 26)
    line = around(rect.center(), width, rect.height())
    token.paint(painter, QRectF(line.x(), line.center().y() - 9, 18, 18))
    paint.text(
        painter, line.adjusted(22, 0, 0, 0), words, 15, theme.theme().text, paint.LEFT, bold=True, wrap=True
    )


def _odds_command(at: DrawingContext, draft: Draft, is_valid: bool) -> list[tuple[Key, Command]]:
    appraise = at.appraise
    if appraise is None:
        return []

    def ask() -> None:
        for is_accepted in (False, True):
            state = at.state.copy()
            step = state.step()
            if not (isinstance(step, Trade) and Draft.of(step) == draft):
                GAME.perform(state, draft.offerer, draft.offer, Chance(0))
            GAME.perform(state, draft.receiver, actions.ACCEPT if is_accepted else actions.REFUSE, Chance(0))
            appraise(state, partial(at.ui.odds.__setitem__, (draft, is_accepted)))

    return [
        (
            "odds",
            Command(tr("Ask the coach"), ask if is_valid else Play(draft.offerer, draft.offer), "icons/hint"),
        )
    ]
