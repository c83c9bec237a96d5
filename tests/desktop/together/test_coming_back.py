"""Home's list, restarts, and what becomes of a game that ends."""

import json
import os
import stat
import sys
import time
from dataclasses import replace
from unittest.mock import Mock

import pytest

from sobremesa.core.burgundy import TakeWorkers
from sobremesa.core.saves.reading import read_save
from sobremesa.desktop.shell.network import lookout
from sobremesa.desktop.shell.screens.home import Home
from sobremesa.desktop.shell.screens.progress.tally import tally
from sobremesa.desktop.shell.screens.together.doorstep import Doorstep
from sobremesa.desktop.shell.screens.together.lobby import Lobby
from sobremesa.desktop.shell.storage.tickets import Ticket, Tickets
from sobremesa.net.discovery import Sighting
from sobremesa.net.links import parse_link
from tests.desktop.shell.steps import all_but_finished, sensible

TICKET = Ticket("pin/0123456789ab", "sobremesa://host:7373/0123456789ab#secret.pin", "monopoly")


def begin(ana, ben, **more):
    """Returns them in the order of play."""
    ben.type_to_join(ana.host(game="burgundy", **more))
    ana.reach_table()
    ben.reach_table()
    return (ana, ben) if ana.match.to_act == 0 else (ben, ana)


def end_turn(person):
    while (seat := person.match.to_act) in person.match.my_seats:
        revision = person.match.revision
        person.visit.submit(seat, sensible(person.match), revision)
        person.wait_until(lambda revision=revision: person.match.revision > revision)


def listed(person):
    return [entry.standing for entry in person.screen.recent.shared.entries]


def test_home_marks_my_turn_and_a_window_behind_others_calls(ana, ben):
    first, second = begin(ana, ben)
    second.together.summons.sent.connect((calls := []).append)
    second.window.go_home()
    assert listed(second) == [f"Waiting for {first.name}"]
    first.window.activateWindow()
    first.wait_until(first.window.isActiveWindow)
    end_turn(first)
    second.look_round()
    second.wait_until(lambda: listed(second) == ["Your turn"])
    assert calls == ["The Castles of Burgundy: Ana, Ben"]
    assert second.window.windowTitle() == "Your turn · Sobremesa"

    second.press(second.screen.recent.shared.entries[0].open_button)
    second.reach_table()
    second.window.activateWindow()
    second.wait_until(lambda: second.window.windowTitle() == "Sobremesa")
    end_turn(second)
    first.wait_until(lambda: first.window.windowTitle() == "Your turn · Sobremesa")


def test_quitting_while_hosting_asks_and_the_game_is_back_after_a_restart(ana, ben, people):
    end_turn(begin(ana, ben)[0])
    ana.wait_until(lambda: ana.match.revision == ben.match.revision)
    position = ana.match.position()
    assert not ana.window.close()
    assert ana.screen.wording.title == "You are hosting 1 game"
    ana.push("Keep hosting")
    assert ana.window.table and ben.visit.is_connected
    ana.quit()
    ben.wait_until(lambda: not ben.visit.is_connected)
    ben.together.return_to(table := ben.tickets[0].table)
    ben.push("Play on without the host")
    assert ben.screen.plan.position == position
    assert [player.bot for player in ben.screen.plan.players] == ["open", ""]
    ben.together.return_to(table)

    again = people("Ana")
    ben.reach_table()
    again.press(again.screen.recent.shared.entries[0].open_button)
    again.reach_table()
    assert (again.match.position(), again.match.my_seats) == (position, [0])
    assert again.visit.gathering.is_manager


def test_a_second_window_hosts_through_the_first_and_takes_over_from_it(ana, people):
    ana.host()
    twin = people("Ana")
    twin.host()
    assert len(ana.tickets) == 2 and not twin.together.own_server.is_running
    ana.quit()
    twin.wait_until(lambda: not twin.visit.is_connected)
    twin.look_round()
    twin.wait_until(lambda: twin.visit.is_connected)


