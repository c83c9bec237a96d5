"""What each of the coach's sentences claims, checked on positions with nothing of the coach's code.

A claim about the future is checked by giving the player the tile and the die, and playing it by the rules.
"""

from sobremesa.core.burgundy import Buy, LoadGoods, Place, Sell, Take, TakeWorkers
from sobremesa.core.burgundy.board import BOARDS, NEIGHBOURS, NUMBERS
from sobremesa.core.burgundy.game import GAME
from sobremesa.core.burgundy.steps import DICE
from sobremesa.core.burgundy.tiles import TILES
from tests.core.burgundy.coach.played import (
    Turn,
    bonus_on_offer,
    colour,
    empty,
    final_score,
    ids,
    in_reach,
    lacking,
    monasteries,
    monastery,
    numbers_for,
    region,
    room,
    trials,
)


def finishes_region(t, o, f):
    return any(
        len(region(t.me, t.actions[i].space)) == f["size"] and t.scored(i, "regions", "phases") == f["points"]
        for i in t.where(Place, f["tile"])
    )


def lacks(t, f):
    spaces = region(t.me, f["space"])
    return (len(spaces), len(empty(t.me, spaces))) == (f["size"], f["left"])


def can_finish_region(t, o, f):
    later = trials(t, f["tile"], phase=f["phase"])[f["space"]]
    is_told = (f["number"], f["phase"]) == (NUMBERS[f["space"]], t.next_phase)
    return t.stores(f["tile"]) and is_told and later.scored(0, "regions", "phases") == f["points"]


def opens(t, f, of_colour):
    return any(
        not in_reach(t.mine[i], lacking(t.mine[i], of_colour))
        and in_reach(t.mine[i + 1], lacking(t.mine[i + 1], of_colour))
        for i in t.where(Place, f["tile"])
    )


def castle_reach(t, o, f):
    around = NEIGHBOURS[t.actions[0].space]
    return (len(around), len({BOARDS[t.me["board"]].colours[n] for n in around})) == (
        f["spaces"],
        f["colours"],
    )


def wins_bonus(t, o, f):
    is_won = any(t.scored(i, "bonuses") == f["points"] for i in t.where(Place, f["tile"]))
    return is_won and not lacking(t.me, colour(f["tile"]))


def leads_race(t, o, f):
    gaps = [len(lacking(player, f["colour"])) for player in (t.me, t.rival(f))]
    return gaps == [f["left"], f["needs"]] and bonus_on_offer(t, f["colour"]) == f["points"]


def denies(t, o, f):
    rival = f["rival"]
    worths = [
        each.me["score"] - t.rival(f)["score"] + monasteries(each.end, rival) - monasteries(t.end, rival)
        for each in trials(t, f["tile"], rival).values()
    ]
    plays_in_phase = t.rival(f)["dice"] or t.round < 5
    return t.where((Take, Buy), f["tile"]) and plays_in_phase and max(worths) == f["points"]


def rival_has_die(t, o, f):
    depots = [t.actions[i].depot for i in t.where((Take, Buy), f["tile"])]
    return f["die"] in depots and f["die"] in t.rival(f)["dice"] and trials(t, f["tile"], f["rival"])


def rival_has_silver(t, o, f):
    is_bought = any(t.actions[i].depot == 0 for i in t.where(Buy, f["tile"]))
    return is_bought and t.rival(f)["silver"] == f["silver"] >= 2 and trials(t, f["tile"], f["rival"])


def waits(t, o, f):
    return o.where((Take, Buy), f["tile"]) and f["tile"] in t.on_offer() and t.round < 5


def nobody_wants(t, o, f):
    rivals = [player for seat, player in enumerate(t.table["players"]) if seat != t.seat]
    return waits(t, o, f) and not any(room(rival, f["tile"]) for rival in rivals)


def overtakes(t, o, f):
    before, after = t.tables[0]["track"], t.table["track"]
    return before.index(f["rival"]) < before.index(t.seat) and after.index(f["rival"]) > after.index(t.seat)


def left_like(t, tile):
    unseen = [each for supply in t.table["supplies"].values() for each in supply] + t.on_offer()
    return sum(each.rstrip("_234") == tile.rstrip("_234") for each in unseen)


