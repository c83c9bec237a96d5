"""The speed die at the table, through real mouse events."""

import pytest

from sobremesa.core import new_match
from sobremesa.core.monopoly import EndTurn, MoveTo, Roll
from sobremesa.core.monopoly.board import DEEDS
from sobremesa.desktop.monopoly.presenter import PRESENTER
from sobremesa.desktop.narration import narrator_for, tell
from sobremesa.desktop.story.chronicle import Chronicle
from sobremesa.desktop.table import paint
from tests.desktop.monopoly.positions import ANA, BRUNO, NAMES, ORANGE, cash, owned, roll

OPTIONS = {"speed_die": True}


def sit(table, dice, face, deeds=None, square=14, has_speed_die=True):
    position = {"players": [{"square": square, "has_speed_die": has_speed_die}, {}], "deeds": deeds or {}}
    table.start(
        "monopoly", NAMES[:2], OPTIONS, position=position, upcoming={"dice": dice, "speed_die": [face]}
    )
    table.pump()


def keys_of(table, kind):
    return [key[1] for key in table.frame.sprites if isinstance(key, tuple) and key[0] == kind]


@pytest.mark.parametrize(
    "choose",
    [
        lambda table: table.click(("square", 16)),
        lambda table: table.click(("stop", 16)),
        lambda table: table.drag(("token", ANA), ("square", 16)),
    ],
)
def test_the_bus_lights_its_stops_and_refuses_any_other_square(table, choose):
    sit(table, [2, 5], "bus", owned(BRUNO, 16))
    roll(table)
    assert keys_of(table, "light") == keys_of(table, "stop") == [16, 19, 21]
    table.click(("square", 18))
    assert table.said == "The bus goes only as far as one white die, or as both together."
    choose(table)
    assert cash(table) == [2500 - 14, 2500 + 14]


def test_space_takes_the_stop_that_costs_least(table):
    sit(table, [3, 2], "bus", owned(BRUNO, *ORANGE, level=5))
    roll(table)
    assert table.frame.primary.do.action == MoveTo(17)


@pytest.mark.parametrize("spoken", ["en", "es"], indirect=True)
def test_three_alike_light_every_square_and_list_the_useful_ones(spoken, table):
    sit(table, [3, 3], 3, owned(ANA, 6, 37))
    roll(table)
    assert (len(keys_of(table, "light")), keys_of(table, "stop")) == (40, [0, 39, 8, 9])
    table.click(("square", 6))
    assert (table.state.players[ANA].square, cash(table)[ANA]) == (6, 2700)
    assert not paint.clipped


def test_a_hat_marks_where_the_tycoon_is_heading(table):
    sit(table, [1, 3], "tycoon", owned(BRUNO, 19))
    roll(table)
    assert table.frame.sprites["square", 21].rect.intersects(table.frame.sprites["tycoon"].rect)
    assert table.frame.prompt.endswith("Next stop: Avenue Matignon.")
    table.click("buy")
    assert table.state.players[ANA].square == 21 and "tycoon" not in table.frame.sprites


@pytest.mark.parametrize(("has_speed_die", "distances"), [(False, range(2, 13)), (True, range(1, 16))])
def test_the_preview_reaches_as_far_as_the_dice_that_will_be_rolled(table, has_speed_die, distances):
    sit(table, [], 1, has_speed_die=has_speed_die)
    assert keys_of(table, "road") == list(distances)
    assert ("after passing GO" in table.frame.sprites["die", 2].tip().text) != has_speed_die


def test_its_rolls_are_told_and_counted():
    upcoming = {"dice": [2, 2, 4, 4, 1, 1, 4, 6], "speed_die": ["bus", 1, "tycoon"]}
    position = {"players": [{"square": 36}, {"has_speed_die": True}], "deeds": owned(ANA, 8)}
    match = new_match("monopoly", NAMES[:2], OPTIONS, position=position, upcoming=upcoming)
    for action in [Roll(), Roll(), MoveTo(8), Roll(), MoveTo(20), EndTurn(), Roll()]:
        match.play(match.to_act, action)

    assert [sentence for _, sentence in tell(match.timeline)] == [
        "Ana rolls a double 2, to GO.",
        "Ana collects a salary of M200.",
        "Ana rolls the speed die from now on.",
        "Ana rolls 4, 4 and the bus.",
        "Ana takes the bus to Rue de Courcelles.",
        "Ana rolls 1, 1 and 1: three alike.",
        "Ana moves to Free Parking.",
        "Bruno rolls 4, 6 and the tycoon.",
        "Bruno moves to Just Visiting.",
        "The tycoon takes Bruno on to Boulevard de la Villette.",
    ]
    *_, white, speed = PRESENTER.charts(match.timeline)
    assert (white.title, white.by_seat) == ("White dice", [{4: 1, 8: 1, 2: 1}, {10: 1}])
    assert speed.categories == ["1", "2", "3", "The bus", "The tycoon"]
    assert speed.by_seat == [[1, 0, 0, 1, 0], [0, 0, 0, 0, 1]]


def happenings(square, dice, face, deeds, **upcoming):
    position = {"players": [{"square": square, "has_speed_die": True}, {}], "deeds": deeds}
    upcoming |= {"dice": dice, "speed_die": [face]}
    match = new_match("monopoly", NAMES[:2], OPTIONS, position=position, upcoming=upcoming)
    match.play(ANA, Roll())
    return Chronicle(match.timeline, narrator_for(match.timeline)).happenings()


def test_no_landing_is_reported_before_the_square_is_chosen():
    assert not happenings(20, [1, 2], "bus", {})


def test_the_rent_after_the_tycoon_is_not_put_down_to_a_card():
    *_, card, rent = happenings(14, [1, 2], "tycoon", owned(BRUNO, *DEEDS), chest=["cc_jail_free"])
    assert (card.kind, rent.kind) == ("card", "rent")
    assert rent.detail != card.detail
