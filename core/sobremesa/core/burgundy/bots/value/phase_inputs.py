"""The inputs for what the rest of the phase can bring, with storage, depots and rivals taken together."""

from typing import Final

from sobremesa.core.burgundy.board import ROUNDS, phase_points
from sobremesa.core.burgundy.bots.heuristics.prospects import Prospects, Stock
from sobremesa.core.burgundy.bots.value.input_block import COLOURS, FACE_COUNTS, Block, Layout
from sobremesa.core.burgundy.bots.value.market_inputs import Offer
from sobremesa.core.burgundy.rules.depots import PRICE
from sobremesa.core.burgundy.state import NO_BONUS, Player, State

HORIZON: Final = Layout()
_FINISHABLE: Final = HORIZON.take(COLOURS)  # the best region that the phase's dice and tiles could fill
_POINTS_A_DIE: Final = HORIZON.take(COLOURS)
_BEST_POINTS_A_DIE: Final = HORIZON.take()
_BONUS_IN_REACH: Final = HORIZON.take()
_PLACING_FACES: Final = HORIZON.take()
_BUSY_FACES: Final = HORIZON.take()
_BUSY_OR_SELLING_FACES: Final = HORIZON.take()
_NEARLY_BUSY_FACES: Final = HORIZON.take()
_SAFE_OFFER: Final = HORIZON.take()
_THREATENED_OFFER: Final = HORIZON.take()
_BEST_SAFE_OFFER: Final = HORIZON.take()
_AFFORDABLE_OFFER: Final = HORIZON.take()
_RIVAL_BUYERS: Final = HORIZON.take()
_HERD_ON_OFFER: Final = HORIZON.take()


def horizon_inputs(state: State, player: Player, prospects: Prospects, stock: Stock, offer: Offer) -> bytes:
    block = Block(HORIZON)
    _add_regions(block, state, player, prospects, stock, offer)
    rivals_faces = 0
    for rival in state.players:
        if rival is not player:
            for die in rival.dice:
                rivals_faces |= 1 << die
            if rival.silver >= PRICE:
                block.add(_RIVAL_BUYERS, 4)
    busy, selling = stock.free_faces, 0
    for die in range(1, 7):
        worth = offer.worth[die]
        if player.goods[die] > 0:
            selling |= 1 << die
        if worth > 0:
            busy |= 1 << die
            if rivals_faces >> die & 1:
                block.add(_THREATENED_OFFER, worth // 2)
            else:
                block.add(_SAFE_OFFER, worth // 2)
                block.raise_to(_BEST_SAFE_OFFER, worth)
    block.put(_PLACING_FACES, 2 * FACE_COUNTS[stock.near_faces if player.workers else stock.free_faces])
    block.put(_BUSY_FACES, 2 * FACE_COUNTS[busy])
    block.put(_BUSY_OR_SELLING_FACES, 2 * FACE_COUNTS[busy | selling])
    block.put(_NEARLY_BUSY_FACES, 2 * FACE_COUNTS[busy | stock.near_faces if player.workers else busy])
    if player.silver >= PRICE:
        block.put(_AFFORDABLE_OFFER, offer.worth[0])
    if stock.species & offer.species:
        block.put(_HERD_ON_OFFER)
    return block.packed()


def _add_regions(
    block: Block, state: State, player: Player, prospects: Prospects, stock: Stock, offer: Offer
) -> None:
    dice = 2 * (ROUNDS - state.round) + len(player.dice)
    purchases = player.silver // PRICE
    for each in prospects.open_regions:
        region, left = each.region, each.left
        if left > dice:
            continue
        colour = region.colour
        missing = max(0, left - stock.held[colour] - min(purchases, offer.counts[COLOURS + colour]))
        if missing > offer.counts[colour] or left + missing > dice:
            continue
        points = region.points + phase_points(state.phase)
        block.raise_to(_FINISHABLE + colour, points)
        block.raise_to(_POINTS_A_DIE + colour, 2 * points // (left + missing))
        block.raise_to(_BEST_POINTS_A_DIE, 2 * points // (left + missing))
        if left == prospects.empty[colour] and state.bonuses_left(colour) != NO_BONUS:
            block.add(_BONUS_IN_REACH, 4 * state.bonuses_left(colour))
