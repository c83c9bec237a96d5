"""The games kept on this computer: a save each, with a picture and a summary beside it."""

import json
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QFile, QLockFile

from sobremesa.core.errors import SobremesaError
from sobremesa.core.fields import Field
from sobremesa.core.log import LONGEST_NAME, LONGEST_TITLE
from sobremesa.core.registry import GAME_IDS
from sobremesa.core.saves.reading import read_save
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import language_code
from sobremesa.desktop.narration import narrator_for

SUFFIX = ".sobremesa"

_LONGEST_PROGRESS = 100


@dataclass(frozen=True)
class Summary:
    """Enough to list a game without folding its moves. It is only a cache of the save."""

    game: str
    title: str
    names: list[str]
    progress: str  # as the table words it
    winners: list[int]  # none until the game is over


class Library:
    def __init__(self, home: Path) -> None:
        self.folder = home / "games"

    def new_path(self, game_id: str) -> Path:
        """Never made from anything that a player typed."""
        return self.folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{game_id}-{secrets.token_hex(3)}{SUFFIX}"

    def holds(self, path: Path) -> bool:
        return path.resolve().parent == self.folder.resolve()

    def recent(self) -> list[tuple[Path, datetime]]:
        """Every save and when it was last played, the latest first."""
        found = []
        with suppress(OSError):
            for path in self.folder.glob(f"*{SUFFIX}"):
                with suppress(OSError):
                    found.append((path, datetime.fromtimestamp(path.stat().st_mtime)))
        return sorted(found, key=lambda entry: entry[1], reverse=True)

    def summary(self, path: Path) -> Summary | None:
        """None for a save that cannot be opened."""
        with suppress(OSError, ValueError, RecursionError):
            cached = Field(json.loads(_summary_path(path).read_bytes()), "summary")
            if cached["stamp"].value == _stamp(path):
                return Summary(
                    cached["game"].word(GAME_IDS),
                    cached["title"].text(LONGEST_TITLE),
                    [name.text(LONGEST_NAME) for name in cached["names"].each(1, 8)],
                    cached["progress"].text(_LONGEST_PROGRESS),
                    [
                        seat.whole(0, len(cached["names"].each(1, 8)) - 1)
                        for seat in cached["winners"].each(0, 8)
                    ],
                )
        try:
            return self.summarise(path, read_save(path).timeline)
        except SobremesaError:
            return None

    def summarise(self, path: Path, timeline: AnyTimeline) -> Summary:
        game, labels = timeline.game, timeline.labels
        names = [player.name for player in labels.players]
        progress = narrator_for(timeline).progress(timeline.state)
        summary = Summary(game.id, labels.title, names, progress, game.winners(timeline.state))
        with suppress(OSError):
            cached = json.dumps({**asdict(summary), "stamp": _stamp(path)})
            _summary_path(path).write_text(cached, encoding="ascii")
        return summary

    def claim(self, path: Path) -> QLockFile | None:
        """The right to write a save, or None if another window has it."""
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(path.with_suffix(".lock")))
        lock.setStaleLockTime(0)  # a game may stay open for days; a dead owner is still noticed
        # Where no lock can be made, no save can be either, and that is reported when it is tried.
        is_taken = not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError
        return None if is_taken else lock

    def delete(self, path: Path) -> None:
        """To the system's bin where there is one. Raises `OSError`."""
        if not QFile(str(path)).moveToTrash():
            path.unlink(missing_ok=True)
        for extra in (picture_path(path), _summary_path(path)):
            extra.unlink(missing_ok=True)


def picture_path(path: Path) -> Path:
    return path.with_suffix(".png")


def _summary_path(path: Path) -> Path:
    return path.with_suffix(".json")


def _stamp(path: Path) -> list[int | str]:
    """Changes whenever a summary goes out of date."""
    status = path.stat()
    return [status.st_size, status.st_mtime_ns, language_code()]
