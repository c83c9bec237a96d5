"""Joins, hosts and returns to shared tables. It is made only once a player has asked for one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from sobremesa.core.errors import SobremesaError
from sobremesa.core.log import Player
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell.names import OPEN, unnamed
from sobremesa.desktop.shell.network.causes import explain
from sobremesa.desktop.shell.network.connection import Connection, table_of
from sobremesa.desktop.shell.network.lookout import Lookout, is_allowed
from sobremesa.desktop.shell.network.mailbox import Mailbox
from sobremesa.desktop.shell.network.own_server import OwnServer
from sobremesa.desktop.shell.screens.home import Home
from sobremesa.desktop.shell.screens.setup.plan import Plan
from sobremesa.desktop.shell.screens.setup.remembered import last_plan
from sobremesa.desktop.shell.screens.together.join import Join
from sobremesa.desktop.shell.storage.problems import system_cause
from sobremesa.desktop.shell.storage.tickets import Ticket
from sobremesa.desktop.shell.together import questions
from sobremesa.desktop.shell.together.rooms import Rooms, ask
from sobremesa.desktop.shell.together.stay import Place, Stay
from sobremesa.desktop.shell.widgets.controls import Button
from sobremesa.desktop.shell.widgets.summons import Summons
from sobremesa.host.shared.proposal import Proposal, Undo
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.links import Link, parse_link
from sobremesa.net.requests import NewTable, create


class Together(QObject):
    def __init__(self, rooms: Rooms, window: QWidget) -> None:
        super().__init__(window)
        self._rooms, self._services, self._tickets = rooms, rooms.services, rooms.services.tickets
        self.stay: Stay | None = None
        self.summons = Summons(window)
        self.own_server = OwnServer(self._tickets)
        self.lookout = Lookout(self._services, self.own_server)
        self._mailbox = Mailbox(self)
        self._is_creating = self._may_quit = False
        self.lookout.turn_came.connect(self._turn_came)
        self.lookout.ended.connect(self._ended)

    def show_join(self, typed: str = "") -> None:
        def make() -> Join:
            page = Join(self._services.profiles, typed)
            page.chosen.connect(self._join)
            page.host_asked.connect(self._set_up)
            page.deal_pasted.connect(self._rooms.show_challenge)
            return page

        def show() -> None:
            self._rooms.stack.push(make)
            if typed and isinstance(page := self._rooms.stack.top, Join):
                page.submit()

        self._rooms.go_by_home(show)

    def host(self, plan: Plan) -> None:
        """If that fails, the set-up stays on screen."""
        if self._is_creating:
            return
        try:
            server = self._chosen_server(plan.server) if plan.is_on_server else self.own_server.start()
        except (OSError, SobremesaError) as error:
            self._cannot_host(error)
            return
        seats = [seat for seat, player in enumerate(plan.players) if not player.bot]
        guests = [plan.players[seat] for seat in seats]
        players = [
            Player(player.name if plan.position else unnamed(seat), "", player.token)
            if player.bot == OPEN
            else player
            for seat, player in enumerate(plan.players)
        ]
        timeline = replace(plan, players=players, strict=False).start().timeline

        def made(table: NewTable) -> None:
            self._is_creating = False
            if plan.is_on_server:
                with suppress(OSError):  # it can be pasted again
                    self._tickets.keep_server("chosen", str(server))
            self._rooms.go_by_home(partial(self._visit, table.manage, not plan.is_on_server, guests, seats))

        self._is_creating = True
        if plan.is_on_server:
            self._rooms.notices.add(tr("Calling {address}…", address=plain(server.host)))
        proposal = Proposal.of(timeline, plan.clock or None, Undo(plan.undo))
        self._mailbox.when_done(create(server, proposal), made, self._cannot_host)

    def return_to(self, table: str, shows_seats: bool = False) -> None:
        if ticket := self._tickets.find(table):
            try:
                link = self.lookout.link_of(ticket)
            except NetError as error:
                self._rooms.notices.add(
                    explain(error), Button(tr("Give it up"), partial(self._forget, table))
                )
                return
            self._rooms.go_by_home(partial(self._visit, link, ticket.is_hosted_here, shows_seats=shows_seats))

    def rejoin(self) -> None:
        """Take the seat back from the window that has it."""
        if self.stay:
            link, is_here = self.stay.connection.visit.link, self.stay.connection.is_hosted_here
            self._rooms.go_by_home(partial(self._visit, link, is_here))

    def hang_up(self) -> None:
        stay, self.stay, self.lookout.visiting = self.stay, None, None
        if stay is None:
            return
        stay.connection.close()
        ticket = self._tickets.find(stay.connection.table)
        if ticket and ticket.is_hosted_here and not ticket.has_ended:
            words = tr("The game goes on for your guests while Sobremesa stays open. It is listed on Home.")
            if stay.place is not Place.TABLE:
                words = tr("Its link still works, but guests can knock only while you are in the lobby.")
            self._rooms.notices.mention(words)

    def asks_before_quitting(self) -> bool:
        hosted = sum(ticket.is_hosted_here and not ticket.has_ended for ticket in self._tickets.all())
        app = QGuiApplication.instance()
        is_logging_out = isinstance(app, QGuiApplication) and app.isSavingSession()
        if self._may_quit or is_logging_out or not (hosted and self.own_server.is_running):
            return False

        def quit_anyway() -> None:
            self._may_quit = True
            self._rooms.close()

        ask(self._rooms, partial(questions.quitting, hosted), quit_anyway)
        return True

    def close(self) -> None:
        self._mailbox.close()
        self.lookout.close()
        self.own_server.close()
        self.summons.withdraw()

    def _set_up(self, game_id: str) -> None:
        plan = last_plan(game_id, self._services)
        plan.open_a_seat()
        self._rooms.show_plan(plan)

    def _chosen_server(self, typed: str) -> Link:
        try:
            link = parse_link(typed)
        except NetError as error:
            raise error if error.cause is Cause.CUT_LINK else NetError(Cause.TABLE_LINK) from None
        if link.table or not link.secret:
            raise NetError(Cause.TABLE_LINK)
        if not is_allowed(link):
            raise SobremesaError(tr("SOBREMESA_NETWORK keeps this window to this computer."))
        return link

    def _cannot_host(self, error: Exception) -> None:
        self._is_creating = False
        match error:
            case NetError(cause=Cause.BAD_SECRET):
                cause = tr("The server does not accept that link.")
            case NetError():
                cause = explain(error)
            case OSError():
                cause = system_cause(error)
            case _:
                cause = plain(str(error))
        self._rooms.notices.dismiss()
        self._rooms.notices.add(tr("The table cannot be opened: {cause:lower}", cause=cause))

    def _join(self, link: Link) -> None:
        """Where this computer has a seat already, any link leads back to it for as long as it is good."""
        me = self._services.profiles.current
        guests = [Player(me.seat_name, token=me.token)]
        ticket, own = self._tickets.find(table_of(link)), None
        with suppress(NetError):
            own = self.lookout.link_of(ticket) if ticket and ticket.has_rights else None
        if ticket is None or own is None:
            self._visit(link, False, guests)
            return
        address = own if ticket.is_hosted_here else link
        connection = self._visit(address.to(own.table, own.secret), ticket.is_hosted_here).connection

        def try_the_new_link() -> None:
            visit = connection.visit
            if visit.gathering is None and visit.trouble and visit.trouble.cause is Cause.BAD_SECRET:
                connection.forget()
                self._rooms.go_by_home(partial(self._visit, link, False, guests))

        if own.secret != link.secret:
            connection.heard.connect(try_the_new_link)

    def _visit(
        self,
        link: Link,
        is_hosted_here: bool,
        guests: Sequence[Player] = (),
        seats: Sequence[int] = (),
        shows_seats: bool = False,
    ) -> Stay:
        self.hang_up()
        self._rooms.notices.dismiss()
        self.lookout.let_go(table_of(link))
        connection = self.lookout.visiting = Connection(link, self._services, is_hosted_here, guests, seats)
        stay = self.stay = Stay(connection, self._rooms, shows_seats)
        connection.lost.connect(self.lookout.look)
        stay.left.connect(self.hang_up)
        stay.called.connect(self.summons.call)
        stay.rematch_found.connect(self._sit_again)
        return stay

    def _sit_again(self, link: Link) -> None:
        assert self.stay is not None
        gathering, is_here = self.stay.gathering, self.stay.connection.is_hosted_here
        guests = [gathering.chairs[seat].player for seat in gathering.my_seats]
        ticket = self._tickets.find(table_of(link))
        if ticket and ticket.has_rights:
            self.return_to(ticket.table)
        else:
            self._rooms.go_by_home(partial(self._visit, link, is_here, guests, gathering.my_seats))

    def _forget(self, table: str) -> None:
        with suppress(OSError):
            self._tickets.forget(table)
        self._rooms.notices.dismiss()

    def _turn_came(self, ticket: Ticket) -> None:
        self.summons.call(tr("Your turn"), _title(ticket))
        if not isinstance(self._rooms.stack.top, Home):
            words = tr("It is your turn at another table. {game}", game=_title(ticket))
            self._rooms.notices.add(words, Button(tr("Go there"), partial(self.return_to, ticket.table)))

    def _ended(self, ticket: Ticket) -> None:
        words = tr("A shared game has ended. {game}", game=_title(ticket))
        if not ticket.has_begun:
            words = f"{tr('The table has been cancelled.')} {_title(ticket)}"
        self._rooms.notices.add(words)
        self.summons.call(tr("The game has ended."), _title(ticket))


def _title(ticket: Ticket) -> str:
    return f"{game_caption(ticket.game).title}: {', '.join(plain(name) for name in ticket.names if name)}"
