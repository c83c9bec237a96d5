import pytest
from PySide6.QtCore import Qt

from sobremesa.core import new_match
from sobremesa.core.monopoly import CallTime, EndTurn, GoBankrupt, Resign, Roll
from sobremesa.desktop.shell.ending.ending import Showing
from sobremesa.desktop.story.epilogue import Exit, places
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.frame import Play
from sobremesa.host.who_moves_when import Waiting
from tests.desktop.monopoly.positions import ANA, BRUNO, CARMEN, DIEGO, owned, sit
from tests.desktop.shell.steps import CTRL, all_but_finished, played
from tests.host.rig import CASES


def words_of(table, key):
    return table.frame.sprites[key].tip().title


def keys_of(table, kind):
    return [key[1] for key in table.frame.sprites if isinstance(key, tuple) and key[0] == kind]


def test_places_go_by_the_win_then_the_score_then_who_lasted_longer():
    exits = [Exit(4, None, ""), Exit(0, 2, "")]
    assert places([0, 70, 90, 70, 0, 90], [5], exits) == [5, 3, 2, 3, 6, 1]


def test_a_game_won_by_knock_outs_tells_them_and_the_best_street_and_no_table_of_zeros(table):
    players = [{"square": 35, "cash": 2100}, {}, {}]
    sit(table, owned(BRUNO, 37, 39, level=5), players, dice=[1, 3, 4, 6])
    for action in (Roll(), EndTurn(), Roll(), EndTurn(), Resign(), Resign()):
        table.play(table.match.to_act, action)

    assert keys_of(table, "results-row") == []
    assert keys_of(table, "results-exit") == [BRUNO, ANA, CARMEN]
    assert words_of(table, ("results-exit", ANA)) == "Ana resigned in round 2."
    assert [words_of(table, ("podium", step)) for step in range(3)] == [
        "Ana takes place 2",
        "Bruno takes place 1",
        "Carmen takes place 3",
    ]
    assert "Rue de la Paix earned Bruno M2,000 from 1 visit." in table.frame.sprites["best"].name
    table.click("best")
    assert table.screen.moment == 1


def test_a_game_won_on_worth_counts_only_those_still_in(table):
    sit(table, owned(DIEGO, 39), [{}, {}, {}, {}])
    table.play(ANA, Resign())
    table.play(BRUNO, CallTime())
    assert (len(keys_of(table, "results-seat")), keys_of(table, "results-exit")) == (3, [ANA])
    assert keys_of(table, "results-row") == ["Cash", "Deeds", "Total"]


def test_the_turning_point_is_the_turn_that_did_most_for_the_winner(table):
    players = [{"square": 35, "cash": 2010}, {"cash": 50}]
    deeds = owned(BRUNO, 37, 39, level=5) | owned(ANA, 16, 18, 19, level=3)
    sit(table, deeds, players, dice=[1, 3, 4, 6], options={"round_limit": 1})
    while (seat := table.match.to_act) is not None:
        table.play(seat, table.match.legal(seat)[0])
    table.wait_until(lambda: "turning point" in table.frame.sprites)
    assert table.frame.sprites["turning point"].name.endswith("Ana paid M2,000 to Bruno.")


def test_nothing_gives_the_result_away_before_the_count_is_done(table):
    match, last = all_but_finished("burgundy", ["Ana", "Ben"])
    table.window.start(match)
    table.settings["speed"] = "fast"
    table.screen.command(last)
    totals = table.screen.timeline.game.scores(table.state)
    while table.screen.animator.is_running:
        assert table.screen.timeline.game.scores(table.frame.state) != totals
        table.qtbot.wait(10)
    assert "results-cloth" in table.frame.sprites
    assert "win" not in table.frame.prompt

    table.key(Qt.Key.Key_Right)
    assert (table.screen.ending.showing, "results-cloth" in table.frame.sprites) == (Showing.RESULT, False)


@pytest.fixture
def out(table):
    table.window.open_file(CASES / "about-to-lose.sobremesa")
    for action in (Roll(), GoBankrupt()):
        table.screen.command(Play(0, action))
    table.wait_for_person()


def test_whoever_goes_out_is_told_their_place_while_the_bots_wait(table, out):
    assert table.frame.prompt == "Sam finishes 4th of 4. Hard 1 knocked out Sam in round 21."
    assert table.status.waiting is Waiting.SCREEN
    table.key(Qt.Key.Key_Z, CTRL)
    assert "farewell" not in table.frame.sprites


def test_whoever_goes_out_may_watch(table, out):
    table.key(Qt.Key.Key_Space)
    assert (table.status.waiting, table.frame.primary.label) == (Waiting.BOT, "Skip to the result")


def test_whoever_goes_out_may_skip(table, out):
    table.click(("results-button", 1))
    assert table.screen.is_skipping


def test_the_past_can_be_looked_at_while_skipping(table, out):
    table.click(("results-button", 1))
    table.screen.show_moment(1)
    assert table.frame.primary.label == "Back to the game"


def test_a_farewell_outlasts_a_change_of_theme(table, out):
    table.settings["theme"] = "dark"
    table.pump()
    assert "farewell" in table.frame.sprites


def test_whoever_goes_out_may_read_the_report_which_is_no_help_by_then(table, out):
    table.click(("results-button", 2))
    assert table.screen.accessibleName() == "Report"
    table.window.go_back()
    assert "farewell" in table.frame.sprites and not table.match.timeline.labels.assisted


def test_whoever_goes_out_may_leave(table, out):
    table.click(("results-button", 3))
    assert table.window.session is None


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_fullest_endings_fit(table, language):
    table.settings["language"] = language
    table.pump()
    crowded = new_match("monopoly", ["bot:medium"] * 8, {"round_limit": 20}, seed=5)
    crowded.play_bots()
    for match in (crowded, played("burgundy", ["Ana", "Ben", "Cruz", "Dee"], level="easy")):
        table.window.start(match)
        table.wait_until(lambda: "turning point" in table.frame.sprites)
        paper = table.frame.sprites["results"].rect
        assert all(paper.contains(each.rect) for each in table.frame.sprites.values() if each.z > 92)
    assert paint.clipped == set()


@pytest.mark.parametrize(("speed", "falls"), [("normal", True), ("instant", False)])
def test_confetti_falls_unless_nothing_moves_and_an_undo_sweeps_it_away(table, speed, falls):
    table.settings["speed"] = speed
    sit(table)
    table.play(ANA, Resign())
    table.wait_until(lambda: not table.screen.animator.is_running)

    def lowest():
        return max((item.y() for _, item in table.view._layers["confetti"].values()), default=None)

    assert (lowest() is not None) == falls
    if falls:
        table.wait_until(lambda: lowest() > 50)
    table.screen.undo()
    assert lowest() is None
