"""Everyone's games and ratings, worked out from the stored lines, which are all that is kept."""

import math
from contextlib import suppress
from datetime import date
from functools import cache
from time import monotonic

from sobremesa.core.analysis.ladder import Rung
from sobremesa.desktop.language import signed
from sobremesa.desktop.shell.progress.entries import Books, Entry, Waiting
from sobremesa.desktop.shell.progress.figures import is_own_win
from sobremesa.desktop.shell.progress.profiles import Profile, Profiles
from sobremesa.desktop.shell.progress.ratings import Ladder, Rating, Sitting
from sobremesa.desktop.shell.storage.library import Library
from sobremesa.desktop.shell.storage.results import Given, Left, Line, Records


class _Ratings:
    """One game's. A new result costs one step, and a change to an old one those since."""

    def __init__(self, game_id: str) -> None:
        self.ladder = Ladder(game_id)
        self.entries: list[Entry] = []
        self.after: list[dict[str, Rating]] = []  # everyone's, after each entry

    def follow(self, entries: list[Entry], deadline: float) -> bool:
        kept = 0
        for old, new in zip(self.entries, entries, strict=False):
            if old is not new and (old.key, old.owners, old.rated, old.places) != (
                new.key,
                new.owners,
                new.rated,
                new.places,
            ):
                break
            kept += 1
        del self.after[kept:]
        self.entries = entries[:kept]
        for entry in entries[kept:]:
            ratings, seats = self.after[-1] if self.after else {}, enumerate(entry.result.bots)
            table = [
                Sitting(bot, entry.owners[seat], entry.places[seat], seat in entry.rated)
                for seat, bot in seats
            ]
            self.after.append(ratings | self.ladder.rate(ratings, table))
            self.entries.append(entry)
            if monotonic() > deadline:
                break
        return len(self.entries) == len(entries)


class Ledger:
    def __init__(self, records: Records, profiles: Profiles, library: Library) -> None:
        self._records, self._profiles, self._library = records, profiles, library
        self._read: tuple[list[Line], list[Profile], Books] | None = None
        self._ratings: dict[str, _Ratings] = {}

    def entries(self, game_id: str = "") -> list[Entry]:
        """The games that count, the earliest first."""
        entries = self._books().on(date.today(), self._touched)[0]
        return [entry for entry in entries if game_id in ("", entry.result.game)]

    def games_of(self, profile: Profile, game_id: str) -> list[tuple[Entry, int]]:
        """Each with the profile's seat."""
        played = (entry for entry in self.entries(game_id) if profile.id in entry.owners)
        return [(entry, seat) for entry in played if (seat := entry.seat_of(profile.id)) is not None]

    def waiting(self, profile: Profile, game_id: str) -> list[Waiting]:
        return [
            each
            for each in self._books().on(date.today(), self._touched)[1]
            if each.entry.result.game == game_id and each.entry.seat_of(profile.id) is not None
        ]

    def ladder(self, game_id: str) -> Ladder:
        return self._of(game_id).ladder

    def catch_up(self, game_id: str, seconds: float = math.inf) -> bool:
        """Work on the ratings for so long. Whether they are up to date."""
        rated = [entry for entry in self.entries(game_id) if entry.rated]
        return self._of(game_id).follow(rated, monotonic() + seconds)

    def rating(self, profile: Profile, game_id: str) -> Rating:
        self.catch_up(game_id)
        ratings = self._of(game_id)
        return (ratings.after[-1] if ratings.after else {}).get(profile.id, ratings.ladder.newcomer)

    def history(self, profile: Profile, game_id: str) -> list[tuple[Entry, Rating]]:
        """The games that changed a rating, and what it was after each."""
        self.catch_up(game_id)
        ratings, steps = self._of(game_id), list[tuple[Entry, Rating]]()
        for entry, after in zip(ratings.entries, ratings.after, strict=True):
            if (rating := after.get(profile.id)) and rating.games > len(steps):
                steps.append((entry, rating))
        return steps

    def changes(self, profile: Profile, game_id: str) -> dict[str, str]:
        """By a game's key, the rating that it led to and the step: "812 (+40)"."""
        changes, before = {}, self.ladder(game_id).newcomer
        for entry, rating in self.history(profile, game_id):
            changes[entry.key], before = f"{rating.shown} ({signed(rating.value - before.value)})", rating
        return changes

    def beaten(self, profile: Profile, game_id: str) -> set[str]:
        """The bots who sat at a game that this person won unassisted."""
        won = (entry for entry, seat in self.games_of(profile, game_id) if is_own_win(entry, seat))
        return {bot for entry in won for bot in entry.result.bots} & self.ladder(game_id).bots.keys()

    def next_rival(self, profile: Profile, game_id: str) -> Rung:
        return self.ladder(game_id).next_rival(self.rating(profile, game_id), self.beaten(profile, game_id))

    def unclaimed(self) -> dict[str, list[tuple[Entry, int]]]:
        """By name, the seats that no profile played: earlier releases', guests' and removed people's."""
        ids, seats = {profile.id for profile in self._profiles.all()}, dict[str, list[tuple[Entry, int]]]()
        for entry in self.entries():
            result = entry.result
            for seat in entry.seats:
                if not result.bots[seat] and not (result.profiles and result.profiles[seat] in ids):
                    seats.setdefault(result.names[seat], []).append((entry, seat))
        return seats

    def has_given(self) -> bool:
        return any(isinstance(line, Given) for line in self._records.lines())

    def give(self, name: str, profile: Profile | None) -> None:
        """The `unclaimed` seats of that name. Raises `OSError`."""
        keys = [entry.key for entry, _ in self.unclaimed().get(name, [])]
        self._records.add(Given(name, keys, profile.id if profile else ""))

    def _of(self, game_id: str) -> _Ratings:
        if game_id not in self._ratings:
            self._ratings[game_id] = _Ratings(game_id)
        return self._ratings[game_id]

    def _books(self) -> Books:
        lines, profiles = self._records.lines(), self._profiles.all()
        if self._read is None or self._read[0] is not lines or self._read[1] != profiles:
            ids = {profile.id for profile in profiles}
            self._read = lines, profiles, Books(lines, self._records.finished(), ids, cache(self._bearer))
        return self._read[2]

    def _bearer(self, name: str) -> str:
        """These seats are old, so a former name goes first."""
        profile = self._profiles.once_named(name) or self._profiles.named(name)
        return profile.id if profile else ""

    def _touched(self, left: Left) -> date | None:
        with suppress(OSError, ValueError):
            noted = date.fromisoformat(left.result.day)
            if not left.save:
                return noted
            return max(noted, date.fromtimestamp((self._library.folder / left.save).stat().st_mtime))
        return None
