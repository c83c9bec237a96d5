"""Picks the few merits that set a turn apart from another."""

from typing import Final

from sobremesa.core.ai.coach import Reason
from sobremesa.core.burgundy.actions import Place
from sobremesa.core.burgundy.coach.reasons import course as themes
from sobremesa.core.burgundy.coach.reasons.course import Course, Merit
from sobremesa.core.burgundy.coach.reasons.deeds import merits_of_deed, monasteries_fed
from sobremesa.core.burgundy.coach.reasons.rivals import blocking, race, scarcity, starving, what_can_wait
from sobremesa.core.burgundy.coach.reasons.stored import merits_of_storing
from sobremesa.core.burgundy.coach.reasons.thrift import advantages
from sobremesa.core.burgundy.tiles import TILES

ON_BALANCE: Final = "on_balance"  # when nothing particular can be said
GENERAL_REASONS: Final = frozenset(
    [ON_BALANCE, "watchtower_waits", "bank_waits", "can_score", "gains_workers"]
)

_MOST_REASONS: Final = 3
_SHARED: Final = 0.15  # how much a merit counts that the other turn has too
_GENERAL: Final = 0.7  # and one that the player can read off the tile or the rules


def merits_of(course: Course) -> list[Merit]:
    merits = monasteries_fed(course)
    for index, deed in enumerate(course.deeds):
        merits += merits_of_deed(course, index)
        action = deed.action
        if isinstance(action, Place):
            merits += race(course, TILES[action.tile].colour)
    for find in course.finds:
        merits += merits_of_storing(course, find.tile) + blocking(course, find) + scarcity(course, find.tile)
        merits += starving(course, find.tile.colour)
    return merits


def merits_over(course: Course, other: Course | None) -> list[Merit]:
    """One a topic, with those first that the other turn most lacks."""
    merits = merits_of(course)
    if other is not None:
        merits += advantages(course, other) + what_can_wait(course, other)
        theirs = _by_topic(merits_of(other))
        for merit in merits:
            if merit.topic in theirs:
                merit.edge = max(0.0, merit.weight - theirs[merit.topic].weight)
    return sorted(_by_topic(merits).values(), key=_rank, reverse=True)


def differences(merits: list[Merit]) -> list[Merit]:
    """What both turns achieve cannot explain a mistake."""
    return [merit for merit in merits if merit.edge > 0]


def grounds(merits: list[Merit]) -> list[Reason]:
    reasons: dict[str, Reason] = {}
    for merit in merits:
        is_worth_adding = _rank(merit) >= 1 or (len(reasons) == 1 and merit.weight >= 2)
        if not reasons or (is_worth_adding and len(reasons) < _MOST_REASONS):
            reasons.setdefault(merit.reason.id, merit.reason)
    return list(reasons.values()) or [Reason(ON_BALANCE)]


def theme(merits: list[Merit]) -> str:
    return merits[0].theme if merits else themes.TILE_CHOICE


def _by_topic(merits: list[Merit]) -> dict[str, Merit]:
    best: dict[str, Merit] = {}
    for merit in merits:
        if merit.topic not in best or merit.weight > best[merit.topic].weight:
            best[merit.topic] = merit
    return best


def _rank(merit: Merit) -> float:
    rank = merit.edge + _SHARED * merit.weight
    return _GENERAL * rank if merit.reason.id in GENERAL_REASONS else rank
