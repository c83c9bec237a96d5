"""What lies over a shared table: the card with the chat and the players, and passing words."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QStackedWidget, QWidget

from sobremesa.desktop.language import number, tr
from sobremesa.desktop.shell.widgets.controls import STRETCH, Button, announce, column, row
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.handlers import reporting_errors

_EDGE = 5
_CARD_WIDTH, _CARD_HEIGHT, _LEAST_CARD_HEIGHT = 17, 14, 8  # in letter heights


def corner_of(room: QRect, letter: int) -> QRect:
    """For the card, while the table shows no history."""
    size = QSize(_CARD_WIDTH * letter, _CARD_HEIGHT * letter)
    return _ending_at(room.bottomRight() - QPoint(_EDGE, _EDGE), size)


def _ending_at(corner: QPoint, size: QSize) -> QRect:
    rect = QRect(QPoint(), size)
    rect.moveBottomRight(corner)
    rect.moveTo(max(0, rect.left()), max(0, rect.top()))
    return rect


class Card(QFrame):
    """It lies over the history. Keys that are pressed in it stay in it."""

    closed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "popover")
        self._pages = QStackedWidget()
        self._tabs: dict[QWidget, tuple[Button, QWidget | None]] = {}
        self.close_button = Button(tr("Close"), self.closed.emit, "close", "step")
        self._head = row(STRETCH, self.close_button, gap=2)
        self.setLayout(column(self._head, self._pages, gap=3, margin=6))
        self.hide()

    @property
    def page(self) -> QWidget | None:
        return None if self.isHidden() else self._pages.currentWidget()

    def add_page(self, page: QWidget, tab: Button, corner: QWidget | None = None) -> None:
        tab.setCheckable(True)
        self._head.insertWidget(self._pages.addWidget(page), tab)
        if corner:
            self._head.insertWidget(self._head.count() - 1, corner)
        self._tabs[page] = tab, corner

    def turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        for each, (tab, corner) in self._tabs.items():
            tab.setChecked(each is page)
            if corner:
                corner.setVisible(each is page)
        self.show()
        self.raise_()

    def place(self, room: QRect, side: QRect, content_height: int) -> None:
        """In the history's place. It covers more only for content that cannot scroll, or in a tiny window."""
        letter = self.font().pixelSize()
        size = QSize(self.minimumSizeHint().width(), _LEAST_CARD_HEIGHT * letter)
        if content_height:
            size = QSize(_CARD_WIDTH * letter, content_height + 3 * letter)
        self.setGeometry(_ending_at(side.bottomRight(), size.expandedTo(side.size()).boundedTo(room.size())))

    @reporting_errors
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()


class Aside(QLabel):
    """A few words over the table. Clicks pass through it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "aside")
        self.setWordWrap(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, words: str, ms: int | None = None) -> None:
        """For so long, or until it is hidden."""
        if words != self.text() or self.isHidden():
            announce(self, words)
        self.setText(words)
        self.ensurePolished()
        self.show()
        self.raise_()
        if ms:
            self._timer.start(ms)

    def place_at_foot(self, room: QRect) -> None:
        """No wider than `room`."""
        needed = self.fontMetrics().horizontalAdvance(self.text()) + 2 * self.font().pixelSize()
        width = min(needed, room.width() - 2 * _EDGE)
        corner = room.bottomRight() - QPoint(_EDGE, _EDGE)
        self.setGeometry(_ending_at(corner, QSize(width, self.heightForWidth(width))))


class CountingButton(Button):
    """An icon, with a figure on its corner while there is something to count."""

    def __init__(self, text: str, icon: str) -> None:
        super().__init__(text, icon=icon, role="icon")
        self.count = 0

    def show_count(self, count: int, words: str) -> None:
        self.count = count
        self.relabel(words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.count:
            side = self.height() * 0.52
            disc = QRectF(self.width() - side, 0, side, side)
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillPath(paint.outline(disc, paint.Shape.DISC), QColor(theme.LOSS))
                figure = number(self.count) if self.count < 10 else "+"
                paint.text(painter, disc, figure, round(side * 0.8), theme.PAPER_BRIGHT, bold=True)
