"""Follows a game from outside the app, by reading its save through the public Python interface."""

import json
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

from common.project import ROOT

PERSON = 0

_PLAYERS = ["Ana", "bot:easy", "bot:easy"]
_SEED = 7


def _core() -> ModuleType:
    """The checkout's, also in a Python that does not have the project installed."""
    if str(ROOT / "core") not in sys.path:
        sys.path.append(str(ROOT / "core"))
    return import_module("sobremesa.core")


def write_new_game(path: Path, game: str, options: dict[str, int]) -> None:
    _core().new_match(game, _PLAYERS, options, _SEED).save(path)
    # Options at their defaults are left out, since an older copy of the app may not know them all.
    header = json.loads(path.read_bytes()) | {"options": options}
    path.write_text(json.dumps(header) + "\n", encoding="utf-8")


class Autosave:
    """The one game in an app's home folder, as it was at the last `refresh`."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._text = b""
        self._seats: list[int] = []  # of the moves that stand
        self.to_act: int | None = None

    @property
    def exists(self) -> bool:
        return bool(self._text)

    @property
    def cursor(self) -> int:
        return len(self._seats)

    @property
    def bot_moves(self) -> int:
        return self.cursor - self._seats.count(PERSON)

    def refresh(self) -> bool:
        """Whether it had changed."""
        path = next(self._home.glob("games/*.sobremesa"), None)
        text = path.read_bytes() if path else b""
        if text == self._text or not text.endswith(b"\n"):
            return False
        self._text = text
        seats: list[int] = []
        cursor = 0
        for line in map(json.loads, text.splitlines()[1:]):
            if "move" in line:
                seats[cursor:] = [line["seat"]]
            cursor = line.get("move", line.get("goto", cursor))
        self._seats = seats[:cursor]
        copy = self._home.with_name("seen.sobremesa")  # the app may be writing to its own
        copy.write_bytes(text)
        self.to_act = _core().load_match(copy).to_act
        return True
