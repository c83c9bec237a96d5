"""A board with its bar and side panel. Games, lessons and reviews each add their own way of going on."""

import gc
from collections.abc import Callable
from functools import cache
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap, QShowEvent
from PySide6.QtWidgets import QWidget

from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.play.bar import Bar
from sobremesa.desktop.shell.play.coaching import CoachCard, Coaching
from sobremesa.desktop.shell.play.moves import Moves
from sobremesa.desktop.shell.play.side_panel import SidePanel
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.controls import announce, column
from sobremesa.desktop.story.happening import Point
from sobremesa.desktop.table.animator import Animator
from sobremesa.desktop.table.board import AnyPresenter, find_presenter
from sobremesa.desktop.table.effects import Pace
from sobremesa.desktop.table.frame import AnyFrame, BidLimit, Do, Explain, Frame, Key, Play, Sprite
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.news.storyteller import Storyteller
from sobremesa.desktop.table.view import TableView


@cache
def _load(game_id: str) -> AnyPresenter:
    presenter = find_presenter(game_id)
    # A full collection that walks every imported module takes several frames, so they are left out of it.
    gc.freeze()
    return presenter


class Table(QWidget):
    offers_moves = False

    def __init__(self, timeline: AnyTimeline, services: Services) -> None:
        super().__init__()
        self.services = services
        self.timeline = timeline
        self.presenter = _load(self.timeline.game.id)
        self.board = self.presenter.board(self.timeline)
        self.view = TableView()
        self.view.setAccessibleName(tr("Board"))
        self.view.setAccessibleDescription(
            tr("Arrow keys choose, Enter picks up and puts down, Esc cancels.")
        )
        self.bar = Bar()
        self.side = SidePanel(self.view)
        self.card = CoachCard(self.view)
        self.storyteller = Storyteller(self.board)
        self.animator = Animator(self.view, self.board, self.storyteller, self.pace)
        self.frame: AnyFrame = self.view.frame  # of the true state, even while an animation leads up to it
        self.side_room = QRectF()  # all of it, though a headline may borrow some
        self.is_open = True
        self.has_been_shown = False
        self.setLayout(column(self.view, self.bar, gap=0))
        self.setFocusProxy(self.view)

        self.view.canvas_changed.connect(self._refit)
        self.side.turned.connect(self.settle)
        self.view.touched.connect(self.hurry)
        self.view.cancelled.connect(self.cancel)
        self.view.spoke.connect(self.announce)
        self.view.hand.chose.connect(lambda do, at: self.obey(do, at, self.view.hand.was_aimed))
        self.view.hand.picked_up.connect(self._picked_up)
        self.bar.chose.connect(lambda do: self.command(do, is_deliberate=False))
        self.animator.finished.connect(self.settle)
        self.animator.sounded.connect(services.sounds.play)
        self.animator.asked.connect(self._show_prompt)
        self.animator.staged.connect(self._staged)
        self.storyteller.spoke.connect(self.announce)

    def offer_moves(self, plays: Callable[[], list[Play]]) -> None:
        """Add the list of legal moves to the side panel."""
        self.offers_moves = True
        self.moves = Moves(self.board, plays)
        self.moves.chose.connect(self.command)
        self.moves.pointed.connect(lambda row: self.view.point_out(self.moves.play_at(row)))
        self.side.add_page(tr("Moves"), self.moves)

    def list_moves(self) -> None:
        """Where the table `offers_moves`."""
        self.side.turn_to(self.moves)

    def pace(self) -> Pace:
        settings = self.services.settings
        return Pace(settings.stretch, settings["motion"], settings["by_hand"])

    def shown_state(self) -> Any:
        return self.timeline.state

    def shown_moves(self) -> int:
        """How many moves lead to `shown_state`."""
        return self.timeline.cursor

    def is_live(self) -> bool:
        return False

    def allows(self, play: Play) -> bool:
        return False

    def send(self, order: Play | BidLimit, at: QPointF, is_deliberate: bool) -> None:
        """Pass on what a person has chosen. A mere click is not `is_deliberate`: it may have come late."""

    def decorate(self, frame: AnyFrame) -> None:
        """Add to what the board drew, or replace it."""

    def brief(self, frame: AnyFrame) -> None:
        """Tell the board what the state does not, before it draws."""

    def pointed_gesture(self) -> tuple[Key, Key | None] | None:
        return None

    def coaching(self) -> Coaching | None:
        return None

    def chalked(self) -> list[Sprite]:
        coaching = self.coaching()
        return coaching.arrows(self.board, self.frame) if coaching else []

    def shown(self) -> None:
        """The screen now shows `self.frame`."""

    def settle(self) -> None:
        """Show the true state."""
        if not self.is_open:
            return
        self.animator.stop()
        self.draw()
        self.bar.show_commands(self.frame)
        self.view.motion_allowed = self.pace().motion
        self.view.show_frame(self.frame)
        self.view.point_at(self.pointed_gesture(), self.chalked())
        self._staged(self.frame)
        self._show_prompt(self.frame.prompt)
        self.shown()

    def refresh(self) -> None:
        """Now, or else when the animation ends."""
        if not self.animator.is_running:
            self.settle()

    def place_side(self, rect: QRectF) -> None:
        self.side.setGeometry(self.view.widget_rect(rect))
        self.side.setVisible(not rect.isEmpty())

    def place_card(self) -> None:
        coaching, side = self.coaching(), self.view.widget_rect(self.side_room)
        rooms = map(self.view.widget_rect, [self.side_room, *self.frame.coach_rooms])
        self.card.show_note(
            coaching.note if coaching else (), side, [room for room in rooms if room.isValid()]
        )
        if not self.card.isHidden() and self.card.geometry().intersects(side):
            self.side.hide()

    def hurry(self) -> None:
        """Any input finishes an animation, and is then obeyed."""
        if self.animator.is_running and not self.animator.waits_for_hand:
            self.settle()

    def command(self, do: Do | None, is_deliberate: bool = True) -> None:
        """Obey a button or a menu."""
        self.view.is_unhurried = False
        self.view.hand.cancel()
        self.view.last_release = None
        if self.animator.is_running:
            self.settle()
        if do is not None:
            self.obey(do, self.view.foot(), is_deliberate)

    def obey(self, do: Do, at: QPointF, is_deliberate: bool) -> None:
        self.view.hush()
        if isinstance(do, Explain):
            self.refuse(do.text, at)
        elif isinstance(do, Play | BidLimit):
            self.send(do, at, is_deliberate)
        else:
            answer = do()  # emitting a signal answers True
            if self.is_open and isinstance(answer, Play | BidLimit):
                self.send(answer, at, is_deliberate)
            self.refresh()

    def cancel(self) -> None:
        self.board.cancel()
        self.settle()

    def picture(self) -> QPixmap:
        """The table at rest."""
        if self.animator.is_running:
            self.settle()
        self.view.calm()
        return self.view.grab()

    def announce(self, text: str) -> None:
        announce(self.view, text)

    def leave(self) -> None:
        """Stop for good: the window is moving on to another screen."""
        self.is_open = False
        self.animator.clear()
        self.view.empty()  # its megabytes need not wait for the garbage collector

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        # The bar has just learnt its width, and so its height. Left for later, that would refit the table.
        for layout in filter(None, (self.bar.layout(), self.layout())):
            layout.activate()
        self.has_been_shown = True
        self.settle()

    def _refit(self) -> None:
        if self.has_been_shown:
            self.settle()

    def draw(self) -> None:
        frame = Frame(self.view.canvas, self.shown_state(), self.allows if self.is_live() else None, True)
        coaching = self.coaching()
        frame.suggested = coaching.suggested if coaching else None
        self.brief(frame)
        self.board.draw(frame)
        self.storyteller.keeps_to_its_room = coaching is not None
        self.side_room = QRectF(frame.side)
        self.storyteller.tabs_height = self.side.folded_height() / self.view.zoom
        self.storyteller.least_text = self.view.least_text
        self.storyteller.gives_voice = self.storyteller.gives_recaps and self.services.settings["sayings"]
        self.storyteller.tell(frame, Point.after(self.shown_moves()))
        self.decorate(frame)
        self.frame = frame

    def _staged(self, frame: AnyFrame) -> None:
        self.place_side(frame.side)
        self.place_card()
        self.storyteller.read_out(frame)

    def _show_prompt(self, prompt: str) -> None:
        if prompt != self.bar.prompt.text():
            self.bar.prompt.setText(prompt)
            self.announce(prompt)

    def _picked_up(self) -> None:
        self.services.sounds.play("pick-up")

    def refuse(self, words: str, at: QPointF) -> None:
        self.services.sounds.play("refused")
        self.view.say(words, at)
