from dataclasses import replace

import pytest

from sobremesa.core import load_match, new_match
from sobremesa.core.log import TimeLimit
from sobremesa.core.monopoly import (
    Accept,
    Bid,
    Build,
    CallTime,
    Decline,
    EndTurn,
    GoBankrupt,
    Offer,
    Pass,
    Roll,
    WaiveRent,
)
from sobremesa.host.host import STALE
from sobremesa.host.outcome import identity_of
from sobremesa.host.updates import Decided, VoteLost
from sobremesa.host.who_moves_when import Attention, Tempo, Waiting
from tests.host.rig import Rig


def sit(players, cash=(), deeds=None, dice=()):
    people = [{"cash": amount} for amount in cash] or [{} for _ in players]
    position = {"to_act": 0, "players": people, "deeds": deeds or {}}
    return Rig.new("monopoly", players, position=position, upcoming={"dice": list(dice)})


def last_action(rig):
    return rig.timeline.moves[-1].action


def test_bots_with_a_chance_refuse_to_call_time():
    rig = sit(["Ana", "bot:expert", "bot:expert", "bot:expert"], [1501, 1500, 1500, 1500])
    rig.play(CallTime())
    rig.run()
    assert (rig.news(VoteLost), rig.status.waiting, rig.timeline.cursor) == (
        [VoteLost((1, 2, 3))],
        Waiting.PERSON,
        0,
    )


@pytest.mark.parametrize(("owner", "cash"), [(0, [3000, 20]), (1, [1400, 1500])])
def test_a_bot_agrees_to_call_time_if_it_has_no_chance_or_would_win(owner, cash):
    streets = (16, 18, 19, 21, 23, 24, 37, 39)
    deeds = {str(square): {"owner": owner, "level": 5} for square in streets}
    rig = sit(["Ana", "bot:easy"], cash, deeds)
    rig.play(CallTime())
    rig.run()
    assert [(news.outcome.winners, news.outcome.assisted) for news in rig.news(Decided)] == [([owner], False)]


def test_every_other_person_must_agree_to_call_time():
    rig = sit(["Ana", "Ben", "Cruz"], [1501, 1500, 1500])
    for answers, is_over in (([True, False], False), ([True, True], True)):
        rig.play(CallTime())
        rig.host.answer(0, True)  # her own word counts for nobody else
        for seat, agrees in enumerate(answers, 1):
            assert rig.status.vote.people[0] == seat
            rig.host.answer(seat, agrees)
        assert (rig.status.waiting is Waiting.OVER, rig.status.vote) == (is_over, None)


def test_time_cannot_be_called_as_the_tail_of_another_move():
    rig = sit(["Ana", "Ben"], dice=[4, 6])
    rig.play(Roll(), then=[CallTime()])
    assert last_action(rig) == Roll()


def test_an_answer_meant_for_an_undone_offer_does_not_take_a_new_one():
    rig = sit(["Ana", "Ben"], deeds={"39": {"owner": 1}})
    rig.play(Offer(1, give_cash=900, take_deeds=(39,)))
    seen = rig.replica.revision
    rig.host.undo()
    rig.play(Offer(1, give_cash=1, take_deeds=(39,)))
    assert rig.host.submit(1, Accept(), seen) == STALE


def test_several_actions_in_one_go_stop_at_the_first_refusal_and_are_undone_together():
    rig = sit(["Ana", "Ben"], [120, 1500], {"1": {"owner": 0}, "3": {"owner": 0}})
    rig.play(Build(1), then=[Build(3), Build(1), Roll()])
    assert (rig.state.levels[1], rig.state.levels[3], rig.timeline.cursor) == (1, 1, 2)
    rig.host.undo()
    assert rig.timeline.cursor == 0


def test_a_turn_with_a_card_to_read_is_not_ended_for_a_person_when_another_is_next():
    rig = Rig.case("late-click")
    rig.play(Roll())
    rig.wait(60)
    assert (rig.replica.to_act, rig.replica.legal(0)[0]) == (0, EndTurn())


