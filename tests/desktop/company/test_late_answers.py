"""Moves are answered later, and others' moves come at any time."""

from PySide6.QtCore import Qt

from sobremesa.core import new_match
from sobremesa.core.burgundy import Take
from sobremesa.core.monopoly import Offer, actions
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.table.frame import Play
from sobremesa.desktop.table.hand import BOARD, Grip
from tests.desktop.burgundy.positions import position as duchy
from tests.desktop.monopoly.positions import ANA, BRUNO, CARMEN, ORANGE, owned

THREE = ["Ana", "Bruno", "Carmen"]
DEEDS = owned(ANA, *ORANGE, 1) | owned(BRUNO, 5, 6) | owned(CARMEN, 12)


def street(to_act=ANA):
    return {"to_act": to_act, "players": [{}, {}, {}], "deeds": DEEDS}


def played(table):
    return [move.action for move in table.screen.timeline.moves]


def test_a_dropped_tile_lies_where_it_fell_until_the_answer_comes(table, evening):
    evening.begin("burgundy", ["Ana", "Bruno"], duchy(dice=[3, 5]))
    item = table.view._layers[BOARD][keys.offer(3, 0)][1]
    home = item.pos()
    with evening.slow_line():
        table.drag(keys.offer(3, 0), keys.storage(0))
        table.screen.settle()
        assert (item.pos() - home).manhattanLength() > 100 and not played(table)
    evening.answered()
    assert played(table) == [Take(3, 0, 3)]


def test_a_repeated_click_plays_once_and_another_move_follows_it(table, evening):
    evening.begin("monopoly", THREE, street())
    with evening.slow_line():
        table.drag("house", ("square", 16))
        table.drag("house", ("square", 16))
        table.drag("house", ("square", 18))
    table.wait_until(lambda: len(played(table)) == 2)
    evening.answered()
    assert played(table) == [actions.BUILD[16], actions.BUILD[18]] and not table.said


def test_a_move_that_another_overtook_is_explained_and_can_be_made_again(table, evening):
    bruno, _ = evening.begin("monopoly", THREE, street())
    with evening.slow_line():
        table.drag("house", ("square", 16))
        bruno.play(actions.MORTGAGE[5])
    evening.answered()
    assert table.said.startswith("The table changed before that arrived")
    table.drag("house", ("square", 16))
    evening.answered()
    assert played(table) == [actions.MORTGAGE[5], actions.BUILD[16]]


def test_a_drag_outlasts_a_move_a_departure_and_an_undo(table, evening):
    bruno, carmen = evening.begin("monopoly", THREE, street())
    table.pick_up("house")
    bruno.play(actions.MORTGAGE[5])
    bruno.do(bruno.visit.undo())
    carmen.close()
    table.wait_until(lambda: table.board.seats[CARMEN].note == "Away")
    assert table.view.hand.grip is Grip.DRAGGING
    table.drop(("square", 19))
    evening.answered()
    assert played(table) == [actions.BUILD[19]]


def test_a_typed_bid_outlasts_the_others_bids(table, evening):
    match = new_match(
        "monopoly", THREE, position={"to_act": BRUNO, "players": [{}] * 3}, upcoming={"dice": [2, 4]}
    )
    match.play(BRUNO, actions.ROLL)
    match.play(BRUNO, actions.DECLINE)
    bruno, carmen = evening.begin("monopoly", THREE, match.position())
    assert table.frame.prompt == "Waiting for Bruno to bid or pass."
    table.key(Qt.Key.Key_1)
    bruno.play(actions.Bid(20))
    table.key(Qt.Key.Key_3)
    carmen.play(actions.Bid(30))
    table.key(Qt.Key.Key_7)
    table.key(Qt.Key.Key_Return)
    evening.answered()
    assert played(table)[-1] == actions.Bid(137)


def test_a_half_made_offer_keeps_while_another_is_answered(table, evening):
    bruno, _ = evening.begin("monopoly", THREE, street(BRUNO))
    table.drag(("square", 1), ("panel", BRUNO))
    draft = table.board.ui.draft
    bruno.play(Offer(ANA, give_cash=10, take_deeds=(1,)))
    assert table.board.ui.draft == draft and "waiting for your answer" in table.frame.prompt
    table.double_click("offer")  # it uncovers Accept, in the same place
    evening.answered()
    assert len(played(table)) == 1
    table.click("refuse")
    evening.answered()
    table.press_tool("Trade")
    table.click("offer")
    evening.answered()
    assert played(table)[-1] == draft.offer
    assert table.frame.prompt == "Waiting for Bruno to answer an offer."


def test_a_confirmed_turn_cannot_be_taken_back_on_its_way(table, evening):
    table.settings["confirm_turn"] = True
    evening.begin("burgundy", ["Ana", "Bruno"], duchy(dice=[3]))
    table.drag(keys.offer(3, 0), keys.storage(0))
    with evening.slow_line():
        table.press_primary()
        table.key(Qt.Key.Key_Escape)
        assert table.screen.held == Play(0, Take(3, 0, 3))
    evening.answered()
    assert table.screen.held is None and table.frame.prompt == "Waiting for Bruno."
