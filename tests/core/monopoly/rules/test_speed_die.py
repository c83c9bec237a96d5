from collections import Counter

import pytest

from sobremesa.core import SobremesaError, new_match
from sobremesa.core.chance import Chance
from sobremesa.core.monopoly import Buy, Decline, EndTurn, Mortgage, MoveTo, PayFine, PutOff, Roll, Travel
from sobremesa.core.monopoly.board import DEEDS
from sobremesa.core.monopoly.events.turns import Moved
from sobremesa.core.monopoly.rules.speed_die import next_speed_face
from sobremesa.core.monopoly.rules.turn import Turn
from tests.core.monopoly.table import Table, own


def rolled(first, second, speed, player=None, dice=(), **setup):
    """Seat 0 has the speed die and 1500, and has just rolled."""
    player = {"has_speed_die": True, "cash": 1500, **(player or {})}
    faces = speed if isinstance(speed, list) else [speed]
    return Table(player, dice=(first, second, *dice), speed=faces, speed_die=True, **setup).play(Roll())


def stops(table):
    return [move.square for move in table.seen(Moved)]


def test_everyone_starts_with_a_thousand_more():
    match = new_match("monopoly", ["Ana", "Ben"], {"speed_die": True, "starting_cash": 500})
    assert [player["cash"] for player in match.position()["players"]] == [1500, 1500]


@pytest.mark.parametrize(("start", "second_stop"), [(36, 6), (38, 8), (14, 21)])
def test_it_is_rolled_from_the_roll_after_go_is_reached_or_passed(start, second_stop):
    table = rolled(
        2, 2, 3, {"has_speed_die": False, "square": start}, (1, 2), deeds=own(0, 18), chest=["cc_jail_free"]
    )
    assert stops(table) == [(start + 4) % 40]
    assert table.play(Roll()).first.square == second_stop


def test_a_number_is_added_and_only_the_white_dice_make_a_double():
    table = rolled(3, 4, 3)
    assert (stops(table), table.step) == ([10], "to_end_turn")
    table = rolled(4, 4, 2)
    assert (stops(table), table.step) == ([10], "to_roll")


def test_it_is_not_rolled_to_leave_jail():
    table = rolled(3, 3, 2, {"in_jail": True})
    assert (stops(table), table.match.position()["speed_die"]) == ([16], None)
    assert stops(rolled(2, 4, 2, {"in_jail": True, "jail_turns": 2})) == [16]


def test_it_is_rolled_once_the_fine_is_paid():
    table = Table({"in_jail": True, "has_speed_die": True}, dice=(2, 4), speed=[2], speed_die=True)
    assert stops(table.play(PayFine(), Roll())) == [18]


@pytest.mark.parametrize(("square", "salary"), [(39, 0), (0, 200), (5, 200), (20, 200)])
def test_three_alike_move_forward_to_any_square(square, salary):
    table = rolled(2, 2, 2, {"square": 20})
    assert sorted(action.square for action in table.legal) == list(range(40))
    table.play(MoveTo(square))
    assert (table.first.square, table.cash[0]) == (square, 1500 + salary)


@pytest.mark.parametrize("doubles", [0, 2])
def test_three_alike_are_no_double(doubles):
    table = rolled(1, 1, 1, position={"doubles": doubles}).play(MoveTo(20))
    assert (table.first.in_jail, table.step) == (False, "to_end_turn")


@pytest.mark.parametrize("speed", [2, "bus", "tycoon"])
def test_a_third_double_goes_to_jail_whatever_else_it_shows(speed):
    table = rolled(1, 1, speed, position={"doubles": 2})
    assert (stops(table), table.first.in_jail, table.step) == ([10], True, "to_end_turn")


def test_the_bus_moves_by_either_white_die_or_by_both():
    table = rolled(5, 2, "bus", {"square": 36})
    assert table.legal == [MoveTo(38), MoveTo(1), MoveTo(3)]
    assert table.refusal(MoveTo(2)) == "no_bus_stop"
    assert table.refusal(MoveTo(1), seat=1) == "not_your_turn"
    table.play(MoveTo(1))
    assert (table.step, table.cash[0]) == ("to_buy", 1700)
    assert table.refusal(MoveTo(3)) == "not_now"


