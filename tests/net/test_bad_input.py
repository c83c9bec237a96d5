"""What a server does with messages that no guest of ours would send."""

import asyncio
import json
import socket
from dataclasses import replace

import aiohttp
import pytest

from sobremesa.core.log import Player
from sobremesa.core.monopoly import Roll
from sobremesa.host.shared.record import ChatLine
from sobremesa.net import background, create_table, to_host
from sobremesa.net.errors import Cause
from sobremesa.net.links import parse_link
from sobremesa.net.server import sockets
from tests.net.rig import Rig

VERSIONS = {"protocol": to_host.PROTOCOL, "rules": to_host.RULES}


@pytest.fixture
def rig(tmp_path):
    return Rig(tmp_path, position={"players": [{}, {}]})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", Cause.BAD_MESSAGE),
        (b"\xff\xfe", Cause.BAD_MESSAGE),
        (b'{"type":"cheat"}', Cause.BAD_MESSAGE),
        (b'{"type":"play","seat":-1,"action":{},"after":0}', Cause.BAD_MESSAGE),
        (b'{"type":"say","key":"%s","text":"\\ud800"}' % (b"k" * 22), Cause.BAD_MESSAGE),
        (b'{"type":"play","seat":0,"after":0,"action":{"a":' + b"[" * 8000, Cause.TOO_LARGE),
        (b'{"type":"sync"}' + b" " * 16 * 1024, Cause.TOO_LARGE),
    ],
    ids=range(7),
)
def test_a_bad_message_ends_its_own_connection_and_no_other(rig, data, cause):
    ana, bo = rig.seat_everyone()
    bo.wire.send(data, bo.wire.number)
    assert (rig.move(ana, Roll()), bo.trouble.cause) == (None, cause)


def test_a_bots_name_and_piece_reach_the_guests_as_plain_text(tmp_path):
    rig = Rig(tmp_path, players=("open", Player("Bo\x1bt", "easy", "ha\u202et")))

    [ana] = rig.seat_everyone()

    assert ana.is_connected
    assert ana.gathering.chairs[1].player == Player("Bot", "easy", "hat")


def test_forty_messages_may_come_at_once_and_no_more(rig):
    ana, _ = rig.seat_everyone()
    rig.wait(10)
    for count, trouble in ((40, None), (1, Cause.TOO_FAST)):
        for _ in range(count):
            ana.sync()
        rig.wait(0)
        assert (ana.trouble and ana.trouble.cause) == trouble


def test_guessing_is_limited_without_keeping_out_a_good_secret(rig):
    causes = [rig.visit(replace(rig.play, secret="guess")).trouble.cause for _ in range(11)]
    assert causes == [Cause.BAD_SECRET] * 10 + [Cause.TOO_MANY_TRIES]
    assert rig.visit(rig.knock, "Bo").trouble.cause is Cause.TOO_MANY_TRIES
    assert rig.visit(rig.play, "Ana").is_connected


def talk(link, script):
    async def run():
        async with aiohttp.ClientSession() as session, session.ws_connect(link.socket_url, ssl=False) as ws:
            return await script(ws)

    return asyncio.run(asyncio.wait_for(run(), 30))


@pytest.mark.parametrize(("protocol", "cause"), [(0, "guest_is_older"), (99, "host_is_older")])
def test_another_version_is_told_who_must_update(server, protocol, cause):
    async def greet(ws):
        await ws.send_json({**VERSIONS, "protocol": protocol, "type": "something new"})
        return await ws.receive_json()

    assert talk(parse_link(server.link), greet) == {"type": "closing", "reason": "version", "cause": cause}


def test_silence_is_hung_up_on(server, monkeypatch):
    monkeypatch.setattr(sockets, "GREETING_SECONDS", 0.05)
    link = parse_link(server.link)
    assert talk(link, lambda ws: ws.receive_json())["cause"] == "no_greeting"


def test_a_huge_message_is_refused_unread(server):
    async def flood(ws):
        await ws.send_str("x" * 100_000)
        return (await ws.receive()).data

    assert talk(parse_link(server.link), flood) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


def test_a_reader_that_never_reads_is_dropped_and_the_table_goes_on(server):
    table = create_table(server.link, "monopoly", ["open", "open"])
    ana, link = server.join(table.play, "Ana"), parse_link(table.watch)
    loaded = server.hosting._server._tables.loaded[link.table]

    async def chatter():
        """Far faster than chat is allowed, as if an hour had passed."""
        deaf = list(loaded.listeners.values())[-1]
        for number in range(100_000):
            if deaf.is_over:
                return number
            deaf.tell(ChatLine("key", 0, "Ana", "x" * 500))
            await asyncio.sleep(0)
        return None

    async def listen_to_nothing(ws):
        await ws.send_str(json.dumps({**VERSIONS, "type": "join", "secret": link.secret}))
        await ws.receive()
        ws.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        return background.start(chatter()).result()  # this blocks the reader's own loop

    assert talk(link, listen_to_nothing) > sockets.MOST_BYTES_BEHIND // 600
    ana.say("still here")
    assert len(loaded.listeners) == 1
