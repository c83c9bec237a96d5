"""The middle of an ordinary turn: whose it is, the dice, the card or square at hand, and jail."""

from copy import copy
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.board import JAIL, JAIL_FINE, JAIL_TRIES
from sobremesa.core.monopoly.cards import CARDS
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import GameOver, ToBuy, ToEndTurn, ToLeaveJail, ToRoll
from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.monopoly.drawing import pieces
from sobremesa.desktop.monopoly.drawing.layout import columns, strip
from sobremesa.desktop.monopoly.drawing.squares import art_of
from sobremesa.desktop.monopoly.scene import tips
from sobremesa.desktop.monopoly.scene.context import BUTTON, LOOSE_Z, DrawingContext
from sobremesa.desktop.monopoly.scene.roll_preview import PREVIEW_HEIGHT, draw_roll_preview
from sobremesa.desktop.monopoly.scene.speed_die import draw_speed_die
from sobremesa.desktop.monopoly.text.cards import card_order, card_story
from sobremesa.desktop.monopoly.text.refusals import objection_text
from sobremesa.desktop.monopoly.text.words import deck_name
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import Command, Frame, Key, Play, Spread
from sobremesa.desktop.table.looks import Look, look
from sobremesa.desktop.table.paint import around, inset

_DIE = 60
_CARD_LINE = 70
_LEAST_STAGE = 365
_DICE_GAP = 20
_RESTING_FACES = (5, 2)


def _slots(stage: QRectF) -> tuple[QRectF, QRectF, QRectF, QRectF]:
    """From the top: the dice tray, the present, what came before it, and the buttons."""
    spare = max(0, stage.height() - _LEAST_STAGE)
    tray = around(stage.center(), 290, min(100, 64 + spare * 0.25))
    tray.moveTop(stage.top() + 33 + spare * 0.04)
    gap = 3 + min(6, spare * 0.05)
    upper = strip(stage, tray.bottom() + gap - stage.top(), PREVIEW_HEIGHT)
    row = strip(stage, -BUTTON - 2, BUTTON + 2)
    return tray, upper, QRectF(upper.bottomLeft(), row.topRight()).adjusted(0, gap, 0, -gap), row


def draw_turn(at: DrawingContext) -> None:
    state, stage = at.state, at.layout.stage
    is_over = isinstance(state.step(), GameOver) and at.frame.settled
    title = tr("The game is over") if is_over else tr("{name}’s turn", name=at.name(state.current))
    who = None if is_over else at.seats[state.current]
    at.frame.put("turn", strip(stage, 0, 30), look(pieces.heading, title, who, 22), 2)
    tray, upper, lower, row = _slots(stage)
    at.frame.put("table", tray, look(pieces.tray), 2, name=tr("The dice tray"))
    draw_dice(at, around(tray.center(), tray.width(), min(_DIE, tray.height() - 18)))
    commands = _commands(at) if at.asks_person else []
    if who and who.is_mine and (state.doubles or not isinstance(state.pending[0], ToRoll | ToLeaveJail)):
        _draw_after_my_roll(at, upper, lower)
    elif who:
        at.frame.news.recap = lower
        if not at.ui.refused:
            at.frame.news.spread_recap = tuple(
                Spread(lower.united(top)) for top in (upper, strip(stage, 0, 1))
            )
        _draw_before_my_roll(at, upper)
    at.buttons(around(row.center(), min(stage.width(), 190 * len(commands)), row.height()), commands)


def _draw_before_my_roll(at: DrawingContext, slot: QRectF) -> None:
    is_deciding = at.asks_person and at.asked == at.state.current
    if at.ui.refused:
        _draw_refusal(at, slot)
    elif is_deciding and at.state.players[at.asked].in_jail:
        _draw_jail(at, slot)
    elif is_deciding and _awaits_roll(at):
        draw_roll_preview(at, slot.center(), at.asked)
    else:
        at.frame.news.headline = slot


def _draw_after_my_roll(at: DrawingContext, upper: QRectF, lower: QRectF) -> None:
    state, news = at.state, at.frame.news
    news.headline = upper
    if at.ui.refused:
        _draw_refusal(at, lower)
    elif state.last_card:
        _draw_card(at, around(lower.center(), 400, min(124, lower.height())), state.last_card)
        news.shown_by_board = ("card",)
    elif at.asks_person and _awaits_roll(at) and not state.players[at.asked].in_jail:
        draw_roll_preview(at, lower.center(), at.asked)


def under_my_card(at: DrawingContext, sheet_height: float) -> DrawingContext:
    """Where to lay a sheet. After a card that leads to a purchase, it leaves room for the card above."""
    stage = at.layout.stage
    if (
        not (at.asks_person and at.state.last_card and isinstance(at.state.step(), ToBuy))
        or at.ui.has_sheet()
    ):
        return at
    layout, height = copy(at.layout), min(_CARD_LINE, stage.height() - sheet_height + 6)
    layout.stage = stage.adjusted(0, height, 0, 8)
    at.frame.news.headline = strip(stage, 0, height).adjusted(0, -2, 0, -1)
    return replace(at, layout=layout)


