"""Lessons, the rules, hints, the review and statistics."""

import pytest
from PySide6.QtCore import Qt

from sobremesa.core import new_match
from sobremesa.core.burgundy import TakeWorkers
from sobremesa.core.match import Match
from sobremesa.core.monopoly import Accept, Offer
from sobremesa.desktop.shell.screens.lesson import LEARNER, LessonTable
from sobremesa.desktop.shell.screens.progress.tally import tally
from sobremesa.desktop.table.frame import Play
from sobremesa.desktop.table.hand import Grip
from tests.desktop.shell.steps import CTRL, all_but_finished, played, sensible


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


def test_a_hint_shows_a_legal_move_with_its_reason_and_marks_the_game(table, game):
    table.window.start(played(game, ["Ana", "Ben"], 9))
    table.wait_for_person()
    table.press(table.screen.hint_button)
    table.wait_until(lambda: table.screen.adviser.hint is not None)
    hint, narrator = table.screen.adviser.hint, table.board.narrator
    assert narrator.advice(table.state, table.match.to_act, hint) in table.screen.bar.prompt.text()
    assert table.screen.timeline.labels.assisted

    table.press_tool("Play it")
    assert table.screen.timeline.moves[-1].action == hint.action


def monopoly_blunder():
    """Ana gives away the street that completes Ben's orange group."""
    deeds = {"16": {"owner": 1}, "18": {"owner": 1}, "19": {"owner": 0}, "21": {"owner": 0}}
    match = new_match("monopoly", ["Ana", "Ben"], seed=2, position={"to_act": 0, "deeds": deeds})
    go_on(match, 4)
    while match.refusal(0, Offer(1, give_deeds=(19,))):
        go_on(match, 1)
    match.play(0, Offer(1, give_deeds=(19,)))
    planted = match.timeline.cursor
    match.play(1, Accept())
    return go_on(match, 10), planted


def burgundy_blunder():
    """With the last die of the game Ana takes workers, and not the 13 points for her last mine."""
    ana = {"dice": [3], "silver": 0, "storage": ["mine"], "duchy": {"24": "mine", "29": "mine"}}
    position = {"phase": "E", "round": 5, "players": [ana, {}]}
    match = new_match("burgundy", ["Ana", "Ben"], seed=2, position=position)
    match.play(0, TakeWorkers(3))
    return go_on(match, 10), 1


def go_on(match, moves):
    for _ in range(moves):
        if match.to_act is not None:
            match.play(match.to_act, sensible(match, "hard"))
    return match


@pytest.mark.parametrize("plant", [monopoly_blunder, burgundy_blunder])
def test_the_review_ranks_a_planted_blunder_first_and_play_can_go_on_from_before_it(table, plant):
    match, planted = plant()
    table.window.start(match)
    table.key(Qt.Key.Key_E, CTRL)
    review = table.screen
    table.wait_until(lambda: review.is_done)
    assert review.mistakes[0].move == planted

    table.click_row(review.decisions, review.decisions.item(0))
    assert review.graph.value() == planted - 1
    table.press_primary()
    assert table.match.position() == match.position(planted - 1)


def test_the_timeline_scrubs_the_board(table, game):
    match = played(game, ["Ana", "Ben"], 12)
    table.window.start(Match(match.timeline.fork(12)))
    table.window.show_review()
    rules = match.timeline.game
    for key, moment in ((Qt.Key.Key_Left, 11), (Qt.Key.Key_Home, 0)):
        table.key(key)
        assert rules.position(table.frame.state) == rules.position(match.timeline.state_at(moment))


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
