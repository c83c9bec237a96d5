"""Each gesture of the table, through real mouse events."""

import pytest
from PySide6.QtCore import QPointF, Qt

from sobremesa.core.monopoly.steps import Auction, ToRoll
from sobremesa.desktop.table.hand import Grip
from sobremesa.host.who_moves_when import Waiting
from tests.desktop.monopoly.positions import ANA, BRUNO, LIGHT_BLUE, ORANGE, cash, owned, roll, sit


@pytest.mark.parametrize(
    "throw",
    [
        roll,
        lambda table: table.drag(("die", 1), "table"),
        lambda table: table.click("roll"),
        lambda table: table.key(Qt.Key.Key_Space),
    ],
    ids=["click", "drag", "button", "space"],
)
def test_the_dice_roll(table, throw):
    sit(table, dice=[2, 4])
    throw(table)
    assert table.state.players[ANA].square == 6


def test_a_person_who_moves_by_hand_drags_the_token_to_the_lit_square(table):
    table.settings["by_hand"] = True
    sit(table, dice=[2, 4])
    roll(table)
    table.drag(("token", ANA), ("square", 7))
    assert table.screen.animator.waits_for_hand
    assert table.said == "Ana: drag your token to Rue de Vaugirard."
    table.drag(("token", ANA), ("square", 6))
    table.wait_until(lambda: "buy" in table.frame.sprites)
    assert table.frame.sprites["square", 6].rect.contains(table.frame.centre(("token", ANA)))


def test_the_deed_on_offer_is_bought_by_a_drop_on_ones_own_panel(table):
    sit(table, dice=[2, 4])
    roll(table)
    table.drag("deed", ("panel", BRUNO))
    assert table.said == "Drop the deed on your own panel to buy it."
    table.drag("deed", ("panel", ANA))
    assert (table.state.owners[6], cash(table)) == (ANA, [1400, 1500])


def test_the_deed_on_offer_is_auctioned_by_a_drop_on_the_gavel(table):
    sit(table, dice=[2, 4])
    roll(table)
    table.drag("deed", "gavel")
    assert isinstance(table.state.step(), Auction)


def test_one_click_raises_the_cash_and_buys(table):
    sit(table, owned(ANA, 5), [{"cash": 30}, {}], dice=[2, 4])
    roll(table)
    table.click("buy")
    table.wait_until(lambda: table.state.owners[6] == ANA)
    assert cash(table)[ANA] == 30 + 100 - 100


def test_a_house_is_built_by_a_drag_and_sold_by_a_drag_back(table):
    sit(table, owned(ANA, *ORANGE))
    table.drag("house", ("square", 18))
    assert (table.state.levels[18], cash(table)[ANA]) == (1, 1400)
    table.drag(("buildings", 18), "bank")
    assert (table.state.levels[18], cash(table)[ANA]) == (0, 1450)


def test_only_the_streets_that_can_take_a_house_light_up(table):
    sit(table, owned(ANA, 16, 18, 1) | owned(ANA, 19, level=1))
    table.pick_up("house")
    lit = {target: drops[0].tag for target, drops in table.view.hand.lit().items()}
    assert lit == {("square", 16): "−M100", ("square", 18): "−M100"}


def test_a_hotel_follows_four_houses(table):
    sit(table, owned(ANA, *ORANGE, level=4))
    table.drag("house", ("square", 16))
    assert table.said == "That street has four houses: it takes a hotel next."
    table.drag("hotel", ("square", 16))
    assert table.state.levels[16] == 5


@pytest.mark.parametrize(
    ("square", "reason"),
    [
        (19, "Build evenly: another street of this group has fewer houses."),
        (1, "To build, you need every street of the colour group."),
        (39, "Houses and hotels go on streets of your own."),
    ],
)
def test_a_wrong_drop_says_why_and_changes_nothing(table, square, reason):
    sit(table, owned(ANA, 16, 18, 1) | owned(ANA, 19, level=1))
    table.drag("house", ("square", square))
    assert (table.said, table.screen.timeline.cursor) == (reason, 0)


def test_escape_cancels_a_drag(table):
    sit(table, owned(ANA, *ORANGE))
    table.pick_up("house")
    table.key(Qt.Key.Key_Escape)
    table.drop(("square", 18))
    assert (table.view.hand.grip, table.screen.timeline.cursor) == (Grip.EMPTY, 0)


