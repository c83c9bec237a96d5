"""What the screens outside a game share: felt, margins and columns that follow the window, and a way back."""

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QScrollArea, QWidget

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.widgets import style
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    Part,
    Picture,
    column,
    label,
    row,
    stack_if,
    width_in_a_row,
)
from sobremesa.desktop.table import art, paint
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.looks import felt, look, render
from sobremesa.desktop.table.theme import text_scale, theme

_DESIGN_WIDTH, _DESIGN_HEIGHT = 1280, 616
_WIDEST, _TALLEST = 1220, 760
_UPRIGHT_MARGIN = 14
_GUTTER = 6  # between what scrolls and its scroll bar
_COVER_SHAPE = 16 / 9
_MOST_OF_A_COVER = 0.85
_STACKED_HEIGHT = 26  # in letter heights, as are the widths of columns


class Page(QWidget):
    closed = Signal()

    def __init__(self, content_width: int = _WIDEST) -> None:
        super().__init__()
        self._content_width = content_width
        self.first_focus: QWidget | None = None  # a focus proxy would make Tab skip what lies before it
        self._felt = QPixmap()
        self._header: QBoxLayout | None = None
        self._column = column(gap=14)
        self.setLayout(self._column)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def fill(self, header: QLayout, body: QLayout) -> None:
        self._column.addLayout(header)
        self._column.addLayout(body, 1)

    def header(self, title: str, *extras: Part) -> QLayout:
        self.setAccessibleName(title)  # the page itself has the first focus
        self.back = Button(tr("Back"), self.closed.emit, "back")
        self._header = row(row(self.back, label(title, "title"), STRETCH, gap=16), gap=16)
        self._header.setStretch(0, 1)
        if extras:
            self._header.addLayout(row(STRETCH, *extras, gap=16))
        return self._header

    def arrange(self, is_upright: bool, letters: float) -> None:
        """Suit the window's shape, and a width of so many letter heights between the margins."""

    def leave(self) -> None:
        """The window is moving on to another screen."""

    def paint_later(self) -> None:
        """Let the window answer between making a large page and painting it."""
        window = self.window().windowHandle()
        if window and window.isExposed():
            self.setUpdatesEnabled(False)
            QTimer.singleShot(1, self, lambda: self.setUpdatesEnabled(True))

    @reporting_errors
    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.first_focus and event.reason() != Qt.FocusReason.MouseFocusReason:
            first, self.first_focus = self.first_focus, None
            first.setFocus()

    @reporting_errors
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._felt = QPixmap()
        self._fit()

    @reporting_errors
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._fit()

    def _fit(self) -> None:
        size = self.window().size()
        is_upright = style.is_upright(size.width(), size.height())
        if is_upright:
            zoom = style.room_zoom(size.width(), size.height())
            across = down = round(_UPRIGHT_MARGIN * zoom)
        else:
            zoom = min(self.width() / _DESIGN_WIDTH, self.height() / _DESIGN_HEIGHT)
            across = round((self.width() - min(_WIDEST, self._content_width * text_scale()) * zoom) / 2)
            down = round(max(18 * zoom, (self.height() - _TALLEST * text_scale() * zoom) / 2))
        self._column.setContentsMargins(across, down, across, down + round(6 * zoom))
        room = self.width() - 2 * across
        self.arrange(is_upright, room / self.font().pixelSize())
        if self._header:
            stack_if(self._header, width_in_a_row(self._header) > room)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._felt.isNull():
            self._felt = render(look(felt, theme()), QRectF(self.rect()).size(), 1, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._felt)


def cover(game_id: str) -> Picture:
    """A game's illustration, cropped to fill whatever room it gets."""
    picture = Picture(look(draw_cover, game_id))
    picture.setProperty("role", "cover")
    return picture


def draw_cover(painter: QPainter, rect: QRectF, game_id: str) -> None:
    painter.setClipPath(paint.outline(rect, radius=7))
    width = max(rect.width(), rect.height() * _COVER_SHAPE)
    whole = paint.around(rect.center(), width, width / _COVER_SHAPE)
    if rect.height() < _MOST_OF_A_COVER * whole.height():
        # The middle would cut through the pieces in front, so it shows the skyline, a third of the way down.
        whole.moveTop(min(rect.top(), rect.center().y() - whole.height() / 3))
    art.picture(painter, whole, f"{game_id}/cover")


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

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        letter = self.font().pixelSize()
        is_stacked = self.width() < letter * sum(self._cards.values())
        stack_if(self._line, is_stacked)
        for card in self._cards:
            card.setMinimumHeight(letter * _STACKED_HEIGHT if is_stacked else 0)
        super().resizeEvent(event)


class Wrapping(Scrolling):
    """Items in as many equal columns as fit, each at least `width` letter heights wide.

    If it `fills`, they share out its height too.
    """

    def __init__(self, items: list[QWidget], width: int, gap: int = 18, fills: bool = False) -> None:
        super().__init__()
        self._items, self._width, self._fills = items, width, fills
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 6, 0)
        self._grid.setSpacing(gap)
        inside = QWidget()
        inside.setLayout(self._grid)
        self.setWidget(inside)
        self._arrange(1)

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        count = max(1, min(len(self._items), self.width() // (self._width * self.font().pixelSize())))
        if count != self._count:
            self._arrange(count)
        super().resizeEvent(event)

    def _arrange(self, count: int) -> None:
        self._count = count
        alignment = Qt.AlignmentFlag(0) if self._fills else Qt.AlignmentFlag.AlignTop
        for index, item in enumerate(self._items):
            self._grid.removeWidget(item)
            self._grid.addWidget(item, *divmod(index, count), alignment)
            self._grid.setColumnStretch(index, int(index < count))
            self._grid.setRowStretch(index, int(index * count < len(self._items)))
        self._grid.setRowStretch(len(self._items), int(not self._fills))


def scrolling(content: QLayout, gutter: int = _GUTTER) -> QScrollArea:
    area = Scrolling()
    refill(area, content, gutter)
    return area


def refill(area: QScrollArea, content: QLayout, gutter: int = _GUTTER) -> None:
    """Replace an area's content. The old may be what is calling, so it is deleted later."""
    if old := area.takeWidget():
        old.deleteLater()
    inside = QWidget()
    content.setContentsMargins(0, 0, gutter, 0)
    inside.setLayout(content)
    area.setWidget(inside)
