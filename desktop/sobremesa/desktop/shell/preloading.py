"""Imports modules on another thread, so that the window answers meanwhile."""

import gc
import sys
import threading
from collections.abc import Sequence
from importlib import import_module

from PySide6.QtCore import QObject, Signal

from sobremesa.core.registry import GAME_IDS

# What a game needs, and the home screen does not.
FOR_PLAY = [
    "filelock",
    "sobremesa.desktop.shell.audio.sounds",
    "sobremesa.desktop.shell.kept_game",
    "sobremesa.desktop.shell.screens.local_game",
    *(f"sobremesa.desktop.{game_id}.presenter" for game_id in GAME_IDS),
    "sobremesa.desktop.shell.screens.setup.new_game",
    *(f"sobremesa.desktop.{game_id}.setup_guide" for game_id in GAME_IDS),
    *(f"sobremesa.host.games.{game_id}" for game_id in GAME_IDS),
    *(f"sobremesa.core.{game_id}.roster" for game_id in GAME_IDS),
    "sobremesa.desktop.shell.progress.ledger",
    *(f"sobremesa.desktop.{game_id}.text.scorebook" for game_id in GAME_IDS),
]


class Preloader(QObject):
    finished = Signal()

    def __init__(self, modules: Sequence[str]) -> None:
        super().__init__()
        self._modules = modules

    def start(self) -> None:
        threading.Thread(target=self._import).start()

    def _import(self) -> None:
        loaded = len(sys.modules)
        try:
            for name in self._modules:
                import_module(name)
            if len(sys.modules) > loaded:
                gc.freeze()  # a full collection that walked every module would take several frames
        finally:
            self.finished.emit()
