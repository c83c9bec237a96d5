"""A table that is played on: it sends gestures to the Host, and shows whatever moves come back."""

from typing import Any

from PySide6.QtCore import QPointF
from PySide6.QtGui import QHideEvent

from sobremesa.core.game import GAME_OVER, MALFORMED, Event
from sobremesa.core.log import Move
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.play.late_clicks import LateClicks
from sobremesa.desktop.shell.play.table import Table
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.story.happening import Point
from sobremesa.desktop.table.frame import AnyFrame, BidLimit, Do, Play
from sobremesa.desktop.table.hand import Grip
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.host.who_moves_when import Attention, Waiting


class LiveTable(Table):
    def __init__(self, session: Session, services: Services) -> None:
        super().__init__(session.timeline, services)
        self.session = session
        self.host, self.replica = session.host, session.replica
        self.board.reseat(self.replica.my_seats)
        self.late_clicks = LateClicks()
        self._is_covered = False
        self._is_bar_suspended = False
        self._drawn_status: object = None
        self.view.hand.gripped.connect(self.attend)
        self.view.hand.emptied.connect(self.attend)
        self.storyteller.replay_asked.connect(self.replay)
        session.moved.connect(self._moved)
        session.updated.connect(self._updated)

    def is_live(self) -> bool:
        return True

    def allows(self, play: Play) -> bool:
        return self.board.seats[play.seat].is_mine and self.replica.refusal(play.seat, play.action) is None

    def objection(self, play: Play) -> str:
        """Why a play is not allowed."""
        if not self.board.seats[play.seat].is_mine:
            return tr("That is for {name} to do.", name=self.board.seats[play.seat].name)
        reason = self.replica.refusal(play.seat, play.action)
        if reason == GAME_OVER:
            return tr("The game is over.")
        if reason is None or reason == MALFORMED:
            return tr("That cannot be done now.")
        return self.board.narrator.refusal(self.timeline.state, play.seat, play.action, reason)

    def brief(self, frame: AnyFrame) -> None:
        self._drawn_status = self._visible_status()
        if self.is_live():
            frame.seconds_left = self.replica.status.seconds_left
            frame.bid_limits = self.replica.status.bid_limits

    def obey(self, do: Do, at: QPointF, is_deliberate: bool) -> None:
        was_busy = self.board.is_busy(self.timeline.state)
        super().obey(do, at, is_deliberate)
        if was_busy and not self.board.is_busy(self.timeline.state):
            self.view.note_play()  # the rest of a double click would land on what the sheet hid

    def send(self, order: Play | BidLimit, at: QPointF, is_deliberate: bool) -> None:
        if isinstance(order, BidLimit):
            self.host.leave_limit(order.seat, order.limit, self.replica.revision)
        elif not (self.is_live() and self.allows(order)):
            self.refuse(self.objection(order), at)
        elif not is_deliberate and self.is_late(order.seat):
            name = self.board.seats[order.seat].name
            self.view.say(tr("The table has just changed. This is now for {name} to decide.", name=name), at)
        else:
            self.view.note_play()
            self.submit(order)

    def is_late(self, seat: int) -> bool:
        return self.late_clicks.is_late(seat, is_shared=len(self.replica.my_seats) > 1)

    def submit(self, play: Play) -> None:
        self.session.submit(play)

    def note_move(self, move: Move) -> None:
        """A move is in the log, and is about to be shown."""

    def settle(self) -> None:
        self._is_bar_suspended = False
        super().settle()
        self.late_clicks.shown()
        self.attend()

    def cover(self, is_covered: bool) -> None:
        """A menu or a dialog lies over the table, or no longer does."""
        self._is_covered = is_covered
        self.attend()

    def attention(self) -> Attention:
        if not (self.isVisible() and self.is_live()) or self.window().isMinimized():
            return Attention.AWAY
        if self.animator.is_running or self.view.hand.grip is not Grip.EMPTY:
            return Attention.SHOWING
        return Attention.BUSY if self.is_busy() else Attention.READY

    def is_busy(self) -> bool:
        return self._is_covered or self.board.is_busy(self.timeline.state)

    def attend(self) -> None:
        if self.is_open:
            self.host.attend(self.attention(), self.replica.revision)

    def leave(self) -> None:
        super().leave()
        self.session.moved.disconnect(self._moved)
        self.session.updated.disconnect(self._updated)
        self.host.attend(Attention.AWAY, self.replica.revision)

    @reporting_errors
    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.attend()

    def _visible_status(self) -> object:
        status = self.replica.status
        is_held = status.waiting is Waiting.HELD
        return is_held, status.tempo, status.vote, status.bid_limits, status.seconds_left

    def _updated(self) -> None:
        if self.is_open and not self.animator.is_running and self._visible_status() != self._drawn_status:
            self.settle()

    def _moved(self, move: Move, before: Any) -> None:
        self._guard_against_late_clicks(move)
        was_busy = self.board.is_busy(self.timeline.state)
        self.board.moved(move)
        if was_busy and not (self.session.was_move_sent or self.board.is_busy(self.timeline.state)):
            self.late_clicks.buttons_changed()  # a sheet has been taken from under the pointer
        self.note_move(move)
        self.show_move(move, before)

    def show_move(self, move: Move, before: Any) -> None:
        self.animate(before, move.events, Point(self.timeline.cursor, 0), self.board.seats[move.seat].is_mine)

    def animate(self, before: Any, events: list[Event], start: Point, by_me: bool) -> None:
        if self.view.hand.grip is not Grip.EMPTY or not self.is_live():
            self.settle()  # an animation would take the piece out of the player's hand
            return
        if self.pace().stretch or self.pace().by_hand:
            self._prepare_bar(events, start)
        self.animator.show(before, events, start, by_me)
        self.attend()

    def replay(self, since: int, until: int) -> None:
        """Show the moves after `since` again, and then the table as it is."""
        self.view.calm()
        self._suspend_bar()
        self.bar.prompt.setText(tr("Replay. Esc stops it."))
        self.animator.replay(self.timeline.state_at(since), self.timeline.moves[since:until], since)
        self.attend()

    def _prepare_bar(self, events: list[Event], start: Point) -> None:
        """It answers at once for whoever does not wait, unless that would give a result away."""
        told, primary = self.board.chronicle.turn_of(start.move).told, self.frame.primary
        offers_play = primary is not None and isinstance(primary.do, Play)
        if (
            (self._is_bar_suspended and self.animator.is_running)
            or any(map(self.timeline.game.reveals, events))
            or any(each.is_breaking and each.at > start for each in told)
        ):
            self._suspend_bar()
        elif offers_play or self.replica.to_act in (None, *self.replica.my_seats):
            self.draw()
            self.bar.show_commands(self.frame)

    def _suspend_bar(self) -> None:
        self._is_bar_suspended = True
        self.bar.suspend()

    def _guard_against_late_clicks(self, move: Move) -> None:
        primary, seat = self.frame.primary, self.replica.to_act
        if self.session.was_move_sent:
            if seat != move.seat and seat in self.replica.my_seats:
                self.late_clicks.buttons_changed(by=move.seat)
        elif primary and isinstance(primary.do, Play):
            # Another's move out of turn leaves the question as it was.
            is_aside = move.seat != primary.do.seat == seat and self.allows(primary.do)
            if not is_aside:
                self.late_clicks.buttons_changed()
