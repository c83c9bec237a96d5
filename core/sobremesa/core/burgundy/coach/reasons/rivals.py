"""What the rivals want, the races for bonus tiles, and what will not come again."""

from sobremesa.core.ai.coach import Reason
from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.actions import Place
from sobremesa.core.burgundy.board import BLACK_DEPOT, PHASES, ROUNDS, bonus_points, phase_points
from sobremesa.core.burgundy.coach.reasons import course as themes
from sobremesa.core.burgundy.coach.reasons.course import (
    Course,
    Deed,
    Find,
    Merit,
    empty_among,
    open_spaces,
    worth_to,
)
from sobremesa.core.burgundy.rules.depots import PRICE
from sobremesa.core.burgundy.state import LARGE_BONUS, State
from sobremesa.core.burgundy.tiles import Tile
from sobremesa.core.fields import Json
from sobremesa.core.game import NOBODY


def nearest_rival(course: Course, colour: int) -> tuple[int, int]:
    """Of those who have yet to fill that colour, with the spaces that they lack."""
    nearest, fewest = NOBODY, 0
    for rival in course.rivals():
        duchy = course.end.players[rival].duchy
        needs = empty_among(duchy, duchy.board.colour_masks[colour])
        if needs and (nearest == NOBODY or needs < fewest):
            nearest, fewest = rival, needs
    return nearest, fewest


def race(course: Course, colour: int) -> list[Merit]:
    """For a colour of which the turn places a tile."""
    duchy, bonus = course.player.duchy, course.end.bonuses_left(colour)
    left = empty_among(duchy, duchy.board.colour_masks[colour])
    rival, needs = nearest_rival(course, colour)
    if not bonus or rival == NOBODY or not 0 < left <= min(2, needs, course.rounds_left):
        return []
    points = bonus_points(len(course.end.players), bonus == LARGE_BONUS)
    facts: Json = {"colour": colour, "points": points, "left": left, "rival": rival, "needs": needs}
    return [Merit(themes.RACES, colour, 0.5 * points / left, Reason("leads_race", facts))]


def blocking(course: Course, find: Find) -> list[Merit]:
    state, tile = course.end, find.tile
    merits: list[Merit] = []
    share = 1 / len(course.rivals()) ** 0.5
    for rival in course.rivals():
        player = state.players[rival]
        can_take = find.depot in player.dice
        can_buy = find.depot == BLACK_DEPOT and player.silver >= PRICE
        if not (player.dice or state.round < ROUNDS) or not open_spaces(player.duchy, tile):
            continue
        facts: Json = {"tile": tile.id, "rival": rival}
        points = worth_to(state, rival, tile)
        # Keeping one tile from a rival means little while another would do as well.
        spare = max([0, *[worth_to(state, rival, each) for each in _like(course, tile)]])
        if points - spare >= 4 and (find.depot != BLACK_DEPOT or can_buy):
            weight = (points - spare) * (0.6 if can_take or can_buy else 0.4) * share
            id = "denies_in_reach" if can_take else "denies_points"
            facts |= {"points": points, "die": find.depot} if can_take else {"points": points}
            merits.append(Merit(themes.BLOCKING, tile.id, weight, Reason(id, facts)))
        elif can_take:
            reason = Reason("rival_has_die", facts | {"die": find.depot})
            merits.append(Merit(themes.BLOCKING, tile.id, 1.4, reason))
        elif can_buy:
            reason = Reason("rival_has_silver", facts | {"silver": player.silver})
            merits.append(Merit(themes.BLOCKING, tile.id, 1.0, reason))
    return merits


