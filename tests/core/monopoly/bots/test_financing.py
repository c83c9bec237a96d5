"""Mortgages, lifts and sales follow the valuation, which these tests replace with simple tastes."""

import numpy as np
import pytest

from sobremesa.core.monopoly import Accept, EndTurn, KeepMortgaged, Lift, Mortgage, Offer, Sell
from sobremesa.core.monopoly.bots.levels.hard_and_expert import EXPERT, Expert
from sobremesa.core.monopoly.bots.value.network import load_weights
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from tests.core.monopoly.bots.seats import STRONG, TURN_OVER, actions_of, thinking
from tests.core.monopoly.table import BROWN, ORANGE, Table, landing, own

CASH, INCOME = 0, 5  # among the features that depend on cash


def choice_for(taste, table):
    """What an expert does whose chance of winning rises with that one feature."""
    weights = {name: np.zeros_like(array) for name, array in load_weights().items()}
    weights["direct"][taste] = 1
    action = Expert(Valuation(weights), EXPERT).choose(table.state, table.to_act, thinking())
    assert table.refusal(action) is None
    return action


def test_a_mortgage_is_lifted_for_its_rent_or_kept_for_the_cash():
    table = Table({"cash": 500}, deeds=own(0, 5, mortgaged=True), position=TURN_OVER)

    assert [choice_for(INCOME, table), choice_for(CASH, table)] == [Lift(5), EndTurn()]


def test_no_lift_leaves_so_little_that_the_next_house_would_need_a_mortgage():
    table = Table({"cash": 300}, deeds=own(0, 5, mortgaged=True), position=TURN_OVER)

    assert choice_for(INCOME, table) == EndTurn()


def test_a_mortgage_that_comes_with_a_deed_is_lifted_for_its_rent_or_kept_for_the_cash():
    table = Table(deeds=own(0, 5, mortgaged=True)).play(Offer(1, give_deeds=(5,)), Accept())

    assert [choice_for(INCOME, table), choice_for(CASH, table)] == [Lift(5), KeepMortgaged()]


def test_a_debt_is_met_with_what_is_missed_least():
    # A rent of 16. A brown house brings 10 or 20 in rent, and one of four stations takes 500 with it.
    deeds = own(1, 19) | own(0, *BROWN, level=1) | own(0, 5, 15, 25, 35)
    table = landing(19, {"cash": 0}, deeds=deeds)

    assert choice_for(INCOME, table) == Sell(1)
    assert isinstance(choice_for(CASH, table), Mortgage)


@pytest.mark.parametrize("bot", STRONG)
def test_a_strong_bot_keeps_its_houses_while_a_stray_street_covers_the_debt(bot):
    deeds = own(1, 39) | own(0, *ORANGE, level=3) | own(0, 26)

    assert actions_of(bot, landing(39, {"cash": 0}, deeds=deeds))[0] == Mortgage(26)
