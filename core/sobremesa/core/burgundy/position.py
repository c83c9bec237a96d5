"""A state as JSON data, and back. Keys that a position leaves out take their opening values."""

from typing import Final

from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.board import (
    BLACK_DEPOT,
    BOARDS,
    CENTRE,
    DEPOTS,
    PHASES,
    ROUNDS,
    SPACES,
    STORAGE_SLOTS,
    depot_slots,
)
from sobremesa.core.burgundy.codecs import LARGEST_AMOUNT
from sobremesa.core.burgundy.duchy import Duchy
from sobremesa.core.burgundy.invariants import goods_in_view, tiles_in_view
from sobremesa.core.burgundy.rules.rounds import STARTING_SILVER
from sobremesa.core.burgundy.state import NO_BONUS, SOURCES, Player, State
from sobremesa.core.burgundy.tiles import COLOURS, FACES, FULL_SUPPLIES, GOODS_PER_KIND, SUPPLIES, TILES, Tile
from sobremesa.core.burgundy.tuples import added, replaced
from sobremesa.core.fields import Field, Json
from sobremesa.core.game import NOBODY

_BONUS_SIZES: Final[tuple[str, ...]] = ("none", "small", "large")
_DIE_NUMBERS: Final = [str(number) for number in range(1, 7)]
_OPENING_DICE: Final = [1, 2]


def write_position(state: State) -> Json:
    return {
        "phase": PHASES[state.phase],
        "round": state.round,
        "pending": state.pending.id,
        "has_bought": state.has_bought,
        "order": list(state.order),
        "track": list(state.track),
        "white_die": state.white_die or None,
        "players": [_write_player(player) for player in state.players],
        "depots": {
            str(depot): {
                "tiles": _write_tiles(state.depots[depot]),
                "goods": _write_goods(state.depot_goods[depot]),
            }
            for depot in range(1, DEPOTS)
        },
        "black_depot": _write_tiles(state.depots[BLACK_DEPOT]),
        "coming_goods": list(state.coming_goods),
        "supplies": {
            name: [tile.id for tile in state.supplies[index]] for index, name in enumerate(SUPPLIES)
        },
        "goods_supply": _write_goods(state.goods_supply),
    }


def tile_data(tile: Tile) -> Json:
    data: Json = {"type": COLOURS[tile.colour]}
    if tile.colour == tiles.ANIMAL:
        data["kind"] = tiles.SPECIES[tile.kind]
        data["count"] = tile.count
    elif tile.colour == tiles.MONASTERY:
        data["kind"] = tile.kind
    elif tile.colour == tiles.BUILDING:
        data["kind"] = tiles.BUILDINGS[tile.kind]
    data["id"] = tile.id
    return data


def _write_player(player: Player) -> Json:
    return {
        "score": player.score,
        "points": {
            source: player.points[index] for index, source in enumerate(SOURCES) if player.points[index]
        },
        "silver": player.silver,
        "workers": player.workers,
        "rolled": list(player.rolled),
        "dice": list(player.dice),
        "board": player.duchy.board.number,
        "goods": _write_goods(player.goods),
        "sold": _write_goods(player.sold),
        "bonuses": {
            COLOURS[colour]: _BONUS_SIZES[size]
            for colour, size in enumerate(player.bonuses)
            if size != NO_BONUS
        },
        "storage": _write_tiles(player.storage),
        "duchy": _write_tiles(player.duchy.tiles),
    }


def _write_tiles(slots: tuple[Tile | None, ...]) -> list[Json | None]:
    return [None if tile is None else tile_data(tile) for tile in slots]


def _write_goods(counts: tuple[int, ...]) -> dict[str, int]:
    return {str(kind): count for kind, count in enumerate(counts) if count}


