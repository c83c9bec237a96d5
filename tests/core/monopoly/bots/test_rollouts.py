"""The expert's second opinion, from a round of imagined dice."""

import pytest

from sobremesa.core.monopoly import Accept, Bid, Decline, Offer, Pass, Refuse
from sobremesa.core.monopoly.bots.heuristics.offers import Swap
from sobremesa.core.monopoly.bots.levels.easy_and_medium import QUIET, Casual
from sobremesa.core.monopoly.bots.levels.hard_and_expert import EXPERT, Expert, Level
from sobremesa.core.monopoly.bots.levels.with_shipped_weights import shipped_valuation
from sobremesa.core.monopoly.bots.search.rollouts import LARGEST_CORRECTION, Rollouts
from sobremesa.core.monopoly.position import write_position
from tests.core.monopoly.bots.seats import BOTS, thinking
from tests.core.monopoly.table import Table, landing, own

LAST_ORANGE = Swap(0, 1, 0, 1 << 19)
DEEDS = own(0, 16, 18) | own(1, 19)


def rollouts(trust=EXPERT.trust):
    return Rollouts(BOTS["expert"]().foresight, Casual(QUIET), trust)


def without_rollouts():
    return Expert(shipped_valuation(), Level(EXPERT.bargaining, EXPERT.deal_gap, EXPERT.prudence, True, 0.0))


def prices_taken(bot, table):
    offers = [Offer(1, cash, take_deeds=(19,)) for cash in range(10, table.first.cash + 1, 10)]
    return [
        offer.give_cash for offer in offers if bot.judge(table.state, offer.trade(table.state, 0)) == Accept()
    ]


def test_rollouts_follow_from_the_position_and_leave_it_alone():
    table, later = (Table({"cash": 2500}, seats=4, deeds=DEEDS) for _ in range(2))
    for player in later.state.players:
        player.throws = 17
    later.play(Offer(1, 10, take_deeds=(19,)))
    later.play(Refuse())
    before = write_position(table.state)

    corrections = rollouts().on_deal(table.state, LAST_ORANGE)

    assert any(corrections) and corrections == rollouts().on_deal(later.state, LAST_ORANGE)
    assert write_position(table.state) == before


def test_a_correction_is_bounded_however_far_rollouts_are_trusted():
    corrections = rollouts(1000.0).on_deal(Table({"cash": 2500}, seats=4, deeds=DEEDS).state, LAST_ORANGE)

    assert max(map(abs, corrections)) == LARGEST_CORRECTION


def test_they_move_the_price_of_a_group_but_leave_no_lucky_price_below_it():
    table = Table({"cash": 2500}, seats=4, deeds=DEEDS)

    taken = prices_taken(BOTS["expert"](), table)

    assert taken == list(range(taken[0], 2501, 10))
    assert taken[0] != prices_taken(without_rollouts(), table)[0]


def test_a_deal_that_completes_no_group_is_judged_without_them():
    table = Table({"cash": 2500}, seats=4, deeds=own(0, 16) | own(1, 19))

    assert prices_taken(BOTS["expert"](), table) == prices_taken(without_rollouts(), table)


@pytest.mark.parametrize(("square", "deeds", "is_large"), [(19, own(0, 16, 18), True), (3, {}, False)])
def test_they_move_the_limit_of_a_large_bid_only(square, deeds, is_large):
    def first_pass(bot):
        for amount in range(10, 2500, 10):
            table = landing(square, {"cash": 2500}, {"cash": 2500}, seats=4, deeds=deeds)
            table.play(Decline())
            while table.to_act != 0:
                table.play(Pass())
            table.play(Bid(amount))
            if bot.choose(table.state, table.to_act, thinking()) == Pass():
                return amount
        raise AssertionError("it never passes")

    assert (first_pass(BOTS["expert"]()) != first_pass(without_rollouts())) == is_large
