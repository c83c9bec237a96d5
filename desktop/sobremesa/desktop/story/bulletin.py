"""What the table says at one point of a game: a headline, and a recap for whoever is at the screen.

It follows from the log alone, so it is the same after an undo, a load or a replay.
"""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice

from sobremesa.core.game import NOBODY
from sobremesa.desktop.story.chronicle import Chronicle, Turn
from sobremesa.desktop.story.happening import BIG, NOTABLE, TRIFLE, WORTH_A_RECAP, Happening, Point, summed_up

_PERSONAL = 20  # what a happening gains in weight for those whom it concerns


@dataclass(frozen=True)
class Bulletin:
    headline: Happening | None = None
    is_fresh: bool = False  # the headline is of the turn in play
    viewer: int = NOBODY  # whom the recap is for
    recap: tuple[Happening, ...] = ()  # in order
    has_moved: bool = False  # the viewer, in the turn in play
    since: int = 0  # the number of moves before what the recap covers


def bulletin_at(chronicle: Chronicle, point: Point, mine: Collection[int], current: int) -> Bulletin:
    """`current` is whose turn it is at that point."""
    if not point.move:
        return Bulletin()
    players = len(chronicle.timeline.labels.players)
    # Where the order of play can change, nearly two rounds may lie between two turns of one player.
    turns = [*islice(chronicle.turns_back_from(point.move), 2 * players)]
    viewer = next((seat for seat in (current, *(turn.seat for turn in turns)) if seat in mine), NOBODY)
    last_look = _last_look(chronicle, turns, point, viewer)
    since = turns[:players][-1].start if last_look is None else last_look
    by_turn = [[each for each in turn.told if since < each.at.move and each.at <= point] for turn in turns]

    has_passed = point == Point.after(turns[0].end) and chronicle.narrator.ends_turn(turns[0].moves[-1])
    fresh, earlier = ([], by_turn[0]) if has_passed else (by_turn[0], by_turn[1] if by_turn[1:] else [])
    headline = _headline(earlier, fresh, mine)

    recap = [each for told in reversed(by_turn) for each in _worth_a_recap(told, viewer)]
    played = () if has_passed else turns[0].moves[: point.move - turns[0].start]
    has_moved = any(move.seat == viewer and not move.auto for move in played)
    return Bulletin(headline, headline in fresh, viewer, tuple(recap), has_moved, since)


def _worth_a_recap(told: list[Happening], viewer: int) -> list[Happening]:
    """Of one turn: what matters, and every sum of the viewer's. Or else how it came to nothing."""
    news = [each for each in summed_up(told) if not (each.is_chosen and each.seat == viewer)]
    kept = [each for each in news if each.weight >= WORTH_A_RECAP or (each.amount and each.concerns(viewer))]
    return kept or [each for each in news if each.weight >= TRIFLE][-1:]


def _last_look(chronicle: Chronicle, turns: list[Turn], point: Point, viewer: int) -> int | None:
    """How many moves came before the one that put the old news away, in the viewer's last turn."""
    for turn in turns:
        for before, move in enumerate(turn.moves[: point.move - turn.start], turn.start):
            if move.seat == viewer and chronicle.narrator.clears_recap(move):
                return before
    return None


def _headline(earlier: list[Happening], fresh: list[Happening], mine: Collection[int]) -> Happening | None:
    """What matters stays through the next turn, unless something that matters as much follows."""
    held = None
    for told in (earlier, fresh):
        for each in told:
            is_sequel = held is not None and held in told and held.topic == each.topic
            if held is None or is_sequel or _displaces(each, held, mine):
                held = each
    return held


def _displaces(new: Happening, held: Happening, mine: Collection[int]) -> bool:
    if new.at.move == held.at.move:
        return new.weight >= held.weight
    if new.weight >= BIG or (new.seat in mine and not new.is_chosen):
        return True
    if held.seat in mine and not held.is_chosen and new.seat not in mine:
        return held.weight <= TRIFLE and new.weight >= NOTABLE
    held_weight = held.weight + _PERSONAL * any(seat in mine for seat in held.others)
    new_weight = new.weight + _PERSONAL * any(map(new.concerns, mine))
    is_peer = new.seat != held.seat and new.weight >= NOTABLE and held.weight < BIG
    return is_peer or held_weight < NOTABLE or new_weight >= held_weight
