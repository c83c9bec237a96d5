"""All 26 monasteries, in both editions."""

import pytest

from sobremesa.core.burgundy import Buy, EndTurn, LoadGoods, Place, Sell, Take, TakeWorkers
from sobremesa.core.burgundy.preview import worker_cost
from tests.core.burgundy.table import Table, built, last_turn, shipped

MARKET = {"depots": {3: {"tiles": ["cow_2"]}}, "black_depot": ["ship"]}
# An action of each sort that needs a 3, a board where it does, and the monastery that gives it a free step.
NEEDING_A_THREE = [
    (lambda die: Place("bank", 11, die), 1, 9),
    (lambda die: Place("ship", 3, die), 4, 10),
    (lambda die: Place("cow_2", 3, die), 3, 10),
    (lambda die: Place("castle", 3, die), 2, 11),
    (lambda die: Place("mine", 33, die), 1, 11),
    (lambda die: Place("monastery_1", 3, die), 1, 11),
    (lambda die: Take(3, 0, die), 1, 12),
    (lambda die: Sell(3, die), 1, None),
]


def test_a_monastery_works_only_once_placed_and_only_for_its_owner():
    table = Table(storage=["monastery_14"], rivals=[{"duchy": {12: "monastery_13"}}])

    table.play(TakeWorkers(2))

    assert (table.player.silver, table.player.workers) == (0, 2)


def test_a_monastery_helps_the_other_die_but_not_its_own_placement():
    table = Table(storage=["monastery_11", "mine"], dice=[2, 5], workers=1)

    table.play(Place("monastery_11", 12, 2))
    assert table.player.workers == 0
    table.play(Place("mine", 24, 5))

    assert table.stored == []


def test_monastery_1_lets_a_town_repeat_a_building():
    table = Table(monasteries=[1], storage=["bank"], duchy={25: "bank"}, dice=[1, 2])

    assert table.refusal(Place("bank", 26, 1)) is None


def test_monastery_2_makes_each_mine_give_a_worker_in_the_phase_it_is_placed():
    table = Table(storage=["monastery_2"], duchy={24: "mine", 29: "mine"}, dice=[1], position={"round": 5})

    table.play(Place("monastery_2", 12, 1))
    table.finish_round()

    assert (table.player.silver, table.player.workers) == (2, 2)


@pytest.mark.parametrize(("number", "silver", "workers"), [(3, 2, 0), (4, 1, 1)])
def test_monasteries_3_and_4_add_to_each_sale_a_warehouses_too(number, silver, workers):
    table = built("warehouse", monasteries=[number], goods={1: 2, 2: 3})

    table.play(Sell(2), Sell(1, 1))

    assert (table.player.silver, table.player.workers) == (2 * silver, 2 * workers)


def test_monastery_5_loads_two_neighbouring_depots_as_one_offer():
    table = shipped({6: {1: 1, 2: 1}, 1: {2: 1, 3: 1}}, monasteries=[5], goods={5: 1})
    loads = table.legal(LoadGoods)
    assert {load.depots for load in loads} == {
        *((n,) for n in range(1, 7)),
        (1, 2),
        (2, 3),
        (3, 4),
        (4, 5),
        (5, 6),
        (6, 1),
    }
    assert [load.kinds for load in loads if load.depots == (6, 1)] == [(1, 2), (1, 3), (2, 3)]
    assert table.refusal(LoadGoods((6, 2), (1, 2))) == "depots_not_neighbours"

    table.play(LoadGoods((6, 1), (2, 3)))

    assert table.goods == {"2": 2, "3": 1, "5": 1}


def test_monastery_6_widens_the_one_purchase_to_every_depot():
    table = Table(monasteries=[6], silver=4, workers=4, position=MARKET)
    assert table.legal(Buy) == [Buy(0, 0), Buy(3, 0)]

    table.play(Buy(3, 0))

    assert (table.stored, table.player.silver, table.legal(Buy)) == (["cow_2"], 2, [])


def test_placing_monastery_6_gives_no_second_purchase():
    table = Table(storage=["monastery_6"], silver=4, position=MARKET)

    table.play(Buy(0, 0), Place("monastery_6", 12, 1))

    assert table.refusal(Buy(3, 0)) == "already_bought"


