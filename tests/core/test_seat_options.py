"""Options that each seat has for itself."""

import pytest

from sobremesa.core import SobremesaError, load_match, new_match
from sobremesa.core.registry import GAME_IDS
from tests.core.playing import contents, people, played


def each(match, key):
    return [player[key] for player in match.position()["players"]]


@pytest.mark.parametrize("given", [[0, 500], (0, 500, 0), "0,500", " 0, 500 ,0", ["0", "500"]])
def test_a_monopoly_handicap_is_cash_on_top_however_it_is_written(given):
    match = new_match("monopoly", people(3), {"handicap": given, "starting_cash": 1000})
    assert each(match, "cash") == [1000, 1500, 1000]
    assert match.position()["options"]["handicap"] == "0,500"


def test_a_burgundy_handicap_is_points_that_stay_apart_to_the_end():
    match = new_match("burgundy", ["bot:random"] * 2, {"handicap": [0, 20]}, seed=1)
    assert each(match, "score") == [0, 20]
    match.play_bots()
    assert [points.get("handicap") for points in each(match, "points")] == [None, 20]


@pytest.mark.parametrize(("game", "key", "opening"), [("monopoly", "cash", 1530), ("burgundy", "score", 30)])
def test_a_position_gets_the_handicap_only_where_it_leaves_the_amount_out(game, key, opening):
    match = new_match(game, people(2), {"handicap": [30, 30]}, position={"players": [{}, {key: 7}]})
    assert each(match, key) == [opening, 7]


def test_each_seat_may_have_its_own_duchy_and_chooses_a_castle_unless_it_is_the_standard_one():
    match = new_match("burgundy", people(3), {"board": 4, "seat_boards": [1, 0, 8]}, seed=1)
    assert each(match, "board") == [1, 4, 8]
    assert [any(duchy) for duchy in each(match, "duchy")] == [True, False, False]


def test_an_own_duchy_leaves_the_others_to_the_draw():
    drawn = each(new_match("burgundy", people(3), {"board": "random"}, seed=1), "board")
    match = new_match("burgundy", people(3), {"board": "random", "seat_boards": [0, 8]}, seed=1)
    assert each(match, "board") == [drawn[0], 8, drawn[2]]


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([0, 0, 10], "is for 3 seats, and there are 2 players"),
        ([-5], "cannot be -5: choose a whole number from 0"),
        ("10,,10", "cannot be ''"),
        ("lots", "cannot be 'lots'"),
        ([[10]], "cannot be a list"),
        ([True], "cannot be True"),
        (None, "cannot be None"),
    ],
)
def test_a_wrong_handicap_is_refused_with_its_cause(game, given, cause):
    with pytest.raises(SobremesaError, match=f"option handicap {cause}"):
        new_match(game, people(2), {"handicap": given})


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_save_keeps_them(game, tmp_path):
    match = played(game, 20, options={"handicap": [10, 0, 50]})
    match.save(tmp_path / "game.sobremesa")
    assert contents(load_match(tmp_path / "game.sobremesa")) == contents(match)
