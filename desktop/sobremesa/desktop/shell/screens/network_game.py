"""The table of a game across machines, where a move is answered later and people come and go."""

from functools import partial

from PySide6.QtCore import QPointF, QTimer, Signal
from PySide6.QtWidgets import QMenu

from sobremesa.core.log import Move
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.company import words
from sobremesa.desktop.shell.company.closing import Closing
from sobremesa.desktop.shell.company.company import Company
from sobremesa.desktop.shell.company.session import NetworkSession
from sobremesa.desktop.shell.company.turn_clock import URGENT_SECONDS, TurnClock
from sobremesa.desktop.shell.ending.ending import Showing
from sobremesa.desktop.shell.play import voting
from sobremesa.desktop.shell.screens.game import GameTable
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.table.frame import AnyFrame, BidLimit, Command, Play
from sobremesa.host.who_moves_when import Waiting
from sobremesa.net.visit import Visit

_SLOW_MS = 800  # an answer that takes longer is mentioned
_CONFIRMING_SECONDS = 2  # before the clock runs out
_MOST_MOVES_BEHIND = 12


class NetworkTable(GameTable):
    rematch_asked = Signal()
    lobby_asked = Signal()
    rejoin_asked = Signal()

    session: NetworkSession
    host: Visit
    has_chat = True

    def __init__(self, session: NetworkSession, services: Services) -> None:
        super().__init__(session, services)
        self.company = Company(self, session)
        self.closing = Closing(session)
        self.clock = TurnClock(session)
        self._next: tuple[Play, QPointF] | None = None  # made while another was on its way
        self._is_awaiting = session.sent is not None
        self._question: object = None
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self.bar.clocks.addWidget(self.clock)
        self.add_buttons(self.undo_button, self.hint_button, self.hold_button)
        self.add_buttons(self.company.players_button, self.company.chat_button)
        if self.manners.offers_hold:
            self.bar.keep_brief(self.hint_button, self.hold_button)

        self._slow.timeout.connect(self.refresh)
        self.clock.running_out.connect(self._running_out)
        self.company.players.lobby_asked.connect(self.lobby_asked)
        self.company.players.leave_asked.connect(session.host.stand_up)
        session.table_changed.connect(self._table_changed)
        session.refused.connect(self._refused)
        session.updated.connect(self._follow_answers)
        session.updated.connect(self._follow_vote)
        self._note_company()

    @property
    def can_undo(self) -> bool:
        is_blocked = self.session.is_stopped or (self.replica.status.vote and not self.held)
        return super().can_undo and not is_blocked

    @property
    def can_hint(self) -> bool:
        return super().can_hint and not self.session.is_stopped

    @property
    def has_bots(self) -> bool:
        return any(chair.bot or chair.has_stand_in for chair in self.session.gathering.chairs)

    @property
    def can_hold(self) -> bool:
        return super().can_hold and not (self.farewells.is_last or self.session.is_stopped)

    @property
    def can_review(self) -> bool:
        """Before the end the others would not wait for it, and it would be a coach for every move."""
        return self.replica.to_act is None or self.session.is_stopped

    def carry_on_from(self, earlier: GameTable) -> None:
        super().carry_on_from(earlier)
        if isinstance(earlier, NetworkTable):
            self.closing = earlier.closing
            self.company.open_as(earlier.company)

    def show_chat(self) -> None:
        self.company.open(self.company.chat)

    def fill_seats_menu(self, menu: QMenu) -> None:
        menu.addAction(tr("Players"), partial(self.company.open, self.company.players))

    def allows(self, play: Play) -> bool:
        return not self.session.is_stopped and super().allows(play)

    def objection(self, play: Play) -> str:
        return tr("The game is over.") if self.session.is_stopped else super().objection(play)

    def send(self, order: Play | BidLimit, at: QPointF, is_deliberate: bool) -> None:
        if self.session.sent is None or isinstance(order, BidLimit):
            super().send(order, at, is_deliberate)
        elif order != self.session.sent and self.allows(order):  # the same again is a double click
            self.view.note_play()
            self._next = order, at

    def submit(self, play: Play) -> None:
        super().submit(play)
        if self.session.sent:
            self._is_awaiting = True
            self.view.leave_lying()
            self._slow.start()

    def take_back(self) -> None:
        if self.session.sent is None:
            super().take_back()

    def cancel(self) -> None:
        if self.moment is None and self.closing.covers_the_table:
            self.closing.put_away()
            self.settle()
        else:
            super().cancel()

    def ask_to_undo(self) -> None:
        self.session.ask_to_undo()

    def note_move(self, move: Move) -> None:
        self.view.clear_lying(was_taken=self.session.was_move_sent)
        if self.animator.moves_behind > _MOST_MOVES_BEHIND and not self.animator.is_replaying:
            self.animator.stop()  # the others are quicker than this screen's animations
        super().note_move(move)

    def forget_choices(self) -> None:
        self._next = None
        self.view.clear_lying(was_taken=False)
        self.board.outdate()

    def decorate(self, frame: AnyFrame) -> None:
        if self.moment is None and self.closing.covers_the_table:
            self.closing.draw(frame, self._ways_after_stopping(), self.show_moment)
            return
        super().decorate(frame)
        if self.moment is not None:
            if self.host.verdict is None:
                frame.prompt += " " + tr("From here you would play on alone, with other dice.")
        elif self.can_review:
            self.closing.decorate(frame, self.ending.showing is Showing.COUNT)
        elif self.session.sent and not self._slow.isActive():
            frame.prompt = tr("Your move is on its way…")

    def decorate_hold(self, frame: AnyFrame) -> None:
        if self.replica.my_seats:
            super().decorate_hold(frame)
        if not self.board.is_busy(frame.state):
            frame.prompt = tr("The bots are on hold, for half a minute at most.")

    def decorate_play(self, frame: AnyFrame) -> None:
        super().decorate_play(frame)
        seat, gathering = self.replica.to_act, self.session.gathering
        if any(gathering.chairs[mine].has_stand_in for mine in gathering.my_seats):
            frame.prompt, frame.tools = tr("A bot is playing for you."), []
            frame.primary = Command(tr("Take my seat back"), self.rejoin_asked.emit)
            return
        is_waiting = self.replica.status.waiting is Waiting.PERSON and self.host.is_connected
        if seat is None or self.board.is_busy(frame.state) or not self.board.seats[seat].is_remote:
            return
        chair, name = gathering.chairs[seat], self.board.seats[seat].name
        if chair.has_stand_in:
            frame.prompt = tr("A bot is playing for {name}.", name=name)
        elif is_waiting and not chair.is_here:
            frame.prompt = tr("Waiting for {name}, who is away.", name=name)
            if chair.may_get_stand_in and (gathering.my_seats or gathering.is_manager):
                frame.tools = [Command(tr("Seat a bot"), partial(self.host.stand_in, seat)), *frame.tools]

    def is_busy(self) -> bool:
        """The others do not wait while somebody here reads their farewell."""
        return super().is_busy() and not self.farewells.is_due

    def ways_on(self) -> list[Command]:
        return [*self._rematch(), *super().ways_on(), *self.closing.commands()]

    def show_buttons(self) -> None:
        super().show_buttons()
        plays = bool(self.replica.my_seats)
        self.undo_button.setVisible(plays)
        self.hint_button.setVisible(plays)

    def leave(self) -> None:
        self.session.table_changed.disconnect(self._table_changed)
        self.session.refused.disconnect(self._refused)
        self.session.updated.disconnect(self._follow_answers)
        self.session.updated.disconnect(self._follow_vote)
        self.company.leave()
        self.clock.stop(True)
        super().leave()

    def _rematch(self) -> list[Command]:
        gathering = self.session.gathering
        if self.host.is_ended or not (gathering.my_seats or gathering.is_manager):
            return []
        return [Command(tr("Join the rematch") if gathering.rematch else tr("Rematch"), self._ask_rematch)]

    def _ask_rematch(self) -> None:
        if not self.host.is_connected:
            self.refuse(tr("The host cannot be reached just now."), self.view.foot())
            return
        self.host.ask_rematch()
        self.rematch_asked.emit()

    def _ways_after_stopping(self) -> list[Command]:
        commands = self._rematch()
        if self.closing.may_take_seat_back:
            commands.append(Command(tr("Play here instead"), self.rejoin_asked.emit))
        alone = Command(tr("Play on alone"), lambda: self.fork_asked.emit(self.timeline.cursor))
        return [*commands, Command(tr("Leave the table"), self.bar.leave.click), alone]

    def _note_company(self) -> None:
        gathering = self.session.gathering
        is_known = self.host.is_connected and not gathering.stage.has_ended
        self.board.note_seats(dict(enumerate(map(words.seat_note, gathering.chairs))) if is_known else {})
        self.clock.stop(not is_known)
        self.company.refresh()

    def _table_changed(self) -> None:
        if self.session.is_stopped:
            self.drop_held()
            self.forget_choices()
        self._note_company()
        self.refresh()

    def _follow_vote(self) -> None:
        """Its question takes over the bar's buttons, and gives them back, at any moment."""
        vote = self.replica.status.vote
        asked = voting.asked_here(self.board, vote)
        question = None if vote is None or asked is None else (vote.proposer, vote.undo_to)
        if question != self._question:
            self._question = question
            self.late_clicks.buttons_changed()
            self.refresh()
            if vote and asked is not None:
                self.services.sounds.play("your-turn")
                self.view.say(voting.question(self.board, vote, asked), self.view.foot())

    def _follow_answers(self) -> None:
        if self._is_awaiting and self.session.sent is None:
            self._is_awaiting = False
            self._slow.stop()
            self.view.clear_lying(was_taken=False)
            self.refresh()
            if self._next:
                QTimer.singleShot(0, self, self._send_next)

    def _send_next(self) -> None:
        waiting, self._next = self._next, None
        if waiting and self.is_open and self.session.was_move_sent and self.allows(waiting[0]):
            self.send(*waiting, is_deliberate=True)

    def _refused(self, reason: str) -> None:
        self._next = None
        if self.isVisible():  # a page over the table speaks for itself
            self.refuse(words.refusal(reason), self.view.foot())

    def _running_out(self, seconds: int) -> None:
        if seconds == URGENT_SECONDS:
            self.services.sounds.play("your-turn")
        if seconds <= _CONFIRMING_SECONDS and self.held and self.session.sent is None:
            self.submit(self.held)  # rather the player's own move than a bot's
