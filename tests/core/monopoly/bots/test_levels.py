"""What the levels that people play against should do at the table."""

import pytest

from sobremesa.core.monopoly import (
    Accept,
    AskCash,
    AskStreet,
    Build,
    Buy,
    ClaimRent,
    Decline,
    EndTurn,
    GoBankrupt,
    HandOver,
    Lift,
    MarkNotForSale,
    Mortgage,
    MuteOffers,
    Offer,
    PayFine,
    Refuse,
    Roll,
    Stay,
    Travel,
)
from sobremesa.core.monopoly.board import DEEDS
from tests.core.monopoly.bots.seats import BOTS, LEVELS, STRONG, TURN_OVER, actions_of, choice, thinking
from tests.core.monopoly.table import BROWN, DARK_BLUE, GREEN, ORANGE, RED, YELLOW, Table, landing, own

NEAR_ORANGE = {"square": 11}
SWAPPABLE = own(0, 16, 18, 24) | own(1, 19, 21, 23)


def first_offer(bot, deeds, *before):
    """What the bot offers at the start of a turn or at its end, if anything."""
    for position in ({}, TURN_OVER):
        table = Table(seats=4, deeds=deeds, position=position)
        for action in before:
            table.play(action, seat=1)
        if isinstance(action := choice(bot, table), Offer):
            return action
    return None


@pytest.mark.parametrize("bot", LEVELS)
def test_a_bot_buys_the_street_that_completes_its_group(bot):
    assert choice(bot, landing(19, deeds=own(0, 16, 18))) == Buy()


@pytest.mark.parametrize("bot", LEVELS)
def test_a_bot_with_a_group_and_money_builds(bot):
    table = Table(deeds=own(0, *ORANGE), position=TURN_OVER)
    actions_of(bot, table)
    assert min(table.levels(ORANGE)) >= 3


@pytest.mark.parametrize("bot", ["medium", *STRONG])
def test_a_bot_mortgages_loose_deeds_for_its_third_houses(bot):
    railways = (5, 15) if bot == "hard" else ()  # for its doubled reserve
    table = Table(
        {"cash": 20},
        NEAR_ORANGE,
        deeds=own(0, *ORANGE, level=2) | own(0, 21, 26, 31, 37, 39, *railways),
        position=TURN_OVER,
    )
    played = actions_of(bot, table)
    assert [type(played[0]), type(played[-1])] == [Mortgage, Build]


@pytest.mark.parametrize("bot", ["medium", *STRONG])
def test_a_bot_offers_the_swap_that_gives_both_sides_a_group(bot):
    offer = first_offer(bot, SWAPPABLE)
    assert 19 in offer.take_deeds


@pytest.mark.parametrize("bot", ["medium", *STRONG])
def test_a_bot_makes_no_offer_to_who_wants_no_more(bot):
    assert first_offer(bot, SWAPPABLE, MuteOffers(0)) is None


@pytest.mark.parametrize("bot", ["dealer", "thrifty", "medium", *STRONG])
def test_a_bot_does_not_ask_for_a_deed_that_is_not_for_sale(bot):
    assert 19 in first_offer(bot, SWAPPABLE).take_deeds
    offer = first_offer(bot, SWAPPABLE, MarkNotForSale(19))
    assert offer is None or 19 not in offer.take_deeds


@pytest.mark.parametrize("bot", ["medium", *STRONG])
@pytest.mark.parametrize(
    ("offer", "objection"),
    [
        (Offer(1, give_cash=220, take_deeds=(19,)), "completes_your_group"),
        (Offer(1, give_deeds=(1,), take_deeds=(19,)), "helps_you_more"),
        (Offer(1, give_deeds=(31,), take_cash=300), "mortgaged"),
        (Offer(1, give_cash=800, take_deeds=RED), "breaks_my_group"),
        (Offer(1, give_cash=20, take_deeds=(5,)), "too_little"),
    ],
)
def test_a_lopsided_offer_is_refused_with_a_reason(bot, offer, objection):
    deeds = own(0, 1, 16, 18) | own(0, 31, mortgaged=True) | own(1, 3, 5, 19, *RED)
    table = Table(seats=4, deeds=deeds).play(MuteOffers(1), offer)  # so that it does not counter
    assert choice(bot, table) == Refuse(objection)


@pytest.mark.parametrize("bot", LEVELS)
def test_a_generous_offer_is_taken(bot):
    table = Table(deeds=own(0, 19) | own(1, 16, 18)).play(Offer(1, give_deeds=(19,), take_cash=150))
    assert choice(bot, table) == Accept()


@pytest.mark.parametrize("bot", STRONG)
def test_a_strong_bot_counters_a_poor_offer_but_not_a_counter(bot):
    poor = Offer(1, give_deeds=(24,), take_cash=1300, take_deeds=(29,))  # the reds for the yellows
    table = Table(seats=4, deeds=own(0, 24, 26, 27) | own(1, 21, 23, 29)).play(poor)
    counter = choice(bot, table)
    assert 24 in counter.take_deeds
    assert counter.give_cash < poor.take_cash
    assert isinstance(choice(bot, table.play(counter, poor)), Refuse)


