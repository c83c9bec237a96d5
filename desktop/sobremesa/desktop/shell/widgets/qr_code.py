"""A link as a QR code, so that a phone can pass it on."""

import segno
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from sobremesa.desktop.table import paint, theme

_QUIET = 3  # the margin that a reader needs, in modules


def draw_qr_code(painter: QPainter, rect: QRectF, text: str) -> None:
    """Dark on light in either theme, with modules of whole pixels."""
    rows = segno.make_qr(text, error="l").matrix
    pixel = 1 / painter.deviceTransform().m11()
    side = max(1, int(rect.width() / pixel / (len(rows) + 2 * _QUIET))) * pixel
    corner = round((rect.width() - side * len(rows)) / 2 / pixel) * pixel
    painter.fillPath(paint.outline(rect, radius=6), QColor(theme.PAPER_BRIGHT))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for y, row in enumerate(rows):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            module = QRectF(rect.x() + corner + x * side, rect.y() + corner + y * side, side, side)
            painter.fillRect(module, QColor(theme.INK))
