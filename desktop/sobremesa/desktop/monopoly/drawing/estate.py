"""How the sheets of many deeds are drawn: deeds to pick, and the levels that a group can be built to."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sobremesa.core.monopoly.board import HOTEL
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.monopoly.drawing import colours, figures, panels
from sobremesa.desktop.monopoly.drawing.layout import strip
from sobremesa.desktop.monopoly.drawing.squares import close_set
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.paint import around, inset, outline


def slip(painter: QPainter, rect: QRectF, deed: panels.Holding, name: str, is_picked: bool) -> None:
    paper = colours.MORTGAGED if deed.is_mortgaged else theme.PAPER_BRIGHT
    paint.card(painter, rect, theme.BRASS_BRIGHT if is_picked else paper, theme.INK_SOFT, 4, 1)
    tab = QRectF(rect.x(), rect.y(), 22, rect.height())
    panels.held_deed(painter, tab, deed)
    close_set(painter, rect.adjusted(25, 1, -2, -1), name, 13, theme.INK, paint.LEFT)
    if is_picked:
        tick = around(rect.topRight() + QPointF(-4, 3), 14)
        paint.card(painter, tick, theme.INK, theme.BRASS_BRIGHT, 7, 0)
        picture(painter, inset(tick, 2), "icons/check", theme.BRASS_BRIGHT)


def level_button(painter: QPainter, rect: QRectF, level: int, price: str, is_allowed: bool) -> None:
    """So many buildings on each street, over the price. With no price, it is what stands there now."""
    now = theme.theme()
    if not price:
        painter.fillPath(outline(rect, radius=7), QColor(now.window))
        paint.stroke(painter, outline(inset(rect, 1), radius=6), now.text, 1.5)
    else:
        paint.button(painter, rect, "", "", False, is_allowed)
    ink = now.text if not price else theme.INK if is_allowed else now.muted
    top = strip(rect, 1, rect.height() - 14)
    side = min(22, top.height())
    painter.setOpacity(1 if is_allowed or not price else 0.5)
    if level == HOTEL:
        figures.buildings(painter, around(top.center(), 1.3 * side, side), level)
    else:
        picture(painter, around(top.center() + QPointF(6, 0), side), "monopoly/house")
        paint.text(
            painter, around(top.center() - QPointF(11, 0), 12, side), number(level), 16, ink, bold=True
        )
    painter.setOpacity(1)
    paint.text(painter, strip(inset(rect, 1, 0), -15, 14), price or tr("now"), 13, ink, bold=is_allowed)
