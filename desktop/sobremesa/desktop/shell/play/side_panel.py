"""The card beside the board, with a tab for each thing that it can show."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QGraphicsPixmapItem, QStackedWidget, QWidget

from sobremesa.desktop.shell.widgets.controls import STRETCH, Button, column, row
from sobremesa.desktop.table import marks
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.view import TableView

_MARGIN = 4


class Glass(QWidget):
    """Repeats whatever floats above the board here, so that tips and dragged pieces pass over the panel."""

    def __init__(self, panel: QWidget, view: TableView) -> None:
        super().__init__(panel)
        self._panel = panel
        self._view = view
        self._is_showing = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        view.scene().changed.connect(self._refresh)

    def _floating(self) -> list[QGraphicsPixmapItem]:
        area = QRectF(self._panel.geometry())
        items = self._view.scene().items(area, order=Qt.SortOrder.AscendingOrder)
        return [
            item for item in items if item.zValue() > marks.GLOW_Z and isinstance(item, QGraphicsPixmapItem)
        ]

    def _refresh(self, changed: list[QRectF]) -> None:
        if any(map(QRectF(self._panel.geometry()).intersects, changed)):
            was_showing, self._is_showing = self._is_showing, bool(self._floating())
            if was_showing or self._is_showing:
                self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for item in self._floating():
                painter.resetTransform()
                painter.translate(-QPointF(self._panel.pos()))
                painter.setTransform(item.sceneTransform(), combine=True)
                painter.setOpacity(item.opacity())
                painter.drawPixmap(item.offset(), item.pixmap())


class SidePanel(QFrame):
    turned = Signal()  # to or from a page that the table draws

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.setProperty("role", "card")
        self._pages = QStackedWidget()
        self.tabs = QButtonGroup(self)
        self.tabs.idClicked.connect(self._turn)
        self._drawn_page: QWidget | None = None
        self._corners: dict[QWidget, QWidget] = {}
        self._tabs_row = row(STRETCH, gap=2)
        self.setLayout(column(self._tabs_row, self._pages, gap=2, margin=_MARGIN))
        self._glass = Glass(self, view)

    def add_page(self, title: str, page: QWidget, corner: QWidget | None = None) -> None:
        """The `corner` stands beside the tabs while its page is open."""
        index = self._pages.addWidget(page)
        if corner:
            self._corners[page] = corner
            self._tabs_row.addWidget(corner)
            corner.setVisible(index == 0)
        tab = Button(title, role="tab")
        tab.setCheckable(True)
        tab.setChecked(index == 0)
        self.tabs.addButton(tab, index)
        self._tabs_row.insertWidget(index, tab)
        self._glass.raise_()

    def add_drawn_page(self, title: str) -> None:
        """While it is open the panel folds up to its tabs, and the table draws in the room under them."""
        self._drawn_page = QWidget()
        self.add_page(title, self._drawn_page)
        self._pages.setVisible(not self.folded_height())

    def folded_height(self) -> int:
        """0 while it is not folded."""
        is_folded = self._drawn_page is not None and self._pages.currentWidget() is self._drawn_page
        return self._tabs_row.sizeHint().height() + 2 * _MARGIN + 2 if is_folded else 0

    def turn_to(self, page: QWidget) -> None:
        self.tabs.button(self._pages.indexOf(page)).click()
        page.setFocus()

    def _turn(self, index: int) -> None:
        was = self.folded_height()
        self._pages.setCurrentIndex(index)
        self._pages.setVisible(not self.folded_height())
        for page, corner in self._corners.items():
            corner.setVisible(page is self._pages.currentWidget())
        if was != self.folded_height():
            self.turned.emit()

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._glass.resize(self.size())