@pytest.mark.parametrize(("squares", "waits"), [((1, 3), True), ((1, 5), False)])
def test_a_turn_waits_for_a_mortgage_to_be_lifted_only_in_a_whole_group(squares, waits):
    rig = sit(
        ["Ana", "Ben"],
        deeds={str(square): {"owner": 0, "mortgaged": True} for square in squares},
        dice=[4, 6],
    )
    rig.play(Roll())
    rig.wait(60)
    assert (rig.replica.to_act == 0) == waits


def test_unclaimed_rent_is_waived_after_five_seconds():
    rig = Rig.case("claiming")
    rig.play(Roll())
    rig.wait(4.9)
    assert (rig.status.seconds_left, last_action(rig)) == (1, Roll())
    rig.wait(0.2)
    assert last_action(rig) == WaiveRent()


@pytest.mark.parametrize("stop", [Tempo.HOLD, Attention.AWAY, Attention.BUSY])
def test_the_claim_clock_stands_still_under_hold_and_behind_other_screens(stop):
    rig = Rig.case("claiming")
    rig.play(Roll())
    rig.wait(2.5)
    rig.host.set_tempo(stop) if stop is Tempo.HOLD else rig.host.attend(stop, rig.replica.revision)
    rig.wait(600)
    rig.host.resume()
    rig.host.attend(Attention.READY, rig.replica.revision)
    rig.wait(2)
    assert (rig.status.seconds_left, last_action(rig)) == (1, Roll())


def test_a_standing_bid_raises_by_ten_up_to_its_limit_and_ends_with_the_auction():
    rig = sit(["Ana", "Ben"], dice=[2, 4])
    rig.play(Roll(), then=[Decline()])
    rig.host.leave_limit(0, 65, rig.replica.revision)
    for amount in (50, 61, 70):
        rig.play(Bid(amount))
        rig.wait(0.2)
    assert [move.action for move in rig.timeline.moves[2:] if move.seat == 0][:4] == [
        Bid(10),
        Bid(60),
        Bid(65),
        Pass(),
    ]
    assert (rig.state.owners[6], rig.status.bid_limits) == (1, {})


@pytest.mark.parametrize(("bid", "seconds"), [(90, 4), (150, 0.25)])
def test_a_bidder_without_the_cash_is_passed_for_later_if_a_mortgage_could_buy_a_bargain(bid, seconds):
    rig = sit(["Ana", "Ben"], [1500, 50], {"39": {"owner": 1}}, [2, 4])
    rig.play(Roll(), then=[Decline(), Bid(bid)])
    rig.wait(seconds - 0.05)
    assert last_action(rig) == Bid(bid)
    rig.wait(0.1)
    assert last_action(rig) == Pass()


def test_a_game_is_lost_as_soon_as_every_person_is_out():
    rig = Rig.case("about-to-lose")
    rig.play(Roll())
    rig.play(GoBankrupt())
    assert [(news.outcome.winners, news.outcome.scores[0]) for news in rig.news(Decided)] == [([], 0)]


def test_a_branch_is_the_same_game_and_swapped_seats_are_another():
    rig = Rig.new("monopoly", ["Ana", "Ben"])
    rig.play(Roll())
    swapped = new_match("monopoly", ["Ben", "Ana"], seed=1).timeline
    assert identity_of(rig.host.fork(0)) == identity_of(rig.timeline) != identity_of(swapped)


def test_a_time_limit_counts_only_play_survives_a_reload_and_ends_the_game_with_the_round(tmp_path):
    timeline = new_match("monopoly", ["Ana", "Ben", "Cruz"], seed=1).timeline
    timeline.labels = replace(timeline.labels, time_limit=TimeLimit(3))
    rig = Rig(timeline)
    rig.wait(61)
    rig.host.attend(Attention.AWAY, rig.replica.revision)
    rig.wait(3600)
    rig.host.save_as(tmp_path / "evening")
    rig = Rig(load_match(tmp_path / "evening").timeline)
    assert rig.status.minutes_left == 2

    rig.wait(121)
    assert (rig.status.minutes_left, rig.status.waiting) == (0, Waiting.PERSON)
    while rig.replica.to_act is not None:
        rig.play(rig.sensible())

    enders = [move.seat for move in rig.timeline.moves if move.action == EndTurn()]
    assert (sorted(enders), last_action(rig)) == ([0, 1, 2], CallTime())
