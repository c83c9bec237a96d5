"""Plays each game as a person does: by keys, in a real window, at normal speed, with sound, on one core.

The app is known only by its command, its saves and what comes out of the speakers, so any copy can be tried.
"""

import argparse
import contextlib
import math
import os
import shlex
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from common.environment import own_variables
from common.sound_server import SOUND_PROGRAMS, Recording, sound_server
from common.steps import Failure, Word, say, step
from common.system import ensure_programs
from common.trial import expect
from linux.autosave import PERSON, Autosave, write_new_game
from linux.desktop import DESKTOP_PROGRAMS, Desktop, virtual_desktop

PLAY_PROGRAMS = DESKTOP_PROGRAMS | SOUND_PROGRAMS
# Monopoly's quick rules have a last round, so that a game is sure to end.
GAMES: dict[str, dict[str, int]] = {"monopoly": {"dealt_deeds": 3, "round_limit": 30}, "burgundy": {}}

_SHORT_SECONDS = 15
_TURNS_BETWEEN_UNDOS = 5
_START_SECONDS = 300  # run.py may have packages to install
_FROZEN_SECONDS = 30
_STILL_SECONDS = 0.5  # of no move and no sound, before the person touches a key
_CONFIRM_SECONDS = 1.0
_GLANCE_SECONDS = 0.1
_ASKING_SECONDS = 1
_LONGEST_LOG = 100_000
_SHOWN_LOG = 3000


class _App:
    def __init__(self, process: "subprocess.Popen[bytes]", home: Path, log: Path) -> None:
        self._process = process
        self.home = home
        self._log = log

    def require_health(self) -> None:
        if self._process.poll() is not None:
            raise Failure(f"FAILED: the app stays open (it ended with status {self._process.returncode})")
        if self._log.stat().st_size > _LONGEST_LOG:
            raise Failure("FAILED: the app does not flood its output")

    def provoke_races(self) -> None:
        """Let the window's thread interrupt the others at once, so that a rare race shows within seconds."""
        with contextlib.suppress(OSError):  # a thread may have just ended
            for thread in Path(f"/proc/{self._process.pid}/task").iterdir():
                if int(thread.name) != self._process.pid:
                    os.sched_setscheduler(int(thread.name), os.SCHED_IDLE, os.sched_param(0))

    def expect_clean_exit(self) -> None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_FROZEN_SECONDS)
        expect(self._process.returncode == 0, "Ctrl+Q quits")
        has_failed = b"Traceback" in self._log.read_bytes() or (self.home / "errors.log").exists()
        expect(not has_failed, "it met no error")


@contextlib.contextmanager
def _opened(command: Sequence[Word], game: str, variables: dict[str, str]) -> Iterator[_App]:
    """The app, on one core and with no settings, showing a new game."""
    with tempfile.TemporaryDirectory() as folder:
        home, log, save = Path(folder, "home"), Path(folder, "log"), Path(folder, "new.sobremesa")
        write_new_game(save, game, GAMES[game])
        with log.open("wb") as printed:
            process = subprocess.Popen(
                ["taskset", "--cpu-list", str(max(os.sched_getaffinity(0))), *command, save],
                env=own_variables() | variables | {"SOBREMESA_HOME": str(home)},
                stdin=subprocess.DEVNULL,
                stdout=printed,
                stderr=printed,
                start_new_session=True,
            )
        try:
            yield _App(process, home, log)
        except Failure:
            for path in filter(Path.exists, (log, home / "errors.log")):
                with path.open(encoding="utf-8", errors="replace") as text:
                    say(text.read(_SHOWN_LOG))
            raise
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


