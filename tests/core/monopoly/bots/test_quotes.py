"""A bot keeps its word, and the deals for a group are the ones that the deeds allow."""

import os
from random import Random

import pytest

from sobremesa.core import new_match
from sobremesa.core.ai.bot import NO_PRICES, Thinking
from sobremesa.core.monopoly import Accept, MarkNotForSale, Offer
from sobremesa.core.monopoly.board import DEEDS, squares_in
from sobremesa.core.monopoly.bots.heuristics.quotes import TOO_DEAR
from sobremesa.core.monopoly.coach.set_deals import deals_for_a_group
from sobremesa.core.monopoly.roster import ROSTER
from sobremesa.host import jobs

POSITIONS = int(os.environ.get("SOBREMESA_QUOTED_POSITIONS", "3"))
DEALERS = [name for name in ROSTER.levels if name != "random"]


def table(owners, cash=(1500, 1500), mortgaged=(), **more):
    deeds = {
        str(square): {"owner": owner, "mortgaged": square in mortgaged} for square, owner in owners.items()
    }
    position = {"to_act": 0, "players": [{"cash": each} for each in cash], "deeds": deeds, **more}
    return new_match("monopoly", ["Ana", "Bruno", "Carmen"][: len(cash)], position=position)


def ask(match, bot, about):
    """As the table does: from the position and the bot's name alone."""
    codec, players = match.timeline.game.actions, len(match.timeline.state.players)
    terms, reason, amount = jobs.quote(match.position(), bot, 0, codec.encode(about), 60)
    return [codec.decode(each, players) for each in terms], reason, amount


def is_accepted(match, bot, offer, key=7):
    match.play(0, offer)
    answer = ROSTER.levels[bot]().choose(match.timeline.state, offer.to, Thinking(key))
    match.undo()
    return answer == Accept()


@pytest.mark.parametrize("bot", DEALERS)
def test_whatever_a_bot_quotes_it_accepts_and_otherwise_it_says_why(bot):
    quoted = 0
    for seed in range(POSITIONS):
        luck = Random(seed)
        owners = {square: luck.randrange(3) for square in luck.sample(DEEDS, 20)}
        cash = [luck.randrange(1500) for _ in range(3)]
        match = table(owners, cash, luck.sample(sorted(owners), 3))
        own, theirs = (squares_in(player.deeds) for player in match.timeline.state.players[:2])
        for about in (Offer(1, take_deeds=(luck.choice(theirs),)), Offer(1, give_deeds=(luck.choice(own),))):
            terms, reason, _ = ask(match, bot, about)
            assert bool(terms) != bool(reason)
            for offer in terms:
                assert offer.take_deeds == about.take_deeds and {*about.give_deeds} <= {*offer.give_deeds}
                assert is_accepted(match, bot, offer, key=luck.getrandbits(40)), offer
            quoted += len(terms)
    assert quoted


def test_the_price_is_the_least_round_sum_that_would_do():
    match = table({5: 1})
    (price,), *_ = ask(match, "medium", Offer(1, 999, take_deeds=(5,)))
    assert price == Offer(1, price.give_cash, take_deeds=(5,))
    assert not is_accepted(match, "medium", Offer(1, price.give_cash - 10, take_deeds=(5,)))


def test_who_lacks_the_cash_is_offered_a_swap_but_never_of_a_deed_that_is_not_for_sale():
    match = table({16: 0, 18: 0, 19: 1, 21: 1, 23: 1, 24: 0}, cash=(100, 1500))
    terms, *_ = ask(match, "medium", Offer(1, take_deeds=(19,)))
    assert [each.give_deeds for each in terms] == [(24,)]
    match.play(0, MarkNotForSale(24))
    terms, reason, amount = ask(match, "medium", Offer(1, take_deeds=(19,)))
    assert (terms, reason) == ([], TOO_DEAR) and amount > 200  # the printed price


@pytest.mark.parametrize("bot", ["random", "os:abort"])
def test_a_bot_that_goes_by_luck_or_is_not_ours_names_no_price(bot):
    assert ask(table({5: 1}), bot, Offer(1, take_deeds=(5,))) == ([], NO_PRICES, 0)


def test_a_group_is_listed_when_one_partner_holds_all_its_rest():
    browns, blues, pinks = {1: 0, 3: 2}, {6: 0, 8: 1, 9: 2}, {11: 0, 13: 1}
    oranges, reds, stations = {16: 0, 18: 0, 19: 1}, {21: 1, 23: 1, 24: 0}, {5: 0, 15: 1, 25: 1, 35: 1}
    match = table(browns | blues | pinks | oranges | reds | stations, cash=(0, 0, 0))
    assert deals_for_a_group(match.timeline.state, 0) == [
        Offer(2, take_deeds=(3,)),
        Offer(1, give_deeds=(24,), take_deeds=(19,)),
        Offer(1, give_deeds=(16, 18), take_deeds=(21, 23)),
    ]
    match.play(2, MarkNotForSale(3))
    assert [deal.to for deal in deals_for_a_group(match.timeline.state, 0)] == [1, 1]
