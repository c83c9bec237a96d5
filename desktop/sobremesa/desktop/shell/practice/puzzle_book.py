"""A person's puzzles in one game: their level, their own mistakes, and when the missed ones come back."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sobremesa.core.errors import BadData
from sobremesa.core.fields import Field, Json
from sobremesa.desktop.shell.practice.notebooks import Notebooks
from sobremesa.desktop.shell.progress.profiles import Profile

MOST_FROM_A_GAME = 5

_OWN = "own-"
_LOWEST_RATING, _HIGHEST_RATING = 100, 10_000
_TENFOLD = 400  # the ladder's scale: so far above a puzzle, one solves ten for each that is missed
_FIRST_STEP, _LAST_STEP, _SETTLING = 400, 60, 0.88  # the most that one answer moves the level
_MOST_ANSWERS = 10_000
_LONGEST_THEME = 100


class Mistake(NamedTuple):
    position: Json  # before it, with its maker to act
    theme: str
    loss: float
    played: Json  # the action
    labels: Json  # of its game, as in a save


@dataclass(frozen=True)
class Record:
    """Of one puzzle."""

    answers: tuple[tuple[date, bool], ...] = ()  # for each time that it was set: was the first try right?
    due: date | None = None  # None while it has never been missed
    made: date | None = None  # of a mistake of the person's own
    rated: tuple[int, int] | None = None  # its difficulty, and the person's level when they first met it


class PuzzleBook:
    def __init__(self, notebooks: Notebooks, profile: Profile, game_id: str) -> None:
        self._notebooks, self._profile, self._game_id = notebooks, profile, game_id
        self._path = notebooks.path(profile, f"{game_id}-puzzles")

    def records(self) -> dict[str, Record]:
        """By the puzzle's id, in the order in which they were met."""
        entries = self._notebooks.entries(self._path).items()
        return {id: record for id, entry in entries if (record := _read(entry)) != Record()}

    def due(self, today: date) -> list[str]:
        """The longest due first."""
        due = {id: record.due for id, record in self.records().items() if record.due and record.due <= today}
        return sorted(due, key=due.__getitem__)

    def level(self) -> int | None:
        """On the ladder's scale, by Elo's rule from the first answer to each shipped puzzle."""
        firsts = [
            (*each.rated, each.answers[0][1])
            for each in self.records().values()
            if each.rated and each.answers
        ]
        if not firsts:
            return None
        level = float(firsts[0][1])
        for count, (difficulty, _, was_right) in enumerate(firsts):
            expected = 1 / (1 + 10 ** ((difficulty - level) / _TENFOLD))
            step = max(_LAST_STEP, _FIRST_STEP * _SETTLING**count)
            level = max(_LOWEST_RATING, level + step * (was_right - expected))
        return round(level)

    def answer(
        self, id: str, before: Record, is_right: bool, today: date, rated: tuple[int, int] | None
    ) -> None:
        """It counts unless another window has answered since the puzzle was set, with the record `before`."""

        def revision(entry: Json) -> Json:
            record = _read(entry)
            if record.answers != before.answers:
                return entry
            answers = [*record.answers, (today, is_right)]
            due = _next_due([(record.made, False), *answers] if record.made else answers)
            stored = [[day.isoformat(), was_right] for day, was_right in answers]
            first = {"rated": list(rated)} if rated and not record.answers else {}
            return {**entry, **first, "answers": stored, "due": due and due.isoformat()}

        self._notebooks.revise(self._path, id, revision)

    def add_mistakes(self, mistakes: Iterable[Mistake], today: date) -> None:
        """One game's worst become due at once. Those that are already here stay as they are."""
        for mistake in sorted(mistakes, key=lambda each: -each.loss)[:MOST_FROM_A_GAME]:
            id = _OWN + hashlib.sha256(json.dumps(mistake.position, sort_keys=True).encode()).hexdigest()[:16]
            listed = {"made": today.isoformat(), "due": today.isoformat()}
            # A file each, since positions are large and the home screen reads the list.
            self._notebooks.revise(self._mistake_path(id), id, partial(_unless_there, mistake._asdict()))
            self._notebooks.revise(self._path, id, partial(_unless_there, listed))

    def mistake(self, id: str) -> Mistake | None:
        """None if it is not one of the person's own, or its file is gone or damaged."""
        if id.startswith(_OWN) and id.removeprefix(_OWN).isalnum():
            with suppress(BadData):
                entry = Field(self._notebooks.entries(self._mistake_path(id)).get(id), id)
                if isinstance(loss := entry["loss"].value, int | float):
                    position, played, labels = (
                        entry[key].mapping() for key in ("position", "played", "labels")
                    )
                    return Mistake(position, entry["theme"].text(_LONGEST_THEME), loss, played, labels)
        return None

    def retire(self, id: str) -> None:
        """It can no longer be set, so it is never due."""
        self._notebooks.revise(self._path, id, lambda entry: {**entry, "due": None})

    def _mistake_path(self, id: str) -> Path:
        return self._notebooks.path(self._profile, f"{self._game_id}-{id}")


def _next_due(answers: list[tuple[date, bool]]) -> date | None:
    from fsrs import Card, Rating, Scheduler  # the home screen does without

    if all(was_right for _, was_right in answers):
        return None
    # No steps of minutes: a puzzle that comes back so soon tests only the memory of its answer.
    scheduler, card = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False), Card(1)
    for day, was_right in answers:
        rating = Rating.Good if was_right else Rating.Again
        card, _ = scheduler.review_card(card, rating, datetime.combine(day, time(), UTC))
    return card.due.date()


def _unless_there(new: Json, entry: Json) -> Json:
    return entry or new


def _read(stored: Json) -> Record:
    """One that is damaged counts as never met."""
    entry = Field(stored, "puzzle")
    try:
        pairs = [pair.each(2, 2) for pair in entry.get("answers", []).each(0, _MOST_ANSWERS)]
        rated = [
            each.whole(-_HIGHEST_RATING, _HIGHEST_RATING) for each in entry.get("rated", [0, 0]).each(2, 2)
        ]
        return Record(
            tuple((_day(day), was_right.flag()) for day, was_right in pairs),
            _day(entry["due"]) if stored.get("due") else None,
            _day(entry["made"]) if "made" in stored else None,
            (rated[0], rated[1]) if "rated" in stored else None,
        )
    except (BadData, ValueError):
        return Record()


def _day(stored: Field) -> date:
    return date.fromisoformat(stored.text(10))
