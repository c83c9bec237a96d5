"""Lessons, the rules and statistics."""

import pytest
from PySide6.QtCore import Qt

from sobremesa.desktop.shell.screens.lesson import LEARNER, LessonTable
from sobremesa.desktop.shell.screens.progress.tally import tally
from sobremesa.desktop.table.frame import Play
from sobremesa.desktop.table.hand import Grip
from tests.desktop.shell.steps import CTRL, all_but_finished, played


def follow_cue(table):
    """Do only what the screen points at: the arrow if there is one, else the brass button."""
    screen, frame = table.screen, table.frame
    gesture = screen.pointed_gesture()
    if gesture is None:
        table.press_primary()
    elif gesture[1] is None:
        table.click(gesture[0])
    else:
        table.drag(*gesture)
        if table.view.hand.grip is Grip.CHOOSING:
            table.choose(0)
    assert table.screen is not screen or table.frame is not frame, table.said


def test_each_lesson_can_be_played_through_by_mouse(table, game):
    table.screen.learn_asked.emit(game)
    table.press(table.screen.lesson_button)
    own_moves = set()
    for _ in range(200):
        screen = table.screen
        if not isinstance(screen, LessonTable):
            break
        if screen.cue and screen.cue.seat != LEARNER and not screen.cue.text:
            table.wait_until(lambda screen=screen, cue=screen.cue: screen.cue is not cue)
            continue
        assert screen.text.text()
        follow_cue(table)
        own_moves |= {type(move.action) for move in screen.timeline.moves if move.seat == LEARNER}
    assert table.window.table is not None, "it leads on to a real game"
    assert len(own_moves) >= 6
    assert len(list(table.services.library.folder.glob("*.sobremesa"))) == 1


def test_a_lesson_turns_away_a_legal_move_that_it_did_not_ask_for(table):
    table.window.show_lesson("burgundy", 0)
    cue = table.screen.cue
    other = next(action for action in table.match.legal(LEARNER) if not cue.is_met_by(action))
    table.screen.command(Play(LEARNER, other))
    assert "follow the lesson" in table.said
    assert table.screen.cue is cue


def test_the_rules_in_force_can_be_read_during_play(table):
    screen = table.start("monopoly", ["Ana", "Ben"], {"starting_cash": 777})
    table.key(Qt.Key.Key_R, CTRL)
    assert "777" in table.screen.text.toPlainText().partition("as usual")[0]
    table.key(Qt.Key.Key_Escape)
    assert table.screen is screen


@pytest.mark.parametrize("moves", [0, 150])
def test_every_chart_of_a_game_draws(table, game, moves):
    table.window.start(played(game, ["<b>Ana</b>", "Ben"], moves))
    table.key(Qt.Key.Key_T, CTRL)
    pictures = []
    table.wait_until(lambda: table.screen.is_done)
    for row in range(len(table.screen.charts)):
        table.screen.titles.setCurrentRow(row)
        pictures.append(table.screen.grab().toImage())
    assert len(pictures) >= 3
    assert all(pictures.count(picture) == 1 for picture in pictures)


def test_a_result_is_counted_once_and_as_assisted_after_a_hint(table, game):
    match, last = all_but_finished(game, ["Ana", "Ben"])
    table.window.start(match)
    table.screen.command(last)
    assert tally(table.services.records.results(), game)[0][:4] == ["People only", "1", "1", "0"]

    table.screen.undo()
    table.screen.ask_for_hint()
    table.wait_until(lambda: table.screen.timeline.labels.assisted)
    table.screen.command(last)
    assert tally(table.services.records.results(), game)[0][:4] == ["People only", "1", "1", "0"]
