"""Daily deals and challenges, from the home screen to the line for friends."""

from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from sobremesa.core.ai.bot import Thinking, bot_key
from sobremesa.core.match import Match
from sobremesa.core.saves.writing import write_save
from sobremesa.core.seating import make_bot
from sobremesa.desktop.shell.practice import notebooks
from sobremesa.desktop.shell.screens.coach.analysis import AnalysisTable
from sobremesa.desktop.shell.screens.practice.deal_page import DealPage
from sobremesa.desktop.shell.screens.practice.own_deal import OwnDeal
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.table.frame import Play
from sobremesa.host.deals.codes import Challenge, code_of, read_code
from sobremesa.host.deals.deal import daily_deal
from sobremesa.host.deals.marks import Ending, Mark
from sobremesa.host.save_lock import SaveLock
from tests.desktop.coach.rig import HandyCoach
from tests.desktop.shell.progress.results import add_game
from tests.desktop.shell.steps import all_but_finished, decide
from tests.desktop.shell.test_fitting import cut_off, dress, lay_out


def todays(services, game="burgundy"):
    return OwnDeal(daily_deal(game, date(2026, 12, 25)), services.profiles.current, services)


def played_out(own, level="easy"):
    match = Match(timeline := own.new_timeline())
    while (seat := match.to_act) is not None:
        bot = make_bot(timeline.game, timeline.setup.options, level if seat == 0 else "easy")
        match.play(seat, bot.choose(timeline.state, seat, Thinking(bot_key(1, timeline.cursor))))
    return timeline


def lead(timeline):
    mine, *others = timeline.game.scores(timeline.state)
    return Mark(Ending.LEAD, mine - max(others))


def put_aside(own, timeline):
    own.path.parent.mkdir(parents=True, exist_ok=True)
    write_save(timeline, own.path)


def finish_by_hand(table, timeline, path=None):
    """From just before the last move, whoever makes it."""
    last = timeline.moves[-1]
    table.window.start_timeline(timeline.fork(timeline.cursor - 1), path=path)
    table.play(last.seat, last.action)
    table.pump()


def press_deal(table, game="burgundy"):
    table.window.go_home()
    table.press(table.screen.today[game].deal)


def texts(page):
    return [each.text() for each in page.findChildren(QLabel) if each.isVisible()]


def test_todays_deal_is_two_clicks_away_and_goes_on_where_it_was_put_aside(table, game):
    press_deal(table, game)
    table.press(table.screen.welcome.start_button)
    decide(table, 2)
    position = table.match.position()
    table.window.go_home()
    assert table.screen.today[game].deal.status.text() == "In progress"

    press_deal(table, game)
    assert table.match.position() == position and not table.match.timeline.labels.assisted

    table.services.today = lambda: date(2026, 12, 26)
    table.window.go_home()
    assert table.screen.today[game].deal.status.text() == "About 10 min"


def test_the_end_is_set_beside_the_experts_and_gives_a_line_that_a_friend_can_paste(table):
    own = todays(table.services)
    timeline = played_out(own)
    finish_by_hand(table, timeline, own.path)
    mark = lead(timeline)
    assert table.frame.sprites["aside"].name.startswith(f"{30 - mark.figure}\u00a0pts short of Amparo")

    table.click("aside")
    table.press(table.screen.copy_button)
    line = QGuiApplication.clipboard().text()
    assert "Daily deal, 25 Dec" in line and "The expert: won by 30" in line
    assert read_code(line) == Challenge(own.deal, mark, False)
    assert not (table.services.home / "statistics.json").exists()


def test_a_friends_mark_is_told_at_the_start_and_comes_first_at_the_end(table):
    own = todays(table.services)
    timeline = played_out(own)
    own.book.set_to_beat(own.key, Mark(Ending.LEAD, lead(timeline).figure - 5), False)
    press_deal(table)
    assert any("Your friend " in text for text in texts(table.screen.welcome))
    finish_by_hand(table, timeline, own.path)
    aside = table.frame.sprites["aside"].name
    assert aside.startswith("5\u00a0pts better than your friend") and "Amparo won by 30" in aside
    table.settings["language"] = "es"
    table.pump()
    assert table.frame.sprites["aside"].name.endswith("30\u00a0ptos.")


