"""What a turn gains at once: by placing, selling, loading and hiring."""

from sobremesa.core.ai.coach import Reason
from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.actions import Buy, ChooseCastle, LoadGoods, Place, Sell, Take, TakeWorkers
from sobremesa.core.burgundy.board import BLACK_DEPOT, GOODS_SLOTS, PHASES, ROUNDS, phase_points
from sobremesa.core.burgundy.coach.reasons import course as themes
from sobremesa.core.burgundy.coach.reasons.course import Course, Deed, Merit, empty_among, open_spaces
from sobremesa.core.burgundy.coach.reasons.rivals import cargo_denied, nearest_rival
from sobremesa.core.burgundy.coach.reasons.stored import monastery_merits
from sobremesa.core.burgundy.legal import legal_actions
from sobremesa.core.burgundy.preview import mine_payments_left, worker_cost
from sobremesa.core.burgundy.rules.depots import PRICE
from sobremesa.core.burgundy.rules.goods import sale_points
from sobremesa.core.burgundy.rules.placing import workers_to_place
from sobremesa.core.burgundy.rules.scoring import mine_income, monastery_points
from sobremesa.core.burgundy.state import SOURCES
from sobremesa.core.burgundy.tiles import TILES, Tile
from sobremesa.core.fields import Json
from sobremesa.core.game import NOBODY


def merits_of_deed(course: Course, index: int) -> list[Merit]:
    deed = course.deeds[index]
    action, merits = deed.action, _paying_for_purchase(course, index)
    if isinstance(action, Place):
        tile = TILES[action.tile]
        merits += _region(course, deed, tile, action.space) + _bonus(course, deed, tile)
        merits += (
            _effect(course, deed, tile) + _free_action(course, index, tile) + _opening(course, deed, tile)
        )
    elif isinstance(action, Sell):
        merits += _sale(course, deed, action.kind)
    elif isinstance(action, LoadGoods):
        merits += _loading(course, deed, action.kinds) + cargo_denied(course, deed)
    elif isinstance(action, TakeWorkers):
        merits += _hiring(course, index, action.die)
    elif isinstance(action, ChooseCastle):
        duchy = course.player.duchy
        colours = len([mask for mask in duchy.board.colour_masks if mask & duchy.reachable])
        facts: Json = {"spaces": duchy.reachable.bit_count(), "colours": colours}
        merits.append(Merit(themes.PLACEMENT, "castle", colours, Reason("castle_reach", facts)))
    return merits


def monasteries_fed(course: Course) -> list[Merit]:
    """What the turn adds to the monasteries that were already placed."""
    merits: list[Merit] = []
    start, end = course.start, course.end
    for number in range(tiles.SCORES_KINDS_SOLD, tiles.MONASTERIES + 1):
        points = monastery_points(end, end.player, number) - monastery_points(start, start.player, number)
        if points and start.player.duchy.has(number):
            reason = Reason("feeds_monastery", {"monastery": number, "points": points})
            merits.append(Merit(themes.MONASTERIES, number, points, reason))
    return merits


def _scored(deed: Deed, source: str) -> int:
    index = SOURCES.index(source)
    return deed.after.player.points[index] - deed.before.player.points[index]


def _region(course: Course, deed: Deed, tile: Tile, space: int) -> list[Merit]:
    state, region = course.start, course.player.duchy.board.region_of[space]
    facts: Json = {"tile": tile.id, "space": space, "size": len(region.spaces)}
    points, left = region.points + phase_points(state.phase), empty_among(course.player.duchy, region.mask)
    if _scored(deed, "regions"):
        is_just_in_time = state.round == ROUNDS and state.phase + 1 < len(PHASES)
        reason = Reason(
            "finishes_in_time" if is_just_in_time else "finishes_region", facts | {"points": points}
        )
        return [Merit(themes.REGIONS, region.spaces[0], 0.6 * points + 2 * is_just_in_time, reason)]
    if 0 < left <= min(3, course.rounds_left):
        reason = Reason("nears_region", facts | {"left": left})
        return [Merit(themes.REGIONS, region.spaces[0], 0.3 * points / left, reason)]
    return []


def _bonus(course: Course, deed: Deed, tile: Tile) -> list[Merit]:
    points = _scored(deed, "bonuses")
    if not points:
        return []
    facts: Json = {"tile": tile.id, "points": points}
    rival, needs = nearest_rival(course, tile.colour)
    if rival != NOBODY and needs <= 2:
        reason = Reason("wins_race", facts | {"rival": rival, "needs": needs})
        return [Merit(themes.RACES, tile.colour, 2.0 * points, reason)]
    return [Merit(themes.RACES, tile.colour, points, Reason("wins_bonus", facts))]


