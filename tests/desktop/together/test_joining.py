"""From Home to a table, by code, by link and from the list of those nearby."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtTest import QTest

from sobremesa.desktop.cli import arguments
from sobremesa.desktop.shell import app
from sobremesa.desktop.shell.network import nearby
from sobremesa.desktop.shell.network.causes import explain
from sobremesa.desktop.shell.screens.home import Home
from sobremesa.desktop.shell.screens.setup.remembered import last_plan
from sobremesa.desktop.shell.screens.together.doorstep import Doorstep
from sobremesa.desktop.shell.screens.together.join import Join
from sobremesa.desktop.shell.screens.together.lobby import Lobby
from sobremesa.net.discovery import Sighting
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.hosting import Hosting
from sobremesa.net.links import code_of, parse_link
from tests.desktop.shell.test_accessible_names import spoken_name, tab_stops
from tests.desktop.shell.test_fitting import HALF, WIDE, cut_off, dress, lay_out


def test_a_guest_knocks_with_the_code_and_is_let_in(ana, ben):
    ana.press(ana.screen.join_button)
    ana.press(ana.reach(Join).host_buttons["burgundy"])
    ana.screen.together.choices["clock"].setCurrentText("1 day a move")
    ana.screen.together.choices["undo"].setCurrentText("Never")
    ana.push("Open the table")
    lobby = ana.reach(Lobby)
    assert lobby.rules.text().endswith("1 day a move\u00a0· Undo: never")

    ben.type_to_join(lobby.invitation.code.text().lower().replace("-", " "))
    assert ben.reach(Doorstep).headline.text() == "You have knocked"
    assert ben.tickets == []
    ana.push("Let in: Ben")
    for person, seat in ((ana, 0), (ben, 1)):
        person.reach_table()
        assert (person.names()[:2], person.match.my_seats) == (["Ana", "Ben"], [seat])
    plan = last_plan("burgundy", ana.services)
    assert (plan.players[1].bot, plan.clock, plan.undo) == ("open", 86400, "off")


def test_a_guest_picks_a_table_nearby_and_is_turned_away(ana, ben, monkeypatch):
    link = parse_link(ana.host("open", "open"))
    monkeypatch.setattr(nearby, "_ASK_EVERY_MS", 20)
    ben.window.show_join()
    ben.reach(Join).nearby._search.hosts = [Sighting(link.pin, ("127.0.0.1", "localhost"), link.port)]
    ben.push("Knock: Monopoly. Ana · 2 open seats")
    assert len(ben.window.stack.widget(1).table_buttons) == 1
    ana.push("Turn away: Ben")
    ben.wait_until(lambda: "did not let you in" in ben.screen.words.text())
    ben.press(ben.screen.back)
    assert isinstance(ben.screen, Join) and ben.tickets == [] and ana.names() == ["Ana", "", ""]


def test_a_link_seats_a_guest_once_however_often_it_is_opened(ana, ben):
    link = ana.host("open", "open")
    for _ in range(2):
        ben.window.show_join(f"Come and play! <{link}>")
        ben.reach(Lobby)
        ben.wait_until(lambda: ben.visit.gathering.my_seats)
        assert ben.names() == ["Ana", "Ben", ""] and ben.visit.gathering.chairs[1].token == "sailboat"


def test_a_newcomer_who_opens_a_link_is_asked_for_a_name(ana, table):
    table.window.show_join(ana.host("open", "open"))
    table.wait_until(lambda: isinstance(table.screen, Join))
    assert table.window.focusWidget() is table.screen.name
    QTest.keyClicks(table.screen.name, "<b>Cy\r")
    ana.wait_until(lambda: ana.names() == ["Ana", "<b>Cy", ""])


def test_two_machines_may_hold_two_seats_each(ana, ben):
    ben.type_to_join(ana.host("open", "", "open"))
    ben.reach(Lobby)
    ben.wait_until(lambda: ben.visit.gathering.my_seats)
    QTest.keyClicks(ben.screen.chairs.name, "Cy\r")
    ana.reach_table()
    ben.reach_table()
    assert (ana.match.my_seats, ben.match.my_seats, ben.names()[3]) == ([0, 2], [1, 3], "Cy")


def test_the_host_removes_a_guest_and_seats_a_bot_and_a_latecomer_watches(ana, ben):
    link = ana.host("open", "open")
    ben.type_to_join(link)
    ana.push("Remove…: Ben")
    ana.push("Remove")
    ben.reach(Home)
    assert (ben.notices, ben.tickets) == (["The host has taken your seat back."], [])
    for seat in (2, 3):
        ana.button(f"Seat a bot…: Player {seat}").children()[-1].actions()[1].trigger()
    ana.reach_table()
    assert [bool(chair.bot) for chair in ana.visit.gathering.chairs] == [False, True, True]
    ben.type_to_join(link)
    ben.wait_until(lambda: ben.notices == ["Every seat is taken, so you are watching."])
    assert ben.match.my_seats == [] and ben.tickets == []


def test_a_guest_leaves_the_lobby_and_the_host_cancels_it(ana, ben, people):
    link, cy = ana.host("open", "open", "open"), people("Cy")
    ben.type_to_join(link)
    ben.push("Give up my seat…")
    cy.type_to_join(link)
    cy.button("Give up my seat…")
    ben.push("Give up my seat")
    ben.reach(Home)
    ana.wait_until(lambda: ana.names() == ["Ana", "", "Cy", ""])
    ana.push("Cancel the table…")
    ana.push("Cancel the table")
    for person in (ana, cy):
        person.reach(Home)
        assert person.notices == ["The table has been cancelled."]
    assert ana.tickets == ben.tickets == cy.tickets == []


def test_a_servers_link_is_pasted_once_and_kept_out_of_the_settings(ana, tmp_path):
    server = Hosting(tmp_path / "server", ports=[0])
    try:
        ana.window.set_up("burgundy")
        ana.screen.plan.open_a_seat()
        ana.screen.together.choices["is_on_server"].setCurrentText("A server")
        ana.screen.together.server.setText(str(replace(server.link, secret="x" * 22)))
        ana.push("Open the table")
        ana.wait_until(lambda: "the server does not accept that link." in "".join(ana.notices))
        ana.screen.together.server.setText(f'{{"link": "{server.link}"}}')
        ana.push("Open the table")
        ana.reach(Lobby)
        ana.window.go_home()
        ana.press(ana.screen.play_buttons["burgundy"])
        ana.reach(Lobby)
        assert ana.visit.link.pin == server.link.pin and not ana.together.own_server.is_running
        assert server.link.secret not in ana.settings.document.path.read_text()
    finally:
        server.close()


def test_what_cannot_be_joined_says_why(ana, ben):
    link = ana.host()
    code = ana.screen.invitation.code.text()
    ana.press(ana.screen.back)
    for typed, words in {
        "": "neither a code",
        code[:-1] + "01"[code[-1] == "0"]: "One character of that code is wrong",
        link[:-5]: "The end of that link is missing",
        str(ana.together.own_server.start()): "a server’s, not a table’s",
        code_of("192.0.2.1", 7373): "keeps this window to this computer",
        code: "no open table",
    }.items():
        page = ben.type_to_join(typed)
        ben.wait_until(lambda page=page: not page.remark.text().startswith("Calling"))
        assert words in page.remark.text() and page.field.text() == typed
    for wrong, words in {"pin": "Another computer", "secret": "no longer works"}.items():
        ben.type_to_join(str(replace(parse_link(link), **{wrong: "A" * 43})))
        ben.wait_until(lambda: ben.visit.trouble)
        assert words in ben.screen.words.text()


@pytest.mark.parametrize("cause", Cause)
def test_every_cause_of_trouble_has_words(cause):
    assert explain(NetError(cause)).endswith((".", "?"))


def test_the_system_opens_a_link_as_an_argument_or_as_an_event(table, monkeypatch):
    link = f"sobremesa://127.0.0.1:7373/0123456789ab#{'s' * 22}.{'P_-' * 14}A"
    for words in ([link], ["join", link]):
        parsed = arguments.parse(words)
        assert (parsed.command, parsed.link) == ("join", [link])
    monkeypatch.setattr(table.window, "show_join", (asked := []).append)
    app.open_from_system(table.window, QFileOpenEvent(QUrl(link)))
    assert asked == [link]


@pytest.mark.parametrize(("size", "text"), [(HALF, "150"), (WIDE, "150")])
def test_no_page_on_the_way_cuts_anything_off_or_has_a_nameless_stop(ana, ben, size, text):
    link = parse_link(ana.host("open", "easy", "", "open"))
    ben.type_to_join(code_of(link.host, link.port))
    ana.button("Let in: Ben")
    for person in (ana, ben):
        dress(person, size, text, "es")
    for person, step in (
        (ana, ana.pump),
        (ben, ben.pump),
        (ben, lambda: ben.press(ben.screen.back)),
        (ben, lambda: ben.press(ben.screen.host_buttons["monopoly"])),
        (ana, lambda: ana.press(ana.screen.leave_button)),
        (ana, ana.window.go_home),
    ):
        step()
        lay_out(person)
        assert cut_off(person.window) == [], person.screen
        person.window.activateWindow()
        names = [spoken_name(stop) for stop in tab_stops(person)]
        assert all(names) and len(set(names)) == len(names), names
