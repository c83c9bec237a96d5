from itertools import permutations
from statistics import fmean, stdev

import pytest

from sobremesa.core import new_match
from sobremesa.core.analysis.review import whole_report
from sobremesa.core.burgundy import Place, Take, TakeWorkers
from sobremesa.core.burgundy.game import GAME
from sobremesa.core.burgundy.roster import ROSTER
from sobremesa.core.chance import Chance
from sobremesa.core.log import Move
from tests.core.burgundy.bots.seats import play_turn
from tests.core.burgundy.table import Table, last_turn

MINER = {"duchy": {24: "mine", 29: "mine"}, "storage": ["mine"]}


@pytest.fixture(scope="module")
def coach():
    return ROSTER.coach()


def in_round(rounds, players=2):
    match = new_match("burgundy", list("ABCD"[:players]), seed=2)
    while match.timeline.state.rounds_played() < rounds and match.to_act is not None:
        play_turn(match, "pilar")
    return match


def test_a_hint_in_the_last_turn_counts_exactly(coach):
    best, second = coach.advise(last_turn(**MINER, dice=[3]).state, 0, 2)

    # 6 + 2 + 5 points and the mine's silver, against one point for two workers.
    assert (best.action, best.value - second.value) == (Place("mine", 33, 3), 13)
    assert {"wins_bonus", "finishes_region"} <= set(best.reasons)


@pytest.mark.parametrize(("players", "rounds"), [(2, 12), (3, 23)])
def test_a_review_gives_a_hints_figures_whatever_was_asked_before(coach, players, rounds):
    match = in_round(rounds, players)
    state, seat = match.timeline.state, match.to_act
    listed = coach.advise(state, seat, 3)
    reloaded = new_match("burgundy", list("ABCD"[:players]), position=match.position()).timeline.state
    reviewer = ROSTER.coach()

    verdicts = [reviewer.judge(reloaded, seat, advice.action) for advice in reversed(listed)][::-1]

    assert [(each.played.actions, each.played.value) for each in verdicts] == [
        (advice.actions, advice.value) for advice in listed
    ]
    assert [each.loss for each in verdicts] == [listed[0].value - advice.value for advice in listed]
    assert coach.advise(state, seat, 1) == listed[:1]


def test_following_a_hint_to_the_end_of_the_turn_loses_nothing(coach):
    match = in_round(23)
    while (seat := match.to_act) is not None:
        for action in coach.advise(match.timeline.state, seat, 1)[0].actions:
            assert coach.judge(match.timeline.state, seat, action).loss == 0
            match.play(seat, action)


def test_the_same_turn_in_another_order_is_no_mistake_and_no_next_best(coach):
    def table():
        return Table(**MINER, dice=[3, 5], position={"depots": {5: {"tiles": [None, "monastery_3"]}}})

    best, second = coach.advise(table().state, 0, 2)

    assert len(best.actions) == 2
    assert set(second.actions) != set(best.actions)
    for order in permutations(best.actions):
        played = table()
        for action in order:
            assert coach.judge(played.state, 0, action).loss == 0
            played.play(action)


def test_a_review_ranks_a_planted_blunder_worst_and_says_why(coach):
    position = {"phase": "D", "round": 5, "depots": {5: {"tiles": [None, "monastery_1"]}}}
    table = Table(position=position, **MINER | {"storage": ["mine", "ship", "cow_2"]}, dice=[3, 5])
    table.play(Take(5, 1, 5, "mine"))
    play_turn(table.match, "medium")

    worst = whole_report(table.match.timeline, coach).mistakes([0])[0]

    assert (worst.move, coach.scale.size(worst.verdict.loss), worst.verdict.theme) == (
        1,
        "blunder",
        "regions",
    )
    assert worst.verdict.best.reasons[0] == "finishes_in_time"


def test_the_forecast_starts_at_what_two_experts_score_and_ends_at_the_final_score(coach):
    timeline = in_round(25).timeline

    assert fmean(coach.outlook(timeline.state_at(0))) == pytest.approx(180, abs=10)
    assert coach.outlook(timeline.state) == GAME.scores(timeline.state)
    assert coach.chances(timeline.state) == coach.shares(timeline.state)


def test_chances_follow_the_score_and_add_up_to_one(coach):
    chances = coach.chances(Table(score=0, rivals=[{"score": 30}, {"score": 60}]).state)

    assert sum(chances) == pytest.approx(1)
    assert chances == sorted(chances)


def luck_of_roll(coach, chance):
    """For a player who needs a 3 in the last round."""
    before = last_turn(**MINER, dice=[1], position={"round": 4}).state
    action = TakeWorkers(1)
    after = before.copy()
    return coach.luck(before, Move(0, action, GAME.perform(after, 0, action, chance), False), after)


def test_the_roll_that_is_needed_is_lucky_and_an_average_one_is_not(coach):
    good, bad = (luck_of_roll(coach, Chance(1, {"dice": [die, die, 1, 2]})) for die in (3, 6))
    rolls = [luck_of_roll(coach, Chance(seed))[0] for seed in range(30)]

    assert good[0] > 0 > bad[0]
    assert good[1] == -good[0]
    assert abs(fmean(rolls)) < 3 * stdev(rolls) / len(rolls) ** 0.5


def test_the_set_up_is_luck_too_but_a_head_start_is_not(coach):
    def report(options):
        match = new_match("burgundy", ["A", "B"], options, seed=2)
        match.play(match.to_act, match.legal(match.to_act)[0])
        return whole_report(match.timeline, coach)

    even, ahead = report({}), report({"handicap": [30, 0]})

    assert even.summary(0).luck == pytest.approx(-even.summary(1).luck) != 0
    assert ahead.summary(0).luck == pytest.approx(even.summary(0).luck, abs=0.01)


def test_a_tile_that_finishes_a_colour_is_worth_more_than_one_with_no_room(coach):
    depots = {"black_depot": ["castle", "mine", None, None], "depots": {5: {"tiles": [None, None]}}}
    table = Table(
        duchy={**MINER["duchy"], 1: "castle", 2: "castle", 6: "castle"}, position={"phase": "D", **depots}
    )

    worths = coach.worths(table.state, 0)

    assert worths[0, 1] > worths[0, 0] + 3
    assert (0, 2) not in worths


def test_a_game_played_out_ends_with_each_seats_lead_and_leaves_the_state_alone(coach):
    table = last_turn(**MINER, dice=[3])
    position = table.match.position()

    # 13 points, and a silver from each of the three mines.
    assert coach.play_out(table.state, Chance(1)) == [16, -16]
    assert table.match.position() == position
