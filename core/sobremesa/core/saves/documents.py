"""The app's small JSON files: its settings, its statistics and its links."""

import errno
import json
from pathlib import Path

from sobremesa.core.errors import BadData
from sobremesa.core.fields import Field, Json
from sobremesa.core.saves.errors import BadSave, Problem
from sobremesa.core.saves.migrations import DOCUMENTS
from sobremesa.core.saves.text import PADDING, parse_object, read_text
from sobremesa.core.saves.writing import write_atomically


class Document:
    """One file of a `kind`, such as "settings". What it cannot read, it never erases."""

    def __init__(self, path: Path, kind: str, mode: int = 0o666) -> None:
        self.path = path
        self._mode = mode
        self.set_aside: Path | None = None  # where an unreadable file was moved
        self.is_newer = False  # a newer version wrote the file, so it is neither read nor written
        self._format = DOCUMENTS[kind]
        self._is_stuck = False  # unreadable, and it could not be moved

    def load(self) -> Json:
        """The stored data, or {} if there is none that can be read."""
        self.is_newer = self._is_stuck = False
        try:
            stored = parse_object(read_text(self.path).strip(PADDING))
            version = self._format.version_of(stored)
            return self._format.upgrade(Field(stored, "the file")["data"].mapping(), version)
        except BadSave as error:
            self.is_newer = error.problem == Problem.NEWER
            if error.problem not in (Problem.NEWER, Problem.MISSING):
                self._move_aside()
        except BadData:
            self._move_aside()
        return {}

    def store(self, data: Json) -> None:
        """Replace the stored data, unless it is a newer version's. Raises `OSError`."""
        self.load()  # the file may have changed since it was last seen
        if self.is_newer:
            return
        if self._is_stuck:
            raise OSError(errno.EACCES, "The file can be neither read nor set aside", str(self.path))
        text = json.dumps({**self._format.stamp(), "data": data}, indent=1)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, text.encode("ascii") + b"\n", self._mode)

    def _move_aside(self) -> None:
        try:
            number = 1
            while self._spare_name(number).exists():
                number += 1
            self.set_aside = self.path.rename(self._spare_name(number))
        except OSError:
            self._is_stuck = True

    def _spare_name(self, number: int) -> Path:
        return self.path.with_name(f"{self.path.stem}.unreadable-{number}{self.path.suffix}")
