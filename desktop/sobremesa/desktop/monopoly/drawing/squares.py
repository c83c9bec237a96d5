"""How the board itself is drawn: its frame, its squares and the buildings on them."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from sobremesa.core.monopoly.board import BOARD, GO, HOTEL, JAIL, UTILITIES
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.monopoly.drawing import colours
from sobremesa.desktop.monopoly.drawing.layout import RIM, TOKEN_HEIGHT, cell_of, parts_of, side_of, strip
from sobremesa.desktop.monopoly.text.words import is_income_tax
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.paint import around, inset, outline

_UNDERFOOT = 0.3  # a picture fades under a token, which would otherwise be lost in it
_LOST_ON = {"house": "green", "hotel": "red"}  # the band of a building's own colour


def art_of(index: int) -> str:
    """A square's picture; a street's is its group's symbol."""
    square = BOARD[index]
    match square.kind:
        case "street":
            name = f"group-{square.group.id}"
        case "utility":
            name = "electricity" if index == UTILITIES.squares[0] else "water"
        case "tax":
            name = "income-tax" if is_income_tax(index) else "luxury-tax"
        case kind:
            name = kind.replace("_", "-")
    return f"monopoly/{name}"


def ground(painter: QPainter, rect: QRectF, across: float, down: float) -> None:
    """The walnut frame, and the town in the middle, which lies `across` and `down` from the frame's edge."""
    paint.card(painter, rect, theme.WALNUT, "#2a1a10", 9, 3)
    paint.stroke(painter, outline(inset(rect, RIM / 2), radius=6), "#7a5638", 1.2)
    middle = inset(rect, across, down)
    sky = QLinearGradient(middle.topLeft(), middle.bottomLeft())
    sky.setColorAt(0, QColor(colours.SKY))
    sky.setColorAt(0.8, QColor(colours.HAZE))
    painter.fillRect(middle, sky)
    painter.setOpacity(0.75)
    picture(painter, strip(middle, -middle.width() / 4, middle.width() / 4), "monopoly/skyline")
    painter.setOpacity(1)
    painter.setClipRect(middle)
    for width in (12, 8, 4):
        paint.stroke(painter, outline(middle, radius=0), QColor(40, 30, 10, 16), width)


