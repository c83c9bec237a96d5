import pytest

from sobremesa.core import SobremesaError, load_match, new_match
from sobremesa.core.monopoly import Accept, Offer, Resign, Roll
from tests.core.monopoly.table import BROWN, GREEN, RED, YELLOW, Table, own
from tests.core.playing import people


def start(position, **setup):
    return new_match("monopoly", people(3), position=position, **setup)


def test_an_empty_position_is_the_opening_with_seat_0_to_roll():
    opening = new_match("monopoly", people(3), upcoming={"dice": [6, 6, 1, 1, 1, 1]}).position()
    assert start({}).position() == {**opening, "dice": []}


def test_a_script_may_edit_the_deeds_and_who_is_to_act_alone():
    position = start({"deeds": own(0, 39)}).position() | {"to_act": 2, "deeds": own(1, 5)}
    edited = start(position).position()
    assert (edited["to_act"], edited["turn"], edited["deed_order"]) == (2, 2, [5])


def waiting(*steps, **position):
    return {"pending": [{"type": "to_end_turn"}, *steps], **position}


AUCTION = {
    "type": "auction",
    "lot": "deed",
    "square": 1,
    "bidders": [0, 1],
    "bid": 5,
    "leader": 1,
    "asker": -1,
}
DEBT = {"type": "debt", "debtor": 0, "creditor": 1, "amount": 2000, "reason": "rent", "square": 39}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"players": [{}]}, "3 items"),
        ({"players": [{"cash": -1}, {}, {}]}, "cash"),
        ({"players": [{"in_jail": True, "square": 3}, {}, {}]}, "stands elsewhere"),
        ({"players": [{"in_jail": True, "jail_turns": 3}, {}, {}]}, "too many turns"),
        ({"players": [{}, {"bankrupt": True, "cash": 5}, {}]}, "bankrupt"),
        ({"players": [{"bankrupt": True}, {}, {}]}, "belongs to nobody"),
        ({"players": [{}, {"bankrupt": True}, {"bankrupt": True}]}, "fewer than two"),
        ({"players": [{"jail_cards": ["ch_jail_free"]}] * 3}, "twice"),
        ({"deeds": own(0, 2)}, "a key of position.deeds"),
        ({"deeds": own(3, 1)}, "owner"),
        ({"deeds": own(0, 5, level=1)}, "level"),
        ({"deeds": own(0, 1, level=1)}, "no single owner"),
        ({"deeds": own(0, 1) | own(0, 3, level=2)}, "unevenly"),
        ({"deeds": own(0, *BROWN, level=6)}, "past its hotel"),
        ({"deeds": own(0, *BROWN, level=1, mortgaged=True)}, "mortgaged street"),
        ({"deeds": own(0, *RED, *YELLOW, *GREEN, level=4)}, "more buildings"),
        ({"bank": {"houses": 3}}, "3 houses"),
        ({"pot": 5}, "pot"),
        ({"decks": {"chance": {"unseen": []}}}, "missing"),
        ({"winners": [0]}, "winners"),
        ({"debts": [DEBT]}, "nobody is asked"),
        ({"debts_put_off": True}, "no debt"),
        (waiting({"type": "to_pay", "seat": 1}, debts=[DEBT]), "ToPay"),
        (waiting({"type": "to_buy", "square": 39}), "ToBuy"),
        (waiting({"type": "walk_from_jail"}), "WalkFromJail"),
        (waiting({"type": "to_travel"}), "nothing to decide"),
        (waiting({**AUCTION, "bidders": []}), "Auction"),
        (waiting({**AUCTION, "bid": 1501}), "Auction"),
        (waiting(AUCTION, to_act=2), "to_act"),
        (waiting({"type": "dance"}), "dance"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(SobremesaError, match=cause):
        start(position)


@pytest.mark.parametrize(
    "upcoming",
    [{"dice": [7]}, {"dice": ["1"]}, {"chance": ["cc_go"]}, {"deeds": [0]}, {"deeds": [1, 1]}, {"tiles": []}],
)
def test_only_real_dice_cards_and_deeds_can_be_given_in_advance(upcoming):
    with pytest.raises(SobremesaError, match="upcoming"):
        start({}, upcoming=upcoming)


def test_a_game_still_opens_after_the_largest_fortunes_went_in_one_payment(tmp_path):
    most = 10**12
    table = Table(*[{"cash": most}] * 8, seats=8)
    for seat in range(1, 8):
        table.play(Offer(seat, take_cash=most), Accept())
    table.play(Resign()).match.save(tmp_path / "rich.sobremesa")

    assert load_match(tmp_path / "rich.sobremesa").position() == table.match.position()


def test_each_player_has_their_own_dice():
    def first_roll_of_seat_1(match):
        return next(
            move.events[0] for move in match.timeline.moves if move.seat == 1 and move.action == Roll()
        )

    for seed in range(5):
        at_once, later = start({"to_act": 1}, seed=seed), start({}, seed=seed)
        for match in (at_once, later):
            while match.position()["turn"] != 2:
                match.play(match.to_act, match.legal(match.to_act)[0])
        assert first_roll_of_seat_1(at_once) == first_roll_of_seat_1(later)
