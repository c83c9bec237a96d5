"""The four actions of a die, workers, storage and the purchase."""

from itertools import product
from random import Random

import pytest

from sobremesa.core import new_match
from sobremesa.core.burgundy import (
    Buy,
    ChooseCastle,
    Decline,
    EndTurn,
    LoadGoods,
    Place,
    Sell,
    Take,
    TakeWorkers,
)
from sobremesa.core.burgundy.preview import points_by_space, points_gained
from sobremesa.core.burgundy.tiles import TILES
from tests.core.burgundy.table import Table

MARKET = {"depots": {3: {"tiles": ["cow_2", "bank"]}}, "black_depot": ["ship", "pig_4"]}
FULL = ["mine", "castle", "mine"]


def test_a_die_takes_a_tile_from_its_depot_into_storage():
    table = Table(dice=[1, 3], position=MARKET)

    table.play(Take(3, 1, 3))

    assert (table.stored, table.player.dice, table.state.depots[3][1]) == (["bank"], (1,), None)


def test_taking_workers_gives_two_for_any_die_and_the_second_die_ends_the_turn():
    table = Table(dice=[4, 4])
    assert table.legal() == [TakeWorkers(4)]

    table.play(TakeWorkers(4), TakeWorkers(4))

    assert (table.player.workers, table.match.to_act) == (4, 1)


def test_a_sale_is_of_the_whole_stack_and_frees_its_slot():
    table = Table(goods={2: 3, 5: 1}, dice=[2, 6])

    table.play(Sell(2, 2))

    assert (table.goods, table.player.sold[2], table.player.silver, table.points("sales")) == (
        {"5": 1},
        3,
        1,
        6,
    )


@pytest.mark.parametrize(("die", "kind", "workers"), [(6, 1, 1), (1, 6, 1), (5, 1, 2), (2, 4, 2), (3, 6, 3)])
def test_each_worker_turns_a_die_by_one_and_six_is_next_to_one(die, kind, workers):
    assert (
        Table(goods={kind: 1}, dice=[die], workers=workers - 1).refusal(Sell(kind, die))
        == "not_enough_workers"
    )
    table = Table(goods={kind: 1}, dice=[die], workers=workers)

    table.play(Sell(kind, die))

    assert table.player.workers == 0


def test_the_first_tile_must_touch_the_castle_on_a_space_of_its_colour_and_number():
    table = Table(storage=["bank", "ship", "cow_2"], dice=[3, 5])

    assert set(table.legal(Place)) == {Place("bank", 11, 3), Place("bank", 25, 3), Place("ship", 19, 5)}


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Take(3, 0, 4), "no_such_die"),
        (Take(3, 0), "no_such_die"),
        (Take(3, 0, 5), "not_enough_workers"),
        (Take(4, 0, 3), "empty_slot"),
        (Take(3, 5, 3), "empty_slot"),
        (Take(0, 0, 3), "black_depot_only_sells"),
        (Take(3, 0, 3, "bank"), "needless_discard"),
        (Place("ship", 19, 5), "not_in_storage"),
        (Place("bank", 25, 3), "space_occupied"),
        (Place("bank", 19, 5), "wrong_colour"),
        (Place("bank", 14, 3), "not_adjacent"),
        (Place("bank", 31, 5), "already_in_town"),
        (Place("bank", 11, 5), "not_enough_workers"),
        (Sell(3, 3), "no_such_goods"),
        (Buy(0, 0), "not_enough_silver"),
        (Buy(0, 3), "empty_slot"),
        (Buy(3, 0), "only_black_depot_sells"),
        (Buy(0, 0, with_workers=True), "workers_cannot_buy"),
        (LoadGoods((1,), ()), "no_ship_to_load"),
        (Decline(), "nothing_to_decline"),
        (EndTurn(), "dice_unused"),
    ],
)
def test_a_refusal_names_its_rule(action, reason):
    table = Table(storage=["bank"], duchy={25: "bank"}, dice=[3, 5], silver=1, position=MARKET)

    assert table.refusal(action) == reason


def test_only_the_player_to_act_may_do_anything():
    match = Table().match

    assert (match.legal(1), match.refusal(1, TakeWorkers(1))) == ([], "not_your_turn")


def test_a_full_storage_first_discards_a_tile_already_stored():
    table = Table(storage=FULL, dice=[3, 1], position=MARKET)
    assert table.refusal(Take(3, 1, 3)) == "storage_full"
    assert table.refusal(Take(3, 1, 3, "bank")) == "not_in_storage"

    table.play(Take(3, 1, 3, "castle"))

    assert (table.stored, table.state.boxed) == (["mine", "mine", "bank"], (TILES["castle"],))


