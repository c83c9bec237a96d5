"""The table of a game in play: with bots, undo, hints, the history and the final count."""

from functools import partial
from time import monotonic
from typing import Any

from PySide6.QtCore import Qt, Signal

from sobremesa.core.log import Move
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.ending.ending import Ending, Showing
from sobremesa.desktop.shell.ending.farewell import draw_farewell
from sobremesa.desktop.shell.play import voting
from sobremesa.desktop.shell.play.advice import Adviser, lead_in_words
from sobremesa.desktop.shell.play.confirming_table import ConfirmingTable
from sobremesa.desktop.shell.play.history import History
from sobremesa.desktop.shell.play.moves import Moves
from sobremesa.desktop.shell.play.time_left import TimeLeft
from sobremesa.desktop.shell.screens.setup.welcome import Welcome
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.shell.widgets.controls import Button, set_tip
from sobremesa.desktop.table.effects import Pace
from sobremesa.desktop.table.frame import AnyFrame, Command, Key, Play
from sobremesa.host.manners import find_manners
from sobremesa.host.updates import News, VoteLost
from sobremesa.host.who_moves_when import Attention, Tempo, Waiting

_SKIPPING_REDRAW_SECONDS = 0.15
_SHORT_NAME = 12


def _undo_words(name: str) -> str:
    return tr("Undo {name}’s move", name=name if len(name) <= _SHORT_NAME else name[:_SHORT_NAME] + "…")