def test_a_host_that_has_moved_is_found_by_its_pin(ana, ben, monkeypatch):
    begin(ana, ben)
    ben.window.go_home()
    (ticket,) = ben.tickets
    link, old_address = parse_link(ticket.link), "127.0.0.2"  # the host listens on 127.0.0.1 alone
    ben.services.tickets.keep(replace(ticket, link=str(replace(link, host=old_address))))
    monkeypatch.setattr(lookout, "_may_move", bool)
    monkeypatch.setattr(lookout, "Search", lambda changed: search)
    search = Mock(hosts=[Sighting("another pin", (link.host,), link.port)])
    ben.together.return_to(ticket.table)
    ben.look_round()
    ben.wait_until(lambda: ben.visit.trouble and not ben.together.lookout._asking)
    assert isinstance(ben.screen, Doorstep) and parse_link(ben.tickets[0].link).host == old_address
    search.hosts.append(Sighting(link.pin, (link.host,), link.port))
    ben.look_round()
    ben.reach_table()
    assert ben.tickets[0].link == ticket.link


def test_a_new_link_gives_a_seat_to_another_computer_and_the_old_one_stops(ana, ben, people):
    begin(ana, ben)
    ben.window.go_home()
    ana.together.stay.show_lobby()
    ana.push("New link…: Ben")
    ana.push("Make and copy it")
    link = ana.copy("Copy the link")
    ben.press(ben.screen.recent.shared.entries[0].open_button)
    ben.push("Give up this game…")
    ben.push("Keep it")
    assert "no longer works" in ben.screen.words.text()
    ben.type_to_join(link)
    ben.reach_table()
    assert ben.match.my_seats == [1] and ben.tickets[0].link == link


def test_a_saved_position_is_rehosted_and_its_end_is_kept_once_by_each(ana, ben):
    match, last = all_but_finished("burgundy", ["Ana", "Ben"], level="easy")
    ana.window.start(match)
    ana.window.rehost()
    ana.push("Open the table")
    ana.reach(Lobby)
    ben.type_to_join(ana.copy("Copy the link"))
    ana.reach_table()
    ben.reach_table()
    assert ben.match.position() == match.position()
    mover, other = (ana, ben) if last.seat == 0 else (ben, ana)
    old_link = other.tickets[0].link
    other.window.go_home()
    end_turn(mover)
    mover.wait_until(lambda: mover.visit.verdict)
    other.look_round()
    other.wait_until(lambda: "A shared game has ended" in "".join(other.notices))
    other.type_to_join(old_link)
    other.reach_table()
    for person, bots in ((ana, ["", "elsewhere"]), (ben, ["elsewhere", ""])):
        (save,) = person.services.library.folder.glob("shared-*.sobremesa")
        timeline = read_save(save).timeline
        assert timeline.game.winners(timeline.state) and not timeline.setup.sealed
        assert [result.bots for result in person.services.records.results()] == [bots]
        won = "1" if bots.index("") in timeline.game.winners(timeline.state) else "0"
        assert tally(person.services.records.results(), "burgundy")[0][:3] == ["People elsewhere", "1", won]
        assert all(ticket.has_ended for ticket in person.tickets)

    ben.screen._ask_rematch()
    assert ben.reach(Lobby) and ben.names()[0] == ""
    ana.screen._ask_rematch()
    ana.wait_until(lambda: ana.visit.gathering and not ana.visit.verdict and ana.window.table)
    ben.reach_table()
    assert (ana.match.my_seats, ben.match.my_seats, ana.visit.gathering.is_manager) == ([0], [1], True)


def test_in_a_rehosted_game_people_get_their_own_seats_and_none_is_open_for_one_who_is_out(ana, ben):
    position = {"to_act": 1, "players": [{"bankrupt": True, "cash": 0}, {}, {}, {}]}
    ana.start("monopoly", ["Di", "Cy", "Ana", "ben"], position=position)
    ana.window.rehost()
    assert [player.bot for player in ana.screen.plan.players] == ["easy", "open", "", "open"]
    assert not ana.screen.seats.add_button.isEnabled()
    ana.push("Open the table")
    ben.type_to_join(ana.copy("Copy the link"))
    ana.wait_until(lambda: ana.names() == ["Di", "", "Ana", "Ben"])