@pytest.mark.parametrize("piece", ["square", "held"])
def test_a_deed_is_mortgaged_at_the_bank_and_lifted_by_a_drag_back(table, piece):
    sit(table, owned(ANA, 5))
    table.drag((piece, 5), "bank")
    assert (table.state.is_mortgaged(5), cash(table)[ANA]) == (True, 1600)
    table.drag(("pledged", 5), ("panel", ANA))
    assert (table.state.is_mortgaged(5), cash(table)[ANA]) == (False, 1490)


@pytest.mark.parametrize("piece", ["square", "held"])
def test_two_clicks_do_what_a_drag_does(table, piece):
    sit(table, owned(ANA, 5))
    table.click((piece, 5))
    table.click("bank")
    assert table.state.is_mortgaged(5)


def test_a_click_on_a_street_lays_out_its_group_with_buttons(table):
    sit(table, owned(ANA, *ORANGE))
    table.click(("square", 16))
    for square in (16, 18, 19, 19):
        table.click(("build", square))
    table.click(("sell", 19))
    table.click("close")
    assert [table.state.levels[square] for square in ORANGE] == [1, 1, 1]
    assert "sheet" not in table.frame.sprites


def test_a_group_is_sold_down_when_the_bank_lacks_houses(table):
    crowded = owned(BRUNO, 11, 13, 14, 21, 23, 24, level=4) | owned(BRUNO, 37, 39, level=3)
    sit(table, owned(ANA, 1, 3, level=5) | crowded)
    table.drag(("buildings", 1), "bank")
    assert [button.name for button in table.view.hand.choice_buttons()] == [
        "Sell down to no buildings on each street",
        "Sell down to 1 house on each street",
    ]
    table.choose(1)
    assert (table.state.levels[1], table.state.levels[3], cash(table)[ANA]) == (1, 1, 1500 + 8 * 25)


def test_a_jail_card_dropped_on_the_jail_frees_its_holder(table):
    sit(table, players=[{"in_jail": True, "jail_cards": ["cc_jail_free"]}, {}])
    table.drag(("held", "cc_jail_free"), ("square", 10))
    assert (table.state.players[ANA].in_jail, cash(table)[ANA]) == (False, 1500)


def test_the_fine_is_paid_with_a_button(table):
    sit(table, players=[{"in_jail": True}, {}])
    table.click("fine")
    assert (table.state.players[ANA].in_jail, cash(table)[ANA]) == (False, 1450)


def test_a_turn_ends_by_itself_unless_there_is_something_to_build(table):
    sit(table, owned(BRUNO, *LIGHT_BLUE), dice=[4, 6, 4, 6])
    roll(table)
    table.wait_until(lambda: table.state.current == BRUNO)
    roll(table)
    assert table.status.waiting is Waiting.PERSON
    table.click("end")
    assert table.state.current == ANA


def test_hold_stops_the_bots_so_that_a_person_can_build(table):
    sit(table, owned(ANA, *ORANGE), dice=[4, 6], bots=[BRUNO])
    table.press(table.screen.hold_button)
    roll(table)
    table.click("end")
    table.wait_for_person()
    table.drag("house", ("square", 16))
    assert (table.state.current, table.state.step(), table.state.levels[16]) == (BRUNO, ToRoll(), 1)


@pytest.mark.parametrize(
    ("label", "bots", "winner"), [("Resign", [BRUNO], BRUNO), ("Call time: the richest wins", [], ANA)]
)
def test_the_menu_resigns_and_calls_time(table, label, bots, winner):
    sit(table, owned(ANA, 39), bots=bots)
    table.screen.command(next(command.do for command in table.frame.menu if command.label.startswith(label)))
    if not bots:
        table.press_tool("Bruno agrees")
    assert table.state.winners == (winner,)


def test_hovering_shows_the_deed_and_its_present_rent(table):
    sit(table, owned(BRUNO, *ORANGE, level=3))
    centre = table.frame.centre(("square", 19))
    tip = table.frame.at(QPointF(centre), lambda sprite: sprite.tip is not None).tip()
    assert (tip.title, tip.text) == ("Orange group: 3 houses", "Owned by Bruno. Visitors pay M600.")
