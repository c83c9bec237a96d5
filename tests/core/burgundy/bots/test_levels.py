from itertools import pairwise

import pytest

from sobremesa.core import new_match
from sobremesa.core.analysis.arena import Tournament, play_tournament
from sobremesa.core.burgundy import Place, Take, TakeWorkers
from tests.core.burgundy.bots.seats import play_turn
from tests.core.burgundy.table import Table, last_turn

PLANNERS = ["medium", "hard", "expert"]
CHAIN = {"storage": ["city_hall", "castle", "pig_4"], "duchy": {1: "castle", 2: "castle", 5: "pig_2"}}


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


@pytest.mark.parametrize("level", ["random", "easy", "medium", "hugo", "hard", "expert"])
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
