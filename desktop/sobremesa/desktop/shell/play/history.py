"""What has happened, an entry a turn. It is an ordinary list, which a screen reader can read."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import partial
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QListWidgetItem, QWidget

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.widgets.controls import Button, row
from sobremesa.desktop.shell.widgets.rows import Rows
from sobremesa.desktop.story.chronicle import Turn
from sobremesa.desktop.table import art, theme
from sobremesa.desktop.table.board import AnyBoard
from sobremesa.desktop.table.frame import Play
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.view import single_shot

_PAGE = 24  # turns listed at a time, so that a long game costs no more to show than a short one
_EARLIER = -1
_QUIET_MS = 70
_MOST_ANNOUNCED = 40  # moves
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_TURNS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class _Entry(NamedTuple):
    text: str
    moment: int | None  # the number of moves that it shows
    seat: int | None = None  # for a turn
    is_detail: bool = False


class History(Rows):
    moment_picked = Signal(int)  # a number of moves

    def __init__(self, board: AnyBoard) -> None:
        super().__init__(tr("History"))
        self.setProperty("role", "history")
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerItem)
        self.setAccessibleDescription(tr("Up and down go by turns, left and right by moves."))
        self._board = board
        self._entries: list[_Entry] = []
        self._turns = _PAGE
        self._opened: int | None = None  # the start of the turn that shows its moves
        self._moment: int | None = None
        self._announced = 0
        self.back = Button(tr("One move back"), partial(self.step, -1), "previous", "step")
        self.forward = Button(tr("One move on"), partial(self.step, 1), "next", "step")
        self.steps = QWidget()
        self.steps.setLayout(row(self.back, self.forward, gap=2))
        self.picked.connect(self._open)
        self._soon = single_shot(self, _QUIET_MS)
        self._soon.timeout.connect(lambda: self._refresh(follows=True))

    def play_at(self, payload: int | None) -> Play | None:
        """The play that a row tells of."""
        moves = self._board.timeline.moves
        move = moves[payload - 1] if payload and 0 < payload <= len(moves) else None
        return Play(move.seat, move.action) if move else None

    def retell(self) -> None:
        """The game has jumped."""
        self._turns, self._opened, self._moment = _PAGE, None, None
        self._announced = self._board.timeline.cursor
        self._refresh(follows=True)

    def catch_up(self, is_unhurried: bool) -> list[str]:
        """Add the moves played since the last call, now or in a quieter beat, and return their sentences."""
        timeline, bar = self._board.timeline, self.verticalScrollBar()
        if self._announced == timeline.cursor:
            return []
        moves = timeline.moves[max(self._announced, timeline.cursor - _MOST_ANNOUNCED) : timeline.cursor]
        self._announced = timeline.cursor
        follows = self._moment is None and (bar.value() >= bar.maximum() or not self.underMouse())
        if follows:
            self._turns, self._opened = _PAGE, None
        if follows and is_unhurried:
            self._soon.start()
        else:
            self._refresh(follows)
        return [" ".join(told) for move in moves if (told := self._board.narrator.move(move))]

    def follow(self, moment: int | None) -> None:
        """Mark the moment that the board shows; None for the present."""
        if moment == self._moment:
            return
        self._moment = moment
        if moment is None:
            self.clearSelection()
        if moment and not any(entry.moment == moment and entry.seat is not None for entry in self._entries):
            self._opened = self._board.chronicle.turn_of(moment).start
        self._refresh(follows=moment is None)

    def step(self, direction: int) -> None:
        """To the next move that has something to tell, or the one before."""
        timeline = self._board.timeline
        now = timeline.cursor if self._moment is None else self._moment
        if direction < 0:
            told = (count for count in range(now, 0, -1) if self._sentences(count))
            self._show(next(islice(told, 1, None), 0))
        else:
            told = (count for count in range(now + 1, timeline.cursor) if self._sentences(count))
            self._show(next(told, timeline.cursor))

    @reporting_errors
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self.step(_STEPS[key])
        elif key in _TURNS:
            self._step_by_turn(_TURNS[key])
        else:
            super().keyPressEvent(event)

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh(follows=self._moment is None)

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._moment is None:
            self.scrollToBottom()

    def _sentences(self, number: int) -> list[str]:
        return self._board.narrator.move(self._board.timeline.moves[number - 1])

    def _show(self, moment: int) -> None:
        self.follow(None if moment == self._board.timeline.cursor else moment)
        self.moment_picked.emit(moment)

    def _step_by_turn(self, direction: int) -> None:
        chronicle, cursor = self._board.chronicle, self._board.timeline.cursor
        now = cursor if self._moment is None else self._moment
        if direction < 0:
            moment = chronicle.turn_of(now).start if now else 0
        else:
            moment = min(cursor, chronicle.turn_of(now + 1).end) if now < cursor else cursor
        self._opened = None
        self._show(moment)
        self._refresh(follows=self._moment is None)

    def _open(self, moment: int) -> None:
        if moment == _EARLIER:
            below = self.count()
            self._turns += 2 * _PAGE
            self._refresh(follows=False)
            self.setCurrentRow(max(0, self.count() - below))
            self.scrollToItem(self.currentItem(), QAbstractItemView.ScrollHint.PositionAtBottom)
            return
        is_turn = self._entries[self.currentRow()].seat is not None
        if is_turn:
            start = self._board.chronicle.turn_of(moment).start
            self._opened = None if self._opened == start else start
        self._show(moment)
        self._refresh(follows=False)
        if is_turn and self._opened is not None:
            self._bring_into_view(moment)

    def _bring_into_view(self, moment: int) -> None:
        """The moves of the turn that was opened, but not at the cost of its own entry."""
        place = next(
            place for place, entry in enumerate(self._entries) if entry[1:] == (moment, entry.seat, False)
        )
        last = max((index for index, entry in enumerate(self._entries) if entry.is_detail), default=place)
        self.scrollToItem(self.item(last))
        self.scrollToItem(self.item(place))

    def _refresh(self, follows: bool) -> None:
        """Only the rows that differ are touched."""
        self._soon.stop()
        self.back.setEnabled(self._board.timeline.cursor > 0 and self._moment != 0)
        self.forward.setEnabled(self._moment is not None)
        if not self.isVisible():
            return
        entries = [*self._wanted()]
        changes = SequenceMatcher(None, self._entries, entries, autojunk=False).get_opcodes()
        self._entries = entries
        for change, start, end, first, last in reversed(changes):
            if change != "equal":
                self.model().removeRows(start, end - start)
                for place, entry in enumerate(entries[first:last], start):
                    self.insertItem(place, self._item(entry))
        if follows:
            self.scrollToBottom()
        elif self._moment is not None:
            places = [place for place, entry in enumerate(entries) if entry.moment == self._moment]
            if places and self.currentRow() not in places:
                self.setCurrentRow(places[-1])

    def _wanted(self) -> Iterator[_Entry]:
        board, turns = self._board, list[Turn]()
        for turn in board.chronicle.turns_back_from(board.timeline.cursor):
            if len(turns) >= self._turns and (self._moment is None or turn.end < self._moment):
                yield _Entry(tr("Show earlier moves"), _EARLIER)
                break
            turns.append(turn)
        else:
            if opening := board.narrator.opening(board.timeline.opening):
                yield _Entry(" ".join(opening), 0)
        progress = turns[-1].progress if turns else ""
        for turn in reversed(turns):
            if turn.progress != progress:
                yield _Entry(progress := turn.progress, None)
            yield from self._entries_of(turn)

    def _entries_of(self, turn: Turn) -> Iterator[_Entry]:
        end = min(turn.end, self._board.timeline.cursor)  # without a move that is yet to be confirmed
        details = (
            _Entry(" ".join(told), number, is_detail=True)
            for number in range(turn.start + 1, end + 1)
            if (told := self._sentences(number))
        )
        summary = turn.summary or next((entry.text for entry in details), "")
        if summary and end > turn.start:
            yield _Entry(summary, end, turn.seat)
            yield from details if turn.start == self._opened else ()

    def _item(self, entry: _Entry) -> QListWidgetItem:
        item, colours = QListWidgetItem(entry.text), theme.theme()
        item.setData(Qt.ItemDataRole.UserRole, entry.moment)
        if entry.seat is not None:
            seat = self._board.seats[entry.seat]
            item.setIcon(art.icon(f"common/token-{seat.token}", seat.colour))
        elif entry.is_detail:
            indent = QPixmap(self.iconSize())
            indent.fill(Qt.GlobalColor.transparent)
            item.setIcon(QIcon(indent))
            item.setForeground(QColor(colours.muted))
        else:
            item.setForeground(QColor(colours.accent_text))
        if entry.moment is None:
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        return item
