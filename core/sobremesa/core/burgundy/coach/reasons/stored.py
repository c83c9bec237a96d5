"""What a tile that was taken and not yet placed is good for."""

from sobremesa.core.ai.coach import Reason
from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.board import DEPOTS, NUMBERS, PHASES, ROUNDS, bonus_points, phase_points
from sobremesa.core.burgundy.coach.reasons import course as themes
from sobremesa.core.burgundy.coach.reasons.course import (
    Course,
    Merit,
    empty_among,
    open_spaces,
    placings,
    worth_to,
)
from sobremesa.core.burgundy.rules.goods import cargoes, sale_points
from sobremesa.core.burgundy.rules.placing import animal_points
from sobremesa.core.burgundy.rules.scoring import POINTS_PER_BUILDING, monastery_points
from sobremesa.core.burgundy.state import LARGE_BONUS
from sobremesa.core.burgundy.tiles import Tile
from sobremesa.core.fields import Json


def merits_of_storing(course: Course, tile: Tile) -> list[Merit]:
    duchy = course.player.duchy
    if not course.rounds_left or tile not in course.player.storage or not duchy.room_for(tile):
        return []
    spaces = open_spaces(duchy, tile)
    merits = _regions(course, tile, spaces) + _effect(course, tile, spaces)
    bonus = course.end.bonuses_left(tile.colour)
    if bonus and empty_among(duchy, duchy.board.colour_masks[tile.colour]) == 1:
        points = bonus_points(len(course.end.players), bonus == LARGE_BONUS)
        reason = Reason("can_win_bonus", {"tile": tile.id, "points": points})
        merits.append(Merit(themes.RACES, tile.colour, 0.9 * points, reason))
    numbers = sorted({NUMBERS[space] for space in spaces})
    if len(numbers) >= 3:
        reason = Reason("fits_many_dice", {"tile": tile.id, "numbers": numbers})
        merits.append(Merit(themes.PLACEMENT, "dice", 0.25 * len(numbers), reason))
    return merits


def monastery_merits(course: Course, tile: Tile, share: float) -> list[Merit]:
    points = monastery_points(course.end, course.player, tile.kind)
    if points >= POINTS_PER_BUILDING or (points and not course.rounds_left):
        reason = Reason("monastery_scores", {"tile": tile.id, "points": points})
        return [Merit(themes.MONASTERIES, tile.kind, share * (points + 0.1 * course.rounds_left), reason)]
    if tile.kind >= tiles.SCORES_KINDS_SOLD and course.rounds_left >= 2:
        facts: Json = {"tile": tile.id, "points": points, "rounds": course.rounds_left}
        weight = share * (points + 0.12 * course.rounds_left)
        return [Merit(themes.MONASTERIES, tile.kind, weight, Reason("monastery_can_grow", facts))]
    if course.rounds_left >= ROUNDS:
        reason = Reason("monastery_has_time", {"tile": tile.id, "rounds": course.rounds_left})
        return [Merit(themes.MONASTERIES, tile.kind, share * 0.2 * course.rounds_left, reason)]
    return []


def _regions(course: Course, tile: Tile, spaces: list[int]) -> list[Merit]:
    """Of the one region in which it would do most."""
    duchy = course.player.duchy
    best: list[Merit] = []
    for space in spaces:
        region = duchy.board.region_of[space]
        left, points = empty_among(duchy, region.mask), region.points + phase_points(course.next_phase)
        facts: Json = {"tile": tile.id, "space": space, "size": len(region.spaces)}
        fitting = [each for each in course.player.storage if duchy.room_for(each) & region.mask]
        held = len(set(fitting)) if tile.colour == tiles.BUILDING else len(fitting)  # a town takes no twins
        if left == 1:
            facts |= {"number": NUMBERS[space], "points": points, "phase": course.next_phase}
            merit = Merit(themes.REGIONS, region.spaces[0], 0.45 * points, Reason("can_finish_region", facts))
        elif 2 <= held <= left <= min(held + 1, course.rounds_left):
            reason = Reason("region_in_hand", facts | {"left": left, "held": held})
            merit = Merit(themes.REGIONS, region.spaces[0], 0.35 * points * held / left, reason)
        elif left <= min(3, course.rounds_left, len(region.spaces) - 1):
            reason = Reason("region_lacks", facts | {"left": left})
            merit = Merit(themes.REGIONS, region.spaces[0], 0.25 * points / left, reason)
        else:
            continue
        if not best or merit.weight > best[0].weight:
            best = [merit]
    return best


