"""Bad usage exits with 2 and a bad file with 1, each with a message and no traceback."""

import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

ARENA = "arena monopoly --jobs 1 --players random"


@pytest.mark.parametrize(
    ("command", "status", "named"),
    [
        ("arnea", 2, "did you mean arena?"),
        ("--colour", 2, "--colour"),
        ("--bot Clever", 2, "module:Class"),
        ("--bot no_such_module:Clever", 2, "No module named 'no_such_module'"),
        ("arena chess --players easy easy", 2, "no game 'chess'"),
        (ARENA, 2, "2 to 8 players"),
        (f"{ARENA} genius", 2, "no bot 'genius'"),
        (f"{ARENA} easy --games 0", 2, "--games"),
        (f"{ARENA} easy --jobs -1", 2, "--jobs"),
        (f"{ARENA} easy --option preset", 2, "KEY=VALUE"),
        (f"{ARENA} easy --option prest=quick", 2, "did you mean preset?"),
        (f"{ARENA} easy --option preset=slow", 2, "cannot be 'slow'"),
        (f"{ARENA} easy --save notes.txt", 1, "notes.txt"),
        (f"{ARENA} tests.core.outside_bots:Crasher", 1, r"\x1b[2Jout of ideas"),
        ("bench --seconds nan", 2, "--seconds"),
        ("replay gone", 1, "gone: there is no such file"),
        ("replay .", 1, "it is a folder"),
        ("verify notes.txt", 1, "notes.txt: the file is not a Sobremesa save"),
        ("render notes.txt -o x.png", 1, "not a Sobremesa save"),
        ("render notes.txt", 2, "--output"),
        ("render notes.txt -o x.png --size 100000x5", 2, "--size"),
        ("render notes.txt -o x.png --lang fr", 2, "--lang"),
        ("replay \x1b[2J", 1, r"\x1b[2J: "),
        ("replay a \x1b[2J", 2, r"\x1b[2J"),
    ],
    ids=ascii,
)
def test_a_mistake_is_named(run, tmp_path, monkeypatch, command, status, named):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("Buy milk.", encoding="utf-8")

    result = run(*command.split(" "))

    assert (result.status, result.out) == (status, "")
    assert named in result.err
    assert "Traceback" not in result.err
    assert "\x1b" not in result.err


@pytest.mark.parametrize("command", ["--debug replay gone", "replay gone --debug"])
def test_debug_shows_the_traceback(run, command):
    result = run(*command.split())

    assert result.status == 1
    assert "Traceback" in result.err


def test_the_version_is_shown(run):
    assert re.fullmatch(r"sobremesa \d+\.\d+\S*\n", run("--version").out)


def test_the_manual_covers_every_command_and_option(run, pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "commands.md").read_text(encoding="utf-8")
    overview = run("--help").out
    commands = re.findall(r"^    ([a-z-]+) ", overview, re.MULTILINE)
    helps = overview + "".join(run(command, "--help").out for command in commands)

    assert len(commands) == 11
    expected = {f"sobremesa {command}" for command in commands} | set(re.findall(r"--[a-z]+", helps))
    assert {words for words in expected if words not in manual} == set()


@pytest.mark.parametrize(
    ("command", "call"),
    [
        ([], (None, [], False)),
        (
            ["a b.SOBREMESA", "--bot", "tests.core.outside_bots:First"],
            (Path("a b.SOBREMESA"), ["tests.core.outside_bots:First"], False),
        ),
        (["self-test"], (None, [], True)),
    ],
)
def test_the_app_is_opened_with_the_file_and_the_bots(run, monkeypatch, command, call):
    calls = []

    def start(file, bots, self_test=False, link=""):
        calls.append((file, bots, self_test))
        return 7

    monkeypatch.setitem(sys.modules, "sobremesa.desktop.shell.app", SimpleNamespace(run=start))

    assert run(*command).status == 7
    assert calls == [call]


def test_a_command_works_with_no_console(run, save):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)

        statuses = [run(*words).status for words in (["verify", save], ["verify", "gone"], ["--help"])]
        sys.stdout.close()
        sys.stderr.close()

    assert statuses == [0, 1, 0]
