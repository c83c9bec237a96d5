"""Bots that have lost offer the game to the one person left."""

from dataclasses import replace

import pytest

from sobremesa.core.monopoly import CallTime, Resign
from sobremesa.host.concession import ROUNDS_OF_PEACE, Concession
from sobremesa.host.who_moves_when import Attention, Waiting
from tests.host.rig import Rig

HOTELS = {str(square): {"owner": 0, "level": 5} for square in (1, 3, 6, 8, 9, 11, 13, 14, 16, 18, 19)}


def lost(players=("Ana", "bot:easy"), cash=300, options=None, played=20, deeds=HOTELS):
    seats = [{"cash": cash + 4000}, *[{"cash": cash}] * (len(players) - 1)]
    start = {"to_act": len(players) - 1, "round": played, "players": seats, "deeds": deeds}
    return Rig.new("monopoly", list(players), options, position=start)


@pytest.mark.parametrize(("bots", "action"), [(1, Resign()), (3, CallTime())])
def test_the_person_may_take_the_win(bots, action):
    rig = lost(["Ana", *["bot:easy"] * bots])
    rig.run()
    vote = rig.status.vote
    assert (rig.status.waiting, vote.proposer, vote.people, rig.timeline.cursor) == (
        Waiting.VOTE,
        bots,
        (0,),
        0,
    )
    rig.host.answer(0, True)
    assert (rig.timeline.moves[-1].action, tuple(rig.state.winners)) == (action, (0,))


def test_who_plays_on_is_left_in_peace_for_ten_rounds():
    rig, asked_in = lost(cash=50_000), []
    while len(asked_in) < 2:
        if rig.status.vote:
            asked_in.append(rig.state.round)
            rig.host.answer(0, False)
        elif rig.status.waiting is Waiting.PERSON:
            rig.play(rig.sensible())
        elif not rig.executor.jobs:
            rig.ring()
        elif rig.executor.jobs[0][0].func.__name__ == "appraise":
            rig.executor.answer([0.96, 0.04])
        else:
            rig.executor.finish()
    assert asked_in == [20, 20 + ROUNDS_OF_PEACE]


@pytest.mark.parametrize("outcome", [lambda jobs: jobs.answer([0.94, 0.06]), lambda jobs: jobs.fail()])
def test_a_bot_with_some_hope_or_no_idea_plays_on(outcome):
    rig = lost()
    outcome(rig.executor)
    rig.executor.finish()
    rig.wait(1)
    assert rig.status.vote is None and rig.timeline.cursor == 1


@pytest.mark.parametrize(
    "table",
    [{"players": ["Ana", "Bruno", "bot:easy"]}, {"played": 3}, {"options": {"round_limit": 22}}],
    ids=["another person is still in", "early", "nearly over"],
)
def test_there_are_times_not_to_think_of_it(table):
    assert [job.func.__name__ for job, _ in lost(**table).executor.jobs] == ["choose"]


def test_the_offer_waits_until_the_person_is_free():
    rig = lost()
    rig.host.attend(Attention.BUSY, rig.replica.revision)
    rig.run()
    assert rig.status.vote is None
    rig.host.attend(Attention.READY, rig.replica.revision)
    assert rig.status.vote is not None


@pytest.mark.parametrize(("round_limit", "is_offered"), [(0, True), (40, False)])
def test_a_deal_is_conceded_unless_it_is_marked_by_the_final_lead(round_limit, is_offered):
    timeline = lost(options={"round_limit": round_limit}).timeline
    timeline.setup = replace(timeline.setup, deal="MESA")
    asked = []
    Concession(timeline).consider(1, [0], lambda: asked.append("chances"))
    assert bool(asked) is is_offered
