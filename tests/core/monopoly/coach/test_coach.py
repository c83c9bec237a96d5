from itertools import product

import pytest

from sobremesa.core import new_match
from sobremesa.core.analysis.review import choices, decision
from sobremesa.core.monopoly import (
    Accept,
    Bid,
    Build,
    Buy,
    Decline,
    EndTurn,
    Lift,
    Mortgage,
    Offer,
    Refuse,
    Roll,
)
from sobremesa.core.monopoly.board import squares_in
from sobremesa.core.monopoly.cards import CHEST, DECK_CARDS
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.preview import whole_groups
from sobremesa.core.monopoly.roster import ROSTER
from sobremesa.core.monopoly.steps import ToRoll
from tests.core.monopoly.bots.seats import BOTS, TURN_OVER, thinking
from tests.core.monopoly.table import GREEN, LIGHT_BLUE, ORANGE, RED, Table, landing, own
from tests.core.playing import people, played

COACH = ROSTER.coach()


def test_equal_players_have_about_equal_chances():
    assert COACH.outlook(Table(seats=4).state) == pytest.approx([0.25] * 4, abs=0.05)


def test_hotels_against_nothing_are_nearly_a_win():
    assert COACH.outlook(Table(deeds=own(1, *ORANGE, level=5)).state)[1] > 0.8


def test_a_debt_that_cannot_be_paid_leaves_no_chance():
    table = landing(19, {"cash": 10}, deeds=own(1, *ORANGE, level=5))
    assert COACH.outlook(table.state)[0] == 0


def test_a_hint_gives_the_move_its_reason_and_its_worth():
    advice, second = COACH.advise(landing(19, deeds=own(0, 16, 18), auctions=False).state, 0, 2)
    assert (advice.action, advice.reasons[0]) == (Buy(), "completes_group")
    assert advice.value - second.value > 0.03


@pytest.mark.parametrize("seed", range(3))
def test_the_coach_answers_at_any_moment_and_changes_nothing(seed):
    match = played("monopoly", 400, seed, options={"forced_trades": True, "station_travel": True})
    for number in range(0, match.timeline.cursor, 9):
        state, move = match.timeline.state_at(number), match.timeline.moves[number]
        before, seat = GAME.position(state), state.to_act()
        assert sum(COACH.outlook(state)) == pytest.approx(1, abs=1e-4)
        advice = COACH.advise(state, seat, 1)[0]
        assert GAME.refusal(state, seat, advice.action) is None
        if COACH.is_choice(state, move.seat, move.action):
            assert COACH.judge(state, move.seat, move.action).best.action == advice.action
        assert GAME.position(state) == before


def test_a_wild_bid_a_bad_deal_and_idle_cash_are_mistakes():
    auction = landing(1).play(Decline())
    assert COACH.judge(auction.state, 0, Bid(1200)).loss > 0.1
    deal = Table(deeds=own(0, 16, 18) | own(1, 19)).play(Offer(1, give_cash=50, take_deeds=(19,)))
    assert COACH.judge(deal.state, 1, Accept()).loss > 0.03
    assert COACH.judge(deal.state, 1, Refuse()).loss < COACH.judge(deal.state, 1, Accept()).loss
    deeds = own(0, *ORANGE) | own(1, *RED, level=1) | own(2, *LIGHT_BLUE, level=3)
    idle = Table({}, {"square": 11}, {"square": 10}, deeds=deeds, position=TURN_OVER)
    assert COACH.judge(idle.state, 0, EndTurn()).theme == "building"


@pytest.mark.parametrize("seed", range(2))
def test_a_review_ranks_a_planted_blunder_first(seed):
    """Hard plays against medium, but in the third round it gives away three deeds and 500."""
    match = new_match("monopoly", people(4), {"dealt_deeds": 3, "starting_cash": 2000}, seed)
    state, bots, blunder = match.timeline.state, [BOTS["hard"](), *[BOTS["medium"]()] * 3], None
    while match.to_act is not None and state.round < 30:
        if not blunder and state.round == 2 and match.to_act == 0 and isinstance(state.step(), ToRoll):
            deeds, cash = state.players[0].deeds, state.players[0].cash
            given = tuple(squares_in(deeds & ~whole_groups(deeds)))[:3]
            match.play(0, Offer(1, give_cash=min(500, cash), give_deeds=given))
            blunder = match.timeline.cursor
            match.play(1, Accept())
        match.play(match.to_act, bots[match.to_act].choose(state, match.to_act, thinking()))
    own_moves = [each for each in choices(match.timeline, COACH) if match.timeline.moves[each - 1].seat == 0]
    worst = max(
        (decision(match.timeline, COACH, each) for each in own_moves), key=lambda each: each.verdict.loss
    )
    assert worst.move == blunder


