import pytest
from PySide6.QtCore import QPointF, Qt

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
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.table.hand import Grip
from tests.desktop.burgundy.positions import NAMES, last_action, sit

STORAGE, HOLD, WORKERS = keys.storage(0), keys.hold(0), keys.workers(0)


def stored(table, index):
    return keys.stored(0, table.state.players[0].storage, index)


def space(number):
    return keys.space(0, number)


def choices(table):
    return [button.name for button in table.view.hand.choice_buttons()]


def tags(table):
    return {target: drops[0].tag for target, drops in table.view.hand.lit().items()}


def glowing(table):
    return {key for key in table.frame.drops if table.frame.lit(key) and key not in table.frame.quiet}


def test_a_depot_tile_is_taken_with_the_cheapest_die_which_is_shown_before_the_drop(table):
    sit(table, workers=3, dice=[3, 6])
    table.pick_up(keys.offer(1, 0))
    assert tags(table) == {STORAGE: "Take with the 6 and 1 worker"}
    table.drop(STORAGE)
    assert last_action(table) == Take(1, 0, 6)


def test_between_equally_cheap_dice_the_one_with_free_uses_is_kept(table):
    sit(table, workers=1, dice=[4, 2])
    table.drag(keys.offer(3, 0), STORAGE)
    assert last_action(table) == Take(3, 0, 2)  # depot 2 is empty, and depot 4 is not


def test_picking_a_die_first_overrides_the_cheapest(table):
    sit(table, workers=2, storage=["bank"])
    table.click(keys.die(0, 1))
    table.drag(stored(table, 0), space(11))
    assert last_action(table) == Place("bank", 11, 5)


def test_a_picked_die_is_put_back_by_a_second_click_or_by_escape(table):
    sit(table, workers=2, storage=["bank", "mine"])
    table.click(keys.die(0, 1))
    table.click(keys.die(0, 1))
    table.click(keys.die(0, 1))
    table.key(Qt.Key.Key_Escape)
    table.drag(stored(table, 0), space(11))
    assert last_action(table) == Place("bank", 11, 3)


@pytest.mark.parametrize(
    ("target", "action"),
    [
        (keys.offer(3, 1), Take(3, 1, 3)),
        (space(25), Place("bank", 25, 3)),
        (keys.goods(0, 3), Sell(3, 3)),
        (WORKERS, TakeWorkers(3)),
    ],
)
@pytest.mark.parametrize("by_clicks", [False, True])
def test_a_die_goes_straight_to_what_it_is_to_do(table, target, action, by_clicks):
    sit(table, storage=["bank"], goods={"3": 1})
    if by_clicks:
        table.click(keys.die(0, 0))
        table.click(target)
    else:
        table.drag(keys.die(0, 0), target)
    assert last_action(table) == action


def test_a_click_on_the_workers_alone_spends_no_die(table):
    sit(table)
    table.click(WORKERS)
    assert last_action(table) is None
    assert "Drop a die here" in table.said


def test_each_lit_space_says_its_die_workers_and_points(table):
    sit(table, workers=1, dice=[4, 6], storage=["watchtower"])
    table.pick_up(stored(table, 0))
    # The lone beige space is a region: 4 for the tower, 1 for the size and 10 for phase A.
    assert tags(table) == {
        space(11): "+15 points, with the 4 and 1 worker",
        space(25): "+4 points, with the 4 and 1 worker",
    }


def test_a_tile_is_placed_by_two_clicks(table):
    sit(table, storage=["ship"])
    table.click(stored(table, 0))
    table.click(space(19))
    assert last_action(table) == Place("ship", 19, 5)


def test_dropping_on_a_full_slot_discards_that_tile(table):
    sit(table, storage=["ship", "mine", "church"])
    table.drag(keys.offer(3, 0), stored(table, 1))
    assert last_action(table) == Take(3, 0, 3, "mine")


def test_a_black_depot_tile_is_bought(table):
    sit(table, silver=2)
    table.drag(keys.offer(0, 1), STORAGE)
    assert last_action(table) == Buy(0, 1)


@pytest.mark.parametrize(
    ("index", "action"), [(0, Take(3, 0, 3)), (1, Buy(3, 0)), (2, Buy(3, 0, with_workers=True))]
)
def test_take_or_buy_asks_and_in_2019_workers_may_pay(table, index, action):
    sit(table, {"edition": 2019}, silver=2, workers=2, duchy={"12": "monastery_6"})
    table.drag(keys.offer(3, 0), STORAGE)
    assert choices(table) == ["Take with the 3", "Buy for 2 silver", "Buy for 2 workers"]
    table.choose(index)
    assert last_action(table) == action


def test_goods_are_sold_at_the_market(table):
    sit(table, goods={"5": 3})
    table.pick_up(keys.goods(0, 5))
    assert tags(table) == {keys.MARKET: "+6 points, with the 5"}
    table.drop(keys.MARKET)
    assert last_action(table) == Sell(5, 5)


def test_a_ship_asks_which_kinds_to_load_when_not_all_fit(table):
    sit(table, storage=["ship"], goods={"1": 1, "4": 1})
    table.drag(stored(table, 0), space(19))
    assert glowing(table) == {keys.cargo(3), keys.cargo(4)}
    table.drag(keys.cargo(3), HOLD)
    assert choices(table) == ["Load fish and silk ×2 at depot 3", "Load fish and wheat at depot 3"]
    table.choose(1)
    assert last_action(table) == LoadGoods((3,), (1, 6))
    told = table.board.narrator.move(table.screen.timeline.moves[-1])
    assert told[0] == "Ana loads fish and wheat at depot 3."


