"""A window at a shared table on loopback. The other machines are plain visits on the same event loop."""

from contextlib import contextmanager

from PySide6.QtCore import QObject

from sobremesa.core import new_match
from sobremesa.core.log import Player
from sobremesa.desktop.shell.network.connection import Connection
from sobremesa.desktop.shell.network.mailbox import Mailbox
from sobremesa.host.shared.proposal import Proposal, Undo
from sobremesa.net.hosting import Hosting
from sobremesa.net.requests import create
from sobremesa.net.visit import Accepted, Refused, Visit


class Friend:
    def __init__(self, table, link, name, seat):
        self._table, self._answers, self._owner = table, {}, QObject()
        self._mailbox, self.seat = Mailbox(self._owner), seat
        guests = [Player(name)] if name else []
        self.visit = Visit(
            link, self._mailbox.post, self._hear, guests=guests, wished_seats=[seat], has_screen=False
        )
        table.wait_until(lambda: self.visit.is_connected and (self.visit.gathering.my_seats or not name))

    def do(self, request):
        """Until it is answered, and the window has seen what came of it."""
        self._table.wait_until(lambda: request.id in self._answers)
        assert self._answers[request.id] is None
        self._table.wait_until(lambda: self._table.match.revision >= self.visit.game.revision)

    def play(self, action):
        self._table.wait_until(
            lambda: self.visit.game and self.visit.game.revision >= self._table.match.revision
        )
        self.do(self.visit.submit(self.seat, action, self.visit.game.revision))

    def close(self):
        self._mailbox.close()
        self.visit.close()

    def _hear(self, heard):
        if isinstance(heard, Accepted | Refused):
            self._answers[heard.request.id] = getattr(heard, "reason", None)


class Evening:
    def __init__(self, table, folder):
        self.table, self._folder, self.friends, self.connection = table, folder, [], None
        self.hosting = Hosting(folder, ports=[0])

    def begin(self, game, players, position=None, options=None, clock=None, watches=False):
        """The window manages the table from seat 0, unless it only `watches`. Returns the other people."""
        timeline = new_match(game, players, options, position=position).timeline
        self.links = create(self.hosting.link, Proposal.of(timeline, clock, Undo.ASK)).result()
        for seat in timeline.labels.people()[0 if watches else 1 :]:
            self.join(self.links.play, players[seat], seat)
        if watches:
            self.connection = Connection(self.links.watch, self.table.services)
        else:
            self.connection = Connection(
                self.links.manage, self.table.services, False, [Player(players[0])], [0]
            )
        self.table.wait_until(lambda: self.visit.game and self.visit.is_connected)
        self.table.window.sit_at(self.connection)
        self.table.pump()
        return [*self.friends]

    def join(self, link, name="", seat=0):
        self.friends.append(Friend(self.table, link, name, seat))
        return self.friends[-1]

    @property
    def visit(self):
        return self.connection.visit

    @contextmanager
    def slow_line(self):
        """Nothing that the window sends leaves until the end of this."""
        line, held = self.visit._line, []
        line.send = lambda *message: held.append(message)
        yield
        del line.send
        for message in held:
            line.send(*message)

    def answered(self):
        self.table.pump()
        self.table.wait_until(lambda: not self.visit._unanswered)
        self.table.pump()

    def stop_server(self):
        self.hosting.close()
        self.hosting = None

    def start_server(self):
        self.hosting = Hosting(self._folder, ports=[0])

    def close(self):
        self.table.window.go_home()
        for each in self.friends:
            each.close()
        if self.connection:
            self.visit.close()
        if self.hosting:
            self.stop_server()
