"""One connection, from its greeting to its end. It has no socket."""

import logging
import secrets
from collections.abc import Iterator
from functools import partial
from typing import Protocol

from sobremesa.core.errors import SobremesaError
from sobremesa.host.shared.herald import Log, Told
from sobremesa.host.shared.record import Record, Stage, member_for, plain_text
from sobremesa.host.shared.refusals import Dismissal, Refusal, Refused
from sobremesa.host.shared.visitor import Right, Visitor
from sobremesa.net import to_guest, to_host
from sobremesa.net.allowance import Allowance
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.server.orders import carry_out, is_only_noted
from sobremesa.net.server.tables import LoadedTable, Tables
from sobremesa.net.server.telling import Teller

TRIES_A_MINUTE = 10  # bad secrets and knocks, for each address
_MOST_LISTED = 100

_log = logging.getLogger("sobremesa")


class Outlet(Protocol):
    def send(self, data: bytes | Iterator[bytes]) -> None: ...

    def hang_up(self) -> None:
        """After what has been sent."""


class Door:
    """What all of a server's conversations share."""

    def __init__(self, tables: Tables, takes_knocks: bool) -> None:
        self.tables, self.takes_knocks = tables, takes_knocks
        self._tries: dict[str, Allowance] = {}

    def count_try(self, address: str) -> None:
        """Good secrets are never counted or kept out, as a whole household may share the address."""
        now = self.tables.now()
        allowance = self._tries.setdefault(address, Allowance(TRIES_A_MINUTE / 60, TRIES_A_MINUTE, now))
        if not allowance.take(now):
            raise NetError(Cause.TOO_MANY_TRIES)

    def tidy(self) -> None:
        now = self.tables.now()
        self._tries = {address: each for address, each in self._tries.items() if not each.is_whole(now)}


class Conversation:
    def __init__(self, door: Door, table_name: str, address: str, outlet: Outlet) -> None:
        self._door, self._tables, self._name = door, door.tables, table_name
        self._address, self._outlet = address, outlet
        self._allowance = Allowance(to_host.MESSAGES_A_SECOND, to_host.BURST, self._tables.now())
        self._stay: tuple[LoadedTable, Visitor, Teller] | None = None
        self.is_over = False

    def hear(self, data: bytes) -> None:
        if self.is_over:
            return
        try:
            if not self._allowance.take(self._tables.now()):
                raise NetError(Cause.TOO_FAST, f"the limit is {to_host.MESSAGES_A_SECOND} a second")
            if self._stay is None:
                self._greet(to_host.read_greeting(data))
            else:
                table, visitor, _ = self._stay
                request = to_host.read_request(data)
                if not is_only_noted(request, visitor, table.table):
                    order = partial(carry_out, request, visitor, self._tables.add)
                    table.run(order, partial(self._done, request))
        except NetError as error:
            self.dismiss(error)

    def tell(self, told: Told) -> None:
        assert self._stay is not None
        if isinstance(told, Dismissal):
            self.dismiss(NetError(Cause(told)))
        elif not self.is_over:
            teller = self._stay[2]
            self._outlet.send(teller.log(told) if isinstance(told, Log) else teller.message(told))

    def dismiss(self, error: NetError) -> None:
        self._finish(to_guest.Closing(error.reason, error.cause, error.detail[: to_guest.LONGEST_DETAIL]))

    def end(self) -> None:
        """The socket has closed."""
        self.is_over = True
        if self._stay:
            (table, visitor, _), self._stay = self._stay, None
            del table.listeners[visitor]
            table.run(lambda shared: shared.depart(visitor), lambda refusal: None)

    def _finish(self, last: to_guest.Message) -> None:
        if not self.is_over:
            self.is_over = True
            self._outlet.send(to_guest.encode(last))
            self._outlet.hang_up()

    def _done(self, request: to_host.Request, refusal: str | None) -> None:
        if request.id and not self.is_over:
            self._outlet.send(to_guest.encode(to_guest.Done(request.id, refusal)))

    def _greet(self, greeting: to_host.Greeting) -> None:
        match greeting:
            case to_host.Join():
                self._join(greeting)
            case to_host.Peek():
                table, visitor = self._recognise(greeting.secret)
                self._finish(to_guest.Peeked(table.table.gathering_for(visitor), table.table.awaited()))
            case to_host.Create():
                self._finish(self._create(greeting))
            case to_host.List():
                self._finish(self._list())

    def _recognise(self, *offered: str) -> tuple[LoadedTable, Visitor]:
        table = self._tables.find(self._name)
        for secret in filter(None, offered):
            if table and (known := table.table.right_of(secret)):
                return table, Visitor(*known)
        self._door.count_try(self._address)
        if table is None or offered[-1]:
            raise NetError(Cause.BAD_SECRET)
        if not self._door.takes_knocks:
            raise NetError(Cause.NO_KNOCKING)
        return table, Visitor(Right.KNOCK)

    def _join(self, greeting: to_host.Join) -> None:
        table, visitor = self._recognise(greeting.key, greeting.secret)
        visitor.name, visitor.has_screen = plain_text(greeting.name), greeting.has_screen
        self._stay = table, visitor, Teller(table.table.record.proposal.header["game"], self._tables.now)
        table.listeners[visitor] = self
        table.run(lambda shared: shared.arrive(visitor), self._arrived)

    def _arrived(self, refusal: str | None) -> None:
        if refusal is not None:
            self.dismiss(NetError(Cause.FULL if refusal == Refusal.FULL else Cause.TABLE_FAILED))

    def _create(self, greeting: to_host.Create) -> to_guest.Created:
        if not secrets.compare_digest(
            *map(member_for, (greeting.secret, self._tables.folder.identity.secret))
        ):
            self._door.count_try(self._address)
            raise NetError(Cause.BAD_SECRET)
        try:
            record = Record.new(greeting.proposal.checked())
            name = self._tables.add(record)
        except Refused:
            raise NetError(Cause.TOO_MANY_TABLES) from None
        except SobremesaError as error:
            raise NetError(Cause.BAD_PROPOSAL, str(error)) from None
        except OSError as error:
            _log.error("A table cannot be made: %s", error)
            raise NetError(Cause.TABLE_FAILED) from None
        return to_guest.Created(name, record.play_secret, record.watch_secret, record.manage_secret)

    def _list(self) -> to_guest.Listed:
        """The lobbies at which a manager is there to answer a knock."""
        if not self._door.takes_knocks:
            raise NetError(Cause.NO_KNOCKING)
        listings = []
        for name, loaded in self._tables.loaded.items():
            record = loaded.table.record
            if record.stage is Stage.LOBBY and any(
                each.right is Right.MANAGE for each in loaded.table.visitors
            ):
                people = [place.name for place in record.places if place.name and not place.bot]
                game, free = record.proposal.header["game"], len(record.open_seats())
                listings.append(to_guest.Listing(name, game, people, free))
        return to_guest.Listed(listings[:_MOST_LISTED])
