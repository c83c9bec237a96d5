from PySide6.QtCore import Qt

from sobremesa.core import new_match
from sobremesa.core.match import Match
from sobremesa.core.monopoly import Roll
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.shell.coach.trial_table import scratch_copy
from sobremesa.desktop.table.frame import Play
from tests.desktop.coach.rig import blundered, trap
from tests.desktop.shell.steps import CTRL, sensible


def analyse(table, match, moment):
    table.window.start(match)
    table.screen.show_moment(moment)
    table.key(Qt.Key.Key_L, CTRL)
    table.wait_until(lambda: table.screen.findings.is_done)
    return table.screen


def test_the_best_turns_are_listed_with_the_games_own_move(table, coach, game):
    screen = analyse(table, blundered(game), 0)
    rows = [screen.turns.rows.item(index).text() for index in range(screen.turns.rows.count())]
    assert rows[0].startswith("Best\n") and sum("played in the game" in row for row in rows[1:]) == 1
    screen.turns.rows.setCurrentRow(next(index for index, row in enumerate(rows) if "played" in row))
    assert screen.coaching().suggested == trap(game).blunder


def test_values_are_on_the_board_until_they_are_turned_off(table, coach, game):
    screen = analyse(table, new_match(game, ["Ana", "Ben"], seed=2), 0)
    assert any(mark.key[0] == "worth" for mark in screen.chalked())
    screen.turns.shows_worths.click()
    assert not any(mark.key[0] == "worth" for mark in screen.chalked())


def test_a_line_is_tried_for_both_sides_and_leaves_the_game_as_it_was(table, coach, game):
    match = blundered(game)
    real = match.position()
    screen = analyse(table, match, 0)
    saves = {path: path.read_bytes() for path in table.services.library.folder.iterdir()}
    table.press_tool("Play this turn")
    assert screen.timeline.moves[0].action != match.timeline.moves[0].action
    while not any(move.seat == 1 for move in screen.timeline.moves[: screen.moment]):
        screen.command(Play(screen.to_act, sensible(screen, "medium")))

    table.press(screen.restore)
    assert screen.position() == match.position(0)
    for _ in match.timeline.moves:
        table.key(Qt.Key.Key_PageDown)
    assert screen.position() == real
    table.key(Qt.Key.Key_Escape)
    assert table.match.position() == real
    assert {path: path.read_bytes() for path in table.services.library.folder.iterdir()} == saves


def test_a_trial_does_not_show_the_dice_that_are_in_store():
    timeline = new_match("monopoly", ["Ana", "Ben"], seed=2).timeline
    copies = [Match(scratch_copy(timeline)) for _ in range(12)]
    assert len({repr(copy.play(copy.to_act, Roll())[0]) for copy in copies}) > 1


def test_undo_takes_back_a_trial_move_and_not_one_of_the_game(table, coach):
    match = blundered("monopoly")
    screen = analyse(table, match, 0)
    screen.command(Play(0, Roll()))
    table.key(Qt.Key.Key_Z, CTRL)
    assert screen.moment == 0 and table.window.session.timeline.cursor == match.timeline.cursor


def test_a_picked_die_is_put_back_before_esc_leaves_and_a_right_click_never_does(table, coach):
    screen = analyse(table, new_match("burgundy", ["Ana", "Ben"], seed=2), 0)
    die = keys.die(screen.to_act, 0)
    table.click(die)
    table.view.hand.cancel()
    assert screen.board.can_cancel(screen.state)
    table.key(Qt.Key.Key_Escape)
    table.click(die, Qt.MouseButton.RightButton)
    assert table.screen is screen
    table.key(Qt.Key.Key_Escape)
    assert table.screen is not screen
