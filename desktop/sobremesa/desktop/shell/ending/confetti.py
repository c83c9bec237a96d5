"""Scraps of paper that flutter down over the result, and are gone."""

import math
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter

from sobremesa.desktop.table import marks, theme
from sobremesa.desktop.table.frame import Sprite
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.stage import Stage

_LAYER = "confetti"
_SCRAPS = 70
_MS = 4200
_SWAY = 26


class _Scrap(NamedTuple):
    across: float  # these four are shares, from 0 to 1
    start: float
    fall: float  # of the whole time
    phase: float
    turns: float


class Confetti(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, luck = stage, Random(7).uniform
        self._scraps = [
            _Scrap(luck(0.08, 0.92), luck(0, 0.4), luck(0.4, 0.6), luck(0, 1), luck(-3, 3))
            for _ in range(_SCRAPS)
        ]
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MS)
        self._clock.valueChanged.connect(self._pose)
        self._clock.finished.connect(self.stop)

    def throw(self) -> None:
        looks = [look(_paper, colour) for colour in (*theme.SEAT_COLOURS[:-1], theme.BRASS)]
        rect = QRectF(0, 0, 11, 6)
        scraps = (Sprite(key, rect, looks[key % len(looks)], marks.TAG_Z) for key in range(_SCRAPS))
        self._stage.show_layer(_LAYER, scraps)
        self._pose(0.0)
        self._clock.start()

    def stop(self) -> None:
        self._clock.stop()
        self._stage.show_layer(_LAYER, [])

    def _pose(self, t: float) -> None:
        canvas = self._stage.canvas
        for key, scrap in enumerate(self._scraps):
            down = max(0, min(1, (t - scrap.start) / scrap.fall))
            swing = math.sin(math.tau * (scrap.phase + 2 * down))
            centre = QPointF(canvas.width() * scrap.across + _SWAY * swing, canvas.height() * down)
            opacity = min(1, 20 * down, 5 * (1 - down))
            self._stage.pose(_LAYER, key, centre, turn=360 * scrap.turns * down + 40 * swing, opacity=opacity)


def _paper(painter: QPainter, rect: QRectF, colour: str) -> None:
    painter.fillRect(rect, QColor(colour).lighter(130))
