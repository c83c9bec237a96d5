import pytest

from sobremesa.core import load_match, new_match
from sobremesa.core.monopoly import Accept, Decline, EndTurn, MarkNotForSale, MuteOffers, Offer, Refuse, Roll
from sobremesa.core.monopoly.rules.trades import is_welcome, offers_answered_by, was_turned_down
from tests.core.monopoly.table import BROWN, Table, landing, own


def test_a_trade_exchanges_cash_deeds_and_jail_cards():
    table = Table({}, {"jail_cards": ["ch_jail_free"]}, deeds=own(1, 1, 5) | own(2, 39))
    table.play(
        Offer(2, give_deeds=(5, 1), give_cards=("ch_jail_free",), take_cash=30, take_deeds=(39,)), seat=1
    )
    table.play(Accept())
    assert (table.cash, table.owners(1, 5, 39), table.to_act) == ([1500, 1530, 1470], [2, 2, 1], 0)
    assert [player.jail_cards for player in table.state.players] == [(), (), ("ch_jail_free",)]


def test_while_an_offer_is_open_only_its_receiver_acts_and_only_to_answer():
    table = Table(deeds=own(0, 1) | own(1, 3) | own(2, 5)).play(Offer(1, give_cash=5))
    assert [table.match.legal(seat) for seat in range(3)] == [[], [Refuse(), Accept()], []]
    assert table.refusal(Offer(2, give_cash=1)) == "no_such_partner"
    assert table.refusal(Offer(1, give_cash=1), seat=0) == "not_now"
    assert (table.play(Refuse()).cash, table.step) == ([1500] * 3, "to_roll")


def test_a_counter_replaces_the_offer():
    table = Table(deeds=own(1, 39)).play(
        Offer(1, give_cash=400, take_deeds=(39,)), Offer(0, give_deeds=(39,), take_cash=600)
    )
    assert (table.to_act, table.state.step().is_counter) == (0, True)
    assert (table.play(Accept()).cash, table.step) == ([900, 2100, 1500], "to_roll")


@pytest.mark.parametrize(
    ("offer", "reason"),
    [
        (Offer(1), "empty_offer"),
        (Offer(0, give_cash=1), "no_such_partner"),
        (Offer(2, give_cash=1), "no_such_partner"),
        (Offer(1, give_cash=11), "not_enough_cash"),
        (Offer(1, take_cash=20), "they_lack_cash"),
        (Offer(1, give_deeds=(5, 5)), "listed_twice"),
        (Offer(1, give_deeds=(15,)), "not_your_deed"),
        (Offer(1, take_deeds=(5,)), "not_their_deed"),
        (Offer(1, give_cards=("ch_jail_free",)), "no_jail_card"),
        (Offer(1, take_cards=("ch_jail_free",)), "not_their_card"),
        (Offer(1, give_deeds=(1,)), "group_has_buildings"),
        (Offer(1, give_deeds=(1, 3)), "group_has_buildings"),
        (Offer(1, take_deeds=(15,)), None),
        (Offer(1, give_cash=1, take_deeds=(15,)), "cannot_pay_fees"),
        (Offer(1, give_deeds=(39,)), "they_cannot_pay_fees"),
        (Offer(1, give_cash=1, give_deeds=(39,)), None),
        (Offer(1, give_cash=-1), "malformed_action"),
    ],
)
def test_an_offer_must_be_one_that_could_be_carried_out(offer, reason):
    deeds = own(0, 1, 5) | own(0, 3, level=1) | own(0, 39, mortgaged=True) | own(1, 15, mortgaged=True)
    assert Table({"cash": 10}, {"cash": 19}, {"bankrupt": True}, deeds=deeds).refusal(offer) == reason


def test_built_streets_can_be_traded_all_together_under_that_house_rule():
    table = Table(deeds=own(0, 1) | own(0, 3, level=1), trade_buildings=True)
    assert (
        table.refusal(Offer(1, give_deeds=(3,)))
        == table.refusal(Offer(1, give_deeds=(1,)))
        == "group_goes_together"
    )
    table.play(Offer(1, give_deeds=BROWN), Accept())
    assert (table.owners(*BROWN), table.levels(BROWN), table.bank) == ([1, 1], [0, 1], (31, 12))


