import pytest
from PySide6.QtGui import QColor

from sobremesa.desktop.table import theme

WCAG_AA = 4.5


def luminance(colour):
    channels = QColor(colour).getRgbF()[:3]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def pairs():
    for colours in (theme.LIGHT, theme.DARK):
        for ground in (colours.window, colours.surface, colours.raised):
            yield from ((text, ground) for text in (colours.text, colours.muted, colours.accent_text))
        for ground in (colours.surface, colours.square, colours.square_rest, colours.square_idle):
            yield from ((text, ground) for text in (colours.text, colours.muted, colours.loss, colours.gain))
        yield from ((theme.ON_FELT, ground) for ground in (colours.felt, colours.felt_edge))
    for ground in (theme.PAPER, theme.PAPER_BRIGHT, theme.PAPER_DIM):
        yield from ((text, ground) for text in (theme.INK, theme.INK_SOFT, theme.LOSS, theme.GAIN))
    yield from ((colour, theme.PAPER) for colour in theme.SEAT_COLOURS)
    yield theme.INK, theme.BRASS


def test_the_contrast_of_black_on_white_is_21():
    assert contrast("black", "white") == pytest.approx(21)


def test_text_meets_wcag_aa_on_every_ground():
    assert [pair for pair in pairs() if contrast(*pair) < WCAG_AA] == []