def _effect(course: Course, tile: Tile, spaces: list[int]) -> list[Merit]:
    if tile.colour == tiles.MONASTERY:
        return monastery_merits(course, tile, 0.8)
    if not spaces:
        return []
    if tile.colour == tiles.ANIMAL:
        return [_herd(course, tile, spaces)]
    if tile.colour == tiles.MINE:
        payments = len(PHASES) - course.next_phase
        reason = Reason("mine_can_pay", {"silver": payments, "phase": course.next_phase})
        return [Merit(themes.MINES, "", 1.1 * payments, reason)]
    if tile.colour == tiles.SHIP:
        return _ship(course)
    if tile.colour == tiles.CASTLE:
        numbers = sorted({NUMBERS[space] for space in spaces})
        return [Merit(themes.FREE_ACTIONS, tile.id, 1.8, Reason("castle_waits", {"numbers": numbers}))]
    return _building(course, tile) + _feeding(course, tile)


def _herd(course: Course, tile: Tile, spaces: list[int]) -> Merit:
    duchy, left = course.player.duchy, course.left_like(tile)
    points = max([animal_points(duchy, tile, space) for space in spaces])
    room = max([empty_among(duchy, duchy.board.region_of[space].mask) for space in spaces]) - 1
    id = "can_join_herd" if points > tile.count + 1 else "can_score"
    facts: Json = {"tile": tile.id, "points": points}
    if id == "can_score" and room and left and course.next_phase + 1 < len(PHASES):
        id, facts = "can_start_herd", facts | {"room": room, "left": left}
    return Merit(themes.ANIMALS, tile.kind, 0.55 * points, Reason(id, facts))


def _ship(course: Course) -> list[Merit]:
    state = course.end
    most, harbour = 0, 0
    for depot in range(1, DEPOTS):
        for kinds in cargoes(state, (depot,)):
            count = sum([state.depot_goods[depot][kind] for kind in kinds])
            if count > most:
                most, harbour = count, depot
    merits: list[Merit] = []
    if most >= 2:
        reason = Reason("ship_can_load", {"count": most, "depot": harbour})
        merits.append(Merit(themes.GOODS, "load", 0.45 * sale_points(state, most), reason))
    ships = course.player.duchy.count(tiles.SHIP)
    for rival in state.track[: state.track.index(course.seat)]:
        if state.players[rival].duchy.count(tiles.SHIP) <= ships + 1 and course.rounds_left > 1:
            return [*merits, Merit(themes.TURN_ORDER, "", 1.6, Reason("ship_can_overtake", {"rival": rival}))]
    return merits


def _building(course: Course, tile: Tile) -> list[Merit]:
    state, player, step = course.end, course.player, steps.EFFECTS.get(tile.id)
    facts: Json = {"tile": tile.id}
    if tile.kind == tiles.WATCHTOWER:
        return [Merit(themes.TILE_CHOICE, tile.id, 2.0, Reason("watchtower_waits"))]
    if tile.kind == tiles.BANK:
        return [Merit(themes.SILVER, "bank", 1.7, Reason("bank_waits"))]
    if tile.kind == tiles.BOARDING_HOUSE and player.workers <= 2:
        reason = Reason("boarding_house_waits", {"workers": player.workers})
        return [Merit(themes.WORKERS, "more", 2.2, reason)]
    if tile.kind == tiles.WAREHOUSE and max(player.goods):
        facts = {"kind": player.goods.index(max(player.goods)), "count": max(player.goods)}
        return [Merit(themes.FREE_ACTIONS, tile.id, 1.2 + 0.4 * max(player.goods), Reason("can_sell", facts))]
    if tile.kind == tiles.CITY_HALL:
        other = _best_of(course, tile, list(player.storage))
        id = "can_place"
    elif step is not None and step.takes and state.round < ROUNDS:
        offers = [each for slots in state.depots[1:] for each in slots if each is not None]
        other = _best_of(course, tile, [each for each in offers if step.may_take(each)])
        id = "can_fetch"
    else:
        return []
    if other is None:
        return []
    return [Merit(themes.FREE_ACTIONS, tile.id, 2.0, Reason(id, facts | {"other": other.id}))]


def _best_of(course: Course, first: Tile, choice: list[Tile]) -> Tile | None:
    """The one that would score most, of those that have a space in reach once `first` is placed."""
    state = placings(course.end, course.seat, first)[0]
    best: Tile | None = None
    most = -1
    for tile in choice:
        if tile is not first and open_spaces(state.player.duchy, tile):
            points = worth_to(state, course.seat, tile)
            if points > most:
                best, most = tile, points
    return best


def _feeding(course: Course, tile: Tile) -> list[Merit]:
    for number, building in tiles.BUILDING_SCORED_BY.items():
        if building == tile.kind and course.player.duchy.has(number):
            facts: Json = {"tile": tile.id, "monastery": number, "points": POINTS_PER_BUILDING}
            return [Merit(themes.MONASTERIES, number, 3.2, Reason("can_feed_monastery", facts))]
    return []
