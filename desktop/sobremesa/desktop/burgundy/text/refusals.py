"""Why the rules refuse an action, in words. This module loads no Qt."""

from sobremesa.core.burgundy import steps
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.preview import worker_cost
from sobremesa.core.burgundy.refusals import Refusal
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import TILES
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.language import tr


def explain(state: State, action: Action, reason: str, to_act: str) -> str:
    """`to_act` is the name of the player whose turn it is."""
    is_about_effect = reason in (Refusal.EFFECT_PENDING, Refusal.EFFECT_TAKES_OTHER_TILES)
    if is_about_effect and state.pending.id in steps.EFFECTS:
        tile, order = words.tile_name(TILES[state.pending.id]), words.effect_order(state.pending.id)
        return tr("The tile just placed acts first. {tile}: {order}.", tile=tile, order=order)
    if reason == Refusal.NO_SUCH_DIE and not state.player.dice:
        return tr("Both dice are used. You can still buy a tile, or end the turn.")
    return {
        Refusal.NOT_YOUR_TURN: tr("It is {name}’s turn.", name=to_act),
        Refusal.CHOOSE_CASTLE_FIRST: tr("Choose a space for your first castle before anything else."),
        Refusal.CASTLE_ALREADY_CHOSEN: tr("Your first castle is already placed."),
        Refusal.EFFECT_PENDING: tr("The tile just placed acts first."),
        Refusal.EFFECT_TAKES_OTHER_TILES: tr("This effect takes other kinds of tile."),
        Refusal.NO_SUCH_DIE: tr("You have no unused die with that number."),
        Refusal.NOT_ENOUGH_WORKERS: tr(
            "That takes {workers}, and you have {held}. Drop a die on your workers to get more.",
            workers=words.workers(worker_cost(state, action)),
            held=state.player.workers,
        ),
        Refusal.NOT_ENOUGH_SILVER: tr("A tile costs 2 silver. Sales, mines and banks bring silver."),
        Refusal.EMPTY_SLOT: tr("That slot stays empty until the next phase."),
        Refusal.BLACK_DEPOT_ONLY_SELLS: tr("Tiles in the black depot can only be bought, for 2 silver."),
        Refusal.STORAGE_FULL: tr("Your storage is full. Drop the new tile on the one to discard."),
        Refusal.NEEDLESS_DISCARD: tr("A tile is only discarded when your storage is full."),
        Refusal.NOT_IN_STORAGE: tr("That tile is not in your storage."),
        Refusal.SPACE_OCCUPIED: tr("That space is taken, and placed tiles never move."),
        Refusal.WRONG_COLOUR: tr("A tile goes on a space of its own colour."),
        Refusal.NOT_ADJACENT: tr("A new tile must touch one that is already in your duchy."),
        Refusal.ALREADY_IN_TOWN: tr("A town holds only one building of each kind."),
        Refusal.NO_SUCH_GOODS: tr("There are no such goods there."),
        Refusal.ALREADY_BOUGHT: tr("You may buy only one tile a turn."),
        Refusal.ONLY_BLACK_DEPOT_SELLS: tr("Only the black depot sells tiles, unless you have monastery 6."),
        Refusal.WORKERS_CANNOT_BUY: tr("Workers pay for a tile only with monastery 6, in the 2019 edition."),
        Refusal.NO_SHIP_TO_LOAD: tr("Goods are loaded only when you place a ship."),
        Refusal.ONE_DEPOT_ONLY: tr("A ship loads at one depot, unless you have monastery 5."),
        Refusal.DEPOTS_NOT_NEIGHBOURS: tr("The two depots must be next to each other."),
        Refusal.GOODS_DO_NOT_FIT: tr("You can hold only three kinds of goods."),
        Refusal.GOODS_LEFT_BEHIND: tr("A ship loads all the goods that fit."),
        Refusal.NOTHING_TO_DECLINE: tr("There is no effect that can be skipped now."),
        Refusal.DICE_UNUSED: tr("Use both dice first. Any die can take workers."),
    }[Refusal(reason)]