def starving(course: Course, colour: int) -> list[Merit]:
    """A rival's region for which storage and the depots held enough tiles, until this turn."""
    state, merits = course.end, list[Merit]()
    is_for_good = state.phase + 1 == len(PHASES)
    for rival in course.rivals():
        duchy = state.players[rival].duchy
        dice = 2 * (ROUNDS - state.round) + len(state.players[rival].dice)
        for region in duchy.board.regions:
            left = empty_among(duchy, region.mask)
            if region.colour != colour or not 0 < left <= min(3, dice // 2):
                continue
            if _supply(state, rival, region.mask) < left <= _supply(course.start, rival, region.mask):
                points = region.points + phase_points(state.phase)
                facts: Json = {"rival": rival, "colour": colour, "space": region.spaces[0], "left": left}
                reason = Reason("starves_rival", facts | {"points": points, "phase": state.phase})
                weight = (0.6 if is_for_good else 0.25) * points / (left * len(course.rivals())) ** 0.5
                merits.append(Merit(themes.BLOCKING, f"starve {colour}", weight, reason))
    return merits


def cargo_denied(course: Course, deed: Deed) -> list[Merit]:
    """Goods that a rival's stored ship was free to load."""
    count = sum(deed.after.player.goods) - sum(deed.before.player.goods)
    for rival in course.rivals():
        player, ship = course.end.players[rival], tiles.TILES["ship"]
        is_ready = ship in player.storage and len(open_spaces(player.duchy, ship)) > 0
        if count >= 2 and is_ready and (player.dice or course.rounds_left):
            reason = Reason("denies_cargo", {"count": count, "rival": rival})
            return [Merit(themes.BLOCKING, "cargo", 0.7 * count, reason)]
    return []


def scarcity(course: Course, tile: Tile) -> list[Merit]:
    state = course.end
    if not course.start.player.duchy.room_for(tile) or not course.rounds_left:
        return []
    facts: Json = {"tile": tile.id}
    merits: list[Merit] = []
    if state.round == ROUNDS and tile in course.player.storage:
        merits.append(Merit(themes.TILE_CHOICE, f"last {tile.colour}", 1.3, Reason("last_chance", facts)))
    if state.round < ROUNDS and not _like(course, tile):
        reason = Reason("last_on_offer", facts | {"phase": state.phase})
        merits.append(Merit(themes.TILE_CHOICE, f"last {tile.colour}", 1.7, reason))
    if tile.colour in (tiles.BUILDING, tiles.ANIMAL) and state.phase + 1 < len(PHASES):
        left = course.left_like(tile)
        if left <= 2:
            reason = Reason("few_in_bag", facts | {"left": left}) if left else Reason("none_in_bag", facts)
            merits.append(Merit(themes.TILE_CHOICE, f"last {tile.colour}", 1.8 - 0.4 * left, reason))
    return merits


def what_can_wait(course: Course, other: Course) -> list[Merit]:
    """A tile that the other turn takes or places, and that is safe where it is."""
    state = course.end
    merits = _placing_can_wait(course, other)
    for find in other.finds:
        tile = find.tile
        is_left = tile in state.depots[find.depot] and all(each.tile is not tile for each in course.finds)
        if not is_left or state.round == ROUNDS or not course.player.duchy.room_for(tile):
            continue
        if not any(state.players[rival].duchy.room_for(tile) for rival in course.rivals()):
            merits.append(Merit(themes.TILE_CHOICE, "wait", 2.5, Reason("nobody_wants", {"tile": tile.id})))
        elif state.order[-1] == course.seat == state.track[0]:
            merits.append(Merit(themes.TURN_ORDER, "wait", 1.5, Reason("moves_again", {"tile": tile.id})))
    return merits


def _placing_can_wait(course: Course, other: Course) -> list[Merit]:
    state = course.end
    placed = [deed.tile() for deed in other.deeds if isinstance(deed.action, Place)]
    kept = [tile for tile in course.start.player.storage if tile in placed and tile in course.player.storage]
    wanted = [
        find.tile
        for find in course.finds
        if find.tile in other.end.depots[find.depot]
        and any(state.players[rival].duchy.room_for(find.tile) for rival in course.rivals())
    ]
    if not kept or not wanted or kept[0] is wanted[0] or state.round == ROUNDS:
        return []
    facts: Json = {"tile": kept[0].id, "other": wanted[0].id, "rounds": ROUNDS - state.round}
    return [Merit(themes.TILE_CHOICE, "wait", 1.6, Reason("placing_can_wait", facts))]


def _supply(state: State, seat: int, spaces: int) -> int:
    """The tiles in that seat's storage and in the depots that fit one of these spaces."""
    player = state.players[seat]
    offers = [tile for slots in state.depots for tile in slots if tile is not None]
    return len([tile for tile in [*player.storage, *offers] if player.duchy.room_for(tile) & spaces])


def _like(course: Course, tile: Tile) -> list[Tile]:
    return [each for each in course.tiles_on_offer() if each.colour == tile.colour]
