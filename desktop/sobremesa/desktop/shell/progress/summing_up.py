"""Reads from a game's log what its players' records keep. No Qt."""

import json
import zlib
from dataclasses import asdict
from datetime import date
from functools import cache

from msgspec.structs import replace

from sobremesa.core.ai.coach import AnyCoach
from sobremesa.core.registry import find_roster
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.shell.storage.results import Result
from sobremesa.desktop.story.epilogue import Exit, places
from sobremesa.desktop.story.scorebook import find_scorebook
from sobremesa.host.manners import find_manners
from sobremesa.host.outcome import Outcome

COMEBACK = "comeback"
LONG_ODDS = 0.1
BEHIND, LOST = 0.8, 0.5  # a chance of winning, as a share of an even one

_GLANCES = 30  # at the chances, over a whole game


def result_of(timeline: AnyTimeline, outcome: Outcome, profiles: list[str], day: date) -> Result:
    """Of a game that is decided for its people."""
    scorebook, people = find_scorebook(outcome.game), [not bot for bot in outcome.bots]
    bare = _bare(timeline, outcome, profiles, day)
    final = places(outcome.scores, outcome.winners, _exits(timeline))
    if bare.from_position:
        return replace(bare, places=final)
    feats = [set[str]() for _ in people] if outcome.assisted else scorebook.feats_done(timeline)
    for seat in outcome.winners:
        if people[seat] and not outcome.assisted and _was_far_behind(timeline, seat):
            feats[seat].add(COMEBACK)
    sources = scorebook.sources(timeline)
    return replace(
        bare,
        places=final,
        sources=[own if is_person else {} for own, is_person in zip(sources, people, strict=True)],
        feats=[sorted(own) if is_person else [] for own, is_person in zip(feats, people, strict=True)],
    )


def standing_of(
    timeline: AnyTimeline, outcome: Outcome, profiles: list[str], day: date
) -> tuple[Result, list[float]]:
    """The result if the people who are behind gave up now, and each seat's chance of winning."""
    chances = [round(chance, 3) for chance in coach_of(outcome.game).chances(timeline.state)]
    exits = _exits(timeline)
    losing = {seat for seat in seats_under(BEHIND, chances) if not outcome.bots[seat]}
    quitting = sorted(losing - {each.seat for each in exits}, key=chances.__getitem__)
    order = places([round(1000 * each) for each in chances], [], [*exits, *map(_exit, quitting)])
    return replace(_bare(timeline, outcome, profiles, day), places=order, assisted=False), chances


def seats_under(share: float, chances: list[float]) -> list[int]:
    return [seat for seat, chance in enumerate(chances) if chance * len(chances) < share]


def traces_of(timeline: AnyTimeline) -> list[int]:
    """A checksum of the actions so far, at the start and after each move."""
    traces = [0]
    for move in timeline.moves[: timeline.cursor]:
        action = json.dumps([move.seat, timeline.game.actions.encode(move.action)], sort_keys=True)
        traces.append(zlib.crc32(action.encode(), traces[-1]))
    return traces


def _bare(timeline: AnyTimeline, outcome: Outcome, profiles: list[str], day: date) -> Result:
    is_staged = timeline.setup.position is not None or bool(timeline.setup.upcoming)
    return Result(day=day.isoformat(), profiles=profiles, from_position=is_staged, **asdict(outcome))


def _exit(seat: int) -> Exit:
    return Exit(seat, None, "")


def _exits(timeline: AnyTimeline) -> list[Exit]:
    """The earliest first."""
    is_out, state = find_manners(timeline.game.id).is_out, timeline.state_at(0)
    leaving = [seat for seat in range(len(timeline.labels.players)) if is_out(timeline.state, seat)]
    gone: list[int] = []
    for move in timeline.moves[: timeline.cursor] if leaving else ():
        timeline.game.fold(state, move.events)
        gone += [seat for seat in leaving if seat not in gone and is_out(state, seat)]
    return [*map(_exit, gone)]


def _was_far_behind(timeline: AnyTimeline, seat: int) -> bool:
    game, coach, state = timeline.game, coach_of(timeline.game.id), timeline.state_at(0)
    odds = min(LONG_ODDS, LOST / len(timeline.labels.players))  # at a large table, 10% is where all begin
    stride, next_round = 1 + game.rounds(timeline.state) // _GLANCES, 1
    for move in timeline.moves[: timeline.cursor - 1]:
        game.fold(state, move.events)
        if game.rounds(state) >= next_round:
            next_round += stride
            if coach.chances(state)[seat] < odds:
                return True
    return False


@cache
def coach_of(game_id: str) -> AnyCoach:
    return find_roster(game_id).coach()
