"""What all the screens of one window share."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from sobremesa.core.registry import find_roster
from sobremesa.desktop.shell.audio.sounds import Sounds
from sobremesa.desktop.shell.storage.library import Library
from sobremesa.desktop.shell.storage.results import Records
from sobremesa.desktop.shell.storage.settings import Settings
from sobremesa.desktop.shell.worker import Worker


class Services(QObject):
    noticed = Signal(str)  # something went wrong, and the player should know

    def __init__(self, home: Path, outside_bots: Sequence[str] = ()) -> None:
        super().__init__()
        self.home = home
        self.outside_bots = list(outside_bots)
        self.settings = Settings(home)
        self.library = Library(home)
        self.records = Records(home)
        self.sounds = Sounds(self.settings)
        self.worker = Worker(self)

    def seat_kinds(self, game_id: str) -> list[str]:
        """Who can take a seat: "" for a person, then the bots."""
        return ["", *find_roster(game_id).levels, *self.outside_bots]
