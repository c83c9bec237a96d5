"""The inputs for what lies outside a duchy: the depots, the goods, the dice and the rivals."""

from typing import Final

from mypy_extensions import mypyc_attr

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.board import BLACK_DEPOT, DEPOTS, GOODS_SLOTS, bonus_points, phase_points
from sobremesa.core.burgundy.bots.heuristics.prospects import Fit, Prospects
from sobremesa.core.burgundy.bots.value.input_block import COLOURS, FACE_COUNTS, ON, Block, Layout, flag_table
from sobremesa.core.burgundy.rules.goods import sale_points
from sobremesa.core.burgundy.rules.scoring import monastery_points
from sobremesa.core.burgundy.state import LARGE_BONUS, NO_BONUS, Player, State
from sobremesa.core.burgundy.tiles import Tile

_EIGHT_FLAGS: Final = flag_table(8)
_NINE_FLAGS: Final = flag_table(9)
_WORTH_OF_PLACEABLE: Final = 4
_WORTH_OF_BLOCKED: Final = 2

# Each colour has one input for the numbered depots and one for the black depot.
_OFFER: Final = Layout()
_OFFERED: Final = _OFFER.take(2 * COLOURS)
_BEST_OFFER: Final = _OFFER.take(2 * COLOURS)
_OFFER_COMPLETES: Final = _OFFER.take(COLOURS)
_USEFUL_DEPOTS: Final = _OFFER.take()
_BEST_OF_DEPOT: Final = _OFFER.take(6)
_PLACEABLE: Final = _OFFER.take(COLOURS)
OFFER_SIZE: Final = _OFFER.size + tiles.MONASTERIES + len(tiles.BUILDINGS)
_NOTHING_OFFERED: Final = bytes(OFFER_SIZE)
_NO_COUNTS: Final = bytes(2 * COLOURS)
_NO_WORTHS: Final = bytes(DEPOTS)

DICE: Final = Layout()
_DICE_LEFT: Final = DICE.take(2)
_DICE_SELL: Final = DICE.take()
_DICE_PLACE: Final = DICE.take()
_DICE_NEARLY_PLACE: Final = DICE.take()
_BEST_PLACEMENT: Final = DICE.take()
_DICE_TAKE: Final = DICE.take()
_BEST_TAKING: Final = DICE.take()
_DICE_TAKE_COLOUR: Final = DICE.take(COLOURS)
_IDLE_DICE: Final = DICE.take()

GOODS: Final = Layout()
_KINDS_HELD: Final = GOODS.take(GOODS_SLOTS)
_SALE_POINTS: Final = GOODS.take()
_BEST_SALE: Final = GOODS.take()
_HELD: Final = GOODS.take()
_KINDS_NEVER_SOLD: Final = GOODS.take()
_KINDS_SOLD: Final = GOODS.take()
_SOLD: Final = GOODS.take()
_WAITING: Final = GOODS.take()
_LARGEST_PILE: Final = GOODS.take()
_BEST_MATCH: Final = GOODS.take()
_BEST_CARGO: Final = GOODS.take()
_OF_KIND: Final = GOODS.take(6)

RACES: Final = Layout()
_RIVALS_AHEAD: Final = RACES.take()
_RIVALS_JUST_AHEAD: Final = RACES.take()
_RIVALS_FAR_AHEAD: Final = RACES.take()
_RIVALS_JUST_BEHIND: Final = RACES.take()
_BONUSES_WON: Final = RACES.take()
_RIVALS_LEAD: Final = RACES.take(COLOURS)
_RIVAL_NEARLY_DONE: Final = RACES.take(COLOURS)
_LARGE_BONUS_LEFT: Final = RACES.take(COLOURS)
_ANY_BONUS_LEFT: Final = RACES.take(COLOURS)


def gain(state: State, player: Player, prospects: Prospects, tile: Tile, fit: Fit) -> int:
    """About what the tile would score if it were placed now."""
    points = fit.points + phase_points(state.phase) if fit.completes else max(fit.points, fit.later_points)
    if fit.completes and prospects.empty[tile.colour] == 1:
        bonus = state.bonuses_left(tile.colour)
        points += 0 if bonus == NO_BONUS else bonus_points(len(state.players), bonus == LARGE_BONUS)
    return points + monastery_points(state, player, tile.kind) if tile.colour == tiles.MONASTERY else points


@mypyc_attr(acyclic=True)
class Offer:
    """The depots' tiles that one duchy has room for."""

    def __init__(self) -> None:
        self.inputs = _NOTHING_OFFERED
        self.counts = bytearray(_NO_COUNTS)  # by colour in the numbered depots, then in the black one
        self.worth = bytearray(_NO_WORTHS)  # of each depot's best tile; 0 if it has no useful one
        self.species = 0  # one bit a kind of animal


