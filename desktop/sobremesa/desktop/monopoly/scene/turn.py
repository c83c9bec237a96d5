"""The middle of an ordinary turn: whose it is, the dice, the card or square at hand, and jail."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.board import BOARD, JAIL_FINE, JAIL_TRIES
from sobremesa.core.monopoly.cards import CARDS
from sobremesa.core.monopoly.steps import GameOver, ToClaim, ToEndTurn, ToLeaveJail, ToRoll
from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.monopoly.drawing import pieces
from sobremesa.desktop.monopoly.drawing.layout import columns, strip
from sobremesa.desktop.monopoly.drawing.squares import art_of
from sobremesa.desktop.monopoly.scene import tips
from sobremesa.desktop.monopoly.scene.context import BUTTON, LOOSE_Z, DrawingContext
from sobremesa.desktop.monopoly.scene.roll_preview import draw_roll_preview
from sobremesa.desktop.monopoly.scene.speed_die import draw_speed_die
from sobremesa.desktop.monopoly.text.cards import card_order, card_story
from sobremesa.desktop.monopoly.text.refusals import objection_text
from sobremesa.desktop.monopoly.text.words import deck_name
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import Command, Key, Look, Play, look
from sobremesa.desktop.table.paint import around, inset

_DIE = 60
_DICE_GAP = 20
_RESTING_FACES = (5, 2)


def draw_turn(at: DrawingContext) -> None:
    state, stage = at.state, at.layout.stage
    is_over = isinstance(state.step(), GameOver)
    title = tr("The game is over") if is_over else tr("{name}’s turn", name=at.name(state.current))
    who = None if is_over else at.seats[state.current]
    at.frame.put("turn", strip(stage, 4, 34), look(pieces.heading, title, who, 24), 2)
    spare = stage.height() - 360
    tray = around(QPointF(stage.center().x(), stage.top() + 102 + spare * 0.2), 290, 110)
    at.frame.put("table", tray, look(pieces.tray), 2, name=tr("The dice tray"))
    draw_dice(at, around(tray.center(), tray.width(), _DIE))
    slot = QRectF(stage.center().x() - 190, tray.bottom() + 12 + spare * 0.1, 380, 132)
    commands = _commands(at) if at.asks_person else []
    is_rolling = at.asks_person and _awaits_roll(at)
    bots_card = _bots_card(at)
    if isinstance(state.step(), ToClaim) and not state.last_card:
        return  # an account of the square would tell its owner what they are to notice
    if at.ui.refused:
        _draw_refusal(at, slot)
    elif bots_card and len(commands) < 2:
        _draw_card(at, slot, bots_card[1], at.seats[bots_card[0]])
        at.frame.tap("card", at.ui.put_card_away)
    elif is_rolling and not state.players[at.asked].in_jail and not (state.doubles and state.last_card):
        draw_roll_preview(at, slot.center(), at.asked)
    elif state.last_card and len(commands) < 2:
        _draw_card(at, slot, state.last_card)
    elif not is_over and (state.players[state.current].in_jail or not _awaits_roll(at)):
        _draw_whereabouts(at, slot)
    row = around(
        QPointF(slot.center().x(), slot.bottom() + 30), min(stage.width(), 190 * len(commands)), BUTTON + 4
    )
    at.buttons(row, commands)


def _bots_card(at: DrawingContext) -> tuple[int, str] | None:
    """The last card that a bot drew. The move on show must not give its own away before it is drawn."""
    kept = (at.ui.drawn if at.frame.settled else None) or at.ui.lingering
    return kept if kept and at.people and at.state.last_card in ("", kept[1]) else None


def _awaits_roll(at: DrawingContext) -> bool:
    return at.frame.settled and isinstance(at.state.step(), ToRoll)


def look_ahead(at: DrawingContext, seat: int) -> None:
    """While the dice tumble, the square being left is of no interest: a person sees the road instead."""
    left = None if at.state.players[seat].in_jail else at.frame.sprites.pop("whereabouts", None)
    if left and seat in at.people:
        draw_roll_preview(at, left.rect.center(), seat)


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


def _draw_card(at: DrawingContext, slot: QRectF, card: str, drawer: Seat | None = None) -> None:
    deck, order = CARDS[card].deck, card_order(card, at.words)
    title = tr("{name} drew this card", name=drawer.name) if drawer else deck_name(deck)
    face = look(pieces.drawn_card, deck, title, card_story(card), order, drawer)
    at.frame.put("card", slot, face, LOOSE_Z, name=order, tip=partial(tips.card_tip, at, card))


def _notice(painter: QPainter, rect: QRectF, art: Look, title: str, text: str) -> None:
    pieces.board_card(painter, rect, 9, 2)
    ink = theme.theme().text
    art.paint(painter, around(QPointF(rect.left() + 52, rect.center().y()), *pieces.SMALL_DEED_SIZE))
    room = rect.adjusted(102, 12, -12, -10)
    paint.text(painter, strip(room, 0, 26), title, 19, ink, paint.LEFT, bold=True, display=True)
    paint.text(painter, room.adjusted(0, 29, 0, 0), text, 16, ink, paint.TOP_LEFT, wrap=True)


def _draw_whereabouts(at: DrawingContext, slot: QRectF) -> None:
    player = at.state.players[at.state.current]
    square = player.square
    art = at.small(square) if BOARD[square].price else look(picture, art_of(square))
    title, text = at.words.square(square), tips.standing(at, square)
    if player.in_jail:
        title, tries = tr("In jail"), JAIL_TRIES - player.jail_turns
        text = tr("No tries left: pay the fine, or use a jail card.")
        if isinstance(at.state.step(), ToEndTurn):
            text = tr("The next chance to get out comes next turn.")
        elif tries:
            text = trn(
                "Pay the fine, or roll for a double: {n} try left.",
                "Pay the fine, or roll for a double: {n} tries left.",
                tries,
            )
    elif BOARD[square].kind == "jail":
        title = tr("Just Visiting")
    at.frame.put("whereabouts", inset(slot, 0, 10), look(_notice, art, title, text), 2)


def _portrait(painter: QPainter, rect: QRectF, seat: Seat) -> None:
    paint.token(painter, around(rect.center(), 64), seat.token, seat.colour)


def _draw_refusal(at: DrawingContext, slot: QRectF) -> None:
    assert at.ui.refused is not None
    draft, objection = at.ui.refused
    title = tr("{name} refuses", name=at.name(draft.receiver))
    reason = tr("“{reason}”", reason=objection_text(objection))
    at.frame.put("refusal", slot, look(_notice, look(_portrait, at.seats[draft.receiver]), title, reason), 2)
    if not at.asks_person:
        at.frame.primary = Command(tr("Continue"), at.ui.put_refusal_away)
        at.frame.prompt = tr("{name} refuses. Change the offer, or continue.", name=at.name(draft.receiver))
    again = Command(tr("Change the offer"), partial(at.ui.open_trade, draft), "icons/trade")
    at.button("again", QRectF(slot.right() - 192, slot.bottom() - 40, 180, 30), again)