def test_with_monastery_5_a_ship_offers_the_neighbour_that_adds_goods(table):
    sit(table, storage=["ship"], goods={"1": 1, "3": 1, "5": 1}, duchy={"12": "monastery_5"})
    table.drag(stored(table, 0), space(19))
    table.drag(keys.cargo(4), HOLD)
    assert choices(table) == ["Load fish, silk ×2 and cheese at depots 3 and 4", "Load cheese at depot 4"]
    table.choose(0)
    assert last_action(table) == LoadGoods((3, 4), (1, 3, 5))


@pytest.mark.parametrize(
    ("building", "lit"),
    [
        ("church", {keys.offer(5, 0), keys.offer(5, 1)}),
        ("market", {keys.offer(1, 1), keys.offer(3, 0), keys.offer(4, 0)}),
        ("workshop", {keys.offer(1, 0), keys.offer(3, 1), keys.offer(4, 1)}),
        ("warehouse", {keys.goods(0, 2)}),
        ("city_hall", {("stored", 0, "mine", 0)}),
    ],
)
def test_a_building_lights_its_choices_and_can_be_skipped(table, building, lit):
    sit(table, storage=[building, "mine"], goods={"2": 1})
    table.drag(stored(table, 0), space(11))
    assert glowing(table) == lit
    table.click(keys.PASS)
    assert last_action(table) == Decline()


def test_a_castle_gives_an_extra_die_that_cannot_be_skipped(table):
    sit(table, storage=["castle"], dice=[6, 1], duchy={"11": "bank"})
    table.drag(stored(table, 0), space(6))
    assert keys.PASS not in table.frame.sprites
    table.drag(keys.EXTRA_DIE, WORKERS)
    assert last_action(table) == TakeWorkers()


def test_the_turn_waits_while_a_purchase_is_possible(table):
    sit(table, dice=[3], silver=2)
    table.drag(keys.offer(3, 0), STORAGE)
    assert table.match.to_act == 0
    table.press_primary()
    assert last_action(table) == EndTurn()


def test_the_first_castle_is_chosen_by_a_click_or_a_drag(table):
    table.start("burgundy", NAMES[:2], {"board": 2}, upcoming={"first_player": [0]})
    table.click(keys.space(0, 3))
    assert last_action(table) == ChooseCastle(3)
    table.drag(keys.FIRST_CASTLE, keys.space(1, 33))
    assert last_action(table) == ChooseCastle(33)


@pytest.mark.parametrize(
    ("piece", "target", "reason"),
    [
        (("stored", 0, "bank", 0), space(19), "its own colour"),
        (("stored", 0, "bank", 0), space(14), "must touch"),
        (("stored", 0, "bank", 0), space(18), "never move"),
        (("stored", 0, "bank", 0), space(26), "one building of each kind"),
        (("stored", 0, "mine", 0), space(24), "takes 1 worker, and you have 0"),
        (keys.offer(0, 0), STORAGE, "costs 2 silver"),
        (keys.offer(3, 0), space(10), "storage first"),
        (keys.cargo(3), HOLD, "when you place a ship"),
    ],
)
def test_a_wrong_drop_plays_nothing_and_says_why(table, piece, target, reason):
    sit(table, storage=["bank", "mine"], duchy={"25": "bank"})
    table.drag(piece, target)
    assert last_action(table) is None
    assert reason in table.said


def test_a_cancelled_drag_plays_nothing_and_leaves_nothing_lit(table):
    sit(table)
    table.pick_up(keys.offer(3, 0))
    table.key(Qt.Key.Key_Escape)
    table.drop(STORAGE)
    assert (last_action(table), table.view.hand.grip, tags(table)) == (None, Grip.EMPTY, {})


@pytest.mark.parametrize(
    ("first", "second"),
    [(keys.die(0, 0), WORKERS), (keys.die(0, 0), keys.offer(3, 0)), (("stored", 0, "bank", 0), space(11))],
)
def test_a_double_click_never_plays_twice(table, first, second):
    sit(table, dice=[3, 3], storage=["bank", "bank"])
    table.click(first)
    table.double_click(second)
    assert (table.screen.timeline.cursor, table.view.hand.grip) == (1, Grip.EMPTY)


def test_a_rival_is_enlarged_by_a_click_and_nothing_is_played_meanwhile(table):
    sit(table)
    large = table.frame.sprites[keys.panel(0)].rect
    table.click(keys.panel(1))
    assert table.frame.sprites[keys.panel(1)].rect == large
    assert table.frame.drops == {}
    table.click(keys.panel(0))
    assert table.frame.sprites[keys.panel(0)].rect == large


def test_the_player_aid_opens_by_key_or_button_and_covers_the_table(table):
    sit(table)
    table.key(Qt.Key.Key_A)
    table.drag(keys.offer(3, 0), QPointF(table.frame.centre(STORAGE)))
    assert "aid" in table.frame.sprites
    assert last_action(table) is None
    table.key(Qt.Key.Key_Escape)
    assert "aid" not in table.frame.sprites
    table.press_tool("Player aid")
    table.click("close aid")
    assert "aid" not in table.frame.sprites
