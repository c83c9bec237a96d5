"""A game whose Host is on another machine, or behind a socket on this one. Its answers come later."""

from functools import partial
from time import monotonic

from PySide6.QtCore import Signal

from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell.company import words
from sobremesa.desktop.shell.company.talk import Talk
from sobremesa.desktop.shell.network.connection import Connection
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import Session
from sobremesa.host.manners import find_manners
from sobremesa.host.shared.gathering import Gathering
from sobremesa.host.shared.record import ChatLine, Stage
from sobremesa.host.shared.refusals import Refusal
from sobremesa.host.updates import Jumped, Update
from sobremesa.net import to_host
from sobremesa.net.attendance import Checked, Gathered, HintTaken, Said
from sobremesa.net.visit import Accepted, Heard, LineChanged, Refused, Visit

_CLOCKS_MAY_DIFFER = 1  # second


class NetworkSession(Session):
    table_changed = Signal()  # who is there, the line to it, or the check of its dice
    refused = Signal(str)

    host: Visit

    def __init__(self, connection: Connection, services: Services) -> None:
        super().__init__()
        self._connection = connection
        self.host = connection.visit
        self.replica = self.host.join(self.hear)
        assert self.host.gathering is not None
        self.gathering: Gathering = self.host.gathering
        self.talk = Talk(self._say, services.settings)
        self._undoing: to_host.Request | None = None
        self._hinted: tuple[int, int] | None = None
        for line in self.host.chat:
            self.talk.take(line, self._is_mine(line), is_news=False)
        connection.heard.connect(self._take)

    @property
    def is_stopped(self) -> bool:
        """Whether no more moves will come, although the game has no winner."""
        is_abandoned = self.gathering.stage is Stage.ABANDONED
        return self.replica.to_act is not None and (is_abandoned or self.host.is_ended)

    def missed(self) -> list[int]:
        """The people who are away, and whom the game still needs."""
        if not self.host.is_connected or self.gathering.stage.has_ended:
            return []
        is_out = partial(find_manners(self.timeline.game.id).is_out, self.timeline.state)
        chairs = enumerate(self.gathering.chairs)
        return [
            seat
            for seat, chair in chairs
            if not (chair.bot or chair.is_here or chair.has_stand_in or is_out(seat))
        ]

    def ask_to_undo(self) -> None:
        if self._undoing is None and self.sent is None:
            self._undoing = self.host.undo()

    def hear(self, update: Update) -> None:
        match update.content:
            case Jumped(kept, []) if kept < self.timeline.cursor:
                name = plain(self.gathering.chairs[self.timeline.moves[kept].seat].name)
                self.talk.remark(lambda: tr("{name} took a move back.", name=name))
            case None if self._runs_out_of_time(update) and self.replica.to_act is not None:
                name = plain(self.gathering.chairs[self.replica.to_act].name)
                self.talk.remark(lambda: tr("Time is up for {name}, so a bot makes this move.", name=name))
        super().hear(update)

    def close(self) -> None:
        self._connection.heard.disconnect(self._take)
        self.talk.stop()
        if game := self.host.game:
            game.leave(self.hear)

    def _runs_out_of_time(self, update: Update) -> bool:
        """The Host only stops the clock, so this is told from when it does."""
        deadline = self.replica.status.decide_by
        is_stopped = update.revision == self.replica.revision and update.status.decide_by is None
        return is_stopped and deadline is not None and deadline < monotonic() + _CLOCKS_MAY_DIFFER

    def _say(self, text: str) -> str:
        request = self.host.say(text)
        assert isinstance(request, to_host.Say)
        return request.key

    def _is_mine(self, line: ChatLine) -> bool:
        seats = self.gathering.my_seats
        return line.seat in seats or (line.seat is None and self.gathering.is_manager and not seats)

    def _take(self, heard: Heard) -> None:
        match heard:
            case Gathered():
                self._gather()
            case LineChanged() | Checked():
                if self.host.is_ended:
                    self.forget_sent()
                    self.talk.give_back()
                self.table_changed.emit()
            case Said(line):
                self.talk.take(line, self._is_mine(line))
            case HintTaken(seat) if self._hinted != (seat, self.replica.revision):
                self._hinted, name = (seat, self.replica.revision), plain(self.gathering.chairs[seat].name)
                self.talk.remark(lambda: tr("{name} asked the coach.", name=name))
            case Accepted(request):
                self._answered(request, None)
            case Refused(request, reason):
                self._answered(request, reason)

    def _gather(self) -> None:
        assert self.host.gathering is not None
        before, self.gathering = self.gathering, self.host.gathering
        if self.gathering.stage is Stage.PLAYING:
            for seat, (was, now) in enumerate(zip(before.chairs, self.gathering.chairs, strict=True)):
                is_news = now.has_stand_in != was.has_stand_in or now.is_here != was.is_here
                if is_news and (was.has_stand_in or seat not in self.gathering.my_seats):
                    self.talk.remark(partial(words.coming_or_going, now))
        if self.gathering.rematch and not before.rematch:
            self.talk.remark(lambda: tr("A rematch is on offer."))
        if self.gathering.my_seats != before.my_seats:
            self.reseated.emit()
        self.table_changed.emit()

    def _answered(self, request: to_host.Request, refusal: str | None) -> None:
        if request is self._undoing:
            self._undoing = None
        if isinstance(request, to_host.Say) and refusal == Refusal.TOO_FAST:
            self.talk.try_again()
            return
        if isinstance(request, to_host.Say) and refusal:
            self.talk.give_back()
        if isinstance(request, to_host.Play):
            self.forget_sent()
        if refusal:
            self.refused.emit(refusal)
        self.updated.emit()
