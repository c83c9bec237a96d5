"""The game as two ordinary lists, which a screen reader can read: what has happened, and what may be done."""

import math
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from sobremesa.desktop.language import tr
from sobremesa.desktop.table import art, paint, theme
from sobremesa.desktop.table.board import AnyBoard
from sobremesa.desktop.table.frame import Play

_PAYLOAD = Qt.ItemDataRole.UserRole
_PAGE = 40  # moves told at a time, so that a long game costs no more to show than a short one
_EARLIER = -1


class _Wrapping(QStyledItemDelegate):
    """Qt's own guess at a wrapped row's height ignores its icon and padding, and so cuts the last line."""

    def __init__(self, rows: QListWidget) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        rows, size = self._rows, self._rows.font().pixelSize()
        width = rows.viewport().width()
        taken = size + (
            0 if index.data(Qt.ItemDataRole.DecorationRole) is None else rows.iconSize().width() + 8
        )
        return QSize(width, _text_height(index.data(), width - taken, size) + size // 3)


@lru_cache(maxsize=512)
def _text_height(text: str, width: int, size: int) -> int:
    return math.ceil(paint.text_height(text, width, size))


class Rows(QListWidget):
    """Wrapped lines of plain text. A click, Enter or Space picks one."""

    picked = Signal(int)
    pointed = Signal(object)  # the payload of the row under the pointer or the keyboard, or None

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setProperty("role", "log")
        self.setAccessibleName(name)
        self.setWordWrap(True)
        self.setItemDelegate(_Wrapping(self))
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._pressed_twice = False  # the second half of a double click picks nothing
        self.itemClicked.connect(self._pick)
        self.setMouseTracking(True)
        self.itemEntered.connect(self._point)
        self.currentItemChanged.connect(lambda item: self._point(item if self.hasFocus() else None))

    def add_row(self, text: str, payload: int | None, icon: QIcon | None = None) -> QListWidgetItem:
        item = QListWidgetItem(icon, text) if icon else QListWidgetItem(text)
        item.setData(_PAYLOAD, payload)
        self.addItem(item)
        return item

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            side = round(1.3 * self.font().pixelSize())
            self.setIconSize(QSize(side, side))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._point(None)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif self.currentItem() and not event.isAutoRepeat():
            self._pick(self.currentItem())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed_twice = True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._pressed_twice:
            super().mouseReleaseEvent(event)
        self._pressed_twice = False

    def _point(self, item: QListWidgetItem | None) -> None:
        self.pointed.emit(item.data(_PAYLOAD) if item else None)

    def _pick(self, item: QListWidgetItem) -> None:
        if item.data(_PAYLOAD) is not None:
            self.picked.emit(item.data(_PAYLOAD))


class History(Rows):
    moment_picked = Signal(int)  # a number of moves

    def __init__(self, board: AnyBoard) -> None:
        super().__init__(tr("History"))
        self._board = board
        self._first = self._told = 0
        self.picked.connect(self._open)

    def play_at(self, payload: int | None) -> Play | None:
        """The play that a row tells of."""
        moves = self._board.timeline.moves
        move = moves[payload - 1] if payload and 0 < payload <= len(moves) else None
        return Play(move.seat, move.action) if move else None

    def retell(self, first: int | None = None) -> None:
        cursor = self._board.timeline.cursor
        self._first = self._told = max(0, cursor - _PAGE if first is None else first)
        self.clear()
        if self._first:
            self.add_row(tr("Show earlier moves"), _EARLIER).setForeground(QColor(theme.theme().accent_text))
        elif opening := self._board.narrator.opening(self._board.timeline.opening):
            self.add_row(" ".join(opening), 0)
        self._tell_rest()
        self.scrollToBottom()

    def catch_up(self) -> list[str]:
        """Add the moves played since the last call, and return their sentences."""
        bar = self.verticalScrollBar()
        is_following = bar.value() >= bar.maximum() - 4 or not self.underMouse()
        told = self._tell_rest()
        if is_following and self._told - self._first > 2 * _PAGE:
            self.retell()
        elif is_following:
            self.scrollToBottom()
        return told

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scrollToBottom()

    def _tell_rest(self) -> list[str]:
        board, told = self._board, []
        for index in range(self._told, board.timeline.cursor):
            move = board.timeline.moves[index]
            if sentences := board.narrator.move(move):
                seat, interlude = board.seats[move.seat], board.narrator.interlude(move)
                told.append(" ".join(sentences))
                if own := sentences[: len(sentences) - len(interlude)]:
                    token = art.icon(f"common/token-{seat.token}", seat.colour)
                    self.add_row(" ".join(own), index + 1, token)
                if interlude:
                    heading = self.add_row(" ".join(interlude), index + 1)
                    heading.setForeground(QColor(theme.theme().accent_text))
        self._told = board.timeline.cursor
        return told

    def _open(self, payload: int) -> None:
        if payload != _EARLIER:
            self.moment_picked.emit(payload)
            return
        below = self.count()
        self.retell(self._first - 3 * _PAGE)
        self.setCurrentRow(max(0, self.count() - below))
        self.scrollToItem(self.currentItem(), QAbstractItemView.ScrollHint.PositionAtBottom)


class Moves(Rows):
    chose = Signal(object)  # a `Play`

    def __init__(self, board: AnyBoard, plays: Callable[[], list[Play]]) -> None:
        super().__init__(tr("Possible moves"))
        self._board = board
        self._find_plays = plays
        self.plays: list[Play] = []
        self.picked.connect(lambda index: self.chose.emit(self.plays[index]))

    def play_at(self, payload: int | None) -> Play | None:
        return self.plays[payload] if payload is not None and payload < len(self.plays) else None

    def refresh(self) -> None:
        if not self.isVisible():
            return
        board, self.plays = self._board, self._find_plays()
        names_them = sum(seat.is_mine for seat in board.seats) > 1
        self.clear()
        for index, play in enumerate(self.plays):
            words = board.narrator.action(board.timeline.state, play.seat, play.action)
            name = board.seats[play.seat].name
            self.add_row(tr("{name}: {move}", name=name, move=words) if names_them else words, index)
        if not self.plays:
            self.add_row(tr("There is nothing to decide just now."), None)
        if self.hasFocus():
            self.setCurrentRow(0)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()
