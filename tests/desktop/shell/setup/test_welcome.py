"""From Play now to the first move."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from sobremesa.core import load_match, new_match
from sobremesa.desktop.shell.names import known_name
from sobremesa.desktop.table.frame import Play
from sobremesa.host.who_moves_when import Waiting
from tests.desktop.driver import Driver
from tests.desktop.shell.steps import CTRL, sensible

V1_SETTINGS = Path(__file__).parents[3] / "fixtures" / "v1" / "settings.json"


def words_on(widget):
    return [label.text() for label in widget.findChildren(QLabel)]


def first_to_play(game, players, seat):
    matches = (new_match(game, players, seed=seed) for seed in range(100))
    return next(match for match in matches if match.to_act == seat)


def test_a_newcomer_is_two_clicks_and_a_name_from_a_game_against_easy_bots(table, game):
    table.press(table.screen.play_buttons[game])
    welcome = table.screen.welcome
    assert welcome.name_field.hasFocus()
    QTest.keyClicks(welcome.name_field, " <b>Ana ")
    table.press(welcome.start_button)

    me, *rivals = table.board.seats
    assert (me.name, me.is_mine, rivals[0].level) == ("<b>Ana", True, "Easy")
    assert [seat.name for seat in rivals] == ["Lola", "Nina", "Bruno"][: len(rivals)]
    labels = load_match(table.save_path).timeline.labels
    assert (labels.players[0].name, labels.assisted) == ("<b>Ana", False)
    assert table.view.hasFocus() and table.screen.side.isVisible()


@pytest.mark.parametrize(("typed", "name"), [("Ana", "Ana"), ("", "Player")])
def test_the_name_is_asked_once_even_if_none_is_given(table, qtbot, typed, name):
    table.window.play_now("monopoly")
    QTest.keyClicks(table.screen.welcome.name_field, typed)
    table.key(Qt.Key.Key_Return)
    assert table.screen.welcome is None

    again = Driver(qtbot, table.services.home)
    again.window.play_now("burgundy")
    assert (again.screen.welcome.name_field, again.board.seats[0].name) == (None, name)
    again.close()


def test_version_1_settings_have_a_name_and_play_now_says_their_rules(qtbot, tmp_path):
    shutil.copy(V1_SETTINGS, tmp_path)
    table = Driver(qtbot, tmp_path)
    blurb = table.screen.blurbs["monopoly"]
    qtbot.waitUntil(lambda: "Starting cash: M900" in blurb.text())
    assert blurb.text().startswith("2 people and 1 bot (Lola)")
    table.window.play_now("monopoly")
    assert table.screen.timeline.setup.options["edition"] == "paris"
    table.window.play_now("burgundy")
    assert (table.screen.welcome.name_field, table.board.seats[0].name) == (None, "José")
    table.close()


def test_the_welcome_says_who_is_who_and_the_bots_wait_for_it_in_any_language(table, game):
    table.window.welcome(first_to_play(game, ["bot:easy", "Ana", "bot:medium"], seat=0))
    words = words_on(table.screen.welcome)
    assert {"Your token is the sailboat.", "You", "Medium bot", "Easy bot\u00a0· plays first"} <= set(words)
    table.settings["language"] = "es"
    table.pump()
    assert "Tu ficha es el velero." in words_on(table.screen.welcome)
    assert table.status.waiting not in (Waiting.BOT, Waiting.CLOCK)

    table.key(Qt.Key.Key_Space)
    table.wait_until(lambda: table.screen.timeline.cursor > 0)
    table.settings["language"] = "en"
    table.pump()
    assert table.screen.welcome is None


def test_a_move_from_the_list_ends_the_welcome(table, game):
    table.window.welcome(first_to_play(game, ["Ana", "Ben"], seat=0))
    table.screen.command(Play(0, sensible(table.match)))
    assert (table.screen.welcome, table.screen.timeline.cursor) == (None, 1)


def test_a_name_changed_in_the_settings_sits_down_at_the_remembered_table(table):
    table.window.set_up("burgundy")
    QTest.keyClicks(table.window.focusWidget(), "Ana")
    table.press(table.screen.start_button)
    assert (known_name(table.settings), table.screen.welcome.name_field) == ("Ana", None)

    table.key(Qt.Key.Key_Comma, CTRL)
    table.screen.name.setText("Anita")
    table.key(Qt.Key.Key_Escape)
    table.window.play_now("burgundy")
    assert table.board.seats[0].name == "Anita"
