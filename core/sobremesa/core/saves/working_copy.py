"""Keeps a file in step with a match in play."""

import os
from pathlib import Path
from typing import Final

from sobremesa.core.log import Move
from sobremesa.core.saves.records import goto_record, labels_record
from sobremesa.core.saves.text import encode_line
from sobremesa.core.saves.writing import encode_moves, patiently, write_save
from sobremesa.core.timeline import AnyTimeline

# Lines that undoing has made useless. So many are rare, and dropping them keeps a file within the limits.
MOST_SPARE_LINES: Final = 10_000

_Fingerprint = tuple[int, int, int]


class WorkingCopy:
    """The first `sync` replaces whatever is at `path`: never give it the path of a damaged save."""

    def __init__(self, timeline: AnyTimeline, path: Path, most_spare_lines: int = MOST_SPARE_LINES) -> None:
        self.timeline = timeline
        self.path = path
        self._most_spare_lines = most_spare_lines
        # What the file holds, as long as it still has this fingerprint.
        self._fingerprint: _Fingerprint | None = None
        self._moves: list[Move] = []
        self._cursor = 0
        self._labels = timeline.labels
        self._lines = 0

    def sync(self) -> None:
        """Make the file agree with the timeline, on the disk itself.

        Raises `OSError`. The next call then writes the whole file anew, as it does if the file is gone or
        something else has changed it.
        """
        timeline = self.timeline
        expected, self._fingerprint = self._fingerprint, None
        kept = self._count_kept()
        is_intact = expected is not None and expected == _fingerprint_of(self.path)
        # No line says "forget the undone moves" but a new move.
        is_cut = kept == len(timeline.moves) < len(self._moves)
        if is_intact and not is_cut and self._lines < len(timeline.moves) + self._most_spare_lines:
            self._append(self._new_lines(kept))
        else:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_save(timeline, self.path)
            self._lines = len(timeline.moves)
        del self._moves[kept:]
        self._moves.extend(timeline.moves[kept:])
        self._cursor = timeline.cursor
        self._labels = timeline.labels
        self._fingerprint = _fingerprint_of(self.path)

    def _count_kept(self) -> int:
        """How many of the written moves still stand. A move only ever follows the same earlier ones."""
        moves = self.timeline.moves
        count = min(len(moves), len(self._moves))
        while count > 0 and moves[count - 1] is not self._moves[count - 1]:
            count -= 1
        return count

    def _new_lines(self, kept: int) -> list[bytes]:
        timeline = self.timeline
        lines = []
        if timeline.labels != self._labels:
            lines.append(encode_line(labels_record(timeline.labels)))
        has_new_moves = kept < len(timeline.moves)
        cursor = kept if has_new_moves else timeline.cursor
        if cursor != self._cursor:
            lines.append(encode_line(goto_record(cursor)))
        return lines + encode_moves(timeline, kept) if has_new_moves else lines

    def _append(self, lines: list[bytes]) -> None:
        if not lines:
            return
        # Unlike "ab", this never makes a file without a header.
        with patiently(lambda: self.path.open("r+b")) as file:
            file.seek(0, os.SEEK_END)
            file.write(b"".join(lines))
            file.flush()
            os.fsync(file.fileno())
        self._lines += len(lines)


def _fingerprint_of(path: Path) -> _Fingerprint | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
