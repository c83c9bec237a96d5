import shutil
import sys

import pytest

from sobremesa.core import load_match, new_match
from sobremesa.host.autosave import Autosave
from sobremesa.host.save_lock import SaveLock
from sobremesa.host.updates import SaveMoved
from tests.host.rig import Rig

can_delete_a_lock = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games" / "game.sobremesa"


@pytest.fixture
def rig(path):
    timeline = new_match("burgundy", ["Ana", "Ben"], seed=1).timeline
    rig = Rig(timeline, autosave=Autosave(timeline, path, SaveLock(path), lambda: path.with_stem("spare")))
    yield rig
    rig.host.close()


@pytest.mark.parametrize("content", [b"", b"4321\nsobremesa\nanother-computer\n"])
def test_a_lock_file_that_nobody_holds_is_no_obstacle(path, content):
    path.parent.mkdir()
    path.with_suffix(".lock").write_bytes(content)
    first, second = SaveLock(path), SaveLock(path)
    assert (first.take(), second.take()) == (True, False)
    second.release()
    assert not second.take()
    first.release()
    assert list(path.parent.iterdir()) == []


@can_delete_a_lock
def test_a_save_that_is_written_again_after_its_folder_was_deleted_is_locked_again(rig, path):
    shutil.rmtree(path.parent)
    rig.play(rig.sensible())
    assert load_match(path).timeline.cursor == 1
    assert not SaveLock(path).take()


@can_delete_a_lock
def test_a_save_that_another_window_took_in_the_meantime_is_left_to_it(rig, path):
    path.with_suffix(".lock").unlink()
    other = SaveLock(path)
    assert other.take()

    rig.play(rig.sensible())

    (moved,) = rig.news(SaveMoved)
    assert (load_match(path).timeline.cursor, load_match(moved.path).timeline.cursor) == (0, 1)
    other.release()
