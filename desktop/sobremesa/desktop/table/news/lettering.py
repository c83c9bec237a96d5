"""Sets a recap's paragraph as wrapped text, each phrase with its stress."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTextLayout

from sobremesa.desktop.story.paragraphs import Phrase, Stress
from sobremesa.desktop.table import theme

_LEADING = 1.14  # in sizes of type


@lru_cache(maxsize=256)
def _set(phrases: tuple[Phrase, ...], width: float, size: int, colours: theme.Theme) -> QTextLayout:
    inks = {Stress.ASIDE: colours.muted, Stress.GAIN: colours.gain, Stress.LOSS: colours.loss}
    layout, spans, start = QTextLayout("".join(phrase.words for phrase in phrases), theme.font(size)), [], 0
    for words, stress in phrases:
        span = QTextLayout.FormatRange()
        span.start, span.length = start, len(words.encode("utf-16-le")) // 2  # as Qt counts
        span.format.setFontWeight(theme.font(size, stress not in (Stress.ASIDE, Stress.PLAIN)).weight())
        span.format.setForeground(QColor(inks.get(stress, colours.text)))
        spans.append(span)
        start += span.length
    layout.setFormats(spans)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, line.lineNumber() * size * _LEADING))
    layout.endLayout()
    return layout


def height_of(phrases: tuple[Phrase, ...], width: float, size: int) -> float:
    return _set(phrases, width, size, theme.theme()).lineCount() * size * _LEADING


def lettered(painter: QPainter, rect: QRectF, phrases: tuple[Phrase, ...], width: float, size: int) -> None:
    _set(phrases, width, size, theme.theme()).draw(painter, rect.topLeft())
