"""The five-minute lessons: that they can be played through, and that what they say is so."""

import pytest
from PySide6.QtWidgets import QScrollArea

from sobremesa.core import new_match
from sobremesa.core.burgundy import Sell, TakeWorkers
from sobremesa.core.match import Match
from sobremesa.core.monopoly.actions import Bid, Resign
from sobremesa.desktop.shell.screens.learning.lesson import LessonTable
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.board import find_presenter
from sobremesa.desktop.table.frame import BidLimit, Play
from sobremesa.desktop.table.hand import Grip
from sobremesa.desktop.table.lesson import LEARNER, RIVAL, Cue, Remark, Task
from tests.desktop.shell.steps import sensible
from tests.desktop.shell.test_keyboard import KEY, play_on_the_board, steer_to


def wait_for_learner(table):
    screen = table.screen
    table.wait_until(lambda: not (isinstance(screen.step, Cue) and screen.step.seat == RIVAL))


def follow(table):
    """Do only what the screen points at: the arrow if there is one, else the brass button."""
    screen, frame = table.screen, table.frame
    gesture = screen.pointed_gesture()
    assert gesture is None or gesture[0] in frame.sprites
    if isinstance(screen.step, Task):
        table.press_tool(frame.tools[-1].label)
    elif gesture is None or isinstance(screen.step, Remark):
        table.press_primary()
    elif gesture[1] is None:
        table.click(gesture[0])
    else:
        table.drag(*gesture)
        if table.view.hand.grip is Grip.CHOOSING:
            table.choose(0)
    assert table.screen is not screen or table.frame is not frame, table.said


def start_of(game, scene):
    return new_match(game, ["Ana", "Ben"], seed=0, position=scene.position, upcoming=scene.upcoming)


def played_out(game):
    """Each scene's positions, before and after."""
    for scene in find_presenter(game).lesson({}):
        match = start_of(game, scene)
        for cue in scene.cues:
            match.play(cue.seat, cue.action)
        yield match.position(0), match.position()


def test_a_lesson_is_played_through_by_mouse_fits_in_spanish_and_leads_to_a_coached_game(table, game):
    table.settings["language"] = "es"
    table.pump()
    table.screen.learn_asked.emit(game)
    table.press(table.screen.buttons["lesson"])
    own_moves = set()
    while isinstance(screen := table.screen, LessonTable):
        wait_for_learner(table)
        table.pump()
        table.window.grab()
        assert screen.text.text() and not screen.side.findChild(QScrollArea).verticalScrollBar().maximum()
        follow(table)
        own_moves |= {type(move.action) for move in screen.timeline.moves if move.seat == LEARNER}
    assert len(own_moves) >= 6 and paint.clipped == set()
    assert table.screen.tutor.level == "mistake" and table.screen.timeline.labels.assisted
    table.window.show_learn(game)
    assert table.screen.count.text().startswith("1 de 7")


def test_a_lesson_is_played_through_by_keyboard(table, game):
    table.window.show_learn(game)
    table.key(KEY.Key_Return)
    for _ in range(60):
        if not isinstance(screen := table.screen, LessonTable):
            break
        wait_for_learner(table)
        gesture = screen.pointed_gesture()
        if isinstance(screen.step, Task):
            for cue in screen.step.solution:
                if not play_on_the_board(table, Play(LEARNER, cue.action)):  # a die onto the workers
                    table.key(KEY.Key_W)
                    table.key(KEY.Key_Return)
        elif gesture is None or isinstance(screen.step, Remark):
            table.key(KEY.Key_Space)
        else:
            steer_to(table, gesture[0])
            if table.view.hand.grip is not Grip.EMPTY:
                steer_to(table, gesture[1])
            if table.view.hand.grip is Grip.CHOOSING:
                steer_to(table, ("choice", 0))
    assert table.window.table, screen.text.text()


def test_lessons_are_set_in_the_city_of_the_game_that_follows_them(table):
    table.settings["language"] = "es"
    table.pump()
    course = table.window.course("monopoly")
    course.show_lesson(2)
    assert table.screen.timeline.setup.options["edition"] == "madrid"
    assert "Bravo Murillo" in table.screen.text.text()
    course.show_idea(0)
    assert table.screen.timeline.setup.options["edition"] == "madrid"


