"""The list of kept games: what is in it, how it is searched, and that its index can never mislead."""

import errno
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from sobremesa.core import load_match, new_match
from sobremesa.core.log import Player
from sobremesa.core.monopoly.actions import Resign
from sobremesa.desktop.shell.screens.library.search import PEOPLE_ONLY, Query, Search
from sobremesa.desktop.shell.storage import library as storage
from sobremesa.desktop.shell.storage.library import Library
from sobremesa.desktop.table import paint
from tests.desktop.shell.steps import decide, played
from tests.desktop.shell.test_fitting import HALF, WIDE, cut_off, dress, lay_out

RELEASE = Path(__file__).parents[3] / "fixtures" / "v1"
PEOPLE = ["Ana", "Ben"]
LOLA = Player("Lola", "easy")


def shelve(library, name, match, age=0, title=""):
    """`age` is in minutes."""
    path = library.folder / f"{name}.sobremesa"
    path.parent.mkdir(parents=True, exist_ok=True)
    match.timeline.labels = replace(match.timeline.labels, title=title)
    match.save(path)
    os.utime(path, (1_750_000_000 - 60 * age,) * 2)  # in June 2025
    return path


def finished(players, loser):
    match = new_match("monopoly", players, position={"turn": loser})
    match.play(loser, Resign())
    return match


def listing(library):
    library.scan()
    library.read_on(60)
    library.store_index()
    return library.games()


def titles(library):
    return [game.summary.title for game in listing(library)]


def show_all(table):
    table.window.go_home()
    table.wait_until(lambda: not table.services.library.unread)
    table.press(table.screen.recent.all_button)
    table.pump()
    return table.screen


@pytest.fixture
def library(qapp, tmp_path):
    return Library(tmp_path / "home")


@pytest.fixture
def family(library):
    shelve(library, "a", finished(["Ana María", LOLA], loser=1), 1, "Año Nuevo")
    shelve(library, "b", finished(["O’Neil", Player("Amparo", "expert")], loser=0), 2, "Straße")
    shelve(library, "c", played("burgundy", ["Inés", "Ben"], 3, level="easy"), 3)
    return library


@pytest.mark.parametrize(
    ("query", "names"),
    [
        *((Query(typed), "abc") for typed in ("", "  ", "june 2025")),
        *(
            (Query(typed), "a")
            for typed in ("ANO", "  nuevo   año ", "anamaria", "MARÍA,lola", "mari\u0301a")
        ),
        *((Query(typed), "b") for typed in ("o'neil", "oneil", "STRASSE", "Expert", "ａｍｐａｒｏ")),
        (Query("ines\u00a0burgundy"), "c"),
        (Query("ana ines"), ""),
        (Query(game="monopoly"), "ab"),
        (Query(result="unfinished"), "c"),
        (Query(result="finished"), "ab"),
        (Query(result="won"), "a"),
        (Query(result="lost"), "b"),
        (Query(opponent="expert"), "b"),
        (Query(opponent=PEOPLE_ONLY), "c"),
        (Query("ana", result="lost"), ""),
    ],
    ids=repr,
)
def test_search_takes_words_as_people_type_them(family, query, names):
    assert "".join(game.name[0] for game in Search().find(listing(family), query)) == names


def test_a_row_gives_the_opponents_their_level_and_the_score(table):
    match = played("burgundy", ["bot:hugo", "Ana", LOLA], 30, level="easy")
    shelve(table.services.library, "a", match)
    table.window.go_home()
    hugo, ana, lola = match.timeline.game.scores(match.timeline.state)
    rating = table.services.library.games()[0].summary.ratings[0]
    words = f"Ana {ana} · Hugo (level {rating:,}) {hugo} · Lola (easy) {lola}"
    assert rating > 100 and words in table.screen.recent.entries[0].accessibleName()


def test_a_bot_that_is_named_after_its_level_is_not_given_it_twice(table):
    shelve(table.services.library, "a", played("burgundy", ["Ana", "bot:easy"], 4, level="easy"))
    table.window.go_home()
    assert table.screen.recent.entries[0].accessibleName().lower().count("easy") == 1


