"""A file of JSON lines that only grows, and that several windows may add to."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sobremesa.core.fields import Json
from sobremesa.core.saves.errors import BadSave, Problem
from sobremesa.core.saves.text import PADDING, encode_line, read_text
from sobremesa.core.saves.writing import patiently, write_atomically
from sobremesa.desktop.shell.storage.locking import locked


def read_lines(path: Path) -> list[bytes]:
    """Raises `BadSave` for a file that is there and cannot be read."""
    try:
        lines = (line.strip(PADDING) for line in read_text(path).splitlines())
    except BadSave as error:
        if error.problem in (Problem.MISSING, Problem.EMPTY):
            return []
        raise
    return [line for line in lines if line]


def append(path: Path, records: Sequence[Json]) -> None:
    """Adds all of them, or raises `OSError` and adds none."""
    with locked(path):
        _make_utf8(path)
        with patiently(lambda: path.open("a+b", buffering=0)) as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - 1))
            # A line that a power cut left unfinished must not swallow the next.
            data = (b"" if file.read(1) in (b"", b"\n") else b"\n") + b"".join(map(encode_line, records))
            try:
                while data:
                    data = data[file.write(data) :]
                os.fsync(file.fileno())
            except OSError:
                with suppress(OSError):
                    file.truncate(size)
                raise


def _make_utf8(path: Path) -> None:
    """An editor may have saved it as UTF-16."""
    with suppress(FileNotFoundError, BadSave):
        with path.open("rb") as file:
            encoding = json.detect_encoding(file.read(4))
        if not encoding.startswith("utf-8"):
            write_atomically(path, read_text(path))
