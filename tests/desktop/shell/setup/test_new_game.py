"""The new-game screen, and what it remembers."""

import json
import os
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sobremesa.core.log import Player
from sobremesa.core.registry import find_game
from sobremesa.desktop.setup_guide import find_guide
from sobremesa.desktop.shell.screens.setup import summary
from sobremesa.desktop.shell.screens.setup.plan import Plan, rematch
from sobremesa.desktop.shell.screens.setup.remembered import first_plan, last_plan, remember
from sobremesa.desktop.shell.widgets.controls import Picture
from tests.desktop.driver import Driver
from tests.desktop.shell.steps import CTRL


@pytest.fixture
def form(table):
    table.window.set_up("monopoly")
    return table.screen


def live_in(monkeypatch, region):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))


def test_the_new_game_screen_remembers_the_last_set_up(table, form, qtbot):
    seats = form.seats
    table.press(seats.add_button)
    QTest.keyClicks(seats.names[0], "Ana")
    seats.kinds[1].setCurrentIndex(0)
    seats.kinds[2].setCurrentText("Hard bot")
    seats.tokens[0].setCurrentText("Cat")
    seats.own["handicap", 1].setValue(300)
    form.evening.minutes.setValue(45)
    table.press(form.rules.presets["family"])
    seats.strict.click()
    table.press(form.start_button)
    timeline = table.screen.timeline
    assert [player.bot for player in timeline.labels.players] == ["", "", "hard", "bruno", "tomas"]
    assert [seat.token for seat in table.board.seats[:3]] == ["cat", "sailboat", "teapot"]
    assert [player.cash for player in table.state.players[:3]] == [1500, 1800, 1500]
    assert timeline.setup.strict and timeline.setup.options["parking_pot"]

    again = Driver(qtbot, table.services.home)
    again.window.set_up("monopoly")
    assert again.screen.plan == form.plan
    again.close()


def test_play_now_and_ctrl_n_remember_the_game_and_the_level(table, qtbot):
    table.window.set_up("burgundy")
    table.screen.seats.kinds[1].setCurrentText("Hard bot")
    table.screen.draft.controls["edition"].setCurrentText("2019")
    table.press(table.screen.start_button)

    again = Driver(qtbot, table.services.home)
    assert again.screen.blurbs["burgundy"].text() == "You and 1 bot (Carmen)\nEdition: 2019"
    again.key(Qt.Key.Key_N, CTRL)
    assert (again.screen.plan.game, again.screen.plan.players[1].bot) == ("burgundy", "hard")
    again.window.go_home()
    again.press(again.screen.play_buttons["burgundy"])
    assert (again.board.seats[1].bot, again.screen.timeline.setup.options["edition"]) == ("hard", 2019)
    again.close()


def test_the_home_screen_says_the_rules_without_loading_a_game(table, form):
    table.press(form.rules.presets["family"])
    table.press(form.start_button)
    table.window.go_home()
    script = """
import sys
from pathlib import Path
from sobremesa.desktop.shell import app
app.application()
home = app.open_window(app.Services(Path(sys.argv[1]))).screen_shown
print(ascii(home.blurbs["monopoly"].text()))
heavy = "core.monopoly", "screens.setup", "table.frame", "narration", "openskill", "fsrs"
print([name for name in sys.modules if any(part in name for part in heavy)])
"""
    command = [sys.executable, "-c", script, table.services.home]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    words, loaded = subprocess.check_output(command, env=environment, text=True).splitlines()
    assert "Free Parking pot" in words
    assert loaded == "[]"


def test_every_declared_option_has_one_place(table, game):
    table.window.set_up(game)
    form, declared, guide = table.screen, find_game(game).options, find_guide(game)
    if game == "monopoly":
        table.press(form.rules.house_rules_tab)
    assert {name.partition("=")[0] for name in form.draft.controls} == set(declared.by_name)
    assert {name for name, _ in form.seats.own} == set(declared.per_seat)
    grouped = [name for names in guide.house_rules().values() for name in names]
    assert sorted([*grouped, *guide.scenery, *guide.shortcuts]) == sorted(declared.by_name)


