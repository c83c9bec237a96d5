"""Headlines, the recap and the history, in a window."""

import pytest
from PySide6.QtCore import Qt

from sobremesa.core import new_match
from sobremesa.core.burgundy import Place, TakeWorkers
from sobremesa.core.monopoly import Build, Buy, EndTurn, Roll
from sobremesa.desktop.story.chronicle import Chronicle
from sobremesa.desktop.table import paint
from tests.desktop.burgundy import positions as burgundy
from tests.desktop.monopoly.positions import ANA, BRUNO, NAMES, owned, roll, sit

PINK = (11, 13, 14)


def headline(frame):
    return frame.sprites["headline"].name if "headline" in frame.sprites else None


def recap(table):
    sprites = table.frame.sprites
    return [sprites["recap", line].name for line in range(9) if ("recap", line) in sprites]


def rows(history):
    return [history.item(row).text() for row in range(history.count())]


def covers_something_to_act_on(frame):
    card = frame.sprites["headline"].rect
    live = [key for key, do in frame.taps.items() if frame.allows(do)]
    live += [key for piece in frame.drops if frame.lit(piece) for key in (piece, *frame.lit(piece))]
    small = [frame.sprites[key].rect for key in live if key != "ground"]
    return any(card.intersects(paint.inset(rect, 1)) for rect in small)


def after_brunos_houses(table):
    sit(table, owned(BRUNO, *PINK), dice=[4, 6, 4, 6], to_act=BRUNO)
    for action in (Roll(), *map(Build, PINK), EndTurn()):
        table.play(BRUNO, action)


def long_game(moves):
    """People who buy what they land on and never build, so that nobody goes out."""
    match = new_match("monopoly", NAMES[:4], {"starting_cash": 5000, "go_landing": 400}, seed=2)
    while match.timeline.cursor < moves:
        seat = match.to_act
        plain = (action for action in (Roll(), Buy(), EndTurn()) if not match.refusal(seat, action))
        match.play(seat, next(plain, None) or match.legal(seat)[0])
    return match


def test_nothing_shows_a_landing_before_the_token_arrives(table):
    table.settings["speed"] = "relaxed"
    sit(table, owned(BRUNO, *PINK, level=3), [{"square": 8}, {}], dice=[1, 2], bots=[BRUNO])
    screen, seen, sounds, spoken = table.screen, [], [], []
    screen.animator.sounded.connect(sounds.append)
    screen.storyteller.spoke.connect(spoken.append)
    screen.animator.staged.connect(
        lambda frame: seen.append((headline(frame), screen.bar.primary.text(), screen.history.count()))
    )
    roll(table)
    table.wait_until(lambda: not screen.animator.is_running)
    rent = "You paid M450 to Bruno. Rent for Boulevard de la Villette, with 3 houses."
    assert seen == [(words, "Roll the dice", 0) for words in (None, None, rent)]
    assert (sounds[-1], spoken) == ("bad-news", [rent])


def test_a_click_on_the_waiting_button_ends_the_roll_and_buys_nothing(table):
    table.settings["speed"] = "relaxed"
    sit(table, dice=[1, 2])
    roll(table)
    bar = table.screen.bar
    assert not bar.primary.isEnabled()
    table.qtbot.mouseClick(
        table.window.windowHandle(),
        Qt.MouseButton.LeftButton,
        pos=bar.primary.mapTo(table.window, bar.primary.rect().center()),
    )
    assert (table.screen.timeline.cursor, table.frame.primary.do.action) == (1, Buy())


def test_a_card_that_leads_to_a_purchase_is_shown_beside_the_question(table):
    start = {"to_act": ANA, "players": [{"square": 4}, {}]}
    table.start("monopoly", NAMES[:2], position=start, upcoming={"dice": [1, 2], "chance": ["ch_to_11"]})
    roll(table)
    sprites = table.frame.sprites
    assert "fresh bread" in headline(table.frame)
    assert not sprites["headline"].rect.intersects(sprites["sheet"].rect)
    assert not covers_something_to_act_on(table.frame) and not paint.clipped


