"""What keeps a table fair and moving when its people cannot see each other."""

import pytest

from sobremesa.core.monopoly import (
    Accept,
    Bid,
    CallTime,
    Decline,
    EndTurn,
    Mortgage,
    MuteOffers,
    Offer,
    Refuse,
    Resign,
    Roll,
)
from sobremesa.host.shared.proposal import Undo
from sobremesa.host.who_moves_when import Attention, Tempo, Waiting
from sobremesa.net.attendance import HintTaken
from tests.core.monopoly.table import own
from tests.net.rig import Rig

DAY = 24 * 3600


@pytest.fixture
def sit(tmp_path):
    def sit(players=("open", "open"), position=None, has_screen=False, **more):
        start = {"players": [{} for _ in players], "deeds": own(0, 1) | own(1, 39), **(position or {})}
        rig = Rig(tmp_path, players=players, position=start, **more)
        return rig, *rig.seat_everyone(has_screen=has_screen)

    return sit


def actions(visit):
    return [move.action for move in visit.game.timeline.moves]


def test_my_own_last_move_is_taken_back_freely_while_it_has_shown_nothing(sit):
    rig, ana, bo = sit()
    rig.move(ana, Mortgage(1))
    assert rig.answer(bo.undo()) == "nothing_to_undo"
    assert rig.answer(ana.undo()) is None
    assert (actions(bo), bo.game.timeline.labels.assisted) == ([], False)


@pytest.mark.parametrize(("answers", "left"), [((True, True), []), ((True, False), [Roll()])])
def test_an_undo_past_a_roll_needs_every_other_person(sit, answers, left):
    rig, ana, *others = sit(("open",) * 3)
    rig.move(ana, Roll())
    rig.answer(ana.undo())
    for seat, (other, agrees) in enumerate(zip(others, answers, strict=True), 1):
        assert actions(ana) == [Roll()]
        assert rig.answer(other.answer(seat, agrees)) is None
    assert (actions(ana), ana.game.status.vote) == (left, None)
    assert rig.answer(ana.undo()) == ("already_asked" if left else "nothing_to_undo")


@pytest.mark.parametrize(("undo", "refusal"), [(Undo.OWN, "needs_consent"), (Undo.OFF, "undo_is_off")])
def test_asking_to_undo_can_be_turned_off(sit, undo, refusal):
    rig, ana, _ = sit(undo=undo)
    rig.move(ana, Roll())
    assert (ana.game.status.undo_to, rig.answer(ana.undo())) == (None, refusal)


def test_a_turn_whose_end_was_taken_back_does_not_end_by_itself(sit):
    rig, ana, _ = sit(("open", "open"), {"pending": [{"type": "to_end_turn"}]}, has_screen=True)
    assert rig.move(ana, EndTurn()) is None
    assert rig.answer(ana.undo()) is None
    rig.wait(60)
    assert (actions(ana), ana.game.status.waiting) == ([], Waiting.PERSON)


def test_an_answer_to_an_undone_offer_never_takes_a_new_one_even_after_a_crash(sit):
    rig, ana, bo = sit()
    rig.move(ana, Offer(1, give_cash=900, take_deeds=(39,)))
    seen = bo.game.revision
    rig.answer(ana.undo())
    rig.crash()
    rig.move(ana, Offer(1, give_cash=1, take_deeds=(39,)))
    assert rig.move(bo, Accept(), after=seen) == "stale"


def test_a_yes_to_an_undo_is_not_a_yes_to_ending_the_game(sit):
    rig, ana, bo = sit()
    rig.move(ana, Mortgage(1))
    rig.move(bo, Mortgage(39))
    rig.answer(ana.undo())
    bo.wire.tamper = lambda message: message if type(message).__name__ == "Done" else None
    rig.answer(ana.answer(0, False))
    rig.move(ana, CallTime())
    assert rig.answer(bo.answer(1, True)) == "stale"


def test_calling_time_needs_consent_and_any_move_ends_the_vote(sit):
    rig, ana, bo = sit()
    rig.move(bo, CallTime())
    assert (ana.game.status.vote.people, actions(ana)) == ((0,), [])
    rig.move(ana, Mortgage(1))
    assert rig.answer(ana.answer(0, True)) == "no_vote"
    rig.move(bo, CallTime())
    rig.answer(ana.answer(0, True))
    assert (actions(ana)[-1], ana.verdict.fault) == (CallTime(), None)


def test_three_offers_a_round_may_interrupt_and_none_reaches_who_has_muted_them(sit):
    rig, ana, bo = sit()
    for cash in (1, 2, 3):
        assert rig.move(bo, Offer(0, give_cash=cash)) is None
        rig.move(ana, Refuse())
    assert rig.move(bo, Offer(0, give_cash=4)) == "too_many_offers"
    rig.answer(bo.submit(1, MuteOffers(0), bo.game.revision, then=[Offer(0, give_cash=4)]))
    assert actions(ana)[-1] == MuteOffers(0)
    assert rig.move(ana, Offer(1, give_cash=5)) == "offers_muted"


