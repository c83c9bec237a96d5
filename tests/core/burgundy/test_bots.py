"""The levels and the coach."""

from collections import Counter
from itertools import pairwise, product
from random import Random

import pytest

from sobremesa.core import new_match
from sobremesa.core.ai.bot import Thinking
from sobremesa.core.analysis.arena import Tournament, play_tournament
from sobremesa.core.analysis.review import costliest, review
from sobremesa.core.burgundy import Place, Take, TakeWorkers
from sobremesa.core.burgundy.bots.search.beam import sensible_actions, start_of
from sobremesa.core.burgundy.bots.search.sampled_dice import sample_luck
from sobremesa.core.burgundy.bots.value.encoder import INPUTS, Encoder
from sobremesa.core.burgundy.roster import ROSTER
from sobremesa.core.burgundy.rules.draws import roll_dice
from tests.core.burgundy.table import Table, last_turn

PLANNERS = ["medium", "hard", "expert"]
CHAIN = {"storage": ["city_hall", "castle", "pig_4"], "duchy": {1: "castle", 2: "castle", 5: "pig_2"}}


def thinking(effort=0.2):
    return Thinking(1, effort)


def play_turn(match, level):
    bot, seat, rounds = ROSTER.levels[level](), match.to_act, match.timeline.state.rounds_played()
    played = []
    while (match.to_act, match.timeline.state.rounds_played()) == (seat, rounds):
        played.append(bot.choose(match.timeline.state, seat, thinking()))
        match.play(seat, played[-1])
    return played


@pytest.fixture(scope="module")
def medium_game():
    match = new_match("burgundy", ["bot:medium"] * 2, seed=2)
    match.play_bots()
    return match


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(["random", "easy", "medium", "hard"])))
def test_each_level_outscores_the_one_below_over_a_deal_played_from_both_seats(lower, higher):
    outcomes = list(play_tournament(Tournament("burgundy", [lower, higher], 2, 1, {})))

    assert sum(outcome.scores[1] - outcome.scores[0] for outcome in outcomes) > 0


@pytest.mark.parametrize("level", PLANNERS)
def test_a_planner_buys_a_tile_to_finish_a_chain(level):
    stored = {**CHAIN, "storage": ["city_hall", "pig_4"]}
    table = last_turn(dice=[3], silver=2, position={"black_depot": ["castle"]}, **stored)

    play_turn(table.match, level)

    assert [table.player.duchy.tiles[space].id for space in (11, 6)] == ["city_hall", "castle"]
    assert table.points("animals") == 6


@pytest.mark.parametrize("level", PLANNERS)
def test_a_planner_discards_its_dead_tile(level):
    table = Table(
        storage=["cow_4", "mine", "castle"],
        duchy=dict.fromkeys([24, 29, 33], "mine"),
        dice=[3, 3],
        position={"depots": {3: {"tiles": [None, "watchtower"]}}},
    )

    assert play_turn(table.match, level) == [Take(3, 1, 3, "mine"), Place("watchtower", 11, 3)]


def test_expert_takes_the_tile_that_its_rival_needs_and_hard_does_not():
    def first_action(level):
        mines = {24: "mine", 29: "mine"}
        table = Table(
            duchy={**mines, 33: "mine"},
            dice=[5],
            rivals=[{"duchy": mines, "dice": [5, 3]}],
            position={"phase": "E", "round": 5, "depots": {5: {"tiles": ["mine"]}}},
        )
        return play_turn(table.match, level)[0]

    assert (first_action("hard"), first_action("expert")) == (TakeWorkers(5), Take(5, 0, 5))


@pytest.mark.parametrize("level", ROSTER.levels)
@pytest.mark.parametrize("rounds", [2, 9])
def test_a_choice_is_the_same_when_only_the_undrawn_dice_and_tiles_differ(level, rounds, medium_game):
    timeline = medium_game.timeline
    start = next(n for n in range(timeline.cursor) if timeline.state_at(n).rounds_played() == rounds)
    choices, futures = [], []
    for seed in (1, 2):
        match = new_match("burgundy", ["bot:random"] * 2, position=medium_game.position(start), seed=seed)
        choices.append(play_turn(match, level))
        match.play_bots(1)
        futures.append([player["rolled"] for player in match.position()["players"]])

    assert choices[0] == choices[1]
    assert futures[0] != futures[1]


@pytest.mark.parametrize("seat", [0, 1])
def test_six_batches_of_luck_give_each_seat_every_roll_as_often_as_two_dice_do(seat, medium_game):
    state, rng = medium_game.timeline.state_at(20), Random(1)

    lucks = [luck for batch in range(6) for luck in sample_luck(state, batch, rng)]

    rolls = Counter(tuple(sorted(roll_dice(state, luck, seat))) for luck in lucks)
    assert rolls == Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=2))


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_late_bot_samples_no_dice(level, medium_game):
    def has_sampled(seconds):
        bot, states = ROSTER.levels[level](), map(medium_game.timeline.state_at, range(0, 60, 10))
        turns = [turn for state in states for turn in bot.rank(state, Thinking(1, 0.2, seconds))]
        return len({turn.weight for turn in turns}) > 1

    assert (has_sampled(-1.0), has_sampled(None)) == (False, True)


def test_remembered_inputs_are_those_worked_out_afresh(medium_game):
    def row(encoder, line, seat):
        blocks = []
        encoder.encode(line.state, seat, line.is_finished, blocks)
        return b"".join(blocks)

    shared = Encoder()
    for count in range(0, medium_game.timeline.cursor, 12):
        start = start_of(medium_game.timeline.state_at(count))
        for line in [start.then(action) for action in sensible_actions(start.state, True)]:
            for seat in (0, 1):
                assert row(shared, line, seat) == row(Encoder(), line, seat)
    assert len(row(shared, start, 0)) == INPUTS


def test_the_outlook_starts_near_a_strong_players_score_and_ends_at_the_final_score(medium_game):
    coach, timeline = ROSTER.coach(), medium_game.timeline

    assert all(170 < score < 240 for score in coach.outlook(timeline.state_at(0)))
    assert coach.outlook(timeline.state) == timeline.game.scores(timeline.state)


def test_a_hint_has_the_best_action_its_worth_and_a_reason():
    table = last_turn(storage=["mine"], duchy={24: "mine", 29: "mine"}, dice=[3])

    advice = ROSTER.coach().advise(table.state, 0, thinking())

    # 6 + 2 + 5 points and the mine's silver, against one point for two workers.
    assert (advice.action, advice.reason, advice.worth) == (Place("mine", 33, 3), "completes_colour", 13)


def test_review_ranks_a_planted_blunder_worst():
    miner = {"duchy": {24: "mine", 29: "mine"}, "storage": ["mine", "ship", "cow_2"], "dice": [3, 5]}
    position = {"phase": "D", "round": 5, "depots": {5: {"tiles": [None, "monastery_1"]}}}
    table = Table(position=position, **miner)
    table.play(Take(5, 1, 5, "mine"))
    while table.match.to_act is not None:
        play_turn(table.match, "hard")

    worst = costliest(review(table.match.timeline, ROSTER.coach(), [0]), 1)[0]

    assert worst.move == 1
    assert worst.advice.worth > 8
