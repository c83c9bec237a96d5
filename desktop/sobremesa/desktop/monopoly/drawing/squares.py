"""How the board itself is drawn: its frame and its squares."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from sobremesa.core.monopoly.board import BOARD, GO, JAIL, UTILITIES
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.drawing import colours, figures
from sobremesa.desktop.monopoly.drawing.layout import RIM, cell_of, parts_of, side_of, strip
from sobremesa.desktop.monopoly.text.words import is_income_tax
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.paint import around, inset, outline

_UNDERFOOT = 0.18  # a picture fades under a token, which would otherwise be lost in it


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
    sky.setColorAt(0, QColor(theme.theme().sky))
    sky.setColorAt(0.8, QColor(theme.theme().haze))
    painter.fillRect(middle, sky)
    town = "monopoly/skyline-night" if theme.theme() is theme.DARK else "monopoly/skyline"
    painter.setOpacity(0.75)
    picture(painter, strip(middle, -middle.width() / 4, middle.width() / 4), town)
    painter.setOpacity(1)
    painter.setClipRect(middle)
    for width in (12, 8, 4):
        paint.stroke(painter, outline(middle, radius=0), QColor(40, 30, 10, 16), width)


def close_set(
    painter: QPainter, rect: QRectF, name: str, largest: int, ink: str, align: Qt.AlignmentFlag = paint.CENTRE
) -> None:
    """A name on one line, or on two that are balanced and set closer than wrapped text is."""
    words = name.split()
    splits = [[" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words))]

    def width(lines: list[str], size: int) -> float:
        return max(paint.text_width(line, size, True) for line in lines)

    lines, least = [name], paint.least_text()
    size = largest = max(largest, min(paint.grown(largest), largest + 3, int(rect.height())))
    if width(lines, size) > rect.width() and splits:
        lines = min(splits, key=lambda split: width(split, largest))
        size = max(least, min(largest, int(rect.height() / 2)))
    while size > least and width(lines, size) > rect.width():
        size -= 1
    block = around(rect.center(), rect.width(), size * len(lines))
    for place, line in enumerate(lines):
        paint.text(painter, strip(block, place * size, size), line, size, ink, align, bold=True, grows=False)


def _edge(painter: QPainter, rect: QRectF) -> None:
    paint.stroke(painter, outline(rect, radius=0), theme.theme().grid, 1)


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
    now = theme.theme()
    painter.fillRect(rect, QColor(now.square_idle if mortgaged else now.square))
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
            parts.band, QColor(colours.mixed(band, now.square_idle, 0.35) if mortgaged else band)
        )
        painter.fillRect(strip(parts.band, 0, 2), QColor(255, 255, 255, 60))
        _edge(painter, parts.band)
    painter.setOpacity(_UNDERFOOT if is_occupied else 1)
    if mortgaged:
        picture(painter, around(stand.center(), min(26, stand.height() - 2)), "monopoly/mortgage")
    elif is_street:
        tint = colours.mixed(colours.GROUPS[group], now.text, 0.22)
        picture(painter, around(stand.center(), 15), art_of(index), tint)
    else:
        picture(painter, inset(stand, 1), art_of(index))
    painter.setOpacity(1)
    close_set(painter, label, name, 13, now.muted if mortgaged else now.text)
    if owner:
        plate(painter, parts.plate, figure, owner)
    else:
        paint.text(painter, parts.plate, figure, 13, now.muted)
    _edge(painter, rect)


def plate(painter: QPainter, rect: QRectF, figure: str, owner: Seat) -> None:
    """The owner's flag, and the rent. Only the flag has their colour, so that the group's leads."""
    now = theme.theme()
    painter.fillPath(outline(rect, radius=2), paint.faded(now.text, 0.11))
    cloth = QRectF(rect.x(), rect.y(), figures.FLAG.width(), rect.height())
    figures.flag(painter, cloth, owner)
    paint.text(painter, rect.adjusted(cloth.width(), 0, -1, 0), figure, 14, now.text, bold=True)


def corner(painter: QPainter, rect: QRectF, index: int, name: str, note: str, is_occupied: bool) -> None:
    now = theme.theme()
    painter.fillRect(rect, QColor(now.square_rest))
    room = inset(rect, 6, 3)
    if index == JAIL:
        cell = cell_of(rect)
        painter.fillRect(cell, QColor(colours.mixed(now.square, colours.CELL, 0.35)))
        _edge(painter, cell)
        paint.text(painter, strip(cell, 2, 18), name, 15, now.text, bold=True, display=True)
        art = cell.adjusted(0, 21, 0, -3)
        visiting = QRectF(cell.x() - 6, cell.bottom(), cell.width() + 2, rect.height() - cell.height())
        paint.text(painter, visiting, tr("Just Visiting"), 14, now.text, bold=True, display=True)
    else:
        is_go = index == GO
        title = strip(room, 0, 26 if is_go else 20)
        colour = now.loss if is_go else now.text
        paint.text(painter, title, name, 24 if is_go else 15, colour, bold=True, display=True)
        art = room.adjusted(0, title.height(), 0, -14 if note else -2)
        paint.text(painter, strip(room, -14, 14), note, 13, now.muted, bold=True)
    _edge(painter, rect)
    painter.setOpacity(_UNDERFOOT if is_occupied else 1)
    picture(painter, art, art_of(index))