def test_a_bid_limit_is_secret_outlives_a_crash_and_bids_for_the_absent(sit):
    buying = [{"type": "to_end_turn"}, {"type": "to_buy", "square": 6}]
    rig, ana, bo = sit(position={"players": [{"square": 6}, {}], "pending": buying})
    rig.move(ana, Decline())
    first, second = (ana, bo) if ana.game.match.to_act == 0 else (bo, ana)
    seat = second.gathering.my_seats[0]
    rig.answer(second.leave_limit(seat, 77, second.game.revision))
    assert (first.game.status.bid_limits, second.game.status.bid_limits) == ({}, {seat: 77})
    second.close()
    rig.wait(0)
    rig.crash()
    rig.move(first, Bid(70))
    assert actions(first)[-1] == Bid(77)


def test_a_bot_decides_once_when_the_clock_runs_out_and_downtime_is_not_charged(sit):
    rig, ana, _ = sit(clock=DAY)
    rig.wait(DAY / 2)
    rig.tables.tidy()
    rig.crash(downtime=5 * DAY)
    rig.wait(DAY / 2 - 600)
    assert actions(ana) == []
    rig.wait(1200)
    assert [(move.seat, move.auto) for move in ana.game.timeline.moves] == [(0, True)]


def test_the_clock_does_not_play_out_a_game_that_everyone_has_left(sit):
    rig, ana, bo = sit(clock=10)
    ana.close()
    bo.close()
    rig.wait(DAY)
    assert rig.table.timeline.cursor == 1


def test_a_bot_may_stand_in_after_a_minute_deals_in_nothing_and_gives_the_seat_back(sit):
    rig, ana, bo = sit()
    bo.close()
    rig.wait(59)
    assert rig.answer(ana.stand_in(1)) == "not_away"
    rig.wait(2)
    assert (ana.gathering.chairs[1].is_here, ana.gathering.chairs[1].may_get_stand_in) == (False, True)
    assert rig.answer(ana.stand_in(1)) is None
    rig.move(ana, Offer(1, give_cash=1400, take_deeds=(39,)))
    assert actions(ana)[-1] == Refuse()
    rig.visit(bo.link)
    rig.move(ana, Offer(1, give_cash=1300, take_deeds=(39,)))
    rig.wait(100)
    assert (ana.game.match.to_act, ana.gathering.chairs[1].has_stand_in) == (1, False)


def test_a_stand_in_offers_no_deal_where_the_same_bot_would(sit, tmp_path):
    deeds, ending = own(0, 16, 18, 39) | own(1, 19, 37), [{"type": "to_end_turn"}]
    rig, ana, bo = sit(position={"deeds": deeds, "pending": ending})
    rig.answer(ana.stand_up())
    rig.wait(1)
    assert actions(bo)[0] == EndTurn()
    position = {"players": [{}, {}], "deeds": deeds, "pending": ending}
    other = Rig(tmp_path / "other", players=("bot:medium", "open"), position=position)
    [cy] = other.seat_everyone()
    other.wait(1)
    assert isinstance(actions(cy)[0], Offer)


@pytest.mark.parametrize(("attention", "seconds"), [(Attention.SHOWING, 8), (Attention.BUSY, 30)])
def test_bots_wait_for_a_screen_but_not_for_ever_nor_twice(sit, attention, seconds):
    rig, ana = sit(("open", "bot:easy"), {"pending": [{"type": "to_end_turn"}]}, has_screen=True)
    ana.attend(attention, ana.game.revision)
    rig.move(ana, EndTurn())
    waiting_at = ana.game.revision
    rig.wait(seconds - 1)
    assert ana.game.revision == waiting_at
    rig.wait(5)
    assert ana.game.revision >= waiting_at + 2


def test_bots_go_on_as_soon_as_the_last_screen_has_shown_the_move(sit):
    rig, ana, bo = sit(("open", "bot:easy", "open"), {"pending": [{"type": "to_end_turn"}]}, has_screen=True)
    for guest in (ana, bo):
        guest.attend(Attention.SHOWING, guest.game.revision)
    rig.move(ana, EndTurn())
    waiting_at = ana.game.revision
    ana.attend(Attention.READY, waiting_at)
    rig.wait(3)
    assert ana.game.revision == waiting_at
    bo.attend(Attention.READY, waiting_at)
    rig.wait(3)
    assert ana.game.revision > waiting_at


def test_hold_stops_the_bots_for_half_a_minute_at_most(sit):
    rig, ana = sit(("open", "bot:easy"), {"pending": [{"type": "to_end_turn"}]})
    rig.answer(ana.set_tempo(Tempo.HOLD))
    rig.move(ana, EndTurn())
    rig.wait(25)
    assert ana.game.status.waiting is Waiting.HELD
    rig.wait(6)
    assert (ana.game.status.tempo, ana.game.match.to_act) == (Tempo.USUAL, 0)


def test_a_hint_is_announced(sit):
    rig, ana, bo = sit()
    ana.mark_assisted()
    rig.wait(0)
    assert (rig.heard.count(HintTaken(0)), bo.game.timeline.labels.assisted) == (2, True)


def test_a_beaten_bot_offers_the_game_to_a_guest(sit):
    hotels = {str(square): {"owner": 0, "level": 5} for square in (11, 13, 14, 16, 18, 19)}
    start = {"to_act": 1, "round": 20, "players": [{"cash": 4000}, {"cash": 100}], "deeds": hotels}
    rig, ana = sit(("open", "bot:easy"), start, has_screen=True)
    rig.wait(1)
    assert (ana.game.status.vote.proposer, actions(ana)) == (1, [])
    rig.answer(ana.answer(0, True))
    assert (actions(ana), ana.verdict.fault) == ([Resign()], None)
