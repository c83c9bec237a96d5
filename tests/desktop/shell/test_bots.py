import sys

import pytest
from PySide6.QtWidgets import QMenu

from sobremesa.core import load_match
from sobremesa.core.log import Player
from sobremesa.core.registry import find_game
from sobremesa.desktop.shell.faults import watch_for_faults
from sobremesa.desktop.shell.screens.setup.plan import Plan
from sobremesa.host import bot_answers
from tests.desktop.shell.steps import decide, sensible


def seat_bot(table, name, allowed=True):
    if allowed:
        table.services.outside_bots.append(name)
    options = find_game("monopoly").options.resolve({})
    table.window.start(Plan("monopoly", [Player("Ana"), Player("Bot", name)], options).start(1))


def bot_moves(table):
    return sum(move.seat == 1 for move in table.screen.timeline.moves)


def test_an_outside_bot_plays_when_it_was_named_on_the_command_line(table):
    seat_bot(table, "tests.desktop.shell.odd_bots:First")
    decide(table, 4)
    assert bot_moves(table) > 0
    assert table.notices == []


@pytest.mark.parametrize(
    ("bot", "cause"), [("Raises", "out of ideas"), ("Dies", "process ended"), ("Spins", "too long")]
)
def test_a_bot_that_fails_or_overruns_is_replaced_by_a_legal_move_and_reported(
    table, monkeypatch, bot, cause
):
    if bot == "Spins":
        monkeypatch.setattr(bot_answers, "PATIENCE_SECONDS", 0)
    seat_bot(table, f"tests.desktop.shell.odd_bots:{bot}")
    while table.match.to_act == 0:
        table.play(0, sensible(table.match))
    table.wait_until(lambda: bot_moves(table) > 0)
    assert cause in table.notices[0]


@pytest.mark.qt_no_exception_capture
def test_a_bot_that_raises_leaves_its_traceback_in_the_log(table, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    watch_for_faults(table.window)
    seat_bot(table, "tests.desktop.shell.odd_bots:Raises")
    decide(table, 6)
    assert str(table.services.log_path) in table.notices[0]
    assert 'odd_bots.py", line' in table.services.log_path.read_text(encoding="utf-8")
    assert "to Mateo (medium bot)" in table.notices[1]


def test_a_bot_named_only_by_a_save_is_never_imported(table, tmp_path, monkeypatch):
    (tmp_path / "trap.py").write_text(f"open({str(tmp_path / 'sprung')!r}, 'w')", encoding="utf-8")
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    seat_bot(table, "trap:Bot", allowed=False)
    decide(table, 4)
    assert bot_moves(table) > 0
    assert "trap:Bot" in table.notices[0]
    assert not (tmp_path / "sprung").exists()


def choose_from_seats_menu(table, seat, words):
    menu = table.window.menus.seats_menu
    menu.aboutToShow.emit()
    # Not `QAction.menu()`: PySide 6.9 drops its result along with the action's wrapper.
    submenu = next(each for each in menu.findChildren(QMenu) if each.menuAction() == menu.actions()[seat])
    next(action for action in submenu.actions() if action.text() == words).trigger()


def test_a_seat_can_be_handed_to_a_bot_and_taken_back(table, game):
    table.start(game, ["Ana", "Ben"])
    seat = table.match.to_act
    choose_from_seats_menu(table, seat, "Lola (easy bot)")
    table.wait_for_person()
    assert table.screen.timeline.moves[0].seat == seat
    assert load_match(table.save_path).timeline.labels.players[seat].bot == "easy"

    choose_from_seats_menu(table, seat, "Person")
    assert table.match.people == [0, 1]


def test_with_nobody_left_to_play_one_can_skip_to_the_result(table):
    table.settings["speed"] = "relaxed"
    table.start("monopoly", ["bot:easy", "bot:easy"], {"round_limit": 10})
    assert table.screen.bar.primary.text() == "Skip to the result"
    table.press_primary()
    table.wait_until(lambda: "results" in table.frame.sprites, 30)
    assert table.match.to_act is None
