"""Dresses Qt's widgets to match the table, at a size that follows the window."""

import math
import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from sobremesa import assets
from sobremesa.desktop.table import theme

DESIGN_WIDTH, DESIGN_HEIGHT = 1280, 640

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


def zoom_for(width: int, height: int) -> float:
    """In steps, so that resizing a window seldom restyles it."""
    return math.floor(20 * min(width / DESIGN_WIDTH, height / DESIGN_HEIGHT)) / 20


def stylesheet(zoom: float) -> str:
    """The sheet in the assets, with `@names` filled in and sizes in `du` turned into pixels."""
    colours = theme.theme()
    values = {
        **vars(colours),
        **{name.lower(): value for name, value in vars(theme).items() if isinstance(value, str)},
        "controls": (assets.ROOT / "style").as_posix(),
        "mode": "dark" if colours is theme.DARK else "light",
    }
    sheet = (assets.ROOT / "style" / "widgets.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(\d+)du\b", lambda size: f"{max(1, round(int(size[1]) * zoom))}px", sheet)
    # Text in `dl` grows less than the window, which so has room for more of it.
    sheet = re.sub(r"(\d+)dl\b", lambda size: f"{round(int(size[1]) * math.sqrt(zoom))}px", sheet)
    return re.sub(r"@(\w+)", lambda name: values[name[1]], sheet)
