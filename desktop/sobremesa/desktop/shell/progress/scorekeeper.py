"""Writes down how games end, or stand when they are left.

While a game is open it has an empty file in `playing/`. One that outlives its window, after a kill or a full
disk, says which save still has to be read.
"""

import os
from collections import Counter
from contextlib import suppress
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from sobremesa.core.analysis.report import Report
from sobremesa.core.game import NOBODY
from sobremesa.core.saves.errors import BadSave
from sobremesa.core.saves.reading import read_save
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.shell.progress.profiles import Profiles
from sobremesa.desktop.shell.progress.summing_up import result_of, standing_of, traces_of
from sobremesa.desktop.shell.storage.library import Library
from sobremesa.desktop.shell.storage.results import Finished, Judged, Left, Records, Reviewed
from sobremesa.desktop.story.mistakes import mistakes_of, rounds_of
from sobremesa.host.manners import find_manners
from sobremesa.host.outcome import Outcome, identity_of, outcome_of
from sobremesa.host.save_lock import SaveLock

OPENING_ROUNDS = 3  # in which a game can be dropped for nothing


class Scorekeeper:
    def __init__(self, marks: Path, records: Records, profiles: Profiles, library: Library) -> None:
        self._marks, self._records, self._profiles, self._library = marks, records, profiles, library

    def finish(
        self, key: str, alias: str, timeline: AnyTimeline, outcome: Outcome, day: date | None = None
    ) -> None:
        """Raises `OSError`. A deal has a record of its own, as its dice are no secret."""
        if timeline.setup.deal or not ("" in outcome.bots or self._left(key, alias)):
            return
        if {key, alias} & self._records.finished().keys():
            return
        result = result_of(timeline, outcome, self._owners(outcome), day or date.today())
        self._records.add(Finished(key, result, alias, timeline.cursor, traces_of(timeline)[-1]))

    def leave(
        self,
        key: str,
        save: str,
        timeline: AnyTimeline,
        outcome: Outcome,
        helped: bool = False,
        day: date | None = None,
    ) -> None:
        """Note how a game that could be rated stands. Raises `OSError`."""
        setup, rounds = timeline.setup, timeline.game.rounds(timeline.state)
        is_unrated = (outcome.assisted and not helped) or setup.deal or setup.position or setup.upcoming
        if is_unrated or rounds < OPENING_ROUNDS or "" not in outcome.bots or outcome.winners:
            return
        result, chances = standing_of(timeline, outcome, self._owners(outcome), day or date.today())
        self._records.add(Left(key, result, chances, rounds, save, helped))

    def excuse(self, key: str) -> None:
        """Somebody else stopped this game, so having left it is no loss. Raises `OSError`."""
        if lines := self._left(key):
            last = max(lines, key=lambda line: line.rounds)
            self._records.add(replace(last, chances=[1 / len(last.chances)] * len(last.chances)))

    def note_review(self, timeline: AnyTimeline, report: Report) -> None:
        """It is kept if it is of a game that counts, as that first came out. Raises `OSError`."""
        line = self.counted_as(timeline) if report.has_own_decisions else None
        if line:
            seats = [
                None if bot else _judged(timeline, report, seat) for seat, bot in enumerate(line.result.bots)
            ]
            if any(seats) and (review := Reviewed(line.key, seats)) not in self._records.lines():
                self._records.add(review)

    def counted_as(self, timeline: AnyTimeline) -> Finished | None:
        """By its moves, as a screen's copy of a game has no seed; an earlier release's by its scores."""
        game, names = timeline.game, [player.name for player in timeline.labels.players]
        traces = traces_of(timeline)
        for line in reversed(self._records.finished().values()):
            is_same = (
                traces[line.moves : line.moves + 1] == [line.trace]
                if line.moves
                else game.scores(timeline.state) == line.result.scores
            )
            if is_same and (line.result.game, line.result.names) == (game.id, names):
                return line
        return None

    def is_marked(self, save: Path) -> bool:
        return os.path.exists(self._marks / save.name)  # noqa: PTH110

    def mark(self, save: Path) -> None:
        with suppress(OSError):
            self._marks.mkdir(parents=True, exist_ok=True)
            (self._marks / save.name).touch()

    def unmark(self, save: Path) -> None:
        """Unless something still cannot be written."""
        with suppress(OSError):
            self._records.catch_up()
            (self._marks / save.name).unlink()

    def settle(self, save: Path, timeline: AnyTimeline, day: date | None = None) -> None:
        """Write down a library game as it is. Raises `OSError`."""
        is_out, people = find_manners(timeline.game.id).is_out, timeline.labels.people()
        outcome = outcome_of(timeline, [player.bot for player in timeline.labels.players])
        is_lost = people and all(is_out(timeline.state, seat) for seat in people)
        if is_lost or timeline.game.to_act(timeline.state) == NOBODY:
            self.finish(identity_of(timeline), save.stem, timeline, outcome, day)
        else:
            self.leave(identity_of(timeline), save.name, timeline, outcome, day=day)

    def recover(self) -> None:
        """Settle the games whose windows could not."""
        for mark in list(self._marks.glob("*")):
            save = self._library.folder / mark.name
            lock = SaveLock(save)
            if not lock.take():
                continue
            with suppress(OSError):
                with suppress(BadSave):
                    source = self._library.rescues.find().get(save.name, save)
                    timeline = read_save(source).timeline
                    self.settle(save, timeline, date.fromtimestamp(source.stat().st_mtime))
                self.unmark(save)
            lock.release()

    def _left(self, *keys: str) -> list[Left]:
        return [line for line in self._records.lines() if isinstance(line, Left) and line.key in keys]

    def _owners(self, outcome: Outcome) -> list[str]:
        """Nobody has two seats, and a present name goes before a former one."""
        owners = [""] * len(outcome.names)
        for find in (self._profiles.named, self._profiles.once_named):
            for seat, name in enumerate(outcome.names):
                profile = None if outcome.bots[seat] or owners[seat] else find(name)
                if profile and profile.id not in owners:
                    owners[seat] = profile.id
        return owners


def _judged(timeline: AnyTimeline, report: Report, seat: int) -> Judged | None:
    summary = report.summary(seat)
    runs = Counter(run[0].verdict.theme for run in mistakes_of(report, seat, rounds_of(timeline)))
    mistakes = {
        theme: (runs[theme], round(sum(each.verdict.loss for each in made), 4))
        for theme, made in summary.themes.items()
    }
    return Judged(summary.decisions, round(summary.loss, 4), mistakes) if summary.decisions else None
