from PySide6.QtCore import Qt

from sobremesa.core import load_match
from sobremesa.desktop.table.frame import Play
from tests.desktop.shell.steps import CTRL, all_but_finished, decide, sensible

AGAINST_A_BOT = ["Ana", "bot:easy"]


def play_until_the_bot_is_to_act(table):
    """Returns the position of Ana's last decision."""
    while True:
        table.wait_for_person()
        position = table.match.position()
        table.screen.command(Play(0, sensible(table.match)))
        table.wait_until(lambda: table.match.to_act == 1 or table.is_waiting_for_person())
        if table.match.to_act == 1:
            return position


def test_undo_returns_to_the_persons_last_decision_and_redo_comes_back(table, game):
    table.start(game, AGAINST_A_BOT)
    before = play_until_the_bot_is_to_act(table)
    table.wait_for_person()
    after = table.match.position()

    table.press(table.screen.undo_button)
    assert table.match.position() == before
    assert load_match(table.save_path).position() == before
    table.key(Qt.Key.Key_Y, CTRL)
    assert table.match.position() == after


def test_the_bots_play_on_when_a_decision_is_undone_and_made_again(table, game):
    table.start(game, AGAINST_A_BOT)
    play_until_the_bot_is_to_act(table)
    table.wait_for_person()
    table.screen.undo()

    play_until_the_bot_is_to_act(table)
    table.wait_for_person()

    assert table.match.to_act == 0


def test_undo_during_an_animation_leaves_the_true_picture(table, game):
    table.start(game, ["Ana", "Ben"])
    position, picture = table.match.position(), table.view.grab().toImage()
    table.settings["speed"] = "relaxed"
    table.play(table.match.to_act, sensible(table.match))
    assert table.screen.animator.is_running

    table.key(Qt.Key.Key_Z, CTRL)

    assert table.match.position() == position
    assert table.view.grab().toImage() == picture


def test_undo_works_after_the_end(table, game):
    match, last = all_but_finished(game, ["Ana", "Ben"])
    table.window.start(match)
    table.screen.command(last)
    assert "results" in table.frame.sprites

    table.key(Qt.Key.Key_Z, CTRL)

    assert table.match.to_act == last.seat
    assert "results" not in table.frame.sprites


def test_undo_names_whose_move_it_takes_back(table, game):
    table.start(game, ["Ana", "Ben"])
    mover = table.board.seats[table.match.to_act].name
    decide(table)
    assert table.screen.undo_button.text() == f"Undo {mover}’s move"


def test_strict_undo_stops_at_the_last_roll_or_draw(table, game):
    table.start(game, ["Ana", "Ben"], strict=True)
    decide(table, 12)
    timeline = table.screen.timeline
    last_roll = max(index for index in range(timeline.cursor) if timeline.reveals(index))

    for _ in range(12):
        table.key(Qt.Key.Key_Z, CTRL)

    assert timeline.cursor > last_roll
    assert not table.screen.undo_button.isEnabled()
    assert not timeline.labels.assisted


def test_an_undo_across_a_roll_marks_the_game_as_assisted(table, game):
    table.start(game, ["Ana", "Ben"])
    decide(table, 12)
    for _ in range(12):
        table.key(Qt.Key.Key_Z, CTRL)
    assert load_match(table.save_path).timeline.labels.assisted


def test_a_click_in_the_history_shows_that_moment_and_play_can_go_on_from_it_as_a_new_save(table, game):
    table.start(game, ["Ana", "Ben"])
    decide(table, 10)
    first, latest, history = table.save_path, table.match.position(), table.screen.history
    table.screen.side.turn_to(history)
    item = history.item(1)
    moment = item.data(Qt.ItemDataRole.UserRole)
    then = table.match.position(moment)

    table.click_row(history, item)
    assert (table.screen.moment, table.frame.live, table.match.position()) == (moment, False, latest)
    table.press_tool("Play on from here")

    assert table.match.position() == then
    assert table.save_path != first
    assert load_match(first).position() == latest


def test_a_double_click_on_the_brass_button_plays_once(table):
    table.start("monopoly", ["Ana", "Ben"], position={"to_act": 0}, upcoming={"dice": [1, 2]})
    table.double_click_button(table.screen.bar.primary)
    assert table.screen.timeline.cursor == 1
