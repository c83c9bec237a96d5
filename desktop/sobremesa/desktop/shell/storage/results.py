"""How games came out, or stood when they were left. docs/saves.md describes the lines."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from sobremesa.core.log import LONGEST_NAME
from sobremesa.core.saves.documents import Document
from sobremesa.core.saves.errors import BadSave
from sobremesa.core.saves.text import parse_object
from sobremesa.desktop.shell.storage import journal

ELSEWHERE = "elsewhere"  # among a result's bots: a person at another machine, whose win is not ours

Word = Annotated[str, Meta(max_length=LONGEST_NAME)]
Whole = Annotated[int, Meta(ge=-(10**15), le=10**15)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Amount = Annotated[float, Meta(ge=0, le=1e15)]


class Result(Struct, frozen=True, omit_defaults=True):
    """Lists are by seat. Those with a default are empty in the results of earlier releases."""

    game: Word
    day: Annotated[str, Meta(pattern=r"^\d{4}-\d\d-\d\d$")]
    names: Annotated[list[Word], Meta(min_length=2, max_length=8)]
    bots: list[Word]  # "" for a person at this computer
    scores: list[Whole]
    winners: list[Count]
    assisted: bool
    profiles: list[Word] = []  # "" for a bot or a guest
    places: list[Count] = []
    sources: list[dict[Word, Amount]] = []
    feats: list[list[Word]] = []
    from_position: bool = False

    def __post_init__(self) -> None:
        seats = len(self.names)
        optional = {len(each) for each in (self.profiles, self.places, self.sources, self.feats)} - {0}
        if {len(self.bots), len(self.scores), *optional} != {seats} or max([0, *self.winners]) >= seats:
            raise ValueError("its lists do not fit its seats")


class Judged(Struct, frozen=True):
    """What a report found of one person's play."""

    decisions: Count
    loss: Amount  # in all, in the coach's unit
    mistakes: dict[Word, tuple[Count, Amount]]  # by theme: how many, and what they lost


class _Line(Struct, frozen=True, omit_defaults=True):
    key: Word


class Finished(_Line, frozen=True, tag="finished"):
    result: Result
    alias: Word = ""  # another key of the same game: the name of its save
    moves: Count = 0
    trace: Whole = 0  # of those moves, which tells this game from another branch of it


class Left(_Line, frozen=True, tag="left"):
    """An unassisted game as it stood when it was put aside, or when it was first `helped`."""

    result: Result  # whose places are those that it would have if it were given up
    chances: list[Amount]
    rounds: Count
    save: Word = ""  # its file in the library; none for a network game
    helped: bool = False

    def __post_init__(self) -> None:
        if len(self.chances) != len(self.result.names):
            raise ValueError("its chances do not fit its seats")


class Reviewed(_Line, frozen=True, tag="reviewed"):
    seats: list[Judged | None]


class Given(Struct, frozen=True, tag="given"):
    """Those games' seats of that name, which no profile played, are this one's; with "" nobody's."""

    name: Word
    keys: list[Word]
    profile: Word


Line = Finished | Left | Reviewed | Given


class Records:
    def __init__(self, home: Path) -> None:
        self.path = home / "results.jsonl"
        self.document = Document(home / "statistics.json", "statistics")  # of earlier releases; only read
        self.unreadable: BadSave | None = None
        self.damaged_lines = 0  # they stay in the file
        self._unwritten: list[Line] = []
        self._stamp: object = None
        self._parsed: dict[bytes, Line | None] = {}
        self._lines: list[Line] = []

    def add(self, line: Line) -> None:
        """Raises `OSError`, and then keeps the line for the next try."""
        self._unwritten.append(line)
        self.catch_up()

    def catch_up(self) -> None:
        """Write the lines that have not been written yet. Raises `OSError`."""
        if self._unwritten:
            journal.append(self.path, msgspec.to_builtins(self._unwritten))
            self._unwritten = []

    def lines(self) -> list[Line]:
        """The very same list for as long as neither file changes."""
        stamp = _stamp(self.document.path), _stamp(self.path)
        if stamp != self._stamp:
            self._stamp, self._lines = stamp, [*self._earlier(), *self._journal()]
        return self._lines

    def finished(self) -> dict[str, Finished]:
        """A game counts once, as it first came out, however many lines tell of it."""
        first: dict[str, Finished] = {}
        for line in self.lines():
            # The first release kept a result under the name of its save.
            if isinstance(line, Finished) and line.key not in first and line.alias not in first:
                first[line.key] = line
        return first

    def results(self) -> list[Result]:
        return [line.result for line in self.finished().values()]

    def _earlier(self) -> list[Line]:
        stored, lines = self.document.load().get("results"), list[Line]()
        for key, entry in stored.items() if isinstance(stored, dict) else ():
            with suppress(msgspec.ValidationError):
                lines.append(Finished(key, msgspec.convert(entry, Result)))
        return lines

    def _journal(self) -> list[Line]:
        try:
            texts, self.unreadable = journal.read_lines(self.path), None
        except BadSave as error:
            texts, self.unreadable = [], error
        known = self._parsed
        self._parsed = {text: known[text] if text in known else _parse(text) for text in texts}
        lines = [line for text in texts if (line := self._parsed[text])]
        self.damaged_lines = len(texts) - len(lines)
        return lines


def _parse(text: bytes) -> Line | None:
    with suppress(msgspec.DecodeError, UnicodeError):
        return _DECODER.decode(text)
    # Slower, but it reads another encoding, and half of a surrogate pair in a name.
    with suppress(BadSave, msgspec.ValidationError, UnicodeError):
        line: Line = msgspec.convert(parse_object(text), _DECODER.type)
        return line
    return None


def _stamp(path: Path) -> object:
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return None


_DECODER = msgspec.json.Decoder[Line](Line)
