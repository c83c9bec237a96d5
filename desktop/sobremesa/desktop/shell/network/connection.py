"""A visit to a table, run by Qt's event loop, whose ticket is kept up to date."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from sobremesa.core.log import Player
from sobremesa.desktop.shell.network.finished import keep_finished, keep_standing
from sobremesa.desktop.shell.network.mailbox import Mailbox
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.problems import cannot_write
from sobremesa.desktop.shell.storage.tickets import Ticket
from sobremesa.host.shared.gathering import Gathering
from sobremesa.host.shared.record import Stage
from sobremesa.net import to_host
from sobremesa.net.attendance import Checked, Gathered
from sobremesa.net.errors import Cause
from sobremesa.net.links import Link
from sobremesa.net.visit import Heard, LineChanged, Refused, Visit


def table_of(link: Link) -> str:
    """The same for every link to one table, whatever the host's address, and out of another host's reach."""
    return f"{link.pin or f'{link.host}:{link.port}{link.path}'}/{link.table}"


def ticket_for(link: Link, is_hosted_here: bool, gathering: Gathering, awaited: Sequence[int]) -> Ticket:
    return Ticket(
        table_of(link),
        str(link),
        gathering.proposal.header["game"],
        is_hosted_here,
        bool(gathering.my_seats) or gathering.is_manager,
        [chair.name for chair in gathering.chairs],
        gathering.stage is not Stage.LOBBY,
        next((gathering.chairs[seat].name for seat in reversed(awaited)), ""),
        any(seat in gathering.my_seats and not gathering.chairs[seat].has_stand_in for seat in awaited),
    )


class Connection(QObject):
    heard = Signal(object)  # whatever the visit hears
    turn_came = Signal()
    lost = Signal()  # the line, which it is trying to get back

    def __init__(
        self,
        link: Link,
        services: Services,
        is_hosted_here: bool = False,
        guests: Sequence[Player] = (),
        wished_seats: Sequence[int] = (),
    ) -> None:
        super().__init__(services)
        self.is_hosted_here = is_hosted_here
        self._services, self._tickets = services, services.tickets
        self._first_link = link
        self._is_my_turn = self._is_forgotten = self._is_closed = False
        self._mailbox = Mailbox(self)
        self.visit = Visit(
            link,
            lambda call: self._mailbox.post(lambda: self._run(call)),
            self._hear,
            guests=guests,
            wished_seats=wished_seats,
            keep_link=self._keep_link,
            is_host=is_hosted_here,
        )

    @property
    def table(self) -> str:
        return table_of(self.visit.link)

    def forget(self) -> None:
        """Take the table off this computer's list."""
        self._is_forgotten = True
        try:
            self._tickets.forget(self.table)
        except OSError as error:
            self._services.noticed.emit(cannot_write(self._tickets.path_of(self.table), error))

    def close(self) -> None:
        self._note()
        self._keep_copy()
        keep_standing(self.visit, self.table, self._services)
        self._is_closed = True
        self._mailbox.close()
        self.visit.close()
        self.deleteLater()

    def _awaited(self) -> list[int]:
        game, gathering = self.visit.game, self.visit.gathering
        if game is None or game.match.to_act is None or gathering is None or gathering.stage.has_ended:
            return []
        return [game.match.to_act, *(game.status.vote.people if game.status.vote else ())]

    def _run(self, call: Callable[[], None]) -> None:
        call()
        mine = self.visit.gathering.my_seats if self.visit.gathering else ()
        was_my_turn, self._is_my_turn = self._is_my_turn, any(seat in mine for seat in self._awaited())
        if self._is_my_turn and not (was_my_turn or self._is_closed):
            self.turn_came.emit()

    def _hear(self, item: Heard) -> None:
        if self._is_closed:  # by whoever heard the item before
            return
        visit = self.visit
        match item:
            case Checked():
                if keep_finished(visit, self.table, self._services):
                    self._retire()
            case Refused(to_host.Sit()) if visit.gathering and not visit.gathering.my_seats:
                self._give_up_key()
            case LineChanged() if visit.trouble and visit.trouble.cause is Cause.REMOVED:
                self.forget()
            case Gathered() | LineChanged():
                self._tickets.note_reach(self.table, visit.trouble is None)
                self._note()
                if visit.trouble and not visit.is_ended:
                    self._keep_copy()
                    self.lost.emit()
        self.heard.emit(item)

    def _keep_copy(self) -> None:
        if self.visit.game and not self.is_hosted_here and self._tickets.find(self.table):
            with suppress(OSError):  # the host still has the game
                self.visit.save_as(self._tickets.copy_of(self.table))

    def _retire(self) -> None:
        """Whoever was away at the end can fetch it only while its server runs, and so its ticket stays."""
        gathering, stored = self.visit.gathering, self._tickets.find(self.table)
        assert gathering is not None
        is_awaited = any(not (chair.bot or chair.is_here or chair.has_stand_in) for chair in gathering.chairs)
        if stored and self.is_hosted_here and is_awaited:
            self._keep(replace(stored, has_begun=True, waits_for="", is_my_turn=False, has_ended=True))
            self._is_forgotten = True
        else:
            self.forget()

    def _note(self) -> None:
        visit, gathering = self.visit, self.visit.gathering
        if gathering is None or not visit.is_connected:
            return
        if gathering.stage.has_ended and visit.game is None:  # cancelled in the lobby
            self.forget()
        elif gathering.my_seats or not gathering.may_sit or self._is_manage_link:
            self._keep(ticket_for(visit.link, self.is_hosted_here, gathering, self._awaited()))

    @property
    def _is_manage_link(self) -> bool:
        is_manager = self.visit.gathering is not None and self.visit.gathering.is_manager
        return is_manager and self.visit.link.secret == self._first_link.secret

    def _keep_link(self, link: Link) -> None:
        if self.visit.gathering:
            ticket = ticket_for(link, self.is_hosted_here, self.visit.gathering, self._awaited())
            self._keep(replace(ticket, has_rights=True) if self.visit.gathering.may_sit else ticket)

    def _give_up_key(self) -> None:
        """It opens no seat after all."""
        assert self.visit.gathering is not None
        if self.visit.gathering.is_manager:
            self._keep_link(self.visit.link.to(self._first_link.table, self._first_link.secret))
        else:
            self.forget()
            self._is_forgotten = False  # a seat may yet come free

    def _keep(self, ticket: Ticket) -> None:
        try:
            if not self._is_forgotten:
                self._tickets.keep(ticket)
        except OSError as error:
            self._services.noticed.emit(cannot_write(self._tickets.path_of(ticket.table), error))
