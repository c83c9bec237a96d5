"""A board with its bar and side panel. Games, lessons and reviews each add their own way of going on."""

import gc
from functools import cache
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from sobremesa.core.game import GAME_OVER, MALFORMED
from sobremesa.core.log import Move
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.play.bar import Bar
from sobremesa.desktop.shell.play.side_panel import SidePanel
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.shell.widgets.controls import announce, column
from sobremesa.desktop.table.animator import Animator
from sobremesa.desktop.table.board import AnyPresenter, find_presenter
from sobremesa.desktop.table.effects import Pace
from sobremesa.desktop.table.frame import AnyFrame, Do, Explain, Frame, Key, Play
from sobremesa.desktop.table.view import TableView


@cache
def _load(game_id: str) -> AnyPresenter:
    presenter = find_presenter(game_id)
    # A full collection that walks every imported module takes several frames, so they are left out of it.
    gc.freeze()
    return presenter


class Table(QWidget):
    def __init__(self, session: Session, services: Services) -> None:
        super().__init__()
        self.session = session
        self.services = services
        self.timeline = session.timeline
        self.presenter = _load(self.timeline.game.id)
        self.board = self.presenter.board(self.timeline)
        self.view = TableView()
        self.view.setAccessibleName(tr("Board"))
        self.view.setAccessibleDescription(
            tr("Arrow keys choose, Enter picks up and puts down, Esc cancels.")
        )
        self.bar = Bar()
        self.side = SidePanel(self.view)
        self.animator = Animator(self.view, self.board, self.pace)
        self.frame: AnyFrame = self.view.frame  # of the true state, even while an animation leads up to it
        self.is_open = True
        self.setLayout(column(self.view, self.bar, gap=0))
        self.setFocusProxy(self.view)

        self.view.canvas_changed.connect(self.settle)
        self.view.touched.connect(self.hurry)
        self.view.cancelled.connect(self.cancel)
        self.view.spoke.connect(self.announce)
        self.view.hand.chose.connect(self.obey)
        self.view.hand.picked_up.connect(self._picked_up)
        self.view.hand.emptied.connect(self.proceed)
        self.bar.chose.connect(self.command)
        self.animator.finished.connect(self.settle)
        self.animator.sounded.connect(services.sounds.play)
        self.animator.asked.connect(self._show_prompt)
        session.moved.connect(self._moved)

    def pace(self) -> Pace:
        return self.services.settings.pace()

    def shown_state(self) -> Any:
        return self.timeline.state

    def is_live(self) -> bool:
        return True

    def allows(self, play: Play) -> bool:
        is_person = self.board.seats[play.seat].is_person
        return is_person and self.session.match.refusal(play.seat, play.action) is None

    def objection(self, play: Play) -> str:
        """Why a play is not allowed."""
        if not self.board.seats[play.seat].is_person:
            return tr("That is for {name} to do.", name=self.board.seats[play.seat].name)
        reason = self.session.match.refusal(play.seat, play.action)
        if reason == GAME_OVER:
            return tr("The game is over.")
        if reason is None or reason == MALFORMED:
            return tr("That cannot be done now.")
        return self.board.narrator.refusal(self.timeline.state, play.seat, play.action, reason)

    def decorate(self, frame: AnyFrame) -> None:
        """Add to what the board drew, or replace it."""

    def brief(self, frame: AnyFrame) -> None:
        """Tell the board what the state does not, before it draws."""

    def pointed_gesture(self) -> tuple[Key, Key | None] | None:
        return None

    def proceed(self) -> None:
        """Nothing is moving and nothing is in hand: take the next step, if there is one to take."""

    def shown(self) -> None:
        """The screen now shows `self.frame`."""

    def settle(self) -> None:
        """Show the true state, and go on from it."""
        if not self.is_open:
            return
        self.animator.stop()
        self._draw()
        self.view.motion_allowed = self.pace().motion
        self.view.show_frame(self.frame)
        self.view.point_at(self.pointed_gesture())
        self.place_side(self.frame.side)
        self._show_prompt(self.frame.prompt)
        self.shown()
        self.proceed()

    def place_side(self, rect: QRectF) -> None:
        self.side.setGeometry(self.view.widget_rect(rect))
        self.side.setVisible(not rect.isEmpty())

    def hurry(self) -> None:
        """Any input finishes an animation, and is then obeyed."""
        if self.animator.is_running and not self.animator.waits_for_hand:
            self.settle()

    def command(self, do: Do | None) -> None:
        """Obey a button or a menu."""
        self.view.hand.cancel()
        if self.animator.is_running:
            self.settle()
        if do is not None:
            self.obey(do, self.view.foot())

    def obey(self, do: Do, at: QPointF) -> None:
        self.view.hush()
        if isinstance(do, Explain):
            self._refuse(do.text, at)
        elif not isinstance(do, Play):
            answer = do()
            play = answer if isinstance(answer, Play) else None  # emitting a signal answers True
            if not self.is_open:
                return
            if play is not None and self.allows(play):
                self.obey(play, at)
                return
            if not self.animator.is_running:
                self.settle()
            if play is not None:
                self.obey(play, at)
        elif self.is_live() and self.allows(do):
            self.view.note_play()
            self.session.play(do.seat, do.action)
        else:
            self._refuse(self.objection(do), at)

    def cancel(self) -> None:
        self.board.cancel()
        self.settle()

    def announce(self, text: str) -> None:
        announce(self.view, text)

    def leave(self) -> None:
        """Stop for good: the window is moving on to another screen."""
        self.is_open = False
        self.animator.clear()
        self.view.empty()  # its megabytes need not wait for the garbage collector
        self.session.moved.disconnect(self._moved)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.settle()

    def _draw(self) -> None:
        frame = Frame(self.view.canvas, self.shown_state(), self.allows if self.is_live() else None, True)
        self.brief(frame)
        self.board.draw(frame)
        self.decorate(frame)
        self.frame = frame
        self.bar.show_commands(frame)

    def _show_prompt(self, prompt: str) -> None:
        if prompt != self.bar.prompt.text():
            self.bar.prompt.setText(prompt)
            self.announce(prompt)

    def _moved(self, move: Move, before: Any) -> None:
        self.board.moved(move)
        self.note_move(move)
        if self.pace().stretch or self.pace().by_hand:
            self._draw()  # the bar answers at once, for whoever does not wait for the animation
        self.animator.show(before, move.events, self.board.seats[move.seat].is_person)

    def note_move(self, move: Move) -> None:
        """A move is in the log, and is about to be shown."""

    def _picked_up(self) -> None:
        self.services.sounds.play("pick-up")

    def _refuse(self, words: str, at: QPointF) -> None:
        self.services.sounds.play("refused")
        self.view.say(words, at)
