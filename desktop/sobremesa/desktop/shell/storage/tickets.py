"""The links back to this computer's seats. Whoever reads one can take the seat, so they are private.

Each table has a file of its own, replaced whole, so neither a kill nor a second window can lose a link.
"""

import hashlib
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from sobremesa.core.errors import BadData
from sobremesa.core.fields import Field, Json
from sobremesa.core.log import LONGEST_NAME
from sobremesa.core.registry import GAME_IDS
from sobremesa.core.saves.documents import Document

LONGEST_LINK = 2000

_PRIVATE = 0o600


@dataclass(frozen=True)
class Ticket:
    """A link, and what was last heard of its table, so that Home can list it with no network."""

    table: str  # the same for every link to it
    link: str
    game: str
    is_hosted_here: bool = False
    has_rights: bool = True  # to play or to manage, and not only to watch
    names: list[str] = field(default_factory=list)  # empty for an open seat
    has_begun: bool = False
    waits_for: str = ""
    is_my_turn: bool = False
    has_ended: bool = False  # and is hosted on only for those who were away


class Tickets(QObject):
    changed = Signal()

    def __init__(self, home: Path) -> None:
        super().__init__()
        self.out_of_reach: set[str] = set()  # the tables that did not answer when last asked
        self.folder = home / "network"
        self.set_aside: list[Path] = []  # unreadable files, of which the player has not been told

    def all(self) -> list[Ticket]:
        """Those that can be read, the ones that wait for this player first. Any others stay on disk."""
        paths = []
        with suppress(OSError):
            paths = sorted(self.folder.glob("seat-????????????????.json"))
        return sorted(filter(None, map(self._read, paths)), key=lambda ticket: not ticket.is_my_turn)

    def find(self, table: str) -> Ticket | None:
        return self._read(self.path_of(table))

    def keep(self, ticket: Ticket) -> None:
        """Raises `OSError`."""
        if ticket != self.find(ticket.table):
            self._store(Document(self.path_of(ticket.table), "seat", _PRIVATE), asdict(ticket))
            self.changed.emit()

    def note_reach(self, table: str, is_reached: bool) -> None:
        if is_reached == (table in self.out_of_reach):
            self.out_of_reach ^= {table}
            self.changed.emit()

    def forget(self, table: str) -> None:
        """Raises `OSError`."""
        self.path_of(table).unlink(missing_ok=True)
        self.copy_of(table).unlink(missing_ok=True)
        self.changed.emit()

    def days_unchanged(self, table: str) -> float:
        """Raises `OSError`."""
        return (time.time() - self.path_of(table).stat().st_mtime) / 86400

    def server(self, name: str) -> str:
        """A link that may create tables: "chosen" by the player, or this computer's "own"."""
        link = self._load(self._server_document(name)).get("link")
        return link if isinstance(link, str) else ""

    def keep_server(self, name: str, link: str) -> None:
        """Raises `OSError`."""
        if link != self.server(name):
            self._store(self._server_document(name), {"link": link})

    def make_folder(self) -> Path:
        """Raises `OSError`."""
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        return self.folder

    def path_of(self, table: str) -> Path:
        return self.folder / f"seat-{hashlib.sha256(table.encode()).hexdigest()[:16]}.json"

    def copy_of(self, table: str) -> Path:
        """Where a guest keeps the game as it last saw it, in case the host never comes back."""
        return self.path_of(table).with_suffix(".sobremesa")

    def _server_document(self, name: str) -> Document:
        return Document(self.folder / f"{name}-server.json", "server link", _PRIVATE)

    def _store(self, document: Document, data: Json) -> None:
        self.make_folder()
        document.store(data)

    def _load(self, document: Document) -> Json:
        data = document.load()
        if document.set_aside:
            self.set_aside.append(document.set_aside)
        return data

    def _read(self, path: Path) -> Ticket | None:
        stored = Field(self._load(Document(path, "seat")), "seat")
        try:
            return Ticket(
                stored["table"].text(LONGEST_LINK),
                stored["link"].text(LONGEST_LINK),
                stored["game"].word(GAME_IDS),
                stored["is_hosted_here"].flag(),
                stored["has_rights"].flag(),
                [name.text(LONGEST_NAME) for name in stored["names"].each(0, 8)],
                stored["has_begun"].flag(),
                stored["waits_for"].text(LONGEST_NAME),
                stored["is_my_turn"].flag(),
                stored.get("has_ended", False).flag(),
            )
        except BadData:
            return None
