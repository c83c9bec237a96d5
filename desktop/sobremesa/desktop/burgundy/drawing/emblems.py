"""The strip at the foot of a building that is yet to be placed, which pictures its effect.

It is drawn in the units of the tiles' art, in which a tile is 100 wide.
"""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.rules.placing import BANK_SILVER, BOARDING_HOUSE_WORKERS, WATCHTOWER_POINTS
from sobremesa.core.burgundy.tiles import Tile
from sobremesa.desktop.burgundy.drawing import layout
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.paint import Shape, around, inset, outline, stroke

_TILE_COLOURS = ("#2f6b3f", "#8b8d90", "#4a94c9", "#a3cb5c", "#f4cb3c", "#d9b88a")
_GIFTS = {
    tiles.BANK: (BANK_SILVER, "burgundy/silver"),
    tiles.BOARDING_HOUSE: (BOARDING_HOUSE_WORKERS, "burgundy/worker"),
    tiles.WATCHTOWER: (WATCHTOWER_POINTS, "burgundy/points"),
}
_CENTRE = QPointF(50, 88)


def emblem(painter: QPainter, building: Tile) -> None:
    if building.kind in _GIFTS:
        count, art = _GIFTS[building.kind]
        figure, thing = _strip(painter, 2, 24)
        paint.text(painter, inset(figure, -3, 0), f"+{count}", 25, bold=True)
        picture(painter, around(thing.center(), 23), art)
    elif building.kind == tiles.WAREHOUSE:
        goods, arrow, coin = _strip(painter, 3, 18)
        picture(painter, around(goods.center(), 19), "burgundy/goods-6")
        _arrow(painter, arrow.center(), QPointF(1, 0))
        picture(painter, around(coin.center(), 21), "burgundy/silver")
    elif building.kind == tiles.CITY_HALL:
        tile, arrow, space = _strip(painter, 3, 18)
        _chip(painter, tile, theme.INK_SOFT)
        _arrow(painter, arrow.center(), QPointF(1, 0))
        _chip(painter, space, "white")
    else:
        step = steps.EFFECTS[building.id]
        colours = sorted({face.colour for face in tiles.FACES if step.may_take(face)})
        arrow, *chips = _strip(painter, 1 + len(colours), 17)
        _arrow(painter, arrow.center(), QPointF(0, 1))
        for colour, chip in zip(colours, chips, strict=True):
            _chip(painter, chip, _TILE_COLOURS[colour])


def _strip(painter: QPainter, count: int, width: float) -> list[QRectF]:
    body = outline(around(_CENTRE, count * width + 9, 26), radius=13)
    painter.fillPath(body, QColor(theme.PAPER_BRIGHT))
    stroke(painter, body, theme.INK, 2.4)
    return layout.row(_CENTRE, count, width, 28, 0)


def _chip(painter: QPainter, cell: QRectF, colour: str) -> None:
    shape = outline(layout.hexagon(cell.center(), 16), Shape.HEX)
    painter.fillPath(shape, QColor(colour))
    stroke(painter, shape, theme.INK, 1.5)


def _arrow(painter: QPainter, centre: QPointF, heading: QPointF) -> None:
    tip, across = centre + heading * 5.5, QPointF(heading.y(), heading.x()) * 5
    path = QPainterPath(centre - heading * 5.5)
    path.lineTo(tip)
    path.moveTo(centre + across)
    path.lineTo(tip)
    path.lineTo(centre - across)
    stroke(painter, path, theme.INK, 3)
