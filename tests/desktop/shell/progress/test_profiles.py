import shutil
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.desktop.shell.screens.setup.remembered import last_plan
from sobremesa.desktop.shell.services import Services

FIXTURES = Path(__file__).parents[3] / "fixtures"


def names(services):
    return [profile.name for profile in Services(services.home).profiles.all()]


def seats(plan):
    return [(player.name, player.token) for player in plan.players if not player.bot]


def test_the_name_and_token_of_earlier_settings_are_the_first_profile(qapp, tmp_path):
    shutil.copy(FIXTURES / "v1" / "settings.json", tmp_path)
    profiles = Services(tmp_path).profiles
    assert profiles.all() == [profiles.current] == [Profile("first", "José", "cat")]

    profiles.choose(profiles.add("Abuela"))
    assert Services(tmp_path).profiles.all()[0] == Profile("first", "José", "cat")
    assert seats(last_plan("monopoly", Services(tmp_path))) == [("José", "cat"), ("Zoë", "owl")]


def test_stored_profiles_keep_their_meaning(services):
    shutil.copy(FIXTURES / "profiles-v1" / "profiles.json", services.home)
    assert services.profiles.all() == [
        Profile("first", "José", "cat", ("Pepe",)),
        Profile("5f0c1b7a92de", "Abuela", "owl"),
    ]


def test_a_newcomer_who_gives_a_name_later_is_the_same_person(services):
    before = services.profiles.current
    services.profiles.sit_down("Ana")
    assert (services.profiles.current.id, names(services)) == (before.id, ["Ana"])
    assert services.profiles.seated_as("Player").id == before.id


def test_a_name_is_one_person_however_it_is_typed(services):
    for typed in ("José Luis", " jose\u0301  luis", "JOSÉ LUIS"):
        services.profiles.sit_down(typed)
    assert names(services) == ["José Luis"]


def test_two_windows_keep_each_others_people(services):
    services.profiles.sit_down("Ana")
    other = Services(services.home)
    other.profiles.all()
    services.profiles.add("Ben")
    other.profiles.add("Cy")
    assert [profile.name for profile in services.profiles.all()] == ["Ana", "Ben", "Cy"]


def test_removing_whoever_is_playing_leaves_somebody_and_the_last_stays(services):
    profiles = services.profiles
    profiles.sit_down("Ana")
    profiles.sit_down("Ben")
    profiles.remove(profiles.current)
    profiles.remove(profiles.current)
    assert (profiles.current.name, names(services)) == ("Ana", ["Ana"])


def test_play_now_seats_whoever_is_at_the_computer_with_their_token(table, game):
    profiles = table.services.profiles
    profiles.sit_down("Ana")
    table.window.set_up(game)
    table.press(table.screen.start_button)
    profiles.choose(profiles.add("Abuela", "sailboat"))
    plan = last_plan(game, table.services)
    assert seats(plan) == [("Abuela", "sailboat")]
    assert len({player.token for player in plan.players}) == len(plan.players)


def test_a_seat_is_chosen_from_the_profiles_and_a_new_name_becomes_one(table):
    table.services.profiles.sit_down("Ana")
    table.services.profiles.add("Abuela", "crown")
    table.window.set_up("monopoly")
    form = table.screen.seats
    QTest.keyClick(form.names[1], Qt.Key.Key_Down)
    menu = form.names[1].findChild(QMenu)
    menu.actions()[1].trigger()
    menu.close()
    form.kinds[2].setCurrentIndex(0)
    form.names[2].setText("Cy")
    form.kinds[3].setCurrentIndex(0)
    plan = table.screen.plan
    table.press(table.screen.start_button)
    assert [name for name, _ in seats(plan)] == ["Ana", "Abuela", "Cy", "Player 4"]
    assert plan.players[1].token == "crown"
    assert (names(table.services), table.services.profiles.current.name) == (["Ana", "Abuela", "Cy"], "Ana")
