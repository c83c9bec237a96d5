"""Keeps an eye on the tables that no screen shows, and looks for a host whose address has changed."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from ipaddress import ip_address
from itertools import cycle

from PySide6.QtCore import QObject, QTimer, Signal

from sobremesa.desktop.shell.network.connection import Connection, ticket_for
from sobremesa.desktop.shell.network.mailbox import Mailbox
from sobremesa.desktop.shell.network.nearby import links_to
from sobremesa.desktop.shell.network.own_server import OwnServer
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.tickets import Ticket
from sobremesa.net.discovery import Search, is_confined
from sobremesa.net.errors import NetError
from sobremesa.net.links import Link, is_loopback, parse_link
from sobremesa.net.requests import Glimpse, peek
from sobremesa.net.visit import Heard, LineChanged

LOOK_EVERY_MS = 10_000
DAYS_FOR_THE_ABSENT = 7


def is_allowed(link: Link) -> bool:
    return is_loopback(link.host) or not is_confined()


class Lookout(QObject):
    turn_came = Signal(object)  # a ticket
    ended = Signal(object)

    def __init__(self, services: Services, own_server: OwnServer) -> None:
        super().__init__(services)
        self.visiting: Connection | None = None  # the table on screen
        self._services, self._tickets, self._own_server = services, services.tickets, own_server
        self._mailbox = Mailbox(self)
        self._asking: set[Link] = set()
        self._refused: set[str] = set()  # links, which a host would hold against this address if repeated
        self._fetching: dict[str, Connection] = {}
        self._search: Search | None = None
        self._spares = cycle([True, True, False])  # a public server may have hundreds of us asking
        self._timer = QTimer(self, interval=LOOK_EVERY_MS)
        self._timer.timeout.connect(lambda: self.look(next(self._spares)))
        self._timer.start()

    def link_of(self, ticket: Ticket) -> Link:
        """Raises `NetError`. A table that is hosted here has its server started."""
        link = parse_link(ticket.link)
        return self._own_server.reach(link) if ticket.is_hosted_here else link

    def look(self, spares_servers: bool = False) -> None:
        is_any_lost = False
        for ticket in self._tickets.all():
            if self._is_connected_to(ticket.table) or ticket.link in self._refused:
                continue
            with suppress(NetError):
                link = self.link_of(ticket)
                if ticket.has_ended:
                    self._expire(ticket)
                elif _is_near(link) or not spares_servers:
                    self._ask(ticket, link)
                if ticket.table in self._tickets.out_of_reach and _may_move(link):
                    is_any_lost = True
                    self._look_elsewhere(ticket, link)
        if not is_any_lost:
            self._stop_searching()
        self._tickets.changed.emit()  # by another window, perhaps
        self._services.report_tickets()

    def let_go(self, table: str) -> None:
        if connection := self._fetching.pop(table, None):
            connection.close()

    def close(self) -> None:
        self._timer.stop()
        self._mailbox.close()
        self._stop_searching()
        for table in list(self._fetching):
            self.let_go(table)

    def _is_connected_to(self, table: str) -> bool:
        return self.visiting is not None and self.visiting.table == table and self.visiting.visit.is_connected

    def _expire(self, ticket: Ticket) -> None:
        with suppress(OSError):
            if self._tickets.days_unchanged(ticket.table) > DAYS_FOR_THE_ABSENT:
                self._tickets.forget(ticket.table)

    def _look_elsewhere(self, ticket: Ticket, link: Link) -> None:
        self._search = self._search or Search(partial(self._mailbox.post, self.look))
        for host in self._search.hosts:
            for address in links_to(host) if host.pin == link.pin else ():
                self._ask(ticket, address.to(link.table, link.secret))

    def _stop_searching(self) -> None:
        if self._search:
            self._search.close()
            self._search = None

    def _ask(self, ticket: Ticket, link: Link) -> None:
        if link not in self._asking and is_allowed(link):
            self._asking.add(link)
            self._mailbox.when_done(
                peek(link), partial(self._seen, ticket, link), partial(self._failed, ticket, link)
            )

    def _is_current(self, ticket: Ticket) -> bool:
        """Another window may have changed it while the question was on its way."""
        stored = self._tickets.find(ticket.table)
        is_same = stored is not None and (stored.link, stored.has_ended) == (ticket.link, False)
        return is_same and not self._is_connected_to(ticket.table)

    def _failed(self, ticket: Ticket, link: Link, error: NetError) -> None:
        self._asking.discard(link)
        if error.reason == "denied":
            self._refused.add(ticket.link)
        is_news = ticket.table not in self._tickets.out_of_reach
        if is_news and self._is_current(ticket) and (ticket.is_hosted_here or str(link) == ticket.link):
            self._tickets.note_reach(ticket.table, False)
            self.look()

    def _seen(self, ticket: Ticket, link: Link, glimpse: Glimpse) -> None:
        self._asking.discard(link)
        if not self._is_current(ticket):
            return
        now = ticket_for(link, ticket.is_hosted_here, glimpse.gathering, glimpse.awaited)
        self._tickets.note_reach(ticket.table, True)
        with suppress(OSError):  # the old ticket still leads here
            self._tickets.keep(now)
        if self.visiting and self.visiting.table == ticket.table:
            self.visiting.visit.move_to(link.host, link.port)
        elif glimpse.gathering.stage.has_ended:
            self._fetch(now, link)
        elif now.is_my_turn and not ticket.is_my_turn:
            self.turn_came.emit(now)

    def _fetch(self, ticket: Ticket, link: Link) -> None:
        """A connection checks the dice of a game that has ended, and moves it to the library."""

        def hear(item: Heard) -> None:
            if isinstance(item, LineChanged):
                self.let_go(ticket.table)
                if (stored := self._tickets.find(ticket.table)) is None or stored.has_ended:
                    self.ended.emit(replace(ticket, has_begun=connection.visit.game is not None))

        if ticket.table not in self._fetching:
            connection = self._fetching[ticket.table] = Connection(
                link, self._services, ticket.is_hosted_here
            )
            connection.heard.connect(hear)


def _may_move(link: Link) -> bool:
    """A name or a public address works from anywhere, and is not to be swapped for a local one."""
    return bool(link.pin) and _is_near(link) and not is_loopback(link.host)


def _is_near(link: Link) -> bool:
    with suppress(ValueError):
        return not ip_address(link.host).is_global
    return False
