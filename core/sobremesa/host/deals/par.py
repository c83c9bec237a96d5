"""Marks a game, and finds par: the mark that the expert gets from the same seat."""

from bisect import bisect_left
from typing import NamedTuple

from sobremesa.core.saves.writing import encode_save
from sobremesa.core.timeline import AnyTimeline
from sobremesa.host.deals.deal import Deal
from sobremesa.host.deals.marks import Ending, Mark
from sobremesa.host.manners import find_manners

EXPERT = "expert"

_MOST_ROUNDS = 300  # of a game with no end of its own, after which the expert's lead stands


class Par(NamedTuple):
    mark: Mark
    save: bytes  # of the expert's game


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


def par_of(deal: Deal) -> Par:
    """A job for another process. No clock hurries any bot, so a slow computer finds the same."""
    match = deal.start(EXPERT)
    match.play_bots(_MOST_ROUNDS)
    timeline = match.timeline
    return Par(mark_of(timeline, deal.seat) or _lead(timeline, deal.seat), encode_save(timeline))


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
