"""A limit in minutes, and a family's own streets, from the new-game screen to the save."""

from dataclasses import replace
from time import monotonic

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from sobremesa.core import load_match, new_match
from sobremesa.core.log import Town
from sobremesa.core.monopoly import CallTime
from sobremesa.core.registry import find_game
from sobremesa.desktop.cli.main import main
from sobremesa.desktop.monopoly.text.words import Words
from sobremesa.desktop.narration import tell
from sobremesa.desktop.shell.screens.setup.remembered import last_plan
from tests.desktop.shell.steps import decide, sensible

OURS = Town("<i>Lugo</i>", ((1, "{0} & %1 <b>"), (39, "Abuela’s")))


class Clock:
    minutes = 0

    def __call__(self):
        return monotonic() + 60 * self.minutes


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("sobremesa.desktop.shell.session.monotonic", clock)
    return clock


def two_people(table):
    table.window.set_up("monopoly")
    form = table.screen
    for _ in range(2):
        table.press(form.seats.remove_buttons[-1])
    form.seats.kinds[1].setCurrentText("Person")
    return form


def last_words(timeline):
    return list(tell(timeline))[-1][1]


def test_a_limit_in_minutes_counts_down_from_start_and_ends_the_game_with_the_round(table, clock):
    form = two_people(table)
    form.evening.minutes.setFocus()
    form.evening.minutes.selectAll()
    QTest.keyClicks(form.evening.minutes, "30")
    table.press(form.start_button)
    screen = table.screen

    def after(minutes):
        clock.minutes += minutes
        screen.host.tick()
        return screen.time_left.words.text()

    assert after(5) == "30 min left"
    table.press(screen.welcome.start_button)
    assert after(10) == "20 min left" and screen.time_left.isVisible()
    assert "standings" in table.frame.sprites
    while table.state.round < 1:
        decide(table)
    assert after(20) == "The last round"
    assert table.said == "Time is up: this is the last round."
    screen.undo()
    assert after(0) == "2 rounds left"

    while table.match.to_act is not None:
        assert table.state.round < 2
        decide(table)
    assert table.state.round == 2
    assert last_words(screen.timeline).startswith("Time is up. ")
    assert table.frame.prompt.startswith("Time is up. ")
    assert not screen.time_left.isVisible()

    screen.rematch_asked.emit(False)
    assert table.screen.time_left.words.text() == "30 min left"


def test_a_game_without_a_limit_shows_no_clock_and_burgundy_offers_none(table):
    assert not table.start("monopoly", ["Ana", "Ben"]).time_left.isVisible()
    table.window.set_up("burgundy")
    assert not hasattr(table.screen, "evening")


def test_an_ending_says_why_the_game_stopped():
    agreed = new_match("monopoly", ["Ana", "Ben"], seed=1)
    agreed.play(agreed.to_act, CallTime())
    assert last_words(agreed.timeline).startswith("The players agree to stop here. Ana and Ben are")
    counted = new_match("monopoly", ["Ana", "Ben"], {"round_limit": 1}, seed=1)
    while counted.to_act is not None:
        counted.play(counted.to_act, sensible(counted))
    assert last_words(counted.timeline).startswith("That was the last round. ")


def name_our_streets(table, form):
    table.press(form.evening.streets_button)
    table.screen.town_name.setText(OURS.name)
    for square, name in OURS.streets:
        table.screen.fields[square].setText(f" {name}\n".replace(" ", " \t"))
    table.key(Qt.Key.Key_Escape)


def test_our_streets_are_kept_while_they_are_not_in_use(table):
    form = two_people(table)
    assert not form.evening.own_streets.isEnabled()
    name_our_streets(table, form)
    assert form.evening.own_streets.isChecked()
    form.evening.own_streets.click()
    table.press(form.start_button)
    assert table.screen.timeline.labels.town is None

    table.window.set_up("monopoly")
    table.screen.evening.own_streets.click()
    table.press(table.screen.start_button)
    assert last_plan("monopoly", table.services).town == table.screen.timeline.labels.town == OURS


def test_our_streets_survive_a_rematch_a_branch_a_rename_and_save_as(table, tmp_path):
    form = two_people(table)
    name_our_streets(table, form)
    table.press(form.start_button)
    table.screen.rematch_asked.emit(True)
    table.press(table.screen.welcome.start_button)
    decide(table, 2)
    table.screen.fork_asked.emit(1)
    path = table.save_path
    table.window.go_home()
    table.services.library.rename(path, "Sunday")
    table.window.open_file(path)
    table.screen.host.save_as(tmp_path / "copy.sobremesa")

    labels = load_match(tmp_path / "copy.sobremesa").timeline.labels
    assert (labels.title, labels.town) == ("Sunday", OURS)
    words = table.board.narrator.words
    assert (words.town, words.square(1), words.square(39)) == (OURS.name, "{0} & %1 <b>", "Abuela’s")


def test_replay_and_render_use_our_streets(table, tmp_path, capsys):
    match, pictures = new_match("monopoly", ["Ana", "Ben"], position={}, upcoming={"dice": [1, 2]}), []
    match.play(match.to_act, sensible(match))
    save, picture = str(tmp_path / "game.sobremesa"), str(tmp_path / "game.png")
    for town in (None, Town("", ((3, "Gran\x1b[2J’s"),))):
        match.timeline.labels = replace(match.timeline.labels, town=town)
        match.save(save)
        assert main(["render", save, "-o", picture, "--size", "1280x640"]) == 0
        pictures.append(QImage(picture))
    assert pictures[0] != pictures[1]
    assert main(["replay", save]) == 0
    assert "Gran�[2J’s" in capsys.readouterr().out


def test_no_two_streets_share_a_name_and_only_streets_are_renamed():
    town = Town(" ", ((0, "Home"), (1, "Mayfair"), (3, "Mayfair"), (6, " "), (99, "Nowhere")))
    words = Words(find_game("monopoly").options.resolve({"edition": "london"}), town)
    names = [words.town, *map(words.square, (0, 1, 3, 6, 39))]
    assert names == ["London", "GO", "Mayfair", "Mayfair 2", "The Angel, Islington", "Mayfair 3"]
