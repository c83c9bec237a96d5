"""Turns the stored lines into the games that count, each seat with its owner. No Qt."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, timedelta

from msgspec.structs import replace

from sobremesa.desktop.shell.progress.summing_up import BEHIND, LOST, seats_under
from sobremesa.desktop.shell.storage.results import Finished, Given, Judged, Left, Line, Result, Reviewed
from sobremesa.desktop.story.epilogue import places

GRACE = timedelta(days=7)  # for which a game may lie untouched


@dataclass(frozen=True)
class Entry:
    key: str
    result: Result
    owners: list[str]  # by seat: a profile's id, or ""
    places: list[int]
    rated: list[int]  # the seats whose rating it changes
    judged: list[Judged | None]
    is_abandoned: bool = False

    @property
    def seats(self) -> list[int]:
        """Those in whose record it stands."""
        return self.rated if self.is_abandoned else [*range(len(self.owners))]

    def seat_of(self, profile: str) -> int | None:
        return next((seat for seat in self.seats if self.owners[seat] == profile), None)


@dataclass(frozen=True)
class Waiting:
    """A game that was put aside, and will count as lost for those `seats` if it stays so."""

    entry: Entry
    due: date


class Books:
    def __init__(
        self,
        lines: list[Line],
        finished: dict[str, Finished],
        profiles: Collection[str],
        bearer: Callable[[str], str],
    ) -> None:
        """`bearer` gives the profile that a name belongs to, for seats that none of `profiles` played."""
        self._profiles, self._bearer = profiles, bearer
        self._left: dict[str, Left] = {}
        self._reviews: dict[str, Reviewed] = {}
        self._given: dict[tuple[str, str], str] = {}
        for line in lines:
            if isinstance(line, Left) and _supersedes(line, self._left.get(line.key)):
                self._left[line.key] = line
            elif isinstance(line, Reviewed):
                self._reviews[line.key] = line
            elif isinstance(line, Given):
                self._given.update({(key, line.name): line.profile for key in line.keys})
        ended = {key for line in lines if isinstance(line, Finished) for key in (line.key, line.alias)}
        self._counted: list[tuple[Entry, Left | None]] = []
        counting = {key: left for key, left in self._left.items() if key not in ended} | finished
        for line in lines:
            if isinstance(line, Finished | Left) and counting.get(line.key) is line:
                del counting[line.key]  # equal lines are one object
                if isinstance(line, Finished):
                    self._counted.append((self._finished(line), None))
                elif (entry := self._abandoned(line)).rated:
                    self._counted.append((entry, line))
        self._counted.sort(key=lambda each: each[0].result.day)

    def on(self, today: date, touched: Callable[[Left], date | None]) -> tuple[list[Entry], list[Waiting]]:
        """The earliest first. `touched` gives a game's last day of play, or None if it is deleted."""
        entries, waiting = [], []
        for entry, left in self._counted:
            day = left and touched(left)
            if day and today <= day + GRACE:
                waiting.append(Waiting(entry, day + GRACE))
            else:
                entries.append(entry)
        return entries, waiting

    def _finished(self, line: Finished) -> Entry:
        result, seats = line.result, range(len(line.result.names))
        rated = [] if result.assisted or result.from_position else [*seats]
        left = self._left.get(line.key) or self._left.get(line.alias)
        if result.assisted and left and len(left.chances) == len(seats):
            # Help does not cancel a loss that was already in sight, even if a bot then took the seat.
            then = left.result
            lost = [seat for seat in seats_under(LOST, left.chances) if not then.bots[seat]]
            if rated := [seat for seat in lost if seat not in result.winners]:
                result = replace(result, bots=then.bots, profiles=then.profiles)
        review = self._reviews.get(line.key)
        judged: list[Judged | None] = [None] * len(seats)
        if review and len(review.seats) == len(seats):
            judged = review.seats
        final = result.places or places(result.scores, result.winners, [])
        return Entry(line.key, result, self._owners(line.key, result), final, rated, judged)

    def _abandoned(self, line: Left) -> Entry:
        result = line.result
        behind = seats_under(LOST if line.helped else BEHIND, line.chances)
        rated = [seat for seat in behind if not result.bots[seat] and result.places]
        unjudged: list[Judged | None] = [None] * len(result.names)
        return Entry(line.key, result, self._owners(line.key, result), result.places, rated, unjudged, True)

    def _owners(self, key: str, result: Result) -> list[str]:
        played = result.profiles or [""] * len(result.names)
        owners = [id if id in self._profiles else "" for id in played]
        for seat, name in enumerate(result.names):
            if not (owners[seat] or result.bots[seat]):
                given = self._given.get((key, name))
                heir = given if given == "" or given in self._profiles else self._bearer(name)
                owners[seat] = heir if heir and heir not in owners else ""
        return owners


def _supersedes(later: Left, earlier: Left | None) -> bool:
    """An older copy of the save does not take a game back."""
    return earlier is None or later.rounds >= earlier.rounds
