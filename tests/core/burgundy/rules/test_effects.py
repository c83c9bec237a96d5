"""What castles, ships, animals and the eight buildings do when they are placed."""

import pytest

from sobremesa.core.burgundy import Buy, Decline, EndTurn, LoadGoods, Place, Sell, Take, TakeWorkers
from tests.core.burgundy.table import Table, built, shipped

ONE_OF_EACH = {
    "depots": {
        1: {"tiles": ["bank", "ship"]},
        2: {"tiles": ["monastery_1", "castle"]},
        3: {"tiles": ["cow_2"]},
        5: {"tiles": ["mine"]},
    },
    "black_depot": ["bank", "ship", "mine"],
}


def castled(storage=(), **rest):
    table = Table(storage=["castle", *storage], duchy={11: "bank"}, dice=[6, 1], **rest)
    table.play(Place("castle", 6, 6))
    return table


def test_a_castle_gives_any_action_with_any_number_for_no_workers():
    table = castled(
        ["mine"], goods={4: 1}, position={"depots": {3: {"tiles": ["cow_2"]}}, "black_depot": ["ship"]}
    )
    assert set(table.legal()) == {Place("mine", 24), Take(3, 0), Sell(4), TakeWorkers()}

    table.play(Place("mine", 24))

    assert (table.pending, table.player.dice) == ("dice", (1,))


def test_a_castles_action_comes_before_the_other_die_and_cannot_be_declined():
    table = castled()

    assert [table.refusal(action) for action in (TakeWorkers(1), EndTurn(), Decline())] == [
        "effect_pending",
        "effect_pending",
        "nothing_to_decline",
    ]


def test_a_tile_bought_during_a_castles_action_can_be_placed_with_it_and_there_is_no_second_purchase():
    table = castled(silver=4, position={"black_depot": ["mine", "ship"]})

    table.play(Buy(0, 0))
    assert table.legal(Buy) == []
    table.play(Place("mine", 24))

    assert table.player.duchy.tiles[24].id == "mine"


def test_monasteries_apply_to_a_castles_action():
    table = castled(monasteries=[13, 14])

    table.play(TakeWorkers())

    assert (table.player.silver, table.player.workers) == (1, 4)


def test_a_mine_does_nothing_when_placed():
    table = Table(storage=["mine"], dice=[4, 1])

    table.play(Place("mine", 24, 4))

    assert (table.pending, table.player.score, table.player.silver) == ("dice", 0, 0)


def test_a_ship_loads_all_that_fits_from_any_one_depot():
    table = shipped({5: {1: 2, 3: 1}, 6: {2: 1}}, goods={1: 1})
    assert table.refusal(LoadGoods((5,), (1,))) == "goods_left_behind"
    assert table.refusal(LoadGoods((5,), (1, 2, 3))) == "no_such_goods"
    assert table.refusal(LoadGoods((5, 6), (1, 2, 3))) == "one_depot_only"
    assert table.refusal(Decline()) == "nothing_to_decline"

    table.play(LoadGoods((5,), (3, 1)))

    assert table.goods == {"1": 3, "3": 1}


def test_a_fourth_kind_of_goods_stays_in_the_depot():
    table = shipped({5: {1: 1, 4: 2}}, goods={1: 1, 2: 1, 3: 1})
    assert table.refusal(LoadGoods((5,), (1, 4))) == "goods_do_not_fit"

    table.play(LoadGoods((5,), (1,)))

    assert table.match.position()["depots"]["5"]["goods"] == {"4": 2}


def test_a_ship_may_choose_an_empty_depot_and_still_advances():
    table = shipped({5: {1: 1}}, rivals=[{"duchy": {17: "ship"}}])

    table.play(LoadGoods((2,), ()))

    assert (table.goods, table.state.track) == ({}, (0, 1))


def test_a_ship_asks_nothing_when_no_goods_fit_anywhere():
    assert shipped({5: {4: 2}}, goods={1: 1, 2: 1, 3: 1}).pending == "dice"


def test_animals_of_one_pasture_need_not_touch_and_species_may_mix():
    table = Table(storage=["cow_4"], duchy={11: "bank", 0: "cow_3", 4: "sheep_4"}, dice=[4, 1])

    table.play(Place("cow_4", 10, 4))

    assert table.points("animals") == 7


def test_a_town_holds_one_building_of_a_type_even_apart_and_another_town_may_repeat_it():
    table = Table(storage=["bank"], duchy={25: "church", 36: "bank"}, dice=[3, 1])

    assert table.legal(Place) == [Place("bank", 11, 3)]


def test_a_warehouse_sells_any_one_kind():
    table = built("warehouse", goods={2: 2, 6: 1})
    assert table.legal() == [Sell(2), Sell(6), Decline()]

    table.play(Sell(2))

    assert (table.player.score, table.player.silver, table.goods, table.player.dice) == (4, 1, {"6": 1}, (1,))


@pytest.mark.parametrize(
    ("building", "offered"),
    [("workshop", ["bank"]), ("church", ["monastery_1", "castle", "mine"]), ("market", ["ship", "cow_2"])],
)
def test_workshop_church_and_market_take_their_tiles_from_any_numbered_depot(building, offered):
    table = built(building, ["pig_2", "pig_3"], position=ONE_OF_EACH)
    takes = table.legal(Take)
    assert [table.state.depots[take.depot][take.slot].id for take in takes] == offered
    assert table.refusal(Take(0, 0)) == "black_depot_only_sells"
    assert table.refusal(Take(1, 1) if building == "workshop" else Take(1, 0)) == "effect_takes_other_tiles"

    table.play(takes[0])

    assert (table.stored, table.player.dice) == (["pig_2", "pig_3", offered[0]], (1,))


@pytest.mark.parametrize(
    ("building", "score", "silver", "workers"),
    [("boarding_house", 0, 0, 4), ("bank", 0, 2, 0), ("watchtower", 4, 0, 0)],
)
def test_boarding_house_bank_and_watchtower_pay_at_once(building, score, silver, workers):
    player = built(building).player

    assert (player.score, player.silver, player.workers) == (score, silver, workers)


def test_a_city_hall_waives_only_the_number_and_the_placed_tile_has_its_effect():
    table = built("city_hall", ["bank", "city_hall"])
    assert {(place.tile, place.space) for place in table.legal(Place)} == {
        ("bank", 11),
        ("bank", 26),
        ("bank", 31),
        ("city_hall", 11),
    }

    table.play(Place("bank", 31))

    assert (table.player.silver, table.player.dice) == (2, (1,))


def test_a_city_hall_with_nothing_stored_still_offers_the_purchase():
    table = built("city_hall", silver=2, position={"black_depot": ["mine"]})
    assert table.legal() == [Buy(0, 0), Decline()]

    table.play(Buy(0, 0), Place("mine", 24))

    assert table.player.duchy.tiles[24].id == "mine"


@pytest.mark.parametrize("building", ["warehouse", "workshop", "church", "market", "city_hall"])
def test_a_declined_effect_is_lost(building):
    table = built(building, ["mine"], goods={2: 1}, position=ONE_OF_EACH)
    assert table.pending == building

    table.play(Decline())

    assert (table.pending, table.stored, table.goods) == ("dice", ["mine"], {"2": 1})


@pytest.mark.parametrize("building", ["warehouse", "workshop", "church", "market", "city_hall"])
def test_a_building_may_be_placed_when_its_effect_can_do_nothing(building):
    table = built(building, monasteries=[3, 4])

    assert (table.pending, table.player.silver, table.player.workers) == ("dice", 0, 0)