def scores(t, tile, points):
    return any(t.scored(i, "animals", "watchtowers") == points for i in t.where(Place, tile))


def can_score(t, o, f):
    return t.stores(f["tile"]) and any(
        scores(each, f["tile"], f["points"]) for each in trials(t, f["tile"]).values()
    )


def beats_own_count(t, f):
    return f["points"] > TILES[f["tile"]].count + ("monastery_7" in ids(t.me["duchy"]))


def mine_pays(t, o, f):
    return t.where(Place, "mine") and f["silver"] == len("ABCDE"[t.phase :])


def has(t, tile):
    return t.stores(tile) or t.where(Place, tile)


def for_free(t, f, kind):
    """The first action after the tile, but for a purchase, is of that kind and takes no die."""
    for placed in t.where(Place, f["tile"]):
        for index in [i for i in range(placed + 1, len(t.actions)) if i not in t.where(Buy)][:1]:
            action = t.actions[index]
            if isinstance(action, kind) and not action.die and t.tile(index) == f.get("other"):
                return getattr(action, "kind", None) == f.get("kind")
    return False


def then_free(t, tile):
    """What placing the stored tile would allow without a die, as one-action turns."""
    assert t.stores(tile)
    return [
        Turn(placed.end, [action])
        for placed in trials(t, tile).values()
        for action in GAME.legal(placed.end, t.seat)
        if getattr(action, "die", None) == 0
    ]


def sells_goods(t, o, f):
    return any(
        (t.mine[i]["goods"][str(f["kind"])], t.scored(i, "sales")) == (f["count"], f["points"])
        and t.mine[i + 1]["silver"] - t.mine[i]["silver"] == f["silver"]
        for i in t.where(Sell)
        if t.actions[i].kind == f["kind"]
    )


def loaded(t, index, kind=None):
    return sum(each.count for each in t.events[index] if hasattr(each, "count") and kind in (None, each.kind))


def stacks_goods(t, o, f):
    return f["points"] == f["count"] * len(t.table["players"]) and any(
        0 < loaded(t, i, f["kind"]) < t.mine[i + 1]["goods"][str(f["kind"])] == f["count"]
        for i in t.where(LoadGoods)
    )


def loads_new_kind(t, o, f):
    return "monastery_15" in ids(
        t.me["duchy"] + t.me["storage"] + t.mine[0]["storage"]
    ) + t.discards() and any(
        loaded(t, i, f["kind"]) and str(f["kind"]) not in t.mine[i]["sold"] for i in t.where(LoadGoods)
    )


def ship_can_load(t, o, f):
    return t.stores("ship") and any(
        loaded(Turn(placed.end, [action]), 0) == f["count"]
        for placed in trials(t, "ship").values()
        for action in GAME.legal(placed.end, t.seat)
        if isinstance(action, LoadGoods) and action.depots == (f["depot"],)
    )


def pays_for(t, f, payers):
    return any(
        payer < i and t.mine[i]["silver"] - (t.mine[payer + 1]["silver"] - t.mine[payer]["silver"]) < 2
        for payer in payers
        for i in t.where(Buy, f["tile"])
        if not t.actions[i].with_workers
    )


def hires_for(t, f, kind):
    return any(
        hired < i
        and t.workers_spent(i)
        > t.mine[i]["workers"] - t.mine[hired + 1]["workers"] + t.mine[hired]["workers"]
        for hired in t.where(TakeWorkers)
        for i in t.where(kind, f["tile"])
    )


def idle_die(t, o, f):
    for index in t.where(TakeWorkers):
        state = t.states[index].copy()
        state.player.workers = 0
        uses = [
            Turn(state, [each]) for each in GAME.legal(state, t.seat) if getattr(each, "die", 0) == f["die"]
        ]
        takes = [use.tile(0) for use in uses if use.where(Take)]
        if (
            uses
            and not any(use.where((Place, Sell)) for use in uses)
            and not numbers_for(t.mine[index], takes)
        ):
            return True
    return False


def saves_workers(t, o, f):
    spent = [sum(map(turn.workers_spent, range(len(turn.actions)))) for turn in (t, o)]
    return spent[1] - spent[0] == f["saved"] > 0 and t.me["workers"] == f["has"] > o.me["workers"]


