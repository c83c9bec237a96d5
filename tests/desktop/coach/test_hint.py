import pytest
from PySide6.QtCore import Qt

from sobremesa.core import new_match
from sobremesa.desktop.shell.widgets.note import Kind
from tests.desktop.coach.rig import texts, trap
from tests.desktop.shell.steps import CTRL


def ask(table):
    table.key(Qt.Key.Key_I, CTRL)
    table.wait_until(lambda: table.screen.adviser.hint)
    return table.screen.card.text.note


@pytest.fixture
def two_dice(table):
    ana = {"dice": [3, 4], "silver": 0, "workers": 2}
    match = new_match("burgundy", ["Ana", "Ben"], seed=2, position={"players": [ana, {}]})
    advised = match.advise(2)
    table.window.start(match)
    return advised


def test_a_hint_is_the_coachs_advice_and_marks_the_game(table, coach, game):
    match = trap(game).match
    best = match.advise(1)[0]
    table.window.start(match)
    screen = table.screen
    note = ask(table)
    assert (screen.adviser.hint.actions, screen.adviser.hint.value) == (best.actions, best.value)
    assert screen.card.isVisible() and any(row.kind is Kind.TEXT for row in note)
    assert screen.timeline.labels.assisted and screen.timeline.cursor == 0
    table.key(Qt.Key.Key_Escape)
    assert not screen.card.isVisible() and not screen.chalked()


def test_a_turn_is_numbered_and_the_next_best_is_named(table, coach, two_dice):
    second = two_dice[1]
    note = ask(table)
    numbers = [row.number for row in note if row.kind is Kind.STEP]
    assert numbers[:2] == [1, 2]
    assert [mark.look.args[0] for mark in table.screen.chalked() if mark.key[0] == "number"] == numbers
    assert table.board.narrator.action(table.state, 0, second.action) in texts(note)[-1]


def test_the_rest_of_a_turn_follows_its_first_step_and_undo_puts_it_away(table, coach, two_dice):
    ask(table)
    table.press_tool("Play step 1")
    assert table.screen.timeline.moves[0].action == two_dice[0].action
    assert table.screen.adviser.hint.action == two_dice[0].actions[1]
    table.key(Qt.Key.Key_Z, CTRL)
    assert not table.screen.card.isVisible()


def test_a_hint_that_comes_after_the_move_is_dropped_and_marks_nothing(table, coach, two_dice):
    coach.is_slow = True
    table.key(Qt.Key.Key_I, CTRL)
    assert table.frame.prompt == "The coach is thinking…"
    table.play(0, two_dice[1].action)
    coach.answer()
    table.pump()
    assert table.screen.adviser.hint is None and not table.screen.timeline.labels.assisted