def test_a_game_that_is_ended_early_reaches_a_guest_who_was_away_and_counts_for_nobody(ana, ben, people):
    end_turn(begin(ana, ben)[0])  # a game without moves is not listed
    for person in (ben, ana):
        person.window.go_home()
    ana.press(ana.screen.recent.shared.entries[0].seats_button)
    ana.push("End the game for all…")
    ana.push("End the game")
    ana.wait_until(lambda: ana.visit.verdict)
    assert ana.window.close()

    again = people("Ana")
    assert again.together.own_server.is_running and listed(again) == ["Over; kept for those who were away"]
    ben.look_round()
    ben.wait_until(lambda: "A shared game has ended" in "".join(ben.notices))
    assert listed(ben) == [] and ben.services.records.results() == []
    assert read_save(ben.screen.recent.entries[0].path).timeline.labels.people() == [0, 1]
    os.utime(again.services.tickets.path_of(again.tickets[0].table), (0, time.time() - 8 * 86400))
    again.look_round()
    assert listed(again) == []


@pytest.mark.parametrize("loser", ["Ana", "Ben"])
def test_a_game_that_is_ended_early_is_lost_only_by_a_host_who_was_behind(ana, ben, loser):
    begin(ana, ben)
    while ana.match.timeline.game.rounds(ana.match.timeline.state) < 10:
        person = (ana, ben)[seat := ana.match.to_act]
        revision, action = ana.match.revision, sensible(ana.match, "medium")
        if person.name == loser:  # who does nothing but hire workers
            action = next((each for each in ana.match.legal(seat) if isinstance(each, TakeWorkers)), action)
        person.visit.submit(seat, action, revision)
        person.wait_until(lambda revision=revision: ana.match.revision == ben.match.revision > revision)

    def at_stake():
        both = (person.services for person in (ana, ben))
        return [len(each.ledger.waiting(each.profiles.current, "burgundy")) for each in both]

    for person in (ben, ana):
        person.window.go_home()
    assert at_stake() == [loser == "Ana", loser == "Ben"]
    ana.press(ana.screen.recent.shared.entries[0].seats_button)
    ana.push("End the game for all…")
    ana.push("End the game")
    ana.wait_until(lambda: ana.visit.verdict)
    ben.look_round()
    ben.wait_until(lambda: "A shared game has ended" in "".join(ben.notices))
    assert at_stake() == [loser == "Ana", 0]


@pytest.mark.skipif(sys.platform == "win32", reason="a user's folder is private there")
def test_links_are_private_and_two_windows_lose_none(qapp, tmp_path):
    one, other = Tickets(tmp_path), Tickets(tmp_path)
    one.keep(TICKET)
    other.keep(replace(TICKET, table="../another", is_my_turn=True))
    assert [ticket.table for ticket in one.all()] == ["../another", TICKET.table]
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (one.folder, *one.folder.iterdir())]
    assert modes == [0o700, 0o600, 0o600]


def test_a_damaged_or_newer_ticket_is_never_erased_and_hides_no_other(table):
    tickets = table.services.tickets
    for name in ("damaged", "newer", "sound"):
        tickets.keep(replace(TICKET, table=name))
    tickets.path_of("damaged").write_bytes(half := tickets.path_of("damaged").read_bytes()[:150])
    newer = json.dumps({**json.loads(tickets.path_of("newer").read_bytes()), "version": 2})
    tickets.path_of("newer").write_text(newer)
    table.window.go_home()
    table.services.report_documents()
    assert isinstance(table.screen, Home) and len(listed(table)) == 1
    assert [path.read_bytes() for path in tickets.folder.glob("*.unreadable-1.json")] == [half]
    assert tickets.path_of("newer").read_text() == newer and "set aside" in table.notices[0]