def test_only_the_first_attempt_counts_and_each_person_has_their_own(table):
    own = todays(table.services)
    first, second = played_out(own, "pipo"), played_out(own)
    finish_by_hand(table, first, own.path)
    finish_by_hand(table, second)
    assert own.attempt.mark == lead(first) != lead(second)

    press_deal(table)
    table.press(table.screen.again_button)
    assert table.match.timeline.labels.assisted and table.save_path != own.path

    table.services.profiles.sit_down("Ben")
    press_deal(table)
    assert table.screen.welcome and not table.match.timeline.labels.assisted


def test_a_look_without_a_move_is_no_attempt_but_starting_afresh_after_one_is_help(table):
    own = todays(table.services)
    press_deal(table)
    press_deal(table)
    table.press(table.screen.welcome.start_button)
    assert not table.match.timeline.labels.assisted
    decide(table)
    table.window.go_home()
    own.path.unlink()
    press_deal(table)
    assert table.match.timeline.labels.assisted


def test_trying_the_dice_in_a_branch_is_help(table):
    own = todays(table.services)
    timeline = played_out(own)
    table.window.start_timeline(timeline.fork(0))
    decide(table)
    finish_by_hand(table, timeline, own.path)
    assert own.attempt.was_helped and ", with help" in own.line()


def test_a_kill_before_the_mark_was_noted_loses_nothing_and_a_friends_save_is_not_mine(table, tmp_path):
    own = todays(table.services)
    timeline = played_out(own)
    write_save(timeline, tmp_path / "theirs.sobremesa")
    table.window.open_file(tmp_path / "theirs.sobremesa")
    assert own.attempt.mark is None

    put_aside(own, timeline)
    press_deal(table)
    assert (own.attempt.mark, own.attempt.was_helped) == (lead(timeline), False)


@pytest.mark.parametrize("quits", [True, False])
def test_a_mark_outlasts_a_full_disk(table, full_disk, monkeypatch, quits):
    monkeypatch.setattr(notebooks, "RETRY_MS", 3_600_000 if quits else 1)
    own = todays(table.services)
    timeline = played_out(own)
    with full_disk():
        finish_by_hand(table, timeline, own.path)
        assert "“deals.json” cannot be written: the disk is full." in table.notices
        assert own.attempt.mark == lead(timeline)
    later = todays(Services(table.services.home))
    assert later.attempt.mark is None
    if quits:
        table.services.close()
    table.wait_until(lambda: later.attempt.mark)
    assert later.attempt.mark == lead(timeline)


def test_a_deal_that_another_window_has_open_is_not_copied(table):
    lock = SaveLock(todays(table.services).path)
    lock.take()
    press_deal(table)
    lock.release()
    assert table.window.session is None and table.notices == ["That game is open in another window."]


def test_of_two_windows_the_first_to_finish_counts_and_neither_undoes_the_other(table, full_disk):
    here, there = todays(table.services), todays(Services(table.services.home))
    with full_disk():
        here.book.finish(here.key, Mark(Ending.LEAD, 50), False)
        here.book.finish("monopoly/2026-12-24", Mark(Ending.LOST, 9), False)
    there.book.finish(there.key, Mark(Ending.LEAD, -4), False)
    table.services.notebooks.catch_up()
    assert here.attempt.mark == there.attempt.mark == Mark(Ending.LEAD, -4)
    assert there.book.attempt("monopoly/2026-12-24").mark == Mark(Ending.LOST, 9)


