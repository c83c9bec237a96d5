"""The screens that are open, one on top of another."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from sobremesa.desktop.shell.screens.page import Page

if TYPE_CHECKING:
    from sobremesa.desktop.shell.play.table import Table

Screen: TypeAlias = "Page | Table"


class ScreenStack(QStackedWidget):
    """Keeps each screen with the way to make it, so that all can be remade in another language or theme."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._screens: list[tuple[Callable[[], Screen], Screen]] = []

    @property
    def top(self) -> Screen:
        return self._screens[-1][1]

    def push(self, make: Callable[[], Screen]) -> None:
        screen = make()
        if isinstance(screen, Page):
            screen.closed.connect(self.pop)
        if len(self._screens) > 1 and type(self.top) is type(screen):  # asked for twice, it opens once
            self._discard(self._screens.pop()[1])
        self._screens.append((make, screen))
        self.addWidget(screen)
        self._show_top()

    def pop(self) -> None:
        """The bottom screen stays."""
        if len(self._screens) > 1:
            self._discard(self._screens.pop()[1])
            self._show_top()

    def pop_to_bottom(self) -> None:
        while len(self._screens) > 1:
            self._discard(self._screens.pop(1)[1])
        self._show_top()

    def clear(self) -> list[Callable[[], Screen]]:
        """Returns the ways to make what was there."""
        screens, self._screens = self._screens, []
        for _, screen in screens:  # bottom first, so that none is shown on the way
            self._discard(screen)
        return [make for make, _ in screens]

    def _show_top(self) -> None:
        self.setCurrentWidget(self.top)
        self.top.setFocus()
        self.changed.emit()

    def _discard(self, screen: Screen) -> None:
        screen.leave()
        self.removeWidget(screen)
        screen.deleteLater()