def test_a_double_on_the_bus_rolls_again():
    table = rolled(5, 5, "bus")
    assert table.legal == [MoveTo(5), MoveTo(10)]
    assert table.play(MoveTo(10)).step == "to_roll"


def test_the_tycoon_deals_with_the_first_square_and_then_advances_to_the_next_unsold_deed():
    table = rolled(1, 2, "tycoon", deeds=own(1, 5, 6))
    assert (stops(table), table.step) == ([3], "to_buy")
    table.play(Buy(), Buy())
    assert (table.owners(3, 8), table.step) == ([0, 0], "to_end_turn")


def test_with_every_deed_sold_the_tycoon_advances_to_the_next_rent():
    deeds = own(0, *DEEDS) | own(1, 39, mortgaged=True) | own(1, 3)
    table = rolled(1, 2, "tycoon", {"square": 31}, deeds=deeds)
    assert (stops(table), table.cash[0]) == ([34, 3], 1500 + 200 - 4)


def test_with_no_rent_to_owe_the_tycoon_stays():
    table = rolled(1, 2, "tycoon", deeds=own(0, *DEEDS) | own(1, 39, mortgaged=True))
    assert (stops(table), table.step) == ([3], "to_end_turn")


def test_the_tycoon_goes_a_whole_lap_to_the_only_unsold_deed():
    deeds = own(1, *[deed for deed in DEEDS if deed != 3])
    table = rolled(1, 2, "tycoon", deeds=deeds, auctions=False).play(Decline())
    assert (stops(table), table.cash[0], table.step) == ([3, 3], 1700, "to_buy")


def test_the_tycoon_does_not_move_a_player_who_was_jailed():
    table = rolled(1, 2, "tycoon", {"square": 27})
    assert (stops(table), table.step) == ([30, 10], "to_end_turn")


def test_the_tycoon_waits_for_a_debt_and_sets_out_from_where_a_train_arrives():
    table = rolled(2, 3, "tycoon", {"cash": 0}, deeds=own(1, 5, 25) | own(0, 39), station_travel=True)
    assert (stops(table), table.step) == ([5], "to_pay")
    assert stops(table.play(Mortgage(39), Travel(25))) == [5, 25, 26]


def test_three_alike_end_the_run_of_doubles_for_a_debt_put_off():
    table = rolled(2, 2, ["bus", 1], {"cash": 0}, (1, 1)).play(MoveTo(4), PutOff(), Roll(), MoveTo(0))
    assert (table.cash[0], table.state.debts, table.legal) == (0, (), [EndTurn()])


@pytest.mark.parametrize(
    ("start", "speed", "then", "pips"), [(1, 3, [], 11), (4, "tycoon", [], 8), (9, "bus", [MoveTo(12)], 8)]
)
def test_a_utility_counts_all_three_dice_and_a_picture_as_nothing(start, speed, then, pips):
    table = rolled(3, 5, speed, {"square": start}, deeds=own(1, 12)).play(*then)
    assert table.cash[0] == 1500 - 4 * pips


def test_the_fresh_throw_for_a_utility_has_the_speed_die_too():
    table = rolled(2, 4, [1, 3], dice=(3, 3), deeds=own(1, 12), chance=["ch_utility"])
    assert (stops(table), table.cash[0], table.step) == ([7, 12], 1500 - 90, "to_end_turn")


def test_the_tycoon_is_on_two_of_its_six_faces():
    state, faces = Table(speed_die=True).state, Counter()
    turn = Turn(state, Chance(1))
    for state.players[0].throws in range(6000):
        faces[next_speed_face(turn, 0)] += 1
    assert faces == pytest.approx({1: 1000, 2: 1000, 3: 1000, "bus": 1000, "tycoon": 2000}, rel=0.1)


@pytest.mark.parametrize("face", [0, 4, "train"])
def test_a_face_that_it_lacks_is_refused_by_name(face):
    with pytest.raises(SobremesaError, match="must be 1, 2, 3, bus or tycoon"):
        Table(speed=[face], speed_die=True)


def test_a_position_cannot_wait_for_a_choice_that_the_dice_do_not_give():
    position = {"pending": [{"type": "to_end_turn"}, {"type": "to_move"}], "dice": [1, 2], "speed_die": 3}
    with pytest.raises(SobremesaError, match="cannot be waiting"):
        Table({"has_speed_die": True}, position=position, speed_die=True)