def test_a_debtor_trades_only_to_keep_their_means_or_cover_their_debts():
    table = landing(4, {"cash": 0}, deeds=own(0, 5))  # owes 200, with means of 100
    assert [table.refusal(Offer(1, give_deeds=(5,), take_cash=cash)) for cash in (99, 100)] == [
        "cheats_creditor",
        None,
    ]
    table = landing(4, {"cash": 0}, deeds=own(0, 5, 39))  # with means of 300
    assert [table.refusal(Offer(1, give_deeds=(39,), take_cash=cash)) for cash in (99, 100)] == [
        "cheats_creditor",
        None,
    ]
    table.play(Offer(1, give_deeds=(39,), take_cash=250))
    assert table.refusal(Offer(0, give_cash=99, take_deeds=(39,))) == "cheats_creditor"
    assert (table.play(Accept()).cash[0], table.step) == (50, "to_end_turn")


def test_the_table_remembers_offers_but_stops_nobody():
    offer = Offer(1, give_cash=9, take_deeds=(5, 39))
    table = Table(seats=2, deeds=own(1, 5, 39), dice=(4, 6) * 2).play(offer, Refuse("too_little"))
    assert [(past.answer, past.objection) for past in offers_answered_by(table.state, 1)] == [
        ("refused", "too_little")
    ]
    assert (is_welcome(table.state, 0, 1), is_welcome(table.state, 1, 0), table.refusal(offer)) == (
        False,
        True,
        None,
    )
    table.play(*[Roll(), EndTurn()] * 2)
    assert is_welcome(table.state, 0, 1)
    assert was_turned_down(table.state, Offer(1, give_cash=9, take_deeds=(39, 5)).trade(table.state, 0))
    assert not was_turned_down(table.state, Offer(1, give_cash=10, take_deeds=(5, 39)).trade(table.state, 0))


def test_only_the_latest_offers_are_remembered():
    table = Table()
    for cash in range(1, 261):
        table.play(Offer(1, give_cash=cash), Refuse())
    assert [past.trade.give_cash for past in table.first.offers] == list(range(5, 261))


def test_no_more_offers_can_be_asked_and_withdrawn_at_any_time():
    table = landing(39).play(Decline()).play(MuteOffers(), MuteOffers(1, muted=False), seat=2)
    assert [is_welcome(table.state, offerer, 2) for offerer in (0, 1)] == [False, True]
    assert (table.step, table.to_act) == ("auction", 0)


def test_an_offer_for_the_street_that_completes_a_group_is_listed_once():
    table, offer = Table(deeds=own(0, 37) | own(1, 39)), Offer(1, give_cash=800, take_deeds=(39,))
    assert offer in table.legal
    assert offer not in table.play(offer, Refuse()).legal


def test_a_deed_not_for_sale_is_asked_for_in_no_listed_offer_until_the_mark_is_taken_off():
    table, offer = Table(deeds=own(0, 37) | own(1, 39)), Offer(1, give_cash=800, take_deeds=(39,))
    assert offer not in table.play(MarkNotForSale(39), seat=1).legal
    assert offer in table.play(MarkNotForSale(39, marked=False), seat=1).legal


def test_only_its_owner_marks_a_deed_and_the_mark_does_not_outlast_a_sale():
    table = Table(deeds={"39": {"owner": 1, "not_for_sale": True}})
    assert table.refusal(MarkNotForSale(39, marked=False)) == "not_your_deed"
    assert table.state.not_for_sale == 1 << 39
    assert table.play(Offer(1, give_cash=1, take_deeds=(39,)), Accept()).state.not_for_sale == 0


def test_the_mark_travels_in_a_save_and_in_a_position(tmp_path):
    match = new_match("monopoly", ["Ana", "Bruno"], position={"deeds": {"39": {"owner": 1}}})
    match.play(1, MarkNotForSale(39))
    match.save(tmp_path / "game.sobremesa")
    position = load_match(tmp_path / "game.sobremesa").position()
    assert position["deeds"]["39"]["not_for_sale"] is True
    assert new_match("monopoly", ["Ana", "Bruno"], position=position).position() == position
