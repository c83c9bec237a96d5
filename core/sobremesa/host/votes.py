"""Asking the other players whether the game may end as it stands, or a move be taken back."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from sobremesa.core.chance import Chance
from sobremesa.core.game import Action
from sobremesa.core.timeline import AnyTimeline
from sobremesa.host.manners import find_manners
from sobremesa.host.question import Question

# A bot gives up no more of a chance than this.
HOPELESS = 0.05


@dataclass(frozen=True)
class Vote:
    proposer: int
    action: Action | None  # None asks for an undo
    winners: tuple[int, ...]  # if it is carried
    bots: tuple[int, ...]  # who have yet to answer; they do so first, and together
    people: tuple[int, ...]  # likewise, in the order in which they are asked
    against: tuple[int, ...] = ()
    undo_to: int | None = None  # the number of moves that the undo would leave

    @property
    def is_carried(self) -> bool:
        return not (self.bots or self.people or self.against)


def vote_to_end(timeline: AnyTimeline, proposer: int, action: Action, people: Collection[int]) -> Vote:
    """`people` are those who answer for themselves."""
    game, manners = timeline.game, find_manners(timeline.game.id)
    ended = game.copy(timeline.state)
    game.perform(ended, proposer, action, Chance(0))
    seats = range(len(timeline.labels.players))
    voters = [seat for seat in seats if seat != proposer and not manners.is_out(ended, seat)]
    bots = tuple(seat for seat in voters if seat not in people)
    asked = tuple(seat for seat in voters if seat in people)
    return Vote(proposer, action, tuple(game.winners(ended)), bots, asked)


class Ballot:
    def __init__(self, vote: Vote, weigh_chances: Callable[[], Question[list[float]]]) -> None:
        self.vote = vote
        self._chances = weigh_chances() if vote.bots else None

    @property
    def deadline(self) -> float | None:
        return self._chances.deadline if self._chances else None

    def answer(self, seat: int, agrees: bool) -> None:
        """Whoever proposed it withdraws it by not agreeing."""
        vote = self.vote
        if seat in (*vote.people, vote.proposer):
            people = tuple(other for other in vote.people if other != seat)
            self.vote = replace(vote, people=people, against=() if agrees else (seat,))

    def hear_bots(self, now: float) -> None:
        """Those with more to gain by playing on refuse. So do all that would lose, if they cannot tell."""
        if self._chances is None or not self._chances.is_settled(now):
            return
        try:
            chances = dict(enumerate(self._chances.answer()))
        except Exception:
            chances = {}
        vote, self._chances = self.vote, None
        shares = dict.fromkeys(vote.winners, 1 / len(vote.winners))
        against = [seat for seat in vote.bots if chances.get(seat, 1) > shares.get(seat, 0) + HOPELESS]
        self.vote = replace(vote, bots=(), against=(*vote.against, *against))

    def close(self) -> None:
        if self._chances:
            self._chances.withdraw()
