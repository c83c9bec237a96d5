"""The rules and statistics."""

import pytest
from PySide6.QtCore import Qt

from sobremesa.desktop.shell.screens.progress.tally import tally
from tests.desktop.shell.steps import CTRL, all_but_finished, played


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
