import errno
import os
import shutil
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QFileDialog

from sobremesa.core import load_match
from sobremesa.desktop.shell.faults import watch_for_faults
from sobremesa.desktop.shell.play.table import Table
from sobremesa.desktop.shell.storage.library import picture_path
from tests.desktop.driver import Driver
from tests.desktop.shell.steps import decide, played

PEOPLE = ["Ana", "Ben"]


def answer_dialog(table, path):
    dialog = table.window.findChild(QFileDialog)
    dialog.selectFile(str(path))
    dialog.accept()
    table.pump()


def test_a_move_is_on_disk_before_it_is_shown(table, game):
    table.start(game, PEOPLE)
    session, on_disk = table.window.session, []
    session.moved.connect(
        lambda move, before: on_disk.append(load_match(session.autosave.path).timeline.cursor)
    )
    decide(table, 5)
    assert on_disk == list(range(1, session.timeline.cursor + 1))


def test_closing_asks_nothing_and_continue_resumes_the_game(table, game, qtbot):
    table.start(game, PEOPLE)
    decide(table, 5)
    position, path = table.match.position(), table.save_path
    assert table.window.close()

    again = Driver(qtbot, table.services.home)
    again.press(again.screen.recent.continue_button)

    assert (again.match.position(), again.save_path) == (position, path)
    assert not QImage(str(picture_path(path))).isNull()
    again.close()


def test_save_as_and_open_go_through_the_dialogs(table, game, tmp_path):
    table.start(game, PEOPLE)
    decide(table, 5)
    position = table.match.position()
    table.window.files.ask_to_save(table.window.session)
    answer_dialog(table, tmp_path / "después de comer")
    saved = tmp_path / "después de comer.sobremesa"
    written = saved.read_bytes()
    table.window.go_home()

    table.window.files.ask_to_open()
    answer_dialog(table, saved)
    assert table.match.position() == position
    decide(table)
    assert saved.read_bytes() == written


def test_the_table_can_be_saved_as_a_picture(table, game, tmp_path):
    table.start(game, PEOPLE)
    table.window.files.ask_to_save_picture(table.window.session, table.screen.picture().toImage())
    answer_dialog(table, tmp_path / "table.png")
    assert QImage(str(tmp_path / "table.png")).size() == table.view.size()


def test_a_save_dropped_on_the_window_opens(table, game, tmp_path):
    match = played(game, PEOPLE, 20)
    match.save(tmp_path / "mail.SOBREMESA")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "mail.SOBREMESA")])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    table.window.dropEvent(QDropEvent(QPointF(300, 300), Qt.DropAction.CopyAction, data, *buttons))
    assert table.match.position() == match.position()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (None, "no such file"),
        (lambda save: b"", "it is empty"),
        (lambda save: b"\x89PNG and so on", "not a Sobremesa save"),
        (lambda save: save.replace(b'"version":1', b'"version":99'), "newer version"),
        (lambda save: save.replace(b'"monopoly"', b'"chess"'), "a game that this version does not have"),
        (lambda save: save.replace(b'"auctions"', b'"auktions"'), "auktions"),
    ],
)
def test_a_file_that_cannot_be_opened_names_the_cause_and_leaves_the_game(table, tmp_path, spoil, cause):
    screen = table.start("monopoly", PEOPLE)
    path = tmp_path / "bad.sobremesa"
    if spoil:
        path.write_bytes(spoil(table.save_path.read_bytes()))
    table.window.open_file(path)
    assert cause in table.notices[0]
    assert table.screen is screen


def test_a_damaged_save_opens_as_a_copy_up_to_the_last_good_move(table, game):
    match, path = played(game, PEOPLE, 20), table.services.library.new_path(game)
    path.parent.mkdir(parents=True)
    match.save(path)
    lines = path.read_bytes().splitlines(keepends=True)
    damaged = b"".join([*lines[:11], b"{oops}\n", *lines[12:]])
    path.write_bytes(damaged)

    table.window.open_file(path)
    assert table.match.position() == match.position(10)
    assert "line 12" in table.notices[0]
    decide(table)
    assert path.read_bytes() == damaged


def test_a_full_disk_is_reported_once_and_save_as_keeps_everything(table, game, tmp_path, monkeypatch):
    table.start(game, PEOPLE)
    session, reports = table.window.session, []
    session.told.connect(reports.append)

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        decide(table, 4)
    assert len(reports) == 1
    assert "the disk is full" in table.notices[0]

    table.window.files.save(session, tmp_path / "rescued.sobremesa")
    assert load_match(tmp_path / "rescued.sobremesa").position() == table.match.position()
    decide(table)
    assert load_match(session.autosave.path).position() == table.match.position()
    assert table.notices == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not remove a folder with a lock in it")
def test_while_the_folder_cannot_be_written_play_goes_on_into_the_save_as_file(table, game, tmp_path):
    table.start(game, PEOPLE)
    folder = table.services.library.folder
    shutil.rmtree(folder)
    folder.write_bytes(b"")
    decide(table, 2)
    assert "cannot be saved automatically" in table.notices[0]

    table.window.files.save(table.window.session, tmp_path / "rescued.sobremesa")
    decide(table, 2)

    assert load_match(tmp_path / "rescued.sobremesa").position() == table.match.position()


def test_a_vanished_save_is_written_again(table, game):
    table.start(game, PEOPLE)
    decide(table, 2)
    table.save_path.unlink()
    decide(table)
    assert load_match(table.save_path).position() == table.match.position()


def test_two_windows_never_write_one_save(table, game, qtbot):
    table.start(game, PEOPLE)
    path, other = table.save_path, Driver(qtbot, table.services.home)
    other.window.show_library()
    other.screen.delete(path)
    other.window.open_file(path)
    decide(other, 3)

    assert "another window" in other.notices[-1]
    assert load_match(path).position() == table.match.position() != other.match.position()
    other.close()


@pytest.mark.parametrize("name", ["settings.json", "statistics.json"])
def test_unreadable_settings_and_statistics_are_set_aside(qtbot, tmp_path, name):
    (tmp_path / name).write_bytes(b"{broken")
    table = Driver(qtbot, tmp_path)
    table.window.show_records()
    assert "set aside" in table.notices[0]
    assert [path.read_bytes() for path in tmp_path.glob("*unreadable*")] == [b"{broken"]
    table.close()


@pytest.mark.qt_no_exception_capture
def test_an_error_while_a_table_is_first_shown_does_not_end_the_app(table, monkeypatch):
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: errors.append(kind))
    monkeypatch.setattr(Table, "draw", lambda screen: [][0])
    table.screen.play_buttons["monopoly"].click()
    assert IndexError in errors
    monkeypatch.undo()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_leaves_the_game_safe_and_offers_a_log(table, game, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    watch_for_faults(table.window)
    table.start(game, PEOPLE)
    with monkeypatch.context() as fault:
        fault.setattr(table.board, "moved", lambda move: 1 / 0)
        decide(table)
    table.pump()

    assert "Your game is safe" in table.notices[0]
    assert "ZeroDivisionError" in table.services.log_path.read_text(encoding="utf-8")
    decide(table)
    assert load_match(table.save_path).position() == table.match.position()
