"""Checks an installation: the window, both games with the strongest bot and the coach, saves, the network."""

import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QFontDatabase

from sobremesa.core.errors import SobremesaError
from sobremesa.core.registry import GAME_IDS, find_roster
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.screens.coach.report import ReportPage
from sobremesa.desktop.shell.screens.game import GameTable
from sobremesa.desktop.shell.screens.game_statistics import GameStatistics
from sobremesa.desktop.shell.screens.practice.puzzle_table import PuzzleTable
from sobremesa.desktop.shell.screens.setup.remembered import first_plan
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.window import Window
from sobremesa.desktop.table import theme
from sobremesa.desktop.table.frame import Play

_BOT_MOVES = 6
_PATIENCE_SECONDS = 120


def run_self_test(open_window: Callable[[Services], Window]) -> int:
    """Raises `SobremesaError` to say what failed. The player's own files are not touched."""
    errors: list[BaseException] = []
    sys.excepthook = lambda kind, error, trace: errors.append(error)
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        services = Services(Path(home))
        services.settings["speed"], services.settings["language"] = "instant", "en"
        window = open_window(services)
        try:
            _SelfTest(window, errors).run()
        finally:
            window.close()
        _play_over_loopback(Path(home, "server"))
    print("Self-test passed.")
    return 0


class _SelfTest:
    def __init__(self, window: Window, errors: list[BaseException]) -> None:
        self._window = window
        self._errors = errors

    def run(self) -> None:
        window = self._window
        self._wait("the window to appear", window.windowHandle().isExposed)
        for face in (theme.TEXT_FACE, theme.DISPLAY_FACE):
            _require(face in QFontDatabase.families(), f"the font {face} is missing")
        for game_id in GAME_IDS:
            self._play(game_id)
            self._save_and_reload(game_id)
            self._ask_the_coach(game_id)
            self._show_charts(game_id)
            self._set_a_puzzle(game_id)
            window.show_learn(game_id)
            window.course(game_id).show_rules()
        window.show_records()
        import_module("fsrs")  # which only a missed puzzle loads
        window.services.settings["language"] = "es"
        self._wait("Spanish", lambda: tr("Undo") != "Undo")

    def _play(self, game_id: str) -> None:
        plan = first_plan(game_id, self._window.services.settings)
        strongest = list(find_roster(game_id).levels)[-1]
        plan.players[1:] = [replace(plan.players[1], bot=strongest)]
        self._window.start(plan.start(seed=1))
        table, rng = self._table(), Random(1)
        match = table.replica
        while sum(move.seat == 1 for move in table.timeline.moves) < _BOT_MOVES:
            self._wait(f"the {strongest} bot of {game_id}", lambda: match.to_act != 1)
            table.command(table.held or Play(0, rng.choice(match.legal(0))))
        self._wait(f"the {strongest} bot of {game_id}", lambda: match.to_act != 1)
        image = table.picture().toImage()
        colours = {image.pixel(x, image.height() // 2) for x in range(image.width())}
        _require(len(colours) > 50, f"the table of {game_id} is blank")

    def _save_and_reload(self, game_id: str) -> None:
        session, copy = self._table().session, self._window.services.home / f"{game_id} ñ.sobremesa"
        position = session.replica.position()
        session.host.save_as(copy)
        self._window.go_home()
        assert session.autosave is not None
        for path in (session.autosave.path, copy):
            self._window.open_file(path)
            _require(self._table().session.replica.position() == position, f"{path.name} came back changed")

    def _ask_the_coach(self, game_id: str) -> None:
        table = self._table()

        def has_hint() -> bool:
            table.ask_for_hint()  # again and again, since a move that plays by itself drops the question
            return table.adviser.hint is not None

        self._wait(f"a hint in {game_id}", has_hint)
        self._window.show_review()
        page = self._window.screen_shown
        self._wait(f"the report of {game_id}", lambda: isinstance(page, ReportPage) and page.report.is_done)

    def _set_a_puzzle(self, game_id: str) -> None:
        self._window.go_home()
        self._window.show_puzzle(game_id)
        _require(isinstance(self._window.screen_shown, PuzzleTable), f"{game_id} has no puzzle")

    def _show_charts(self, game_id: str) -> None:
        self._window.show_charts([])
        page = self._window.screen_shown
        self._wait(f"the charts of {game_id}", lambda: isinstance(page, GameStatistics) and page.is_done)

    def _table(self) -> GameTable:
        self._check()
        table = self._window.table
        _require(table is not None, "the table did not open")
        assert table is not None
        return table

    def _wait(self, what: str, is_ready: Callable[[], bool]) -> None:
        deadline, loop = monotonic() + _PATIENCE_SECONDS, QEventLoop()
        while not is_ready():
            self._check()
            _require(monotonic() < deadline, f"waited in vain for {what}")
            QTimer.singleShot(10, loop.quit)
            loop.exec()
        self._check()

    def _check(self) -> None:
        troubles = [repr(error) for error in self._errors] + [
            notice.text for notice in self._window.notices.shown
        ]
        _require(not troubles, "; ".join(troubles))


def _play_over_loopback(folder: Path) -> None:
    """A short game through TLS. Discovery is only loaded, since other machines would hear it."""
    from sobremesa.net import create_table, join
    from sobremesa.net.hosting import Hosting

    for module in ("sobremesa.net.discovery", "segno"):
        import_module(module)
    with closing(Hosting(folder, bind="127.0.0.1", ports=[0])) as hosting:
        table = create_table(str(hosting.link), "monopoly", ["open", "open"], {"round_limit": 5})
        with join(table.play, "Ana") as ana, join(table.play, "Bo") as bo:
            guest = bo
            while guest.to_act is not None:
                guest = ana if guest.to_act == ana.seat else bo
                guest.wait()
                guest.play(guest.legal()[0])
            for guest in (ana, bo):
                guest.wait()
                _require(guest.verified is True, f"the dice were not verified: {guest.discrepancy}")
            _require(ana.position() == bo.position(), "two guests ended with different games")


def _require(holds: bool, failure: str) -> None:
    if not holds:
        raise SobremesaError(f"the self-test failed: {failure}")
