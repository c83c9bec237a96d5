import pytest
from PySide6.QtCore import Qt

from sobremesa.core.monopoly import Accept, Offer, Refuse
from sobremesa.desktop.table.frame import Play
from tests.desktop.coach.rig import texts, trap


def sit(table, game, level="blunder"):
    match, blunder = trap(game)
    best = match.advise(1)[0]
    table.window.start(match)
    table.screen.tutor.set_level(level)
    return blunder, best


def stop(table, blunder):
    table.screen.command(blunder)
    table.wait_until(lambda: table.screen.tutor.objection)


def test_a_blunder_is_stopped_before_the_host_hears_of_it(table, coach, game):
    blunder, best = sit(table, game)
    stop(table, blunder)
    screen = table.screen
    assert screen.timeline.cursor == 0 and screen.timeline.labels.assisted
    assert screen.card.text.note[0].figure == "Blunder" and screen.coaching().advised is None

    table.press_primary()
    assert screen.timeline.cursor == 0 and not screen.card.isVisible()

    stop(table, blunder)
    table.press_tool("See the hint")
    assert screen.adviser.hint.actions == best.actions and "Yours" in texts(screen.card.text.note)[-1]

    stop(table, blunder)
    table.press_tool("Go ahead")
    assert [move.action for move in screen.timeline.moves] == [blunder.action]


def test_going_ahead_with_one_bad_deal_does_not_let_the_next_through(table, coach):
    match, gift = trap("monopoly")
    table.window.start(match)
    table.screen.tutor.set_level("blunder")
    demand = Offer(0, take_deeds=gift.action.give_deeds)
    for _ in range(2):
        table.play(1, demand)
        stop(table, Play(0, Accept()))
        assert table.screen.tutor.objection.best.action == Refuse()
        table.press_tool("Go ahead")
        table.screen.host.undo()
        table.screen.host.undo()
        assert table.screen.timeline.cursor == 0


def test_a_better_move_that_was_passed_over_is_not_pressed_again(table, coach):
    blunder, _ = sit(table, "burgundy")
    stop(table, blunder)
    table.press_tool("Go ahead")
    table.screen.undo()
    table.screen.command(blunder)
    table.wait_until(lambda: table.screen.timeline.cursor)
    assert table.screen.tutor.objection is None


def test_a_good_move_that_was_judged_beforehand_waits_for_nothing(table, coach, game):
    _, best = sit(table, game)
    table.wait_until(lambda: coach.asked and not table.screen.tutor.questions.is_open)
    coach.is_slow = True
    table.screen.command(Play(0, best.action))
    assert table.screen.timeline.moves[0].action == best.action


def test_a_move_that_has_to_wait_is_played_once_it_has_passed(table, coach, game):
    coach.is_slow = True
    _, best = sit(table, game)
    table.screen.command(Play(0, best.action))
    table.screen.command(Play(0, best.action))
    assert table.screen.timeline.cursor == 0 and table.screen.is_busy()
    coach.answer()
    table.wait_until(lambda: table.screen.timeline.cursor)
    assert [move.action for move in table.screen.timeline.moves] == [best.action]


def test_esc_takes_back_a_move_that_is_waiting(table, coach):
    coach.is_slow = True
    _, best = sit(table, "burgundy")
    table.screen.command(Play(0, best.action))
    table.key(Qt.Key.Key_Escape)
    coach.answer()
    table.wait_until(lambda: not table.screen.tutor.questions.is_open)
    assert table.screen.timeline.cursor == 0


def test_the_tutor_speaks_before_a_turn_is_confirmed_and_not_again(table, coach):
    table.settings["confirm_turn"] = True
    blunder, _ = sit(table, "burgundy")
    stop(table, blunder)
    table.press_tool("Go ahead")
    assert table.screen.held == blunder
    table.press_primary()
    assert table.screen.timeline.cursor == 1


@pytest.mark.parametrize("usual", ["off", "blunder"])
def test_a_game_without_the_tutor_asks_nothing_and_stays_unassisted(table, coach, usual):
    table.settings["tutor"] = usual
    blunder, _ = sit(table, "burgundy", "off")
    coach.asked.clear()
    table.screen.command(blunder)
    assert table.screen.timeline.cursor == 1
    assert not coach.asked and not table.screen.timeline.labels.assisted


def test_a_game_keeps_its_tutor_when_it_is_opened_again_and_no_other_gets_it(table, coach):
    _, best = sit(table, "burgundy", "mistake")
    table.play(0, best.action)
    path = table.save_path
    assert not table.start("burgundy", ["Ana", "Ben"]).is_tutored
    table.window.open_file(path)
    assert table.screen.tutor.level == "mistake"
