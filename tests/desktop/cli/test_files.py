"""`replay`, `verify` and `render`."""

import json
from dataclasses import replace

import pytest
from PIL import Image

from sobremesa.core.registry import GAME_IDS
from tests.core.playing import play_randomly, played
from tests.core.saves.editing import HOSTILE_NAMES

one_game = pytest.mark.parametrize("match", GAME_IDS[:1], indirect=True)


def test_replay_gives_a_json_line_for_the_set_up_and_each_move_that_stands(run, match, save):
    match.undo()
    match.save(save)

    result = run("replay", save, "--json")

    records = [json.loads(line) for line in result.out.splitlines()]
    assert result.status == 0
    assert [list(record) for record in records] == [["move", "seat", "action", "events", "position"]] * 20
    assert [(each["move"], each["position"]) for each in records] == [
        (n, match.position(n)) for n in range(20)
    ]
    assert (records[0]["seat"], records[0]["action"]) == (None, None)
    stored = json.loads(save.read_bytes().splitlines()[7])
    assert records[7] == stored | {"position": match.position(7)}


def test_replay_tells_a_damaged_save_as_far_as_it_goes_and_fails(run, save):
    save.write_bytes(save.read_bytes()[:-10])

    result = run("replay", save, "--json")

    assert (result.status, len(result.out.splitlines())) == (1, 20)
    assert "damaged at line 21" in result.err


@pytest.mark.parametrize("game", GAME_IDS)
def test_replay_in_words_lets_no_name_command_the_terminal(run, tmp_path, game):
    told = ""
    for first in range(0, len(HOSTILE_NAMES), 2):
        played(game, 20, players=HOSTILE_NAMES[first : first + 2]).save(tmp_path / "game")
        result = run("replay", tmp_path / "game")
        assert result.status == 0
        told += result.out

    assert all(name in told for name in ["<b>x</b>", "%1 %s {0}", "👩‍👩‍👧", "[2J", "שלום"])
    assert not set(told) & set("\x1b\x9b\r\x00\u202e\u2028\x85")


@one_game
def test_replay_needs_no_window_and_no_terminal_that_can_show_the_names(start, save):
    child = start("replay", save, python=["-X", "importtime"], environment={"PYTHONIOENCODING": "ascii"})
    out, imports = child.communicate()

    assert child.returncode == 0
    assert rb"Jos\xe9" in out
    assert b"sobremesa.core" in imports
    assert b"PySide6" not in imports


@one_game
def test_a_closed_pipe_is_no_error(start, match, save):
    play_randomly(match, 300).save(save)
    child = start("replay", save, "--json")

    child.stdout.readline()
    child.stdout.close()

    assert (child.stderr.read(), child.wait()) == (b"", 0)


def test_verify_goes_through_every_file_and_fails_if_one_does(run, match, save, tmp_path):
    assert run("verify", save) == (0, f"{save}: all 20 moves agree with the rules\n", "")
    (tmp_path / "torn").write_bytes(save.read_bytes()[:-10])
    match.timeline.setup = replace(match.timeline.setup, seed=2)
    match.save(tmp_path / "loaded dice")

    result = run("verify", tmp_path / "torn", tmp_path / "loaded dice", tmp_path / "gone", save)

    assert (result.status, result.out) == (1, f"{save}: all 20 moves agree with the rules\n")
    torn, loaded_dice, gone = result.err.splitlines()
    assert "move 20 cannot be read: the save is damaged at line 21" in torn
    assert "disagrees with the rules: the save has" in loaded_dice
    assert "there is no such file" in gone


def test_render_draws_a_picture_of_the_size_asked_for_with_no_display(start, save, tmp_path):
    nowhere = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": ""}
    child = start("render", save, "-o", "mesa.png", "--move", 3, "--size", "1280x640", environment=nowhere)

    assert child.wait() == 0, child.stderr.read()
    with Image.open(tmp_path / "mesa.png") as picture:
        assert picture.size == (1280, 640)
        assert picture.getcolors(256) is None  # a table has more colours than that


@one_game
def test_render_refuses_a_move_that_is_not_there_and_to_replace_the_save(run, save, tmp_path):
    before = save.read_bytes()

    past_the_end = run("render", save, "-o", tmp_path / "x.png", "--move", 21)

    assert past_the_end.status == run("render", save, "-o", save).status == 2
    assert "has moves 0 to 20" in past_the_end.err
    assert (list(tmp_path.iterdir()), save.read_bytes()) == ([save], before)


def test_review_judges_every_seat_in_figures_and_in_words(run, match, tmp_path):
    save = tmp_path / "short.sobremesa"
    match.timeline.seek(6)
    match.save(save)

    result, told = run("review", save, "--json"), run("review", save)

    figures = json.loads(result.out)
    assert (result.status, told.status, list(figures)) == (0, 0, ["unit", "players", "moves"])
    assert figures["unit"] == {"monopoly": "chance", "burgundy": "points"}[match.timeline.game.id]
    assert [player["name"] for player in figures["players"]] == ["Ana", "José", "Zoë"]
    assert figures["moves"]
    for seat, player in enumerate(figures["players"]):
        own = [move for move in figures["moves"] if move["seat"] == seat]
        assert all(match.timeline.moves[move["move"] - 1].seat == seat for move in own)
        assert list(player) == ["name", "decisions", "loss", "luck"]
        assert (player["decisions"], player["loss"]) == (
            len(own),
            pytest.approx(sum(move["loss"] for move in own)),
        )
        assert told.out.splitlines()[1 + seat].split()[:2] == [player["name"], str(len(own))]
