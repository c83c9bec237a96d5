"""Each way in which a host could cheat with the dice, and be caught."""

from dataclasses import replace
from pathlib import Path

import pytest

from sobremesa.core.log import Player
from sobremesa.core.monopoly import Roll
from sobremesa.host.shared import sealed_dice
from sobremesa.net import to_guest
from sobremesa.net.dice_check import Fault
from sobremesa.net.errors import Cause
from tests.net.rig import Rig


@pytest.fixture
def rig(tmp_path):
    return Rig(tmp_path, position={"players": [{}, {}]})


def sit(rig):
    return rig.visit(rig.manage, "Ana", is_host=True), rig.visit(rig.play, "Bo")


def play(rig, guests, moves):
    for _ in range(moves):
        seat = guests[0].game.match.to_act
        rig.move(guests[seat], guests[seat].game.match.legal(seat)[0])


def change_a_die(message):
    if isinstance(message, to_guest.Changed) and message.line and message.line.get("move") == 1:
        rolled = message.line["events"][0]
        rolled["first"] = next(
            face for face in range(1, 7) if face not in (rolled["first"], rolled["second"])
        )
    return message


def test_no_message_or_save_holds_the_seed_or_the_secret_before_the_end(rig):
    guests = sit(rig)
    play(rig, guests, 10)
    record = rig.table.record
    shown = [
        *(data for wire in rig.wires for data in wire.received),
        *map(Path.read_bytes, rig.path.glob("tables/*.sobremesa")),
    ]
    for secret in (str(record.seed), record.dice_secret):
        assert not any(secret.encode() in data for data in shown)
    assert guests[0].fork(5).setup.seed != record.seed
    rig.answer(guests[0].abandon())
    assert [(guest.verdict.fault, guest.fork(5).setup.seed) for guest in guests] == [(None, record.seed)] * 2


def test_a_changed_die_is_caught_and_its_move_named(rig):
    ana, bo = sit(rig)
    bo.wire.tamper = change_a_die
    rig.move(ana, Roll())
    rig.answer(ana.abandon())
    assert (bo.verdict.fault, bo.verdict.move, bo.verdict.seed) == (Fault.MOVE, 1, None)


def test_it_is_caught_even_if_the_host_later_sends_an_honest_log(rig):
    ana, bo = sit(rig)
    bo.wire.tamper = change_a_die
    rig.move(ana, Roll())
    rig.crash()
    rig.answer(ana.abandon())
    assert (bo.verdict.fault, bo.verdict.move) == (Fault.MOVE, 1)


def test_a_host_cannot_choose_its_secret_after_the_nonces_even_if_the_guest_restarts(rig):
    _, bo = sit(rig)
    rig.forge(dice_secret=sealed_dice.new_secret())
    rig.tables.find(rig.name).tick()
    rig.wait(0)
    assert bo.trouble.cause is Cause.BAD_HOST
    rig.answer(rig.visit(rig.manage).abandon())
    assert rig.visit(bo.link).verdict.fault is Fault.NONCES


@pytest.mark.parametrize("nonces", [("", ""), ("f" * 32, None)])
def test_a_host_can_neither_drop_a_guests_nonce_nor_add_one_of_its_own(rig, nonces):
    ana, bo = sit(rig)
    places = rig.table.record.places
    rig.forge(
        places=tuple(
            each if nonce is None else replace(each, nonce=nonce)
            for each, nonce in zip(places, nonces, strict=True)
        )
    )
    rig.answer(ana.abandon())
    assert bo.verdict.fault is Fault.NONCES


def test_the_last_guest_is_not_seated_beside_a_nonce_that_it_has_not_seen(rig):
    ana, bo = rig.visit(rig.play, "Ana"), rig.visit(rig.play)
    ana.stand_up()
    bo.wire.tamper = lambda message: message if isinstance(message, to_guest.Done) else None
    rig.wait(0)
    rig.answer(ana.sit([Player("Ana")]))
    assert (rig.answer(bo.sit([Player("Bo")])), ana.game) == ("stale", None)


def test_a_secret_other_than_the_sealed_one_is_caught(rig):
    def swap(message):
        is_end = isinstance(message, to_guest.Table) and message.gathering.dice_secret
        return to_guest.Table(replace(message.gathering, dice_secret="0" * 64)) if is_end else message

    ana, bo = sit(rig)
    bo.wire.tamper = swap
    rig.answer(ana.abandon())
    assert bo.verdict.fault is Fault.SECRET


@pytest.mark.parametrize(
    "change",
    [
        {"upcoming": {"dice": [6, 6]}},
        {"players": [{"name": "Ana"}, {"name": "Bo", "bot": "os:system"}]},
        {"players": [{"name": "Ana\x1b[2J"}, {"name": "Bo"}]},
        {"position": {"players": [{"cash": 9999}, {}]}},
    ],
)
def test_a_guest_refuses_a_game_other_than_the_one_it_was_offered(rig, change):
    bo = rig.visit(rig.play, "Bo")
    bo.wire.tamper = lambda each: (
        to_guest.Header(each.header | change) if isinstance(each, to_guest.Header) else each
    )
    rig.visit(rig.play, "Ana")
    assert (bo.trouble.cause, bo.game) == (Cause.BAD_HOST, None)


def test_a_guest_refuses_an_impossible_move_at_once(rig):
    def add_cash(message):
        if isinstance(message, to_guest.Changed) and message.line:
            message.line["events"].append({"type": "deed_transferred", "square": 0})
        return message

    ana, bo = sit(rig)
    bo.wire.tamper = add_cash
    rig.move(ana, Roll())
    assert ("move 1 is impossible" in str(bo.trouble), bo.game.timeline.cursor) == (True, 0)
