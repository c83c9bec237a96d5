"""Colours and fonts. Loose paper, such as a deed, is the same in both themes; all that it lies on differs."""

from dataclasses import dataclass
from functools import cache

import fontpkg
from PySide6.QtGui import QFont, QFontDatabase

PAPER = "#f6ecd6"
PAPER_BRIGHT = "#fdf8ea"
PAPER_DIM = "#e6d8b8"
RULE_LINE = "#b9a67e"
INK = "#2b2118"
INK_SOFT = "#5f4f3b"
BRASS = "#e2ae45"  # only ever means "you can act here"
BRASS_BRIGHT = "#ffd978"
BRASS_DARK = "#7a5410"
WALNUT = "#4a3020"
LOSS = "#a3261b"
GAIN = "#1b6135"
ON_FELT = PAPER

# Each is dark enough to carry PAPER_BRIGHT text, and to be read on PAPER.
SEAT_COLOURS = ("#b92d24", "#1f5fbf", "#23742f", "#7b3fb0", "#a84d00", "#006f78", "#b5246f", "#4a4f57")
TOKENS = ("teapot", "sailboat", "cat", "owl", "guitar", "rocket", "crown", "bicycle")

TEXT_FACE = "Alegreya Sans"
DISPLAY_FACE = "Lora"


@dataclass(frozen=True)
class Theme:
    felt: str
    felt_edge: str
    window: str
    surface: str
    raised: str
    line: str
    text: str
    muted: str
    accent_text: str
    loss: str  # text on a surface or a square
    gain: str
    square: str  # a board's own paper
    square_rest: str  # a square where nothing is bought
    square_idle: str  # a square that is out of play
    grid: str
    sky: str  # the middle of a board, from top to bottom
    haze: str


LIGHT = Theme(
    felt="#2f6f55",
    felt_edge="#21553f",
    window="#eadfc6",
    surface="#faf3e1",
    raised="#fffbf0",
    line="#b9a67e",
    text=INK,
    muted=INK_SOFT,
    accent_text=BRASS_DARK,
    loss=LOSS,
    gain=GAIN,
    square="#fbf4e0",
    square_rest="#e4e9d4",
    square_idle="#d9d2c2",
    grid="#6b583f",
    sky="#c9dcc6",
    haze="#f3e9cf",
)
DARK = Theme(
    felt="#1d4637",
    felt_edge="#0f2a20",
    window="#221811",
    surface="#31241a",
    raised="#433225",
    line="#6b543c",
    text=PAPER,
    muted="#cdbb99",
    accent_text=BRASS_BRIGHT,
    loss="#ffa08f",
    gain="#8fdca4",
    square="#3d3731",
    square_rest="#33423f",
    square_idle="#24211e",
    grid="#120e0b",
    sky="#0f1d29",
    haze="#263a47",
)

_theme = LIGHT
_text_scale = 1.0


def theme() -> Theme:
    return _theme


def use_theme(chosen: Theme) -> None:
    global _theme
    _theme = chosen


def text_scale() -> float:
    """How much larger than usual the player wants text."""
    return _text_scale


def use_text_scale(scale: float) -> None:
    global _text_scale
    _text_scale = scale


def enlarged(size: float) -> int:
    """The size for text whose room is measured to fit it."""
    return round(size * _text_scale)


def token_colour(name: str) -> str:
    return SEAT_COLOURS[TOKENS.index(name)]


@cache
def load_fonts() -> None:
    for weight in (500, 700):
        QFontDatabase.addApplicationFont(str(fontpkg.path(TEXT_FACE, weight=weight)))
    QFontDatabase.addApplicationFont(str(fontpkg.path(DISPLAY_FACE)))


@cache
def font(size: int, bold: bool = False, display: bool = False) -> QFont:
    load_fonts()
    face = QFont(DISPLAY_FACE if display else TEXT_FACE)
    face.setPixelSize(size)
    face.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Medium)
    # Unhinted text keeps its proportions when the table is scaled.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    face.setFeature(QFont.Tag("lnum"), 1)
    return face
