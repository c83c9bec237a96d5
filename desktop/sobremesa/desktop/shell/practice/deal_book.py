"""A person's daily deals and challenges. It loads no game, as the home screen reads it."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from sobremesa.core.errors import BadData
from sobremesa.core.fields import Field, Json
from sobremesa.desktop.shell.practice.notebooks import Notebooks
from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.host.deals.marks import LARGEST_FIGURE, Ending, Mark

DAILY_MINUTES = 10  # about, by the new-game screen's estimate


@dataclass(frozen=True)
class Attempt:
    is_begun: bool = False
    is_spoilt: bool = False  # its dice were seen in another save, before it had a mark
    mark: Mark | None = None  # as it first came out
    was_helped: bool = False
    par: Mark | None = None
    to_beat: Mark | None = None  # a friend's
    was_friend_helped: bool = False
    entered: date | None = None  # when its code was read or made


def daily_key(game_id: str, day: date) -> str:
    """A challenge's key is its code."""
    return f"{game_id}/{day.isoformat()}"


class DealBook:
    def __init__(self, notebooks: Notebooks, profile: Profile) -> None:
        self._notebooks, self._path = notebooks, notebooks.path(profile, "deals")

    def entered(self) -> list[str]:
        """The keys of all that it holds, the latest first."""
        return list(reversed(self._notebooks.entries(self._path)))

    def attempt(self, key: str) -> Attempt:
        entry = self._notebooks.entries(self._path).get(key, {})
        return Attempt(
            entry.get("begun") is True,
            entry.get("spoilt") is True,
            _read_mark(entry.get("mark")),
            entry.get("helped") is True,
            _read_mark(entry.get("par")),
            _read_mark(entry.get("to_beat")),
            entry.get("friend_helped") is True,
            _read_day(entry.get("entered")),
        )

    def enter(self, key: str, today: date) -> None:
        self._note_once(key, "entered", {"entered": today.isoformat()})

    def begin(self, key: str, is_elsewhere: bool) -> None:
        """A move was made: in the attempt's own save, or elsewhere."""
        self._note_once(key, "mark", {"begun": True, "spoilt": True} if is_elsewhere else {"begun": True})

    def finish(self, key: str, mark: Mark, was_helped: bool) -> None:
        def revision(entry: Json) -> Json:
            is_helped = was_helped or entry.get("spoilt") is True
            return entry if "mark" in entry else {**entry, "mark": _stored(mark), "helped": is_helped}

        self._notebooks.revise(self._path, key, revision)

    def set_par(self, key: str, par: Mark) -> None:
        self._note(key, {"par": _stored(par)})

    def set_to_beat(self, key: str, mark: Mark, was_helped: bool) -> None:
        self._note(key, {"to_beat": _stored(mark), "friend_helped": was_helped})

    def _note(self, key: str, facts: Json) -> None:
        self._notebooks.revise(self._path, key, lambda entry: entry | facts)

    def _note_once(self, key: str, unless: str, facts: Json) -> None:
        self._notebooks.revise(self._path, key, lambda entry: entry if unless in entry else entry | facts)


def _stored(mark: Mark) -> Json:
    return {mark.ending.name.lower(): mark.figure}


def _read_day(stored: object) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(str(stored))
    return None


def _read_mark(stored: object) -> Mark | None:
    with suppress(BadData, KeyError):
        for name, figure in Field(stored, "mark").entries():
            return Mark(Ending[str(name.value).upper()], figure.whole(-LARGEST_FIGURE, LARGEST_FIGURE))
    return None
