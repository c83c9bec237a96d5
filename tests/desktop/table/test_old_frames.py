"""A frame in a reference cycle waits for a full garbage collection, which stalls the table for 50 ms."""

import gc

import pytest

from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.table.frame import Frame


def frames_alive():
    return sum(isinstance(each, Frame) and bool(each.sprites) for each in gc.get_objects())


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_frame_is_freed_as_soon_as_it_is_replaced(table, game):
    table.start(game, ["Ana", "bot:easy", "bot:pipo"])
    table.wait_for_person()
    gc.collect()
    table.screen.settle()
    before = frames_alive()
    for _ in range(5):
        table.screen.settle()
    assert 0 < frames_alive() <= before
