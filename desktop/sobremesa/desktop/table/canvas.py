"""The canvas that a table is laid out on, in units: a wide one, or an upright one for a narrow window."""

import math
from typing import NamedTuple

from PySide6.QtCore import QSizeF

from sobremesa.desktop.table.paint import SMALLEST_TEXT

SMALLEST_CANVAS, LARGEST_CANVAS = QSizeF(1280, 570), QSizeF(1500, 760)
SMALLEST_UPRIGHT, LARGEST_UPRIGHT = QSizeF(880, 770), QSizeF(1060, 1560)

_LARGEST_LEAST_TEXT = 13  # every layout has room for text of this size
_LEGIBLE_ZOOM = SMALLEST_TEXT / _LARGEST_LEAST_TEXT
_SQUARISH = 1.2


class Fit(NamedTuple):
    canvas: QSizeF
    zoom: float  # window pixels to the unit

    @property
    def least_text(self) -> int:
        """In units, the size of text that comes to `SMALLEST_TEXT` pixels."""
        return max(SMALLEST_TEXT, min(_LARGEST_LEAST_TEXT, math.ceil(SMALLEST_TEXT / self.zoom)))


def fit(room: QSizeF) -> Fit:
    """The wide canvas, unless the room is about as tall as it is wide, or too narrow to read it in."""
    wide = _fill(room, SMALLEST_CANVAS, LARGEST_CANVAS)
    upright = _fill(room, SMALLEST_UPRIGHT, LARGEST_UPRIGHT)
    is_narrow = wide.zoom < min(_LEGIBLE_ZOOM, upright.zoom)
    return upright if is_narrow or room.width() < _SQUARISH * room.height() else wide


def is_upright(canvas_width: float) -> bool:
    return canvas_width <= LARGEST_UPRIGHT.width()


def _fill(room: QSizeF, smallest: QSizeF, largest: QSizeF) -> Fit:
    zoom = min(room.width() / smallest.width(), room.height() / smallest.height())
    return Fit((room / zoom).boundedTo(largest), zoom)
