"""Measures the window at 1920×1080: start-up, frame times, memory and idling. Linux only.

xvfb-run -s "-screen 0 1920x1080x24" python tools/bench_window.py
"""

import multiprocessing
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sobremesa.core import new_match
from sobremesa.core.ai.bot import Thinking
from sobremesa.core.match import AnyMatch
from sobremesa.core.registry import GAME_IDS
from sobremesa.core.seating import make_bot
from sobremesa.desktop.shell.app import application
from sobremesa.desktop.shell.screens.game import GameTable
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.window import Window

STARTS = 9
WATCH_SECONDS = 20
IDLE_SECONDS = 5

# Each ends its process as soon as a window has been painted.
_QUIT_WHEN_PAINTED = """
import os
from PySide6.QtWidgets import QApplication, QWidget
def wait(app=None):
    while not any(window.isExposed() for window in QApplication.allWindows()):
        QApplication.processEvents()
    QApplication.processEvents()
    os._exit(0)
"""
_EMPTY = "app = QApplication([]); window = QWidget(); window.resize(1651, 929); window.show(); wait()"
_OURS = "QApplication.exec = wait; from sobremesa.desktop.cli.main import main; main([])"


def seconds_to_window(script: str, home: str) -> float:
    started = time.perf_counter()
    command = [sys.executable, "-c", _QUIT_WHEN_PAINTED + script]
    subprocess.run(command, check=True, env={**os.environ, "SOBREMESA_HOME": home})
    return time.perf_counter() - started


def mid_game(game: str, players: list[str]) -> AnyMatch:
    """Ten rounds in, at a decision of seat 0."""
    match = new_match(game, players, seed=4)
    timeline, thinking = match.timeline, Thinking(0)
    bot = make_bot(timeline.game, timeline.setup.options, "medium")
    while (seat := match.to_act) is not None and (timeline.game.rounds(timeline.state) < 10 or seat != 0):
        match.play(seat, bot.choose(timeline.state, seat, thinking))
    return match


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - started)


def dragging(table: GameTable) -> list[float]:
    """From each move of the mouse until it is painted, the pick-up included."""
    view = table.view
    piece = max(view.frame.drops, key=lambda key: len(view.frame.lit(key)))
    QTest.mousePress(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.to_widget(view.frame.centre(piece)).toPoint()
    )
    path = [QPoint(100 + 9 * step % 1700, 100 + 5 * step % 800) for step in range(600)]
    frames = [milliseconds(partial(QTest.mouseMove, view.viewport(), at, 0)) for at in path]
    view.hand.cancel()
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton)
    return frames


def watching() -> list[float]:
    """How long the window is busy at each beat of a 60 Hz clock, while experts play."""
    frames, end = [], time.perf_counter() + WATCH_SECONDS
    while time.perf_counter() < end:
        frames.append(milliseconds(QApplication.processEvents))
        time.sleep(max(0, 1 / 60 - frames[-1] / 1000))
    return frames


def undoing(table: GameTable) -> list[float]:
    """From each undo until it is on disk and painted."""

    def undo() -> None:
        table.undo()
        table.view.finish_painting()
        QApplication.processEvents()  # the scene works out what changed on one turn, and paints on the next

    return [milliseconds(undo) for _ in range(60)]


def rest(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(int(1000 * seconds), loop.quit)
    loop.exec()


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def summary(frames: list[float]) -> str:
    median, most = statistics.median(frames), statistics.quantiles(frames, n=20)[-1]
    return f"median {median:.1f} ms, 95% under {most:.1f} ms, longest {max(frames):.1f} ms"


def measure(window: Window, game: str) -> None:
    window.start(mid_game(game, ["Ana", "Ben", "Cruz", "Dee"]))
    rest(1)
    assert window.table is not None
    print(f"{game}, dragging: {summary(dragging(window.table))}")
    rest(1)
    before = time.process_time()
    rest(IDLE_SECONDS)
    print(f"{game}, idle: {1000 * (time.process_time() - before):.1f} ms of CPU in {IDLE_SECONDS} s")
    print(f"{game}, undoing: {summary(undoing(window.table))}")
    window.start(mid_game(game, ["bot:expert"] * 4))
    rest(1)
    print(f"{game}, experts playing: {summary(watching())}")
    bots = sum(megabytes(child.pid or 0) for child in multiprocessing.active_children())
    print(f"{game}, memory: {megabytes(os.getpid()):.0f} MB, and {bots:.0f} MB in the bot process")


def main() -> None:
    with TemporaryDirectory() as home:
        starts = [(seconds_to_window(_EMPTY, home), seconds_to_window(_OURS, home)) for _ in range(STARTS)]
        empty, ours = map(statistics.median, zip(*starts, strict=True))
        print(f"first window: {ours:.2f} s, {ours / empty:.1f} times an empty one ({empty:.2f} s)")
        application()
        window = Window(Services(Path(home)))
        window.resize(1920, 1080)
        window.show()
        for game in GAME_IDS:
            measure(window, game)
        window.close()


if __name__ == "__main__":
    main()
