"""Auctions, trades and debts, through real mouse events."""

import pytest
from PySide6.QtCore import Qt

from sobremesa.core.monopoly import Offer
from sobremesa.core.monopoly.steps import ToPay, ToReceive, Trade
from sobremesa.desktop.monopoly.scene.ui_state import Draft
from tests.desktop.monopoly.positions import (
    ANA,
    BRUNO,
    CARMEN,
    DIEGO,
    LIGHT_BLUE,
    ORANGE,
    cash,
    owned,
    roll,
    sit,
)


def type_figure(table, figure):
    for digit in figure:
        table.key(Qt.Key(ord(digit)))


def test_four_people_share_the_mouse_through_an_auction_a_trade_and_a_build(table):
    sit(table, owned(CARMEN, 8) | owned(DIEGO, 9), [{}] * 4, dice=[2, 4])
    roll(table)
    table.drag("deed", "gavel")
    for name, figure, button in [
        ("Ana", "", "place bid"),
        ("Bruno", "51", "place bid"),
        ("Carmen", "", "place bid"),
        ("Diego", "", "pass"),
        ("Ana", "", "pass"),
        ("Bruno", "", "pass"),
    ]:
        assert table.frame.prompt.startswith(name)
        type_figure(table, figure)
        table.click(button)
    table.wait_for_person()
    assert (table.state.owners[6], table.state.current) == (CARMEN, BRUNO)

    table.click(("panel", CARMEN))
    assert table.frame.prompt.startswith("Acting as Carmen")
    table.drag(("square", 9), ("panel", CARMEN))
    type_figure(table, "250")
    table.click("offer")
    assert table.frame.prompt.startswith("Diego")
    table.click("accept")

    table.drag("house", ("square", 9))
    assert (table.state.current, table.state.owners[9], table.state.levels[9]) == (BRUNO, CARMEN, 1)
    assert cash(table) == [1500, 1500, 1500 - 61 - 250 - 50, 1750]


def test_asking_for_a_fourth_station_says_that_it_would_complete_them(table):
    sit(table, owned(ANA, 5, 15, 25) | owned(BRUNO, 35))
    table.drag(("square", 35), ("panel", ANA))
    assert table.frame.sprites["verdict", ANA].look.args[0] == "Would complete: Stations"


def test_bid_for_me_stops_at_its_limit(table):
    sit(table, dice=[2, 4])
    roll(table)
    table.click("gavel")
    type_figure(table, "75")
    table.click("proxy")
    type_figure(table, "60")  # Ana opened at 10
    table.click("place bid")
    table.wait_for_person()
    assert (table.state.step().bid, table.state.step().leader) == (70, ANA)
    table.click("place bid")
    table.wait_until(lambda: table.state.owners[6] == BRUNO)
    assert cash(table) == [1500, 1420]
    assert not table.status.bid_limits


def test_the_last_house_is_auctioned_and_placed_by_a_drag(table):
    crowded = (
        owned(CARMEN, 11, 13, 14, 21, 23, 24, level=4)
        | owned(CARMEN, 37, level=4)
        | owned(CARMEN, 39, level=3)
    )
    sit(table, owned(ANA, *ORANGE) | owned(BRUNO, *LIGHT_BLUE) | crowded, [{}] * 3)
    table.drag("house", ("square", 16))
    for button in ("place bid", "pass", "pass"):
        table.click(button)
    table.drag("won", ("square", 8))
    assert (table.state.levels[8], cash(table)) == (1, [1500, 1500 - 10 - 50, 1500])


@pytest.mark.parametrize(
    ("piece", "target", "draft"),
    [
        (("held", 5), BRUNO, Draft(ANA, BRUNO, given=frozenset([5]))),
        (("square", 15), ANA, Draft(ANA, BRUNO, taken=frozenset([15]))),
        (("cash", ANA), BRUNO, Draft(ANA, BRUNO)),
        (("held", "ch_jail_free"), BRUNO, Draft(ANA, BRUNO, given=frozenset(["ch_jail_free"]))),
    ],
)
def test_a_drop_on_another_panel_starts_an_offer(table, piece, target, draft):
    sit(table, owned(ANA, 5) | owned(BRUNO, 15), [{"jail_cards": ["ch_jail_free"]}, {}], bots=[BRUNO])
    table.drag(piece, ("panel", target))
    assert table.board.ui.draft == draft
    assert table.board.is_busy(table.state)
    table.key(Qt.Key.Key_Escape)
    assert "sheet" not in table.frame.sprites


def test_an_offer_is_built_on_the_mat_countered_and_accepted(table):
    sit(table, owned(ANA, 5, 12) | owned(BRUNO, 15))
    table.press_tool("Trade")
    table.drag(("item", 5), ("tray", ANA))
    table.click(("item", 12))
    table.drag(("item", 12), ("hand", ANA))
    table.drag(("square", 15), ("tray", BRUNO))
    table.click(("amount", ANA, 50))
    table.click(("amount", ANA, -10))
    table.click("offer")
    assert table.state.step() == Trade(ANA, BRUNO, 40, (5,), (), 0, (15,), (), False)
    table.click("counter")
    table.click(("amount", ANA, 50))
    table.click("offer")
    table.click("accept")
    assert (table.state.owners[5], table.state.owners[15], cash(table)) == (BRUNO, ANA, [1410, 1590])


