"""A note from the coach: titles, numbered steps and reasons, set as large as its room allows."""

import math
import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sobremesa.desktop.table import chalk, paint
from sobremesa.desktop.table.theme import theme

_LEAST_SHARE = 0.8  # of the font's size
_INDENT, _TITLE = 1.5, 1.12  # in heights of a letter, like the gaps
_WIDE_GAP, _NARROW_GAP = 0.36, 0.2


class Kind(Enum):
    TITLE = auto()
    STEP = auto()
    TEXT = auto()
    ASIDE = auto()


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


@dataclass(frozen=True)
class Row:
    kind: Kind
    text: str
    figure: str = ""  # at the other end of a title or an aside
    number: int = 0  # of a step, as on its arrow; 0 for the only one
    tone: Tone = Tone.PLAIN
    is_optional: bool = False  # left out before the note has to be scrolled


Note = tuple[Row, ...]


class _Setting(NamedTuple):
    note: Note
    size: int
    gap: float = _NARROW_GAP


def spoken(note: Note) -> str:
    parts = (part for row in note for part in (row.text, row.figure) if part)
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts)


class NoteView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.note: Note = ()
        self.setProperty("role", "note")
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_note(self, note: Note) -> None:
        if note != self.note:
            self.note = note
            self.setAccessibleName(spoken(note))
            self.updateGeometry()
            self.update()

    def heightForWidth(self, width: int) -> int:
        """The least that it can do with."""
        return _height(self._settings()[-1], width)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def full_height(self, width: int) -> int:
        return _height(self._settings()[0], width)

    def paintEvent(self, event: QPaintEvent) -> None:
        settings, width = self._settings(), self.width()
        fitting = (each for each in settings if _height(each, width) <= self.height())
        note, size, gap = next(fitting, settings[-1])
        top = 0.0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, row in enumerate(note):
                top += gap * _space_above(row, size) if index else 0
                room = QRectF(0, top, width, _row_height(row, size, width))
                _draw(painter, room, row, size)
                top = room.bottom()

    def _settings(self) -> list[_Setting]:
        """Ever more compact: narrower gaps first, then smaller letters, and then fewer rows."""
        self.ensurePolished()
        usual = self.font().pixelSize()
        least = min(usual, max(paint.SMALLEST_TEXT + 2, round(usual * _LEAST_SHARE)))
        settings = [_Setting(self.note, usual, _WIDE_GAP)]
        settings += [_Setting(self.note, size) for size in range(usual, least - 1, -1)]
        for row in reversed([row for row in self.note if row.is_optional]):
            settings.append(_Setting(tuple(each for each in settings[-1].note if each is not row), least))
        return settings


def _unbroken(text: str) -> str:
    """A short bracket goes to the next line whole."""
    return re.sub(r"\([^()]{1,16}\)", lambda bracket: bracket[0].replace(" ", "\N{NO-BREAK SPACE}"), text)


def _height(setting: _Setting, width: int) -> int:
    note, size, gap = setting
    spaces = gap * sum(_space_above(row, size) for row in note[1:])
    return math.ceil(spaces + sum(_row_height(row, size, width) for row in note))


def _space_above(row: Row, size: int) -> float:
    return size * {Kind.TITLE: 3.5, Kind.STEP: 1}.get(row.kind, 0.4 if row.figure else 1.6)


def _taken(row: Row, size: int) -> float:
    """The width that is not for its text."""
    if row.kind is Kind.TITLE or row.figure:
        return paint.text_width(row.figure, size, True) + size / 2
    return size * _INDENT if row.kind is Kind.STEP else 0


def _row_height(row: Row, size: int, width: int) -> float:
    is_title = row.kind is Kind.TITLE
    letter = round(size * _TITLE) if is_title else size
    is_bold = is_title or row.kind is Kind.STEP
    return (
        paint.text_height(_unbroken(row.text), width - _taken(row, size), letter, is_bold, is_title)
        + 2 * is_title
    )


def _draw(painter: QPainter, room: QRectF, row: Row, size: int) -> None:
    colours, taken = theme(), _taken(row, size)
    toned = {Tone.PLAIN: colours.text, Tone.GOOD: colours.gain, Tone.BAD: colours.loss}[row.tone]
    if row.kind is Kind.TITLE:
        words = room.adjusted(0, 0, -taken, 0)
        paint.text(painter, words, row.text, round(size * _TITLE), toned, paint.TOP_LEFT, True, True, True)
        paint.text(painter, room, row.figure, size, toned, paint.RIGHT, bold=True)
        painter.fillRect(QRectF(0, room.bottom() - 1, room.width(), 1), QColor(colours.line))
        return
    if row.kind is Kind.STEP:
        colour = chalk.PLAYED if row.tone is Tone.BAD else chalk.ADVISED
        chalk.number(painter, QRectF(0, room.top() - 1, size * 1.32, size * 1.32), row.number, colour)
    ink = {Kind.ASIDE: colours.muted, Kind.STEP: colours.text}.get(row.kind, toned)
    words = room.adjusted(0, 0, -taken, 0) if row.figure else room.adjusted(taken, 0, 0, 0)
    paint.text(painter, room, row.figure, size, ink, paint.RIGHT, bold=True)
    paint.text(
        painter, words, _unbroken(row.text), size, ink, paint.TOP_LEFT, row.kind is Kind.STEP, wrap=True
    )