def read_position(data: Field, state: State) -> State:
    """Fill a blank state."""
    count = len(state.players)
    state.phase = PHASES.index(data.get("phase", PHASES[0]).word(PHASES))
    state.round = data.get("round", 1).whole(1, ROUNDS)
    state.pending = steps.STEPS[data.get("pending", steps.DICE.id).word(list(steps.STEPS))]
    state.has_bought = data.get("has_bought", False).flag()
    white_die = data.get("white_die", None)
    state.white_die = 0 if white_die.value is None else white_die.whole(1, 6)
    _read_turn(data, state)
    for seat, player in enumerate(data.get("players", [{}] * count).each(count, count)):
        _read_player(player, state, seat)
    track = _numbers(data.get("track", list(state.order)), count, count, 0, count - 1)
    state.track = tuple(sorted(track, key=lambda seat: -state.players[seat].duchy.count(tiles.SHIP)))
    _read_depots(data, state)
    _read_goods(data, state)
    _read_supplies(data.get("supplies", {}), state)
    return state


def _read_turn(data: Field, state: State) -> None:
    count = len(state.players)
    state.order = _numbers(data.get("order", list(range(count))), count, count, 0, count - 1)
    if len(set(state.order)) < count:
        raise data["order"].wrong("every seat once")
    winners = _numbers(data.get("winners", []), 0, 1, 0, count - 1)
    if winners:
        state.winner = winners[0]
    else:
        state.seat = data.get("to_act", state.order[0]).whole(0, count - 1)


def _read_player(data: Field, state: State, seat: int) -> None:
    player, place = state.players[seat], state.order.index(seat)
    is_set_up = state.pending is not steps.STARTING_CASTLE
    has_played = state.seat == NOBODY or place < state.order.index(state.seat)
    board = BOARDS[data.get("board", player.duchy.board.number).whole(1, len(BOARDS))]
    player.duchy = _duchy(data.get("duchy", {}), Duchy(board), is_set_up or has_played)
    player.storage = tuple([_tile(item) for item in data.get("storage", []).each(0, STORAGE_SLOTS)])
    player.silver = data.get("silver", STARTING_SILVER).whole(0, LARGEST_AMOUNT)
    player.workers = data.get("workers", 1 + place).whole(0, LARGEST_AMOUNT)
    player.goods = _goods(data.get("goods", {}))
    player.sold = _goods(data.get("sold", {}))
    for colour, size in data.get("bonuses", {}).entries():
        bonus = _BONUS_SIZES.index(size.word(_BONUS_SIZES))
        player.bonuses = replaced(player.bonuses, COLOURS.index(colour.word(COLOURS)), bonus)
    _read_score(data, player, state.options.handicaps[seat])
    opening = _OPENING_DICE if is_set_up else []
    rolled = _numbers(data.get("rolled", opening), 0, 2, 1, 6)
    player.dice = _numbers(data.get("dice", [] if has_played else list(rolled)), 0, 2, 1, 6)
    # Where the two disagree, the unused dice are what was meant.
    used = list(rolled)
    for die in player.dice:
        if die in used:
            used.remove(die)
    agree = len(used) + len(player.dice) == len(rolled)
    player.rolled = rolled if agree else (*player.dice, *used, *_OPENING_DICE)[:2]


def _read_score(data: Field, player: Player, handicap: int) -> None:
    points = player.points
    for source, amount in data.get("points", {"handicap": handicap}).entries():
        points = replaced(points, SOURCES.index(source.word(SOURCES)), amount.whole(0, LARGEST_AMOUNT))
    player.score = data.get("score", sum(points)).whole(0, LARGEST_AMOUNT)
    if sum(points) > player.score:
        points = player.points
    player.points = added(points, SOURCES.index("earlier"), player.score - sum(points))


def _duchy(data: Field, duchy: Duchy, needs_castle: bool) -> Duchy:
    """From all 37 spaces, or from `{"<space>": tile}` for the tiles besides the starting castle."""
    if not isinstance(data.value, dict):
        for space, item in enumerate(data.each(SPACES, SPACES)):
            if item.value is not None:
                duchy = duchy.with_tile(space, _tile(item))
        return duchy
    names = [str(space) for space in range(SPACES)]
    for key, item in data.entries():
        duchy = duchy.with_tile(int(key.word(names)), _tile(item))
    castles = duchy.board.spaces_of[tiles.CASTLE]
    start = CENTRE if CENTRE in castles else castles[0]
    return duchy.with_tile(start, tiles.CASTLE_TILE) if needs_castle and not duchy.tiles[start] else duchy