def more_numbers(t, o, f):
    others = numbers_for(o.me, ids(o.me["storage"]))
    return numbers_for(t.me, ids(t.me["storage"])) == f["numbers"] and len(f["numbers"]) > len(others)


def places(t, tile, f):
    return t.stores(tile) and sorted({NUMBERS[space] for space in trials(t, tile)}) == f["numbers"]


def can_start_herd(t, o, f):
    rooms = [len(empty(t.me, region(t.me, space))) - 1 for space in trials(t, f["tile"])]
    is_told = (f["room"], f["left"]) == (max(rooms), left_like(t, f["tile"]))
    return can_score(t, o, f) and not beats_own_count(t, f) and is_told and t.next_phase < 4


def fitting(player, tiles, space):
    return [tile for tile in tiles if set(room(player, tile)) & set(region(player, space))]


def region_in_hand(t, o, f):
    held = fitting(t.me, ids(t.me["storage"]), f["space"])
    count = len(set(held) if colour(f["tile"]) == 5 else held)
    return t.stores(f["tile"]) and f["tile"] in held and lacks(t, f) and count == f["held"]


def starves_rival(t, o, f):
    rival, spaces = t.rival(f), region(t.rival(f), f["space"])
    left = len(fitting(rival, ids(rival["storage"]) + t.on_offer(), f["space"]))
    taken = len(fitting(rival, [t.tile(i) for i in t.where((Take, Buy))], f["space"]))
    points = len(spaces) * (len(spaces) + 1) // 2 + 10 - 2 * t.phase
    is_told = (f["points"], f["phase"], f["colour"]) == (
        points,
        t.phase,
        BOARDS[rival["board"]].colours[f["space"]],
    )
    return is_told and left < len(empty(rival, spaces)) <= left + taken


def placing_can_wait(t, o, f):
    rivals = [player for seat, player in enumerate(t.table["players"]) if seat != t.seat]
    is_kept = o.where(Place, f["tile"]) and f["tile"] in ids(t.me["storage"])
    is_at_risk = f["other"] in o.on_offer() and any(room(rival, f["other"]) for rival in rivals)
    return is_kept and is_at_risk and t.where((Take, Buy), f["other"]) and f["rounds"] == 5 - t.round > 0


def dice_that_place(t, tile, workers):
    state, found = t.end.copy(), []
    state.pending, state.player.workers = DICE, workers
    for die in range(1, 7):
        state.player.dice = (die,)
        if any(isinstance(each, Place) and each.tile == tile for each in GAME.legal(state, t.seat)):
            found.append(die)
    return found


def workers_for_tile(t, o, f):
    hired = [t.mine[i + 1]["workers"] - t.mine[i]["workers"] for i in t.where(TakeWorkers)]
    return (t.me["workers"], dice_that_place(t, f["tile"], f["has"])) == (f["has"], f["numbers"]) and any(
        dice_that_place(t, f["tile"], f["has"] - count) == f["fewer"] for count in hired
    )


def workers_for_refill(t, o, f):
    duchy = ids(t.me["duchy"])
    has = t.me["workers"] + duchy.count("mine") * ("monastery_2" in duchy)
    return t.phase < t.next_phase < 5 and has == f["has"]


def keeps_silver(t, o, f):
    return o.where(Buy, f["tile"]) and not t.where(Buy) and t.me["silver"] == f["silver"] >= 2


def after(t, kind, tile, stock):
    return [t.mine[i + 1][stock] for i in t.where(kind, tile)]


