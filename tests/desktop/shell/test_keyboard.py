import sys

import pytest
from PySide6.QtCore import Qt

from sobremesa.desktop.table.frame import Play
from sobremesa.desktop.table.hand import Grip
from tests.desktop.shell.steps import CTRL, sensible

KEY = Qt.Key


def steer_to(table, key):
    for _ in range(len(table.view.hand.reachable()) + 1):
        if table.view.hand.focus == key:
            table.key(KEY.Key_Return)
            return
        table.key(KEY.Key_Right)
    raise AssertionError(f"the arrows never reach {key}")


def play_on_the_board(table, play):
    """False if the board has no single gesture for it."""
    if table.frame.primary and table.frame.primary.do == play:
        table.key(KEY.Key_Space)
        return True
    gesture = table.frame.gesture_for(play.__eq__)
    if gesture is None or (gesture[1] is not None and gesture[0] in table.frame.taps):
        return False
    piece, target = gesture
    meanings = [drop.do for drop in table.frame.lit(piece).get(target, [])]
    steer_to(table, piece)
    if target is not None:
        steer_to(table, target)
    if table.view.hand.grip is Grip.CHOOSING:
        steer_to(table, ("choice", meanings.index(play)))
    return True


def play_from_the_list(table, play):
    table.key(KEY.Key_3, CTRL)
    for _ in range(table.screen.moves.plays.index(play)):
        table.key(KEY.Key_Down)
    table.key(KEY.Key_Return)
    table.key(KEY.Key_2, CTRL)
    table.key(KEY.Key_1, CTRL)


def test_a_whole_game_can_be_played_by_keyboard_alone(table, game):
    table.start(game, ["Ana", "bot:easy"], {"preset": "quick"} if game == "monopoly" else {})
    on_the_board = 0
    table.wait_for_person()
    while table.match.to_act is not None:
        legal, action, before = table.match.legal(0), sensible(table.match), table.screen.timeline.cursor
        play = Play(0, action if action in legal else legal[0])
        if before % 5 and play_on_the_board(table, play):
            on_the_board += 1
        else:
            play_from_the_list(table, play)
        assert table.screen.timeline.moves[before].action == play.action
        table.wait_for_person()
    assert on_the_board > 20

    steer_to(table, ("results-button", 0))
    assert table.match.to_act is not None


def test_the_list_of_moves_has_every_legal_action_in_words_of_its_own(table, game):
    table.start(game, ["Ana", "bot:easy"])
    table.wait_for_person()
    table.key(KEY.Key_3, CTRL)
    moves = table.screen.moves
    assert [play.action for play in moves.plays] == table.match.legal(0)
    assert len({moves.item(row).text() for row in range(moves.count())}) == len(moves.plays)


def test_a_game_can_be_started_from_the_home_screen_by_keyboard(table):
    play = table.screen.play_buttons["monopoly"]
    for _ in range(10):
        if not play.hasFocus():
            table.key(KEY.Key_Tab)
    table.key(KEY.Key_Return)
    table.key(KEY.Key_Return)
    assert table.view.hasFocus()


def test_moves_and_prompts_are_announced(table, game, monkeypatch):
    spoken = []
    monkeypatch.setattr(
        "sobremesa.desktop.shell.play.table.announce", lambda widget, text: spoken.append(text)
    )
    table.start(game, ["Ana", "Ben"])
    assert spoken[-1] == table.frame.prompt
    table.play(table.match.to_act, sensible(table.match))
    assert " ".join(table.board.narrator.move(table.screen.timeline.moves[0])) in spoken


@pytest.mark.qt_no_exception_capture
def test_an_error_under_a_key_is_reported_and_the_window_lives(table, monkeypatch):
    table.start("burgundy", ["Ana", "Ben"])
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: errors.append(kind))
    monkeypatch.setattr(table.view.hand, "confirm", lambda: 1 / 0)
    table.key(KEY.Key_Return)
    assert errors == [ZeroDivisionError]