def _awaits_roll(at: DrawingContext) -> bool:
    return at.frame.settled and isinstance(at.state.step(), ToRoll)


def look_ahead(at: DrawingContext, before: Frame[State]) -> None:
    """While the dice tumble, the road that the player was looking at stays."""
    if "road" in before.sprites:
        draw_roll_preview(at, before.centre("road"), at.state.current)


def draw_dice(at: DrawingContext, room: QRectF) -> None:
    state, frame = at.state, at.frame
    faces = (state.first_die, state.second_die) if state.first_die else _RESTING_FACES
    carried = look(pieces.dice, *faces), QSizeF(2 * _DIE + 6, _DIE)
    count = 3 if state.options.speed_die else 2
    gap = min(_DICE_GAP, room.width() / 16)
    side = min(room.height(), (room.width() + gap) / count - gap)
    spots = columns(around(room.center(), count * (side + gap) - gap, side), count, gap)
    for index, face in enumerate(faces):
        key, tip = ("die", index), partial(tips.dice_tip, at)
        frame.put(
            key, spots[index], look(paint.die, face), LOOSE_Z, name=tr("The dice"), tip=tip, lifted=carried
        )
    if state.options.speed_die:
        draw_speed_die(at, spots[2], carried)
    if at.asks_person and "table" in frame.sprites:
        roll = Play(at.asked, actions.ROLL)
        for key in [("die", index) for index in range(count) if ("die", index) in frame.sprites]:
            frame.tap(key, roll)
            for target in ("table", "ground"):
                frame.drag(key, target, roll)


def _commands(at: DrawingContext) -> list[tuple[Key, Command]]:
    """The answers to the person whose turn it is. This also sets the bar's command."""
    state, seat = at.state, at.asked
    step, player = state.step(), state.players[seat]
    commands: list[tuple[Key, Command]] = []
    if isinstance(step, ToEndTurn):
        commands.append(("end", at.command(seat, actions.END_TURN)))
    elif isinstance(step, ToRoll):
        commands.append(("roll", at.command(seat, actions.ROLL, tr("Roll again") if state.doubles else "")))
    if player.in_jail and isinstance(step, ToRoll | ToLeaveJail):
        for card in player.jail_cards[:1]:
            commands.append(("free", at.command(seat, actions.UseJailCard(card), tr("Use a jail card"))))
        fine = tr("Pay {amount}", amount=at.words.money(JAIL_FINE))
        commands.append(("fine", at.command(seat, actions.PAY_FINE, fine)))
    if commands:
        at.frame.primary = commands[0][1]
    return commands


def _draw_card(at: DrawingContext, slot: QRectF, card: str) -> None:
    deck, order = CARDS[card].deck, card_order(card, at.words)
    face = look(pieces.drawn_card, deck, deck_name(deck), card_story(card), order)
    at.frame.put("card", slot, face, LOOSE_Z, name=order, tip=partial(tips.card_tip, at, card))


def _notice(painter: QPainter, rect: QRectF, art: Look, title: str, text: str) -> None:
    pieces.board_card(painter, rect, 9, 2)
    ink = theme.theme().text
    art.paint(painter, around(QPointF(rect.left() + 52, rect.center().y()), *pieces.SMALL_DEED_SIZE))
    room = rect.adjusted(102, 12, -12, -10)
    paint.text(painter, strip(room, 0, 26), title, 19, ink, paint.LEFT, bold=True, display=True)
    paint.text(painter, room.adjusted(0, 29, 0, 0), text, 16, ink, paint.TOP_LEFT, wrap=True)


def _draw_jail(at: DrawingContext, slot: QRectF) -> None:
    tries = JAIL_TRIES - at.state.players[at.asked].jail_turns
    text = tr("No tries left: pay the fine, or use a jail card.")
    if tries:
        text = trn(
            "Pay the fine, or roll for a double: {n} try left.",
            "Pay the fine, or roll for a double: {n} tries left.",
            tries,
        )
    at.frame.put(
        "jail", inset(slot, 30, 6), look(_notice, look(picture, art_of(JAIL)), tr("In jail"), text), 2
    )


def _portrait(painter: QPainter, rect: QRectF, seat: Seat) -> None:
    paint.token(painter, around(rect.center(), 64), seat.token, seat.colour)


def _draw_refusal(at: DrawingContext, slot: QRectF) -> None:
    assert at.ui.refused is not None
    draft, objection = at.ui.refused
    title = tr("{name} refuses", name=at.name(draft.receiver))
    is_bot = not at.seats[draft.receiver].is_person  # no words are put in a person's mouth
    reason = tr("“{reason}”", reason=objection_text(objection)) if is_bot else ""
    at.frame.put("refusal", slot, look(_notice, look(_portrait, at.seats[draft.receiver]), title, reason), 2)
    if not at.asks_person:
        at.frame.primary = Command(tr("Continue"), at.ui.put_refusal_away)
        at.frame.prompt = tr("{name} refuses. Change the offer, or continue.", name=at.name(draft.receiver))
    again = Command(tr("Change the offer"), partial(at.ui.open_trade, draft), "icons/trade")
    at.button("again", QRectF(slot.right() - 192, slot.bottom() - 40, 180, 30), again)
