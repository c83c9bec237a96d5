"""People's ratings, on the scale of a game's ladder, whose bots' ratings are fixed. No Qt."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import log, sqrt

from openskill.models import PlackettLuce

from sobremesa.core.analysis.ladder import Rung, ladder
from sobremesa.desktop.language import number

FIRST_RIVAL = "easy"  # whom Play now seats, and so where a rating starts

_ELO = 400 / log(10)  # the lead at which the odds are e to 1
_DRIFT = 14.0  # of a person's strength from one game to the next
_FIRST_DOUBT = 0.3  # as a share of the ladder's height
_SURE_ENOUGH = 130.0
_LEAST_KEPT = 0.5  # of the variance, after one game
_WITHIN_REACH = 150


@dataclass(frozen=True)
class Rating:
    mean: float
    doubt: float  # its standard deviation
    games: int = 0

    @property
    def value(self) -> int:
        return round(self.mean)

    @property
    def is_provisional(self) -> bool:
        return self.doubt > _SURE_ENOUGH

    @property
    def shown(self) -> str:
        """With a question mark until enough games have been played."""
        return number(self.value) + "?" * self.is_provisional


@dataclass(frozen=True)
class Sitting:
    """One seat of a rated game."""

    bot: str
    person: str  # a profile's id, if it is no bot
    place: int
    counts: bool = True  # for this person's rating; if not, they are only the others' rival


class Ladder:
    def __init__(self, game_id: str) -> None:
        self.rungs = ladder(game_id)
        self.bots = {rung.id: rung.rating for rung in self.rungs}

    @cached_property
    def newcomer(self) -> Rating:
        return Rating(self.bots[FIRST_RIVAL], _FIRST_DOUBT * (self.rungs[-1].rating - self.rungs[0].rating))

    def nearest(self, rating: float) -> Rung:
        return min(self.rungs, key=lambda rung: abs(rung.rating - rating))

    def next_rival(self, rating: Rating, beaten: set[str]) -> Rung:
        """The best match; or, if that one is beaten, the rung above while it is in reach and is not."""
        match = self.nearest(rating.mean)
        above = self.rungs[min(self.rungs.index(match) + 1, len(self.rungs) - 1)]
        is_due = match.id in beaten and above.id not in beaten and above.rating - rating.mean <= _WITHIN_REACH
        return above if is_due else match

    def rate(self, ratings: dict[str, Rating], table: Sequence[Sitting]) -> dict[str, Rating]:
        """The new ratings of those for whom the game counts. Seats with no rating are left out of it."""
        seats = [seat for seat in table if seat.person or seat.bot in self.bots]
        if len(seats) < 2:
            return {}
        before = [
            ratings.get(seat.person, self.newcomer) if seat.person else Rating(self.bots[seat.bot], 0)
            for seat in seats
        ]
        model = _model(len(seats))
        teams = [[model.rating(each.mean, each.doubt)] for each in before]
        after = model.rate(teams, ranks=[float(seat.place) for seat in seats])
        return {
            seat.person: Rating(max(0.0, new.mu), min(new.sigma, self.newcomer.doubt), old.games + 1)
            for seat, old, [new] in zip(seats, before, after, strict=True)
            if seat.person and seat.counts
        }


@cache
def _model(seats: int) -> PlackettLuce:
    # The model adds up every seat's beta², so this keeps any two players at Elo's odds at any table.
    # Its usual gamma slows learning where all are unknown; here the bots are known.
    return PlackettLuce(beta=_ELO / sqrt(seats), tau=_DRIFT, kappa=_LEAST_KEPT, gamma=lambda *_: 1.0)