def close_set(
    painter: QPainter, rect: QRectF, name: str, largest: int, align: Qt.AlignmentFlag = paint.CENTRE
) -> None:
    """A name on one line, or on two that are balanced and set closer than wrapped text is."""
    words = name.split()
    splits = [[" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words))]

    def width(lines: list[str], size: int) -> float:
        return max(paint.text_width(line, size, True) for line in lines)

    lines, size = [name], largest
    if width(lines, size) > rect.width() and splits:
        lines = min(splits, key=lambda split: width(split, largest))
        size = min(largest, int(rect.height() / 2))
    while size > paint.SMALLEST_TEXT and width(lines, size) > rect.width():
        size -= 1
    block = around(rect.center(), rect.width(), size * len(lines))
    for place, line in enumerate(lines):
        paint.text(painter, strip(block, place * size, size), line, size, align=align, bold=True)


def _edge(painter: QPainter, rect: QRectF) -> None:
    paint.stroke(painter, outline(rect, radius=0), colours.LINE, 1)


def square(
    painter: QPainter,
    rect: QRectF,
    index: int,
    name: str,
    figure: str,
    owner: Seat | None,
    mortgaged: bool,
    is_occupied: bool,
) -> None:
    """`figure` is the price, the tax, or the rent once the deed is owned."""
    group, side = BOARD[index].group.id, side_of(index)
    is_street = BOARD[index].kind == "street"
    parts = parts_of(rect, side, is_street)
    fill = colours.pale(owner.colour) if owner else colours.SQUARE
    painter.fillRect(rect, QColor(colours.MORTGAGED if mortgaged else fill))
    label, stand = parts.name, parts.stand
    if not figure and side == "bottom":
        stand = stand.united(parts.plate)
    elif not figure and side == "top":
        label.moveBottom(parts.plate.bottom())
        stand.setBottom(label.top())
    elif not figure:
        label = label.united(parts.plate)
    if is_street:
        band = colours.GROUPS[group]
        painter.fillRect(
            parts.band, QColor(colours.mixed(band, colours.MORTGAGED, 0.55) if mortgaged else band)
        )
        painter.fillRect(strip(parts.band, 0, 2), QColor(255, 255, 255, 60))
        _edge(painter, parts.band)
    painter.setOpacity(_UNDERFOOT if is_occupied else 1)
    if mortgaged:
        picture(painter, around(stand.center(), min(26, stand.height() - 2)), "monopoly/mortgage")
    elif is_street:
        tint = QColor(colours.GROUPS[group]).darker(112).name()
        picture(painter, around(stand.center(), 15), art_of(index), tint)
    else:
        picture(painter, inset(stand, 1), art_of(index))
    painter.setOpacity(1)
    close_set(painter, label, name, 13)
    if owner:
        plate(painter, parts.plate, figure, owner)
    else:
        paint.text(painter, parts.plate, figure, 13, theme.INK_SOFT)
    _edge(painter, rect)


def plate(painter: QPainter, rect: QRectF, figure: str, owner: Seat) -> None:
    paint.card(painter, rect, owner.colour, "", rect.height() / 2, 0)
    badge = around(QPointF(rect.left() + rect.height() / 2, rect.center().y()), rect.height() + 3)
    paint.token(painter, badge, owner.token, owner.colour)
    paint.text(painter, rect.adjusted(rect.height() + 2, 0, -2, 0), figure, 13, theme.PAPER_BRIGHT, bold=True)


def corner(painter: QPainter, rect: QRectF, index: int, name: str, note: str, is_occupied: bool) -> None:
    painter.fillRect(rect, QColor(colours.mixed(colours.SQUARE, colours.SKY, 0.45)))
    room = inset(rect, 6, 3)
    if index == JAIL:
        cell = cell_of(rect)
        painter.fillRect(cell, QColor(colours.CELL))
        _edge(painter, cell)
        paint.text(painter, strip(cell, 2, 18), name, 15, bold=True, display=True)
        art = cell.adjusted(0, 21, 0, -3)
        visiting = QRectF(cell.x() - 6, cell.bottom(), cell.width() + 2, rect.height() - cell.height())
        paint.text(painter, visiting, tr("Just Visiting"), 14, bold=True, display=True)
    else:
        is_go = index == GO
        title = strip(room, 0, 26 if is_go else 20)
        colour = theme.LOSS if is_go else theme.INK
        paint.text(painter, title, name, 24 if is_go else 15, colour, bold=True, display=True)
        art = room.adjusted(0, title.height(), 0, -14 if note else -2)
        paint.text(painter, strip(room, -14, 14), note, 13, theme.INK_SOFT, bold=True)
    _edge(painter, rect)
    painter.setOpacity(_UNDERFOOT if is_occupied else 1)
    picture(painter, art, art_of(index))


def buildings(painter: QPainter, rect: QRectF, level: int, group: str = "") -> None:
    """Houses and hotels in a row, or in two columns on an upright band. Many hotels become a figure."""
    hotels, houses = divmod(level, HOTEL)
    pieces = ["hotel"] * (hotels if hotels < 3 else 1) + ["house"] * houses
    is_upright = rect.height() > rect.width()
    per_row = (1 if len(pieces) < 3 else 2) if is_upright else len(pieces)
    rows = -(-len(pieces) // per_row)
    step = QPointF(min(rect.width() / per_row, 21), min(rect.height() / rows, 21))
    for place, piece in enumerate(pieces):
        row, column = divmod(place, per_row)
        offset = QPointF((column - (per_row - 1) / 2) * step.x(), (row - (rows - 1) / 2) * step.y())
        size = (
            (27 if is_upright else rect.height() + 5)
            if level == HOTEL
            else min(step.x(), step.y()) + (5 if piece == "hotel" else 1)
        )
        spot = around(rect.center() + offset, size)
        if _LOST_ON[piece] == group:
            painter.fillPath(outline(spot, radius=4), QColor(theme.PAPER_BRIGHT))
        else:
            painter.fillPath(outline(spot, paint.Shape.DISC), QColor(255, 250, 235, 170))
        picture(painter, spot, f"monopoly/{piece}")
        if piece == "hotel" and hotels > 2:
            tag = around(spot.center() + QPointF(0, size * 0.25), 8 + 6 * len(str(hotels)), 12)
            paint.card(painter, tag, theme.INK, "", 6, 0)
            paint.text(
                painter, tag, number(hotels), 11, theme.PAPER_BRIGHT, Qt.AlignmentFlag.AlignCenter, True
            )


def token(painter: QPainter, rect: QRectF, seat: Seat, is_current: bool, is_jailed: bool) -> None:
    """A thick counter, unlike the flat badges that mark owners. The one whose turn it is has a halo."""
    top = outline(rect, paint.Shape.DISC)
    base = top.translated(0, rect.height() * (TOKEN_HEIGHT - 1))
    if is_current:
        paint.stroke(painter, top.united(base), paint.faded(seat.colour, 0.4), 7)
    paint.shadow(painter, base, 2.5)
    for disc, shade in ((base, 160), (top, 92)):
        painter.fillPath(disc, QColor(seat.colour).darker(shade))
        paint.stroke(painter, disc, theme.INK, 1.1)
    face = inset(rect, rect.width() * 0.11)
    painter.fillPath(outline(face, paint.Shape.DISC), QColor(theme.PAPER_BRIGHT))
    picture(painter, inset(face, face.width() * 0.07), f"common/token-{seat.token}", seat.colour)
    if is_jailed:
        painter.setClipPath(top)
        for share in (0.26, 0.5, 0.74):
            bar = QRectF(rect.x() + rect.width() * share - 0.6, rect.y(), 1.2, rect.height())
            painter.fillRect(bar, paint.faded(theme.INK, 0.7))