def test_the_recap_is_marked_on_the_board_and_comes_back_with_an_undo(table):
    after_brunos_houses(table)
    expected = ["Bruno built 3 houses on the pinks."]
    assert recap(table) == expected
    assert {("ring", ("square", square)) for square in PINK} <= set(table.frame.sprites)
    roll(table)
    assert recap(table) == []
    table.screen.undo()
    assert recap(table) == expected


@pytest.mark.parametrize("ask", [lambda table: table.key(Qt.Key.Key_V), lambda table: table.click("replay")])
def test_a_replay_shows_the_moves_again_even_at_instant_speed_and_changes_nothing(table, ask):
    after_brunos_houses(table)
    before = table.match.position()
    ask(table)
    assert table.frame.state.levels[11] == 0
    table.wait_until(lambda: table.frame.state.levels[11] == 1)
    table.key(Qt.Key.Key_Escape)
    assert (table.frame.live, table.match.position()) == (True, before)


def test_burgundys_recap_is_read_out_and_replayed_with_the_history_open_too(table):
    burgundy.sit(table, dice=[3])
    table.pump()
    screen, spoken = table.screen, []
    screen.side.tabs.button(1).click()
    screen.storyteller.spoke.connect(spoken.append)
    for _ in range(3):
        table.play(table.match.to_act, TakeWorkers(table.state.player.dice[0]))
    assert spoken[-1] == "Since Ana last played: Bruno hired 4 workers."
    table.key(Qt.Key.Key_V)
    assert screen.animator.is_replaying


def test_a_region_finished_with_the_last_die_is_told_before_the_turn_is_confirmed(table):
    table.settings["confirm_turn"] = True
    burgundy.sit(table, dice=[3], storage=["watchtower"])
    table.screen.command(table.frame.lit(("stored", 0, "watchtower", 0))["space", 0, 11][0].do)
    assert table.screen.held.action == Place("watchtower", 11, 3)
    assert headline(table.frame).startswith("Ana finished a region: 15 points")
    assert not covers_something_to_act_on(table.frame)
    table.screen.undo()
    assert headline(table.frame) is None


def test_a_turn_is_one_entry_which_opens_and_is_stepped_through(table):
    after_brunos_houses(table)
    screen, history = table.screen, table.screen.history
    assert rows(history) == ["Bruno built 3 houses on the pinks."]
    table.click_row(history, history.item(0))
    assert rows(history)[1:3] == [
        "Bruno rolls 10, to Just Visiting.",
        "Bruno builds a house on Boulevard de la Villette.",
    ]

    table.press(history.back)
    assert (screen.moment, history.currentItem().text()) == (3, "Bruno builds a house on Avenue de Neuilly.")
    table.key(Qt.Key.Key_Left)
    assert screen.moment == 2
    screen.side.turn_to(history)
    table.key(Qt.Key.Key_Right)
    assert screen.moment == 3
    table.key(Qt.Key.Key_Up)
    assert screen.moment == 0
    table.key(Qt.Key.Key_Down)
    assert screen.moment is None


def test_a_larger_window_lists_more_turns_and_cuts_none(table):
    table.window.start(long_game(200))
    counts = []
    for size in ((1280, 640), (1920, 1080)):
        table.window.resize(*size)
        table.pump()
        history = table.screen.history
        view = history.viewport().rect()
        boxes = [history.visualItemRect(history.item(row)) for row in range(history.count())]
        in_view = [box for box in boxes if box.intersects(view)]
        assert in_view[-1] == boxes[-1] and all(map(view.contains, in_view))
        counts.append(len(in_view))
    assert counts[1] >= 1.5 * counts[0]


@pytest.mark.parametrize("moves", [200, 2000])
def test_an_undo_judges_and_lists_again_only_what_it_changes(table, moves, monkeypatch):
    table.window.start(long_game(moves))
    table.pump()
    history, judged, judge = table.screen.history, [], Chronicle._judge
    monkeypatch.setattr(Chronicle, "_judge", lambda *args: judged.append(args) or judge(*args))
    added = []
    history.model().rowsInserted.connect(lambda *args: added.append(args))
    table.screen.undo()
    table.screen.undo()
    assert 0 < len(judged) <= 3 and len(added) <= 4 and history.count() < 50
