"""The data folder's disk fills up in mid-game, while a memory stick has room."""

import errno

import pytest

from sobremesa.core import load_match
from sobremesa.core.saves.working_copy import WorkingCopy
from sobremesa.desktop.shell.screens.unsaved import UnsavedQuestion
from sobremesa.desktop.shell.storage import journal
from tests.desktop.driver import Driver
from tests.desktop.shell.steps import all_but_finished, decide, played


@pytest.fixture
def disk(table, monkeypatch):
    sync = WorkingCopy.sync

    def sync_if_there_is_room(copy):
        if copy.path.is_relative_to(table.services.home):
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(copy)

    table.start("monopoly", ["Ana", "Ben"])
    decide(table, 2)
    with monkeypatch.context() as full:
        full.setattr(WorkingCopy, "sync", sync_if_there_is_room)
        decide(table, 2)
        table.window.notices.dismiss()
        yield full


def other_save(table):
    path = table.services.home.parent / "other.sobremesa"
    played("burgundy", ["Cruz", "Dee"], 3).save(path)
    return path


WAYS_OUT = {
    "home": lambda table: table.window.go_home(),
    "quit": lambda table: table.window.close(),
    "new game": lambda table: table.start("burgundy", ["Cruz", "Dee"]),
    "open": lambda table: table.window.open_file(other_save(table)),
    "lesson": lambda table: table.window.course("monopoly").show_lesson(0),
    "branch": lambda table: table.screen.fork_asked.emit(1),
}


def test_the_mark_stays_up_until_the_game_is_saved(table, disk):
    decide(table)
    assert table.screen.unsaved_button.isVisible()
    disk.undo()
    decide(table)
    assert not table.screen.unsaved_button.isVisible()


@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_asks_first(table, disk, way):
    session = table.window.session
    WAYS_OUT[way](table)
    table.press(table.screen.stay_button)
    assert table.screen.session is session

    WAYS_OUT[way](table)
    table.press(table.screen.leave_button)
    assert table.window.session is not session


def test_giving_the_moves_up_for_a_file_that_does_not_open_leaves_them_guarded(table, disk, tmp_path):
    table.window.open_file(tmp_path / "missing.sobremesa")
    table.press(table.screen.leave_button)
    table.window.go_home()
    assert isinstance(table.screen, UnsavedQuestion)


def test_nothing_is_asked_of_a_game_that_was_only_looked_at(table, disk):
    table.window.open_file(other_save(table))
    table.press(table.screen.leave_button)
    table.window.go_home()
    assert table.window.session is None


def test_a_result_that_could_not_be_written_is_written_later(table, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    match, last = all_but_finished("burgundy", ["Ana", "Ben"])
    table.window.start(match)
    with monkeypatch.context() as disk:
        disk.setattr(journal, "append", full)
        table.screen.command(last)
    assert table.services.records.results() == []
    table.window.go_home()
    assert len(table.services.records.results()) == 1


def test_nothing_is_asked_if_there_is_room_again(table, disk):
    position, path = table.match.position(), table.save_path
    disk.undo()
    table.window.go_home()
    assert not isinstance(table.screen, UnsavedQuestion)
    assert load_match(path).position() == position


def rescue_and_restart(table, qtbot, stick):
    table.window.close()
    table.window.files.save(table.window.session, stick)
    assert not table.window.isVisible()
    again = Driver(qtbot, table.services.home)
    again.press(again.screen.recent.continue_button)
    return again


def test_continue_leads_to_the_rescued_game_until_its_own_file_has_caught_up(table, disk, qtbot, tmp_path):
    position, path, stick = table.match.position(), table.save_path, tmp_path / "stick.sobremesa"
    again = rescue_and_restart(table, qtbot, stick)
    assert (again.match.position(), again.notices) == (position, [])
    decide(again)
    assert load_match(stick).position() == again.match.position()

    disk.undo()
    decide(again, 2)
    position = again.match.position()
    again.window.go_home()
    again.press(again.screen.recent.continue_button)
    assert again.match.position() == load_match(path).position() == position != load_match(stick).position()
    again.close()


def test_a_rescue_that_has_gone_is_named_and_is_found_again_when_it_is_back(table, disk, tmp_path):
    position, path, stick = table.match.position(), table.save_path, tmp_path / "stick.sobremesa"
    table.window.files.save(table.window.session, stick)
    table.window.go_home()
    disk.undo()
    stick.rename(tmp_path / "in a pocket")
    table.window.open_file(path)
    assert "stick.sobremesa" in table.notices[0]

    (tmp_path / "in a pocket").rename(stick)
    table.window.open_file(path)
    assert table.match.position() == position
