"""The window's way to network play, which loads none of it until a player asks."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from sobremesa.desktop.shell.preloading import Preloader

if TYPE_CHECKING:
    from sobremesa.desktop.shell.screens.network_game import NetworkTable
    from sobremesa.desktop.shell.together.rooms import Rooms
    from sobremesa.desktop.shell.together.together import Together

_MODULES = ["sobremesa.desktop.shell.together.together", "sobremesa.desktop.shell.screens.network_game"]


class OnDemand(QObject):
    def __init__(self, rooms: Rooms, window: QWidget) -> None:
        super().__init__(window)
        self.together: Together | None = None
        self._rooms, self._window = rooms, window
        self._loader: Preloader | None = None
        self._wish: Callable[[Together], object] | None = None

    def call(self, wish: Callable[[Together], object]) -> None:
        """At once, or when the libraries are loaded; of several wishes made meanwhile, the last."""
        if self.together:
            wish(self.together)
        else:
            self._wish = wish
            self._window.setCursor(Qt.CursorShape.BusyCursor)
            self._load()

    def resume(self) -> None:
        """Games that were left unfinished are hosted and watched again."""
        if self._rooms.services.tickets.all():
            self._load()

    def return_to(self, table: str, shows_seats: bool) -> None:
        self.call(lambda together: together.return_to(table, shows_seats))

    def adopt(self, table: NetworkTable) -> None:
        if self.together and (stay := self.together.stay):
            table.lobby_asked.connect(stay.show_lobby)
            table.rematch_asked.connect(stay.await_rematch)
            table.rejoin_asked.connect(self.together.rejoin)

    def hang_up(self) -> None:
        """The player has gone elsewhere."""
        self._wish = None
        if self.together:
            self.together.hang_up()

    def asks_before_quitting(self) -> bool:
        return self.together is not None and self.together.asks_before_quitting()

    def close(self) -> None:
        self._loader = None
        if self.together:
            self.together.close()

    def _load(self) -> None:
        if self._loader is None:
            self._loader = Preloader(_MODULES)
            self._loader.finished.connect(self._loaded)
            self._loader.start()

    def _loaded(self) -> None:
        self._window.unsetCursor()
        if self._loader is None:  # the window has closed
            return
        from sobremesa.desktop.shell.together.together import Together

        self.together = Together(self._rooms, self._window)
        self.together.lookout.look()
        if wish := self._wish:
            self._wish = None
            wish(self.together)
