"""Small widgets that the screens share. None of them reads its text as markup."""

from collections.abc import Callable
from html import escape
from typing import Self

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from sobremesa.desktop.table import art, theme
from sobremesa.desktop.table.looks import Look, render
from sobremesa.desktop.table.paint import around

STRETCH = None
Part = QWidget | QLayout | None


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    made.setText(text)
    return made


def without_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def as_tip(text: str) -> str:
    # Qt guesses whether a tooltip is markup, so it is given markup that says exactly this text.
    return f"<qt>{escape(text)}</qt>" if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(as_tip(text))
    widget.setAccessibleDescription(text)


def letters_across(widget: QWidget) -> float:
    """A width in heights of a letter, which tells how much fits whatever the window and the text size."""
    return widget.width() / widget.font().pixelSize()


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say this."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Button(QPushButton):
    """With the role "icon" or "step", its text is only its tooltip and its name."""

    def __init__(
        self, text: str, on_click: Callable[[], object] | None = None, icon: str = "", role: str = ""
    ) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard on the board
        self.setAutoDefault(True)  # Enter presses it too
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.takes_double_clicks = True
        self._other_words: list[str] = []
        self._is_brief = False
        self.relabel(text, icon)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def relabel(self, text: str, icon: str = "") -> None:
        role = self.property("role")
        self.setAccessibleName(text)
        self._words = text
        if role in ("icon", "step"):
            set_tip(self, text)
        if icon:
            tint = theme.INK if role == "primary" or self.isChecked() else theme.theme().text
            picture = art.icon(icon if "/" in icon else f"icons/{icon}", tint)
            if picture.cacheKey() != self.icon().cacheKey():  # setting it lays out the whole window again
                self.setIcon(picture)
        self._show_words()

    def keep_room_for(self, texts: list[str]) -> None:
        """Be as wide as the widest of these needs, so that its neighbours stay under the pointer."""
        if texts != self._other_words:
            self._other_words = texts
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        size, width = super().sizeHint(), self.fontMetrics().horizontalAdvance
        spare = max(map(width, self._other_words), default=0) - width(self._words) if self.text() else 0
        return size + QSize(max(0, spare), 0)

    def set_brief(self, is_brief: bool) -> None:
        """Short of room, a button that has an icon shows that alone, and its words as a tooltip."""
        if is_brief != self._is_brief:
            self._is_brief = is_brief
            self._show_words()

    def _show_words(self) -> None:
        if self.property("role") not in ("icon", "step"):
            is_mute = self._is_brief and not self.icon().isNull()
            self.setText("" if is_mute else without_mnemonic(self._words))
            if not self.accessibleDescription():  # a tip of its own says more
                self.setToolTip(as_tip(self._words if is_mute else ""))

    def about(self, subject: str) -> Self:
        """Tell a screen reader which of several like buttons this is."""
        self.setAccessibleName(f"{self.accessibleName()}: {subject}")
        return self

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.takes_double_clicks:
            super().mouseDoubleClickEvent(event)


class Tile(Button):
    """A button that holds other widgets, and shows whether it is the chosen one."""

    def __init__(self, name: str, content: QLayout, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click, role="tile")
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setLayout(content)
        self._content = content
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()


class ShortLabel(QLabel):
    """One line, cut short to fit, for text of any length."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setText(text)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(self.rect(), self.alignment() | Qt.TextFlag.TextSingleLine, shown)


class Picture(QWidget):
    """A look, drawn as large as the widget is."""

    def __init__(self, drawing: Look, square: bool = False) -> None:
        super().__init__()
        self._drawing = drawing
        self._is_square = square
        self.is_held_back = False  # blank for now
        self._image = QPixmap()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_look(self, drawing: Look) -> None:
        if drawing != self._drawing:
            self._drawing, self._image = drawing, QPixmap()
            self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._image = QPixmap()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.is_held_back:
            return
        area = QRectF(self.rect())
        if self._is_square:
            area = around(area.center(), min(area.width(), area.height()))
        if self._image.isNull():
            self._image = render(self._drawing, area.size(), 1, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(area.topLeft().toPoint(), self._image)


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], gap: int, margin: int) -> None:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def row(*parts: Part, gap: int = 8, margin: int = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, parts, gap, margin)
    return layout


def column(*parts: Part, gap: int = 8, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, gap, margin)
    return layout


def stack_if(line: QBoxLayout, is_stacked: bool) -> None:
    """Turn a row into a column, or back."""
    line.setDirection(QBoxLayout.Direction.TopToBottom if is_stacked else QBoxLayout.Direction.LeftToRight)


def width_in_a_row(line: QBoxLayout) -> int:
    parts = filter(None, map(line.itemAt, range(line.count())))
    return sum(part.sizeHint().width() + line.spacing() for part in parts) - line.spacing()


def card(layout: QLayout, role: str = "card") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made
