"""Who gets in, and what a manager can do."""

import json
import os
from itertools import product

import pytest

from sobremesa.core import new_match
from sobremesa.core.log import Player
from sobremesa.core.monopoly import Offer, Refuse, Roll
from sobremesa.host.shared.proposal import Proposal
from sobremesa.host.shared.record import Stage
from sobremesa.net import to_host
from sobremesa.net.errors import Cause
from tests.core.playing import people
from tests.net.rig import Rig


@pytest.fixture
def rig(tmp_path):
    return Rig(tmp_path, players=("open", "open", "open"))


def names(visit):
    return [chair.name for chair in visit.gathering.chairs]


def test_a_knock_is_told_nothing_until_the_manager_lets_it_in(rig):
    host, bo, cy = rig.visit(rig.manage, "Ana"), rig.visit(rig.knock, "Bo"), rig.visit(rig.knock, "Cy")
    assert (bo.wire.received, [knock.name for knock in host.gathering.knocks]) == ([], ["Bo", "Cy"])
    for knock in host.gathering.knocks:
        rig.answer(host.admit(knock.number, knock.name == "Bo"))
    assert (names(bo), bo.gathering.play_secret, cy.trouble.cause) == (
        ["Ana", "Bo", ""],
        "",
        Cause.NOT_LET_IN,
    )
    rig.crash()
    assert (bo.is_connected, bo.gathering.my_seats) == (True, (1,))


def test_one_machine_holds_several_seats_and_alike_names_are_told_apart(rig):
    family = rig.visit(rig.play, "Ana", wished_seats=[2])
    rig.answer(family.sit([Player(" Ana\u202e\n")]))
    assert (names(family), family.gathering.my_seats) == (["Ana 2", "", "Ana"], (0, 2))
    assert rig.answer(family.sit([Player("Bo"), Player("Cy")])) == "full"
    rig.answer(family.stand_up())
    assert names(family) == ["", "", ""]


def test_only_a_manager_seats_bots_removes_and_abandons(rig):
    host, bo = rig.visit(rig.manage, "Ana"), rig.visit(rig.play, "Bo")
    for order in (lambda: bo.seat_bot(2, "easy"), lambda: bo.remove(0), lambda: bo.reissue(0)[0], bo.abandon):
        assert rig.answer(order()) == "denied"
    assert rig.answer(host.seat_bot(2, "os:system")) == "unknown_bot"
    rig.answer(host.seat_bot(2, "easy", "Lola"))
    assert (bo.gathering.stage, names(bo)) == (Stage.PLAYING, ["Ana", "Bo", "Lola"])
    assert rig.answer(bo.submit(0, Roll(), bo.game.revision)) == "not_your_seat"
    rig.answer(rig.visit(host.link).abandon())
    assert (bo.gathering.stage, bo.verdict.fault) == (Stage.ABANDONED, None)
    assert rig.move(bo, Roll()) == "game_over"


def test_a_removed_guest_stays_out_and_the_seat_can_be_given_again(rig):
    host, bo, _ = rig.visit(rig.manage, "Ana"), rig.visit(rig.play, "Bo"), rig.visit(rig.play, "Cy")
    rig.answer(host.remove(1))
    assert (bo.trouble.cause, rig.visit(bo.link).trouble.cause) == (Cause.REMOVED, Cause.BAD_SECRET)
    assert (host.gathering.chairs[1].has_stand_in, host.gathering.chairs[1].is_held) == (True, False)
    request, link = host.reissue(1)
    rig.answer(request)
    assert (rig.visit(link).gathering.my_seats, host.gathering.chairs[1].has_stand_in) == ((1,), False)


def test_a_rematch_is_one_new_table_with_new_dice_that_spectators_cannot_sit_at(rig):
    host, bo, _ = rig.visit(rig.manage, "Ana"), rig.visit(rig.play, "Bo"), rig.visit(rig.play, "Cy")
    watcher = rig.visit(rig.watch)
    assert rig.answer(bo.ask_rematch()) == "not_over"
    rig.answer(host.abandon())
    for guest in (bo, host):
        rig.answer(guest.ask_rematch())
    again = [rig.visit(guest.rematch_link, "Di").gathering for guest in (bo, host)]
    assert [(each.my_seats, each.is_manager) for each in again] == [((0,), False), ((1,), True)]
    assert (watcher.rematch_link, again[0].commitment == bo.gathering.commitment) == (None, False)


def test_a_late_position_of_eight_players_fits_in_a_message():
    match = new_match("monopoly", people(8), seed=1)
    for cash, offerer, partner in product(range(1, 9), range(8), range(8)):
        if offerer != partner:
            match.play(offerer, Offer(partner, give_cash=cash))
            match.play(partner, Refuse())
    assert len(json.dumps(match.position())) > to_host.LARGEST_MESSAGE
    proposal = Proposal.of(new_match("monopoly", people(8), position=match.position()).timeline)
    greeting = to_host.read_greeting(
        to_host.encode(to_host.Create(to_host.PROTOCOL, to_host.RULES, "secret", proposal))
    )
    assert greeting.proposal.checked() == proposal


def test_a_crowd_of_spectators_keeps_no_player_out(rig):
    watchers = [rig.visit(rig.watch) for _ in range(51)]
    assert [each.trouble.cause for each in watchers if each.trouble] == [Cause.FULL]
    assert rig.visit(rig.play, "Ana").gathering.spectators == 50


def test_an_idle_table_is_put_away_and_after_ninety_days_expires(rig):
    rig.visit(rig.play, "Ana").close()
    rig.wait(0)
    for days, is_kept in ((89, True), (91, False)):
        for path in rig.path.glob("tables/*"):
            os.utime(path, (0, rig.path.stat().st_mtime - days * 24 * 3600))
        rig.tables.tidy()
        assert (rig.tables.loaded, rig.tables.folder.has(rig.name)) == ({}, is_kept)
