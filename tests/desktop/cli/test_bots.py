"""`arena` and `bench`."""

import json
import os
import re
import signal
import sys
from functools import partial

import pytest

from sobremesa.core import match as match_module

CHATTY_BOT = """
class Chatty:
    def choose(self, position, legal, rng):
        print("Hmm.", flush=True)
        return rng.choice(legal)

class Spinner:
    def choose(self, position, legal, rng):
        while True:
            pass

class Deserter:
    def choose(self, position, legal, rng):
        import os
        os._exit(1)
"""
ARENA = ["arena", "burgundy", "--players", "mine:Chatty", "random", "--json"]


@pytest.fixture
def my_bot(tmp_path):
    (tmp_path / "mine.py").write_text(CHATTY_BOT, encoding="utf-8")


def test_arena_finds_a_bot_in_the_current_folder_and_jobs_do_not_change_the_result(start, my_bot):
    outputs = [start(*ARENA, "--games", 3, "--jobs", jobs).communicate()[0] for jobs in (1, 2)]

    assert outputs[0] == outputs[1]
    result = json.loads(outputs[0])
    assert (result["games"], result["unfinished"]) == (3, 0)
    assert [player["name"] for player in result["players"]] == ["mine:Chatty", "random"]
    assert sum(player["wins"] for player in result["players"]) == 3
    assert set(result["players"][0]) == {
        "name",
        "wins",
        "win_rate",
        "interval",
        "mean_score",
        "score_interval",
    }


def test_arena_plays_under_the_options_given_and_its_saves_verify(run, tmp_path):
    options = ["--option", "board=4", "--games", 4, "--jobs", 1, "--save", tmp_path / "kept"]

    result = run("arena", "burgundy", "--players", "random", "bot:medium", *options)

    assert re.search(r"^medium +4 +100\.0% +34\.2% to 100\.0% +[\d.]+ +[-\d.]+ to [\d.]+$", result.out, re.M)
    saves = sorted((tmp_path / "kept").iterdir())
    assert [save.name for save in saves] == [f"burgundy-{number}.sobremesa" for number in "1234"]
    assert b'"board":4' in saves[0].read_bytes().splitlines()[0]
    assert run("verify", *saves).status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal to a group of processes")
@pytest.mark.parametrize("how", ["Ctrl-C", "kill"])
def test_stopping_the_arena_leaves_no_worker(start, my_bot, how):
    # A test run that a shell put in the background ignores Ctrl-C, and its children would too.
    as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    child = start(
        *ARENA, "--games", 100_000, "--jobs", 2, start_new_session=True, preexec_fn=as_in_a_terminal
    )
    assert child.stderr.readline().startswith(b"Hmm.")

    if how == "kill":
        child.kill()
    else:
        os.killpg(child.pid, signal.SIGINT)
    out, err = child.communicate(timeout=60)  # the pipes stay open for as long as any worker lives

    assert out == b""
    assert how == "kill" or (child.returncode, err.replace(b"Hmm.", b"").strip()) == (130, b"")


@pytest.mark.parametrize(
    ("bot", "jobs", "said"),
    [
        ("Spinner", 1, r"in game 1, move \d+, the bot mine:Spinner did not answer within 1 s"),
        ("Spinner", 2, r"in game 1, move \d+, the bot mine:Spinner did not answer within 1 s"),
        ("Deserter", 2, "a process that was playing games ended abruptly"),
    ],
)
def test_a_bot_that_hangs_or_dies_ends_the_arena_with_one_line(start, my_bot, bot, jobs, said):
    games = ["--games", 1_000_000, "--jobs", jobs, "--time-limit", 1]  # many wait, and none may be heard of
    child = start("arena", "burgundy", "--players", f"mine:{bot}", "random", *games)

    out, err = child.communicate(timeout=60)

    assert (child.returncode, out) == (1, b"")
    assert re.fullmatch(f"sobremesa: {said}", err.decode().strip())


def test_bench_gives_each_games_speed(run):
    result = json.loads(run("bench", "--json", "--seconds", 0).out)

    assert result["compiled"] == (not match_module.__file__.endswith(".py"))
    assert list(result["monopoly"]) == ["turns_per_s", "games_per_s"]
    assert list(result["burgundy"]) == ["actions_per_s", "games_per_s"]
    # Two players use two dice in each of 25 rounds.
    assert result["burgundy"]["actions_per_s"] > 100 * result["burgundy"]["games_per_s"] > 0


@pytest.mark.parametrize("game", ["monopoly", "burgundy"])
def test_bots_lists_the_ladder_weakest_first_and_the_arena_takes_its_ids(run, game):
    rungs = json.loads(run("bots", game, "--json").out)
    lines = run("bots", game).out.splitlines()

    assert {tuple(rung) for rung in rungs} == {("id", "name", "rating")}
    assert rungs == sorted(rungs, key=lambda rung: rung["rating"])
    assert [line.split()[:3] for line in lines[1:]] == [[*map(str, rung.values())] for rung in rungs]
    assert run("arena", game, "--players", rungs[1]["id"], rungs[2]["id"], "--games", "1").status == 0


def test_bots_names_the_games_when_given_another(run):
    result = run("bots", "chess")

    assert (result.status, result.out) == (2, "")
    assert "monopoly, burgundy" in result.err
