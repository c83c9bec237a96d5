"""Small files of entries, which two windows may change at once and a full disk does not lose."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from sobremesa.core.fields import Json
from sobremesa.core.saves.documents import Document
from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.desktop.shell.storage.locking import locked

# From an entry as it is on disk, which is empty if there is none, to what should be there.
Revision = Callable[[Json], Json]

RETRY_MS = 5000


class Notebooks(QObject):
    failed = Signal(Path, OSError)  # the change holds for this run, and is tried again
    found_unreadable = Signal(object)  # a `Document`

    def __init__(self, home: Path) -> None:
        super().__init__()
        self._folder = home / "practice"
        self._unwritten: dict[Path, list[tuple[str, Revision]]] = {}
        self._cache: dict[Path, tuple[object, Json]] = {}
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(lambda: self.catch_up(is_quiet=True))

    def path(self, profile: Profile, name: str) -> Path:
        return self._folder / profile.id / f"{name}.json"

    def entries(self, path: Path) -> dict[str, Json]:
        """Those that are objects. Any others stay in the file."""
        stamp = None
        with suppress(OSError):
            status = path.stat()
            stamp = status.st_ino, status.st_mtime_ns, status.st_size
        if path not in self._cache or self._cache[path][0] != stamp:
            self._cache[path] = stamp, self._load(_document(path)) if stamp else {}
        entries = self._revised(path, self._cache[path][1])
        return {key: entry for key, entry in entries.items() if isinstance(entry, dict)}

    def revise(self, path: Path, key: str, revision: Revision) -> None:
        """It is given whatever another window has written by then, and decides if it still applies."""
        entry = self.entries(path).get(key, {})
        if revision(entry) != entry:
            self._unwritten.setdefault(path, []).append((key, revision))
            self.catch_up()

    def catch_up(self, is_quiet: bool = False) -> None:
        for path in list(self._unwritten):
            document = _document(path)
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                with locked(path.parent):
                    document.store(self._revised(path, self._load(document)))
            except OSError as error:
                self._retry.start(RETRY_MS)  # or a kill would lose it, long after there was room again
                if not is_quiet:
                    self.failed.emit(path, error)
                return  # a later file may speak of what this one holds
            if not document.is_newer:
                del self._unwritten[path]
                self._cache.pop(path, None)

    def _load(self, document: Document) -> Json:
        data = document.load()
        if document.set_aside or document.is_newer:
            self.found_unreadable.emit(document)
        return data

    def _revised(self, path: Path, stored: Json) -> Json:
        entries = dict(stored)
        for key, revision in self._unwritten.get(path, []):
            entry = entries.get(key)
            entries[key] = revision(entry if isinstance(entry, dict) else {})
        return entries


def _document(path: Path) -> Document:
    return Document(path, "practice")
