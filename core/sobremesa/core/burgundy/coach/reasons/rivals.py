"""What the rivals want, the races for bonus tiles, and what will not come again."""

from sobremesa.core.ai.coach import Reason
from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.board import BLACK_DEPOT, PHASES, ROUNDS, bonus_points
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
from sobremesa.core.burgundy.state import LARGE_BONUS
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
    """A tile that the other turn takes, and that is safe where it is."""
    state = course.end
    merits: list[Merit] = []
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


def _like(course: Course, tile: Tile) -> list[Tile]:
    return [each for each in course.tiles_on_offer() if each.colour == tile.colour]
