"""Marks a game, and finds par: the mark that the expert gets from the same seat."""

from bisect import bisect_left
from typing import NamedTuple

from sobremesa.core.match import AnyMatch
from sobremesa.core.saves.writing import encode_save
from sobremesa.core.timeline import AnyTimeline
from sobremesa.host.deals.deal import Deal, lead_of
from sobremesa.host.deals.marks import Ending, Mark
from sobremesa.host.jobs import appraise
from sobremesa.host.manners import find_manners
from sobremesa.host.votes import HOPELESS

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
        return Mark(Ending.LEAD, lead_of(timeline, seat))
    return Mark(Ending.WON if seat in winners else Ending.LOST, game.rounds(state) + 1)


def par_of(deal: Deal) -> Par:
    """A job for another process. No clock hurries any bot, so a slow computer finds the same."""
    match = deal.start(EXPERT)
    timeline = match.timeline
    for _ in range(_MOST_ROUNDS):
        if not match.play_bots(1):
            break
        _take_concession(match, deal.seat)
    mark = mark_of(timeline, deal.seat) or Mark(Ending.LEAD, lead_of(timeline, deal.seat))
    return Par(mark, encode_save(timeline))


def _take_concession(match: AnyMatch, seat: int) -> None:
    """Beaten bots give up to the expert as they do to a person, or her win would come later than anyone's."""
    game, state, manners = match.timeline.game, match.timeline.state, find_manners(match.timeline.game.id)
    if match.to_act is None or manners.has_set_length(state) or manners.is_out(state, seat):
        return
    seats = range(len(game.scores(state)))
    rival = next(other for other in seats if other != seat and not manners.is_out(state, other))
    action = manners.concession(state, rival, seat)
    if action and appraise(match.position())[seat] >= 1 - HOPELESS:
        match.play(rival, action)


def _round_of_exit(timeline: AnyTimeline, seat: int) -> int:
    """The same however long the others played on."""
    is_out = find_manners(timeline.game.id).is_out
    moves = bisect_left(
        range(timeline.cursor), True, key=lambda count: is_out(timeline.state_at(count), seat)
    )
    return timeline.game.rounds(timeline.state_at(max(0, moves - 1))) + 1
