"""Stands in the way of leaving a game whose moves are not on disk."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from sobremesa.desktop.shell.screen_stack import ScreenStack
from sobremesa.desktop.shell.storage.rescues import Rescues
from sobremesa.desktop.shell.widgets.file_dialogs import FileDialogs
from sobremesa.desktop.shell.widgets.notices import Notices

if TYPE_CHECKING:
    from sobremesa.desktop.shell.kept_game import KeptGame


class Leaving:
    def __init__(self, stack: ScreenStack, notices: Notices, files: FileDialogs, rescues: Rescues) -> None:
        self._stack, self._notices, self._files, self._rescues = stack, notices, files, rescues
        self._game: KeptGame | None = None
        self._after_saving: Callable[[], object] | None = None
        files.saved.connect(self._saved)

    def guard(self, game: KeptGame | None) -> None:
        self._game, self._after_saving = game, None

    def asks_before(self, go: Callable[[], object]) -> bool:
        """If leaving would lose moves, ask; and `go` once they are saved or given up."""
        game = self._game
        if game is None or not game.is_at_risk():
            return False
        from sobremesa.desktop.shell.screens.unsaved import UnsavedQuestion

        def abandon() -> None:
            self._stack.pop()
            with game.given_up():
                go()

        def make() -> UnsavedQuestion:
            page = UnsavedQuestion(game.unsaved_cause, self._rescues.can_be_noted())
            page.save_asked.connect(partial(self._files.ask_to_save, game.session))
            page.abandoned.connect(abandon)
            page.closed.connect(self._stay)
            return page

        self._notices.dismiss()
        self._after_saving = go
        self._stack.push(make)
        return True

    def _stay(self) -> None:
        self._after_saving = None

    def _saved(self) -> None:
        if go := self._after_saving:
            self._stay()
            self._stack.pop()
            go()
