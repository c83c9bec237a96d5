"""A message laid over the top of the window. It asks nothing, and play goes on under it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.widgets.controls import Button, announce, label, row

PASSING_MS = 8000


class Notice(QFrame):
    def __init__(self, parent: QWidget, text: str, remedy: Button | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "notice")
        self.text = text
        self.remedy = remedy
        self.close_button = Button(tr("Close"), self.hide, "close", "icon")
        layout = row(
            label(text, wrap=True), *([remedy] if remedy else []), self.close_button, gap=10, margin=10
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.show()
        announce(self, text)


class Notices:
    """The few latest, one under another."""

    _MOST = 3

    def __init__(self, parent: QWidget) -> None:
        self._parent = parent
        self._notices: list[Notice] = []

    @property
    def shown(self) -> list[Notice]:
        return [notice for notice in self._notices if not notice.isHidden()]

    def add(self, text: str, remedy: Button | None = None) -> Notice:
        kept = [notice for notice in self.shown if notice.text != text][1 - self._MOST :]
        for notice in self._notices:
            if notice not in kept:
                notice.hide()
                notice.deleteLater()
        self._notices = [*kept, Notice(self._parent, text, remedy)]
        self.arrange()
        return self._notices[-1]

    def mention(self, text: str) -> None:
        """Nothing has gone wrong, so it leaves by itself."""
        notice = self.add(text)
        QTimer.singleShot(PASSING_MS, notice, notice.hide)

    def dismiss(self, text: str | None = None) -> None:
        for notice in self.shown:
            if text in (None, notice.text):
                notice.hide()

    def arrange(self) -> None:
        room, letter = self._parent.width(), self._parent.font().pixelSize()
        width, top = min(room - 16, max(round(room * 0.55), 44 * letter)), 8
        for notice in self.shown:
            notice.setGeometry((self._parent.width() - width) // 2, top, width, notice.heightForWidth(width))
            notice.raise_()
            top += notice.height() + 6