def _effect(course: Course, deed: Deed, tile: Tile) -> list[Merit]:
    before, after = deed.before.player, deed.after.player
    facts: Json = {"tile": tile.id}
    if tile.colour == tiles.ANIMAL:
        points = _scored(deed, "animals")
        id = "joins_herd" if points > tile.count + 1 else "scores_at_once"
        return [Merit(themes.ANIMALS, tile.kind, 0.7 * points, Reason(id, facts | {"points": points}))]
    if tile.colour == tiles.MINE:
        payments = mine_payments_left(course.start)
        id = "mine_in_time" if course.start.round == ROUNDS and payments > 1 else "mine_pays"
        return [Merit(themes.MINES, "", 1.3 * payments, Reason(id, {"silver": payments}))]
    if tile.colour == tiles.MONASTERY:
        return monastery_merits(course, tile, 1.0)
    if tile.colour == tiles.SHIP:
        return _overtaking(course, deed)
    if after.silver > before.silver:
        reason = Reason("bank_pays", {"total": after.silver})
        return [Merit(themes.SILVER, "bank", 2.0, reason)]
    if tile.kind == tiles.BOARDING_HOUSE:
        reason = Reason("boarding_house_pays", {"workers": after.workers})
        return [Merit(themes.WORKERS, "more", 3.0 if before.workers <= 2 else 1.5, reason)]
    if _scored(deed, "watchtowers"):
        reason = Reason("scores_at_once", facts | {"points": _scored(deed, "watchtowers")})
        return [Merit(themes.TILE_CHOICE, tile.id, 2.8, reason)]
    return []


def _overtaking(course: Course, deed: Deed) -> list[Merit]:
    before, after = deed.before.track, deed.after.track
    if not course.rounds_left or after.index(course.seat) == before.index(course.seat):
        return []
    facts: Json = {"rival": after[after.index(course.seat) + 1]}
    if course.start.round >= ROUNDS - 1 and course.start.phase + 1 < len(PHASES) and after[0] == course.seat:
        return [Merit(themes.TURN_ORDER, "", 5.0, Reason("first_for_refill", facts))]
    return [Merit(themes.TURN_ORDER, "", 1.8, Reason("overtakes", facts))]


def _free_action(course: Course, index: int, tile: Tile) -> list[Merit]:
    later = [deed for deed in course.deeds[index + 1 :] if not isinstance(deed.action, Buy)]
    if not later or later[0].before.pending is not steps.EFFECTS.get(tile.id):
        return []
    action, other = later[0].action, later[0].tile()
    if other is not None:
        id = "takes_for_free" if isinstance(action, Take) else "places_for_free"
        reason = Reason(id, {"tile": tile.id, "other": other.id})
    elif isinstance(action, Sell):
        reason = Reason("sells_for_free", {"tile": tile.id, "kind": action.kind})
    else:
        return []
    return [Merit(themes.FREE_ACTIONS, tile.id, 3.5, reason)]


def _opening(course: Course, deed: Deed, tile: Tile) -> list[Merit]:
    """What the placed tile brings within reach, for a stored tile or else for a whole colour."""
    before, after = deed.before.player.duchy, deed.after.player.duchy
    merits: list[Merit] = []
    for colour, mask in enumerate(after.board.colour_masks):
        if mask & before.reachable or not mask & after.reachable:
            continue
        later = [each.tile() for each in course.deeds if isinstance(each.action, Place)]
        waiting = [
            each
            for each in [*later, *(course.player.storage if course.rounds_left else ())]
            if each is not None and each.colour == colour and open_spaces(after, each)
        ]
        if waiting:
            reason = Reason("opens_space", {"tile": tile.id, "other": waiting[0].id})
            merits.append(Merit(themes.PLACEMENT, colour, 3.0, reason))
        elif course.rounds_left >= 2:
            reason = Reason("opens_colour", {"tile": tile.id, "colour": colour})
            merits.append(Merit(themes.PLACEMENT, colour, 1.5, reason))
    return merits


def _sale(course: Course, deed: Deed, kind: int) -> list[Merit]:
    before, points = deed.before.player, _scored(deed, "sales")
    silver = deed.after.player.silver - before.silver
    facts: Json = {"kind": kind, "count": before.goods[kind], "points": points, "silver": silver}
    merits = [Merit(themes.GOODS, f"sale {kind}", 0.5 * points + silver, Reason("sells_goods", facts))]
    has_ship = TILES["ship"] in before.storage and len(open_spaces(before.duchy, TILES["ship"])) > 0
    if has_ship and course.rounds_left and len([count for count in before.goods if count]) == GOODS_SLOTS:
        merits.append(Merit(themes.GOODS, "room", 1.5, Reason("makes_room_for_goods", {"kind": kind})))
    return merits


