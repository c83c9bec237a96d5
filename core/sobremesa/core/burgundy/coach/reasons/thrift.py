"""What a turn has left that another has not: workers, silver, storage and points."""

from sobremesa.core.ai.coach import Reason
from sobremesa.core.burgundy.board import BLACK_DEPOT, NUMBERS, PHASES, ROUNDS, STORAGE_SLOTS
from sobremesa.core.burgundy.bots.value.valuation import closing_score
from sobremesa.core.burgundy.coach.reasons import course as themes
from sobremesa.core.burgundy.coach.reasons.course import Course, Merit, open_spaces
from sobremesa.core.burgundy.rules.depots import PRICE
from sobremesa.core.burgundy.rules.scoring import mine_income
from sobremesa.core.burgundy.tiles import NO_TILE, TILES
from sobremesa.core.fields import Json


def advantages(course: Course, other: Course) -> list[Merit]:
    if not course.rounds_left:
        more = closing_score(course.end, course.seat) - closing_score(other.end, other.seat)
        reason = Reason("ends_higher", {"points": more})
        return [Merit(themes.LAST_POINTS, "", 4 + 0.5 * more, reason)] if more > 0 else []
    return _workers(course, other) + _silver(course, other) + _storage(course, other) + _reach(course, other)


def _workers(course: Course, other: Course) -> list[Merit]:
    saved, has = other.workers_spent() - course.workers_spent(), course.player.workers
    if saved <= 0 or has <= other.player.workers:
        return []
    weight = saved * (1.3 if other.player.workers <= 1 else 0.8)
    return [Merit(themes.WORKERS, "saved", weight, Reason("saves_workers", {"saved": saved, "has": has}))]


def _silver(course: Course, other: Course) -> list[Merit]:
    silver = course.player.silver
    if silver <= other.player.silver:
        return []
    if course.start.round == ROUNDS:
        silver += mine_income(course.player.duchy)[0]
        if silver >= PRICE and other.player.silver + mine_income(other.player.duchy)[0] < 2 * PRICE:
            return [Merit(themes.SILVER, "next", 3.0, Reason("silver_for_refill", {"silver": silver}))]
    bought = [find.tile for find in other.finds if find.is_bought]
    if bought and course.player.silver >= PRICE and not any(find.is_bought for find in course.finds):
        is_last_phase = course.start.phase + 1 == len(PHASES)  # so no better tile will come
        facts: Json = {"silver": course.player.silver, "tile": bought[0].id}
        reason = Reason("silver_scores" if is_last_phase else "keeps_silver", facts)
        return [Merit(themes.SILVER, "next", 2.2, reason)]
    if other.player.silver < PRICE <= course.player.silver and any(course.end.depots[BLACK_DEPOT]):
        return [Merit(themes.SILVER, "next", 2.0, Reason("silver_to_buy", {"silver": course.player.silver}))]
    return []


def _storage(course: Course, other: Course) -> list[Merit]:
    merits: list[Merit] = []
    duchy, wasted = other.player.duchy, _useful_discards(other)
    if wasted and not _useful_discards(course):
        merits.append(Merit(themes.STORAGE, "", 3.0, Reason("avoids_discard", {"tile": wasted[0]})))
    for find in other.finds:
        is_stuck = find.tile in other.player.storage and not open_spaces(duchy, find.tile)
        if is_stuck and all(each.tile is not find.tile for each in course.finds):
            id, weight = (
                ("other_out_of_reach", 1.8) if duchy.room_for(find.tile) else ("other_has_no_room", 4.0)
            )
            merits.append(Merit(themes.TILE_CHOICE, "stuck", weight, Reason(id, {"tile": find.tile.id})))
    free = STORAGE_SLOTS - len(course.player.storage)
    if free and len(other.player.storage) == STORAGE_SLOTS:
        merits.append(Merit(themes.STORAGE, "", 0.8, Reason("keeps_room", {"free": free})))
    return merits


def _useful_discards(course: Course) -> list[str]:
    discards = [find.discard for find in course.finds if find.discard not in (NO_TILE, find.tile.id)]
    return [id for id in discards if course.player.duchy.room_for(TILES[id])]


def _reach(course: Course, other: Course) -> list[Merit]:
    merits: list[Merit] = []
    numbers, fewer = _placing_numbers(course), _placing_numbers(other)
    if len(numbers) > len(fewer) and len(course.player.storage) <= len(other.player.storage):
        reason = Reason("more_numbers", {"numbers": numbers})
        merits.append(Merit(themes.PLACEMENT, "dice", 0.7 * (len(numbers) - len(fewer)), reason))
    duchy, others = course.player.duchy, other.player.duchy
    more = duchy.reachable.bit_count() - others.reachable.bit_count()
    if more > 0 and duchy.empty_spaces() == others.empty_spaces() and course.rounds_left >= ROUNDS:
        merits.append(Merit(themes.PLACEMENT, "reach", 0.5 * more, Reason("more_in_reach", {"more": more})))
    return merits


def _placing_numbers(course: Course) -> list[int]:
    duchy = course.player.duchy
    return sorted({NUMBERS[space] for tile in course.player.storage for space in open_spaces(duchy, tile)})
