"""The working copy agrees with the match, whatever happens to either."""

import os
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from sobremesa.core import load_match
from sobremesa.core.registry import GAME_IDS
from sobremesa.core.saves.reading import read_save
from sobremesa.core.saves.working_copy import WorkingCopy
from sobremesa.core.saves.writing import encode_save, write_atomically
from tests.core.playing import contents, play_randomly
from tests.core.saves.endless_play import steps

KILLS = int(os.environ.get("SOBREMESA_KILLS", "3"))


@pytest.fixture
def copy(match, path):
    copy = WorkingCopy(match.timeline, path)
    copy.sync()
    return copy


@pytest.fixture
def fill_disk():
    """Lets no file grow past a size, until called again with none."""
    resource = pytest.importorskip("resource")
    usual, ceiling = resource.getrlimit(resource.RLIMIT_FSIZE)
    yield lambda size=usual: resource.setrlimit(resource.RLIMIT_FSIZE, (size, ceiling))
    resource.setrlimit(resource.RLIMIT_FSIZE, (usual, ceiling))


def test_the_first_sync_writes_a_clean_file_in_a_new_folder(match, tmp_path):
    path = tmp_path / "new" / "folder" / "game.sobremesa"
    match.undo()

    WorkingCopy(match.timeline, path).sync()

    assert path.read_bytes() == encode_save(match.timeline)


def test_play_undo_and_renaming_only_append(match, copy, path):
    rng, timeline = Random(3), match.timeline
    for step in range(40):
        before = path.read_bytes()
        for _ in range(rng.randrange(4)):
            way = rng.randrange(4)
            if way == 0:
                timeline.seek(rng.randint(max(0, timeline.cursor - 5), len(timeline.moves)))
            elif way == 1:
                timeline.labels = replace(timeline.labels, title=str(step), assisted=step % 2 == 0)
            else:
                play_randomly(match, 1, step)
        copy.sync()

        assert path.read_bytes().startswith(before)
        assert contents(load_match(path)) == contents(match)


def test_an_undo_is_one_goto_line_and_no_change_is_none(match, copy, path):
    before = path.read_bytes()

    for act in (match.undo, match.undo, match.redo, match.position):
        act()
        copy.sync()

    assert path.read_bytes() == before + b'{"goto":29}\n{"goto":28}\n{"goto":29}\n'


def test_a_seat_handed_to_a_bot_and_its_moves_are_kept_as_such(match, copy, path):
    labels = match.timeline.labels
    match.timeline.labels = replace(labels, players=tuple(replace(p, bot="random") for p in labels.players))
    match.play_bots(1)
    copy.sync()

    loaded = load_match(path).timeline
    assert [move.auto for move in loaded.moves[29:31]] == [False, True]
    assert loaded.labels.players[0].bot == "random"


MISHAPS = {
    "deleted": Path.unlink,
    "its folder deleted": lambda path: shutil.rmtree(path.parent),
    "replaced by another of its size": lambda path: write_atomically(path, bytes(path.stat().st_size)),
    "cut short": lambda path: os.truncate(path, 100),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_file_that_something_else_changed_is_written_again(match, copy, path, mishap):
    MISHAPS[mishap](path)
    play_randomly(match, 1)

    copy.sync()

    assert contents(load_match(path)) == contents(match)


def test_a_full_disk_is_reported_loses_nothing_old_and_heals(match, copy, path, fill_disk):
    fill_disk(path.stat().st_size + 10)
    for _ in range(2):  # the first fails in mid-line, the second in writing the whole file
        play_randomly(match, 1)
        with pytest.raises(OSError):
            copy.sync()
        loaded = read_save(path)
        assert (loaded.timeline.cursor, loaded.torn) == (30, True)
    fill_disk()
    assert list(path.parent.iterdir()) == [path]

    copy.sync()

    assert contents(load_match(path)) == contents(match)


def test_an_append_that_a_scanner_blocks_for_a_moment_is_tried_again(match, copy, path, monkeypatch):
    refusals, really_open, file_number = [PermissionError()] * 2, Path.open, path.stat().st_ino

    def open_when_free(file, *arguments):
        if refusals:
            raise refusals.pop()
        return really_open(file, *arguments)

    play_randomly(match, 1)
    with monkeypatch.context() as scanner:
        scanner.setattr(Path, "open", open_when_free)
        copy.sync()

    assert (refusals, path.stat().st_ino) == ([], file_number)
    assert contents(load_match(path)) == contents(match)


def test_endless_undoing_cannot_grow_a_file_past_the_limits(match, path):
    copy = WorkingCopy(match.timeline, path, most_spare_lines=10)
    for _ in range(20):
        for act in (match.undo, match.redo):
            act()
            copy.sync()

            assert len(path.read_bytes().splitlines()) <= 1 + 30 + 10 + 1
    assert contents(load_match(path)) == contents(match)


def test_a_whole_write_that_fails_names_the_file_and_leaves_nothing(match, tmp_path):
    for target in (tmp_path, tmp_path / "no such folder" / "game.sobremesa"):
        with pytest.raises(OSError) as caught:
            match.save(target)
        assert caught.value.filename == str(target)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are those of Unix")
def test_saving_keeps_a_link_a_link_and_a_private_file_private(match, path, tmp_path):
    path.touch(0o600)
    link = tmp_path / "link"
    link.symlink_to(path)

    match.save(link)

    assert link.is_symlink()
    assert path.stat().st_mode & 0o777 == 0o600
    assert contents(load_match(path)) == contents(match)


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_kill_at_any_moment_loses_no_move_that_was_shown(path, pytestconfig, seed):
    game = GAME_IDS[seed % len(GAME_IDS)]
    command = [sys.executable, "-m", "tests.core.saves.endless_play", game, str(seed), str(path)]
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, stdout=subprocess.PIPE) as child:
        shown = child.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.2))
        assert child.poll() is None
        child.kill()
        shown += child.stdout.read()
    last_shown = int(shown.splitlines()[-1])

    loaded = read_save(path)

    assert loaded.damage is None or loaded.torn
    replayed = steps(game, seed)
    for _ in range(last_shown):
        next(replayed)
    assert contents(loaded.timeline) in [contents(next(replayed)), contents(next(replayed))]  # or the next
