"""A list of wrapped lines of plain text."""

import math
from functools import lru_cache

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent, QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from sobremesa.desktop.table import paint
from sobremesa.desktop.table.handlers import reporting_errors

_PAYLOAD = Qt.ItemDataRole.UserRole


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

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        """A list that scrolls by whole rows shows only whole rows."""
        rows, rect = self._rows, self._rows.visualRect(index)
        is_by_rows = rows.verticalScrollMode() is QAbstractItemView.ScrollMode.ScrollPerItem
        if not (is_by_rows and rect.top() > 0 and rect.bottom() >= rows.viewport().height()):
            painter.drawPixmap(rect.topLeft(), self._picture(option, index))

    def _picture(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QPixmap:
        """A new row scrolls all the others, and setting their text again would take most of a frame."""
        rows, item, size = self._rows, self._rows.item(index.row()), option.rect.size()
        ratio, ink = rows.devicePixelRatioF(), item.foreground().color().rgb()
        looks = size.toTuple(), ratio, option.state.value, rows.font().key(), rows.palette().cacheKey()
        key = repr((item.text(), item.icon().cacheKey(), ink, item.flags().value, looks))
        picture = QPixmap()
        if not QPixmapCache.find(key, picture):
            picture, at_origin = QPixmap(size * ratio), QStyleOptionViewItem(option)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            at_origin.rect = QRect(QPoint(), size)
            with QPainter(picture) as painter:
                super().paint(painter, at_origin, index)
            QPixmapCache.insert(key, picture)
        return picture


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

    @reporting_errors
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            side = round(1.3 * self.font().pixelSize())
            self.setIconSize(QSize(side, side))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._point(None)
        return super().event(event)

    @reporting_errors
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif self.currentItem() and not event.isAutoRepeat():
            self._pick(self.currentItem())

    @reporting_errors
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed_twice = True

    @reporting_errors
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._pressed_twice:
            super().mouseReleaseEvent(event)
        self._pressed_twice = False

    def _point(self, item: QListWidgetItem | None) -> None:
        self.pointed.emit(item.data(_PAYLOAD) if item else None)

    def _pick(self, item: QListWidgetItem) -> None:
        if item.data(_PAYLOAD) is not None:
            self.picked.emit(item.data(_PAYLOAD))
