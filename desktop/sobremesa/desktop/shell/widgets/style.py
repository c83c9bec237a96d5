"""Dresses Qt's widgets to match the table, at a size that follows the window."""

import math
import re
import sys

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QColor, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from sobremesa import assets
from sobremesa.desktop.table import canvas, theme

DESIGN_WIDTH, DESIGN_HEIGHT = 1280, 640

_UPRIGHT_WIDTH, _UPRIGHT_HEIGHT = 750, 750
_TABLES_SHARE = 0.9  # of the window's height
_LARGEST_TEXT_SCALE = 1.5
_USUAL_POINTS = {"win32": 9, "darwin": 13}.get(sys.platform, 11)  # of a system's font, until it is changed

_ROLES = QPalette.ColorRole


def use_colours(choice: str) -> None:
    """`choice` is "light", "dark" or "system"."""
    is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    colours = theme.DARK if choice == "dark" or (choice == "system" and is_dark) else theme.LIGHT
    theme.use_theme(colours)
    palette = QPalette(QColor(colours.raised), QColor(colours.window))
    for roles, colour in (
        ((_ROLES.WindowText, _ROLES.Text, _ROLES.ButtonText, _ROLES.ToolTipText), colours.text),
        ((_ROLES.Base, _ROLES.ToolTipBase), colours.raised),
        ((_ROLES.AlternateBase,), colours.surface),
        ((_ROLES.PlaceholderText,), colours.muted),
        ((_ROLES.Highlight, _ROLES.Accent), theme.BRASS),
        ((_ROLES.HighlightedText,), theme.INK),
        ((_ROLES.Link,), colours.accent_text),
    ):
        for role in roles:
            palette.setColor(role, QColor(colour))
            if colour == colours.text:
                palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colours.line))
    QApplication.setPalette(palette)


def text_scale_for(choice: str) -> float:
    """`choice` is "system", or a percentage."""
    if choice != "system":
        return int(choice) / 100
    points = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).pointSizeF()
    return max(1, min(_LARGEST_TEXT_SCALE, points / _USUAL_POINTS))


def is_upright(width: int, height: int) -> bool:
    """Whether a window of this size has an upright table."""
    return canvas.is_upright(canvas.fit(QSizeF(max(1, width), max(1, height) * _TABLES_SHARE)).canvas.width())


def room_zoom(width: int, height: int) -> float:
    """How much larger a window is than the one that screens are designed for."""
    if is_upright(width, height):
        return min(width / _UPRIGHT_WIDTH, height / _UPRIGHT_HEIGHT)
    return min(width / DESIGN_WIDTH, height / DESIGN_HEIGHT)


def zoom_for(width: int, height: int) -> float:
    """The widgets' size, with the player's text. In steps, so that resizing a window seldom restyles it."""
    return math.floor(20 * room_zoom(width, height)) / 20 * theme.text_scale()


def stylesheet(zoom: float) -> str:
    """The sheet in the assets, with `@names` filled in and sizes in `du` turned into pixels."""
    colours = theme.theme()
    values = {
        **vars(colours),
        **{name.lower(): value for name, value in vars(theme).items() if isinstance(value, str)},
        "loss_text": colours.loss,
        "controls": (assets.ROOT / "style").as_posix(),
        "mode": "dark" if colours is theme.DARK else "light",
    }
    sheet = (assets.ROOT / "style" / "widgets.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(\d+)du\b", lambda size: f"{max(1, round(int(size[1]) * zoom))}px", sheet)
    window = zoom / theme.text_scale()
    sheet = re.sub(r"(\d+)dw\b", lambda size: f"{round(int(size[1]) * window)}px", sheet)
    # Text in `dl` grows less than the window, which so has room for more of it.
    sheet = re.sub(
        r"(\d+)dl\b", lambda size: f"{round(int(size[1]) * math.sqrt(zoom * theme.text_scale()))}px", sheet
    )
    return re.sub(r"@(\w+)", lambda name: values[name[1]], sheet)