class GameTable(ConfirmingTable):
    changed = Signal()  # what the menus may offer
    save_asked = Signal()
    rematch_asked = Signal(bool)  # with the same dice and the seats swapped?
    review_asked = Signal()
    fork_asked = Signal(int)

    def __init__(self, session: Session, services: Services) -> None:
        super().__init__(session, services)
        self.manners = find_manners(self.timeline.game.id)
        self.adviser = Adviser(session, services)
        self.board.appraise = self.adviser.appraise
        self.history = History(self.board)
        self.moves = Moves(self.board, self._possible_plays)
        self.storyteller.gives_recaps = True
        if not self.board.has_room_for_recap:
            self.side.add_drawn_page(tr("Recap"))
        self.side.add_page(tr("History"), self.history, self.history.steps)
        self.side.add_page(tr("Moves"), self.moves)
        self.moment: int | None = None  # the past moment on show
        self.welcome: Welcome | None = None
        self.time_left = TimeLeft(session, self.view)
        self._drawn_at = 0.0
        self._last_mover: int | None = None
        self.ending = Ending(self.board, self.presenter, services)
        self._told_out = self._seats_out()  # who already knows that they are out

        self.undo_button = Button(tr("Undo"), self.undo, "undo")
        self.redo_button = Button(tr("Redo"), self.redo, "redo", "icon")
        self.hint_button = Button(tr("Hint"), self.ask_for_hint, "hint")
        self.hold_button = Button(tr("Hold"), self.toggle_hold, "hold", "toggle")
        self.hold_button.setCheckable(True)
        set_tip(self.hold_button, tr("Stop the bots at the next chance to build or trade"))
        self.unsaved_button = Button(tr("Not saved"), self.save_asked.emit, role="warning")
        set_tip(self.unsaved_button, tr("Save as…"))
        self.bar.clocks.addWidget(self.time_left)
        for button in (
            self.unsaved_button,
            self.undo_button,
            self.redo_button,
            self.hint_button,
            self.hold_button,
        ):
            self.bar.fixed.addWidget(button)

        self.ending.changed.connect(self._refresh)
        self.ending.moment_picked.connect(self.show_moment)
        self.adviser.changed.connect(self._refresh)
        self.history.moment_picked.connect(self.show_moment)
        self.moves.chose.connect(self.command)
        self.moves.pointed.connect(lambda row: self.view.point_out(self.moves.play_at(row)))
        self.history.pointed.connect(lambda row: self.view.point_out(self.history.play_at(row)))
        session.jumped.connect(self._jumped)
        session.reseated.connect(self._reseated)
        session.told.connect(self._hear)
        session.updated.connect(self._show_buttons)
        self.history.retell()

    @property
    def can_hint(self) -> bool:
        return (
            self.moment is None
            and not (self.held or self.welcome)
            and self.replica.to_act in self.replica.my_seats
        )

    @property
    def can_hold(self) -> bool:
        has_bots = len(self.replica.people) < len(self.board.seats)
        return self.manners.offers_hold and has_bots and self.replica.to_act is not None

    @property
    def is_skipping(self) -> bool:
        return self.replica.status.tempo is Tempo.SKIP

    def carry_on_from(self, earlier: "GameTable") -> None:
        """The same game's table, as it was made for another language or theme."""
        self.hold_as(earlier)
        self._told_out = earlier._told_out

    def greet(self) -> Welcome:
        self.welcome = Welcome(self.view, self.session, self.services.settings)
        self.welcome.finished.connect(self._begin)
        self.setFocusProxy(self.welcome)
        return self.welcome

    def attention(self) -> Attention:
        return Attention.AWAY if self.welcome else super().attention()  # which stops the time limit too

    def undo(self) -> None:
        if self.held:
            self.moment = None
            self.take_back()
        else:
            self.host.undo()

    def redo(self) -> None:
        self.host.redo()

    def ask_for_hint(self) -> None:
        self.command(None)
        if self.can_hint:
            self.adviser.ask_for_hint()

    def toggle_hold(self) -> None:
        holds = self.can_hold and self.replica.status.tempo is not Tempo.HOLD
        self.host.set_tempo(Tempo.HOLD if holds else Tempo.USUAL)
        self.settle()

    def show_moment(self, count: int | None) -> None:
        self.moment = None if count == self.timeline.cursor else count
        self.history.follow(self.moment)
        self.view.hand.cancel()
        self.animator.clear()
        self.board.cancel()
        self.settle()

    def pace(self) -> Pace:
        return Pace(0) if self.is_skipping else super().pace()

    def shown_state(self) -> Any:
        return super().shown_state() if self.moment is None else self.timeline.state_at(self.moment)

    def shown_moves(self) -> int:
        return super().shown_moves() if self.moment is None else self.moment

    def is_live(self) -> bool:
        return self.moment is None

    def brief(self, frame: AnyFrame) -> None:
        super().brief(frame)
        seat, hint = self.replica.to_act, self.adviser.hint
        if self.is_live():
            frame.suggested = None if seat is None or hint is None else Play(seat, hint.action)

    def decorate(self, frame: AnyFrame) -> None:
        seat, hint = self.replica.to_act, self.adviser.hint
        status = self.replica.status
        if self.welcome:
            self.welcome.decorate(frame)
        elif self.moment is not None:
            self._decorate_past(frame, self.moment)
        elif seat is None:
            self.ending.decorate(frame, self._ways_on())
        elif self._seats_out() - self._told_out:
            self._bid_farewell(frame)
        elif status.vote:
            voting.ask_for_votes(frame, self.board.seats, status.vote, self._answer)
        elif status.waiting is Waiting.HELD:
            frame.primary = frame.primary or Command(tr("Continue"), self.host.resume)
            if not self.board.is_busy(frame.state):
                frame.prompt = tr("The bots are waiting. Do what you need, then continue.")
        elif self.is_skipping:
            frame.primary = Command(tr("Stop"), partial(self.host.set_tempo, Tempo.USUAL))
        elif all(self.manners.is_out(frame.state, person) for person in self.replica.people):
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
        seat, hint = self.replica.to_act, self.adviser.hint
        return (
            None if seat is None or hint is None else self.frame.gesture_for(Play(seat, hint.action).__eq__)
        )

    def settle(self) -> None:
        is_hurrying = self.is_skipping and self.is_live() and self.replica.to_act is not None
        if is_hurrying and monotonic() < self._drawn_at + _SKIPPING_REDRAW_SECONDS:
            self.attend()
        else:
            super().settle()
            self._drawn_at = monotonic()

    def hurry(self) -> None:
        super().hurry()
        self.ending.hurry()

    def cancel(self) -> None:
        confirmation = self.frame.confirmation
        if confirmation and self.frame.primary == confirmation.confirm:  # nothing else is open
            self.take_back()
            return
        self.adviser.forget()
        status = self.replica.status
        if status.vote and status.vote.proposer in self.replica.my_seats:
            self.host.answer(status.vote.proposer, False)
        if not self.board.is_busy(self.timeline.state):
            for seat in {*status.bid_limits} & {*self.replica.my_seats}:
                self.host.leave_limit(seat, None, self.replica.revision)
        if self.moment is None and self.replica.to_act is None:
            self.ending.show(Showing.BOARD)
        self._watch()
        self.show_moment(None)

    def note_held(self) -> None:
        self.adviser.forget()
        self._show_buttons()

    def note_move(self, move: Move) -> None:
        self.adviser.forget()
        self._last_mover = move.seat
        if self.replica.to_act is None:
            self.ending.begin(has_motion=self.pace().motion and self.pace().stretch > 0)

    def shown(self) -> None:
        for sentence in self.history.catch_up():
            self.announce(sentence)
        self.moves.refresh()
        self._show_buttons()
        seat, mover, self._last_mover = self.replica.to_act, self._last_mover, None
        is_asked = self.replica.status.waiting is Waiting.PERSON
        if seat is None:
            self.ending.shown(may_ask_coach=self.attention() is not Attention.AWAY)
        elif mover not in (None, seat) and self.board.seats[seat].is_mine and is_asked:
            self.services.sounds.play("your-turn")

    def is_busy(self) -> bool:
        return super().is_busy() or bool(self._seats_out() - self._told_out)

    def leave(self) -> None:
        self.session.updated.disconnect(self._show_buttons)
        self.session.told.disconnect(self._hear)
        super().leave()
        self.adviser.forget()
        self.ending.reset()
        self.session.jumped.disconnect(self._jumped)
        self.session.reseated.disconnect(self._reseated)

    def _begin(self) -> None:
        self.welcome = None
        self.setFocusProxy(self.view)
        self.setFocus()
        self.settle()

    def _decorate_past(self, frame: AnyFrame, moment: int) -> None:
        progress = self.board.narrator.progress(frame.state)
        frame.prompt = tr("Looking back: {progress}, move {move}.", progress=progress, move=moment)
        frame.tools = [Command(tr("Play on from here"), lambda: self.fork_asked.emit(moment), "play")]
        frame.primary = Command(tr("Back to the game"), lambda: self.show_moment(None))
        frame.menu = []
        frame.shortcuts[Qt.Key.Key_Left] = partial(self.history.step, -1)
        frame.shortcuts[Qt.Key.Key_Right] = partial(self.history.step, 1)

    def _answer(self, seat: int, agrees: bool) -> None:
        if not self.is_late(seat):
            self.late_clicks.buttons_changed()
            self.host.answer(seat, agrees)

    def _hear(self, news: News) -> None:
        if isinstance(news, VoteLost):
            self.view.say(voting.vote_lost(self.board.seats, news.against), self.view.foot())

    def _ways_on(self) -> list[Command]:
        return [
            Command(tr("Rematch"), lambda: self.rematch_asked.emit(False)),
            Command(tr("Same dice, seats swapped"), lambda: self.rematch_asked.emit(True)),
            Command(tr("Review"), lambda: self.review_asked.emit()),
        ]

    def _seats_out(self) -> set[int]:
        return {seat for seat in self.replica.my_seats if self.manners.is_out(self.timeline.state, seat)}

    def _bid_farewell(self, frame: AnyFrame) -> None:
        exits, untold = self.presenter.epilogue(self.board).exits, self._seats_out() - self._told_out
        index = max(index for index, gone in enumerate(exits) if gone.seat in untold)
        still_in = sum(not self.manners.is_out(frame.state, seat) for seat in range(len(self.board.seats)))
        commands = [Command(tr("Play on"), self._watch)]
        if len(self._seats_out()) == len(self.replica.people):
            commands = [
                Command(tr("Watch the rest"), self._watch),
                Command(tr("Skip to the result"), self._skip),
                Command(tr("Leave the table"), self.bar.leave.click),
            ]
        draw_farewell(frame, self.board.seats, exits[index], still_in + len(exits) - index, commands)

    def _watch(self) -> None:
        self._told_out = self._seats_out()

    def _show_buttons(self) -> None:
        status = self.replica.status
        index = status.undo_to
        mine, words = self.replica.my_seats, tr("Undo")
        by_name = {seat: _undo_words(self.board.seats[seat].name) for seat in mine if len(mine) > 1}
        if index is not None and not self.held:
            words = by_name.get(self.timeline.moves[index].seat, words)
        self.undo_button.keep_room_for(list(by_name.values()))
        self.undo_button.relabel(words)
        self.undo_button.setEnabled(index is not None or self.held is not None)
        self.redo_button.setEnabled(status.can_redo)
        self.hint_button.setEnabled(self.can_hint)
        self.hold_button.setVisible(self.can_hold)
        self.hold_button.setChecked(status.tempo is Tempo.HOLD)
        self.hold_button.relabel(tr("Hold"), "hold")  # the icon's colour follows the check
        self.unsaved_button.setVisible(status.is_unsaved)
        self.changed.emit()

    def _possible_plays(self) -> list[Play]:
        if self.held and self.is_live():
            return [self.held]
        replica = self.replica
        seats = sorted(replica.my_seats, key=lambda seat: seat != replica.to_act) if self.is_live() else []
        return [Play(seat, action) for seat in seats for action in replica.legal(seat)]

    def _refresh(self) -> None:
        if not self.animator.is_running:
            self.settle()

    def _jumped(self) -> None:
        self.drop_held()
        self.board.reset()
        self.adviser.forget()
        self.ending.reset()
        self.late_clicks.forget()
        self._last_mover = None
        self._watch()
        self.history.retell()
        self.view.hush()
        self.show_moment(None)

    def _reseated(self) -> None:
        if self.held and self.held.seat not in self.replica.my_seats:
            self.drop_held()
        self.board.reseat(self.replica.my_seats)
        self._watch()
        self.history.retell()
        self._refresh()

    def _skip(self) -> None:
        self._watch()
        self._drawn_at = 0.0
        self.host.set_tempo(Tempo.SKIP)
