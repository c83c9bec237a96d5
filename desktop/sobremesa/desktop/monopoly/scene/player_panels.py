"""The players' panels: who they are, their cash and net worth, and their deeds by group."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from sobremesa.core.monopoly.board import BOARD, GROUPS
from sobremesa.core.monopoly.cards import CARDS
from sobremesa.core.monopoly.rules.worth import net_worth, total_debt
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.drawing import panels, pieces
from sobremesa.desktop.monopoly.drawing.layout import strip
from sobremesa.desktop.monopoly.scene import tips
from sobremesa.desktop.monopoly.scene.context import LOOSE_Z, SMALL_DEED, DrawingContext
from sobremesa.desktop.monopoly.scene.track import light_streets
from sobremesa.desktop.monopoly.scene.ui_state import Item
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.looks import look

CARRIED_NOTE = QSizeF(64, 32)
_CARRIED_CARD = QSizeF(52, 40)
_NARROWEST_WITH_GAPS = 13
_BETWEEN_GROUPS = 3
_WIDE_PANEL = 300  # under an upright board, where deeds can be larger
_SHARE_WIDTH = 84
_SHARE_STEPS = 20  # so that a small rent does not repaint every bar


def draw_panels(at: DrawingContext) -> None:
    frame, state = at.frame, at.state
    worths = [net_worth(state, seat) for seat in range(len(state.players))]
    for seat, rect in enumerate(at.layout.panels):
        player, key, who = state.players[seat], ("panel", seat), at.seats[seat]
        is_out = seat in at.layout.out
        face = look(panels.out, who) if is_out else look(pieces.board_card)
        frame.put(key, rect, face, 1, name=who.name, tip=partial(tips.player_tip, at, seat))
        if is_out:
            continue
        light_streets(at, key, seat)
        parts = panels.panel_parts(rect)
        frame.news.speech[seat] = parts.speech
        frame.put(("tab", seat), parts.tab, look(panels.tab, who), 3)
        frame.put(("name", seat), parts.name, look(panels.name, who, seat == at.asked, *_status(at, seat)), 2)
        if frame.live and len(at.my_seats) > 1 and seat == at.actor:
            frame.put("holder", rect, look(panels.rim, theme.BRASS_BRIGHT, 3), 4)
        frame.put(
            ("cash", seat),
            parts.cash,
            look(panels.cash, at.words.money(player.cash), player.cash < 0),
            LOOSE_Z,
            name=tr("{name}’s cash", name=who.name),
            tip=partial(tips.cash_tip, at, seat),
            lifted=(look(pieces.note, 100, at.words.brief(100), 3), CARRIED_NOTE),
        )
        _draw_worth(at, seat, parts.worth, worths)
        _draw_holdings(at, seat, parts.deeds)


def _status(at: DrawingContext, seat: int) -> tuple[str, bool]:
    if at.seats[seat].note:
        return at.seats[seat].note, False
    if total_debt(at.state, seat):
        return tr("In debt"), True
    if at.frame.live and seat == at.actor != at.asked and len(at.my_seats) > 1:
        return tr("Acting"), False
    if at.state.players[seat].in_jail:
        return tr("In jail"), False
    return "", False


def _draw_worth(at: DrawingContext, seat: int, row: QRectF, worths: list[int]) -> None:
    if row.width() > 2 * _SHARE_WIDTH:
        part = round(_SHARE_STEPS * max(0, worths[seat]) / max(1, *worths)) / _SHARE_STEPS
        bar = QRectF(row.x(), row.center().y() - 3, _SHARE_WIDTH, 6)
        at.frame.put(("share", seat), bar, look(panels.share, at.seats[seat].colour, part), 2)
        row = row.adjusted(_SHARE_WIDTH + 4, 0, 0, 0)
    at.frame.put(("worth", seat), row, look(panels.worth, at.words.money(worths[seat])), 2)


def _draw_holdings(at: DrawingContext, seat: int, room: QRectF) -> None:
    """Each group that the player has begun, with gaps for the deeds that they lack while there is room."""
    player = at.state.players[seat]
    begun = [group.squares for group in GROUPS if group.mask & player.deeds]
    cards: list[list[Item]] = [[*player.jail_cards]] if player.jail_cards else []
    if not begun and not cards:
        at.frame.put(
            ("bare", seat), room, look(pieces.label, tr("No deeds"), 13, theme.INK_SOFT, paint.LEFT), 2
        )
        return
    whole: list[list[Item]] = [[*group] for group in begun]
    rows = _in_rows(whole + cards, room)
    if _pitch(rows, room) < _NARROWEST_WITH_GAPS:
        held: list[list[Item]] = [
            [each for each in group if BOARD[each].bit & player.deeds] for group in begun
        ]
        rows = _in_rows(held + cards, room)
    tallest = max(32, min(48, round(_pitch(rows, room) * 1.3))) if room.width() > _WIDE_PANEL else 32
    height = min(tallest, room.height() // len(rows))
    pitch = min(round(height * 0.85), _pitch(rows, room))
    for place, groups in enumerate(rows):
        row = strip(room, place * height, height - (len(rows) > 1))
        left = row.left()
        for group in groups:
            for item in group:
                _draw_item(at, seat, item, QRectF(left, row.y(), pitch - 0.5, row.height()))
                left += pitch
            left += _BETWEEN_GROUPS


def _in_rows(groups: list[list[Item]], room: QRectF) -> list[list[list[Item]]]:
    """One row, or two of like length where one would be cramped and there is the height."""
    cramped = 30 if room.height() > 70 else 20
    if room.height() < 42 or len(groups) < 2 or _pitch([groups], room) >= cramped:
        return [groups]
    splits = ([groups[:cut], groups[cut:]] for cut in range(len(groups) - 1, 0, -1))
    return max(splits, key=lambda rows: _pitch(rows, room))


def _pitch(rows: list[list[list[Item]]], room: QRectF) -> float:
    """In half units, so that few sizes are ever painted."""
    fitting = min((room.width() - _BETWEEN_GROUPS * (len(row) - 1)) / sum(map(len, row)) for row in rows)
    return int(2 * fitting) / 2


def _draw_item(at: DrawingContext, seat: int, item: Item, rect: QRectF) -> None:
    frame, state, key = at.frame, at.state, ("held", item)
    if isinstance(item, str):
        face = look(pieces.jail_card, CARDS[item].deck)
        lifted = face, _CARRIED_CARD
    elif state.owners[item] == seat:
        face = look(panels.held_deed, at.holding(item))
        lifted = at.small(item), SMALL_DEED
    else:
        frame.put(("gap", seat, item), rect, look(pieces.gap, BOARD[item].group.id), 2)
        return
    tip = partial(tips.item_tip, at, item)
    frame.put(key, rect, face, LOOSE_Z, name=tips.item_name(at, item), tip=tip, lifted=lifted)
