"""The names of things, and what each tile does. This module loads no Qt."""

from collections.abc import Iterable
from functools import cache

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.actions import Action, Buy, LoadGoods, Take
from sobremesa.core.burgundy.board import COORDINATES, PHASES, ROUNDS, ROW_LENGTHS
from sobremesa.core.burgundy.rules.depots import PRICE
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import TILES, Tile
from sobremesa.desktop.language import language_code, listed, tr, trn


@cache
def _names(tile: Tile, language: str) -> tuple[str, str]:
    if tile.colour == tiles.ANIMAL:
        herds = (
            tr("{n} cows", n=tile.count),
            tr("{n} sheep", n=tile.count),
            tr("{n} pigs", n=tile.count),
            tr("{n} chickens", n=tile.count),
        )
        return herds[tile.kind], herds[tile.kind]
    if tile.colour == tiles.MONASTERY:
        return tr("Monastery {number}", number=tile.kind), tr("monastery {number}", number=tile.kind)
    return {
        "castle": (tr("Castle"), tr("a castle")),
        "mine": (tr("Mine"), tr("a mine")),
        "ship": (tr("Ship"), tr("a ship")),
        "warehouse": (tr("Warehouse"), tr("a warehouse")),
        "workshop": (tr("Workshop"), tr("a workshop")),
        "church": (tr("Church"), tr("a church")),
        "market": (tr("Market"), tr("a market")),
        "boarding_house": (tr("Boarding house"), tr("a boarding house")),
        "bank": (tr("Bank", sense="building"), tr("a bank")),
        "city_hall": (tr("City hall"), tr("a city hall")),
        "watchtower": (tr("Watchtower"), tr("a watchtower")),
    }[tile.id]


def tile_name(tile: Tile) -> str:
    return _names(tile, language_code())[0]


def a_tile(tile_id: str) -> str:
    """The tile as it is named inside a sentence."""
    return _names(TILES[tile_id], language_code())[1]


def tile_rule(tile: Tile, is_2019: bool) -> str:
    if tile.colour == tiles.ANIMAL:
        return tr("Scores its animals, and again all those of the same species in its pasture.")
    if tile.colour == tiles.MONASTERY:
        return _monastery_rule(tile.kind, is_2019)
    return {
        "castle": tr("Gives an extra action at once, as if with a die of any number."),
        "mine": tr("Pays 1 silver at the end of every phase."),
        "ship": tr("Loads the goods of any one depot, and moves you up the turn order."),
        "warehouse": tr("Sells one kind of your goods, without a die."),
        "workshop": tr("Takes a building from any numbered depot."),
        "church": tr("Takes a mine, monastery or castle from any numbered depot."),
        "market": tr("Takes a ship or animals from any numbered depot."),
        "boarding_house": tr("Gives 4 workers."),
        "bank": tr("Gives 2 silver."),
        "city_hall": tr("Places another of your stored tiles, on any number."),
        "watchtower": tr("Scores 4 points."),
    }[tile.id]


def _monastery_rule(number: int, is_2019: bool) -> str:
    if is_2019 and number == tiles.BUY_FROM_ANY_DEPOT:
        return tr("You may buy from any depot, for 2 silver or 2 workers.")
    if is_2019 and number == tiles.SCORES_KINDS_SOLD:
        return tr("At the end: 2 points for each kind of goods you have sold.")
    return (
        tr("Your towns may hold several buildings of the same kind."),
        tr("Each of your mines also gives a worker at the end of every phase."),
        tr("Each sale pays 2 silver instead of 1."),
        tr("Each sale also gives a worker."),
        tr("Your ships may load at two neighbouring depots."),
        tr("You may buy from any depot, not only the black one."),
        tr("Whenever animals score, each tile that counts gives 1 more point."),
        tr("Each worker turns a die by 1 or 2."),
        tr("To place a building, turn the die by 1 for free."),
        tr("To place a ship or animals, turn the die by 1 for free."),
        tr("To place a castle, mine or monastery, turn the die by 1 for free."),
        tr("To take a tile from a depot, turn the die by 1 for free."),
        tr("Using a die to take workers also gives 1 silver."),
        tr("Using a die to take workers gives 4 instead of 2."),
        tr("At the end: 3 points for each kind of goods you have sold."),
        tr("At the end: 4 points for each warehouse in your duchy."),
        tr("At the end: 4 points for each watchtower in your duchy."),
        tr("At the end: 4 points for each workshop in your duchy."),
        tr("At the end: 4 points for each church in your duchy."),
        tr("At the end: 4 points for each market in your duchy."),
        tr("At the end: 4 points for each boarding house in your duchy."),
        tr("At the end: 4 points for each bank in your duchy."),
        tr("At the end: 4 points for each city hall in your duchy."),
        tr("At the end: 4 points for each species of animal in your duchy."),
        tr("At the end: 1 point for each goods tile you have sold."),
        tr("At the end: 2 points for each bonus tile you have won."),
    )[number - 1]


