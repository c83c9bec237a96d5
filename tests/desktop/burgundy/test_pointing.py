import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from sobremesa.core.burgundy import Place, Take
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.table import marks
from sobremesa.desktop.table.frame import Play
from tests.desktop.burgundy.positions import sit


def ringed(table):
    return {ring.key for ring in marks.spotlight(table.frame, table.view.spotlit_by)}


def spaces(*numbers):
    return {keys.space(0, number) for number in numbers}


@pytest.mark.parametrize(
    ("hovered", "expected"),
    [
        (keys.offer(1, 1), spaces(17, 19)),  # the river on both sides of the castle
        (keys.offer(3, 0), set()),  # no pasture touches it
        (keys.space(0, 24), spaces(24, 29, 33)),
        (keys.die(0, 0), {keys.depot_number(3), keys.goods(0, 3), *spaces(11, 25)}),
    ],
)
def test_a_thing_rings_what_its_tip_speaks_of(table, hovered, expected):
    sit(table, goods={"3": 1})
    table.hover(hovered)
    assert ringed(table) == expected


def test_a_tip_does_not_hide_the_spaces_that_it_rings(table):
    sit(table)
    frame, tile = table.frame, table.frame.sprites[keys.offer(3, 0)]
    lit = [frame.sprites[key].rect for key in spaces(9, 15, 22)]
    assert any(map(marks.tip(tile.rect, tile.tip(), frame.size).rect.intersects, lit))
    assert not any(map(marks.tip(tile.rect, tile.tip(), frame.size, lit).rect.intersects, [*lit, tile.rect]))


def test_the_trace_of_a_taken_tile_rings_where_it_went(table):
    sit(table)
    table.perform(Take(3, 1, 3))
    table.perform(Take(5, 0, 5))
    table.hover(keys.taken(5, 0))
    assert ringed(table) == {("stored", 0, "mine", 0)}


def test_a_choice_of_load_rings_those_goods_under_the_pointer_or_the_keyboard(table):
    sit(table, storage=["ship"], goods={"1": 1, "4": 1})
    table.perform(Place("ship", 19, 5))
    table.drag(keys.cargo(3), keys.hold(0))
    table.hover(table.view.hand.choice_buttons()[1].rect.center())
    assert ringed(table) == {keys.depot_number(3), keys.cargo_stack(3, 1), keys.cargo_stack(3, 6)}
    table.key(Qt.Key.Key_Right)
    assert ringed(table) == {keys.depot_number(3), keys.cargo_stack(3, 1), keys.cargo_stack(3, 3)}
    table.key(Qt.Key.Key_Escape)
    assert ringed(table) == set()


def test_a_possible_move_rings_its_space_under_the_pointer_or_the_keyboard(table):
    sit(table, storage=["bank"])
    table.key(Qt.Key.Key_3, Qt.KeyboardModifier.ControlModifier)
    moves, bank = table.screen.moves, ("stored", 0, "bank", 0)
    for _ in range(moves.plays.index(Play(0, Place("bank", 11, 3)))):
        table.key(Qt.Key.Key_Down)
    assert ringed(table) == {bank, *spaces(11)}
    row = moves.item(moves.plays.index(Play(0, Place("bank", 25, 3))))
    QTest.mouseMove(moves.viewport(), moves.visualItemRect(row).center())
    assert ringed(table) == {bank, *spaces(25)}
    table.key(Qt.Key.Key_1, Qt.KeyboardModifier.ControlModifier)
    assert ringed(table) == set()
