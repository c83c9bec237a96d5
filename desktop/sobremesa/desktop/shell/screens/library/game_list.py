"""A list of any number of games, of which only the rows in view are worded and drawn."""

from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyledItemDelegate, QStyleOptionViewItem

from sobremesa.desktop.language import number, tr
from sobremesa.desktop.shell.screens.library.wording import (
    seat_words,
    seats_in_order,
    thumbnail,
    wording_of,
)
from sobremesa.desktop.shell.storage.library import Listed
from sobremesa.desktop.shell.storage.summary import Summary
from sobremesa.desktop.shell.widgets.controls import letters_across
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.looks import look, render

_Index = QModelIndex | QPersistentModelIndex
# In letter heights.
_WIDE = 56  # from here on, each player has a column
_WIDE_ROW, _NARROW_ROW = 3.6, 4.4
_SEAT_WIDTH, _LEAST_SEAT_WIDTH = 12, 5


class _Games(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.games: list[Listed] = []

    def rowCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.games)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        is_asked = role == Qt.ItemDataRole.AccessibleTextRole
        return wording_of(self.games[index.row()]).spoken if is_asked else None


class _Row(QStyledItemDelegate):
    def __init__(self, view: "GameList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        height = _WIDE_ROW if letters_across(self._view) >= _WIDE else _NARROW_ROW
        return QSize(1, round(height * self._view.font().pixelSize()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, colours = self._view, theme.theme()
        game, letter = view.games[index.row()], view.font().pixelSize()
        rect, words = QRectF(view.visualRect(index)).adjusted(2, 2, -6, -2), wording_of(game)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        shape = paint.outline(rect, radius=letter * 0.4)
        painter.fillPath(shape, paint.faded(colours.raised, 1))
        if index == view.currentIndex():
            paint.stroke(painter, shape, colours.text if view.hasFocus() else theme.BRASS, 3)
        else:
            paint.stroke(painter, shape, colours.line)
        rect = paint.inset(rect, letter * 0.3)
        picture = QRectF(rect.x(), rect.y(), round(rect.height() * 1.9), round(rect.height()))
        painter.drawPixmap(picture.topLeft().toPoint(), self._picture(game, picture))
        rect.setLeft(picture.right() + letter * 0.6)
        details = " · ".join(filter(None, (words.standing, words.day)))
        if letters_across(view) < _WIDE:
            self._lines(painter, rect, words.title, words.players, details)
        else:
            left = rect.adjusted(0, 0, -0.68 * rect.width(), 0)
            self._lines(painter, left, words.title, details)
            rect.setLeft(left.right() + letter)
            if game.summary and rect.width() >= _LEAST_SEAT_WIDTH * letter * len(game.summary.names):
                self._seats(painter, rect, game.summary)
            else:
                self._lines(painter, rect, "", words.players)
        painter.restore()

    def _seats(self, painter: QPainter, rect: QRectF, summary: Summary) -> None:
        letter, colours = self._view.font().pixelSize(), theme.theme()
        width = min(_SEAT_WIDTH * letter, rect.width() / max(4, len(summary.names)))
        for place, seat in enumerate(seats_in_order(summary)):
            cell = QRectF(rect.x() + place * width, rect.y(), width - letter * 0.5, rect.height())
            if seat in summary.winners:
                painter.fillPath(paint.outline(cell, radius=letter * 0.3), paint.faded(colours.gain, 0.16))
            score = number(summary.scores[seat])
            self._lines(painter, paint.inset(cell, letter * 0.4, 0), score, seat_words(summary, seat))

    def _lines(self, painter: QPainter, rect: QRectF, strong: str, *small: str) -> None:
        letter, colours = self._view.font().pixelSize(), theme.theme()
        lines = [(strong, theme.font(letter, bold=True), colours.text)] if strong else []
        lines += [(text, theme.font(round(letter * 14 / 16)), colours.muted) for text in small]
        height = rect.height() / len(lines)
        for index, (text, font, colour) in enumerate(lines):
            painter.setFont(font)
            painter.setPen(colour)
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
            line = QRectF(rect.x(), rect.y() + index * height, rect.width(), height)
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)

    def _picture(self, game: Listed, rect: QRectF) -> QPixmap:
        ratio, picture = self._view.devicePixelRatioF(), QPixmap()
        key = repr((game.name, game.stamp, rect.size().toTuple(), ratio))
        if not QPixmapCache.find(key, picture):
            drawing = look(
                thumbnail, self._view.folder / game.name, game.summary.game if game.summary else ""
            )
            picture = render(drawing, rect.size(), 1, ratio)
            QPixmapCache.insert(key, picture)
        return picture


class GameList(QListView):
    """A click chooses a game; a double click or Enter opens it."""

    chosen_changed = Signal()
    opened = Signal()
    rename_asked = Signal()
    delete_asked = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self._model = _Games(self)
        self.setAccessibleName(tr("Your games"))
        self.setProperty("role", "games")
        self.setModel(self._model)
        self.setItemDelegate(_Row(self))
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.selectionModel().currentChanged.connect(self.chosen_changed)
        self.doubleClicked.connect(self.opened)

    @property
    def games(self) -> list[Listed]:
        return self._model.games

    @property
    def chosen(self) -> Listed | None:
        index = self.currentIndex()
        return self.games[index.row()] if index.isValid() else None

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row))

    def update_games(self, games: list[Listed]) -> None:
        """The chosen game stays chosen, or else the one that takes its place; and the list does not jump."""
        chosen, row, scrolled = self.chosen, self.currentIndex().row(), self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.games = games
        self._model.endResetModel()
        same = (index for index, game in enumerate(games) if chosen and game.name == chosen.name)
        self.choose(next(same, min(max(row, 0), len(games) - 1)))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    @reporting_errors
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        elif event.key() == Qt.Key.Key_F2:
            self.rename_asked.emit()
        elif event.key() == Qt.Key.Key_Delete:
            self.delete_asked.emit()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """The search field does that. Qt's would ask every row for its text."""
