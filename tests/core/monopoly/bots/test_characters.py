"""Each character's style shows in its play."""

from sobremesa.core.monopoly import Bid, Buy, Decline, Mortgage, Offer, Pass, Refuse, Roll
from tests.core.monopoly.bots.seats import TURN_OVER, choice
from tests.core.monopoly.table import Table, own

PINK_STREET, LIGHT_BLUE_STREET = 11, 9
STATION, STREET_AT_ITS_PRICE = 15, 19


def landed_on(square, cash=1500):
    return Table({"square": square - 3, "cash": cash}, dice=(1, 2)).play(Roll())


def auctioned(square, **setup):
    """Both players have 730, and either may be the first to bid."""
    players = {"square": square - 3, "cash": 730}, {"cash": 730}
    return Table(*players, seats=2, dice=(1, 2), **setup).play(Roll(), Decline())


def test_pipo_mortgages_his_railway_and_bids_all_that_he_has():
    table = auctioned(PINK_STREET, deeds=own(0, 5) | own(1, STATION))
    pledge = choice("pipo", table)

    assert isinstance(pledge, Mortgage)
    assert choice("pipo", table.play(pledge)) == Bid(730 + 100)


def test_nina_gives_ten_for_another_colour_and_no_more():
    table = auctioned(LIGHT_BLUE_STREET)

    assert choice("nina", table) == Bid(10)
    assert choice("nina", table.play(Bid(10))) == Pass()


def test_nina_buys_only_the_pinks():
    assert [choice("nina", landed_on(each)) for each in (PINK_STREET, LIGHT_BLUE_STREET)] == [
        Buy(),
        Decline(),
    ]


def test_tomas_will_not_touch_his_savings_for_a_street_that_lola_buys():
    assert choice("tomas", landed_on(PINK_STREET)) == choice("easy", landed_on(PINK_STREET, 1000)) == Buy()
    assert choice("tomas", landed_on(PINK_STREET, 1000)) == Decline()


def test_bruno_sells_a_street_for_twice_its_price_but_not_a_railway():
    def is_refused(square):
        table = Table(deeds=own(1, square)).play(Offer(1, give_cash=400, take_deeds=(square,)))
        return isinstance(choice("bruno", table), Refuse)

    assert (is_refused(STREET_AT_ITS_PRICE), is_refused(STATION)) == (False, True)


def test_bruno_offers_more_than_its_price_for_a_second_railway():
    offer = choice("bruno", Table(deeds=own(0, 5) | own(1, STATION), position=TURN_OVER))

    assert offer.take_deeds == (STATION,) and offer.give_cash > 200


def test_hugo_counters_a_low_offer_that_medium_merely_refuses():
    poor = Offer(1, give_deeds=(24,), take_cash=1300, take_deeds=(29,))
    table = Table(seats=4, deeds=own(0, 24, 26, 27) | own(1, 21, 23, 29)).play(poor)

    assert isinstance(choice("medium", table), Refuse)
    assert choice("hugo", table).give_cash < poor.take_cash