def test_continue_is_not_hidden_by_finished_games_or_by_one_that_is_lost(table):
    library = table.services.library
    going = shelve(library, "going", played("monopoly", PEOPLE, 3), age=99)
    shelve(library, "lost", finished(["Ana", "bot:easy", "bot:easy"], loser=0))
    for age in range(12):
        shelve(library, f"over-{age}", finished(PEOPLE, loser=1), age)
    table.window.go_home()
    table.wait_until(table.screen.recent.continue_button.isVisible)
    table.press(table.screen.recent.continue_button)
    assert table.save_path == going


def test_home_catches_up_with_what_another_window_did(table, family):
    show_all(table)
    family.discard(family.folder / "c.sobremesa")
    shelve(family, "d", finished(PEOPLE, loser=0), 4)
    table.window.go_home()
    recent = table.screen.recent
    table.wait_until(lambda: [entry.path.stem for entry in recent.entries] == ["a", "b", "d"], seconds=5)
    assert not recent.continue_button.isVisible()


def test_a_larger_window_lists_more_games_at_home_and_none_half_out_of_view(table):
    match = finished(PEOPLE, loser=1)
    for age in range(9):
        shelve(table.services.library, f"{age}", match, age)
    table.window.go_home()
    table.wait_until(lambda: not table.services.library.unread)
    counts = []
    for height in (640, 800):
        table.window.resize(1280, height)
        lay_out(table)
        recent = table.screen.recent
        assert recent.findChild(QScrollArea).verticalScrollBar().maximum() == 0
        counts.append(len(recent.entries))
    assert counts[1] > counts[0] > 4


def test_a_game_in_which_no_person_has_moved_is_not_kept(table, game):
    table.start(game, ["bot:easy", "Ana"], seed=3)
    table.wait_for_person()
    assert listing(Library(table.services.home)) == []  # as a kill would leave it
    table.window.go_home()
    assert list(table.services.library.folder.iterdir()) == []
    assert not table.screen.recent.isVisible()


def test_a_file_makes_one_row_until_play_leaves_it_two_ways(table, tmp_path):
    library, file = table.services.library, tmp_path / "sent.sobremesa"

    def visit(moves=0):
        table.window.open_file(file)
        assert table.match.position() == load_match(file).position()
        decide(table, moves)
        table.window.go_home()
        return [load_match(path).timeline.cursor for path in library.folder.glob("*.sobremesa")]

    played("burgundy", PEOPLE, 4).save(file)
    assert visit() == visit() == [4]
    library.rename(library.folder / library.games()[0].name, "Ours")
    played("burgundy", PEOPLE, 8).save(file)  # it has come back, further on
    assert visit(moves=2) == [10]
    assert visit() == [10]
    assert titles(library) == ["Ours"]
    played("burgundy", PEOPLE, 12, level="random").save(file)
    assert sorted(visit()) == [10, 12]


def test_a_file_that_is_further_on_never_replaces_the_save_of_a_shared_table(table, tmp_path):
    library, file = table.services.library, tmp_path / "sent.sobremesa"
    kept = shelve(library, library.path_for_table("burgundy", "ours").stem, played("burgundy", PEOPLE, 4))
    played("burgundy", PEOPLE, 8).save(file)
    table.window.open_file(file)
    assert table.save_path != kept and load_match(kept).timeline.cursor == 4


def test_a_game_is_found_renamed_opened_and_deleted_by_keyboard(table, family, monkeypatch):
    monkeypatch.setattr("PySide6.QtCore.QFile.moveToTrash", lambda file: False)
    screen, path = show_all(table), family.folder / "c.sobremesa"
    QTest.keyClicks(screen.search_field, "INES")
    assert screen.count.text() == "1 of 3 games"
    table.key(Qt.Key.Key_Down)
    table.key(Qt.Key.Key_F2)
    QTest.keyClicks(screen.title_field, "../<b>Sunday</b>")
    table.key(Qt.Key.Key_Return)
    assert load_match(path).timeline.labels.title == screen.list.chosen.summary.title == "../<b>Sunday</b>"
    table.key(Qt.Key.Key_Return)
    assert table.save_path == path

    screen = show_all(table)
    screen.list.setFocus()
    table.key(Qt.Key.Key_Delete)
    table.key(Qt.Key.Key_Escape)
    assert table.screen is screen and path.exists()
    table.key(Qt.Key.Key_Delete)
    table.key(Qt.Key.Key_Return)
    assert sorted(file.name for file in family.folder.iterdir()) == ["a.sobremesa", "b.sobremesa"]
    QTest.keyClicks(screen.search_field, "sunday")
    assert screen.nothing.isVisible() and not screen.open_button.isEnabled()


