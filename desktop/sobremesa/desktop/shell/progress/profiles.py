"""The people who share this computer, and which of them is at it.

A save holds only names, so a seat is known to be somebody's by its name. No two profiles have the same.
"""

import secrets
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from sobremesa.core.errors import BadData
from sobremesa.core.fields import Field, Json
from sobremesa.core.log import LONGEST_NAME
from sobremesa.core.saves.documents import Document
from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell import names
from sobremesa.desktop.shell.storage.locking import locked
from sobremesa.desktop.shell.storage.settings import Settings
from sobremesa.desktop.table.theme import TOKENS

_FIRST = "first"  # the same in every window, so the first profile need not be written until it changes
_NAMELESS = ("player", "player 1", "jugador", "jugador 1")  # how whoever gave no name is seated
_FORMER_NAMES = 20
_SHORT_NAME = 16  # letters


@dataclass(frozen=True)
class Profile:
    id: str  # never changes, and is safe in a file's name
    name: str  # empty for a newcomer who has given none
    token: str
    former_names: tuple[str, ...] = ()  # which games begun before a renaming still hold

    @property
    def seat_name(self) -> str:
        return self.name or tr("Player")

    @property
    def shown(self) -> str:
        return plain(self.seat_name)

    @property
    def short(self) -> str:
        return self.shown if len(self.shown) <= _SHORT_NAME else self.shown[: _SHORT_NAME - 1] + "…"


def folded(name: str) -> str:
    """Equal for two ways of typing one name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class Profiles(QObject):
    changed = Signal()  # the list, or who is at the computer
    failed = Signal(OSError)  # the change holds for this run, and is written with the next

    def __init__(self, home: Path, settings: Settings) -> None:
        super().__init__()
        self.document = Document(home / "profiles.json", "profiles")
        self._settings = settings
        self._unsaved: dict[str, Profile | None] = {}
        self._stamp: object = None
        self._stored: list[Profile] = []

    def all(self) -> list[Profile]:
        """The oldest first. There is always one."""
        stamp = None
        with suppress(OSError):
            status = self.document.path.stat()
            stamp = status.st_ino, status.st_mtime_ns, status.st_size
        if stamp != self._stamp:
            self._stamp, self._stored = stamp, _readable(self.document.load())
        by_id = {profile.id: profile for profile in self._stored or [self._first()]} | self._unsaved
        return [profile for profile in by_id.values() if profile] or [self._first()]

    @property
    def current(self) -> Profile:
        """Who is at the computer."""
        return self.seated_as(names.known_name(self._settings)) or self.all()[0]

    def named(self, name: str) -> Profile | None:
        """Whoever is called that today."""
        wanted = folded(name)
        return next((profile for profile in self.all() if _answers_to(profile.name, wanted)), None)

    def once_named(self, name: str) -> Profile | None:
        wanted = folded(name)
        found = (each for each in self.all() if any(_answers_to(old, wanted) for old in each.former_names))
        return next(found, None)

    def seated_as(self, name: str) -> Profile | None:
        return self.named(name) or self.once_named(name)

    def choose(self, profile: Profile) -> None:
        """This is who is at the computer now."""
        names.take_name(profile.name, self._settings)
        self.changed.emit()

    def sit_down(self, typed: str) -> None:
        """Whoever has that name is at the computer. No name leaves it to whoever is."""
        self.choose(self.enrol(typed) if typed.strip() else self.current)

    def enrol(self, name: str, token: str = "") -> Profile:
        """Whoever has that name; a new profile if nobody has. A newcomer with no name yet takes it."""
        if known := self.named(name):
            return known
        if not self.current.name:
            return self.rename(replace(self.current, token=token or self.current.token), name)
        return self.add(name, token)

    def add(self, name: str, token: str = "") -> Profile:
        """The name must be free. Without a `token` it gets the least used."""
        used = [profile.token for profile in self.all()]
        return self._put(Profile(secrets.token_hex(6), name.strip(), token or min(TOKENS, key=used.count)))

    def rename(self, profile: Profile, name: str) -> Profile:
        """The name must be free, or theirs."""
        was_current = profile.id == self.current.id
        former = tuple(dict.fromkeys((*profile.former_names, profile.name)))[-_FORMER_NAMES:]
        renamed = self._put(replace(profile, name=name.strip(), former_names=former))
        names.rename_in_setups(profile.seat_name, renamed.seat_name, self._settings)
        if was_current:
            self.choose(renamed)
        return renamed

    def give_token(self, profile: Profile, token: str) -> None:
        if token != profile.token:
            self._put(replace(profile, token=token))

    def remove(self, profile: Profile) -> None:
        """Their results stay, under the name that they were played with. The last profile cannot go."""
        others = [other for other in self.all() if other.id != profile.id]
        if others:
            if profile.id == self.current.id:
                self.choose(others[0])
            self._store(profile.id, None)

    def _first(self) -> Profile:
        """The name that was asked for before there were profiles."""
        name = names.known_name(self._settings)
        return Profile(_FIRST, name, names.last_token(self._settings, TOKENS))

    def _put(self, profile: Profile) -> Profile:
        self._store(profile.id, profile)
        return profile

    def _store(self, id: str, profile: Profile | None) -> None:
        listed = self.all()
        if not self._stored:
            self._unsaved = {each.id: each for each in listed}
        self._unsaved[id] = profile
        try:
            with locked(self.document.path):
                data = self.document.load()  # another window may have changed another profile
                stored = data.get("profiles")
                entries = dict(stored) if isinstance(stored, dict) else {}
                entries |= {id: each and _entry(each) for id, each in self._unsaved.items()}
                self.document.store({**data, "profiles": {id: each for id, each in entries.items() if each}})
            if not self.document.is_newer:
                self._unsaved, self._stamp = {}, None
        except OSError as error:
            self.failed.emit(error)
        self.changed.emit()


def _answers_to(name: str, wanted: str) -> bool:
    return folded(name) == wanted or (not name and wanted in _NAMELESS)


def _entry(profile: Profile) -> Json:
    return {"name": profile.name, "token": profile.token, "former_names": list(profile.former_names)}


def _readable(data: Json) -> list[Profile]:
    """Any others stay in the file."""
    stored, profiles = data.get("profiles"), []
    for id, value in stored.items() if isinstance(stored, dict) else ():
        with suppress(BadData):
            entry = Field(value, "profile")
            token = entry.get("token", "").value
            former = [old.text(LONGEST_NAME) for old in entry.get("former_names", []).each(0, _FORMER_NAMES)]
            name = entry["name"].text(LONGEST_NAME).strip()
            if id.isascii() and id.isalnum():
                profiles.append(
                    Profile(id, name, str(token) if token in TOKENS else TOKENS[0], tuple(former))
                )
    return profiles
