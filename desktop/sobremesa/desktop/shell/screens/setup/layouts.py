"""Arrangements for forms that must fit any window, and be worked by keyboard."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QScrollArea, QWidget

from sobremesa.desktop.shell.screens.page import Scrolling
from sobremesa.desktop.shell.widgets.controls import Picture, row

_STACKED_HEIGHT = 26  # in letter heights, as are the widths


class Columns(Scrolling):
    """Cards side by side while each has the width that it needs, and otherwise one under another."""

    def __init__(self, cards: dict[QWidget, int]) -> None:
        super().__init__()
        self._cards = cards
        self._line = row(gap=12)
        for card, width in cards.items():
            self._line.addWidget(card, width)
        inside = QWidget()
        inside.setLayout(self._line)
        self.setWidget(inside)

    def resizeEvent(self, event: QResizeEvent) -> None:
        letter = self.font().pixelSize()
        is_stacked = self.width() < letter * sum(self._cards.values())
        directions = QBoxLayout.Direction
        self._line.setDirection(directions.TopToBottom if is_stacked else directions.LeftToRight)
        for card in self._cards:
            card.setMinimumHeight(letter * _STACKED_HEIGHT if is_stacked else 0)
        super().resizeEvent(event)


class Wrapping(Scrolling):
    """Items in as many equal columns as fit, each at least `width` letter heights wide."""

    def __init__(self, items: list[QWidget], width: int) -> None:
        super().__init__()
        self._items, self._width = items, width
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 6, 0)
        self._grid.setSpacing(18)
        inside = QWidget()
        inside.setLayout(self._grid)
        self.setWidget(inside)
        self._arrange(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        count = max(1, min(len(self._items), self.width() // (self._width * self.font().pixelSize())))
        if count != self._count:
            self._arrange(count)
        super().resizeEvent(event)

    def _arrange(self, count: int) -> None:
        self._count = count
        for index, item in enumerate(self._items):
            self._grid.removeWidget(item)
            self._grid.addWidget(item, *divmod(index, count), Qt.AlignmentFlag.AlignTop)
            self._grid.setColumnStretch(index, int(index < count))
        self._grid.setRowStretch(len(self._items), 1)


def draw_in_turn(page: QWidget) -> None:
    """The page's pictures appear one by one, since drawing them all at once would stall the window."""
    pictures, timer = page.findChildren(Picture), QTimer(page, interval=1)
    for picture in pictures:
        picture.is_held_back = True

    def draw_next() -> None:
        picture = next((each for each in page.findChildren(Picture) if each.is_held_back), None)
        if picture is None:
            timer.stop()
        else:
            picture.is_held_back = False
            picture.repaint()

    timer.timeout.connect(draw_next)
    timer.start()


def order_tabs(page: QWidget) -> None:
    """Tab follows the layout. Qt's own order is that of making, so remade rows would come last."""
    for first, second in pairwise(_stops(page)):
        QWidget.setTabOrder(first, second)


def _stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _stops(item.widget() or item.layout())
    elif isinstance(part, QScrollArea):
        yield from _stops(part.widget())
    elif part is not None:
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield part
        yield from _stops(part.layout())