class _Player:
    def __init__(self, desktop: Desktop, speakers: Recording, app: _App, to_the_end: bool) -> None:
        self._desktop = desktop
        self._speakers = speakers
        self._app = app
        self._to_the_end = to_the_end
        self._save = Autosave(app.home)
        self._moved_at = self._sounded_at = time.monotonic()
        self._has_heard = False
        self._choices = self._undos = 0

    def play(self) -> None:
        self._wait("the game opens", self._is_open, _START_SECONDS)
        start = time.monotonic()
        seconds = math.inf if self._to_the_end else _SHORT_SECONDS
        self._take_turn()
        turns = 0
        while self._save.to_act is not None and (not turns or time.monotonic() < start + seconds):
            if turns % _TURNS_BETWEEN_UNDOS == 0:
                self._undo()
            self._take_turn()
            turns += 1
            if turns % _TURNS_BETWEEN_UNDOS == 0:
                say(f"At move {self._save.cursor}")
        say(
            f"{self._save.cursor} moves in {time.monotonic() - start:.0f} s, "
            f"with {self._choices} choices and {self._undos} undos by key"
        )
        expect(self._undos, "play went on, before an undo and after it, and each turn was heard")
        if self._save.to_act is None:
            say("ok: the game was played to its end")
        self._desktop.press("ctrl+q")
        self._app.expect_clean_exit()

    def _take_turn(self) -> None:
        """Decide until a bot has moved and the game has come back to the person, and hear that."""
        self._has_heard = False
        self._wait_for_turn()
        bot_moves = self._save.bot_moves
        while self._save.to_act is not None and self._save.bot_moves == bot_moves:
            self._decide()
            self._wait_for_turn()
        if self._save.to_act is not None and not self._has_heard:
            raise Failure(f"FAILED: a turn is heard (silence up to move {self._save.cursor})")

    def _wait_for_turn(self) -> None:
        def is_time() -> bool:
            is_still = time.monotonic() > max(self._moved_at, self._sounded_at) + _STILL_SECONDS
            return is_still and self._save.to_act in (PERSON, None)

        self._wait("the bots play on", is_time)

    def _decide(self) -> None:
        cursor = self._save.cursor
        self._choose_first_move()
        asked_at = time.monotonic()
        while self._save.cursor == cursor and time.monotonic() < asked_at + _CONFIRM_SECONDS:
            time.sleep(_GLANCE_SECONDS)
            self._look()
        if self._save.cursor == cursor:
            self._choose_first_move()  # a move that ends the turn may wait in the list to be confirmed
        asked_by = time.monotonic() + _ASKING_SECONDS
        self._wait("a key is answered", lambda: self._save.cursor > cursor or time.monotonic() > asked_by)
        if self._save.cursor == cursor:  # a turn's last move waits to be confirmed
            self._desktop.press("ctrl+1", "space")
        self._wait("a key plays a move", lambda: self._save.cursor > cursor)

    def _choose_first_move(self) -> None:
        """The list begins with one that moves the game on."""
        # An arrow on the board finishes any animation, after which the list is up to date.
        self._desktop.press("ctrl+1", "Right", "ctrl+3")
        if not self._look():  # or the app has just played a move that needs no decision
            self._desktop.press("Return")
            self._choices += 1

    def _undo(self) -> None:
        cursor = self._save.cursor
        self._desktop.press("ctrl+z")
        self._wait("Ctrl+Z takes moves back", lambda: self._save.cursor < cursor)
        self._undos += 1

    def _is_open(self) -> bool:
        return self._save.exists and "Sobremesa" in self._desktop.active_title()

    def _look(self) -> bool:
        """Whether the save has changed."""
        self._app.require_health()
        if not self._to_the_end:
            self._app.provoke_races()
        if self._speakers.has_sounded():
            self._sounded_at, self._has_heard = time.monotonic(), True
        if has_moved := self._save.refresh():
            self._moved_at = time.monotonic()
        return has_moved

    def _wait(self, claim: str, holds: Callable[[], bool], patience: float = _FROZEN_SECONDS) -> None:
        start = time.monotonic()
        self._look()
        while not holds():
            if time.monotonic() > max(start, self._moved_at) + patience:
                raise Failure(f"FAILED: {claim} (nothing for {patience} s after move {self._save.cursor})")
            time.sleep(_GLANCE_SECONDS)
            self._look()


def try_playing(
    command: Sequence[Word], games: Sequence[str] = tuple(GAMES), to_the_end: bool = False
) -> None:
    ensure_programs(PLAY_PROGRAMS)
    with virtual_desktop() as desktop, sound_server() as server, server.recording() as speakers:
        for game in games:
            with (
                step(f"Playing {game} in {shlex.join(map(str, command))}"),
                _opened(command, game, desktop.variables | server.variables) as app,
            ):
                _Player(desktop, speakers, app, to_the_end).play()


def check_play(*words: str) -> None:
    parser = argparse.ArgumentParser(prog="check.py play", description=__doc__)
    parser.add_argument("--to-the-end", action="store_true", help="play whole games, not a few turns")
    parser.add_argument("--game", choices=GAMES, help="only this one")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="what starts the app")
    options = parser.parse_args(words)
    if not options.command:
        parser.error("give the command that starts the app, such as: python3 run.py")
    games = [options.game] if options.game else list(GAMES)
    try_playing(options.command, games, options.to_the_end)
