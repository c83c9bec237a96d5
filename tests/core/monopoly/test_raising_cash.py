import pytest

from sobremesa.core.monopoly import Mortgage, Sell
from sobremesa.core.monopoly.estate_plans import raising_plan
from sobremesa.core.monopoly.rules.worth import shortfall
from tests.core.monopoly.table import BROWN, ORANGE, PINK, Table, landing, last_house, own

ESTATE = own(0, *ORANGE, level=3) | own(0, *BROWN, 5, 26)


def plan_for(amount):
    return raising_plan(Table({"cash": 0}, deeds=ESTATE).state, 0, amount)


def test_loose_deeds_go_first_then_whole_groups_then_buildings():
    assert plan_for(100) == [Mortgage(26)]
    assert set(plan_for(290)) == {Mortgage(26), Mortgage(5), Mortgage(1), Mortgage(3)}
    assert [type(action) for action in plan_for(340)] == [Mortgage] * 4 + [Sell]


def test_a_mortgage_that_a_later_step_makes_needless_is_dropped():
    assert raising_plan(Table(deeds=own(0, 1, 39)).state, 0, 190) == [Mortgage(39)]


def test_a_plan_that_falls_short_raises_everything():
    table = Table({"cash": 0}, deeds=ESTATE).play(*plan_for(5000))
    assert table.cash[0] == 9 * 50 + 280 + 60 + 100 + 130


@pytest.mark.parametrize("cash", range(0, 1000, 77))
def test_the_plan_settles_a_debt_with_its_last_step_even_in_a_shortage(cash):
    deeds = last_house(1) | own(0, *PINK, level=5) | own(0, 5)
    table = landing(34, {"cash": cash}, deeds=deeds)  # a rent of 1000
    table.play(*raising_plan(table.state, 0, shortfall(table.state, 0))[:-1])
    assert table.step == "to_pay"
    table = landing(34, {"cash": cash}, deeds=deeds)
    assert table.play(*raising_plan(table.state, 0, shortfall(table.state, 0))).cash[1] == 2500