def test_in_2019_monastery_6_also_lets_two_workers_pay():
    assert Table(workers=2, position=MARKET, options={"edition": 2019}).legal(Buy) == []
    table = Table(monasteries=[6], dice=[1], position=MARKET, options={"edition": 2019})
    assert table.refusal(Buy(0, 0, with_workers=True)) == "not_enough_workers"
    table.play(TakeWorkers(1))
    assert table.legal() == [Buy(0, 0, with_workers=True), Buy(3, 0, with_workers=True), EndTurn()]

    table.play(Buy(0, 0, with_workers=True))

    assert (table.stored, table.player.workers, table.match.to_act) == (["ship"], 0, 1)


def test_monastery_7_adds_a_point_a_scoring_tile_and_does_not_act_backwards():
    table = Table(storage=["monastery_7", "cow_2"], duchy={11: "bank", 5: "cow_4", 4: "pig_2"}, dice=[1, 4])

    table.play(Place("monastery_7", 12, 1))
    assert table.player.score == 0
    table.play(Place("cow_2", 10, 4))

    assert table.player.score == 8


@pytest.mark.parametrize(
    ("monasteries", "costs"),
    [([], [0, 1, 2, 3]), ([12], [0, 0, 1, 2]), ([8], [0, 1, 1, 2]), ([8, 12], [0, 0, 1, 1])],
)
def test_monastery_8_makes_a_worker_turn_a_die_by_two_but_not_the_free_step(monasteries, costs):
    state = Table(monasteries=monasteries).state

    assert [worker_cost(state, Take(3, 0, die)) for die in (3, 4, 5, 6)] == costs


@pytest.mark.parametrize(("action", "board", "helper"), NEEDING_A_THREE)
def test_monasteries_9_to_12_each_give_a_free_step_to_their_own_actions(action, board, helper):
    for number in (9, 10, 11, 12):
        space = {1: 12, 2: 13, 3: 12, 4: 18}[board]
        state = Table(board=board, duchy={space: f"monastery_{number}"}).state

        assert worker_cost(state, action(4)) == (0 if number == helper else 1)


@pytest.mark.parametrize(("number", "silver", "workers"), [(13, 1, 2), (14, 0, 4)])
def test_monasteries_13_and_14_add_to_taking_workers_but_not_to_a_boarding_house(number, silver, workers):
    table = built("boarding_house", monasteries=[number])
    assert (table.player.silver, table.player.workers) == (0, 4)

    table.play(TakeWorkers(1))

    assert (table.player.silver, table.player.workers) == (silver, 4 + workers)


def scored(number, **player):
    table = last_turn(monasteries=[number], **player)
    table.play(EndTurn())
    return table.points("monasteries")


@pytest.mark.parametrize(("edition", "points"), [(2011, 9), (2019, 6)])
def test_monastery_15_scores_each_kind_sold(edition, points):
    assert scored(15, sold={1: 4, 2: 1, 6: 2}, goods={3: 1}, options={"edition": edition}) == points


@pytest.mark.parametrize(
    ("number", "building"),
    list(
        enumerate(
            [
                "warehouse",
                "watchtower",
                "workshop",
                "church",
                "market",
                "boarding_house",
                "bank",
                "city_hall",
            ],
            16,
        )
    ),
)
def test_monasteries_16_to_23_score_four_for_each_placed_building_of_their_type(number, building):
    other = "church" if building == "bank" else "bank"

    assert scored(number, duchy={11: building, 25: building, 26: other}, storage=[building]) == 8


def test_monastery_24_scores_four_a_species():
    assert scored(24, duchy={10: "cow_2", 9: "cow_3", 27: "pig_2"}, storage=["sheep_2"]) == 8


def test_monastery_25_scores_each_goods_tile_sold():
    assert scored(25, sold={1: 4, 2: 1}, goods={3: 2}) == 5


@pytest.mark.parametrize("edition", [2011, 2019])
def test_monastery_26_scores_two_a_bonus_tile_large_or_small(edition):
    mines, castles = dict.fromkeys([24, 29, 33], "mine"), dict.fromkeys([1, 2, 6], "castle")
    rivals = [{"duchy": mines, "bonuses": {"mine": "large"}}]
    bonuses = {"mine": "small", "castle": "large"}

    assert (
        scored(26, duchy=mines | castles, bonuses=bonuses, rivals=rivals, options={"edition": edition}) == 4
    )
