import pytest

from sobremesa.core import new_match
from sobremesa.core.burgundy.preview import final_points_added, mine_payments_left, points_to_come
from sobremesa.core.burgundy.tiles import TILES


def state_with(player, **position):
    return new_match(
        "burgundy", ["Ana", "Ben"], position={"players": [player, {}], **position}
    ).timeline.state


def test_the_points_to_come_are_those_of_what_is_left_over():
    assert points_to_come(state_with({"silver": 3, "workers": 5, "goods": {"2": 4}}), 0) == 3 + 2 + 4


@pytest.mark.parametrize(("tile", "points"), [("monastery_25", 5), ("monastery_15", 6), ("ship", 0)])
def test_a_scoring_monastery_would_add_what_has_been_done_so_far(tile, points):
    assert final_points_added(state_with({"sold": {"1": 2, "4": 3}}), 0, TILES[tile]) == points


@pytest.mark.parametrize(("phase", "payments"), [("A", 5), ("E", 1)])
def test_a_mine_pays_once_for_each_phase_that_has_not_ended(phase, payments):
    assert mine_payments_left(state_with({}, phase=phase)) == payments
