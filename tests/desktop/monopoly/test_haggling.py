"""Asking a bot for its price, the deals for a group, and a bot's concession, in a window."""

from PySide6.QtCore import Qt

from sobremesa.core.monopoly import Resign
from sobremesa.desktop.table import paint
from tests.desktop.monopoly.positions import ANA, BRUNO, ORANGE, cash, owned, sit

DEEDS = owned(ANA, 16, 18, 24, 39) | owned(BRUNO, 5, 19, 21, 23)


def answer(table):
    table.wait_until(lambda: table.board.ui.inquiry.quote is not None)
    return table.frame.sprites["answer"].name


def test_a_price_is_laid_on_the_mat_and_one_click_closes_the_deal(table):
    sit(table, DEEDS, bots=[BRUNO])
    table.key(Qt.Key.Key_T)
    table.click("price")
    assert table.said.startswith("First put on the mat")
    table.click(("item", 5))
    table.click("price")
    words, price = answer(table), table.board.ui.draft.give_cash
    assert price > 0 and words == f"I would take M{price}."
    table.click("offer")
    table.wait_for_person()
    assert (table.state.owners[5], cash(table)) == (ANA, [1500 - price, 1500 + price])
    assert not table.screen.timeline.labels.assisted and not paint.clipped


def test_the_word_holds_only_for_the_terms_that_it_named(table):
    sit(table, DEEDS, bots=[BRUNO])
    table.drag(("held", 5), ("panel", ANA))
    table.key(Qt.Key.Key_W)
    answer(table)
    table.key(Qt.Key.Key_W)
    assert table.board.ui.draft.given and "answer" in table.frame.sprites
    table.click(("item", 19))
    assert "answer" not in table.frame.sprites


def test_a_late_answer_does_not_overwrite_what_was_changed_meanwhile(table):
    sit(table, DEEDS, bots=[BRUNO])
    table.drag(("held", 5), ("panel", ANA))
    table.click("price")
    table.click(("item", 21))
    table.wait_until(lambda: table.board.ui.inquiry is None)
    assert (table.board.ui.draft.taken, table.board.ui.draft.give_cash) == ({5, 21}, 0)


def test_a_listed_deal_is_priced_at_a_click_and_completes_the_group(table):
    sit(table, DEEDS, bots=[BRUNO])
    table.key(Qt.Key.Key_T)
    assert table.frame.sprites["deal", 19].name.startswith("Complete the oranges")
    table.click(("deal", 19))
    answer(table)
    table.click("offer")
    table.wait_for_person()
    assert {table.state.owners[square] for square in ORANGE} == {ANA}


def test_a_person_is_shown_the_deals_but_is_asked_for_no_price(table):
    sit(table, DEEDS)
    table.key(Qt.Key.Key_T)
    table.click(("deal", 19))
    assert table.board.ui.draft.taken == {19} and not {"price", "answer"} & {*table.frame.sprites}


def test_a_beaten_bot_offers_to_concede(table):
    hotels = owned(ANA, 1, 3, 6, 8, 9, 11, 13, 14, *ORANGE, level=5)
    sit(table, hotels, [{"cash": 4000}, {"cash": 200}], bots=[BRUNO], to_act=BRUNO, round=20)
    table.wait_for_person()
    assert table.frame.sprites["headline"].name.startswith("Bruno offers to concede")
    assert table.frame.primary.label == "Play on"  # Space, pressed for a roll, ends no game
    table.press_tool("Take the win")
    assert (table.screen.timeline.moves[-1].action, tuple(table.state.winners)) == (Resign(), (ANA,))
