"""What every installed copy of the app is put through, whatever the system."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from common.environment import own_variables
from common.project import ROOT, VERSION, fingerprint
from common.steps import Failure, Variables, Word, output, say, step

# Runs the installed `sobremesa` with these arguments, and returns what it printed.
App = Callable[..., str]

_PATIENCE = 120
_SEEDED_GAMES = [("monopoly", "medium", "easy"), ("burgundy", "medium", "easy")]


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise Failure(f"FAILED: {claim}")
    say(f"ok: {claim}")


def wait_until(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + _PATIENCE
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(0.1)
    return bool(holds)


def eventually(condition: Callable[[], object], claim: str) -> None:
    expect(wait_until(condition), claim)


def require_file(installer: Path) -> None:
    if not installer.exists():
        raise Failure(f"There is no {installer}. packaging/build.py makes it.")


@contextlib.contextmanager
def running(command: list[str], env: Variables = None) -> Iterator[None]:
    """Leave a program open for a while."""
    nowhere = subprocess.DEVNULL
    with subprocess.Popen(command, env=env, stdin=nowhere, stdout=nowhere, stderr=nowhere) as process:
        try:
            yield
        finally:
            process.kill()


def _from_source(*arguments: Word) -> str:
    folders = os.pathsep.join(str(ROOT / name) for name in ("core", "desktop", "assets"))
    return output(
        sys.executable, "-m", "sobremesa.desktop", *arguments, env=own_variables() | {"PYTHONPATH": folders}
    )


def _play_seeded_games(app: App, folder: Path) -> list[Path]:
    for game, *bots in _SEEDED_GAMES:
        app("arena", game, "--players", *bots, "--games=2", "--seed=7", "--jobs=2", "--save", folder / game)
    return sorted(folder.rglob("*.sobremesa"))


def try_commands(app: App, folder: Path) -> Path:
    """Self-test the app and use its commands, in an empty folder. Returns a save that it made."""
    with step("Self-test"):
        say(app("self-test").strip())
    with step("Commands"):
        expect(app("--version").strip() == f"sobremesa {VERSION}", "it prints its version")
        expect(json.loads(app("bench", "--seconds=0.1", "--json"))["compiled"], "its core is compiled")
        saves = _play_seeded_games(app, folder)
        with tempfile.TemporaryDirectory() as scratch:
            expected = _play_seeded_games(_from_source, Path(scratch))
            same = saves and fingerprint(*saves) == fingerprint(*expected)
        expect(
            same, f"a seed gives the saves that the uncompiled source gives on {sys.platform}, byte for byte"
        )
        picture = folder / "mesa ñ.png"
        app("render", saves[0], "-o", picture, "--size=960x540", "--lang=es")
        expect(picture.read_bytes().startswith(b"\x89PNG"), "it draws a table")
    return saves[0]


def has_opened(home: Path, save: Path) -> bool:
    """Opening a save puts a working copy of it among the player's games."""
    first_move = save.read_bytes().splitlines()[1]
    return any(first_move in copy.read_bytes() for copy in home.glob("games/*.sobremesa"))


def watch_player_data(home: Path) -> Callable[[str], None]:
    """Returns a check that the saves and settings in `home` are still as they are now."""
    settings = home / "settings.json"
    if not settings.exists():
        settings.write_text("{}\n", encoding="utf-8")
    before = fingerprint(home)
    return lambda event: expect(fingerprint(home) == before, f"{event} keeps the saves and settings")
