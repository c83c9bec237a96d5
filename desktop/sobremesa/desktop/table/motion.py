"""Plays effects on a stage. They only pose sprites for a while, so stopping leaves the true picture."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QPointF, QSizeF, QVariantAnimation, Signal

from sobremesa.desktop.table import marks, paint, theme
from sobremesa.desktop.table.effects import Effect, Fly, Pop, Rise, Slide, Tumble
from sobremesa.desktop.table.frame import AnyFrame, Key, Sprite
from sobremesa.desktop.table.hand import BOARD
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.stage import Stage


def _eased(t: float) -> float:
    return t * t * (3 - 2 * t)


class Motion(QObject):
    """One set of effects at a time, with a layer of its own for what flies."""

    finished = Signal()

    def __init__(self, stage: Stage, layer: str) -> None:
        super().__init__(stage)
        self._stage = stage
        self._layer = layer
        self._steps: list[Callable[[float], None]] = []
        self._posed: list[Key] = []
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self._done)

    def start(self, effects: Iterable[Effect], frame: AnyFrame, ms: int) -> None:
        """Every `Slide` must have its `start`."""
        self.stop()
        passing: list[Sprite] = []
        steps: list[Callable[[float], None]] = []
        for effect in effects:
            if isinstance(effect, Fly | Rise):
                passing.append(self._passing_sprite(len(passing), effect))
                steps.append(partial(self._pass, passing[-1].key, effect))
            elif effect.key in frame.sprites:
                self._posed.append(effect.key)
                steps.append(partial(self._pose, effect, frame.centre(effect.key)))
        self._stage.show_layer(self._layer, passing)
        self._clock.setDuration(ms)
        self._clock.start()
        self._steps = steps
        self._tick(0.0)

    def stop(self) -> None:
        self._clock.stop()
        for key in self._posed:
            self._stage.pose(BOARD, key)
        self._steps, self._posed = [], []
        self._stage.show_layer(self._layer, [])

    def _done(self) -> None:
        self.stop()
        self.finished.emit()

    def _tick(self, t: float) -> None:
        for step in self._steps:
            step(t)

    def _pose(self, effect: Slide | Tumble | Pop, home: QPointF, t: float) -> None:
        pose = partial(self._stage.pose, BOARD, effect.key)
        if isinstance(effect, Pop):
            pose(scale=0.4 + 0.6 * _eased(t) + 0.35 * math.sin(math.pi * t), opacity=min(1, 3 * t))
        elif isinstance(effect, Tumble):
            hop = abs(math.sin(2 * math.pi * t)) * (1 - t)
            pose(
                home - QPointF(0, 22 * hop), turn=-400 * (1 - t) ** 2, scale=1 + 0.25 * hop, lift=marks.LIFT_Z
            )
        else:
            path = [home if effect.start is None else effect.start, *effect.via, home]
            along = _eased(t) * (len(path) - 1)
            leg = min(int(along), len(path) - 2)
            centre = path[leg] + (path[leg + 1] - path[leg]) * (along - leg)
            pose(centre, scale=1 + 0.2 * math.sin(math.pi * t), lift=marks.LIFT_Z)

    @staticmethod
    def _passing_sprite(key: int, effect: Fly | Rise) -> Sprite:
        if isinstance(effect, Fly):
            at, size, drawing = effect.start, effect.size, effect.look
        else:
            at, size = effect.at, QSizeF(paint.text_width(effect.text, 19, True) + 18, 26)
            drawing = look(marks.pill, effect.text, 19, effect.colour, theme.PAPER_BRIGHT)
        return Sprite(key, paint.around(at, size.width(), size.height()), drawing, marks.TAG_Z)

    def _pass(self, key: Key, effect: Fly | Rise, t: float) -> None:
        pose = partial(self._stage.pose, self._layer, key)
        if isinstance(effect, Rise):
            height = max(14, effect.at.y() - 24 * _eased(t))
            pose(QPointF(effect.at.x(), height), opacity=min(1, 4 * (1 - t)))
            return
        t = max(0, (t - effect.lag) / (1 - effect.lag))
        centre = (
            effect.start + (effect.end - effect.start) * _eased(t) - QPointF(0, 26 * math.sin(math.pi * t))
        )
        pose(centre, opacity=min(1, 10 * t, 8 * (1 - t)))
