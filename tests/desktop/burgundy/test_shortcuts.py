"""Double clicks, and the keys that pick things up."""

import pytest
from PySide6.QtCore import Qt

from sobremesa.core.burgundy import Buy, ChooseCastle, LoadGoods, Place, Sell, Take, TakeWorkers
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.table.hand import Grip
from tests.desktop.burgundy.positions import NAMES, last_action, sit

SHIP, BANK = ("stored", 0, "ship", 0), ("stored", 0, "bank", 0)


def press(table, typed):
    """One key for each character, with ⏎ for Enter."""
    special = {"⏎": Qt.Key.Key_Return}
    for character in typed:
        table.key(special.get(character) or Qt.Key(ord(character)))


@pytest.mark.parametrize(
    ("piece", "action"),
    [
        (keys.offer(3, 1), Take(3, 1, 3)),
        (keys.offer(1, 0), Take(1, 0, 3)),  # for two workers
        (keys.offer(0, 1), Buy(0, 1)),
        (keys.goods(0, 5), Sell(5, 5)),
        (("stored", 0, "mine", 0), Place("mine", 24, 3)),
    ],
)
def test_a_double_click_plays_a_piece_that_has_one_place_to_go_and_plays_it_once(table, piece, action):
    sit(
        table,
        dice=[3, 5] if isinstance(action, Sell) else [3, 3],
        silver=2,
        workers=2,
        goods={"5": 1},
        storage=["mine"],
    )
    table.double_click(piece)
    assert [move.action for move in table.screen.timeline.moves] == [action]
    assert table.view.hand.grip is Grip.EMPTY


def test_a_double_click_takes_a_tile_that_a_click_had_already_picked_up(table):
    sit(table)
    table.click(keys.offer(3, 1))
    table.double_click(keys.offer(3, 1))
    assert last_action(table) == Take(3, 1, 3)


def test_a_double_click_discards_nothing_but_asks_which_tile_is_to_go(table):
    sit(table, storage=["ship", "mine", "bank"])
    table.double_click(keys.offer(3, 0))
    assert last_action(table) is None
    table.click(BANK)
    assert last_action(table) == Take(3, 0, 3, "bank")


def test_a_double_click_on_a_tile_out_of_reach_says_why(table):
    sit(table)
    table.double_click(keys.offer(1, 0))
    assert last_action(table) is None
    assert "2 workers" in table.said


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("3⏎", Take(3, 0, 3)),
        ("33⏎", Take(3, 1, 3)),
        ("333⏎", Take(3, 0, 3)),
        ("35⏎", Take(5, 0, 5)),
        ("00⏎", Buy(0, 1)),
        ("S⏎", Sell(3, 3)),
        ("SS⏎", Sell(5, 5)),
        ("P⏎", Place("bank", 11, 3)),
        ("DD3⏎", Take(3, 0, 5)),
        ("DDD3⏎", Take(3, 0, 3)),
        ("DW⏎", TakeWorkers(3)),
        ("DDW⏎", TakeWorkers(5)),
        ("DWW⏎", TakeWorkers(5)),
    ],
)
def test_a_key_picks_up_and_only_enter_plays(table, typed, action):
    sit(table, silver=2, workers=2, goods={"3": 1, "5": 2}, storage=["bank"])
    press(table, typed[:-1])
    assert last_action(table) is None
    press(table, "⏎")
    assert last_action(table) == action


def test_after_a_ship_a_depots_key_loads_its_goods(table):
    sit(table, storage=["ship"], goods={"1": 1})
    table.drag(SHIP, keys.space(0, 19))
    press(table, "4⏎")
    assert last_action(table) == LoadGoods((4,), (5,))


def test_the_first_castle_is_placed_by_key(table):
    table.start("burgundy", NAMES[:2], {"board": 2}, upcoming={"first_player": [0]})
    press(table, "P⏎")
    assert isinstance(last_action(table), ChooseCastle)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("1", "2 workers"), ("2", "no tiles left"), ("0", "2 silver"), ("S", "no goods"), ("P", "is empty")],
)
def test_a_key_with_nothing_to_pick_up_says_why(table, typed, reason):
    sit(table, goods={})
    press(table, typed)
    assert reason in table.said
    assert table.view.hand.grip is Grip.EMPTY


def test_every_key_has_a_keycap_on_the_table(table):
    sit(table, storage=["bank"])
    bound = {chr(key.value) for key in [*table.frame.reaches, *table.frame.shortcuts]} - {"A"}
    assert bound == {key[1] for key in table.frame.sprites if key[0] == "key"} == set("0123456PSWD")
