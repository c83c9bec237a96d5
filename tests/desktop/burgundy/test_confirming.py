"""The move that would pass the turn waits to be confirmed."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from sobremesa.core import load_match, new_match
from sobremesa.core.burgundy import EndTurn, Place, Take, TakeWorkers
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.shell.storage.settings import Settings
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.frame import Play
from sobremesa.host.who_moves_when import Waiting
from tests.desktop.burgundy.positions import last_action, position, random_action, sit

SLIP = Take(3, 0, 3, "mine")
WAYS_BACK = {
    "escape": lambda table: table.key(Qt.Key.Key_Escape),
    "undo key": lambda table: table.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier),
    "undo button": lambda table: table.press(table.screen.undo_button),
    "banner": lambda table: table.click(keys.TAKE_BACK),
}
WAYS_ON = {
    "space": lambda table: table.key(Qt.Key.Key_Space),
    "brass button": lambda table: table.press_primary(),
    "banner": lambda table: table.click(keys.PASS),
}


@pytest.fixture(autouse=True)
def asking(table):
    table.settings["confirm_turn"] = True


def slip(table, **more):
    """Ana drops a tile on her full storage with the phase's last die, so new tiles and dice would follow."""
    start = {**position(dice=[3], storage=["ship", "mine", "bank"]), "round": 5, "order": [1, 0], "to_act": 0}
    start["players"][1] = {"dice": []}
    table.start("burgundy", ["Ana", "bot:easy"], position=start, **more)
    before = table.match.position()
    table.drag(keys.offer(3, 0), ("stored", 0, "mine", 0))
    return before


def test_it_is_on_by_default(tmp_path):
    assert Settings(tmp_path)["confirm_turn"] is True


def test_the_last_move_is_shown_and_nothing_else_happens(table):
    before = slip(table)
    shown = table.frame.state
    assert [tile.id for tile in shown.players[0].storage] == ["ship", "bank", "cow_3"]
    assert (shown.phase, shown.round, shown.players[1].dice) == (0, 5, ())
    assert table.match.position() == load_match(table.save_path).position() == before
    assert table.status.waiting is Waiting.PERSON
    assert table.frame.drops == {} and not table.screen.can_hint


@pytest.mark.parametrize("way", WAYS_BACK)
def test_taking_it_back_leaves_no_trace_even_in_a_strict_game(table, way):
    before = slip(table, strict=True)
    WAYS_BACK[way](table)
    assert table.frame.state is table.state and table.match.position() == before
    assert not table.screen.timeline.labels.assisted and not table.status.can_redo
    assert table.frame.lit(keys.offer(3, 0))


@pytest.mark.parametrize("way", WAYS_ON)
def test_confirming_plays_it_and_the_game_goes_on(table, way):
    slip(table)
    WAYS_ON[way](table)
    assert table.screen.timeline.moves[0].action == SLIP
    assert table.state.phase == 1


def test_escape_closes_the_aid_before_it_takes_anything_back(table):
    slip(table)
    table.key(Qt.Key.Key_A)
    table.key(Qt.Key.Key_Escape)
    assert table.screen.held == Play(0, SLIP)


def test_no_other_move_is_taken_meanwhile(table):
    slip(table)
    table.screen.command(Play(0, TakeWorkers(3)))
    assert last_action(table) is None
    assert "take your last move back" in table.said


def test_a_double_click_plays_the_last_move_without_confirming_it(table):
    sit(table, dice=[3])
    table.double_click(keys.offer(3, 0))
    assert (table.screen.held, last_action(table)) == (Play(0, Take(3, 0, 3)), None)


def test_a_turn_that_waits_for_a_purchase_asks_only_once(table):
    sit(table, dice=[3], silver=2)
    table.perform(Take(3, 0, 3))
    table.press_primary()
    assert last_action(table) == EndTurn()


def test_what_was_shown_is_not_shown_again(table):
    table.settings["speed"] = "fast"
    sit(table, dice=[3], storage=["watchtower"])
    sounds = []
    table.screen.animator.sounded.connect(sounds.append)
    table.drag(("stored", 0, "watchtower", 0), keys.space(0, 11))
    table.wait_for_person()
    heard = list(sounds)
    assert "points" in heard and table.frame.state.players[0].score == 15
    table.press_primary()
    table.wait_for_person()
    assert (sounds, last_action(table)) == (heard, Place("watchtower", 11, 3))


def test_a_held_move_outlasts_a_change_of_language(table):
    slip(table)
    held = table.screen.held
    table.settings["language"] = "es"
    table.pump()
    table.press_primary()
    assert last_action(table) == held.action


def test_a_seat_that_is_handed_to_a_bot_holds_nothing_back(table):
    slip(table)
    table.screen.host.hand_over(0, "easy")
    assert table.screen.held is None


def test_a_lesson_does_not_ask(table):
    table.window.course("burgundy").show_lesson(0)
    for cue in table.screen.scene.cues[:2]:
        table.perform(cue.action)
    assert table.match.to_act == 1


def test_a_whole_game_with_slips_has_the_events_of_one_without(table):
    setup = "burgundy", ["Ana", "Ben"], {"board": 2}, 3
    table.start(*setup)
    plain, chance = new_match(*setup), Random(3)
    while (seat := plain.to_act) is not None:
        action = random_action(plain, chance)
        table.screen.command(Play(seat, action))
        if table.screen.held and chance.random() < 0.3:
            table.screen.undo()
            continue
        if table.screen.held:
            table.press_primary()
        assert plain.play(seat, action) == table.screen.timeline.moves[-1].events
    assert table.match.position() == plain.position()
    assert not table.screen.timeline.labels.assisted
    assert paint.clipped == set()
