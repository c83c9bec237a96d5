"""The players' panels: who they are, their cash, and their deeds by group."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from sobremesa.core.monopoly.board import BOARD, GROUPS
from sobremesa.core.monopoly.cards import CARDS
from sobremesa.core.monopoly.rules.worth import total_debt
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.drawing import colours, pieces
from sobremesa.desktop.monopoly.drawing.layout import strip
from sobremesa.desktop.monopoly.scene import tips
from sobremesa.desktop.monopoly.scene.context import LOOSE_Z, SMALL_DEED, DrawingContext
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import look
from sobremesa.desktop.table.paint import inset, outline

CARRIED_NOTE = QSizeF(64, 32)
_CARRIED_CARD = QSizeF(52, 40)
_TALL = 80  # from this height the notes have a row of their own
_CASH_WIDTH = 78
_FAN_WIDTH = 44


def _header_height(panel: QRectF) -> float:
    return 32 if panel.height() >= _TALL else min(28, round(panel.height() * 0.52))


def _panel(
    painter: QPainter, rect: QRectF, seat: Seat, is_asked: bool, is_out: bool, status: str, is_alarm: bool
) -> None:
    paint.card(painter, rect, colours.MORTGAGED if is_out else theme.PAPER, "", 8, 2)
    header = strip(rect, 0, _header_height(rect))
    fill = seat.colour if is_asked else colours.MORTGAGED if is_out else colours.pale(seat.colour)
    painter.save()
    painter.setClipRect(header)
    painter.fillPath(outline(rect, radius=8), QColor(fill))
    painter.restore()
    if is_asked:
        paint.stroke(painter, outline(inset(rect, -0.5), radius=8), theme.PAPER_BRIGHT, 2)
    side = header.height() - 4
    paint.token(painter, QRectF(rect.x() + 4, rect.y() + 2, side, side), seat.token, seat.colour)
    ink = theme.PAPER_BRIGHT if is_asked else theme.INK
    room = header.adjusted(side + 9, 0, -_CASH_WIDTH - 8 - (0 if rect.height() >= _TALL else _FAN_WIDTH), 0)
    if status:
        _badge(painter, room, status, is_alarm)
    elif not seat.is_person:
        after = min(room.right() - 16, room.left() + paint.text_width(seat.name, 17, True) + 5)
        picture(painter, QRectF(after, room.center().y() - 8, 16, 16), "common/bot")
        room.setRight(after - 3)
    paint.text(painter, room, seat.name, 17, ink, paint.LEFT, bold=True)


def _badge(painter: QPainter, room: QRectF, words: str, is_alarm: bool) -> None:
    """Draw a label at the right of `room`, and take its width out of it."""
    width = min(room.width() * 0.62, paint.text_width(words, 12, True) + 10)
    badge = QRectF(room.right() - width, room.center().y() - 8, width, 16)
    paint.card(painter, badge, theme.LOSS if is_alarm else theme.INK, theme.PAPER_BRIGHT, 8, 0)
    paint.text(painter, inset(badge, 3, 0), words, 12, theme.PAPER_BRIGHT, bold=True)
    room.setRight(badge.left() - 3)


def _cash(painter: QPainter, rect: QRectF, figure: str, is_asked: bool, is_overdrawn: bool) -> None:
    if is_overdrawn:
        paint.card(painter, inset(rect, 0, 3), theme.PAPER_BRIGHT, theme.LOSS, 5, 0)
    colour = theme.LOSS if is_overdrawn else theme.PAPER_BRIGHT if is_asked else theme.INK
    paint.text(painter, inset(rect, 3, 0), figure, 19, colour, paint.RIGHT, bold=True)


def _holder(painter: QPainter, rect: QRectF) -> None:
    paint.stroke(painter, outline(inset(rect, -1), radius=9), theme.BRASS_BRIGHT, 3)


def draw_panels(at: DrawingContext) -> None:
    for seat, rect in enumerate(at.layout.panels):
        player, is_asked = at.state.players[seat], seat == at.asked
        status, is_alarm = _status(at, seat)
        face = look(_panel, at.seats[seat], is_asked, player.bankrupt, status, is_alarm)
        at.frame.put(
            ("panel", seat), rect, face, 1, name=at.name(seat), tip=partial(tips.player_tip, at, seat)
        )
        if at.frame.live and len(at.people) > 1 and seat == at.actor:
            at.frame.put("holder", rect, look(_holder), 2)
        header = strip(rect, 0, _header_height(rect))
        body = rect.adjusted(7, header.height() + 3, -7, -3)
        if player.bankrupt and not player.deeds:
            at.frame.put(("out", seat), body, look(pieces.label, tr("Bankrupt"), 16, theme.INK_SOFT), 2)
            continue
        figure = QRectF(header.right() - _CASH_WIDTH - 5, header.y(), _CASH_WIDTH, header.height())
        at.frame.put(
            ("figure", seat), figure, look(_cash, at.words.money(player.cash), is_asked, player.cash < 0), 2
        )
        if rect.height() >= _TALL:
            notes = strip(body, 2, min(26, body.height() * 0.42))
            body.setTop(notes.bottom() + 3)
        else:
            notes = QRectF(figure.left() - _FAN_WIDTH, header.center().y() - 8.5, _FAN_WIDTH, 21)
        at.frame.put(
            ("cash", seat),
            notes,
            tips.wallet_look(at, player.cash),
            LOOSE_Z,
            name=tr("{name}’s cash", name=at.name(seat)),
            tip=partial(tips.cash_tip, at, seat),
            lifted=(look(pieces.note, 100, at.words.brief(100), 3), CARRIED_NOTE),
        )
        _draw_holdings(at, seat, body)


def _status(at: DrawingContext, seat: int) -> tuple[str, bool]:
    player = at.state.players[seat]
    if total_debt(at.state, seat):
        return tr("In debt"), True
    if at.frame.live and seat == at.actor != at.asked and len(at.people) > 1:
        return tr("Acting"), False
    if player.in_jail:
        return tr("In jail"), False
    return "", False


def _draw_holdings(at: DrawingContext, seat: int, room: QRectF) -> None:
    """Each group that the player has begun, with gaps for the deeds that they lack."""
    frame, player = at.frame, at.state.players[seat]
    height = min(30, room.height())
    room = QRectF(room.x(), room.center().y() - height / 2, room.width(), height)
    for card in player.jail_cards:
        rect = QRectF(room.right() - 22, room.y(), 22, height)
        room.setRight(rect.left() - 3)
        face = look(pieces.jail_card, CARDS[card].deck)
        tip = partial(tips.item_tip, at, card)
        frame.put(
            ("held", card), rect, face, LOOSE_Z, name=tr("Jail card"), tip=tip, lifted=(face, _CARRIED_CARD)
        )
    groups = [group for group in GROUPS if group.mask & player.deeds]
    if not groups:
        frame.put(("out", seat), room, look(pieces.label, tr("No deeds"), 13, theme.INK_SOFT, paint.LEFT), 2)
        return
    spare = room.width() - 4 * (len(groups) - 1)
    places = [[*group.squares] for group in groups]
    if spare / sum(map(len, places)) < 11:
        places = [[square for square in place if BOARD[square].bit & player.deeds] for place in places]
    pitch, left = min(round(height * 0.78), int(2 * spare / sum(map(len, places))) / 2), room.left()
    for group, place in zip(groups, places, strict=True):
        for square in place:
            rect = QRectF(left, room.y(), pitch - 0.5, height)
            left += pitch
            if not BOARD[square].bit & player.deeds:
                frame.put(("gap", seat, square), rect, look(pieces.gap, group.id), 2)
                continue
            frame.put(
                ("held", square),
                rect,
                look(pieces.chip, square, at.state.is_mortgaged(square)),
                LOOSE_Z,
                name=at.words.square(square),
                tip=partial(tips.square_tip, at, square),
                lifted=(at.small(square), SMALL_DEED) if frame.live else None,
            )
        left += 4
