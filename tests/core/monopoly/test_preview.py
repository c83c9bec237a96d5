import pytest

from sobremesa.core.monopoly import Accept, Build, KeepMortgaged, Lift, Mortgage, Offer, Sell
from sobremesa.core.monopoly.board import mask_of
from sobremesa.core.monopoly.preview import TradeOutcome, cash_change, imagine_receiving, landing_cost
from tests.core.monopoly.table import BROWN, ORANGE, Table, own


@pytest.mark.parametrize(
    ("held", "given", "taken", "completed"),
    [
        ((16, 18), (), (19,), ["orange"]),
        ((5, 15, 25), (), (35,), ["station"]),
        ((1, 12), (), (3, 28), ["brown", "utility"]),
        ((16, 18), (16,), (19,), []),
        (BROWN, (), (19,), []),
    ],
)
def test_a_trade_completes_the_sets_that_it_makes_whole(held, given, taken, completed):
    state = Table(deeds=own(0, *held) | own(1, *taken)).state
    assert [group.id for group in TradeOutcome(state, 0, given, taken).completes] == completed


def test_the_fees_foreseen_are_those_charged():
    table = Table(deeds=own(1, 5, mortgaged=True) | own(1, 39), lift_on_receipt=True)
    imagined = table.state.copy()
    imagine_receiving(imagined, 0, mask_of((5, 39)))
    assert TradeOutcome(table.state, 0, (), (5, 39)).fees == 10 + 50

    table.play(Offer(1, take_deeds=(5, 39)), Accept(), KeepMortgaged())
    assert table.cash[0] == imagined.players[0].cash == 1440
    assert table.state.owners == imagined.owners


@pytest.mark.parametrize(
    ("action", "change"), [(Build(16), -100), (Sell(16), 50), (Mortgage(5), 100), (Lift(12), -83)]
)
def test_the_change_in_cash_foreseen_is_the_one_made(action, change):
    table = Table(deeds=own(0, *ORANGE, level=1) | own(0, 5) | own(0, 12, mortgaged=True))
    assert cash_change(table.state, action) == change
    assert table.play(action).cash[0] == 1500 + change


@pytest.mark.parametrize(("square", "cost"), [(4, 200), (5, 0), (6, 0), (12, 4 * 9), (39, 50)])
def test_a_landing_costs_a_tax_or_a_rivals_rent(square, cost):
    assert landing_cost(Table(deeds=own(0, 5) | own(1, 12, 39)).state, 0, square, 9) == cost
