"""The games kept on this computer: a save each, with a picture beside it.

The folder alone says which games there are. The index only spares reading them: a summary in it counts
while the save has the size and time that it had then, so losing or overwriting the index costs only time.
"""

import hashlib
import json
import os
import secrets
import zlib
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QFile

from sobremesa.core.errors import SobremesaError
from sobremesa.core.saves.reading import read_save
from sobremesa.core.saves.writing import write_atomically, write_save
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import language_code
from sobremesa.desktop.shell.storage.rescues import Rescues
from sobremesa.desktop.shell.storage.summary import Summary, summary_of

SUFFIX = ".sobremesa"

_INDEX = "library-1.cache"  # the number changes with `Summary`
_MILLISECOND = 1_000_000

_Stamp = tuple[int, int]  # a file's time, in nanoseconds, and its size


class Listed(NamedTuple):
    name: str  # of its file
    stamp: _Stamp
    summary: Summary | None  # None for a save that cannot be opened

    @property
    def played(self) -> datetime:
        return datetime.fromtimestamp(self.stamp[0] / 1e9)

    @property
    def can_go_on(self) -> bool:
        return self.summary is not None and not self.summary.is_over


class Library:
    def __init__(self, home: Path) -> None:
        self.folder = home / "games"
        self.rescues = Rescues(home)
        self._index_path = home / _INDEX
        self._unread: list[tuple[_Stamp, str]] = []  # the latest last
        self._is_index_behind = False
        self._language = ""  # of the last scan

    def new_path(self, game_id: str) -> Path:
        """Never made from anything that a player typed."""
        return self.folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{game_id}-{secrets.token_hex(3)}{SUFFIX}"

    def path_for_table(self, game_id: str, table: str) -> Path:
        """Where a game that was played with other machines goes when it ends."""
        return self.folder / f"shared-{game_id}-{hashlib.sha256(table.encode()).hexdigest()[:12]}{SUFFIX}"

    def is_ordinary(self, path: Path) -> bool:
        """Whether `new_path` made it. Any other name stands for one table or one attempt at a deal."""
        return path.name[:1].isdigit()

    def holds(self, path: Path) -> bool:
        return path.resolve().parent == self.folder.resolve()

    @property
    def unread(self) -> int:
        """How many games `games` leaves out, until `read_on` has reached them."""
        return len(self._unread)

    @property
    def is_scanned(self) -> bool:
        """Since the start, and since the language last changed."""
        return self._language == language_code()

    def games(self) -> list[Listed]:
        """As the folder was at the last `scan`, the latest first."""
        listed = [game for game in self._known.values() if not (game.summary and game.summary.is_blank)]
        return sorted(listed, key=lambda game: game.stamp, reverse=True)

    def find(self, name: str) -> Listed | None:
        """A game by the name of its file, even if it is unread."""
        self.scan()
        self._unread.sort(key=lambda entry: entry[1] == name)
        if self._unread and self._unread[-1][1] == name:
            self._read_next()
        return next((game for game in self.games() if game.name == name), None)

    def scan(self) -> None:
        """Forget whatever has changed or gone since it was read."""
        stamps, self._language = self._stamps(), language_code()
        self._known = {
            name: game
            for name, game in self._known.items()
            if stamps.get(name) == game.stamp
            and (game.summary is None or game.summary.winners or game.summary.language == self._language)
        }
        self._unread = sorted((stamp, name) for name, stamp in stamps.items() if name not in self._known)

    def read_on(self, seconds: float) -> None:
        """Read unread saves for about so long, the latest first."""
        until = monotonic() + seconds
        while self._unread and monotonic() < until:
            self._read_next()

    def note(self, path: Path, timeline: AnyTimeline) -> None:
        """The save holds this timeline, and the caller its lock."""
        with suppress(OSError):
            self._known[path.name] = Listed(path.name, _stamp(path.stat()), summary_of(timeline))
            self._is_index_behind = True

    def store_index(self) -> None:
        if not self._is_index_behind:
            return
        # A save that could not be opened may open next time, or in the next version.
        readable = [game for game in self._known.values() if game.summary]
        with suppress(OSError):
            write_atomically(self._index_path, zlib.compress(json.dumps(readable).encode(), 1))
            self._is_index_behind = False

    def rename(self, path: Path, title: str) -> None:
        """The caller holds the save's lock. Raises `BadSave` and `OSError`."""
        loaded, played = read_save(path), path.stat()
        if loaded.damage and not loaded.torn:
            raise loaded.damage
        loaded.timeline.labels = replace(loaded.timeline.labels, title=title.strip())
        write_save(loaded.timeline, path)
        # It keeps its place in the list, and yet other windows see that it has changed.
        os.utime(path, ns=(played.st_atime_ns, played.st_mtime_ns + _MILLISECOND))
        self.note(path, loaded.timeline)

    def delete(self, path: Path) -> None:
        """To the system's bin where there is one. Raises `OSError`."""
        QFile(str(path)).moveToTrash()
        self.discard(path)

    def discard(self, path: Path) -> None:
        """For good. Raises `OSError`."""
        for file in (path, picture_path(path), path.with_suffix(".json")):  # earlier versions' summary
            file.unlink(missing_ok=True)
        self._known.pop(path.name, None)
        self.rescues.note(path, None)

    @cached_property
    def _known(self) -> dict[str, Listed]:
        # zlib's checksum refuses a damaged index, so the fields need no checking.
        with suppress(OSError, zlib.error, ValueError, TypeError):
            stored = json.loads(zlib.decompress(self._index_path.read_bytes()))
            return {name: Listed(name, tuple(stamp), Summary(*fields)) for name, stamp, fields in stored}
        return {}

    def _stamps(self) -> dict[str, _Stamp]:
        stamps = {}
        with suppress(OSError), os.scandir(self.folder) as files:
            for file in files:
                if file.name.endswith(SUFFIX):
                    with suppress(OSError):
                        stamps[file.name] = _stamp(file.stat())
        for name, rescue in self.rescues.find().items():  # further on than the library's own file
            with suppress(OSError, ValueError):
                stamps[Path(name).name] = _stamp(rescue.stat())
        return stamps

    def _read_next(self) -> None:
        stamp, name = self._unread.pop()
        self._known[name] = Listed(name, stamp, self._read(name))
        self._is_index_behind = True

    def _read(self, name: str) -> Summary | None:
        for path in filter(None, (self.rescues.find().get(name), self.folder / name)):
            with suppress(SobremesaError):
                loaded = read_save(path)
                summary = summary_of(loaded.timeline)
                return summary._replace(is_blank=False) if loaded.damage else summary
        return None


def picture_path(path: Path) -> Path:
    return path.with_suffix(".png")


def _stamp(status: os.stat_result) -> _Stamp:
    return status.st_mtime_ns, status.st_size
