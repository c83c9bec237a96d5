"""How well a deal was played, and par: how well the expert plays it."""

from bisect import bisect_left
from dataclasses import dataclass
from enum import IntEnum

from sobremesa.core.timeline import AnyTimeline
from sobremesa.host.deals.deal import Deal
from sobremesa.host.manners import find_manners

EXPERT = "expert"

_MOST_ROUNDS = 300  # of a game with no end of its own, after which the expert's lead stands


class Ending(IntEnum):
    """Worst first."""

    LOST = 0  # the figure is the rounds that were played
    LEAD = 1  # over the best rival; below 0 for a loser
    WON = 2  # rounds again: where a game has no set length, a lead would only grow with it


@dataclass(frozen=True)
class Mark:
    ending: Ending
    figure: int

    @property
    def rank(self) -> tuple[int, int]:
        """Higher is better."""
        return self.ending, -self.figure if self.ending is Ending.WON else self.figure


def mark_of(timeline: AnyTimeline, seat: int) -> Mark | None:
    """None while the seat is still playing."""
    game, state, manners = timeline.game, timeline.state, find_manners(timeline.game.id)
    if manners.is_out(state, seat):
        return Mark(Ending.LOST, _round_of_exit(timeline, seat))
    if not (winners := game.winners(state)):
        return None
    if manners.has_set_length(state):
        return _lead(timeline, seat)
    return Mark(Ending.WON if seat in winners else Ending.LOST, game.rounds(state) + 1)


def par_of(deal: Deal) -> Mark:
    """A job for another process. No clock hurries any bot, so a slow computer finds the same."""
    match = deal.start(EXPERT)
    match.play_bots(_MOST_ROUNDS)
    return mark_of(match.timeline, deal.seat) or _lead(match.timeline, deal.seat)


def _lead(timeline: AnyTimeline, seat: int) -> Mark:
    scores = list(timeline.game.scores(timeline.state))
    own = scores.pop(seat)
    return Mark(Ending.LEAD, own - max(scores))


def _round_of_exit(timeline: AnyTimeline, seat: int) -> int:
    """The same however long the others played on."""
    is_out = find_manners(timeline.game.id).is_out
    moves = bisect_left(
        range(timeline.cursor), True, key=lambda count: is_out(timeline.state_at(count), seat)
    )
    return timeline.game.rounds(timeline.state_at(max(0, moves - 1))) + 1
