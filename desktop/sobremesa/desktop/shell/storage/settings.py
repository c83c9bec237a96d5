"""What the player has chosen, kept between runs."""

import os
from pathlib import Path
from typing import Any, Final

from platformdirs import user_data_path
from PySide6.QtCore import QObject, Signal

from sobremesa.core.fields import Json
from sobremesa.core.registry import GAME_IDS
from sobremesa.core.saves.documents import Document

STRETCH: Final = {"normal": 1.0, "relaxed": 1.6, "fast": 0.45, "instant": 0.0}
EFFORT: Final = {"normal": 1.0, "quick": 0.25, "long": 4.0}

# Each setting's values; the first is the default.
CHOICES: Final[dict[str, tuple[str | bool, ...]]] = {
    "language": ("system", "en", "es"),
    "theme": ("system", "light", "dark"),
    "text_size": ("system", "100", "115", "130", "150"),
    "speed": tuple(STRETCH),
    "thinking": tuple(EFFORT),
    "sound": (True, False),
    "sayings": (True, False),
    "motion": (True, False),
    "confirm_turn": (True, False),
    "tutor": ("off", "blunder", "mistake"),
    "chat": (True, False),
    "last_game": GAME_IDS,
    "by_hand": (False, True),
}


def home_folder() -> Path:
    return Path(os.environ.get("SOBREMESA_HOME") or user_data_path("Sobremesa", appauthor=False))


class Settings(QObject):
    changed = Signal(str)
    failed = Signal(OSError)

    def __init__(self, home: Path) -> None:
        super().__init__()
        self.document = Document(home / "settings.json", "settings")
        self._data = self.document.load()
        self._unsaved: Json = {}

    def __getitem__(self, name: str) -> Any:
        value = self._data.get(name)
        return value if value in CHOICES[name] else CHOICES[name][0]

    def __setitem__(self, name: str, value: object) -> None:
        # Read again first: another window may have changed another setting.
        self._unsaved[name] = value
        self._data = {**self._data, **self.document.load(), **self._unsaved}
        try:
            self.document.store(self._data)
            self._unsaved = {}
        except OSError as error:
            self.failed.emit(error)
        self.changed.emit(name)

    def section(self, name: str) -> Json:
        """A free-form part, such as the last set-up of each game. Whoever reads it checks it."""
        value = self._data.get(name)
        return dict(value) if isinstance(value, dict) else {}

    @property
    def stretch(self) -> float:
        """Of every pause and animation."""
        return STRETCH[self["speed"]]