def _loading(course: Course, deed: Deed, kinds: tuple[int, ...]) -> list[Merit]:
    before, after = deed.before.player.goods, deed.after.player.goods
    count = sum(after) - sum(before)
    if not count or not course.rounds_left:
        return []
    facts: Json = {"count": count, "points": sale_points(course.start, count)}
    merits = [
        Merit(themes.GOODS, "load", 0.6 * sale_points(course.start, count), Reason("loads_goods", facts))
    ]
    player, scorer = deed.after.player, TILES[f"monastery_{tiles.SCORES_KINDS_SOLD}"]
    for kind in kinds:
        is_new = not before[kind] and not player.sold[kind]
        if is_new and (player.duchy.has(scorer.kind) or scorer in player.storage):
            merits.append(
                Merit(themes.MONASTERIES, f"kind {kind}", 2.0, Reason("loads_new_kind", {"kind": kind}))
            )
        if before[kind]:
            facts = {"kind": kind, "count": after[kind], "points": sale_points(course.start, after[kind])}
            merits.append(Merit(themes.GOODS, "stack", 0.6 * after[kind], Reason("stacks_goods", facts)))
    return merits


def _hiring(course: Course, index: int, die: int) -> list[Merit]:
    deed = course.deeds[index]
    had, has = deed.before.player.workers, deed.after.player.workers
    merits: list[Merit] = []
    for later in course.deeds[index + 1 :]:
        action, cost = later.action, worker_cost(later.before, later.action)
        tile = later.tile()
        if (
            tile is not None
            and not isinstance(action, Buy)
            and cost > max(0, later.before.player.workers - (has - had))
        ):
            id = "hires_to_place" if isinstance(action, Place) else "hires_to_take"
            merits.append(Merit(themes.WORKERS, "more", 3.5, Reason(id, {"tile": tile.id})))
    if course.rounds_left:
        reason = _use_of_workers(course, has - had) or Reason("gains_workers", {"had": had, "has": has})
        merits.append(Merit(themes.WORKERS, "more", (has - had) * (1.2 if had <= 1 else 0.6), reason))
    if die and _is_idle(deed, die):
        merits.append(Merit(themes.WORKERS, "idle", 1.6, Reason("idle_die", {"die": die})))
    return merits


def _use_of_workers(course: Course, hired: int) -> Reason | None:
    """What those that the turn hired and kept will do."""
    player = course.player
    if player.workers < hired:
        return None
    for tile in player.storage:
        numbers, fewer = (
            _dice_for(course, tile, player.workers),
            _dice_for(course, tile, player.workers - hired),
        )
        if 0 < len(fewer) <= len(numbers) - 2:
            facts: Json = {"tile": tile.id, "has": player.workers, "numbers": numbers, "fewer": fewer}
            return Reason("workers_for_tile", facts)
    if course.start.round == ROUNDS:
        return Reason("workers_for_refill", {"has": player.workers + mine_income(player.duchy)[1]})
    return None


def _dice_for(course: Course, tile: Tile, workers: int) -> list[int]:
    duchy = course.player.duchy
    spaces = open_spaces(duchy, tile)
    return [
        die for die in range(1, 7) if any(workers_to_place(duchy, die, each) <= workers for each in spaces)
    ]


def _is_idle(deed: Deed, die: int) -> bool:
    """Whether, without workers, it could neither place, nor sell, nor take a tile that could be placed."""
    state = deed.before
    for action in legal_actions(state):
        if isinstance(action, (Take, Place, Sell)) and action.die == die and not worker_cost(state, action):
            tile = Deed(state, action, state).tile()
            if tile is None or open_spaces(state.player.duchy, tile):
                return False
    return True


def _paying_for_purchase(course: Course, index: int) -> list[Merit]:
    deed = course.deeds[index]
    if not deed.before.player.silver < PRICE <= deed.after.player.silver:
        return []
    income = deed.after.player.silver - deed.before.player.silver
    for later in course.deeds[index + 1 :]:
        action, tile = later.action, later.tile()
        is_needed = later.before.player.silver - income < PRICE
        if isinstance(action, Buy) and not action.with_workers and is_needed and tile is not None:
            source = deed.action
            id = "sale_buys" if isinstance(source, Sell) else "bank_buys" if deed.tile() else "hiring_buys"
            return [Merit(themes.SILVER, "purchase", 6.0, Reason(id, {"tile": tile.id}))]
    if isinstance(deed.action, Sell) and course.rounds_left and course.player.silver >= PRICE:
        is_stocked = course.start.round == ROUNDS or any(course.end.depots[BLACK_DEPOT])
        if is_stocked:
            return [
                Merit(themes.SILVER, "next", 2.0, Reason("silver_to_buy", {"silver": course.player.silver}))
            ]
    return []
