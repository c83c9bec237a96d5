import pytest

from sobremesa.core.monopoly import Accept, Offer
from sobremesa.core.monopoly.board import BOARD, mask_of
from sobremesa.core.monopoly.estate_plans import (
    building_groups,
    level_plan,
    lift_plan,
    mortgage_plan,
    receipt_plan,
    receipts,
    spare_deeds,
)
from tests.core.monopoly.table import BROWN, GREEN, ORANGE, PINK, RED, YELLOW, Table, last_house, own

ORANGES = BOARD[16].group


def carry_out(table, plan):
    before = table.first.cash
    assert plan.refusal is None
    table.play(*plan.actions, seat=0)
    assert table.first.cash - before == plan.cash_change


@pytest.mark.parametrize("start", range(6))
@pytest.mark.parametrize("level", range(6))
def test_a_group_goes_from_any_level_to_any_other_at_100_a_building_or_50_back(start, level):
    table = Table(deeds=own(0, *ORANGE, level=start))
    plan = level_plan(table.state, 0, ORANGES, level)
    carry_out(table, plan)
    assert table.levels(ORANGE) == [level] * 3
    assert plan.cash_change == 3 * (start - level) * (100 if level > start else 50)


def test_mortgages_are_lifted_before_building():
    table = Table(deeds=own(0, 16, 18) | own(0, 19, mortgaged=True))
    carry_out(table, level_plan(table.state, 0, ORANGES, 1))
    assert (table.first.cash, table.levels(ORANGE)) == (1500 - 110 - 300, [1, 1, 1])


def test_a_level_beyond_the_cash_is_refused_whole_and_still_has_its_price():
    plan = level_plan(Table({"cash": 899}, deeds=own(0, *ORANGE)).state, 0, ORANGES, 3)
    assert (plan.refusal, plan.cash_change) == ("not_enough_cash", -900)


def test_a_level_beyond_the_banks_houses_is_refused():
    table = Table(deeds=own(0, *ORANGE) | last_house(0), seats=2)
    assert level_plan(table.state, 0, ORANGES, 1).refusal == "no_houses_left"


def test_only_a_plans_last_building_may_be_contested():
    table = Table(
        deeds=own(0, 16, 18, level=1)
        | own(0, 19)
        | own(1, *RED, *YELLOW, level=4)
        | own(1, 31, level=1)
        | own(1, 32, 34, level=2)
    )
    assert level_plan(table.state, 0, ORANGES, 2).refusal == "no_houses_left"
    plan = level_plan(table.state, 0, ORANGES, 1)
    assert (len(plan.actions), plan.refusal) == (1, None)
    assert table.play(*plan.actions).step == "auction"


def test_hotels_are_sold_down_when_the_bank_lacks_houses():
    table = Table(deeds=own(0, *ORANGE, level=5) | last_house(1))
    carry_out(table, level_plan(table.state, 0, ORANGES, 0))
    assert (table.first.cash, table.levels(ORANGE)) == (1500 + 750, [0, 0, 0])


@pytest.mark.parametrize(("is_allowed", "groups"), [(False, ["orange"]), (True, ["pink", "orange"])])
def test_the_groups_to_build_on_follow_the_house_rules(is_allowed, groups):
    table = Table(deeds=own(0, *ORANGE, PINK[0], 5, 15, 25, 35), build_without_group=is_allowed)
    assert [group.id for group in building_groups(table.state, 0)] == groups


def test_spare_deeds_are_mortgaged_and_lifted_together_and_whole_groups_are_left():
    table = Table(deeds=own(0, *BROWN, 5, GREEN[0]) | own(0, 12, mortgaged=True))
    carry_out(table, mortgage_plan(table.state, 0, spare_deeds(table.state, 0)))
    assert (table.first.cash, table.state.mortgaged) == (1500 + 100 + 150, mask_of((5, 12, 31)))
    carry_out(table, lift_plan(table.state, 0, mask_of((1, 5, 31))))
    assert (table.first.cash, table.state.mortgaged) == (1750 - 110 - 165, mask_of((12,)))


def inheriting(cash):
    table = Table({"cash": cash}, deeds=own(1, 1, 5, 39, mortgaged=True))
    return table.play(Offer(1, take_deeds=(1, 5, 39)), Accept())


@pytest.mark.parametrize(
    ("cash", "lifted", "cost"), [(1500, (), 33), (1500, (1, 5, 39), 363), (1500, (5,), 133), (63, (1,), 63)]
)
def test_one_plan_answers_every_mortgage_received(cash, lifted, cost):
    table = inheriting(cash)
    assert receipts(table.state, 0) == [1, 5, 39]
    carry_out(table, receipt_plan(table.state, 0, mask_of(lifted)))
    assert (table.step, table.first.cash) == ("to_roll", cash - cost)
    assert table.state.mortgaged == mask_of((1, 5, 39)) & ~mask_of(lifted)


def test_lifting_more_than_the_cash_covers_is_refused():
    assert receipt_plan(inheriting(362).state, 0, mask_of((1, 5, 39))).refusal == "not_enough_cash"
