"""Votes, chat, those who leave, and how a shared game closes."""

from dataclasses import replace
from time import monotonic

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from sobremesa.core import load_match
from sobremesa.core.burgundy import Take
from sobremesa.core.monopoly import actions
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.table.frame import Play
from sobremesa.host.who_moves_when import Attention
from sobremesa.net.dice_check import Fault
from tests.desktop.burgundy.positions import position as duchy
from tests.desktop.company.test_late_answers import THREE, played, street
from tests.desktop.monopoly.positions import BRUNO
from tests.desktop.shell.steps import CTRL


def press_on_paper(table, label):
    table.click(next(key for key, sprite in table.frame.sprites.items() if sprite.name == label))


def test_an_undo_past_another_s_move_needs_everyone_s_word(table, evening):
    bruno, carmen = evening.begin("monopoly", THREE, street())
    bruno.play(actions.MORTGAGE[5])
    carmen.play(actions.MORTGAGE[12])
    bruno.do(bruno.visit.undo())
    table.wait_until(lambda: table.status.vote)
    assert (
        table.frame.prompt.startswith("Bruno asks to undo “Mortgage")
        and "1 move by others" in table.frame.prompt
    )
    table.press_tool("I agree")
    evening.answered()
    assert table.frame.prompt == "Bruno asks for an undo. Waiting for Carmen."
    carmen.do(carmen.visit.answer(carmen.seat, True))
    assert not played(table) and table.screen.company.aside.text() == "Bruno took a move back."


def test_every_hint_is_announced_to_the_table(table, evening):
    bruno, _ = evening.begin("monopoly", THREE, street())
    table.key(Qt.Key.Key_I, CTRL)
    table.wait_until(lambda: bruno.visit.game.timeline.labels.assisted)
    table.wait_until(lambda: table.screen.company.aside.text() == "Ana asked the coach.")
    assert table.screen.card.isVisible() and not table.screen.offers_tutor


def test_calling_time_ends_the_game_once_the_others_agree(table, evening):
    friends = evening.begin("monopoly", THREE, street())
    table.screen.command(Play(0, actions.CallTime()))
    evening.answered()
    assert table.frame.prompt == "Ana asks to end the game here. Waiting for Bruno and Carmen."
    assert not table.screen.can_review
    for friend in friends:
        table.wait_until(lambda friend=friend: friend.visit.game.status.vote)
        friend.do(friend.visit.answer(friend.seat, True))
    table.wait_until(lambda: "Dice verified" in table.frame.prompt)
    assert "Ana wins!" in table.frame.prompt and "does not prove" in table.frame.prompt
    assert table.screen.can_review


def test_a_move_that_awaits_confirming_is_sent_before_the_clock_runs_out(table, evening):
    table.settings["confirm_turn"] = True
    evening.begin("burgundy", THREE[:2], duchy(dice=[3]), clock=600)
    table.drag(keys.offer(3, 0), keys.storage(0))
    assert table.screen.clock.isVisible() and not played(table)
    table.match.status = replace(table.status, decide_by=monotonic() + 1.5)
    table.screen.session.updated.emit()
    evening.answered()
    assert played(table) == [Take(3, 0, 3)] and not table.screen.timeline.moves[0].auto


def test_chat_is_plain_text_in_order_and_its_keys_stay_in_it(table, evening, monkeypatch):
    monkeypatch.setattr("sobremesa.desktop.shell.company.talk.LINE_MS", 300)  # too quick, so it is sent again
    bruno, _ = evening.begin("monopoly", THREE, street())
    company = table.screen.company
    bruno.do(bruno.visit.say("<b>hola</b>"))
    table.wait_until(lambda: company.chat_button.count == 1)
    table.key(Qt.Key.Key_4, CTRL)
    assert company.chat_button.count == 0
    for line in ("t b r", "x" * 501):
        QTest.keyClicks(company.chat.field, line[:5])
        company.chat.field.insert(line[5:])
        table.key(Qt.Key.Key_Return)
    table.key(Qt.Key.Key_Down)
    table.wait_until(lambda: len(bruno.visit.chat) == 4)
    assert [line.text for line in bruno.visit.chat[1:]] == ["t b r", "x" * 500, "x"]
    assert not played(table) and not table.board.ui.has_sheet()
    assert "Bruno: <b>hola</b>" in company.chat.log.toPlainText()
    table.press(company.mute_button)
    assert "hola" not in company.chat.log.toPlainText() and "t b r" in company.chat.log.toPlainText()
    table.key(Qt.Key.Key_A)
    table.settings["theme"] = "dark"
    table.wait_until(lambda: table.screen.company is not company)
    assert table.screen.company.chat.isVisible() and table.screen.company.chat.field.text() == "a"


