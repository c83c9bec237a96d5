"""Remembers where a game was saved when its own folder could not be written."""

import json
import os
from contextlib import suppress
from pathlib import Path

# The room is taken while there is some, and then written over in place, which even a full disk allows.
_ROOM = 4096


class Rescues:
    def __init__(self, home: Path) -> None:
        self._path = home / "rescued.json"
        self._unwritten: dict[str, str] | None = None

    def make_room(self) -> None:
        if not self._path.exists():
            self._store(self._load())

    def can_be_noted(self) -> bool:
        """Whether a note would outlast this run of the app."""
        self._store(self._load())
        return self._unwritten is None

    def find(self) -> dict[str, Path]:
        """By the name of the game's own file."""
        return {name: Path(path) for name, path in self._load().items()}

    def note(self, save: Path, rescue: Path | None) -> None:
        """None says that the game's own file has every move again."""
        entries = {name: path for name, path in self._load().items() if name != save.name}
        if rescue:
            entries[save.name] = str(rescue.absolute())
        if entries != self._load():
            self._store(entries)

    def _load(self) -> dict[str, str]:
        if self._unwritten is not None:
            return self._unwritten
        with suppress(OSError, ValueError, AttributeError, RecursionError):
            return {name: str(path) for name, path in json.loads(self._path.read_bytes()).items()}
        return {}

    def _store(self, entries: dict[str, str]) -> None:
        self._unwritten = entries
        with suppress(OSError):
            self._path.touch()
            with self._path.open("r+b") as file:
                file.write(json.dumps(entries).encode().ljust(max(_ROOM, self._path.stat().st_size)))
                file.flush()
                os.fsync(file.fileno())
            self._unwritten = None
