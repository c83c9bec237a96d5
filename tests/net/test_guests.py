"""The public interface, over TLS on loopback."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import sobremesa.net
from sobremesa.core import IllegalAction, SobremesaError, load_match
from sobremesa.core.analysis.verify import verify
from sobremesa.core.monopoly import Roll
from sobremesa.net import NetError, create_table
from sobremesa.net.guest import Guest
from sobremesa.net.hosting import Hosting
from sobremesa.net.links import parse_link
from sobremesa.net.server.folder import FolderInUse


def seated(server, game="monopoly", players=("open", "open"), **more):
    table = create_table(server.link, game, players, **more)
    guests = [server.join(table.play, name) for name in ("Ana", "Bo", "Cy")[: players.count("open")]]
    guests[0].sync()
    return table, sorted(guests, key=lambda guest: guest.seat != guests[0].to_act)


def play_to_the_end(guests):
    while guests[0].to_act is not None:
        mover = next(guest for guest in guests if guest.seat == guests[0].to_act)
        mover.wait()
        mover.play(mover.legal()[0])
        guests[0].sync()
    for guest in guests:
        guest.wait()


def reason_of(call, *arguments, **more):
    with pytest.raises(SobremesaError) as refusal:
        call(*arguments, **more)
    return refusal.value.reason


def test_a_whole_game_ends_alike_for_all_and_its_dice_are_verified(server, unhurried, tmp_path):
    table, guests = seated(server, "burgundy")
    watcher = server.join(table.watch)
    assert [guest.verified for guest in guests] == [None, None]
    play_to_the_end(guests)
    watcher.wait()
    assert watcher.position() == guests[0].position() == guests[1].position()
    assert [each.verified for each in (*guests, watcher, server.join(guests[0].link))] == [True] * 4
    guests[1].save(tmp_path / "mine.sobremesa")
    for path in (tmp_path / "mine.sobremesa", *server.folder.glob("tables/*.sobremesa")):
        timeline = load_match(path).timeline
        assert (timeline.setup.sealed, verify(timeline)) == (False, None)


def test_a_move_is_played_once_and_only_by_its_seat(server):
    table, (first, second) = seated(server)
    before = first.revision
    assert type(first.play(Roll())[0]).__name__ == "DiceRolled"
    assert reason_of(first.play, Roll(), after=before) == "stale"
    second.sync()
    assert reason_of(second.play, Roll()) == "not_your_turn"
    assert reason_of(first.play, "roll") == "malformed_action"
    watcher = server.join(table.watch)
    assert (watcher.seat, watcher.legal(), watcher.position()) == (None, [], first.position())
    assert (reason_of(watcher.play, Roll()), reason_of(watcher.say, "hello")) == ("not_your_seat", "denied")


def test_guests_come_back_by_themselves_after_a_restart(server):
    _, (first, second) = seated(server, "burgundy")
    first.play(first.legal()[0])
    revision = first.revision
    server.stop()
    assert reason_of(first.sync, timeout=0.3) == "unreachable"
    server.start()
    first.play(first.legal()[0], after=revision)
    second.sync()
    assert (second.position(), second.revision) == (first.position(), revision + 1)


def test_the_newest_connection_takes_the_seat(server):
    _, (first, _) = seated(server)
    again = server.join(first.link)
    assert (again.seat, again.position()) == (first.seat, first.position())
    assert reason_of(first.sync) == "denied"


def test_an_undo_past_a_roll_is_asked_and_answered(server):
    _, (first, second) = seated(server)
    start = first.position()
    first.play(Roll())
    first.ask("undo")
    second.sync()
    assert (first.question, second.question) == (None, "undo")
    second.answer(True)
    first.sync()
    assert first.position() == second.position() == start


def test_a_bot_plays_its_seat(server):
    _, (ana,) = seated(server, "burgundy", ("open", "bot:random"))
    for _ in range(8):
        ana.wait()
        ana.play(ana.legal()[0])
    assert ana.revision > 8


def test_chat_is_plain_text_and_has_limits(server):
    _, (first, second) = seated(server)
    first.say("<b>hola</b>\n=1+1\x1b[2J")
    assert reason_of(first.say, "again") == reason_of(second.say, "x" * 501) == "limit"
    second.sync()
    assert [line.text for line in second.chat] == ["<b>hola</b> =1+1[2J"]


def test_each_way_of_being_kept_out_has_its_reason(server):
    table, _ = seated(server)
    link = parse_link(table.play)
    assert reason_of(server.join, table.play, "Cy") == "full"
    assert reason_of(server.join, str(replace(link, secret="x" * 22))) == "denied"
    assert reason_of(server.join, str(replace(link, table="0" * 12))) == "denied"
    assert reason_of(server.join, str(replace(link, pin="A" * 43))) == "wrong_host"
    assert reason_of(create_table, str(replace(link, table="")), "monopoly", ["open", "open"]) == "denied"
    with pytest.raises(NetError, match="only built-in bots"):
        create_table(server.link, "monopoly", ["open", "bot:os:system"])
    server.stop()
    assert reason_of(server.join, table.play) == "unreachable"


def test_a_copy_of_a_game_in_play_has_other_dice(server, tmp_path):
    _, (first, second) = seated(server)
    first.save(tmp_path / "a.sobremesa")
    second.save(tmp_path / "b.sobremesa")
    paths = [*tmp_path.glob("*.sobremesa"), *server.folder.glob("tables/*.sobremesa")]
    setups = [load_match(path).timeline.setup for path in paths]
    assert len({setup.seed for setup in setups}) == 3
    assert all(setup.sealed for setup in setups)


def test_nothing_can_be_played_before_the_table_is_full(server):
    ana = server.join(create_table(server.link, "monopoly", ["open", "open"]).play, "Ana")
    assert (ana.seat, ana.to_act, ana.legal()) == (0, None, [])
    with pytest.raises(IllegalAction, match="not started"):
        ana.play(Roll())
    assert reason_of(ana.wait, timeout=0.05) == "timeout"


def test_the_documented_example_runs_and_the_page_names_all_that_is_offered(server):
    page = (Path(__file__).parents[2] / "docs" / "python-network.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(example, {"server_link": server.link})
    offered = [*sobremesa.net.__all__, *(name for name in vars(Guest) if not name.startswith("_"))]
    assert [name for name in offered if f"`{name}" not in page] == []


def test_nobody_is_to_act_in_an_abandoned_game(server):
    table, (first, _) = seated(server)
    server.join(table.manage)._visit.abandon()
    while first.verified is None:
        first.sync()
    assert (first.to_act, first.legal(), reason_of(first.play, Roll())) == (None, [], "game_over")


def test_two_servers_cannot_share_a_folder(server):
    with pytest.raises(FolderInUse):
        Hosting(server.folder, ports=[0])


def test_the_commands_serve_and_make_a_table_without_qt(tmp_path, capsys):
    from sobremesa.desktop.cli.main import main

    program = "import sys; sys.modules['PySide6'] = None; from sobremesa.desktop.cli.main import main; main()"
    command = [sys.executable, "-c", program, "serve", "--data", tmp_path, "--port", "0", "--max-tables", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as serving:
        try:
            link = json.loads(serving.stdout.readline())["link"]
            words = ["table", link, "burgundy", "--players", "open", "bot:easy", "--option", "board=2"]
            assert main([*words, "--clock", "86400"]) == 0
            assert list(json.loads(capsys.readouterr().out)) == ["play", "watch", "manage"]
            assert main(words) == 1
            assert "as many tables as it allows" in capsys.readouterr().err
        finally:
            serving.terminate()