def test_the_script_holds_after_every_choice_that_a_cue_accepts(game):
    for scene in find_presenter(game).lesson({}):
        match = start_of(game, scene)
        for done, cue in enumerate(scene.cues):
            for choice in filter(cue.is_met_by, match.legal(cue.seat)):
                branch = Match(match.timeline.fork(done))
                branch.play(cue.seat, choice)
                for later in scene.cues[done + 1 :]:
                    ways = (
                        filter(later.is_met_by, branch.legal(later.seat)) if later.accepts else [later.action]
                    )
                    branch.play(later.seat, next(iter(ways)))
            match.play(cue.seat, cue.action)


def test_the_rival_moves_in_nearly_every_scene(game):
    scenes = find_presenter(game).lesson({})
    still = [scene for scene in scenes if all(cue.seat == LEARNER for cue in scene.cues)]
    assert len(still) == {"burgundy": 0, "monopoly": 1}[game]  # a debt is the debtor's business


def test_burgundy_scores_what_its_lesson_says():
    scenes = list(played_out("burgundy"))
    gains = [after["players"][0]["score"] - before["players"][0]["score"] for before, after in scenes]
    assert gains == [4 + 1 + 10, 0, 3 * 2 + 4 + 3, 6 + 6 + 5, 3 * 4 + 2 + 1]


def test_burgundy_shows_the_rules_that_its_lesson_names():
    (_, first), (ships_before, ships), (phase_before, phase), *_ = played_out("burgundy")
    assert (first["round"], first["white_die"], first["depots"]["4"]["goods"]) == (2, 4, {"5": 1})
    assert first["depots"]["1"]["tiles"][0] is first["depots"]["5"]["tiles"][0] is None
    assert (ships_before["players"][0]["workers"], ships["players"][0]["workers"]) == (1, 0)
    assert len(ships["players"][0]["goods"]) == 3 and ships["depots"]["4"]["goods"].get("3")
    assert ships["order"] == [RIVAL, LEARNER]
    assert len(phase_before["players"][0]["storage"]) == 3
    assert phase["phase"] == "C" and all(all(depot["tiles"]) for depot in phase["depots"].values())


def test_monopoly_charges_what_its_lesson_says():
    *_, (built_before, built), _, (jail_before, jail), (_, end) = played_out("monopoly")
    assert built_before["players"][1]["cash"] - built["players"][1]["cash"] == 5 * 8
    assert jail["players"][1]["cash"] - jail_before["players"][1]["cash"] == 4 * (4 + 4) - 2 * 8
    assert end["winners"] == [LEARNER]


def test_a_lesson_turns_away_a_legal_move_that_it_did_not_ask_for(table):
    table.window.course("burgundy").show_lesson()
    cue = table.screen.step
    table.screen.command(Play(LEARNER, TakeWorkers(3)))
    assert "follow the lesson" in table.said
    assert table.screen.step is cue


def test_a_lesson_turns_away_a_standing_bid_and_goes_on(table):
    table.window.course("monopoly").show_lesson(1)
    follow(table)
    follow(table)
    table.screen.command(BidLimit(LEARNER, 100))
    assert "follow the lesson" in table.said and not table.status.bid_limits
    follow(table)
    assert isinstance(table.screen.timeline.moves[2].action, Bid)


@pytest.mark.parametrize(
    ("part", "wasted"), [(3, [TakeWorkers(4), TakeWorkers(3)]), (4, [Sell(2, 2), TakeWorkers(1)])]
)
def test_a_free_turn_that_misses_its_aim_says_why_and_can_be_tried_again(table, part, wasted):
    table.window.course("burgundy").show_lesson(part)
    table.press_primary()
    wait_for_learner(table)
    scene = table.screen.scene
    assert table.screen.pointed_gesture() is None
    for action in wasted:
        table.perform(action)
    assert table.screen.text.text() == scene.task.missed

    table.press_primary()
    assert table.screen.text.text() == scene.task.text
    for cue in scene.task.solution:
        table.perform(cue.action)
    assert table.screen.text.text() == scene.closing


def test_the_coached_game_is_taken_up_where_it_was_left_and_is_done_when_it_ends(table):
    def take_the_step():
        table.window.go_home()
        table.window.show_learn("monopoly")
        button = table.screen.buttons["coached game"]
        words = button.text()
        table.press(button)
        return words

    assert take_the_step() == "Start"
    assert "tutor" in table.notices[0]
    table.press(table.screen.welcome.start_button)
    assert table.notices == []
    table.wait_for_person()
    table.play(LEARNER, sensible(table.match))
    save = table.save_path
    assert take_the_step() == "Continue"
    assert table.save_path == save and table.screen.tutor.level == "mistake"
    while table.match.refusal(LEARNER, Resign()):
        table.play(table.match.to_act, sensible(table.match))
    table.play(LEARNER, Resign())
    assert take_the_step() == "Play again"
