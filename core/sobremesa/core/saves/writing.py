"""Writes whole files, so that a crash leaves either the old one or the new one."""

import errno
import os
import secrets
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final, TypeVar

from sobremesa.core.saves.records import goto_record, header_record, move_record
from sobremesa.core.saves.text import encode_line
from sobremesa.core.timeline import AnyTimeline

T = TypeVar("T")

_PAUSES: Final = [0.01, 0.05, 0.2]  # a list: compiled, a `Final` tuple of floats cannot be read


def write_save(timeline: AnyTimeline, path: Path) -> None:
    """Keeps the undone moves and the cursor. Raises `OSError`."""
    write_atomically(path, encode_save(timeline))


def encode_save(timeline: AnyTimeline) -> bytes:
    return b"".join([encode_line(header_record(timeline)), *encode_moves(timeline, 0)])


def encode_moves(timeline: AnyTimeline, first: int) -> list[bytes]:
    """The lines for the moves from that index on, and for the way back to the cursor."""
    game, moves = timeline.game, timeline.moves
    lines = [encode_line(move_record(game, index + 1, moves[index])) for index in range(first, len(moves))]
    if timeline.cursor != len(moves):
        lines.append(encode_line(goto_record(timeline.cursor)))
    return lines


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Replace a file, or raise `OSError` and leave it as it was. `mode` is for one that is new."""
    target = Path(os.path.realpath(path))  # a link stays a link
    # A rename would go through where writing is refused, or is not meant: a read-only file, a device.
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        code = errno.EISDIR if target.is_dir() else errno.EACCES
        raise OSError(code, os.strerror(code), str(path))
    temporary = target.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        temporary.touch(mode, exist_ok=False)
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, temporary)
        patiently(lambda: temporary.replace(target))
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            temporary.unlink()
    _flush_folder(target.parent)


def patiently(attempt: Callable[[], T]) -> T:
    """On Windows, a virus scanner or a search index holds a changed file open for a moment."""
    for pause in _PAUSES:
        try:
            return attempt()
        except PermissionError:
            time.sleep(pause)
    return attempt()


def _flush_folder(folder: Path) -> None:
    """Make a rename survive a power cut, on the systems that let a folder be opened."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