def test_a_deal_and_a_lift_are_advised_before_the_roll_since_the_turn_may_end_by_itself():
    others = own(2, 1, 6, 11, 26, 31, 37, 5, 15) | own(3, 3, 8, 9, 13, 14, 27, 29, 32, 34, 39)
    deeds = own(0, 16, 18, 21) | own(1, 19, 23, 24) | others
    tables = [Table(*[{"cash": cash}] * 4, deeds=deeds) for cash in (1500, 1000, 600, 300)]
    split = next(each for each in tables if isinstance(COACH.advise(each.state, 0, 1)[0].action, Offer))
    assert COACH.is_choice(split.state, 0, Roll())
    assert COACH.judge(split.state, 0, Roll()).theme == "missed_deal"

    pledged = Table({"cash": 900}, deeds=own(0, 5, 15, 25) | own(0, 35, mortgaged=True))
    assert COACH.advise(pledged.state, 0, 1)[0].actions == [Lift(35), Roll()]
    assert not COACH.is_choice(pledged.state, 0, Roll())


def test_the_reasons_for_a_purchase_leave_out_the_building_that_follows_it():
    best = COACH.advise(landing(19, deeds=own(0, 16, 18), auctions=False).state, 0, 1)[0]
    assert any(isinstance(action, Build) for action in best.actions)
    assert not {"rent_rises", "third_house"} & set(best.reasons)


def test_a_hint_that_is_read_back_from_a_save_has_no_loss():
    """Compiled code once told equal actions apart."""
    for table in (landing(19), landing(19).play(Decline()), Table({"square": 10, "in_jail": True})):
        best = COACH.advise(table.state, 0, 1)[0]
        read_back = GAME.actions.decode(GAME.actions.encode(best.action), 3)
        assert COACH.judge(table.state, 0, read_back).played == best


def test_a_needless_mortgage_is_a_decision_only_if_it_costs_something():
    table = Table(deeds=own(0, 1, 5, 15, 25, 35), position=TURN_OVER)
    assert not COACH.is_choice(table.state, 0, Mortgage(1))
    exposed = Table({"cash": 150}, {"square": 28}, deeds=own(0, 5, 15, 25, 35), seats=2, position=TURN_OVER)
    assert COACH.is_choice(exposed.state, 0, Mortgage(35))


def test_a_raise_is_a_decision_only_if_it_costs_something():
    opening = landing(19, seats=2).play(Decline())
    raising = landing(19, seats=2).play(Decline(), Bid(10))

    assert COACH.is_choice(opening.state, opening.to_act, Bid(10))
    assert not COACH.is_choice(raising.state, raising.to_act, Bid(20))
    assert COACH.is_choice(raising.state, raising.to_act, Bid(1400))


def test_a_lift_with_the_last_cash_costs_only_its_interest():
    deeds = own(0, 39, mortgaged=True) | own(0, 21, 23, 24) | own(1, 16, 18, 19)
    table = Table({"cash": 220}, {"cash": 220}, deeds=deeds, seats=2)
    poorer = Table({"cash": 200}, {"cash": 220}, deeds=deeds, seats=2)  # Mayfair's is 20

    interest = COACH.outlook(table.state)[0] - COACH.outlook(poorer.state)[0]

    assert COACH.judge(table.state, 0, Lift(39)).loss <= interest + 1e-6


def waiting_costs(rival):
    table = Table({"cash": 900, "square": 15}, rival, deeds=own(0, *ORANGE), seats=2, position=TURN_OVER)
    verdict = COACH.judge(table.state, 0, EndTurn())
    assert isinstance(verdict.best.action, Build)
    return verdict.loss


def test_putting_off_building_costs_most_when_a_rival_is_about_to_land():
    """From the jail's square 14 rolls in 36 reach the oranges: only 2 for a prisoner, and none from 20."""
    visitor, prisoner, past = {"square": 10}, {"square": 10, "in_jail": True}, {"square": 20}

    assert waiting_costs(visitor) > 1.5 * max(waiting_costs(prisoner), waiting_costs(past))
    assert waiting_costs(past) > 0


def test_luck_adds_up_to_nothing_over_every_throw():
    """From square 23 no throw reaches a card but a 10, and the Community Chest has only one left."""
    *used, last = DECK_CARDS[CHEST]
    decks, total = {"chest": {"unseen": [last], "used": used}}, [0.0] * 3
    for dice in product(range(1, 7), repeat=2):
        table = Table({"square": 23}, deeds=own(1, *GREEN, level=3), dice=dice, position={"decks": decks})
        before = table.state.copy()
        luck = COACH.luck(before, table.play(Roll()).match.timeline.moves[-1], table.state)
        assert luck[0] < 0 or 23 + sum(dice) not in GREEN
        total = [sum(pair) for pair in zip(total, luck, strict=True)]
    assert total == pytest.approx([0] * 3, abs=1e-4)
