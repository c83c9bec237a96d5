"""The table of a game in play: with bots, undo, hints, the history and the final count."""

from time import monotonic
from typing import Any

from PySide6.QtCore import QVariantAnimation, Signal

from sobremesa.core.log import Move
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.play import results
from sobremesa.desktop.shell.play.advice import Adviser, lead_in_words
from sobremesa.desktop.shell.play.bots import Bots
from sobremesa.desktop.shell.play.director import Director
from sobremesa.desktop.shell.play.lists import History, Moves
from sobremesa.desktop.shell.play.table import Table
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.shell.widgets.controls import Button, set_tip
from sobremesa.desktop.table.effects import Pace
from sobremesa.desktop.table.frame import AnyFrame, Command, Key, Play
from sobremesa.desktop.table.hand import Grip

_COUNT_MS_A_ROW = 330
_SKIPPING_REDRAW_SECONDS = 0.15
_SHORT_NAME = 12


class GameTable(Table):
    changed = Signal()  # what the menus may offer
    ended = Signal()
    rematch_asked = Signal(bool)  # with the same dice and the seats swapped?
    review_asked = Signal()
    fork_asked = Signal(int)

    def __init__(self, session: Session, services: Services) -> None:
        super().__init__(session, services)
        self.bots = Bots(session, services, self.presenter.thinking_seconds)
        self.director = Director(session, self.board, self.bots, self._is_free, lambda: self.pace().stretch)
        self.adviser = Adviser(session, services, self.presenter)
        self.board.appraise = self.adviser.appraise
        self.history = History(self.board)
        self.moves = Moves(self.board, self._possible_plays)
        self.side.add_page(tr("History"), self.history)
        self.side.add_page(tr("Moves"), self.moves)
        self.moment: int | None = None  # the past moment on show
        self.is_skipping = False
        self._drawn_at = 0.0
        self._shows_results = True
        self._last_mover: int | None = None
        self._count = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._counted = 1.0

        self.undo_button = Button(tr("Undo"), self.undo, "undo")
        self.redo_button = Button(tr("Redo"), self.redo, "redo", "icon")
        self.hint_button = Button(tr("Hint"), self.ask_for_hint, "hint")
        self.hold_button = Button(tr("Hold"), self.toggle_hold, "hold", "toggle")
        self.hold_button.setCheckable(True)
        set_tip(self.hold_button, tr("Stop the bots at the next chance to build or trade"))
        for button in (self.undo_button, self.redo_button, self.hint_button, self.hold_button):
            self.bar.fixed.addWidget(button)

        self._count.valueChanged.connect(self._count_up)
        self.adviser.changed.connect(self._refresh)
        self.director.ticked.connect(self._refresh)
        self.history.moment_picked.connect(self.show_moment)
        self.moves.chose.connect(self.command)
        session.jumped.connect(self._jumped)
        session.reseated.connect(self._reseated)
        self.director.is_paused = session.can_redo
        self.history.retell()

    @property
    def can_hint(self) -> bool:
        return self.moment is None and self.session.match.to_act in self.session.people

    @property
    def can_hold(self) -> bool:
        has_bots = len(self.session.people) < len(self.board.seats)
        return self.board.offers_hold and has_bots and self.session.match.to_act is not None

    def undo(self) -> None:
        self.session.undo()

    def redo(self) -> None:
        self.session.redo()

    def ask_for_hint(self) -> None:
        self.command(None)
        if self.can_hint:
            self.adviser.ask_for_hint()

    def toggle_hold(self) -> None:
        self.director.is_holding = self.can_hold and not self.director.is_holding
        self.is_skipping = False
        self.settle()

    def show_moment(self, count: int | None) -> None:
        self.moment = None if count == self.timeline.cursor else count
        if self.moment is None:
            self.history.clearSelection()
        self.animator.clear()
        self.board.cancel()
        self.settle()

    def pace(self) -> Pace:
        return Pace(0) if self.is_skipping else super().pace()

    def shown_state(self) -> Any:
        return self.timeline.state if self.moment is None else self.timeline.state_at(self.moment)

    def is_live(self) -> bool:
        return self.moment is None

    def brief(self, frame: AnyFrame) -> None:
        seat, hint = self.session.match.to_act, self.adviser.hint
        if self.is_live():
            frame.suggested = None if seat is None or hint is None else Play(seat, hint.action)
            frame.seconds_left = self.director.seconds_left

    def decorate(self, frame: AnyFrame) -> None:
        seat, hint = self.session.match.to_act, self.adviser.hint
        if self.moment is not None:
            self._decorate_past(frame, self.moment)
        elif seat is None:
            self._decorate_end(frame)
        elif self.director.is_stopped:
            frame.primary = frame.primary or Command(tr("Continue"), self._resume)
            if not self.board.keeps_bots_waiting(frame.state):
                frame.prompt = tr("The bots are waiting. Do what you need, then continue.")
        elif self.is_skipping:
            frame.primary = Command(tr("Stop"), self._pause)
        elif all(self.board.is_out(frame.state, person) for person in self.session.people):
            frame.primary = Command(tr("Skip to the result"), self._skip)
        elif self.adviser.is_thinking:
            frame.prompt = tr("The coach is thinking…")
        elif hint is not None:
            narrator = self.board.narrator
            move, reason = (
                narrator.action(frame.state, seat, hint.action),
                narrator.advice(frame.state, seat, hint),
            )
            frame.prompt = tr("Hint: {move}. {reason}", move=move, reason=reason)
            frame.prompt += f" ({lead_in_words(self.presenter, hint.worth)})"
            frame.tools = [Command(tr("Play it"), Play(seat, hint.action), "check")]

    def pointed_gesture(self) -> tuple[Key, Key | None] | None:
        seat, hint = self.session.match.to_act, self.adviser.hint
        return (
            None if seat is None or hint is None else self.frame.gesture_for(Play(seat, hint.action).__eq__)
        )

    def proceed(self) -> None:
        self.director.proceed()

    def settle(self) -> None:
        is_hurrying = self.is_skipping and self.session.match.to_act is not None
        if is_hurrying and monotonic() < self._drawn_at + _SKIPPING_REDRAW_SECONDS:
            self.proceed()
        else:
            super().settle()
            self._drawn_at = monotonic()

    def hurry(self) -> None:
        super().hurry()
        if self._counted < 1:
            self._count.stop()
            self._count_up(1.0)

    def cancel(self) -> None:
        self.adviser.forget()
        self._shows_results = self._shows_results and (
            self.moment is not None or self.session.match.to_act is not None
        )
        self.show_moment(None)

    def note_move(self, move: Move) -> None:
        self.adviser.forget()
        self.director.start_over()
        self._last_mover = move.seat
        self.director.is_paused = False  # the pause guarded undone moves, and a new move has replaced them
        if self.session.match.to_act is None:
            self.is_skipping, self._shows_results = False, True
            self._counted = 0.0 if self.pace().motion and self.pace().stretch else 1.0
            self.ended.emit()
        self._show_buttons()

    def shown(self) -> None:
        for sentence in self.history.catch_up():
            self.announce(sentence)
        self.moves.refresh()
        self._show_buttons()
        seat, mover, self._last_mover = self.session.match.to_act, self._last_mover, None
        if mover is None:
            return
        if seat is None and self._counted < 1:
            self._count.setDuration(_COUNT_MS_A_ROW * len(self.presenter.score_sheet(self.timeline.state)))
            self._count.start()
        elif seat is None:
            self.services.sounds.play("win")
        elif seat in self.session.people and seat != mover and not self.board.automatic(self.timeline.state):
            self.services.sounds.play("your-turn")

    def leave(self) -> None:
        super().leave()
        self.director.stop()
        self.adviser.forget()
        self._count.stop()
        self.session.jumped.disconnect(self._jumped)
        self.session.reseated.disconnect(self._reseated)

    def _decorate_past(self, frame: AnyFrame, moment: int) -> None:
        progress = self.board.narrator.progress(frame.state)
        frame.prompt = tr("Looking back: {progress}, move {move}.", progress=progress, move=moment)
        frame.tools = [Command(tr("Play on from here"), lambda: self.fork_asked.emit(moment), "play")]
        frame.primary = Command(tr("Back to the game"), lambda: self.show_moment(None))
        frame.menu = []

    def _decorate_end(self, frame: AnyFrame) -> None:
        winners, seats = self.timeline.game.winners(frame.state), self.board.seats
        frame.prompt = results.verdict(seats, winners) if self._counted >= 1 else tr("The game is over.")
        frame.primary = None
        if not self._shows_results:
            frame.primary = Command(tr("Final score"), self._toggle_results)
            return
        frame.tools, frame.shortcuts = [], {}
        commands = [
            Command(tr("Rematch"), lambda: self.rematch_asked.emit(False)),
            Command(tr("Same dice, seats swapped"), lambda: self.rematch_asked.emit(True)),
            Command(tr("Review"), lambda: self.review_asked.emit()),
            Command(tr("See the board"), self._toggle_results),
        ]
        results.draw_results(
            frame, seats, self.presenter.score_sheet(frame.state), winners, self._counted, commands
        )

    def _show_buttons(self) -> None:
        index = self.session.last_decision()
        words = tr("Undo")
        if index is not None and len(self.session.people) > 1:
            name = self.board.seats[self.timeline.moves[index].seat].name
            words = tr(
                "Undo {name}’s move", name=name if len(name) <= _SHORT_NAME else name[:_SHORT_NAME] + "…"
            )
        self.undo_button.relabel(words)
        self.undo_button.setEnabled(index is not None)
        self.redo_button.setEnabled(self.session.can_redo)
        self.hint_button.setEnabled(self.can_hint)
        self.hold_button.setVisible(self.can_hold)
        self.hold_button.setChecked(self.director.is_holding)
        self.hold_button.relabel(tr("Hold"), "hold")
        self.changed.emit()

    def _possible_plays(self) -> list[Play]:
        match = self.session.match
        people = sorted(self.session.people, key=lambda seat: seat != match.to_act) if self.is_live() else []
        return [Play(seat, action) for seat in people for action in match.legal(seat)]

    def _is_free(self) -> bool:
        is_still = not self.animator.is_running and self.view.hand.grip is Grip.EMPTY
        return is_still and self.is_open and self.isVisible() and self.moment is None

    def _refresh(self) -> None:
        if not self.animator.is_running:
            self.settle()

    def _jumped(self) -> None:
        self.board.reset()
        self.adviser.forget()
        self.director.stop()
        self._count.stop()
        # A bot that moved at once would wipe out what can still be redone.
        self.director.is_paused = self.session.can_redo
        self.is_skipping, self._shows_results, self._counted, self._last_mover = False, True, 1.0, None
        self.history.retell()
        self.view.hush()
        self.show_moment(None)

    def _reseated(self) -> None:
        self.board.reseat()
        self._jumped()

    def _resume(self) -> None:
        self.director.is_holding = self.director.is_paused = False

    def _pause(self) -> None:
        self.is_skipping, self.director.is_paused = False, True

    def _skip(self) -> None:
        self._resume()
        self.is_skipping, self._drawn_at = True, 0.0

    def _toggle_results(self) -> None:
        self._shows_results = not self._shows_results

    def _count_up(self, counted: float) -> None:
        if self._counted < 1:
            self._counted = counted
            self.settle()
            if counted >= 1:
                self.services.sounds.play("win")
