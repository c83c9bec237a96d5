import pytest

from sobremesa.core import new_match
from sobremesa.core.burgundy import Place, Sell, Take
from sobremesa.core.burgundy.refusals import Refusal
from sobremesa.core.burgundy.tiles import FACES, MONASTERY
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.narration import narrator_for, tell
from tests.desktop.burgundy.positions import NAMES, position, random_game


def told(action, **player):
    match = new_match("burgundy", NAMES[:2], position=position(**player))
    match.play(0, action)
    return [sentence for _, sentence in tell(match.timeline)]


def test_a_placement_is_told_with_its_workers_and_points():
    assert told(Place("watchtower", 11, 5), workers=2, storage=["watchtower"]) == [
        "Ana turns a 5 into a 3 with 2 workers.",
        "Ana places a watchtower.",
        "Ana finishes a region: 11 points.",
        "Ana scores 4 points.",
    ]


def test_a_sale_is_told_with_its_points_and_silver():
    assert told(Sell(5, 5), goods={"5": 3}) == ["Ana sells cheese ×3 for 6 points.", "Ana gets 1 silver."]


def test_every_refusal_has_words_of_its_own():
    timeline = new_match("burgundy", NAMES[:2], position=position()).timeline
    narrator = narrator_for(timeline)
    assert len({narrator.refusal(timeline.state, 0, Take(1, 0, 3), reason) for reason in Refusal}) == len(
        Refusal
    )


@pytest.mark.parametrize("is_2019", [False, True])
def test_every_monastery_has_a_rule_of_its_own(is_2019):
    assert len({words.tile_rule(face, is_2019) for face in FACES if face.colour == MONASTERY}) == 26


@pytest.mark.parametrize("players", [2, 4])
def test_no_two_legal_actions_read_alike_and_a_whole_game_is_told(players):
    for match in random_game(players, 1, edition=2019, board="random"):
        narrator, legal = narrator_for(match.timeline), match.legal(match.to_act)
        assert len({narrator.action(match.timeline.state, match.to_act, each) for each in legal}) == len(
            legal
        )
    *_, (_, last) = tell(match.timeline)
    assert last == f"{NAMES[match.timeline.state.winner]} wins."
