"""The third die, and the mark of where its tycoon is heading."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from sobremesa.core.monopoly.board import NOWHERE
from sobremesa.core.monopoly.rules.speed_die import rolls_speed_die, tycoons_square
from sobremesa.core.monopoly.steps import FollowTycoon, ToRoll
from sobremesa.core.monopoly.words import SpeedFace
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.scene.context import LOOSE_Z, DrawingContext
from sobremesa.desktop.monopoly.text.speed_die import face_rule
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.frame import Tip
from sobremesa.desktop.table.looks import Look, look
from sobremesa.desktop.table.paint import around, inset

SPEED_DIE = ("die", 2)

_RED = "#b3321f"
_RESTING_FACE: SpeedFace = "bus"
_EACH_KIND: tuple[SpeedFace, ...] = (1, "bus", "tycoon")


def speed_die(painter: QPainter, rect: QRectF, face: SpeedFace) -> None:
    paint.die(painter, rect, face if isinstance(face, int) else 0, _RED, theme.PAPER_BRIGHT)
    if not isinstance(face, int):
        picture(
            painter, inset(rect, rect.width() * 0.09).translated(0, -rect.width() * 0.03), f"monopoly/{face}"
        )


def _place_kept(painter: QPainter, rect: QRectF, art: str) -> None:
    """Where the die would lie, with a picture of what it waits for."""
    paint.stroke(
        painter,
        paint.outline(inset(rect, 2), radius=rect.width() * 0.2),
        paint.faded(theme.ON_FELT, 0.5),
        1.5,
    )
    painter.setOpacity(0.6)
    picture(painter, inset(rect, rect.width() * 0.2), art)


def draw_speed_die(at: DrawingContext, rect: QRectF, carried: tuple[Look, QSizeF]) -> None:
    state, seat = at.state, at.state.current
    face = state.speed_die
    if at.frame.settled and isinstance(state.step(), ToRoll):
        face = (face or _RESTING_FACE) if rolls_speed_die(state, seat) else None
    waits_for = "monopoly/jail" if state.players[seat].in_jail else "monopoly/go"
    if face is None and rolls_speed_die(state, seat):
        return  # the last roll was made without it, and the next will have it
    drawing = look(_place_kept, waits_for) if face is None else look(speed_die, face)
    at.frame.put(
        SPEED_DIE, rect, drawing, LOOSE_Z, name=tr("Speed die"), tip=partial(_tip, at), lifted=carried
    )


def _tip(at: DrawingContext) -> Tip:
    player, name = at.state.players[at.state.current], at.name(at.state.current)
    lines = [face_rule(face) for face in _EACH_KIND]
    if not player.has_speed_die:
        lines.insert(0, tr("{name} rolls it after passing GO.", name=name))
    elif player.in_jail:
        lines.insert(0, tr("It is not rolled to leave jail."))
    return Tip(tr("Speed die"), "\n\n".join(lines))


def signpost(at: DrawingContext, square: int) -> QRectF:
    """Room for a mark on a square's inner edge, where no token stands."""
    centre, middle = at.layout.squares[square].center(), inset(at.layout.middle, 4)
    x = min(max(centre.x(), middle.left()), middle.right())
    return around(QPointF(x, min(max(centre.y(), middle.top()), middle.bottom())), 30)


def mark_tycoons_square(at: DrawingContext) -> None:
    """While the first square is being dealt with, show that a second move is to come, and where."""
    state = at.state
    if not (at.frame.settled and FollowTycoon() in state.pending):
        return
    square = tycoons_square(state, state.current)
    if square != NOWHERE:
        title = tr("Next stop: {square}", square=at.words.square(square))
        spot, tip = signpost(at, square), partial(Tip, title, face_rule("tycoon"))
        at.frame.put("tycoon", spot, look(speed_die, "tycoon"), LOOSE_Z + 1, name=title, tip=tip)
        at.frame.prompt += f" {title}."
