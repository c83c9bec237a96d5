"""Whole situations, with totals worked out from the rulebook."""

import pytest

from sobremesa.core.burgundy import EndTurn, LoadGoods, Place, Sell
from sobremesa.core.burgundy.preview import worker_cost
from tests.core.burgundy.table import Table, last_turn


@pytest.mark.parametrize(
    ("grazing", "tile", "monasteries", "points"),
    [({}, "pig_2", [], 5), ({5: "pig_2"}, "pig_4", [], 9), ({5: "pig_2"}, "pig_4", [7], 12)],
)
def test_animals_score_with_their_species_in_the_same_pasture(grazing, tile, monasteries, points):
    duchy = {10: "pig_3", 9: "chicken_4", 27: "pig_3", **grazing}
    table = Table(duchy=duchy, storage=[tile], dice=[2, 2], monasteries=monasteries)

    table.play(Place(tile, 4, 2))

    assert table.player.score == points


@pytest.mark.parametrize(
    ("phase", "won", "points"), [("B", [], 20), ("D", ["large"], 13), ("E", ["large", "small"], 8)]
)
def test_the_third_mine_scores_size_phase_and_whatever_bonus_is_left(phase, won, points):
    mines = {24: "mine", 29: "mine"}
    rivals = [{"duchy": {**mines, 33: "mine"}, "bonuses": {"mine": size}} for size in won]
    table = Table(
        duchy=mines, storage=["mine"], dice=[3, 1], position={"phase": phase}, rivals=[*rivals, {}, {}][:2]
    )

    table.play(Place("mine", 33, 3))

    assert table.player.score == points


def test_a_watchtower_in_the_one_space_town_scores_fifteen_in_the_first_phase():
    table = Table(storage=["watchtower"], dice=[3, 1])

    table.play(Place("watchtower", 11, 3))

    assert table.player.score == 15


@pytest.mark.parametrize(("players", "points"), [(2, 6), (3, 9), (4, 12)])
@pytest.mark.parametrize(("monasteries", "silver", "workers"), [([], 1, 0), ([3, 4], 2, 1)])
def test_three_goods_sell_by_the_number_of_players(players, points, monasteries, silver, workers):
    table = Table(goods={5: 3}, dice=[5, 1], monasteries=monasteries, rivals=[{}] * (players - 1))

    table.play(Sell(5, 5))

    assert (table.player.score, table.player.silver, table.player.workers) == (points, silver, workers)


def test_a_chain_of_city_hall_castle_and_pigs_scores_thirty_with_one_die():
    table = Table(
        position={"phase": "C"},
        storage=["city_hall", "castle", "pig_4"],
        duchy={1: "castle", 2: "castle", 5: "pig_2"},
        dice=[3, 5],
    )

    table.play(Place("city_hall", 11, 3), Place("castle", 6), Place("pig_4", 10))

    assert table.player.score == 30
    assert (table.pending, table.player.dice) == ("dice", (5,))


@pytest.mark.parametrize(
    ("kind", "goods", "left"),
    [(3, {"1": 2, "3": 2, "4": 1}, {"6": 1}), (6, {"1": 2, "4": 1, "6": 1}, {"3": 2})],
)
def test_a_ship_loads_one_of_two_new_kinds_and_goes_on_top_of_the_leader(kind, goods, left):
    cruz, ana, ben = 0, 1, 2
    table = Table(
        goods={1: 1, 4: 1},
        storage=["ship"],
        dice=[2, 1],
        rivals=[{"duchy": {17: "ship"}}, {}],
        position={"order": [ana, ben, cruz], "to_act": cruz, "depots": {4: {"goods": {1: 1, 3: 2, 6: 1}}}},
    )

    table.play(Place("ship", 17, 2))
    assert [action.kinds for action in table.legal(LoadGoods) if action.depots == (4,)] == [(1, 3), (1, 6)]
    table.play(LoadGoods((4,), (1, kind)))

    assert table.goods == goods
    assert table.match.position()["depots"]["4"]["goods"] == left
    table.finish_turn()
    assert table.state.order == (cruz, ana, ben)


@pytest.mark.parametrize(
    ("die", "space", "monasteries", "workers"),
    [(2, 23, [], 3), (2, 23, [8], 2), (2, 23, [9], 2), (2, 23, [8, 9], 1), (1, 28, [], 1), (1, 28, [9], 0)],
)
def test_workers_needed_to_place_a_building(die, space, monasteries, workers):
    table = Table(
        duchy={24: "mine", 29: "mine"}, storage=["bank"], dice=[die, 4], workers=3, monasteries=monasteries
    )
    action = Place("bank", space, die)

    assert worker_cost(table.state, action) == workers
    table.play(action)
    assert table.player.workers == 3 - workers


def test_final_scoring_adds_forty_five_after_the_mines_pay():
    ships = dict.fromkeys([15, 16, 17, 19, 20, 21], "ship")
    castles = dict.fromkeys([1, 2, 6], "castle")
    table = last_turn(
        score=170,
        silver=1,
        workers=3,
        goods={5: 2, 6: 1},
        sold={1: 3, 2: 2, 3: 2, 4: 2},
        monasteries=[2, 15, 22, 25, 26],
        storage=["monastery_24"],
        duchy={24: "mine", 29: "mine", 11: "bank", 13: "bank", 25: "bank", 27: "cow_2", **ships, **castles},
        bonuses={"ship": "large", "castle": "large"},
    )

    table.play(EndTurn())

    assert (table.player.silver, table.player.workers) == (3, 5)
    assert [table.points(source) for source in ("goods", "silver", "workers", "monasteries")] == [3, 3, 2, 37]
    assert table.player.score == 215
