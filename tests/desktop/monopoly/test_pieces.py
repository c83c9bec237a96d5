"""How the board and the panels look, judged by their pixels and their places."""

from statistics import mode

import pytest
from PySide6.QtGui import QColor

from sobremesa.desktop.monopoly.drawing.layout import layout_for, parts_of, side_of
from tests.desktop.monopoly.positions import ANA, BRUNO, ORANGE, owned, sit

GREEN = (31, 32, 34)


def pixels(table, rect):
    image = table.view.grab(table.view.widget_rect(rect)).toImage()
    return [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]


def lightness(table, rect):
    colours = pixels(table, rect)
    return sum(colour.lightnessF() for colour in colours) / len(colours)


def place(table, key):
    return table.frame.sprites[key].rect


def test_an_owner_colours_only_a_small_flag_on_the_square(table):
    sit(table, owned(BRUNO, 23))
    colours = pixels(table, place(table, ("square", 23)))
    assert 0.01 < colours.count(QColor(table.board.seats[BRUNO].colour)) / len(colours) < 0.08
    for_sale = pixels(table, place(table, ("square", 24)))
    assert mode(map(QColor.name, colours)) == mode(map(QColor.name, for_sale))


@pytest.mark.parametrize("level", range(1, 6))
def test_buildings_stand_out_on_a_green_side_street(table, level):
    sit(table, owned(ANA, *GREEN, level=level))
    band = pixels(table, parts_of(place(table, ("square", 32)), side_of(32), True).band)
    assert sum(colour.lightnessF() > 0.7 for colour in band) / len(band) > 0.1


@pytest.mark.parametrize(("choice", "least", "most"), [("light", 0.6, 1), ("dark", 0, 0.35)])
def test_the_board_and_the_panels_follow_a_change_of_theme(table, choice, least, most):
    table.settings["theme"] = "dark" if choice == "light" else "light"
    sit(table, owned(ANA, *ORANGE))
    before = table.screen
    table.settings["theme"] = choice
    table.wait_until(lambda: table.screen is not before)
    table.pump()
    for key in (("square", 1), ("square", 20), "bank", "road", ("panel", BRUNO)):
        assert least < lightness(table, place(table, key)) < most, key


def test_hovering_over_a_player_lights_their_streets_and_the_tip_hides_none(table):
    sit(table, owned(BRUNO, 32) | owned(ANA, 34))
    theirs, mine = place(table, ("square", 32)), place(table, ("square", 34))
    before = lightness(table, theirs), lightness(table, mine)
    table.hover(("panel", BRUNO))
    assert table.frame.spotlights[table.view.spotlit_by].lit == (("square", 32),)
    assert lightness(table, theirs) > before[0] - 0.1
    assert lightness(table, mine) < before[1] * 0.8
    assert place(table, "ground").contains(*table.frame.sprites["panel", BRUNO].tip().centre)


def test_each_of_eight_panels_shows_its_deeds_and_net_worth(table):
    streets = (1, 6, 11, 16, 21, 26, 31, 39)
    prices = (60, 100, 140, 180, 220, 260, 300, 400)
    sit(table, {str(square): {"owner": seat} for seat, square in enumerate(streets)}, [{"cash": 100}] * 8)
    for seat, (square, price) in enumerate(zip(streets, prices, strict=True)):
        assert table.frame.sprites["worth", seat].look.args == (f"M{100 + price}",)
        assert place(table, ("panel", seat)).contains(place(table, ("held", square)))


@pytest.mark.parametrize("players", range(2, 9))
def test_all_the_height_that_a_window_gains_goes_to_the_history(players):
    low, tall = layout_for(1280, 570, players), layout_for(1280, 660, players)
    assert low.side.height() >= 180
    assert tall.side.height() == low.side.height() + 90
    assert not any(panel.intersects(low.side) for panel in low.panels)


def test_those_who_are_out_give_their_room_to_the_others(table):
    sit(table, players=[{}] * 8)
    crowded = place(table, ("panel", ANA)).height()
    sit(table, players=[{}, {}, *[{"bankrupt": True}] * 6])
    assert place(table, ("panel", 7)).height() < crowded < place(table, ("panel", ANA)).height()
