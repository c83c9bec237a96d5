"""The window's CPU time in each frame while four experts play, at 1920×1080. Linux only.

    xvfb-run -s "-screen 0 1920x1080x24" python -m tools.bench_frames

Animations move on one beat of a 60 Hz screen at a time, so a busy machine drops no frame.
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar
from unittest.mock import patch

from PySide6.QtCore import QObject, QVariantAnimation
from PySide6.QtWidgets import QApplication

from sobremesa.desktop.shell.app import application
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.window import Window
from sobremesa.desktop.table import motion
from tools.bench_window import mid_game, rest, summary

BEAT_MS = 17
FRAMES = 1200  # the costliest count: twenty seconds' worth, however long the bots took to think
MOVES = {"monopoly": 34, "burgundy": 22}  # about as many as are shown in that time


class SteppedAnimation(QVariantAnimation):
    every: ClassVar[list["SteppedAnimation"]] = []

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.every.append(self)

    def start(self, *_: object) -> None:
        super().start()
        self.pause()


def beat() -> float:
    started = time.thread_time()
    for clock in [each for each in SteppedAnimation.every if each.state() is QVariantAnimation.State.Paused]:
        clock.setCurrentTime(clock.currentTime() + BEAT_MS)
    QApplication.processEvents()
    QApplication.processEvents()  # the scene works out what changed on one turn, and paints on the next
    return 1000 * (time.thread_time() - started)


def watching(window: Window, game: str) -> list[float]:
    window.start(mid_game(game, ["bot:expert"] * 4))
    SteppedAnimation.every[:] = window.table.findChildren(SteppedAnimation) if window.table else []
    rest(3)
    assert window.table is not None
    timeline, frames = window.table.timeline, [0.0] * FRAMES
    last = timeline.cursor + MOVES[game]
    while timeline.cursor < last:
        frames.append(beat())
        time.sleep(max(0, BEAT_MS - frames[-1]) / 1000)
    return sorted(frames)[-FRAMES:]


def main() -> None:
    application()
    with TemporaryDirectory() as home, patch.object(motion, "QVariantAnimation", SteppedAnimation):
        window = Window(Services(Path(home)))
        window.resize(1920, 1080)
        window.show()
        for game in MOVES:
            print(f"{game}: {summary(watching(window, game))}", flush=True)
        window.close()


if __name__ == "__main__":
    main()
