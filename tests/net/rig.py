"""A server and its guests with no socket between them, on a clock that moves only when it is told to."""

import heapq
from collections import deque
from concurrent.futures import Executor, Future
from dataclasses import replace
from functools import partial
from itertools import count
from unittest.mock import patch

from sobremesa.core import new_match
from sobremesa.core.log import Player
from sobremesa.host.shared.proposal import Proposal, Undo
from sobremesa.host.shared.record import Record
from sobremesa.net import to_guest, to_host
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.line import Dropped, Opened
from sobremesa.net.links import Link
from sobremesa.net.server.conversation import Conversation, Door
from sobremesa.net.server.folder import Folder
from sobremesa.net.server.tables import Tables
from sobremesa.net.visit import Accepted, Refused, Visit

NAMES = ("Ana", "Bo", "Cy", "Di")


class AtOnce(Executor):
    def submit(self, job, /, *arguments):
        future = Future()
        future.set_result(job(*arguments))
        return future


class HandLoop:
    def __init__(self, now=1000.0):
        self.now, self._timers, self._order = now, [], count()

    def time(self):
        return self.now

    def call_later(self, seconds, call):
        timer = Future()
        heapq.heappush(self._timers, (self.now + seconds, next(self._order), timer, call))
        return timer

    def call_soon(self, call):
        return self.call_later(0, call)

    call_soon_threadsafe = call_soon

    def run_next(self, until):
        if not self._timers or self._timers[0][0] > until:
            return False
        time, _, timer, call = heapq.heappop(self._timers)
        self.now = max(self.now, time)
        if not timer.cancelled():
            call()
        return True


class Wire:
    """Stands for a guest's `Line`, and for the server's `Outlet` at its other end."""

    def __init__(self, rig, link, greeting, deliver):
        self.rig, self.link, self.greeting, self.deliver = rig, link, greeting, deliver
        self.conversation, self.number, self.received = None, 0, []
        self.tamper = lambda message: message
        self.is_closed = False
        rig.wires.append(self)
        rig.work.append(self.connect)

    def connect(self):
        self.number += 1
        self.conversation = Conversation(self.rig.door, self.link.table, "here", _Outlet(self, self.number))
        self.deliver(Opened(self.number, self.link))
        self.conversation.hear(to_host.encode(self.greeting))

    def send(self, data, number):
        self.rig.work.append(
            lambda: self.conversation and number == self.number and self.conversation.hear(data)
        )

    def cut(self, error=None):
        conversation, self.conversation = self.conversation, None
        if conversation:
            conversation.end()
            error = error or NetError(Cause.CONNECTION_LOST)
            self.deliver(Dropped(error, error.reason in ("denied", "full")))

    def close(self):
        self.is_closed = True
        self.rig.work.append(self.cut)

    def receive(self, data, number):
        if self.conversation and number == self.number:
            self.received.append(data)
            message = to_guest.read_message(data)
            if isinstance(message, to_guest.Closing):
                self.cut(NetError(message.cause))
            elif message := self.tamper(message):
                self.deliver(message)


class _Outlet:
    def __init__(self, wire, number):
        self._wire, self._number = wire, number

    def send(self, data):
        for part in [data] if isinstance(data, bytes) else data:
            self._wire.rig.work.append(partial(self._wire.receive, part, self._number))

    def hang_up(self):
        pass


class Rig:
    def __init__(self, path, game="monopoly", players=("open", "open"), clock=None, undo=Undo.ASK, **setup):
        self.path, self.work, self.wires, self.heard, self.loop = path, deque(), [], [], HandLoop()
        self._start()
        timeline = new_match(game, players, **setup).timeline
        record = Record.new(Proposal.of(timeline, clock, undo).checked())
        self.name = self.tables.add(record)
        secrets = record.play_secret, record.watch_secret, record.manage_secret, ""
        self.play, self.watch, self.manage, self.knock = (
            Link("host", 1, self.name, each) for each in secrets
        )
        self._people = players.count("open")

    def seat_everyone(self, **more):
        return [self.visit(self.play, name, **more) for name in NAMES[: self._people]]

    def visit(self, link, *names, has_screen=False, **more):
        with patch("sobremesa.net.visit.Line", partial(Wire, self)):
            guests = [Player(name) for name in names]
            visit = Visit(
                link, lambda call: call(), self.heard.append, guests=guests, has_screen=has_screen, **more
            )
        visit.wire = self.wires[-1]
        self.wait(0)
        return visit

    @property
    def table(self):
        return self.tables.find(self.name).table

    def answer(self, request):
        """The refusal, or None. It takes a moment, as the server allows only so many requests a second."""
        self.wait(0.05)
        [answer] = [
            each for each in self.heard if isinstance(each, Accepted | Refused) and each.request is request
        ]
        return answer.reason if isinstance(answer, Refused) else None

    def move(self, visit, action, after=None):
        after = visit.game.revision if after is None else after
        return self.answer(visit.submit(visit.gathering.my_seats[0], action, after))

    def wait(self, seconds):
        end = self.loop.now + seconds
        while self.work or self.loop.run_next(end):
            while self.work:
                self.work.popleft()()
        self.loop.now = end

    def crash(self, downtime=0):
        """The server dies with its messages unsent, and the guests come back to a new one."""
        self.work.clear()
        self.loop = HandLoop(self.loop.now + downtime)
        self.tables.folder.close()
        self._start()
        for wire in self.wires:
            if wire.conversation:
                wire.conversation = None
                wire.deliver(Dropped(NetError(Cause.CONNECTION_LOST), False))
                self.work.append(wire.connect)
        self.wait(0)

    def forge(self, **changes):
        """What a host that cheats could do to its own record."""
        self.table.record = replace(self.table.record, **changes)

    def _start(self):
        self.tables = Tables(Folder(self.path), AtOnce(), self.loop, 3)
        self.door = Door(self.tables, takes_knocks=True)
        self.tables.start_clocks()
