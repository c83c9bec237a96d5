"""One gesture for what is one wish: a whole group, several mortgages, a bid."""

import pytest
from PySide6.QtCore import Qt

from sobremesa.core.monopoly import Offer
from sobremesa.core.monopoly.board import DEEDS, mask_of
from sobremesa.core.monopoly.steps import ToRoll, Trade
from sobremesa.desktop.table import paint
from sobremesa.host.who_moves_when import Waiting
from tests.desktop.monopoly.positions import ANA, BRUNO, CARMEN, ORANGE, cash, owned, roll, sit

ENTER = Qt.Key.Key_Return


def levels(table):
    return [table.state.levels[square] for square in ORANGE]


def type_figure(table, figure):
    for digit in figure:
        table.key(Qt.Key(ord(digit)))


def test_three_houses_on_each_is_one_click_and_one_undo(table):
    sit(table, owned(ANA, *ORANGE))
    table.press_tool("Property")
    table.click(("level", "orange", 3))
    assert (levels(table), cash(table)[ANA]) == ([3, 3, 3], 600)
    table.click(("one more", "orange"))
    assert levels(table) == [3, 3, 4]
    table.click(("level", "orange", 1))
    assert (levels(table), cash(table)[ANA]) == ([1, 1, 1], 500 + 7 * 50)
    table.screen.undo()
    assert levels(table) == [3, 3, 4]


def test_a_level_that_costs_too_much_builds_nothing_and_says_why(table):
    sit(table, owned(ANA, *ORANGE), [{"cash": 899}, {}])
    table.key(Qt.Key.Key_B)
    table.click(("level", "orange", 3))
    assert (levels(table), table.said) == ([0, 0, 0], "Ana has only M899, which is not enough.")


def test_the_sheet_works_by_keyboard_and_space_goes_on_with_the_turn(table):
    sit(table, owned(ANA, *ORANGE), dice=[4, 6])
    table.key(Qt.Key.Key_B)
    for _ in range(40):
        if table.view.hand.focus != ("level", "orange", 2):
            table.key(Qt.Key.Key_Right)
    table.key(ENTER)
    table.key(Qt.Key.Key_Space)
    assert (levels(table), table.state.players[ANA].square) == ([2, 2, 2], 10)
    assert "sheet" not in table.frame.sprites


def test_spare_deeds_are_mortgaged_together_and_picked_ones_lifted(table):
    sit(table, owned(ANA, *ORANGE, 5, 12, 39))
    table.press_tool("Property")
    table.click("mortgage")
    assert (table.state.mortgaged, cash(table)[ANA]) == (mask_of((5, 12, 39)), 1500 + 100 + 75 + 200)
    table.click(("slip", 5))
    table.click(("square", 39))
    table.click("lift")
    assert (table.state.mortgaged, cash(table)[ANA]) == (mask_of((12,)), 1875 - 110 - 220)


def test_the_bots_play_on_under_the_sheet_until_building_is_allowed(table):
    sit(table, owned(ANA, *ORANGE), [{}, {"square": 5}], bots=[BRUNO], pending=[{"type": "to_end_turn"}])
    table.click("end")
    table.press_tool("Property")
    table.wait_until(lambda: table.state.is_between_rolls() and table.status.waiting is not Waiting.BOT)
    table.click(("level", "orange", 1))
    assert levels(table) == [1, 1, 1]


def test_a_question_takes_the_place_of_the_sheet(table):
    sit(table, owned(ANA, 5) | owned(BRUNO, 9), bots=[BRUNO])
    table.press_tool("Property")
    table.play(BRUNO, Offer(ANA, give_cash=300, take_deeds=(5,)))
    assert "accept" in table.frame.sprites


@pytest.mark.parametrize("opening", [("square", 39), None])
def test_a_deed_is_marked_not_for_sale_and_the_mark_taken_off(table, opening):
    sit(table, owned(ANA, 39))
    table.click(opening) if opening else table.press_tool("Property")
    for marked in (1 << 39, 0):
        if not opening:
            table.click(("slip", 39))
        table.click("mark")
        assert table.state.not_for_sale == marked
        assert ("not for sale" in table.frame.sprites["square", 39].tip().text) == bool(marked)


def test_a_bots_offer_is_refused_for_good_in_one_click(table):
    sit(table, owned(ANA, 39) | owned(BRUNO, 37), bots=[BRUNO])
    table.play(BRUNO, Offer(ANA, give_cash=500, take_deeds=(39,)))
    table.click("mark")
    assert not isinstance(table.state.step(), Trade)
    assert (table.state.owners[39], table.state.not_for_sale) == (ANA, 1 << 39)


def inherit(table, *squares, money=1500):
    sit(table, owned(BRUNO, *squares, mortgaged=True), [{"cash": money}, {}])
    table.play(BRUNO, Offer(ANA, give_deeds=squares))
    table.click("accept")


@pytest.mark.parametrize(
    ("clicks", "paid", "left"),
    [(["keep"], 33, (1, 5, 39)), (["lift"], 363, ()), ([("slip", 5), "keep"], 3 + 110 + 20, (1, 39))],
)
def test_inherited_mortgages_take_one_answer(table, clicks, paid, left):
    inherit(table, 1, 5, 39)
    for key in clicks:
        table.click(key)
    assert (table.state.step(), cash(table)[ANA]) == (ToRoll(), 1500 - paid)
    assert table.state.mortgaged == mask_of(left)


@pytest.mark.parametrize("count", [20, 28])
def test_the_most_that_can_be_inherited_fits(table, count):
    inherit(table, *DEEDS[:count])
    sprites = table.frame.sprites
    assert all(sprites["sheet"].rect.contains(sprites["slip", square].rect) for square in DEEDS[:count])
    assert not paint.clipped


def auction(table, deeds=None, money=1500):
    sit(table, deeds, [{"cash": money}, {}, {}], dice=[2, 4])
    roll(table)
    table.click("gavel")


def standing(table):
    step = table.state.step()
    return step.bid, step.leader


@pytest.mark.parametrize("enter", [ENTER, Qt.Key.Key_Enter])
def test_typing_95_and_enter_bids_95_wherever_the_keyboard_was(table, enter):
    auction(table)
    table.key(Qt.Key.Key_Right)
    type_figure(table, "95")
    table.key(enter)
    assert standing(table) == (95, ANA)


@pytest.mark.parametrize(
    ("figure", "why"),
    [("950", "Bruno has only M300, which is not enough."), ("9", "The lowest bid now is M51.")],
)
def test_a_typed_bid_that_cannot_be_made_is_not_turned_into_another(table, figure, why):
    sit(table, None, [{}, {"cash": 300}], dice=[2, 4])
    roll(table)
    table.click("gavel")
    table.key(Qt.Key.Key_Space)
    type_figure(table, figure)
    table.key(ENTER)
    assert (standing(table), table.said) == ((50, ANA), why)


def test_the_one_button_opens_at_the_asking_price_and_then_raises_by_ten(table):
    auction(table)
    table.click("place bid")
    table.click(("amount", BRUNO, 10))
    table.click("place bid")
    table.click("place bid")
    assert standing(table) == (80, CARMEN)


def test_a_bidder_without_the_cash_is_not_asked_for_a_bid_but_may_raise_some(table):
    sit(table, owned(BRUNO, 5), [{}, {"cash": 20}], dice=[2, 4])
    roll(table)
    table.click("gavel")
    table.click("place bid")
    assert "place bid" not in table.frame.sprites
    for key in ("raise", "mortgage", "close", "place bid"):
        table.click(key)
    assert standing(table) == (60, BRUNO)