def test_the_rules_in_force_stay_in_view_and_leave_out_what_has_no_effect(table, form):
    assert form.in_force.text() == "The standard rules"
    table.press(form.rules.house_rules_tab)
    controls = form.draft.controls
    assert not controls["ticket_price"].isEnabled()
    controls["currency"].setCurrentText("Francs (× 100)")
    controls["station_travel"].click()
    controls["ticket_price"].setValue(4000)
    controls["auctions"].click()
    table.press(form.rules.presets_tab)
    assert form.plan.options["ticket_price"] == 40
    assert form.in_force.isVisible()
    in_force = form.in_force.text().split(summary.SEPARATOR)
    assert in_force == ["Auctions: no", "Travel by train", "Ticket price: 4,000\u00a0Fr"]

    form.draft.set({"station_travel": False})
    assert form.in_force.text() == "Auctions: no"


def test_a_preset_leaves_the_city_the_speed_die_and_the_head_starts(table, form):
    form.draft.controls["edition"].setCurrentText("Paris")
    form.draft.controls["speed_die"].click()
    form.seats.own["handicap", 0].setValue(200)
    assert form.rules.presets["classic"].isChecked()
    table.press(form.rules.presets["quick"])
    wanted = {"edition": "paris", "speed_die": True, "handicap": "200", "round_limit": 30}
    assert wanted.items() <= form.plan.options.items()
    assert [name for name, tile in form.rules.presets.items() if tile.isChecked()] == ["quick"]


@pytest.mark.parametrize(("seat", "is_assisted"), [(0, True), (1, False)])
def test_a_persons_head_start_makes_the_game_assisted_and_a_bots_does_not(table, form, seat, is_assisted):
    form.seats.own["handicap", seat].setValue(200)
    table.press(form.start_button)
    assert table.screen.timeline.labels.assisted == is_assisted


def test_a_family_can_save_its_own_preset(table, form):
    table.press(form.rules.house_rules_tab)
    form.draft.controls["claim_rent"].click()
    form.draft.controls["starting_cash"].setValue(2000)
    form.seats.own["handicap", 3].setValue(100)
    QTest.keyClicks(form.rules.preset_name, "Sundays")
    table.press(form.rules.save_button)
    assert form.rules.presets["own:Sundays"].isChecked()
    table.window.go_home()

    table.window.set_up("monopoly")
    usual = dict(table.screen.plan.options)
    table.press(table.screen.rules.presets["own:Sundays"])
    table.press(table.screen.start_button)
    assert table.screen.timeline.setup.options == usual | {"claim_rent": True, "starting_cash": 2000}


def test_a_head_start_and_a_duchy_follow_their_player(table):
    table.window.set_up("burgundy")
    seats = table.screen.seats
    table.press(seats.add_button)
    seats.own["handicap", 1].setValue(5)
    seats.own["seat_boards", 2].setCurrentText("Duchy 7")
    seats.own["handicap", 2].setFocus()
    seats.own["handicap", 2].selectAll()
    QTest.keyClicks(seats.own["handicap", 2], "20")
    table.press(seats.remove_buttons[1])
    table.press(seats.add_button)
    table.press(table.screen.start_button)
    assert table.board.seats[1].name == "Rocío"
    assert [player.score for player in table.state.players] == [0, 20, 0]

    swapped = rematch(table.screen.host.fork(0), same_dice=True)
    assert swapped.timeline.labels.players[0].name == "Rocío"
    players = swapped.position()["players"]
    assert [(player["score"], player["board"]) for player in players] == [(20, 7), (0, 1), (0, 1)]


def minutes_and_rounds(game, people, bots=0, minutes=0, **options):
    players = [Player("")] * people + [Player("", "easy")] * bots
    plan = Plan(game, players, find_game(game).options.resolve(options), minutes=minutes)
    return tuple(map(int, re.findall(r"\d+", summary.length(plan))))


def test_the_estimate_follows_the_players_the_speed_die_and_the_limits():
    minutes, rounds = minutes_and_rounds("monopoly", 4)
    assert minutes_and_rounds("monopoly", 1, bots=3)[0] < minutes
    assert minutes_and_rounds("monopoly", 8)[1] < rounds < minutes_and_rounds("monopoly", 2)[1]
    assert minutes_and_rounds("monopoly", 4, speed_die=True)[1] < rounds
    assert minutes_and_rounds("monopoly", 4, round_limit=10)[1] == 10
    assert minutes_and_rounds("monopoly", 4, minutes=12)[0] == 12
    assert minutes_and_rounds("monopoly", 4, minutes=600) == (minutes, rounds)
    assert minutes_and_rounds("burgundy", 2)[0] < minutes_and_rounds("burgundy", 4)[0]


