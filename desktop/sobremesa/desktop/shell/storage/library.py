"""The games kept on this computer: a save each, with a picture and a summary beside it."""

import hashlib
import json
import os
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QFile

from sobremesa.core.errors import SobremesaError
from sobremesa.core.fields import Field
from sobremesa.core.log import LONGEST_NAME, LONGEST_TITLE
from sobremesa.core.registry import GAME_IDS
from sobremesa.core.saves.reading import read_save
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import language_code
from sobremesa.desktop.narration import narrator_for
from sobremesa.desktop.shell.storage.rescues import Rescues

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
        self.rescues = Rescues(home)

    def new_path(self, game_id: str) -> Path:
        """Never made from anything that a player typed."""
        return self.folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{game_id}-{secrets.token_hex(3)}{SUFFIX}"

    def path_for_table(self, game_id: str, table: str) -> Path:
        """Where a game that was played with other machines goes when it ends."""
        return self.folder / f"shared-{game_id}-{hashlib.sha256(table.encode()).hexdigest()[:12]}{SUFFIX}"

    def holds(self, path: Path) -> bool:
        return path.resolve().parent == self.folder.resolve()

    def recent(self) -> list[tuple[Path, datetime]]:
        """Every save and when it was last played, the latest first."""
        found, paths = [], {self.folder / Path(name).name for name in self.rescues.find()}
        with suppress(OSError):
            paths.update(self.folder.glob(f"*{SUFFIX}"))
        sources = self._sources()
        for path in paths:
            with suppress(OSError):
                found.append((path, datetime.fromtimestamp(sources.get(path.name, path).stat().st_mtime)))
        return sorted(found, key=lambda entry: entry[1], reverse=True)

    def summary(self, path: Path) -> Summary | None:
        """None for a save that cannot be opened."""
        if rescue := self._sources().get(path.name):
            with suppress(SobremesaError):
                return _summary_of(read_save(rescue).timeline)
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
        summary = _summary_of(timeline)
        with suppress(OSError):
            cached = json.dumps({**asdict(summary), "stamp": _stamp(path)})
            _summary_path(path).write_text(cached, encoding="ascii")
        return summary

    def delete(self, path: Path) -> None:
        """To the system's bin where there is one. Raises `OSError`."""
        if not QFile(str(path)).moveToTrash():
            path.unlink(missing_ok=True)
        for extra in (picture_path(path), _summary_path(path)):
            extra.unlink(missing_ok=True)
        self.rescues.note(path, None)

    def _sources(self) -> dict[str, Path]:
        """The files that are further on than the library's own, by the name of that."""
        return {name: rescue for name, rescue in self.rescues.find().items() if os.path.isfile(rescue)}  # noqa: PTH113


def _summary_of(timeline: AnyTimeline) -> Summary:
    game, labels = timeline.game, timeline.labels
    names = [player.name for player in labels.players]
    progress = narrator_for(timeline).progress(timeline.state)
    return Summary(game.id, labels.title, names, progress, game.winners(timeline.state))


def picture_path(path: Path) -> Path:
    return path.with_suffix(".png")


def _summary_path(path: Path) -> Path:
    return path.with_suffix(".json")


def _stamp(path: Path) -> list[int | str]:
    """Changes whenever a summary goes out of date."""
    status = path.stat()
    return [status.st_size, status.st_mtime_ns, language_code()]
