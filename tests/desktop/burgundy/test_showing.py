import pytest
from PySide6.QtCore import QPointF, Qt

from sobremesa.core import new_match
from sobremesa.core.burgundy import Place, Take, TakeWorkers
from sobremesa.desktop.burgundy.presenter import PRESENTER
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.table import theme
from sobremesa.desktop.table.frame import Frame
from tests.desktop.burgundy.positions import NAMES, SMALL, drawn, position, random_game, sit

pytestmark = pytest.mark.usefixtures("qapp")


def large_seat(frame):
    return max(
        range(len(frame.state.players)), key=lambda seat: frame.sprites[keys.panel(seat)].rect.height()
    )


def news(frame):
    return {key for key in frame.sprites if key[0] in ("fresh", "taken")}


def tip_text(key, **player):
    match = new_match("burgundy", NAMES[:2], position=position(**player))
    return drawn(PRESENTER.board(match.timeline), match).sprites[key].tip().text


def test_the_large_duchy_passes_to_the_next_person_only_once_the_move_has_been_shown(table):
    table.settings["speed"] = "relaxed"
    sit(table, dice=[3], storage=["watchtower"])
    table.perform(Place("watchtower", 11, 3))
    assert table.screen.animator.is_running
    assert large_seat(table.frame) == 0
    table.wait_for_person()
    assert large_seat(table.frame) == 1


def test_what_a_rival_did_since_the_last_turn_is_marked_also_in_a_past_moment():
    start = position(dice=[3])
    start["players"][1] = {"dice": [4, 5], "storage": ["mine"], "silver": 0}
    match = new_match("burgundy", NAMES[:2], position=start)
    for action in (Take(3, 0, 3), Place("mine", 24, 4), Take(5, 1, 5)):
        match.play(match.to_act, action)
    board = PRESENTER.board(match.timeline)
    expected = {("fresh", 1, 24), ("fresh", ("stored", 1, "monastery_17", 0)), ("taken", 5, 1)}
    assert news(drawn(board, match)) == expected

    while match.timeline.cursor < 8:
        match.play(match.to_act, TakeWorkers(match.timeline.state.player.dice[0]))
    assert news(drawn(board, match)) == set()
    past = Frame(SMALL, match.timeline.state_at(3), None, True)
    board.draw(past)
    assert news(past) == expected


@pytest.mark.parametrize(
    ("key", "player", "worth"),
    [
        (keys.offer(1, 0), {}, "scores 15 points at once"),
        (keys.offer(3, 1), {"duchy": {"12": "monastery_22"}}, "adds 4 points at the end"),
        (keys.offer(5, 1), {"duchy": {"11": "watchtower", "25": "watchtower"}}, "adds 8 points at the end"),
        (keys.offer(3, 0), {"duchy": {"11": "bank", "10": "cow_4"}}, "scores 7 points at once"),
        (keys.offer(3, 0), {}, "No space for it touches Ana’s tiles"),
        (keys.offer(5, 0), {}, "pays 5 silver in all"),
        (keys.offer(5, 0), {"duchy": {"24": "mine", "29": "mine", "33": "mine"}}, "no space left"),
        (keys.space(0, 24), {}, "3 empty spaces. Finished in this phase, it scores 6 + 10"),
    ],
)
def test_a_tip_says_what_a_thing_is_worth_to_this_player_now(key, player, worth):
    assert worth in tip_text(key, **player)


def test_a_rivals_mat_shows_their_points_to_come_and_what_they_have_sold():
    start = position()
    start["players"][1] = {"silver": 3, "workers": 5, "goods": {"2": 2}, "sold": {"1": 2, "4": 1}}
    match = new_match("burgundy", NAMES[:2], position=start)
    sprites = drawn(PRESENTER.board(match.timeline), match).sprites
    assert sprites[keys.score(1)].look.args[1] == 3 + 2 + 2
    assert sprites[keys.sold(1)].look.args == ((0, 2, 0, 0, 1, 0, 0),)
    assert "fish ×2 and pottery" in sprites[keys.sold(1)].tip().text


def test_a_lit_space_keeps_its_colour(table):
    sit(table, storage=["ship"])
    space = table.frame.sprites[keys.space(0, 19)].rect
    spot = table.point(space.center() - QPointF(space.width() * 0.18, space.height() * 0.27))
    plain = table.view.grab().toImage().pixelColor(spot)
    table.click(("stored", 0, "ship", 0))
    assert keys.space(0, 19) in table.view.hand.lit()
    assert table.view.grab().toImage().pixelColor(spot) == plain


def test_the_dark_theme_is_dark_on_the_mats_too(table):
    table.settings["theme"] = "dark"
    table.wait_until(lambda: theme.theme() is theme.DARK)
    sit(table)
    picture = table.view.grab().toImage()
    for seat in (0, 1):
        mat = picture.copy(table.view.widget_rect(table.frame.sprites[keys.panel(seat)].rect))
        assert (
            mat.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0).valueF() < 0.45
        )


def test_the_live_score_sheet_includes_the_points_of_the_end():
    start = position(silver=3, workers=5, goods={"2": 2}, duchy={"12": "monastery_22", "11": "bank"})
    sheet = dict(PRESENTER.score_sheet(new_match("burgundy", NAMES[:2], position=start).timeline.state))
    assert [sheet[row][0] for row in ("Monasteries", "Goods left", "Silver left", "Workers left")] == [
        4,
        2,
        3,
        2,
    ]


def test_the_final_sheet_and_the_charts_agree_with_the_game():
    *_, match = random_game(3, 2)
    scores = [player.score for player in match.timeline.state.players]
    sheet = PRESENTER.score_sheet(match.timeline.state)
    over_time, by_source, dice = PRESENTER.charts(match.timeline)
    assert [sum(row[seat] for _, row in sheet) for seat in range(3)] == scores
    assert over_time.x == list(range(26))
    assert [line[-1] for line in over_time.by_seat] == scores
    assert [sum(bars) for bars in by_source.by_seat] == scores
    assert [rolls.total() for rolls in dice.by_seat] == [50] * 3
