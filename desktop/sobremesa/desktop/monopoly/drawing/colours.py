"""The colours of the groups, the decks and the notes."""

from PySide6.QtGui import QColor

from sobremesa.desktop.table import theme

LINE = "#6b583f"
MORTGAGED = "#d3cbb9"
BAIZE = "#245843"
CELL = "#d98f3d"
DECKS = ("#a8431c", "#1f5f8b")

GROUPS = {
    "brown": "#8a5636",
    "light_blue": "#9fd3ee",
    "pink": "#c43c8a",
    "orange": "#f0912d",
    "red": "#cf3229",
    "yellow": "#f5d63d",
    "green": "#1f8049",
    "dark_blue": "#24499c",
    "station": "#c4b9a5",
    "utility": "#c3d6d6",
}
_PALE_GROUPS = ("light_blue", "orange", "yellow", "station", "utility")

NOTES = {
    1: "#d9d2c0",
    5: "#e79ab0",
    10: "#ecd15a",
    20: "#7fbf7a",
    50: "#79aede",
    100: "#c9a073",
    500: "#e8813a",
}


def on_group(group: str) -> str:
    """The colour that reads on a group's."""
    return theme.INK if group in _PALE_GROUPS else theme.PAPER_BRIGHT


def legible(ink: str) -> str:
    """An ink made for paper, as it is written on the theme's own surfaces."""
    now = theme.theme()
    inks = {theme.INK: now.text, theme.INK_SOFT: now.muted, theme.LOSS: now.loss, theme.GAIN: now.gain}
    return inks.get(ink, ink)


def mixed(ground: str, tint: str, share: float) -> str:
    under, over = QColor(ground), QColor(tint)
    channels = zip(
        (under.red(), under.green(), under.blue()), (over.red(), over.green(), over.blue()), strict=True
    )
    red, green, blue = (round(low + (high - low) * share) for low, high in channels)
    return QColor(red, green, blue).name()
