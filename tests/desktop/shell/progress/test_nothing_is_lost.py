"""Real processes, killed or short of room. SOBREMESA_KILLS sets how many are killed at random."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from sobremesa.core import load_match
from sobremesa.desktop.shell.services import Services
from sobremesa.host.outcome import identity_of
from tests.desktop.shell.progress.results import add_game

KILLS = int(os.environ.get("SOBREMESA_KILLS", "1"))


@pytest.fixture
def home(qapp):
    return Path(os.environ["SOBREMESA_HOME"])


def launch(*arguments):
    command = [sys.executable, "-m", "tests.desktop.shell.progress.finisher", *map(str, arguments)]
    pipe = subprocess.PIPE
    app = subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0, cwd=Path(__file__).parents[4])
    assert app.stdout.readline().strip() == b"ready"
    return app


def counted(home):
    return sorted(entry.key for entry in Services(home).ledger.entries("monopoly"))


def finished_saves(home):
    matches = map(load_match, (home / "games").glob("*.sobremesa"))
    return sorted({identity_of(match.timeline) for match in matches if match.to_act is None})


@pytest.mark.parametrize("moment", ["before", "after"])
def test_a_kill_beside_the_writing_of_a_result_leaves_it_counted_once(home, moment):
    app = launch(0, 1, moment)
    app.communicate(b"\n", timeout=60)
    assert app.returncode != 0
    assert len(Services(home).records.results()) == (moment == "after")
    assert len(counted(home)) == 1
    assert len(Services(home).records.lines()) == 1
    assert list((home / "playing").iterdir()) == []


@pytest.mark.parametrize("seed", range(KILLS))
def test_two_windows_one_of_them_killed_count_every_finished_game_once(home, seed):
    """Both play some of the same games."""
    rng, apps = Random(seed), [launch(0, 4), launch(2, 50)]
    for app in apps:
        app.stdin.write(b"\n")
    for _ in range(rng.randint(1, 3)):
        apps[1].stdout.readline()
    time.sleep(rng.random() * 0.2)
    apps[1].kill()
    shown = {line for app in apps for line in app.communicate(timeout=60)[0].splitlines()}
    assert counted(home) == finished_saves(home)
    assert len(counted(home)) >= max(4, len(shown))


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on a file's size")
def test_a_write_that_fails_in_mid_line_is_told_of_and_made_good_at_the_next_start(home):
    services = Services(home)
    add_game(services, ["Ana", "easy"])
    before = services.records.path.read_bytes() * 2000  # larger than a save or its picture, which still fit
    services.records.path.write_bytes(before)

    said = launch(0, 2, "full").communicate(b"\n", timeout=60)[0].decode()

    assert said.count("“results.jsonl” cannot be written: the disk is full.") == 2
    assert services.records.path.read_bytes() == before
    assert counted(home) == finished_saves(home)
    assert len(Services(home).ledger.entries()) == 3