def survey_offer(state: State, player: Player, prospects: Prospects) -> Offer:
    block, offer = Block(_OFFER), Offer()
    monasteries = buildings = useful_depots = 0
    for depot, slots in enumerate(state.depots):
        worth = 0
        for tile in slots:
            if tile is None:
                continue
            fit = prospects.fit(tile)
            if fit.room == 0:
                continue
            at = tile.colour + (COLOURS if depot == BLACK_DEPOT else 0)
            points = gain(state, player, prospects, tile, fit)
            worth = max(worth, points // 2 + (_WORTH_OF_PLACEABLE if fit.free_faces else _WORTH_OF_BLOCKED))
            offer.counts[at] += 1
            block.raise_to(_PLACEABLE + tile.colour, 2 * FACE_COUNTS[fit.free_faces])
            block.put(_OFFERED + at, max(6, block.get(_OFFERED + at) + 3))
            block.raise_to(_BEST_OFFER + at, points)
            if fit.completes:
                block.put(
                    _OFFER_COMPLETES + tile.colour, max(6, block.get(_OFFER_COMPLETES + tile.colour) + 2)
                )
            if tile.colour == tiles.MONASTERY:
                monasteries |= 1 << tile.kind - 1
            elif tile.colour == tiles.BUILDING:
                buildings |= 1 << tile.kind
            elif tile.colour == tiles.ANIMAL:
                offer.species |= 1 << tile.kind
        offer.worth[depot] = worth
        if worth > 0 and depot != BLACK_DEPOT:
            useful_depots += 2
            block.put(_BEST_OF_DEPOT + depot - 1, worth)
    block.put(_USEFUL_DEPOTS, useful_depots)
    offer.inputs = b"".join(
        [
            block.packed(),
            _NINE_FLAGS[monasteries & 511],
            _NINE_FLAGS[monasteries >> 9 & 511],
            _EIGHT_FLAGS[monasteries >> 18],
            _EIGHT_FLAGS[buildings],
        ]
    )
    return offer


def dice_inputs(state: State, player: Player, prospects: Prospects) -> bytes:
    """What the unused dice can do."""
    block = Block(DICE)
    for index, die in enumerate(player.dice):
        block.put(_DICE_LEFT + index)
        block.add(_DICE_SELL, 3 * player.goods[die])
        places = nearly_places = takes = False
        for tile in player.storage:
            fit = prospects.fit(tile)
            if fit.free_faces >> die & 1:
                places = True
                block.raise_to(_BEST_PLACEMENT, gain(state, player, prospects, tile, fit))
            elif player.workers > 0 and fit.near_faces >> die & 1:
                nearly_places = True
        for offered in state.depots[die]:
            if offered is not None:
                fit = prospects.fit(offered)
                if fit.room > 0:
                    takes = True
                    block.raise_to(_BEST_TAKING, gain(state, player, prospects, offered, fit))
                    block.put(_DICE_TAKE_COLOUR + offered.colour)
        if places:
            block.add(_DICE_PLACE)
        if places or nearly_places:
            block.add(_DICE_NEARLY_PLACE)
        if takes:
            block.add(_DICE_TAKE)
        elif not places:
            block.add(_IDLE_DICE)
    return block.packed()


def goods_inputs(state: State, player: Player) -> bytes:
    """The goods held and sold, and those that a ship could load."""
    block, kinds = Block(GOODS), 0
    for kind, count in enumerate(player.goods):
        if count > 0:
            block.put(_KINDS_HELD + kinds)
            kinds += 1
            block.put(_OF_KIND + kind - 1, 2 + count)
            block.add(_SALE_POINTS, sale_points(state, count))
            block.raise_to(_BEST_SALE, sale_points(state, count))
            block.add(_HELD, 2 * count)
            block.add(_KINDS_NEVER_SOLD, 0 if player.sold[kind] else 4)
        if player.sold[kind] > 0:
            block.add(_KINDS_SOLD, 2)
            block.add(_SOLD, player.sold[kind])
    for pile in state.depot_goods:
        matching = new = largest = 0
        for kind, count in enumerate(pile):
            if count > 0 and player.goods[kind] > 0:
                matching += count
            elif count > 0:
                new += count
                largest = max(largest, count)
        if matching + new > 0:
            block.add(_WAITING, matching + new)
            block.raise_to(_LARGEST_PILE, 3 * (matching + new))
            block.raise_to(_BEST_MATCH, 3 * matching)
            block.raise_to(_BEST_CARGO, 3 * (matching + min(new, largest * (GOODS_SLOTS - kinds))))
    return block.packed()


def race_inputs(state: State, seat: int, everyone: list[Prospects]) -> bytes:
    """The turn track, and who is nearest to each bonus tile."""
    block, mine, is_ahead = Block(RACES), everyone[seat].empty, True
    for other in state.track:
        if other == seat:
            is_ahead = False
            continue
        theirs = everyone[other].empty
        lead = theirs[tiles.SHIP] - mine[tiles.SHIP]
        if is_ahead:
            block.add(_RIVALS_AHEAD, 4)
            block.add(_RIVALS_JUST_AHEAD if lead >= -1 else _RIVALS_FAR_AHEAD, 4)
        elif lead <= 1:
            block.add(_RIVALS_JUST_BEHIND, 4)
        for colour in range(COLOURS):
            if theirs[colour] > 0 and mine[colour] > 0:
                block.add(_RIVALS_LEAD + colour, max(0, min(6, 3 + mine[colour] - theirs[colour])))
                block.raise_to(_RIVAL_NEARLY_DONE + colour, 12 - 3 * theirs[colour])
    for colour, won in enumerate(state.players[seat].bonuses):
        if won != NO_BONUS:
            block.add(_BONUSES_WON, 3)
        elif mine[colour] > 0:
            left = state.bonuses_left(colour)
            block.put(_LARGE_BONUS_LEFT + colour, ON if left == LARGE_BONUS else 0)
            block.put(_ANY_BONUS_LEFT + colour, 0 if left == NO_BONUS else ON)
    return block.packed()