def colour_name(colour: int) -> str:
    return (tr("Castles"), tr("Mines"), tr("Ships"), tr("Animals"), tr("Monasteries"), tr("Buildings"))[
        colour
    ]


def space_name(colour: int) -> str:
    return (
        tr("Space for a castle"),
        tr("Space for a mine"),
        tr("Space for a ship"),
        tr("Space for animals"),
        tr("Space for a monastery"),
        tr("Space for a building"),
    )[colour]


def whereabouts(space: int) -> str:
    row = COORDINATES[space][1] + len(ROW_LENGTHS) // 2
    return tr("row {row}, space {space}", row=row + 1, space=space - sum(ROW_LENGTHS[:row]) + 1)


def depot_name(depot: int) -> str:
    return tr("Depot {number}", number=depot) if depot else tr("Black depot")


def goods_name(kind: int) -> str:
    return (tr("fish"), tr("grapes"), tr("silk"), tr("pottery"), tr("cheese"), tr("wheat"))[kind - 1]


def goods(stacks: Iterable[tuple[int, int]]) -> str:
    """From (kind, count) pairs: `fish ×2 and silk`."""
    return listed(
        [f"{goods_name(kind)} ×{count}" if count > 1 else goods_name(kind) for kind, count in stacks if count]
    )


def cargo(state: State, depots: tuple[int, ...], kinds: tuple[int, ...]) -> list[tuple[int, int]]:
    """What lies in those depots of each of those kinds, as (kind, count) pairs."""
    return [(kind, sum(state.depot_goods[depot][kind] for depot in depots)) for kind in kinds]


def points(n: int) -> str:
    return trn("{n} point", "{n} points", n)


def workers(n: int) -> str:
    return trn("{n} worker", "{n} workers", n)


def silver(n: int) -> str:
    return trn("{n} silver", "{n} silver", n)


def wealth(silver_count: int, worker_count: int) -> str:
    amounts = [(silver, silver_count), (workers, worker_count)]
    return listed([name(count) for name, count in amounts if count])


def die_cost(die: int, worker_count: int) -> str:
    if not worker_count:
        return tr("with the {die}", die=die)
    return trn("with the {die} and {n} worker", "with the {die} and {n} workers", worker_count, die=die)


def price(purchase: Buy) -> str:
    return workers(PRICE) if purchase.with_workers else silver(PRICE)


def way_to_get(way: Action, worker_count: int) -> str:
    if isinstance(way, Buy):
        return tr("Buy for {price}", price=price(way))
    if isinstance(way, Take) and way.die:
        return tr("Take {cost}", cost=die_cost(way.die, worker_count))
    return tr("Take for free")


def loading(state: State, action: LoadGoods) -> str:
    load = goods(cargo(state, action.depots, action.kinds)) or tr("nothing", sense="to load")
    first, last = action.depots[0], action.depots[-1]
    if first == last:
        return tr("Load {goods} at depot {depot}", goods=load, depot=first)
    return tr("Load {goods} at depots {first} and {second}", goods=load, first=first, second=last)


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def source_name(source: str) -> str:
    return {
        "regions": tr("Region sizes"),
        "phases": tr("Finishing early"),
        "bonuses": tr("Bonus tiles"),
        "animals": tr("Animals"),
        "sales": tr("Goods sold"),
        "watchtowers": tr("Watchtowers"),
        "monasteries": tr("Monasteries"),
        "goods": tr("Goods left"),
        "silver": tr("Silver left"),
        "workers": tr("Workers left"),
        "handicap": tr("Head start"),
        "earlier": tr("Earlier points"),
    }[source]


def phase_name(phase: int) -> str:
    return tr("Phase {phase}", phase=PHASES[phase])


def round_name(number: int) -> str:
    return tr("Round {round} of {rounds}", round=number, rounds=ROUNDS)


def key_use(letter: str) -> str:
    """What a key with a keycap on the table does."""
    if letter == "D":
        return tr("Chooses the die for your next move. Press it again for the other die, or for neither.")
    uses = {
        "0": tr("Picks up a tile from the black depot."),
        "P": tr("Picks up a stored tile, to place it. The arrows choose the space."),
        "S": tr("Picks up goods, to sell them."),
        "W": tr("Picks up a die, to take workers."),
    }
    use = uses.get(letter, tr("Picks up a tile from that depot, or after a ship its goods."))
    return f"{use} {tr('Press it again for the next one, and Enter to put it down.')}"


def effect_order(step_id: str) -> str:
    """What a pending effect asks for."""
    return {
        "starting_castle": tr("Choose a space for your first castle"),
        "castle": tr("Take an extra action, with any number"),
        "ship": tr("Drag one depot’s goods to your own"),
        "warehouse": tr("Sell one kind of goods, without a die"),
        "workshop": tr("Take a building from a numbered depot"),
        "church": tr("Take a mine, monastery or castle"),
        "market": tr("Take a ship or animals"),
        "city_hall": tr("Place a stored tile, on any number"),
    }[step_id]
