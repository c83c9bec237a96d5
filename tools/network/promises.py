"""What must hold of a host and of a guest, whatever they are sent. Each raises if it does not."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from logging import Logger
from pathlib import Path
from random import Random
from unittest.mock import patch

import msgspec

from sobremesa.core import Match, SobremesaError
from sobremesa.core.saves.writing import encode_save
from sobremesa.host.replica import Replica
from sobremesa.host.shared.record import Record
from sobremesa.net import to_guest, to_host
from sobremesa.net.attendance import Began
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.line import Arrival, Dropped, Opened
from sobremesa.net.links import Link, code_of, parse_link
from sobremesa.net.visit import Heard, Visit
from tests.core.saves.editing import check_opens_safely
from tools.network.rig import RECONNECTED, Rig

LINK = Link("127.0.0.1", table="0" * 12, secret="s" * 44, pin="p" * 42 + "A")
ONLY_READ = b"only read\n"


def _fail_on_error(logger: Logger, message: str, *values: object, **_: object) -> None:
    """A server logs an error and goes on, but no message may cause one."""
    raise AssertionError(message % values)


@contextmanager
def repeatable_rig() -> Iterator[Rig]:
    """Its secrets are the same each time, so that a script can hold them."""
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("logging.Logger.error", _fail_on_error),
        patch("secrets.token_bytes", Random(0).randbytes),
        patch("sobremesa.host.shared.visitor._NUMBERS", count(1)),
    ):
        rig = Rig(Path(folder))
        try:
            yield rig
        finally:
            rig.close()


def try_host(script: bytes) -> None:
    """No table fails, real guests accept all that it says, the dice stay sealed, and the disk has it all."""
    if script.startswith(ONLY_READ):
        for line in script.split(b"\n"):
            _try_reading(line.partition(b" ")[2])
        return
    with repeatable_rig() as rig:
        for line in script.split(b"\n"):
            rig.step(line)
        on_disk = {name: rig.folder.files_of(name).read() for name in rig.folder.names()}
        for number, caller in rig.callers.items():
            if rig.is_connected(number) and (game := caller.seen.game):
                (record, saved), verdict = on_disk[caller.table], caller.seen.verdict
                assert saved is not None and game.match.position() == Match(saved).position()
                assert game.revision == saved.cursor + record.memory.revisions_without_moves
                assert (verdict is not None) == record.stage.has_ended
                assert verdict is None or verdict.fault is None, verdict
        said = b"".join(data for heard in rig.heard.values() for data in heard)
        for record, _ in on_disk.values():
            is_known = record.dice_secret.encode() in said or str(record.seed).encode() in said
            assert record.stage.has_ended or not is_known


def _try_reading(message: bytes) -> None:
    """One message with no server around it, which is far quicker."""
    with suppress(NetError):
        request = to_host.read_request(message)
        assert to_host.read_request(msgspec.json.encode(request)) == request
    with suppress(SobremesaError):
        if isinstance(greeting := to_host.read_greeting(message), to_host.Create):
            stored = msgspec.json.encode(Record.new(greeting.proposal.checked()))
            msgspec.json.decode(stored, type=Record).proposal.blank()


class _NoLine:
    deliver: Callable[[Arrival], None]

    def __init__(self, link: Link, greeting: object, deliver: Callable[[Arrival], None]) -> None:
        self.link, self.greeting, _NoLine.deliver = link, greeting, deliver

    def send(self, data: bytes, number: int) -> None:
        pass

    def close(self) -> None:
        pass


def try_guest(transcript: bytes) -> None:
    """A guest either hangs up, or is left with a game that a screen can follow, and that can be played on."""
    replicas: list[Replica] = []

    def hear(heard: Heard) -> None:
        if isinstance(heard, Began):
            replicas.append(visit.join(lambda update: replicas[0].take(update)))

    with patch("sobremesa.net.visit.Line", _NoLine):
        visit = Visit(LINK, lambda work: work(), hear)
    for line in transcript.split(b"\n"):
        if line.startswith(b"paste "):
            _try_paste(line[6:].decode(errors="replace"))
            continue
        for arrival in _arrivals(line):
            _NoLine.deliver(arrival)
        assert str(visit.trouble).isprintable() and str(visit.verdict).isprintable()
    for link in filter(None, (visit.invitation, visit.watch_link)):
        assert parse_link(str(link)) == link
    for replica in replicas:
        assert visit.game is not None
        assert replica.position() == visit.game.match.position()
        for seat in replica.my_seats:
            replica.legal(seat)
        if replica.status.undo_to is not None:
            replica.timeline.moves[replica.status.undo_to]
        visit.outcome()
        assert check_opens_safely(encode_save(visit.fork(replica.timeline.cursor)), moves=2)


def _arrivals(line: bytes) -> list[Arrival]:
    if line == RECONNECTED:
        return [Dropped(NetError(Cause.CONNECTION_LOST), False), Opened(1, LINK)]
    try:
        message = to_guest.read_message(line)
    except NetError as error:
        return [Dropped(error, True)]
    return [] if isinstance(message, to_guest.Closing) else [message]


def _try_paste(text: str) -> None:
    """The link is only read, and never followed."""
    try:
        link = parse_link(text)
    except NetError:
        return
    assert str(link).isprintable()
    if link.secret:
        assert parse_link(str(link)) == link
    elif code := code_of(link.host, link.port):
        assert parse_link(code) == link