def test_a_finished_game_is_passed_on_and_a_friend_gets_its_table_and_the_mark_to_beat(table):
    match, last = all_but_finished("burgundy", ["Ben", "Ana"], level="easy")
    table.window.start(match)
    table.window.deals.pass_on()
    assert table.notices == ["A game can be passed on once it is over: its code holds the dice."]
    table.screen.command(Play(last.seat, last.action))
    theirs, mine = match.timeline.game.scores(match.timeline.state)
    table.screen.command(next(way.do for way in table.screen.ways_on() if way.label == "Challenge a friend"))
    table.press(table.screen.copy_button)

    table.services.profiles.sit_down("Cruz")
    table.window.go_home()
    table.press(table.screen.challenges_button)
    table.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    table.key(Qt.Key.Key_Return)
    table.pump()
    assert f"{'Won' if mine > theirs else 'Lost'} by {abs(mine - theirs)}\u00a0pts" in texts(table.screen)
    table.press(table.screen.play_button)
    assert table.match.position() == match.position(0)
    assert [(each.name, each.bot) for each in table.match.timeline.labels.players] == [
        ("Mateo", "medium"),
        ("Cruz", ""),
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda code: code[:-2], "too short"),
        (lambda code: code[:-1] + "X", "is wrong"),
        (lambda code: "hello", "no code"),
    ],
)
def test_a_wrong_code_is_refused_and_stays_to_be_mended(table, change, cause):
    typed = change(code_of(Challenge(daily_deal("burgundy", date(2026, 1, 1)))))
    table.window.deals.show_all()
    page = table.screen
    QTest.keyClicks(page.code_field, typed)
    table.press(page.open_button)
    assert cause in page.trouble.text() and page.trouble.isVisible() and page.code_field.text() == typed
    assert isinstance(table.screen, DealPage) and page.own.deal.day == date(2026, 12, 25)


def test_the_experts_game_is_there_to_step_through_and_makes_no_row(table):
    own = todays(table.services)
    finish_by_hand(table, played_out(own), own.path)
    press_deal(table)
    table.services.coach_process = HandyCoach()
    table.press(table.screen.experts_button)
    table.wait_until(lambda: isinstance(table.screen, AnalysisTable))
    assert table.board.seats[0].name == "Amparo" and table.screen.position() == own.deal.start().position()
    table.press(table.screen.bar.leave)
    assert isinstance(table.screen, DealPage)
    assert list(table.services.library.folder.glob("*.sobremesa")) == [own.path]


def test_a_branch_does_not_give_away_the_dice_of_a_game_in_progress(table):
    match, last = all_but_finished("burgundy", ["Ana", "Ben"], level="easy")
    table.window.start_timeline(match.timeline.fork(20))
    running = table.save_path
    table.window.start(match)
    table.screen.command(Play(last.seat, last.action))
    table.window.deals.pass_on()
    assert table.window.table and "Another game with these dice is in progress" in table.notices[0]
    table.services.library.delete(running)
    table.window.deals.pass_on()
    assert isinstance(table.screen, DealPage)


def test_a_code_pasted_where_tables_are_joined_opens_its_deal(table):
    challenge = Challenge(daily_deal("monopoly", date(2026, 1, 1)), Mark(Ending.LEAD, 7))
    table.window.show_join(f"Your turn: {code_of(challenge)}")
    table.wait_until(lambda: isinstance(table.screen, DealPage))
    assert (table.screen.own.deal, table.screen.own.attempt.to_beat) == challenge[:2]


@pytest.mark.parametrize("size", [(683, 700), (1280, 640)], ids=str)
def test_home_and_a_finished_deal_fit_in_large_spanish(table, size):
    add_game(table.services, ["Ana", "easy"])
    own = todays(table.services)
    own.book.finish(own.key, Mark(Ending.LEAD, -12), True)
    own.book.set_to_beat(own.key, Mark(Ending.LEAD, 7), True)
    dress(table, size, "150", "es")
    table.wait_until(lambda: table.screen.next_opponents["burgundy"].rival)
    for show in (lambda: None, lambda: table.window.deals.show(own.deal)):
        show()
        lay_out(table)
        assert cut_off(table.window) == []
