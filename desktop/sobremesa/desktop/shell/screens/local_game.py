"""The table of a game whose people all sit at this screen: it can also greet, redo and skip to the end."""

from functools import partial
from time import monotonic

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.coach.tutor import OFF, Tutor
from sobremesa.desktop.shell.names import kind_picture, opponent_name
from sobremesa.desktop.shell.play.coaching import Coaching
from sobremesa.desktop.shell.screens.game import GameTable
from sobremesa.desktop.shell.screens.setup.welcome import Welcome
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import LocalSession
from sobremesa.desktop.shell.widgets.controls import Button, set_tip, without_mnemonic
from sobremesa.desktop.table import art
from sobremesa.desktop.table.effects import Pace
from sobremesa.desktop.table.frame import AnyFrame, Command, Play
from sobremesa.host.deals.deal import can_be_passed_on
from sobremesa.host.host import Host
from sobremesa.host.who_moves_when import Attention, Tempo

_SKIPPING_REDRAW_SECONDS = 0.15


class LocalTable(GameTable):
    save_asked = Signal()
    challenge_asked = Signal()
    rematch_asked = Signal(bool)  # with the same dice and the seats swapped?

    session: LocalSession
    host: Host
    offers_tutor = True

    def __init__(self, session: LocalSession, services: Services) -> None:
        super().__init__(session, services)
        self.welcome: Welcome | None = None
        self._drawn_at = 0.0
        self.tutor = Tutor(session, services)
        self.tutor.changed.connect(self._hear_tutor)
        self.tutor.passed.connect(self._submit_checked)
        self.view.hand.picked_up.connect(self._prepare_tutor)
        self.redo_button = Button(tr("Redo"), self.redo, "redo", "icon")
        self.unsaved_button = Button(tr("Not saved"), self.save_asked.emit, role="warning")
        set_tip(self.unsaved_button, tr("Save as…"))
        self.add_buttons(
            self.unsaved_button, self.undo_button, self.redo_button, self.hint_button, self.hold_button
        )

    @property
    def can_hint(self) -> bool:
        return super().can_hint and not (self.welcome or self.tutor.play)

    @property
    def is_tutored(self) -> bool:
        return self.tutor.level != OFF

    @property
    def is_skipping(self) -> bool:
        return self.replica.status.tempo is Tempo.SKIP

    def greet(self) -> Welcome:
        self.welcome = Welcome(self.view, self.session, self.services)
        self.welcome.finished.connect(self._begin)
        self.setFocusProxy(self.welcome)
        return self.welcome

    def attention(self) -> Attention:
        return Attention.AWAY if self.welcome else super().attention()  # which stops the time limit too

    def redo(self) -> None:
        self.host.redo()

    def toggle_tutor(self) -> None:
        usual = self.services.settings["tutor"]
        self.tutor.set_level(OFF if self.is_tutored else "blunder" if usual == OFF else usual)

    def submit(self, play: Play) -> None:
        if self.tutor.play == play and self.tutor.objection is None:
            return  # the rest of a double click
        self.tutor.think_again()
        self.view.clear_lying(was_taken=False)
        if self.held or self.tutor.lets_through(play):
            super().submit(play)
        else:
            self.view.leave_lying()
            self._hear_tutor()

    def coaching(self) -> Coaching | None:
        verdict = self.tutor.objection
        return (
            self.adviser.notes(self.tutor.questions.scale).warning(verdict) if verdict else super().coaching()
        )

    def is_busy(self) -> bool:
        return super().is_busy() or self.tutor.play is not None

    def cancel(self) -> None:
        if self.tutor.play:
            self._think_again()
        else:
            super().cancel()

    def show_moment(self, count: int | None) -> None:
        self.tutor.think_again()
        self.view.clear_lying(was_taken=False)
        super().show_moment(count)

    def forget_position(self) -> None:
        self.tutor.forget()
        self.view.clear_lying(was_taken=False)

    def leave(self) -> None:
        super().leave()
        self.tutor.questions.close()

    def shown(self) -> None:
        super().shown()
        self._prepare_tutor()

    def fill_seats_menu(self, menu: QMenu) -> None:
        for index, seat in enumerate(self.board.seats):
            kinds = menu.addMenu(without_mnemonic(seat.name))
            group = QActionGroup(kinds)
            for kind in self.services.seat_kinds(self.timeline.game.id):
                action = kinds.addAction(art.icon(kind_picture(kind)), without_mnemonic(opponent_name(kind)))
                action.triggered.connect(partial(self._hand_over, index, kind))
                action.setCheckable(True)
                action.setChecked(kind == seat.bot)
                group.addAction(action)

    def pace(self) -> Pace:
        return Pace(0) if self.is_skipping else super().pace()

    def decorate(self, frame: AnyFrame) -> None:
        if self.welcome:
            self.welcome.decorate(frame)
        elif self.tutor.objection:
            frame.prompt = tr("The tutor has stopped your move.")
            frame.primary = Command(tr("Think again"), self._think_again)
            frame.tools = [
                Command(tr("Go ahead"), self.tutor.go_ahead),
                Command(tr("See the hint"), self._see_hint),
            ]
        elif self.tutor.is_slow:
            frame.prompt = tr("The tutor is looking at your move…")
        else:
            super().decorate(frame)

    def decorate_play(self, frame: AnyFrame) -> None:
        if self.is_skipping:
            frame.primary = Command(tr("Stop"), partial(self.host.set_tempo, Tempo.USUAL))
        elif all(self.manners.is_out(frame.state, person) for person in self.replica.people):
            frame.primary = Command(tr("Skip to the result"), self._skip)
        else:
            super().decorate_play(frame)

    def settle(self) -> None:
        is_hurrying = self.is_skipping and self.is_live() and self.replica.to_act is not None
        if is_hurrying and monotonic() < self._drawn_at + _SKIPPING_REDRAW_SECONDS:
            self.attend()
        else:
            super().settle()
            self._drawn_at = monotonic()

    def show_buttons(self) -> None:
        self.redo_button.setEnabled(self.replica.status.can_redo)
        self.unsaved_button.setVisible(self.replica.status.is_unsaved)
        super().show_buttons()

    def ways_on(self) -> list[Command]:
        challenge = Command(tr("Challenge a friend"), lambda: self.challenge_asked.emit())
        return [
            Command(tr("Rematch"), lambda: self.rematch_asked.emit(False)),
            Command(tr("Same dice, seats swapped"), lambda: self.rematch_asked.emit(True)),
            *super().ways_on(),
            *([challenge] if can_be_passed_on(self.timeline) else []),
        ]

    def ways_out(self) -> list[Command]:
        watch, leave = super().ways_out()
        report = Command(tr("Report"), lambda: self.review_asked.emit())
        return [watch, Command(tr("Skip to the result"), self._skip), report, leave]

    def _prepare_tutor(self) -> None:
        """It is told what the piece in hand could do, or else the brass button and any legal move."""
        seat, primary = self.replica.to_act, self.frame.primary
        if self.is_tutored and self.can_hint and seat is not None:
            in_hand = [drop.do for drops in self.view.hand.lit().values() for drop in drops]
            legal = [Play(seat, action) for action in self.replica.legal(seat)[:2]]
            likely = in_hand or ([primary.do, *legal] if primary else [*legal])
            self.tutor.expect(play for play in likely if isinstance(play, Play) and self.allows(play))

    def _hear_tutor(self) -> None:
        if self.tutor.objection or self.tutor.play is None:
            self.view.clear_lying(was_taken=False)
        if self.tutor.objection:
            self.services.sounds.play("refused")
            self.late_clicks.buttons_changed()
        self.refresh()

    def _submit_checked(self, play: Play) -> None:
        self.view.clear_lying(was_taken=True)
        super().submit(play)
        self.refresh()

    def _think_again(self) -> None:
        self.show_moment(None)

    def _see_hint(self) -> None:
        if verdict := self.tutor.objection:
            self.tutor.think_again()
            self.adviser.show_hint(
                self.tutor.questions.scale, verdict.best, verdict.played, is_next_best=False
            )

    def _begin(self) -> None:
        self.welcome = None
        self.setFocusProxy(self.view)
        self.setFocus()
        self.settle()

    def _hand_over(self, seat: int, kind: str, is_checked: bool = True) -> None:
        self.host.hand_over(seat, kind)

    def _skip(self) -> None:
        self.farewells.dismiss()
        self._drawn_at = 0.0
        self.host.set_tempo(Tempo.SKIP)
