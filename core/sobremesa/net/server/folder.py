"""A server's files: its own secret and port, and a save and a private record for each table."""

import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock, Timeout

from sobremesa.core.errors import SobremesaError
from sobremesa.core.log import Setup
from sobremesa.core.saves.migrations import SERVER, TABLE, Format
from sobremesa.core.saves.reading import read_save
from sobremesa.core.saves.text import PADDING, parse_object, read_text
from sobremesa.core.saves.working_copy import WorkingCopy
from sobremesa.core.saves.writing import write_atomically
from sobremesa.core.timeline import AnyTimeline
from sobremesa.host.shared.record import Record, new_secret
from sobremesa.net.links import TABLE_NAME

T = TypeVar("T")


class FolderInUse(SobremesaError):
    pass


@dataclass(frozen=True)
class Identity:
    secret: str  # for making tables
    port: int = 0


class TableFiles:
    def __init__(self, folder: Path, name: str) -> None:
        self._record_path, self._save_path = folder / f"{name}.json", folder / f"{name}.sobremesa"
        self._kept: Record | None = None
        self._copy: WorkingCopy | None = None
        self._copied: tuple[Setup, int, object, object] | None = None

    def read_record(self) -> Record:
        self._kept = _read(self._record_path, TABLE, Record)
        return self._kept

    def read(self) -> tuple[Record, AnyTimeline | None]:
        """Raises a `SobremesaError`. A move that a crash cut short was never told, so it is no loss."""
        record = self.read_record()
        if not record.has_begun:
            return record, None
        loaded = read_save(self._save_path)
        if loaded.damage and not loaded.torn:
            raise loaded.damage
        loaded.timeline.drop_undone()
        self._copied = _version_of(loaded.timeline)
        return record, loaded.timeline

    def keep(self, record: Record, timeline: AnyTimeline | None) -> None:
        """A crash between the two files must not repeat a revision, nor begin or end a game with no save."""
        if timeline and not (self._kept and self._kept.stage is record.stage):
            self._keep_save(timeline, is_whole=True)
        if record is not self._kept and record != self._kept:
            _write(self._record_path, TABLE, record)
        self._kept = record
        if timeline:
            self._keep_save(timeline, is_whole=False)

    def last_changed(self) -> float:
        return max(path.stat().st_mtime for path in (self._record_path, self._save_path) if path.exists())

    def delete(self) -> None:
        self._record_path.unlink()
        self._save_path.unlink(missing_ok=True)

    def _keep_save(self, timeline: AnyTimeline, is_whole: bool) -> None:
        if (version := _version_of(timeline)) != self._copied:
            if is_whole or self._copy is None:
                self._copy = WorkingCopy(timeline, self._save_path)
            self._copy.sync()
            self._copied = version


class Folder:
    def __init__(self, path: Path) -> None:
        """Raises `FolderInUse`, another `SobremesaError`, or `OSError`."""
        self._tables, self._identity_path = path / "tables", path / "server.json"
        self.certificate_path = path / "certificate.pem"
        path.mkdir(0o700, parents=True, exist_ok=True)
        self._lock = FileLock(path / "server.lock", timeout=0, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise FolderInUse(f"another server is using {path}") from None
        self._tables.mkdir(0o700, exist_ok=True)
        for unfinished in self._tables.glob(".*.tmp"):
            unfinished.unlink()
        if not self._identity_path.exists():
            _write(self._identity_path, SERVER, Identity(new_secret()))
        self.identity = _read(self._identity_path, SERVER, Identity)

    def keep_port(self, port: int) -> None:
        if port != self.identity.port:
            self.identity = Identity(self.identity.secret, port)
            _write(self._identity_path, SERVER, self.identity)

    def names(self) -> list[str]:
        return [path.stem for path in self._tables.glob("*.json") if TABLE_NAME.fullmatch(path.stem)]

    def has(self, name: str) -> bool:
        return bool(TABLE_NAME.fullmatch(name)) and (self._tables / f"{name}.json").exists()

    def files_of(self, name: str) -> TableFiles:
        return TableFiles(self._tables, name)

    def add(self, record: Record) -> str:
        name = secrets.token_hex(6)
        self.files_of(name).keep(record, None)
        return name

    def close(self) -> None:
        self._lock.release()


def _version_of(timeline: AnyTimeline) -> tuple[Setup, int, object, object]:
    return timeline.setup, timeline.cursor, timeline.moves[-1:], timeline.labels


def _read(path: Path, format: Format, kind: type[T]) -> T:
    try:
        stored = parse_object(read_text(path).strip(PADDING))
        version = format.version_of(stored)
        return msgspec.convert(format.upgrade(stored.get("data", {}), version), kind, str_keys=True)
    except (SobremesaError, msgspec.ValidationError) as error:
        raise SobremesaError(f"{path} cannot be read: {error}") from None


def _write(path: Path, format: Format, data: object) -> None:
    write_atomically(path, msgspec.json.encode({**format.stamp(), "data": data}) + b"\n", 0o600)