def test_cash_on_the_mat_stops_at_what_the_giver_has(table):
    sit(table, players=[{"cash": 120}, {}])
    table.press_tool("Trade")
    type_figure(table, "999")
    assert table.board.ui.draft.give_cash == 120
    table.key(Qt.Key.Key_Backspace)
    assert table.board.ui.draft.give_cash == 12


def test_francs_are_typed_as_they_are_shown(table):
    sit(table, options={"currency": "francs"})
    table.press_tool("Trade")
    type_figure(table, "26000")
    assert table.board.ui.draft.give_cash == 260


def test_a_bot_says_why_it_refuses_and_the_offer_can_be_changed(table):
    sit(table, owned(BRUNO, 39), bots=[BRUNO])
    table.drag(("square", 39), ("panel", ANA))
    table.click("offer")
    table.wait_for_person()
    assert table.board.ui.refused[1] != ""
    table.click("again")
    assert table.board.ui.draft == Draft(ANA, BRUNO, taken=frozenset([39]))


def test_no_more_offers_refuses_and_mutes_the_bot(table):
    sit(table, owned(ANA, 39), bots=[BRUNO])
    table.play(BRUNO, Offer(ANA, give_cash=10, take_deeds=(39,)))
    table.click("mute")
    table.wait_for_person()
    assert (table.state.players[ANA].muted, table.state.owners[39]) == (1 << BRUNO, ANA)
    assert table.state.is_between_rolls()


def test_the_coach_weighs_an_offer_and_the_game_counts_as_assisted(table):
    sit(table, owned(ANA, *ORANGE, 5, 15, 25), bots=[BRUNO])
    table.press_tool("Trade")
    for square in ORANGE:
        table.click(("item", square))
    table.click("odds")
    odds, draft = table.board.ui.odds, table.board.ui.draft
    table.wait_until(lambda: len(odds) == 2)
    assert odds[draft, True][ANA] < odds[draft, False][ANA]
    assert "Chances" in table.frame.sprites["verdict", ANA].tip().text
    assert table.screen.timeline.labels.assisted


@pytest.mark.parametrize(("button", "paid", "is_mortgaged"), [("lift", 110, False), ("keep", 10, True)])
def test_a_mortgaged_deed_is_lifted_or_kept_on_receipt(table, button, paid, is_mortgaged):
    sit(table, owned(ANA, 5, mortgaged=True))
    table.drag(("held", 5), ("panel", BRUNO))
    assert table.frame.sprites["verdict", BRUNO].tip().text == "Would pay M10 in fees"
    table.click("offer")
    table.click("accept")
    assert isinstance(table.state.step(), ToReceive)
    table.click(button)
    assert (cash(table)[BRUNO], table.state.is_mortgaged(5)) == (1500 - paid, is_mortgaged)


def land_in_debt(table, deeds, dice=(2, 3)):
    """Ana, with 10, owes Bruno 200 on Rue de la Paix."""
    start = 39 - sum(dice)
    sit(table, deeds | owned(BRUNO, 37, 39, level=1), [{"cash": 10, "square": start}, {}, {}], dice=dice)
    roll(table)
    assert table.state.step() == ToPay(ANA)


def test_one_click_raises_a_debt_and_one_undo_takes_it_back(table):
    land_in_debt(table, owned(ANA, 5, 15))
    table.click("raise")
    table.wait_until(lambda: not table.state.debts)
    assert cash(table)[:2] == [10, 1700]
    table.press(table.screen.undo_button)
    assert (table.state.step(), table.state.mortgaged) == (ToPay(ANA), 0)


def test_the_debt_stays_in_view_while_a_mortgage_is_shown(table):
    land_in_debt(table, owned(ANA, 5, 15))
    table.settings["speed"] = "relaxed"
    table.drag(("square", 5), "bank")
    assert table.screen.animator.is_running and "gauge" in table.frame.sprites


def test_a_debt_is_paid_with_a_deed_dropped_on_the_creditor(table):
    land_in_debt(table, owned(ANA, 5))
    table.drag(("square", 5), ("panel", BRUNO))
    table.choose(0)
    assert (table.state.owners[5], table.state.debts, cash(table)[ANA]) == (BRUNO, (), 10)


def test_a_debt_is_put_off_after_a_double(table):
    land_in_debt(table, owned(ANA, 5, 15), dice=(2, 2))
    table.click("put off")
    assert table.state.deferring


def test_a_debtor_whom_only_their_deeds_can_save_is_offered_that(table):
    deeds = owned(ANA, 5, 15, 25) | owned(BRUNO, 37, 39, level=2)
    sit(table, deeds, [{"cash": 200, "square": 35}, {}], dice=[1, 3])
    roll(table)  # 600 is due, and three mortgages would leave her 100 short
    table.click("pay with deeds")
    table.click("raise")
    assert (table.state.owners[5], table.state.debts, cash(table)) == (BRUNO, (), [0, 1900])


def test_a_debtor_without_the_means_goes_bankrupt(table):
    land_in_debt(table, owned(ANA, 1))
    assert not {"raise", "pay with deeds"} & {*table.frame.sprites}
    assert table.frame.primary is None
    table.click("bankrupt")
    assert table.state.players[ANA].bankrupt
    assert table.state.owners[1] == BRUNO