def test_a_tile_that_can_never_be_placed_may_still_be_taken():
    mines = dict.fromkeys([24, 29, 33], "mine")
    table = Table(duchy=mines, dice=[5, 1], position={"depots": {5: {"tiles": ["mine"]}}})

    assert table.legal(Take) == [Take(5, 0, 5)]


def test_one_purchase_a_turn_costs_two_silver_and_no_die():
    table = Table(silver=5, storage=FULL, position=MARKET)

    table.play(Buy(0, 1, "mine"))

    assert (table.player.silver, table.stored, table.player.dice) == (3, ["castle", "mine", "pig_4"], (1, 2))
    assert table.refusal(Buy(0, 0, "mine")) == "already_bought"
    table.finish_round()
    assert table.refusal(Buy(0, 0, "mine")) is None


@pytest.mark.parametrize("last", [Buy(0, 0), EndTurn()])
def test_a_turn_waits_after_the_dice_while_a_purchase_is_possible(last):
    table = Table(silver=4, position=MARKET)
    table.play(TakeWorkers(1), TakeWorkers(2))
    assert table.legal() == [Buy(0, 0), Buy(0, 1), EndTurn()]

    table.play(last)

    assert table.match.to_act == 1


def test_a_turn_does_not_wait_for_an_empty_black_depot():
    table = Table(silver=4)

    table.play(TakeWorkers(1), TakeWorkers(2))

    assert table.match.to_act == 1


def test_what_is_gained_can_be_used_in_the_same_turn():
    table = Table(silver=1, goods={4: 1}, dice=[4, 2], position=MARKET)

    table.play(Sell(4, 4), Buy(0, 0), Place("ship", 17, 2))

    assert table.player.duchy.tiles[17].id == "ship"


@pytest.mark.parametrize(("phase", "points"), list(zip("ABCDE", [10, 8, 6, 4, 2], strict=True)))
def test_a_finished_region_scores_its_size_and_the_phase(phase, points):
    table = Table(
        duchy={17: "ship"},
        storage=["ship", "ship"],
        dice=[1, 6],
        position={"phase": phase, "coming_goods": []},
    )

    table.play(Place("ship", 16, 1))
    assert table.player.score == 0
    table.play(Place("ship", 15, 6))

    assert (table.points("regions"), table.points("phases"), table.points("bonuses")) == (6, points, 0)


@pytest.mark.parametrize(("players", "first", "second"), [(2, 5, 2), (3, 6, 3), (4, 7, 4)])
def test_bonus_tiles_go_in_the_order_of_placing_even_in_one_round(players, first, second):
    miner = {"duchy": {24: "mine", 29: "mine"}, "storage": ["mine"], "dice": [3]}
    table = Table(rivals=[miner] * (players - 1), **miner)

    table.play(*[Place("mine", 33, 3)] * players)

    assert [table.points("bonuses", seat) for seat in range(players)] == [first, second, 0, 0][:players]


def test_the_starting_castle_counts_towards_its_region():
    table = Table(board=7, storage=["castle"], dice=[4, 1])

    table.play(Place("castle", 2, 4))

    assert table.points("regions") == 3


def test_points_can_be_asked_for_without_playing():
    table = Table(storage=["watchtower"], dice=[3, 1])
    before = table.match.position()

    assert points_gained(table.state, Place("watchtower", 11, 3)) == 15
    assert points_by_space(table.state, 1, TILES["watchtower"]) == {11: 15, 25: 4}
    assert table.match.position() == before


def every_action(stored):
    dice, discards = range(7), ["", *stored]
    yield from (Take(*each) for each in product(range(7), range(4), dice, discards))
    yield from (Buy(*each) for each in product(range(7), range(8), discards, [False, True]))
    yield from (Place(*each) for each in product(stored, range(37), dice))
    yield from (Sell(*each) for each in product(range(1, 7), dice))
    yield from (TakeWorkers(die) for die in dice)
    yield from (ChooseCastle(space) for space in range(37))
    yield from (Decline(), EndTurn())


def test_the_listed_actions_are_exactly_those_not_refused():
    match = new_match("burgundy", ["bot:easy"] * 4, {"board": "random", "edition": 2019}, seed=3)
    match.play_bots()
    game, rng, seen = match.timeline.game, Random(1), set()
    for count in range(match.timeline.cursor):
        state = match.timeline.state_at(count)
        if state.pending not in seen or rng.random() < 0.05:
            seen.add(state.pending)
            actions = every_action({tile.id for tile in state.player.storage})
            allowed = {action for action in actions if game.refusal(state, state.seat, action) is None}
            assert allowed == {a for a in game.legal(state, state.seat) if not isinstance(a, LoadGoods)}
    assert len(seen) >= 7
