"""What the screens outside a game share: felt, margins and columns that follow the window, and a way back."""

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QScrollArea, QWidget

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.widgets.controls import STRETCH, Button, Part, Picture, column, label, row
from sobremesa.desktop.table import art, paint
from sobremesa.desktop.table.frame import look
from sobremesa.desktop.table.stage import felt, render
from sobremesa.desktop.table.theme import theme

_DESIGN_WIDTH, _DESIGN_HEIGHT = 1280, 616
_TALLEST = 760
_COVER_SHAPE = 16 / 9
_STACKED_HEIGHT = 26  # in letter heights, as are the widths of columns


class Page(QWidget):
    closed = Signal()

    def __init__(self, content_width: int = 1220) -> None:
        super().__init__()
        self._content_width = content_width
        self.first_focus: QWidget | None = None  # a focus proxy would make Tab skip what lies before it
        self._felt = QPixmap()
        self._column = column(gap=14)
        self.setLayout(self._column)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def fill(self, header: QLayout, body: QLayout) -> None:
        self._column.addLayout(header)
        self._column.addLayout(body, 1)

    def header(self, title: str, *extras: Part) -> QLayout:
        self.setAccessibleName(title)  # the page itself has the first focus
        self.back = Button(tr("Back"), self.closed.emit, "back")
        return row(self.back, label(title, "title"), STRETCH, *extras, gap=16)

    def leave(self) -> None:
        """The window is moving on to another screen."""

    def paint_later(self) -> None:
        """Let the window answer between making a large page and painting it."""
        window = self.window().windowHandle()
        if window and window.isExposed():
            self.setUpdatesEnabled(False)
            QTimer.singleShot(1, self, lambda: self.setUpdatesEnabled(True))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.first_focus and event.reason() != Qt.FocusReason.MouseFocusReason:
            first, self.first_focus = self.first_focus, None
            first.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = min(self.width() / _DESIGN_WIDTH, self.height() / _DESIGN_HEIGHT)
        across = round((self.width() - self._content_width * zoom) / 2)
        down = round(max(18 * zoom, (self.height() - _TALLEST * zoom) / 2))
        self._column.setContentsMargins(across, down, across, down + round(6 * zoom))
        self._felt = QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._felt.isNull():
            self._felt = render(look(felt, theme()), QRectF(self.rect()).size(), 1, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._felt)


def cover(game_id: str) -> Picture:
    """A game's illustration, cropped to fill whatever room it gets."""
    return Picture(look(_cover, game_id))


def _cover(painter: QPainter, rect: QRectF, game_id: str) -> None:
    painter.setClipPath(paint.outline(rect, radius=7))
    width = max(rect.width(), rect.height() * _COVER_SHAPE)
    art.picture(painter, paint.around(rect.center(), width, width / _COVER_SHAPE), f"{game_id}/cover")


class Scrolling(QScrollArea):
    """Up and down only."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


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
            self._grid.setRowStretch(index, int(index * count < len(self._items)))
        self._grid.setRowStretch(len(self._items), 1)


def scrolling(content: QLayout) -> QScrollArea:
    area = Scrolling()
    refill(area, content)
    return area


def refill(area: QScrollArea, content: QLayout) -> None:
    """Replace an area's content. The old may be what is calling, so it is deleted later."""
    if old := area.takeWidget():
        old.deleteLater()
    inside = QWidget()
    content.setContentsMargins(0, 0, 6, 0)
    inside.setLayout(content)
    area.setWidget(inside)
