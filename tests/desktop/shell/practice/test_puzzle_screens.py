"""Puzzles, from the home screen to the next one. None of them is a shipped one."""

import json
from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt

from sobremesa.core.analysis.puzzles import Puzzle
from sobremesa.desktop.shell.play import late_clicks
from sobremesa.desktop.shell.practice.puzzle_book import PuzzleBook
from sobremesa.desktop.shell.routes import puzzles
from sobremesa.desktop.shell.screens.coach.analysis import AnalysisTable
from sobremesa.desktop.shell.screens.coach.exercise import Stage
from sobremesa.desktop.shell.screens.home import Home
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.table.frame import Play
from sobremesa.host import jobs
from tests.desktop.coach.rig import HandyCoach, blundered, texts, trap

DAY = date(2026, 12, 25)


@pytest.fixture(autouse=True)
def shipped(table, monkeypatch):
    """One position under three ids: at a newcomer's level, far above it and far below."""

    def of(game):
        level = table.services.ledger.rating(table.services.profiles.current, game).value
        match, blunder = trap(game)
        theme = jobs.judge(match.position(), 0, blunder.action).theme
        return [
            Puzzle(id, match.position(), theme, level + step, [], 1.0, [])
            for id, step in (("easy", -400), ("even", 0), ("hard", 300))
        ]

    table.services.coach_process = table.services.review_process = HandyCoach()
    monkeypatch.setattr(puzzles, "shipped_puzzles", of)


def book(services, game):
    return PuzzleBook(services.notebooks, services.profiles.current, game)


def press_puzzle(table, game):
    table.window.go_home()
    table.press(table.screen.today[game].puzzle)


def solve(table):
    screen = table.screen
    while screen.stage in (Stage.TRYING, Stage.WRONG):
        screen.command(Play(screen.seat, jobs.advise(screen.position(), 1)[0].action))
        table.wait_until(lambda: not screen.is_judging)
    table.wait_until(lambda: screen.answer)


def miss(table, game):
    table.screen.command(trap(game).blunder)
    table.wait_until(lambda: table.screen.stage is Stage.WRONG)


def card(table):
    return " ".join(texts(table.screen.coaching().note))


def review(table, game):
    table.window.start(blundered(game))
    table.window.show_review()
    table.wait_until(lambda: table.screen.report.has_own_decisions)


def test_a_solved_puzzle_tells_its_theme_and_leads_to_a_harder_one(table, game):
    press_puzzle(table, game)
    first = table.screen.setting
    theme = table.board.narrator.theme(first.source.theme)[1:]  # its capital goes within a sentence
    assert first.id == "even" and theme not in card(table)
    solve(table)
    assert theme in card(table) and "(+200)" in card(table)  # half of the first step, for an even chance
    table.press_primary()
    assert (table.screen.setting.id, table.screen.setting.level) == ("hard", first.level + 200)
    table.press(table.screen.bar.leave)
    assert isinstance(table.screen, Home)
    assert table.screen.today[game].puzzle.status.text() == f"Your level: {first.level + 200:,}"
    assert not list(table.services.library.folder.glob("*"))


def test_a_miss_counts_at_once_however_it_goes_on_and_comes_back_the_next_day(table, game):
    press_puzzle(table, game)
    miss(table, game)
    assert book(Services(table.services.home), game).records()["even"].answers == ((DAY, False),)
    table.settings["theme"] = "dark"  # which makes the screen afresh
    table.pump()
    solve(table)
    assert book(table.services, game).records()["even"].answers == ((DAY, False),)
    table.press_primary()
    assert table.screen.setting.id == "easy"

    table.services.today = lambda: DAY + timedelta(1)
    table.window.go_home()
    assert table.screen.today[game].puzzle.status.text() == "1 to go over"
    press_puzzle(table, game)
    assert table.screen.setting.id == "even"


def test_a_look_is_no_answer_and_the_analysis_board_opens_only_after_one(table):
    press_puzzle(table, "burgundy")
    assert "Analyse" not in [tool.label for tool in table.frame.tools]
    press_puzzle(table, "burgundy")
    assert table.screen.setting.id == "even" and book(table.services, "burgundy").records() == {}
    solve(table)
    table.press_tool("Analyse")
    assert isinstance(table.screen, AnalysisTable)
    assert table.screen.position() == trap("burgundy").match.position()
    table.press(table.screen.bar.leave)
    assert table.screen.stage is Stage.SOLVED


def test_a_second_press_of_next_puzzle_answers_nothing(table, monkeypatch):
    press_puzzle(table, "monopoly")
    solve(table)
    monkeypatch.setattr(late_clicks, "REACTION_SECONDS", 3600)
    table.press_primary()
    assert isinstance(table.frame.primary.do, Play)
    table.press_primary()
    table.key(Qt.Key.Key_Space)
    assert table.screen.stage is Stage.TRYING and list(book(table.services, "monopoly").records()) == ["even"]


def test_playing_out_the_answer_that_was_shown_leaves_it_a_miss(table):
    press_puzzle(table, "burgundy")
    table.press_tool("See the answer")
    table.wait_until(lambda: table.screen.answer)
    table.screen.command(Play(0, table.screen.answer.action))
    table.wait_until(lambda: not table.screen.is_judging)
    solve(table)
    assert table.screen.stage is Stage.SOLVED
    assert book(table.services, "burgundy").records()["even"].answers == ((DAY, False),)


def test_a_reviewed_mistake_is_set_first_and_returns_on_another_day(table, game):
    review(table, game)
    press_puzzle(table, game)
    assert table.screen.position() == trap(game).match.position() and "From your own game" in card(table)
    solve(table)
    record = book(table.services, game).records()[table.screen.setting.id]
    assert record.due > DAY and book(table.services, game).level() is None


@pytest.mark.parametrize("key", ["position", "played", "labels"])
def test_a_mistake_whose_file_was_spoilt_gives_way_to_the_next_puzzle(table, key):
    review(table, "burgundy")
    (path,) = table.services.home.glob("practice/*/burgundy-own-*.json")
    stored = json.loads(path.read_bytes())
    next(iter(stored["data"].values()))[key] = {"players": 3, "type": "dance"}
    path.write_text(json.dumps(stored), encoding="ascii")
    press_puzzle(table, "burgundy")
    assert table.screen.setting.id == "even" and book(table.services, "burgundy").due(DAY) == []
