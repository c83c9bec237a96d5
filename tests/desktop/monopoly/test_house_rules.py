"""Each house rule that adds a decision or a sight, through real mouse events."""

import pytest
from PySide6.QtCore import Qt

from tests.desktop.monopoly.positions import ANA, BRUNO, ORANGE, cash, owned, roll, sit


def shown(table, key):
    return table.frame.sprites[key].look.args


@pytest.mark.parametrize(
    "claim",
    [
        lambda table: table.press_tool("Rent!"),
        lambda table: table.key(Qt.Key.Key_R),
        lambda table: table.click(("square", 5)),
        lambda table: table.click(("token", ANA)),
    ],
)
def test_rent_is_claimed_with_a_button_a_key_or_a_click_on_the_spot(table, claim):
    sit(table, owned(BRUNO, 5), dice=[2, 3], options={"claim_rent": True})
    roll(table)
    assert (table.match.to_act, table.frame.seconds_left) == (BRUNO, 5)
    claim(table)
    assert cash(table) == [1475, 1525]


def test_nothing_on_the_table_tells_the_owner_to_claim(table):
    def bar():
        return [
            (tool.accessibleName(), tool.isEnabled()) for tool in table.screen.bar.tools if tool.isVisible()
        ]

    sit(table, owned(BRUNO, 5), dice=[2, 3], bots=[ANA], options={"claim_rent": True})
    table.wait_until(lambda: table.match.to_act == BRUNO)
    assert (table.frame.prompt, table.frame.primary) == ("Ana is playing.", None)
    assert not {"sheet", "whereabouts"} & set(table.frame.sprites)
    assert [shown(table, ("name", seat))[1] for seat in (ANA, BRUNO)] == [True, False]
    owed = bar()[-1]
    table.key(Qt.Key.Key_R)
    table.wait_for_person()
    assert bar()[-1] == owed == ("Rent!", True)
    table.press_tool("Rent!")
    assert (table.said, cash(table)) == ("There is no rent to claim just now.", [1475, 1525])


def test_the_token_is_dragged_between_stations(table):
    sit(table, owned(BRUNO, 5, 25), dice=[2, 3], options={"station_travel": True})
    roll(table)
    table.drag(("token", ANA), ("square", 15))
    assert table.said == "Trains run only to another unmortgaged station of the same owner."
    table.drag(("token", ANA), ("square", 25))
    assert (table.state.players[ANA].square, cash(table)) == (25, [1500 - 50 - 25, 1575])


def open_forced_sale(table, buyers_cash=1500):
    deeds = owned(BRUNO, 6, 8, 3, 5, 15) | owned(ANA, 9, 1)
    sit(table, deeds, [{}, {"cash": buyers_cash}], dice=[4, 6], options={"forced_trades": True})
    roll(table)
    table.wait_until(lambda: "ask" in table.frame.sprites)


def test_a_holder_names_a_price_in_a_forced_sale(table):
    open_forced_sale(table)
    table.click(("amount", ANA, 50))  # already at three times 120
    table.click(("amount", ANA, -10))
    table.click("ask")
    assert (table.state.owners[9], cash(table)) == (BRUNO, [1850, 1150])


def test_a_holder_asks_for_a_street_in_a_forced_sale(table):
    open_forced_sale(table)
    table.click(("swap", 3))
    assert (table.state.owners[9], table.state.owners[3]) == (BRUNO, ANA)


def test_a_forced_buyer_raises_the_price_in_one_click(table):
    open_forced_sale(table, buyers_cash=160)
    table.click("ask")
    table.click("raise")
    table.wait_until(lambda: table.state.owners[9] == BRUNO)
    assert cash(table)[ANA] == 1860


def test_without_auctions_a_deed_is_left_with_the_bank(table):
    sit(table, dice=[2, 4], options={"auctions": False})
    roll(table)
    table.drag("deed", "gavel")
    assert table.state.is_between_rolls() and table.state.owned == 0


def test_bidding_opens_at_half_the_price_under_that_rule(table):
    sit(table, players=[{"square": 34}, {}], dice=[2, 3], options={"auction_floor": "half"})
    roll(table)
    table.click("gavel")
    table.click(("amount", ANA, -10))
    assert shown(table, "place bid")[0] == "Bid M200"


def test_the_pot_grows_in_the_middle(table):
    sit(table, dice=[1, 3], options={"parking_pot": True})
    roll(table)
    assert shown(table, "pot")[0] == "M200"


def test_a_house_stands_beside_a_hotel_at_double_price(table):
    sit(table, owned(ANA, *ORANGE, level=5), options={"unlimited_buildings": True})
    table.drag("house", ("square", 16))
    assert table.frame.sprites["buildings", 16].name == "Avenue Mozart: 1 hotel and 1 house"
    assert cash(table)[ANA] == 1300


def test_a_lone_street_takes_a_house_at_double_price(table):
    sit(table, owned(ANA, 16), options={"build_without_group": True})
    table.drag("house", ("square", 16))
    assert (table.state.levels[16], cash(table)[ANA]) == (1, 1300)


def test_a_built_group_is_traded_whole(table):
    sit(table, owned(ANA, 1, 3, level=2), options={"trade_buildings": True})
    table.drag(("held", 1), ("panel", BRUNO))
    table.click("offer")
    assert table.said == "The streets of a built group are traded all together."
    for button in (("item", 3), "offer", "accept"):
        table.click(button)
    assert (table.state.owners[1], table.state.levels[1]) == (BRUNO, 2)


def test_the_penalty_for_not_lifting_is_shown_and_paid(table):
    sit(table, owned(ANA, 5, mortgaged=True), options={"lift_on_receipt": True})
    table.drag(("held", 5), ("panel", BRUNO))
    table.click("offer")
    table.click("accept")
    assert shown(table, "keep")[0] == "Leave it, for M60"
    table.click("keep")
    assert cash(table)[BRUNO] == 1440


def test_credit_shows_in_red_and_in_francs(table):
    options = {"credit_limit": 500, "currency": "francs"}
    sit(table, players=[{"cash": 50}, {}], dice=[1, 3], options=options)
    roll(table)
    figure, is_overdrawn = shown(table, ("cash", ANA))
    assert (figure, is_overdrawn) == ("−15,000\u00a0Fr", True)


def test_the_round_limit_counts_down(table):
    sit(table, options={"round_limit": 30}, round=27)
    assert shown(table, "round")[1:] == ("Round 28 of 30", "3 rounds left")
