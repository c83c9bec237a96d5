"""The screens of one visit, which follow its table: the doorstep, the lobby, and then the game."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell.network.causes import explain, explain_refusal
from sobremesa.desktop.shell.network.connection import Connection
from sobremesa.desktop.shell.screens.together.doorstep import Doorstep
from sobremesa.desktop.shell.screens.together.lobby import Lobby
from sobremesa.desktop.shell.together import questions
from sobremesa.desktop.shell.together.rooms import Rooms, ask
from sobremesa.desktop.shell.widgets.copy_button import CopyButton
from sobremesa.host.shared.gathering import Gathering
from sobremesa.host.shared.record import Stage
from sobremesa.net import to_host
from sobremesa.net.attendance import Began, Gathered
from sobremesa.net.links import Link
from sobremesa.net.visit import Accepted, Heard, LineChanged, Refused


class Place(Enum):
    DOORSTEP = auto()
    LOBBY = auto()
    TABLE = auto()


class Stay(QObject):
    left = Signal()  # by the way back, so the screens below it remain
    called = Signal(str, str)  # a headline and a sentence, for a player who is looking elsewhere
    rematch_found = Signal(object)  # its link

    def __init__(self, connection: Connection, rooms: Rooms, shows_seats: bool = False) -> None:
        """With `shows_seats`, a game in play opens under its lobby."""
        super().__init__(connection)
        self.connection, self.place = connection, Place.DOORSTEP
        self._rooms, self._visit, self._shows_seats = rooms, connection.visit, shows_seats
        self._when_accepted: dict[int, Callable[[], object]] = {}  # by request
        self._knocks: set[int] = set()
        self._wants_rematch = False
        connection.heard.connect(self._hear)
        connection.turn_came.connect(self._turn_came)
        rooms.stack.push(self._make_doorstep)

    @property
    def gathering(self) -> Gathering:
        assert self._visit.gathering is not None
        return self._visit.gathering

    def show_lobby(self) -> None:
        self._rooms.stack.push(self._make_lobby)

    def await_rematch(self) -> None:
        self._wants_rematch = True
        self._follow_rematch()

    def _make_doorstep(self) -> Doorstep:
        tickets, table = self._rooms.services.tickets, self.connection.table
        page = Doorstep(self.connection, tickets.find(table) is not None, tickets.copy_of(table).exists())
        page.copy_asked.connect(partial(self._play_on, tickets.copy_of(table)))
        page.closed.connect(self.left)
        page.forget_asked.connect(self._ask_to_leave)
        return page

    def _make_lobby(self) -> Lobby:
        page = Lobby(self.connection)
        if self.place is Place.LOBBY:
            page.closed.connect(self.left)
        page.leave_asked.connect(self._ask_to_leave)
        page.chairs.removal_asked.connect(self._ask_to_remove)
        page.chairs.reissue_asked.connect(partial(self._ask_to_reissue, page.invitation.for_guests))
        return page

    def _hear(self, item: Heard) -> None:
        match item:
            case Began():
                self._begin()
            case Gathered() | LineChanged():
                self._follow()
            case Accepted(request):
                self._when_accepted.pop(request.id, lambda: None)()
            case Refused(to_host.Sit()) if self._visit.game and not self.gathering.my_seats:
                self._rooms.notices.mention(tr("Every seat is taken, so you are watching."))
            case Refused(request, reason) if isinstance(self._rooms.stack.top, Lobby):
                self._when_accepted.pop(request.id, None)
                self._rooms.notices.add(explain_refusal(reason))

    def _begin(self) -> None:
        was_waiting, self.place = self.place is Place.LOBBY, Place.TABLE
        self._rooms.sit_at(self.connection)
        if self._shows_seats:
            self.show_lobby()
        if was_waiting:
            self.called.emit(tr("The game has begun"), self._title())

    def _follow(self) -> None:
        visit = self._visit
        if self.place is Place.TABLE:
            self._follow_rematch()
        elif visit.is_ended and visit.trouble and self.place is Place.LOBBY:
            self._go_home(explain(visit.trouble))
        elif visit.is_connected and self.gathering.stage.has_ended:
            self._go_home(tr("The table has been cancelled."))
        elif visit.is_connected and self.gathering.stage is Stage.LOBBY:
            if self.place is Place.DOORSTEP:
                self.place, self._shows_seats = Place.LOBBY, False
                self._rooms.stack.pop_to_bottom()
                self._rooms.services.sounds.prepare()
                self.show_lobby()
            self._follow_knocks()

    def _follow_knocks(self) -> None:
        known, self._knocks = self._knocks, {knock.number for knock in self.gathering.knocks}
        for knock in self.gathering.knocks:
            if knock.number not in known:
                words = tr("{name} is knocking.", name=plain(knock.name) or tr("A guest"))
                self.called.emit(tr("A guest is at the door"), words)
                self._rooms.services.sounds.play("your-turn")
                if not isinstance(self._rooms.stack.top, Lobby):
                    self._rooms.notices.add(words)

    def _follow_rematch(self) -> None:
        if self._wants_rematch and (link := self._visit.rematch_link):
            self._wants_rematch = False
            self.rematch_found.emit(link)

    def _turn_came(self) -> None:
        self.called.emit(tr("Your turn"), self._title())

    def _title(self) -> str:
        names = ", ".join(plain(chair.name) for chair in self.gathering.chairs)
        return f"{game_caption(self.gathering.proposal.header['game']).title}: {names}"

    def _go_home(self, words: str) -> None:
        self._rooms.go_home()
        self._rooms.notices.add(words)

    def _ask_to_leave(self) -> None:
        if not self._visit.is_connected:
            ask(self._rooms, questions.forgetting, self._forget)
        elif self.gathering.my_seats or self.gathering.is_manager:
            ask(self._rooms, partial(questions.leaving, self.gathering), self._leave)
        else:
            self._forget()

    def _leave(self) -> None:
        if not self.gathering.is_manager:
            self._when_accepted[self._visit.stand_up().id] = self._forget
            return
        self._visit.abandon()
        if self.place is Place.TABLE:
            self._rooms.stack.pop_to_bottom()

    def _play_on(self, copy: Path) -> None:
        self._rooms.open_file(copy)
        self._rooms.rehost()

    def _forget(self) -> None:
        self.connection.forget()
        self._rooms.go_home()

    def _ask_to_remove(self, seat: int) -> None:
        name = self.gathering.chairs[seat].name

        def remove() -> None:
            if self.gathering.chairs[seat].name == name:  # and not whoever has sat down there since
                self._visit.remove(seat)

        ask(self._rooms, partial(questions.removing, name, self.place is Place.LOBBY), remove)

    def _ask_to_reissue(self, for_guests: Callable[[Link], Link], seat: int) -> None:
        name, address = self.gathering.chairs[seat].name, for_guests(self._visit.link)

        def reissue() -> None:
            request, link = self._visit.reissue(seat)
            self._when_accepted[request.id] = partial(hand_over, str(address.to(link.table, link.secret)))

        def hand_over(link: str) -> None:
            QGuiApplication.clipboard().setText(link)
            words = tr("The new link is copied. Send it to {name}.", name=plain(name))
            self._rooms.notices.add(words, CopyButton(tr("Copy the link"), lambda: link))

        ask(self._rooms, partial(questions.reissuing, name), reissue)
