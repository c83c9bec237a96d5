"""What the boards are printed in, by day and by night. The pieces are the same in both themes."""

from dataclasses import dataclass

from sobremesa.desktop.table import theme

WINE = "#8c2a3a"


@dataclass(frozen=True)
class Print:
    mat: str
    mat_light: str  # at the top of a mat, and the cards that lie on one
    tray: str
    line: str
    ink: str
    soft_ink: str
    heading: str
    wood: str
    border: str  # between regions
    shores: tuple[str, str]  # a duchy is ringed like land on an old map
    spaces: tuple[str, ...]  # by tile colour
    pips: str  # of a space that no tile touches yet
    face: str  # of the die on a depot, and on a space that can be filled


DAY = Print(
    mat="#efe5d0",
    mat_light=theme.PAPER_BRIGHT,
    tray="#e9d9b4",
    line=theme.RULE_LINE,
    ink=theme.INK,
    soft_ink=theme.INK_SOFT,
    heading=WINE,
    wood="#6f4830",
    border=theme.WALNUT,
    shores=("#f0e4c6", "#e0cea3"),
    spaces=("#6f9f78", "#b4b6b8", "#9cc6e4", "#cbe2a0", "#f8e594", "#e9d6b8"),
    pips="#4a3d2d",
    face=theme.PAPER_BRIGHT,
)
NIGHT = Print(
    mat="#261d17",
    mat_light="#362a21",
    tray="#1b1410",
    line="#6b543c",
    ink=theme.PAPER,
    soft_ink="#cdbb99",
    heading="#f0a9a4",
    wood="#43301f",
    border="#0f0b08",
    shores=("#382c22", "#4b3b2c"),
    spaces=("#1f5237", "#666a72", "#2c6089", "#608634", "#a3871d", "#9a7c58"),
    pips=theme.PAPER,
    face="#ddd2b9",
)


def printed() -> Print:
    """A change of theme lays the table afresh, so a look may read this."""
    return NIGHT if theme.theme() is theme.DARK else DAY