# By id, from the turn, the other turn and the facts.
CLAIMS = {
    "finishes_region": finishes_region,
    "finishes_in_time": lambda t, o, f: finishes_region(t, o, f) and t.round == 5 and t.phase < 4,
    "nears_region": lambda t, o, f: t.me["duchy"][f["space"]]["id"] == f["tile"] and lacks(t, f),
    "can_finish_region": can_finish_region,
    "region_lacks": lambda t, o, f: (
        t.stores(f["tile"]) and f["space"] in trials(t, f["tile"]) and lacks(t, f)
    ),
    "opens_space": lambda t, o, f: opens(t, f, colour(f["other"])) and room(t.mine[0], f["other"]),
    "opens_colour": lambda t, o, f: opens(t, f, f["colour"]),
    "fits_many_dice": lambda t, o, f: places(t, f["tile"], f),
    "more_numbers": more_numbers,
    "more_in_reach": lambda t, o, f: len(in_reach(t.me)) - len(in_reach(o.me)) == f["more"] > 0,
    "castle_reach": castle_reach,
    "ends_higher": lambda t, o, f: (
        (t.phase, t.round) == (4, 5) and final_score(t) - final_score(o) == f["points"]
    ),
    "wins_bonus": wins_bonus,
    "wins_race": lambda t, o, f: (
        wins_bonus(t, o, f) and len(lacking(t.rival(f), colour(f["tile"]))) == f["needs"]
    ),
    "can_win_bonus": lambda t, o, f: (
        t.stores(f["tile"])
        and len(room(t.me, f["tile"])) == len(lacking(t.me, colour(f["tile"]))) == 1
        and bonus_on_offer(t, colour(f["tile"])) == f["points"]
    ),
    "leads_race": leads_race,
    "denies_in_reach": lambda t, o, f: denies(t, o, f) and rival_has_die(t, o, f),
    "denies_points": denies,
    "rival_has_die": rival_has_die,
    "rival_has_silver": rival_has_silver,
    "denies_cargo": lambda t, o, f: (
        any(loaded(t, i) == f["count"] for i in t.where(LoadGoods))
        and "ship" in ids(t.rival(f)["storage"])
        and trials(t, "ship", f["rival"])
    ),
    "starves_rival": starves_rival,
    "placing_can_wait": placing_can_wait,
    "region_in_hand": region_in_hand,
    "last_chance": lambda t, o, f: t.stores(f["tile"]) and t.phase < t.next_phase < 5,
    "nobody_wants": nobody_wants,
    "moves_again": lambda t, o, f: waits(t, o, f) and t.table["order"][-1] == t.table["track"][0] == t.seat,
    "overtakes": overtakes,
    "first_for_refill": lambda t, o, f: (
        overtakes(t, o, f) and t.table["track"][0] == t.seat and t.round >= 4 and t.phase < 4
    ),
    "ship_can_overtake": lambda t, o, f: (
        t.stores("ship") and any(overtakes(each, o, f) for each in trials(t, "ship").values())
    ),
    "last_on_offer": lambda t, o, f: (
        t.where((Take, Buy), f["tile"])
        and f["phase"] == t.phase
        and colour(f["tile"]) not in map(colour, t.on_offer())
    ),
    "none_in_bag": lambda t, o, f: left_like(t, f["tile"]) == 0,
    "few_in_bag": lambda t, o, f: left_like(t, f["tile"]) == f["left"],
    "scores_at_once": lambda t, o, f: scores(t, f["tile"], f["points"]),
    "joins_herd": lambda t, o, f: scores(t, f["tile"], f["points"]) and beats_own_count(t, f),
    "can_score": can_score,
    "can_start_herd": can_start_herd,
    "can_join_herd": lambda t, o, f: can_score(t, o, f) and beats_own_count(t, f),
    "mine_pays": mine_pays,
    "mine_in_time": lambda t, o, f: mine_pays(t, o, f) and t.round == 5,
    "mine_can_pay": lambda t, o, f: (
        t.stores("mine")
        and trials(t, "mine")
        and (f["phase"], f["silver"]) == (t.next_phase, 5 - t.next_phase)
    ),
    "monastery_scores": lambda t, o, f: (
        has(t, f["tile"]) and monastery(t.end, t.seat, TILES[f["tile"]].kind) == f["points"]
    ),
    "monastery_has_time": lambda t, o, f: has(t, f["tile"]) and f["rounds"] == 25 - 5 * t.phase - t.round,
    "monastery_can_grow": lambda t, o, f: (
        CLAIMS["monastery_scores"](t, o, f) and CLAIMS["monastery_has_time"](t, o, f)
    ),
    "feeds_monastery": lambda t, o, f: (
        f"monastery_{f['monastery']}" in ids(t.me["duchy"])
        and monastery(t.end, t.seat, f["monastery"]) - monastery(t.states[0], t.seat, f["monastery"])
        == f["points"]
    ),
    "can_feed_monastery": lambda t, o, f: any(
        CLAIMS["feeds_monastery"](each, o, f) for each in trials(t, f["tile"]).values()
    ),
    "takes_for_free": lambda t, o, f: for_free(t, f, Take),
    "places_for_free": lambda t, o, f: for_free(t, f, Place),
    "sells_for_free": lambda t, o, f: for_free(t, f, Sell),
    "castle_waits": lambda t, o, f: places(t, "castle", f) and then_free(t, "castle"),
    "can_fetch": lambda t, o, f: (
        t.round < 5 and any(x.where(Take, f["other"]) for x in then_free(t, f["tile"]))
    ),
    "can_place": lambda t, o, f: any(x.where(Place, f["other"]) for x in then_free(t, "city_hall")),
    "can_sell": lambda t, o, f: (
        t.me["goods"][str(f["kind"])] == f["count"]
        and any(each.actions == [Sell(f["kind"])] for each in then_free(t, "warehouse"))
    ),
    "watchtower_waits": lambda t, o, f: can_score(t, o, {"tile": "watchtower", "points": 4}),
    "sells_goods": sells_goods,
    "makes_room_for_goods": lambda t, o, f: any(
        len(t.mine[i]["goods"]) == 3
        and "ship" in ids(t.mine[i]["storage"])
        and t.actions[i].kind == f["kind"]
        for i in t.where(Sell)
    ),
    "loads_goods": lambda t, o, f: (
        any(loaded(t, i) == f["count"] for i in t.where(LoadGoods))
        and f["points"] == f["count"] * len(t.table["players"])
    ),
    "loads_new_kind": loads_new_kind,
    "stacks_goods": stacks_goods,
    "ship_can_load": ship_can_load,
    "sale_buys": lambda t, o, f: pays_for(t, f, t.where(Sell)),
    "bank_buys": lambda t, o, f: pays_for(t, f, t.where(Place, "bank")),
    "hiring_buys": lambda t, o, f: pays_for(t, f, t.where(TakeWorkers)),
    "bank_pays": lambda t, o, f: f["total"] in after(t, Place, "bank", "silver"),
    "bank_waits": lambda t, o, f: t.stores("bank") and trials(t, "bank"),
    "silver_to_buy": lambda t, o, f: (
        t.me["silver"] == f["silver"] >= 2
        and (t.round == 5 or ids(t.table["black_depot"]))
        and t.next_phase < 5
    ),
    "silver_for_refill": lambda t, o, f: (
        t.phase < t.next_phase < 5 and t.me["silver"] + ids(t.me["duchy"]).count("mine") == f["silver"] >= 2
    ),
    "keeps_silver": lambda t, o, f: keeps_silver(t, o, f) and t.phase < 4,
    "silver_scores": keeps_silver,
    "workers_for_tile": workers_for_tile,
    "workers_for_refill": workers_for_refill,
    "gains_workers": lambda t, o, f: any(
        (t.mine[i]["workers"], t.mine[i + 1]["workers"]) == (f["had"], f["has"]) for i in t.where(TakeWorkers)
    ),
    "idle_die": idle_die,
    "hires_to_place": lambda t, o, f: hires_for(t, f, Place),
    "hires_to_take": lambda t, o, f: hires_for(t, f, Take),
    "saves_workers": saves_workers,
    "boarding_house_pays": lambda t, o, f: f["workers"] in after(t, Place, "boarding_house", "workers"),
    "boarding_house_waits": lambda t, o, f: t.stores("boarding_house") and t.me["workers"] == f["workers"],
    "avoids_discard": lambda t, o, f: f["tile"] in o.discards() and room(o.me, f["tile"]),
    "keeps_room": lambda t, o, f: (3 - len(t.me["storage"]), len(o.me["storage"])) == (f["free"], 3),
    "other_out_of_reach": lambda t, o, f: (
        o.stores(f["tile"]) and room(o.me, f["tile"]) and not trials(o, f["tile"])
    ),
    "other_has_no_room": lambda t, o, f: o.stores(f["tile"]) and not room(o.me, f["tile"]),
}


def holds(reason, turn, other):
    return reason.id == "on_balance" or bool(CLAIMS[reason.id](turn, other, reason.facts))


def false_claims(state, actions, other_actions, grounds):
    turn, other = Turn(state, actions), Turn(state, other_actions)
    return [reason for reason in grounds if not holds(reason, turn, other)]
