"""Kills the app at random moments. SOBREMESA_KILLS sets how many times."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from sobremesa.core import load_match
from sobremesa.core.registry import GAME_IDS
from tests.desktop.shell.storage.victim import digest

KILLS = int(os.environ.get("SOBREMESA_KILLS", "4"))


def launch(*arguments):
    command = [sys.executable, "-m", "tests.desktop.shell.storage.victim", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0, cwd=Path(__file__).parents[4])


def rest_of_output(app):
    """The bot process shares the pipe, so this ends only if that has ended too."""
    return app.communicate(timeout=30)[0].splitlines(keepends=True)


@pytest.mark.parametrize("seed", range(KILLS))
def test_after_a_kill_continue_has_every_move_that_was_shown_and_no_bot_is_left(table, seed):
    rng, app = Random(seed), launch(GAME_IDS[seed % len(GAME_IDS)], seed)
    lines = [app.stdout.readline() for _ in range(rng.randint(1, 60))]
    time.sleep(rng.random() * 0.03)
    app.kill()
    count, shown = map(
        int, [line for line in lines + rest_of_output(app) if line.endswith(b"\n")][-1].split()
    )

    table.window.go_home()
    table.press(table.screen.recent.continue_button)

    # The save, not the screen: an undo may have reached the disk and not yet the pipe.
    saved = load_match(table.save_path)
    assert digest(saved.timeline, count) == shown
    assert table.match.position() == saved.position()
    assert table.notices == []


def test_quitting_leaves_no_bot_process():
    app = launch(GAME_IDS[0], 1, "quit")
    assert len(rest_of_output(app)) > 20
    assert app.returncode == 0