def _read_depots(data: Field, state: State) -> None:
    given = data.get("depots", {})
    for key, _ in given.entries():
        key.word(_DIE_NUMBERS)
    for depot in range(DEPOTS):
        if depot == BLACK_DEPOT:
            items = data.get("black_depot", [])
        else:
            items = given.get(str(depot), {}).get("tiles", [])
            goods = _goods(given.get(str(depot), {}).get("goods", {}))
            state.depot_goods = replaced(state.depot_goods, depot, goods)
        size = len(depot_slots(depot, len(state.players), state.phase))
        slots = [None if item.value is None else _tile(item) for item in items.each(0, size)]
        if state.pending is not steps.STARTING_CASTLE:
            slots += [None] * (size - len(slots))
        state.depots = replaced(state.depots, depot, tuple(slots))


def _read_goods(data: Field, state: State) -> None:
    """The supply gives up any goods that the position shows elsewhere."""
    to_come = 0 if state.pending is steps.STARTING_CASTLE else ROUNDS - state.round
    state.coming_goods = _numbers(data.get("coming_goods", []), 0, ROUNDS, 1, 6)[:to_come]
    unseen = [max(0, tiles.ALL_GOODS[kind] - seen) for kind, seen in enumerate(goods_in_view(state))]
    while "coming_goods" not in data.mapping() and len(state.coming_goods) < to_come and any(unseen):
        kind = unseen.index(max(unseen))
        unseen[kind] -= 1
        state.coming_goods = (*state.coming_goods, kind)
    # No goods tile ever leaves the game in sight, so `goods_supply` follows from the rest.
    data.allow("goods_supply")
    state.goods_supply = tuple(unseen)


def _read_supplies(data: Field, state: State) -> None:
    """The supplies give up any tile that the position shows elsewhere, and what is nowhere is boxed."""
    for key, _ in data.entries():
        key.word(SUPPLIES)
    supplies: list[list[Tile]] = []
    for supply, name in enumerate(SUPPLIES):
        full = FULL_SUPPLIES[supply]
        items = data.get(name, [tile.id for tile in full]).each(0, len(full))
        for item in items:
            if _tile(item) not in full:
                raise item.wrong(f"a tile of the {name} supply")
        supplies.append(sorted([_tile(item) for item in items], key=lambda tile: tile.index))
    in_view = tiles_in_view(state)
    boxed: list[Tile] = []
    for tile in FACES:
        normal, black = supplies[tile.colour], supplies[tiles.BLACK_SUPPLY]
        missing = tile.normal + tile.black - in_view[tile.index] - normal.count(tile) - black.count(tile)
        black_backs = tile.black - state.depots[BLACK_DEPOT].count(tile)
        while missing < 0 and (tile in normal or tile in black):
            is_black = tile in black and (black.count(tile) > black_backs or tile not in normal)
            (black if is_black else normal).remove(tile)
            missing += 1
        boxed += [tile] * missing
    state.supplies = tuple([tuple(supply) for supply in supplies])
    state.boxed = tuple(boxed)


def _tile(data: Field) -> Tile:
    """From its id, or from its `type`, `kind` and `count`."""
    if isinstance(data.value, str):
        if data.value not in TILES:
            raise data.wrong("a tile, such as ship, cow_3, monastery_7 or bank")
        return TILES[data.value]
    data.allow("id")
    colour = data["type"].word(COLOURS)
    if colour == "animal":
        return TILES[f"{data['kind'].word(tiles.SPECIES)}_{data['count'].whole(2, 4)}"]
    if colour == "monastery":
        return TILES[f"monastery_{data['kind'].whole(1, tiles.MONASTERIES)}"]
    return TILES[data["kind"].word(tiles.BUILDINGS) if colour == "building" else colour]


def _goods(data: Field) -> tuple[int, ...]:
    counts = tiles.NO_GOODS
    for kind, count in data.entries():
        counts = replaced(counts, int(kind.word(_DIE_NUMBERS)), count.whole(0, GOODS_PER_KIND))
    return counts


def _numbers(data: Field, fewest: int, most: int, lowest: int, highest: int) -> tuple[int, ...]:
    return tuple([item.whole(lowest, highest) for item in data.each(fewest, most)])