@pytest.mark.parametrize("bot", STRONG)
def test_a_strong_bot_offers_less_to_who_has_sold_cheaply(bot):
    def price_after(answer):
        """The same table, but for how the record says that an earlier offer was answered."""
        table = Table({"cash": 4000}, seats=4, deeds=own(0, 6, 8, 16, 18) | own(1, 9, 19))
        position = table.play(Offer(1, give_cash=120, take_deeds=(9,)), Accept()).match.position()
        position["players"][0]["offers"][0]["answer"] = answer
        position["players"][0]["offered"] = []
        moment = TURN_OVER if bot == "expert" else {}
        table = Table(seats=4, position={**position, **moment, "round": 3})
        while isinstance(offer := choice(bot, table), Build):
            table.play(offer)
        assert offer.take_deeds == (19,)
        return offer.give_cash

    assert price_after("accepted") < price_after("refused")


def test_the_expert_tries_a_long_shot_only_on_who_has_sold_a_little_below_the_price():
    def choice_after(answer):
        table = Table(seats=4, deeds=own(1, 9, 19, 24, 39))  # no two of a group
        position = table.play(Offer(1, give_cash=100, take_deeds=(9,)), Accept()).match.position()
        position["players"][0]["offers"][0]["answer"] = answer
        position["players"][0]["offered"] = []
        return choice("expert", Table(seats=4, position={**position, **TURN_OVER, "round": 3}))

    assert choice_after("accepted").take_deeds
    assert choice_after("refused") == EndTurn()


def test_a_bot_that_is_late_stops_looking_for_deals():
    table = Table(seats=4, deeds=SWAPPABLE, position=TURN_OVER)
    assert BOTS["expert"]().choose(table.state, 0, thinking(seconds=-1)) == EndTurn()


def test_the_expert_lets_a_deed_go_to_auction_when_no_rival_can_reach_its_price():
    assert choice("expert", landing(39, {}, {"cash": 100}, {"cash": 100})) == Decline()


@pytest.mark.parametrize("bot", ["medium", *STRONG])
def test_a_bot_leaves_jail_while_deeds_are_for_sale_and_stays_among_hotels(bot):
    jailed = {"square": 10, "in_jail": True}
    assert choice(bot, Table(jailed)) == PayFine()
    hotels = own(2, *DEEDS) | own(1, *ORANGE, level=5) | own(0, *GREEN, *DARK_BLUE, level=3)
    assert choice(bot, Table(jailed, deeds=hotels)) == Roll()


@pytest.mark.parametrize("bot", LEVELS)
def test_a_debtor_hands_over_deeds_when_mortgages_would_not_save_them(bot):
    deeds = own(1, *BROWN, level=5) | own(0, 26, 31)  # a rent of 450, against 560 in deeds that raise 280
    table = landing(3, {"cash": 0}, deeds=deeds)
    assert isinstance(actions_of(bot, table)[0], HandOver)
    assert not table.first.bankrupt
    assert choice(bot, landing(3, {"cash": 0}, deeds=deeds, pay_with_deeds=False)) == GoBankrupt()


@pytest.mark.parametrize("bot", LEVELS)
def test_a_bot_claims_its_rent(bot):
    assert choice(bot, landing(19, deeds=own(1, 19), claim_rent=True)) == ClaimRent()


@pytest.mark.parametrize("bot", LEVELS)
def test_a_bot_travels_past_hotels_and_stays_for_a_large_pot(bot):
    deeds = own(1, *DEEDS) | own(0, 15, 35)
    hotels = deeds | own(1, *RED, *YELLOW, level=5)
    assert choice(bot, landing(15, deeds=hotels, station_travel=True)) == Travel(35)
    pot = {"station_travel": True, "parking_pot": True}
    assert choice(bot, landing(15, deeds=deeds, position={"pot": 0}, **pot)) == Travel(35)
    assert choice(bot, landing(15, deeds=deeds, position={"pot": 3000}, **pot)) == Stay()


@pytest.mark.parametrize("bot", ["medium", *STRONG])
def test_in_a_forced_sale_a_bot_asks_for_a_strong_group_or_else_the_highest_price(bot):
    def price(deeds):
        table = Table(deeds=deeds, position=TURN_OVER, forced_trades=True)
        return choice(bot, table.play(EndTurn()))

    assert price(own(1, 6, 8, 19) | own(0, 9, 16, 18)) == AskStreet(19)
    assert price(own(1, 6, 8) | own(0, 9)) == AskCash(360)


@pytest.mark.parametrize("bot", LEVELS)
def test_in_the_last_round_a_bot_does_not_pay_interest(bot):
    def lifts(played_rounds):
        position = {**TURN_OVER, "round": played_rounds}
        return choice(bot, Table(deeds=own(0, 5, mortgaged=True), position=position, round_limit=30))

    assert [lifts(5), lifts(29)] == [Lift(5), EndTurn()]


@pytest.mark.parametrize("bot", ["medium", *STRONG])
def test_in_the_last_round_a_group_is_not_worth_more_than_its_prices(bot):
    def answer(played_rounds):
        deeds, position = own(0, 19) | own(1, 16, 18), {"round": played_rounds}
        table = Table(seats=4, deeds=deeds, position=position, round_limit=30)
        return type(choice(bot, table.play(MuteOffers(1), Offer(1, give_deeds=(19,), take_cash=400))))

    assert [answer(2), answer(29)] == [Accept, Refuse]
