"""What the coach is showing at a table: a note on a card, and lines of play on the board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from sobremesa.desktop.narration import Step, steps_of
from sobremesa.desktop.shell.play.side_panel import Glass
from sobremesa.desktop.shell.widgets.controls import announce, column
from sobremesa.desktop.shell.widgets.note import Note, NoteView, spoken
from sobremesa.desktop.table import chalk
from sobremesa.desktop.table.board import AnyBoard
from sobremesa.desktop.table.frame import AnyFrame, Play, Sprite
from sobremesa.desktop.table.view import TableView

_MARGIN = 6
_BORDER = 2


@dataclass(frozen=True)
class Line:
    """One seat's actions, as numbered steps."""

    seat: int
    steps: Sequence[Step[Any, Any]]

    @staticmethod
    def of(board: AnyBoard, state: Any, seat: int, actions: Sequence[Any]) -> "Line":
        return Line(seat, steps_of(board.timeline.game, board.narrator, state, seat, actions))

    @property
    def first_play(self) -> Play:
        first, *then = self.steps[0].actions
        return Play(self.seat, first, tuple(then))


@dataclass(frozen=True)
class Coaching:
    note: Note
    advised: Line | None = None
    played: Line | None = None  # what was, or was to be, played instead

    @property
    def suggested(self) -> Play | None:
        return Play(self.advised.seat, self.advised.first_play.action) if self.advised else None

    def arrows(self, board: AnyBoard, frame: AnyFrame) -> list[Sprite]:
        lines = ((self.played, chalk.PLAYED), (self.advised, chalk.ADVISED))
        return chalk.arrows(
            frame, {colour: board.arrows(frame, line.seat, line.steps) for line, colour in lines if line}
        )


class CoachCard(QFrame):
    """It lies where the side panel does, or in a larger room that the board can spare."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.setProperty("role", "coach")
        self._view = view
        self.text = NoteView()
        page = QScrollArea(widgetResizable=True)
        page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        page.setWidget(self.text)
        self.setLayout(column(page, margin=_MARGIN))
        self._glass = Glass(self, view)
        self.hide()

    def show_note(self, note: Note, side: QRect, rooms: list[QRect]) -> None:
        """It takes the first of the rooms that is large enough, and hides all of `side` or none."""
        if note and note != self.text.note:
            announce(self._view, spoken(note))
        self.text.show_note(note)
        self.setVisible(bool(note and rooms))
        if self.isHidden():
            return
        edge = 2 * (_MARGIN + _BORDER)
        fitting = (
            room for room in rooms if self.text.heightForWidth(room.width() - edge) <= room.height() - edge
        )
        place = QRect(next(fitting, rooms[-1]))
        top = place.bottom() + 1 - edge - self.text.full_height(place.width() - edge)
        place.setTop(max(place.top(), min(top, side.top()) if place.intersects(side) else top))
        self.setGeometry(place)
        self._glass.resize(place.size())
        self.raise_()
