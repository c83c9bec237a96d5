"""The table of a game in play, here or across machines: with undo, hints, the history and the ending."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu

from sobremesa.core.log import Move
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.coach.adviser import Adviser
from sobremesa.desktop.shell.ending.ending import Ending, Showing
from sobremesa.desktop.shell.ending.farewell import Farewells
from sobremesa.desktop.shell.play import voting
from sobremesa.desktop.shell.play.coaching import Coaching
from sobremesa.desktop.shell.play.confirming_table import ConfirmingTable
from sobremesa.desktop.shell.play.history import History
from sobremesa.desktop.shell.play.time_left import TimeLeft
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.shell.widgets.controls import Button, set_tip
from sobremesa.desktop.table.frame import AnyFrame, Command, Play
from sobremesa.host.manners import find_manners
from sobremesa.host.updates import News, VoteLost
from sobremesa.host.who_moves_when import Attention, Tempo, Waiting

_SHORT_NAME = 12


def _undo_words(name: str) -> str:
    return tr("Undo {name}’s move", name=name if len(name) <= _SHORT_NAME else name[:_SHORT_NAME] + "…")


class GameTable(ConfirmingTable):
    changed = Signal()  # what the menus may offer
    review_asked = Signal()
    analysis_asked = Signal()
    fork_asked = Signal(int)

    has_chat = False
    offers_tutor = False

    def __init__(self, session: Session, services: Services) -> None:
        super().__init__(session, services)
        self.manners = find_manners(self.timeline.game.id)
        self.adviser = Adviser(session, self.board, services)
        self.board.appraise, self.board.ask_price = self.adviser.appraise, self.adviser.ask_price
        self.history = History(self.board)
        self.storyteller.gives_recaps = True
        if not self.board.has_room_for_recap:
            self.side.add_drawn_page(tr("Recap"))
        self.side.add_page(tr("History"), self.history, self.history.steps)
        self.offer_moves(self._possible_plays)
        self.moment: int | None = None  # the past moment on show
        self.time_left = TimeLeft(session, self.view)
        self._last_mover: int | None = None
        self.ending = Ending(self.board, self.presenter, services, self.view)
        self.farewells = Farewells(self.board, self.presenter)

        self.undo_button = Button(tr("Undo"), self.undo, "undo")
        self.hint_button = Button(tr("Hint"), self.ask_for_hint, "hint")
        set_tip(self.hint_button, tr("Hint: ask the coach. A game with help is not rated."))
        self.hold_button = Button(tr("Hold"), self.toggle_hold, "hold", "toggle")
        self.hold_button.setCheckable(True)
        set_tip(self.hold_button, tr("Stop the bots at the next chance to build or trade"))
        self.bar.clocks.addWidget(self.time_left)

        self.ending.changed.connect(self.refresh)
        self.ending.moment_picked.connect(self.show_moment)
        self.adviser.changed.connect(self.refresh)
        self.history.moment_picked.connect(self.show_moment)
        self.history.pointed.connect(lambda row: self.view.point_out(self.history.play_at(row)))
        session.jumped.connect(self._jumped)
        session.reseated.connect(self._reseated)
        session.told.connect(self._hear)
        session.updated.connect(self.show_buttons)
        self.history.retell()

    @property
    def can_undo(self) -> bool:
        return self.replica.status.undo_to is not None or self.held is not None

    @property
    def can_hint(self) -> bool:
        return self.moment is None and not self.held and self.replica.to_act in self.replica.my_seats

    @property
    def has_bots(self) -> bool:
        return len(self.replica.people) < len(self.board.seats)

    @property
    def can_hold(self) -> bool:
        return self.manners.offers_hold and self.has_bots and self.replica.to_act is not None

    @property
    def can_review(self) -> bool:
        return True

    @property
    def is_tutored(self) -> bool:
        return False

    def add_buttons(self, *buttons: Button) -> None:
        for button in buttons:
            self.bar.fixed.addWidget(button)

    def carry_on_from(self, earlier: "GameTable") -> None:
        """The same game's table, as it was made for another language or theme."""
        self.hold_as(earlier)
        self.farewells.told = earlier.farewells.told

    def undo(self) -> None:
        if self.held:
            self.moment = None
            self.take_back()
        else:
            self.ask_to_undo()

    def ask_to_undo(self) -> None:
        self.host.undo()

    def redo(self) -> None:
        """Only a game at one screen keeps what was undone."""

    def fill_seats_menu(self, menu: QMenu) -> None:
        """What can be done about who plays each seat."""

    def toggle_tutor(self) -> None:
        """Where the table `offers_tutor`."""

    def show_chat(self) -> None:
        """Where the table `has_chat`."""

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

    def shown_state(self) -> Any:
        return super().shown_state() if self.moment is None else self.timeline.state_at(self.moment)

    def shown_moves(self) -> int:
        return super().shown_moves() if self.moment is None else self.moment

    def is_live(self) -> bool:
        return self.moment is None

    def coaching(self) -> Coaching | None:
        return self.adviser.coaching if self.is_live() else None

    def decorate(self, frame: AnyFrame) -> None:
        status = self.replica.status
        if self.moment is not None:
            self._decorate_past(frame, self.moment)
        elif self.replica.to_act is None:
            self.ending.decorate(frame, self.ways_on())
        elif self.farewells.is_due:
            play_on = [Command(tr("Play on"), self.farewells.dismiss)]
            self.farewells.draw(frame, self.ways_out() if self.farewells.is_last else play_on)
        elif status.vote:
            voting.ask_for_votes(frame, self.board, status.vote, self._answer)
        elif status.waiting is Waiting.HELD:
            self.decorate_hold(frame)
        else:
            self.decorate_play(frame)

    def decorate_hold(self, frame: AnyFrame) -> None:
        frame.primary = frame.primary or Command(tr("Continue"), self.host.resume)
        if not self.board.is_busy(frame.state):
            frame.prompt = tr("The bots are waiting. Do what you need, then continue.")

    def decorate_play(self, frame: AnyFrame) -> None:
        self.adviser.decorate(frame)

    def ways_on(self) -> list[Command]:
        """After the end."""
        return [Command(tr("Report"), lambda: self.review_asked.emit())]

    def ways_out(self) -> list[Command]:
        """For the last person at this screen to go out of the game."""
        return [
            Command(tr("Watch the rest"), self.farewells.dismiss),
            Command(tr("Leave the table"), self.bar.leave.click),
        ]

    def hurry(self) -> None:
        super().hurry()
        self.ending.hurry()

    def cancel(self) -> None:
        confirmation = self.frame.confirmation
        if confirmation and self.frame.primary == confirmation.confirm:  # nothing else is open
            self.take_back()
            return
        self.storyteller.fold()
        status = self.replica.status
        if status.vote and status.vote.proposer in self.replica.my_seats:
            self.host.answer(status.vote.proposer, False)
        if not self.board.is_busy(self.timeline.state):
            for seat in {*status.bid_limits} & {*self.replica.my_seats}:
                self.host.leave_limit(seat, None, self.replica.revision)
        self.tidy()

    def tidy(self) -> None:
        """Show the board itself, not the final count, a past moment or a sheet. The Host hears nothing."""
        self.adviser.forget()
        if self.moment is None and self.replica.to_act is None:
            self.ending.show(Showing.BOARD)
        self.farewells.dismiss()
        self.show_moment(None)

    def forget_choices(self) -> None:
        """The game has jumped."""
        self.view.hand.cancel()
        self.board.reset()
        self.board.cancel()

    def forget_position(self) -> None:
        """A move was played, the game has jumped, or a seat has changed hands."""

    def note_held(self) -> None:
        self.adviser.forget()
        self.show_buttons()

    def note_move(self, move: Move) -> None:
        self.adviser.follow(move)
        self.forget_position()
        self._last_mover = move.seat
        if self.replica.to_act is None:
            self.ending.begin(has_motion=self.pace().motion and self.pace().stretch > 0)

    def shown(self) -> None:
        for sentence in self.history.catch_up(self.view.is_unhurried):
            self.announce(sentence)
        self.moves.refresh()
        self.adviser.catch_up()
        self.show_buttons()
        seat, mover, self._last_mover = self.replica.to_act, self._last_mover, None
        is_asked = self.replica.status.waiting is Waiting.PERSON
        if seat is None:
            self.ending.shown(may_ask_coach=self.attention() is not Attention.AWAY)
        elif mover not in (None, seat) and self.board.seats[seat].is_mine and is_asked:
            self.services.sounds.play("your-turn")

    def show_buttons(self) -> None:
        status = self.replica.status
        index = status.undo_to
        mine, words = self.replica.my_seats, tr("Undo")
        by_name = {seat: _undo_words(self.board.seats[seat].name) for seat in mine if len(mine) > 1}
        if index is not None and not self.held:
            words = by_name.get(self.timeline.moves[index].seat, words)
        self.undo_button.keep_room_for(list(by_name.values()))
        self.undo_button.relabel(words)
        self.undo_button.setEnabled(self.can_undo)
        self.hint_button.setEnabled(self.can_hint)
        self.hold_button.setVisible(self.can_hold)
        self.hold_button.setChecked(status.tempo is Tempo.HOLD)
        self.hold_button.relabel(tr("Hold"), "hold")  # the icon's colour follows the check
        self.changed.emit()

    def is_busy(self) -> bool:
        return super().is_busy() or self.farewells.is_due

    def leave(self) -> None:
        self.session.updated.disconnect(self.show_buttons)
        self.session.told.disconnect(self._hear)
        super().leave()
        self.adviser.close()
        self.ending.reset()
        self.session.jumped.disconnect(self._jumped)
        self.session.reseated.disconnect(self._reseated)

    def _decorate_past(self, frame: AnyFrame, moment: int) -> None:
        progress = self.board.narrator.progress(frame.state)
        frame.prompt = tr("Looking back: {progress}, move {move}.", progress=progress, move=moment)
        frame.tools = [Command(tr("Play on from here"), lambda: self.fork_asked.emit(moment), "play")]
        if self.can_review:
            frame.tools.insert(0, Command(tr("Analyse"), lambda: self.analysis_asked.emit(), "search"))
        frame.primary = Command(tr("Back to the game"), lambda: self.show_moment(None))
        frame.menu = []
        frame.shortcuts[Qt.Key.Key_Left] = partial(self.history.step, -1)
        frame.shortcuts[Qt.Key.Key_Right] = partial(self.history.step, 1)

    def _answer(self, seat: int, agrees: bool) -> None:
        if not self.is_late(seat):
            self.late_clicks.buttons_changed()
            self.host.answer(seat, agrees)

    def _hear(self, news: News) -> None:
        if isinstance(news, VoteLost) and {*news.against} != {*self.replica.my_seats}:
            self.view.say(voting.vote_lost(self.board.seats, news.against), self.view.foot())

    def _possible_plays(self) -> list[Play]:
        if self.held and self.is_live():
            return [self.held]
        replica = self.replica
        seats = sorted(replica.my_seats, key=lambda seat: seat != replica.to_act) if self.is_live() else []
        return [Play(seat, action) for seat in seats for action in replica.legal(seat)]

    def _jumped(self) -> None:
        self.drop_held()
        self.adviser.forget()
        self.forget_position()
        self.ending.reset()
        self.late_clicks.forget()
        self._last_mover = None
        self.farewells.dismiss()
        self.history.retell()
        self.view.hush()
        self.moment = None
        self.animator.clear()
        self.forget_choices()
        self.settle()

    def _reseated(self) -> None:
        if self.held and self.held.seat not in self.replica.my_seats:
            self.drop_held()
        self.board.reseat(self.replica.my_seats)
        self.forget_position()
        self.farewells.dismiss()
        self.history.retell()
        self.refresh()