def test_every_table_of_every_preset_has_been_measured():
    for preset in find_game("monopoly").options.presets:
        for people in range(2, 9):
            for speed_die in (False, True):
                assert min(minutes_and_rounds("monopoly", people, preset=preset, speed_die=speed_die)) > 0


def test_the_estimate_on_the_screen_keeps_up(form):
    before = form.length.text()
    form.seats.kinds[1].setCurrentText("Person")
    assert before != form.length.text()
    form.evening.minutes.setValue(7)
    assert form.length.text().startswith("About 7 min")


@pytest.mark.parametrize(
    ("region", "language", "street", "cash"),
    [
        ("en_US", "en", "Boardwalk", "$1,500"),
        ("en_GB", "en", "Mayfair", "£1,500"),
        ("en_IE", "en", "Mayfair", "€1,500"),
        ("fr_FR", "en", "Rue de la Paix", "€1,500"),
        ("es_ES", "es", "Paseo del Prado", "1500\u00a0€"),
        ("es_MX", "es", "Paseo del Prado", "1500\u00a0$"),
        ("ja_JP", "en", "Mayfair", "M1,500"),
    ],
)
def test_the_city_and_the_currency_follow_the_language_and_the_region(
    table, monkeypatch, region, language, street, cash
):
    live_in(monkeypatch, region)
    table.settings["language"] = language
    table.pump()
    table.window.play_now("monopoly")
    words = table.board.narrator.words
    assert (words.square(39), words.money(1500)) == (street, cash)


def test_only_a_city_that_was_chosen_stops_following(table, monkeypatch):
    live_in(monkeypatch, "en_GB")
    plan = first_plan("monopoly", table.settings)
    plan.options["edition"] = "paris"
    remember(plan, table.settings)
    live_in(monkeypatch, "en_US")
    options = last_plan("monopoly", table.services).options
    assert (options["edition"], options["currency"]) == ("paris", "dollars")


@pytest.mark.parametrize(
    "damage",
    [
        {"minutes": -1},
        {"minutes": "45"},
        {"options": {"handicap": "1,1,1,1,1"}},
        {"players": [3]},
        {"players": 3},
    ],
)
def test_a_damaged_set_up_gives_way_to_the_first(table, damage):
    remember(first_plan("monopoly", table.settings), table.settings)
    stored = json.loads(json.dumps(table.settings.section("setups")["monopoly"]))
    table.settings["setups"] = {"monopoly": stored | damage | {"summary": 3}, "burgundy": []}
    table.window.go_home()
    table.window.show_settings()
    table.screen.name.setText("Ana")
    table.window.go_back()
    assert last_plan("monopoly", table.services) == first_plan("monopoly", table.settings)


def test_the_screen_and_its_pictures_are_painted_in_the_end(table, qtbot):
    table.window.set_up("burgundy")
    duchy = table.screen.draft.controls["board=9"].findChild(Picture)

    def colours():
        image = duchy.grab().toImage()
        return {image.pixel(x, image.height() // 2) for x in range(image.width())}

    qtbot.waitUntil(lambda: table.screen.updatesEnabled() and len(colours()) > 10)


def test_tab_comes_round_to_every_control(table, game):
    table.window.set_up(game)
    form, stops = table.screen, []
    while (widget := QApplication.focusWidget()) not in stops:
        stops.append(widget)
        table.key(Qt.Key.Key_Tab)
    seats = form.seats
    assert stops[0] is seats.names[0]
    assert stops[-4:] == [form.back, form.start_button, seats.add_button, seats.tokens[0]]
    assert {*seats.own.values(), *seats.kinds, *form.draft.controls.values()} <= set(stops)


def test_tab_follows_the_layout_after_a_player_is_added(table, form):
    seats = form.seats
    seats.add_button.setFocus()
    table.key(Qt.Key.Key_Return)
    table.key(Qt.Key.Key_Tab)
    assert QApplication.focusWidget() is seats.tokens[0]
    seats.remove_buttons[-1].setFocus()
    table.key(Qt.Key.Key_Tab)
    assert QApplication.focusWidget() is seats.strict
