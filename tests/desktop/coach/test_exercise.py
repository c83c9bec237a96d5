from PySide6.QtCore import Qt

from sobremesa.core import new_match
from sobremesa.desktop.shell.screens.coach.exercise import Exercise, ExerciseTable, Stage
from sobremesa.desktop.table.frame import Play
from sobremesa.host import jobs
from tests.desktop.coach.rig import texts, trap


def pose(table, match):
    exercise = Exercise(match.position(), "A puzzle", "Find the best turn.", moral="Look first.")
    table.window.stack.push(lambda: ExerciseTable(exercise, table.services))
    decided = []
    table.screen.decided.connect(decided.append)
    return table.screen, decided


def play_as_the_coach(table):
    screen = table.screen
    while screen.stage in (Stage.TRYING, Stage.WRONG):
        screen.command(Play(screen.seat, jobs.advise(screen.position(), 1)[0].action))
        table.wait_until(lambda: not screen.is_judging)


def test_a_wrong_move_is_refused_without_the_answer_and_can_be_tried_again(table, coach, game):
    match, blunder = trap(game)
    screen, decided = pose(table, match)
    assert texts(screen.card.text.note) == ["A puzzle", "Find the best turn."]
    screen.command(blunder)
    table.wait_until(lambda: screen.stage is Stage.WRONG)
    assert screen.coaching().advised is None and screen.position() == match.position()

    table.press_primary()
    play_as_the_coach(table)
    assert screen.stage is Stage.SOLVED and "Look first." in texts(screen.card.text.note)
    assert decided == [False]
    assert not list(table.services.library.folder.glob("*"))


def test_a_turn_of_several_actions_is_right_only_at_its_end(table, coach):
    ana = {"dice": [3, 4], "silver": 0, "workers": 2}
    match = new_match("burgundy", ["Ana", "Ben"], seed=2, position={"players": [ana, {}]})
    screen, decided = pose(table, match)
    screen.command(Play(0, match.advise(1)[0].action))
    table.wait_until(lambda: not screen.is_judging)
    assert screen.stage is Stage.TRYING and screen.moment == 1 and not decided
    play_as_the_coach(table)
    assert decided == [True]


def test_seeing_the_answer_counts_as_a_miss_and_leads_on(table, coach, game):
    match = trap(game).match
    screen, decided = pose(table, match)
    left = []
    screen.finished.connect(lambda: left.append("next"))
    screen.closed.connect(lambda: left.append("back"))
    table.press_tool("See the answer")
    table.wait_until(lambda: screen.answer)
    assert screen.answer == match.advise(1)[0] and screen.chalked() and decided == [False]
    table.press_primary()
    table.key(Qt.Key.Key_Escape)
    assert left == ["next", "back"]


def test_it_can_be_solved_from_the_list_of_moves(table, coach, game):
    screen, decided = pose(table, trap(game).match)
    table.key(Qt.Key.Key_3, Qt.KeyboardModifier.ControlModifier)
    assert screen.moves.isVisible() and screen.card.isHidden()
    while screen.stage is Stage.TRYING:
        best = Play(screen.seat, jobs.advise(screen.position(), 1)[0].action)
        screen.moves.picked.emit(screen.moves.plays.index(best))
        table.wait_until(lambda: not screen.is_judging and not screen.animator.is_running)
    assert decided == [True]
    assert screen.card.isVisible() and not screen.moves.isVisible()


def test_escape_closes_the_list_of_moves_and_not_the_exercise(table, coach, game):
    screen, _ = pose(table, trap(game).match)
    table.key(Qt.Key.Key_3, Qt.KeyboardModifier.ControlModifier)
    assert screen.moves.hasFocus()
    table.key(Qt.Key.Key_Escape)
    assert table.screen is screen and screen.card.isVisible() and not screen.moves.isVisible()
