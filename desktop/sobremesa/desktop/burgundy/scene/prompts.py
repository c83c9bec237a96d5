"""Says who is to act and what they can do: in the bar, and for a pending decision also over the duchy."""

from PySide6.QtCore import QRectF

from sobremesa.core.burgundy import steps
from sobremesa.core.burgundy.actions import Decline, EndTurn
from sobremesa.core.burgundy.tiles import CASTLE_TILE, TILES
from sobremesa.core.game import NOBODY
from sobremesa.desktop.burgundy.drawing import boards, pieces
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.burgundy.scene.context import DrawingContext
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.language import tr
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.frame import Command, Confirmation, Do, Play
from sobremesa.desktop.table.looks import Look, look

_BANNER_Z = 30


def prompt(context: DrawingContext) -> str:
    state = context.state
    if state.seat == NOBODY:
        return "" if state.winner == NOBODY else tr("{name} wins.", name=context.seats[state.winner].name)
    seat, player = context.seats[state.seat], state.player
    name = seat.name
    if seat.is_remote:
        return tr("Waiting for {name}.", name=name)
    if not seat.is_mine:
        return tr("{name} is playing…", name=name)
    if state.seat != context.large:
        return tr("{name}: Go back to your own duchy to play.", name=name)
    if state.pending is not steps.DICE:
        return tr("{name}: {order}.", name=name, order=words.effect_order(state.pending.id))
    if not player.dice:
        return tr("{name}: Buy a tile by dragging it to your storage, or end your turn.", name=name)
    if face := context.picked_face:
        return tr(
            "{name}: Click what the {die} is to do, or click it again to put it back.", name=name, die=face
        )
    if player.storage:
        return tr(
            "{name}: Place a stored tile, take a tile, sell goods, or drop a die on your workers.", name=name
        )
    return tr(
        "{name}: Double-click a tile to take it or goods to sell them, or drop a die on your workers.",
        name=name,
    )


def ask(context: DrawingContext) -> None:
    """Show the decision that is pending for the person to act, unless it is the ordinary use of a die."""
    frame, state = context.frame, context.state
    step = state.pending
    frame.primary = Command(tr("End turn"), Play(state.seat, EndTurn()))
    if step is not steps.DICE:
        skip = Command(tr("Skip"), Play(state.seat, Decline())) if step.is_optional else None
        symbol = pieces.tile_look(state, TILES.get(step.id, CASTLE_TILE))
        banner(context, words.effect_order(step.id), symbol, skip)
    elif not state.player.dice:
        banner(context, tr("You may still buy a tile"), look(pieces.icon, pieces.SILVER), frame.primary)


def ask_to_confirm(context: DrawingContext, confirmation: Confirmation) -> None:
    frame, (confirm, take_back) = context.frame, confirmation
    name = context.seats[context.state.seat].name
    frame.prompt = tr("{name}: That was your last move. End your turn, or take it back.", name=name)
    frame.primary = confirm
    banner(context, "", None, confirm)
    # Away from where Skip was, which may be what the player has just pressed.
    rect, width = frame.sprites["banner"].rect, paint.text_width(take_back.label, 17, True) + 42
    button = QRectF(rect.left() + 5, rect.center().y() - 14, width, 28)
    frame.button(keys.TAKE_BACK, button, take_back.label, take_back.do, _BANNER_Z + 1, icon=take_back.icon)


def offer_way_back(context: DrawingContext, back: Do) -> None:
    context.frame.primary = Command(tr("Back"), back)
    text = tr("{name}’s duchy", name=context.seats[context.large].name)
    banner(context, text, None, context.frame.primary)


def banner(context: DrawingContext, text: str, symbol: Look | None, command: Command | None) -> None:
    """Lies over the large duchy's name, between its token and its score."""
    area = context.layout.large
    rect = area.header.adjusted(area.name.height() + 12, 3, -75, -3)
    width = paint.text_width(command.label, 17, True) + 24 if command else 0
    context.frame.put("banner", rect, look(boards.banner, text, symbol, width), _BANNER_Z, solid=True)
    if command:
        button = QRectF(rect.right() - width - 5, rect.center().y() - 14, width, 28)
        context.frame.button(keys.PASS, button, command.label, command.do, _BANNER_Z + 1, strong=not text)
