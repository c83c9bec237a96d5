"""The strong levels cannot be played for fools, and neither stall a game nor nag."""

import pytest

from sobremesa.core.monopoly import Accept, Buy, EndTurn, Offer, Refuse
from sobremesa.core.monopoly.actions import ACCEPT
from sobremesa.core.monopoly.board import DEEDS
from sobremesa.core.monopoly.bots.baselines.exploiters import Insider
from sobremesa.core.monopoly.bots.heuristics.offers import Swap, asked_too_often
from sobremesa.core.monopoly.preview import whole_groups
from tests.core.monopoly.bots.seats import BOTS, STRONG, TURN_OVER, choice, thinking
from tests.core.monopoly.table import ORANGE, Table, landing, own

SWAPPABLE = own(0, 16, 18, 24) | own(1, 19, 21, 23)
# Every deed is sold, and every group is split.
SPLIT = own(0, *DEEDS[::2]) | own(1, *DEEDS[1::2]) | own(0, 3, 37) | own(1, 1, 39)


def takes(bot, table, offer):
    return BOTS[bot]().judge(table.state, offer.trade(table.state, 0)) == Accept()


def price(bot, table, square):
    """The least for which seat 1 sells."""
    prices = range(50, table.first.cash + 1, 50)
    return next(cash for cash in prices if takes(bot, table, Offer(1, cash, take_deeds=(square,))))


def test_the_expert_asks_as_much_before_the_rest_of_a_group_is_bought_as_after_and_hard_does_not():
    table = landing(18, {"cash": 2500}, seats=4, deeds=own(0, 16) | own(1, 19))
    experts, hards = price("expert", table, 19), price("hard", table, 19)
    table.play(Buy())

    assert experts == price("expert", table, 19)
    assert hards < 0.75 * price("hard", table, 19)


@pytest.mark.parametrize("bot", STRONG)
def test_a_bot_does_not_buy_from_a_debtor_what_their_ruin_is_about_to_bring_it(bot):
    deeds, offer = own(1, *ORANGE, level=5) | own(1, 37) | own(0, 39), Offer(1, 0, (39,), (), 400)

    assert takes(bot, landing(20, {"cash": 550}, seats=4, deeds=deeds), offer)
    assert not takes(bot, landing(19, {"cash": 550}, seats=4, deeds=deeds, pay_with_deeds=False), offer)


def test_at_its_lowest_price_the_expert_still_gains_most_of_what_the_buyer_does():
    table = Table({"cash": 2500}, seats=4, deeds=own(0, 16, 18) | own(1, 19))

    gains = BOTS["expert"]().foresight.gains(table.state, Swap(0, 1, 0, 1 << 19), price("expert", table, 19))

    assert gains[1] > max(0, 0.5 * gains[0])


@pytest.mark.parametrize("bot", ["expert", "shark"])
def test_a_sharp_bot_asks_for_the_rest_of_a_group_before_it_buys(bot):
    table = landing(18, {"cash": 2500}, seats=4, deeds=own(0, 16) | own(1, 19))

    assert choice(bot, table).take_deeds == (19,)


@pytest.mark.parametrize("bot", STRONG)
def test_two_bots_that_cannot_go_broke_soon_make_a_group(bot):
    table = Table(seats=2, deeds=SPLIT, position={"round": 30})
    while table.state.round < 45 and not any(whole_groups(player.deeds) for player in table.state.players):
        table.play(choice(bot, table))

    assert table.state.round < 45


def refused_in(rounds, now):
    """A table at which seat 0 asked for the last orange street in each of those rounds."""
    table = Table(seats=4, deeds=SWAPPABLE)
    for cash in range(1, len(rounds) + 1):
        table.play(Offer(1, cash, take_deeds=(19,)), Refuse())
    position = table.match.position()
    for past, played in zip(position["players"][0]["offers"], rounds, strict=True):
        past["round"] = played
    position["players"][0]["offered"] = []
    return Table(seats=4, position={**position, **TURN_OVER, "round": now})


@pytest.mark.parametrize(
    ("rounds", "now", "rests"),
    [([1, 2], 3, False), ([1, 2, 3], 8, True), ([1, 2, 3], 9, False), ([1, 2, 3, 9], 20, True)],
)
def test_a_deed_that_was_refused_three_times_is_given_ever_longer_rests(rounds, now, rests):
    table = refused_in(rounds, now)
    action = choice("expert", table)

    assert asked_too_often(table.state, 0, 1) == (1 << 19 if rests else 0)
    assert (action != EndTurn() and 19 in action.take_deeds) != rests


def test_the_shark_raises_its_offer_after_each_refusal_and_then_gives_up():
    table, offers = Table({"cash": 2500}, seats=4, deeds=own(0, 16, 18) | own(1, 19)), []
    while isinstance(action := choice("shark", table), Offer):
        offers += [action.give_cash] if action.take_deeds else []
        table.play(action, Refuse())

    assert len(offers) > 4
    assert offers == sorted(set(offers))


def test_the_insider_offers_the_least_that_would_be_taken():
    insider = Insider(lambda state, trade: ACCEPT if trade.give_cash >= 425 else Refuse())
    table = landing(18, {"cash": 2500}, seats=4, deeds=own(0, 16) | own(1, 19))

    assert insider.choose(table.state, 0, thinking()) == Offer(1, 430, take_deeds=(19,))
