"""Verifying runs the rules again, and names the first move that they would not have given."""

from dataclasses import replace

import pytest

from sobremesa.core.analysis.verify import verify
from sobremesa.core.log import Move
from sobremesa.core.registry import GAME_IDS
from tests.core.playing import played


@pytest.fixture(params=GAME_IDS)
def timeline(request):
    return played(request.param, 40).timeline


def test_another_seed_does_not_give_these_dice(timeline):
    timeline.setup = replace(timeline.setup, seed=2)

    assert verify(timeline).move <= 1 + next(index for index in range(40) if timeline.reveals(index))


def test_the_first_move_that_lacks_an_event_is_named_even_if_it_was_undone(timeline):
    timeline.seek(5)
    for index in (20, 30):
        move = timeline.moves[index]
        timeline.moves[index] = Move(move.seat, move.action, move.events[:-1], False)

    assert str(verify(timeline)).startswith("move 21 disagrees with the rules: the save has nothing where")


def test_a_move_by_the_wrong_seat_is_named(timeline):
    move = timeline.moves[0]
    timeline.moves[0] = Move((move.seat + 1) % 3, move.action, move.events, False)

    assert verify(timeline).move == 1
