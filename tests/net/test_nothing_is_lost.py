"""Crashes, lost messages and failing disks."""

import errno
import json
import shutil
from pathlib import Path
from random import Random

import pytest

from sobremesa.core import load_match
from sobremesa.core.monopoly import Roll
from sobremesa.core.registry import GAME_IDS
from sobremesa.host.who_moves_when import Attention, Tempo
from sobremesa.net.errors import Cause
from sobremesa.net.links import Link
from tests.net.rig import Rig


@pytest.fixture
def rig(tmp_path):
    return Rig(tmp_path, position={"players": [{}, {}]})


@pytest.mark.parametrize("has_arrived", [False, True])
def test_a_move_in_flight_at_a_crash_is_played_exactly_once(rig, has_arrived):
    ana, bo = rig.seat_everyone()
    request = ana.submit(0, Roll(), ana.game.revision)
    if has_arrived:
        rig.work.popleft()()
    rig.crash()
    assert (rig.answer(request), [move.action for move in bo.game.timeline.moves]) == (None, [Roll()])


def test_a_move_that_cannot_be_saved_is_refused_and_shown_to_nobody(rig, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    ana, bo = rig.seat_everyone()
    with monkeypatch.context() as disk:
        disk.setattr(Path, "open", full)
        assert rig.move(ana, Roll()) == "not_saved"
    assert (bo.game.timeline.cursor, bo.is_ended) == (0, False)
    ana.wire.connect()
    rig.wait(0)
    assert (rig.move(ana, Roll()), ana.game.timeline.cursor) == (None, 1)


def test_a_damaged_save_is_left_alone_and_harms_no_other_table(rig):
    ana, _ = rig.seat_everyone()
    rig.move(ana, Roll())
    [save] = rig.path.glob("tables/*.sobremesa")
    save.write_bytes(damaged := save.read_bytes().replace(b"dice_rolled", b"dice_lost"))
    other = rig.tables.add(rig.table.record.new(rig.table.record.proposal))
    rig.crash()
    assert (ana.trouble.cause, save.read_bytes()) == (Cause.TABLE_FAILED, damaged)
    assert rig.tables.find(other) is not None


def test_a_server_folder_of_format_1_opens_whole(rig):
    stored = Path(__file__).parents[1] / "fixtures" / "server-v1"
    shutil.copytree(stored / "tables", rig.path / "tables", dirs_exist_ok=True)
    shutil.copy(stored / "server.json", rig.path)
    rig.crash()
    guest = json.loads((stored / "guest.json").read_text())
    ana = rig.visit(Link("host", 1, guest["table"], guest["key"]))
    assert (ana.game.revision, ana.game.timeline.cursor, ana.chat[0].text) == (22, 20, "¡Suerte!")
    rig.answer(ana.abandon())
    assert (ana.verdict.fault, rig.tables.folder.identity.port) == (None, 7373)


def screen_of(guest):
    replica = guest.join(lambda update: replica.take(update))
    return replica


@pytest.mark.parametrize("game", GAME_IDS)
def test_whatever_happens_replicas_agree_and_a_revision_means_one_position(tmp_path, game):
    rng, rig = Random(1), Rig(tmp_path, game, ("open", "bot:random", "open"), clock=40)
    guests = [rig.visit(rig.manage, "Ana", has_screen=True), rig.visit(rig.play, "Bo", has_screen=True)]
    positions, screens = {}, [screen_of(guest) for guest in guests]

    def move(guest, seat):
        if legal := guest.game.match.legal(seat):
            guest.submit(seat, rng.choice(legal[:2]), guest.game.revision)

    def vanish(guest, seat):
        guest.wire.cut()
        rig.wait(rng.choice([1, 100]))
        guests[guest is guests[0]].stand_in(seat)
        rig.wait(0.002)
        guest.wire.connect()

    def crash(guest, seat):
        move(guest, seat)
        for _ in range(min(rng.randrange(4), len(rig.work))):
            rig.work.popleft()()
        rig.crash()

    steps = [
        *[move] * 12,
        vanish,
        crash,
        lambda guest, seat: guest.undo(),
        lambda guest, seat: guest.answer(seat, rng.random() < 0.7),
        lambda guest, seat: guest.leave_limit(seat, rng.randrange(300), guest.game.revision),
        lambda guest, seat: guest.set_tempo(rng.choice([Tempo.HOLD, Tempo.USUAL])),
        lambda guest, seat: guest.attend(rng.choice(list(Attention)), guest.game.revision),
    ]
    for _ in range(150):
        guest = rng.choice(guests)
        rng.choice(steps)(guest, guest.gathering.my_seats[0])
        rig.wait(rng.choice([0.1, 0.1, 2, 20]))
        truth = (
            load_match(next(tmp_path.glob("tables/*.sobremesa"))).position() if rng.random() < 0.1 else None
        )
        for each in (*screens, *(guest.game.match for guest in guests)):
            truth = truth or each.position()
            assert each.position() == truth == positions.setdefault(guests[0].game.revision, truth)
    guests[0].abandon()
    rig.wait(1)
    assert [guest.verdict.fault for guest in guests] == [None, None]
    assert len(positions) > 30
