"""Moves that the screen did not ask for, and clicks that come after the table has changed."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from sobremesa.core.monopoly import Bid, Build, Decline, Mortgage, Offer, Roll, WaiveRent
from sobremesa.desktop.monopoly.scene.ui_state import Draft
from sobremesa.desktop.shell.play import late_clicks
from sobremesa.desktop.table.frame import Play
from sobremesa.desktop.table.hand import Grip
from sobremesa.host.who_moves_when import Waiting
from tests.desktop.monopoly.positions import ANA, BRUNO, CARMEN, ORANGE, owned, roll, sit
from tests.host.rig import CASES


@pytest.fixture
def slow_hands(table, monkeypatch):
    monkeypatch.setattr(late_clicks, "REACTION_SECONDS", 3600)


def actions_of(table):
    return [move.action for move in table.screen.timeline.moves]


@pytest.mark.parametrize(
    "click", [lambda table: table.press_primary(), lambda table: table.key(Qt.Key.Key_Space)]
)
def test_a_click_for_a_turn_that_ended_by_itself_does_not_roll_for_the_next_person(table, slow_hands, click):
    sit(table, dice=[4, 6])
    roll(table)
    table.wait_until(lambda: table.state.current == BRUNO)
    click(table)
    assert table.screen.timeline.cursor == 2
    assert "Bruno" in table.said


def test_the_payers_second_click_does_not_waive_the_rent(table, slow_hands):
    table.window.open_file(CASES / "claiming.sobremesa")
    table.press_primary()
    table.screen.bar.chose.emit(Play(1, WaiveRent()))
    table.key(Qt.Key.Key_Space)
    assert not table.screen.bar.primary.isVisible()
    assert actions_of(table) == [Roll()]


def test_a_run_of_hasty_clicks_stays_late_until_it_pauses(monkeypatch):
    monkeypatch.setattr(late_clicks, "REACTION_SECONDS", 0.7)
    monkeypatch.setattr(late_clicks, "monotonic", lambda: now)
    guard, now, verdicts = late_clicks.LateClicks(), 0, []
    guard.buttons_changed(by=ANA)
    guard.shown()
    for pause in (0.5, 0.5, 0.5, 0.8):
        now += pause
        verdicts.append(guard.is_late(BRUNO, is_shared=True))
    assert verdicts == [True, True, True, False]


def test_the_rent_button_stays_where_it_is_when_rent_falls_due(table):
    def place():
        table.pump()
        return next(tool for tool in table.screen.bar.tools if tool.accessibleName() == "Rent!").x()

    table.window.open_file(CASES / "claiming.sobremesa")
    before = place()
    table.press_primary()
    assert abs(place() - before) <= 2


def test_a_person_goes_on_at_once_after_their_own_move(table, slow_hands):
    sit(table, dice=[2, 4])
    table.press_primary()
    table.press_primary()
    assert table.state.owners[6] == ANA


@pytest.mark.parametrize(
    "cover",
    [
        lambda window: window.show_settings(),
        lambda window: window.files.ask_to_open(),
        lambda window: window.menus.game_menu.popup(window.pos()),
        lambda window: window.table.toggle_hold(),
        lambda window: window.table.show_moment(0),
    ],
)
def test_the_claim_clock_stops_when_the_table_is_out_of_sight_or_held(table, cover):
    table.window.open_file(CASES / "claiming.sobremesa")
    table.press_primary()
    replica = table.match
    assert replica.status.waiting is Waiting.CLOCK
    cover(table.window)
    assert replica.status.waiting is not Waiting.CLOCK
    table.window.menus.game_menu.close()
    for dialog in table.window.findChildren(QFileDialog):
        dialog.reject()


def test_a_bot_that_refuses_a_counter_on_its_turn_waits_while_the_refusal_is_read(table, qtbot):
    sit(table, owned(ANA, 39) | owned(BRUNO, 37), bots=[BRUNO], to_act=BRUNO)
    table.play(BRUNO, Offer(ANA, give_cash=10, take_deeds=(39,)))
    table.screen.command(Play(ANA, Offer(BRUNO, take_deeds=(37,))))
    table.wait_until(lambda: "again" in table.frame.sprites)
    qtbot.wait(300)
    assert (table.status.waiting, table.screen.timeline.cursor) == (Waiting.SCREEN, 3)

    table.press_primary()
    table.wait_until(lambda: table.screen.timeline.cursor > 3)


def test_a_drag_survives_somebody_elses_move(table):
    table.settings["speed"] = "normal"
    sit(table, owned(ANA, *ORANGE) | owned(BRUNO, 39))
    table.pick_up("house")
    table.play(BRUNO, Mortgage(39))
    table.drop(("square", 16))
    assert actions_of(table) == [Mortgage(39), Build(16)]


def test_a_drag_that_a_move_makes_illegal_is_let_go(table):
    sit(table, owned(ANA, *ORANGE))
    table.pick_up("house")
    table.play(ANA, Mortgage(19))
    assert table.view.hand.grip is Grip.EMPTY


def test_a_typed_bid_survives_a_rivals_bid(table):
    sit(table, dice=[2, 4], bots=[BRUNO], to_act=BRUNO)
    for action in (Roll(), Decline()):
        table.play(BRUNO, action)
    for key in (Qt.Key.Key_9, Qt.Key.Key_5):
        table.key(key)
    table.play(BRUNO, Bid(20))
    assert table.board.ui.typed == 95


def test_a_half_made_offer_survives_until_its_deed_is_gone(table):
    sit(table, owned(BRUNO, 39) | owned(CARMEN, 5), [{}, {}, {}], bots=[BRUNO, CARMEN])
    table.drag(("square", 39), ("panel", ANA))
    table.play(CARMEN, Mortgage(5))
    assert table.board.ui.draft == Draft(ANA, BRUNO, taken=frozenset([39]))

    table.play(CARMEN, Offer(BRUNO, give_cash=900, take_deeds=(39,)))
    table.play(BRUNO, table.match.legal(BRUNO)[1])
    assert (table.state.owners[39], table.board.ui.draft) == (CARMEN, None)


def test_a_move_that_arrives_during_an_animation_is_shown_after_it(table):
    table.settings["speed"] = "fast"
    sit(table, owned(BRUNO, 39), dice=[2, 4])
    table.play(ANA, Roll())
    table.play(ANA, Decline())
    assert table.frame.state.players[ANA].square == 0
    table.wait_for_person()
    assert table.frame.state.step().square == 6


def test_esc_leaves_a_review_wherever_the_keyboard_is(table):
    screen = table.start("monopoly", ["Ana", "Ben"])
    for part in ("graph", "players", "analyse"):
        table.window.show_review()
        getattr(table.screen, part).setFocus()
        table.key(Qt.Key.Key_Escape)
        assert table.screen is screen
