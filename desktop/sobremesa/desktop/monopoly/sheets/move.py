"""The choice of a square, after the speed die's bus or three alike."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sobremesa.core.monopoly.actions import MoveTo
from sobremesa.core.monopoly.board import BOARD, GO, SQUARES
from sobremesa.core.monopoly.preview import Landing
from sobremesa.core.monopoly.rules.speed_die import squares_to_choose
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.monopoly.drawing import pieces
from sobremesa.desktop.monopoly.drawing.layout import strip
from sobremesa.desktop.monopoly.drawing.squares import art_of
from sobremesa.desktop.monopoly.scene import tips
from sobremesa.desktop.monopoly.scene.context import LOOSE_Z, ON_SHEET_Z, DrawingContext
from sobremesa.desktop.monopoly.scene.speed_die import signpost, speed_die
from sobremesa.desktop.monopoly.text.speed_die import landing_told
from sobremesa.desktop.table import marks, paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.frame import Play
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import around, inset

_ROW = 56
_MOST_ROWS = 4


def draw_move(at: DrawingContext) -> None:
    frame, state, seat, name = at.frame, at.state, at.asked, at.name(at.asked)
    squares = squares_to_choose(state)
    if state.speed_die == "bus":
        title, note = tr("{name}, take the bus", name=name), tr("Move by either white die, or by both.")
        listed, usual = squares, min(squares, key=partial(_harm, at))
        frame.prompt = tr("{name}: choose one of the lit squares.", name=name)
    else:
        title = tr("{name}, three alike!", name=name)
        note = tr("Click any square of the board to go there. You will not roll again.")
        listed, usual = _worth_listing(at, squares), GO
        frame.prompt = tr("{name}: choose any square.", name=name)
    stage = at.layout.stage
    room = at.sheet(around(stage.center(), min(stage.width(), 420), 106 + _ROW * len(listed)), title, seat)
    assert state.speed_die is not None
    frame.put("speed face", QRectF(room.x(), room.y(), 40, 40), look(speed_die, state.speed_die), ON_SHEET_Z)
    at.text("note", strip(room, 0, 42).adjusted(50, 0, 0, 0), note, 16, align=paint.LEFT)
    frame.primary = at.command(seat, MoveTo(usual))
    for place, square in enumerate(listed):
        _draw_row(at, strip(room, 50 + _ROW * place, _ROW - 6), square, square == usual)
    _offer_squares(at, squares)


def _harm(at: DrawingContext, square: int) -> tuple[int, bool, int]:
    """Space, pressed in haste, takes the stop that costs least."""
    landing = Landing(at.state, at.asked, square)
    return landing.cost, BOARD[square].kind == "go_to_jail", -landing.distance


def _worth_listing(at: DrawingContext, squares: list[int]) -> list[int]:
    """GO, the pot, and the unsold deeds of the groups that the player collects."""
    state, seat = at.state, at.asked
    landings = {square: Landing(state, seat, square) for square in squares}
    wanted = [square for square in squares if landings[square].is_for_sale and state.holding(seat, square)]
    wanted.sort(key=lambda square: (BOARD[square].group.mask & ~state.holding(seat, square)).bit_count())
    return [GO, *[square for square in squares if landings[square].pot], *wanted][:_MOST_ROWS]


def _offer_squares(at: DrawingContext, squares: list[int]) -> None:
    frame, seat = at.frame, at.asked
    for square in range(SQUARES):
        key, play = ("square", square), Play(seat, MoveTo(square))
        frame.tap(key, play)
        frame.drag(("token", seat), key, play)
        if frame.live and square in squares:
            sprite = frame.sprites[key]
            glow = marks.glow(sprite, 1 if len(squares) == SQUARES else 2)
            frame.put(("light", square), inset(sprite.rect, 1), glow.look, LOOSE_Z - 1)
        if frame.live and square in squares and len(squares) < SQUARES:
            distance = number(Landing(at.state, seat, square).distance)
            badge = look(marks.pill, distance, 17, theme.INK, theme.PAPER_BRIGHT)
            frame.put(("distance", square), signpost(at, square), badge, LOOSE_Z + 1)


def _draw_row(at: DrawingContext, rect: QRectF, square: int, is_usual: bool) -> None:
    state, seat, key = at.state, at.asked, ("stop", square)
    landing, outcome = Landing(state, seat, square), landing_told(state, seat, square, at.words)
    colour = theme.theme().loss if landing.cost else theme.theme().muted
    name = at.words.square(square)
    face = look(
        _row, square, state.is_mortgaged(square), number(landing.distance), name, outcome, colour, is_usual
    )
    order = f"{at.order(seat, MoveTo(square))}. {outcome}"
    at.frame.put(
        key, rect, face, ON_SHEET_Z, name=order, tip=partial(tips.square_tip, at, square), solid=True
    )
    at.frame.tap(key, Play(seat, MoveTo(square)))
    at.frame.spotlight(key, [("square", square)], at.seats[seat].colour)


def _row(
    painter: QPainter,
    rect: QRectF,
    square: int,
    is_mortgaged: bool,
    distance: str,
    name: str,
    outcome: str,
    colour: str,
    is_usual: bool,
) -> None:
    ink = theme.theme().text
    paint.card(painter, rect, theme.theme().raised, theme.theme().muted, 7, 1)
    if is_usual:
        paint.stroke(painter, paint.outline(inset(rect, 1), radius=6), theme.BRASS, 3)
    paint.text(
        painter, QRectF(rect.x() + 6, rect.y(), 38, rect.height()), distance, 22, ink, bold=True, display=True
    )
    spot = around(QPointF(rect.x() + 64, rect.center().y()), 28, 36)
    if BOARD[square].price:
        pieces.chip(painter, spot, square, is_mortgaged)
    else:
        picture(painter, inset(spot, -3, 0), art_of(square))
    room = rect.adjusted(90, 4, -8, -4)
    paint.text(painter, strip(room, 0, 22), name, 17, ink, paint.LEFT, bold=True)
    paint.text(painter, strip(room, -20, 20), outcome, 15, colour, paint.LEFT)