def test_a_move_made_while_the_host_is_down_is_played_when_it_is_back(table, evening):
    evening.begin("monopoly", THREE, street())
    banner = table.screen.company.banner
    evening.stop_server()
    table.wait_until(banner.isVisible)
    table.drag("house", ("square", 16))
    evening.start_server()
    evening.answered()
    assert played(table) == [actions.BUILD[16]] and not banner.isVisible()


def test_a_bot_can_be_seated_for_one_who_stays_away(table, evening, monkeypatch):
    monkeypatch.setattr("sobremesa.host.shared.table.AWAY_SECONDS", 0.1)
    bruno, _ = evening.begin("monopoly", THREE, street(BRUNO))
    table.window.cover_table(True)  # so that the bot waits
    bruno.close()
    table.wait_until(lambda: any(tool.label == "Seat a bot" for tool in table.frame.tools))
    assert table.frame.prompt == "Waiting for Bruno, who is away."
    table.press_tool("Seat a bot")
    evening.answered()
    assert table.board.seats[BRUNO].note == "Stand-in"
    evening.join(bruno.visit.link)
    table.wait_until(lambda: not table.board.seats[BRUNO].note)


def test_whoever_is_out_holds_up_nobody(table, evening):
    evening.begin("monopoly", THREE, street())
    table.screen.command(Play(0, actions.Resign()))
    evening.answered()
    assert table.frame.prompt.startswith("Ana finishes 3rd of 3")
    assert table.screen.attention() is Attention.READY


def test_a_spectator_sees_the_game_and_has_no_move(table, evening):
    ana, *_ = evening.begin("monopoly", THREE, street(), watches=True)
    assert table.frame.prompt == "Waiting for Ana to roll."
    assert not (table.frame.taps or table.frame.drops or table.frame.tools or table.frame.menu)
    ana.play(actions.BUILD[16])
    assert table.frame.state.levels[16] == 1 and table.screen.company.chat.field.isReadOnly()


def test_a_seat_that_another_window_takes_stops_this_one(table, evening):
    evening.begin("monopoly", THREE, street())
    evening.join(evening.visit.link)
    table.wait_until(lambda: table.frame.prompt == "Your seat is open in another window")
    press_on_paper(table, "See the board")
    table.drag("house", ("square", 16))
    assert table.screen.session.sent is None and not table.screen.undo_button.isEnabled()


def test_copies_are_sealed_until_the_dice_are_verified(table, evening, tmp_path, monkeypatch):
    monkeypatch.setattr("sobremesa.desktop.shell.widgets.notices.PASSING_MS", 1)
    evening.begin("monopoly", THREE, street())
    table.press_primary()
    evening.answered()
    table.window.files.save(table.window.session, tmp_path / "early.sobremesa")
    assert (
        load_match(tmp_path / "early.sobremesa").timeline.setup.sealed
        and "dice of its own" in table.notices[0]
    )
    table.wait_until(lambda: not table.notices)
    players = table.screen.company.players
    table.press(table.screen.company.players_button)
    table.press(players.abandon_button)
    table.press(players.confirm_button)
    table.wait_until(lambda: evening.visit.verdict)
    assert table.frame.prompt == "The game was abandoned"
    press_on_paper(table, "Dice verified")
    assert "does not prove" in table.frame.sprites["closing"].name
    assert not evening.visit.fork(1).setup.sealed


def test_a_changed_die_is_shown_at_once_with_its_move(table, evening):
    evening.begin("monopoly", THREE, street())
    table.drag("house", ("square", 16))
    evening.answered()
    table.press_primary()
    evening.answered()
    rolled = evening.visit.game.timeline.moves[1].events[0]
    rolled.first = rolled.first % 6 + 1  # as if the host had sent this
    evening.visit.abandon()
    table.wait_until(lambda: evening.visit.verdict)
    assert evening.visit.verdict.fault is Fault.MOVE and table.frame.prompt == "The dice do not check out"
    assert table.frame.sprites["closing"].name.startswith("Move 2 is the first")


@pytest.mark.parametrize("players", [2, 3])
def test_the_chat_and_the_banner_cover_only_the_history(table, evening, players):
    evening.begin("burgundy", THREE[:players])
    table.window.resize(1280, 640)
    table.pump()
    company, side = table.screen.company, table.screen.side
    history = table.view.widget_rect(table.screen.side_room)
    evening.stop_server()
    table.wait_until(company.banner.isVisible)
    assert history.contains(company.banner.geometry())
    table.key(Qt.Key.Key_4, CTRL)
    assert company.card.geometry() == history and history.contains(company.banner.geometry())
    assert company.banner.geometry().bottom() < company.chat.field.mapTo(table.screen, QPoint()).y()
    table.key(Qt.Key.Key_3, CTRL)
    assert company.card.isHidden() and side.isAncestorOf(table.window.focusWidget())