def test_the_list_keeps_its_place_when_a_game_far_down_is_deleted(table, monkeypatch):
    monkeypatch.setattr("PySide6.QtCore.QFile.moveToTrash", lambda file: False)
    match = finished(PEOPLE, loser=1)
    for age in range(60):
        shelve(table.services.library, f"{age}", match, age)
    screen = show_all(table)
    screen.list.choose(40)
    scrolled = screen.list.verticalScrollBar().value()
    table.press(screen.delete_button)
    table.press(screen.confirm_button)
    assert screen.list.chosen.name == "41.sobremesa"
    assert screen.list.verticalScrollBar().value() == scrolled > 0


@pytest.mark.parametrize("size", [HALF, WIDE])
def test_the_screen_fits_large_spanish_text(table, family, size):
    dress(table, size, "150", "es")
    show_all(table)
    lay_out(table)
    assert (cut_off(table.window), paint.clipped) == ([], set())


def test_the_first_releases_library_opens_whole_and_is_left_as_it_is(library):
    library.folder.mkdir(parents=True)
    saves = sorted(RELEASE.glob("*.sobremesa"))
    for save in saves:
        shutil.copy(save, library.folder)
        summary = {"game": "monopoly", "title": "", "names": PEOPLE, "progress": "", "winners": []}
        (library.folder / f"{save.stem}.json").write_text(json.dumps(summary))
    (library.folder / "torn.sobremesa").write_bytes(b"{")
    before = {file: file.read_bytes() for file in library.folder.iterdir()}

    summaries = {game.name: game.summary for game in listing(library)}

    assert summaries.pop("torn.sobremesa") is None
    assert {name: summary.names for name, summary in summaries.items()} == {
        save.name: [player.name for player in load_match(save).timeline.labels.players] for save in saves
    }
    assert {file: file.read_bytes() for file in library.folder.iterdir()} == before


@pytest.mark.parametrize("save", sorted(RELEASE.glob("*.sobremesa")), ids=lambda save: save.stem)
def test_each_game_of_the_first_releases_library_opens_from_its_row_with_every_move(table, save):
    table.services.library.folder.mkdir(parents=True)
    own = Path(shutil.copy(save, table.services.library.folder))
    table.press(show_all(table).open_button)
    assert (table.save_path, table.notices) == (own, [])
    assert table.match.position() == load_match(save).position()
    now, then = ([move.action for move in load_match(file).timeline.moves] for file in (own, save))
    assert now == then


def test_the_index_spares_reading_the_saves(family, monkeypatch):
    games = listing(family)
    monkeypatch.setattr(storage, "read_save", None)
    assert listing(Library(family.folder.parent)) == games


def test_a_damaged_index_is_made_again(family):
    games, (index,) = listing(family), family.folder.parent.glob("*.cache")
    whole = index.read_bytes()
    flipped = [whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :] for at in range(0, len(whole), 41)]
    for damaged in (b"", whole[: len(whole) // 2], bytes(len(whole)), *flipped):
        index.write_bytes(damaged)
        assert listing(Library(family.folder.parent)) == games


def test_changes_that_the_index_missed_are_seen(family):
    """Another window made them, and was killed before it stored the index."""
    listing(family)
    other = Library(family.folder.parent)
    other.rename(family.folder / "a.sobremesa", "Año Viejo")  # the file keeps its size
    other.discard(family.folder / "b.sobremesa")
    shelve(other, "c", played("burgundy", PEOPLE, 5, level="easy"), 3, "Played on")
    shelve(other, "d", finished(PEOPLE, loser=0), 4, "New")
    assert titles(Library(family.folder.parent)) == titles(family) == ["Año Viejo", "Played on", "New"]


def test_a_full_disk_costs_only_the_index(family, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    listing(family)
    shelve(family, "d", finished(PEOPLE, loser=0), 4, "New")
    monkeypatch.setattr(os, "fsync", full)
    assert titles(family) == titles(Library(family.folder.parent)) == ["Año Nuevo", "Straße", "", "New"]
