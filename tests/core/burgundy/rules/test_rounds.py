"""Set-up, rounds, phases and the end of the game."""

from collections import Counter

import pytest

from sobremesa.core import new_match
from sobremesa.core.burgundy import ChooseCastle, EndTurn, Place, TakeWorkers
from sobremesa.core.burgundy.events import CastleFounded, DepotFilled, DiceRolled, DieUsed, TurnBegan
from sobremesa.core.burgundy.rules.scoring import final_points, ranking
from sobremesa.core.burgundy.tiles import FACES
from tests.core.burgundy.table import Table, last_turn


def opening(players=2, options=None, seed=1, **upcoming):
    return new_match("burgundy", [f"P{seat}" for seat in range(players)], options, seed, upcoming=upcoming)


def all_events(players, bot="random", seed=1):
    match = new_match("burgundy", [f"bot:{bot}"] * players, seed=seed)
    match.play_bots()
    return [*match.timeline.opening, *(event for move in match.timeline.moves for event in move.events)]


def test_each_player_starts_with_a_castle_in_the_centre_one_silver_and_three_goods():
    for player in opening(4).position()["players"]:
        assert (player["score"], player["silver"], player["storage"], player["board"]) == (0, 1, [], 1)
        assert sum(player["goods"].values()) == 3
        assert {space: tile["type"] for space, tile in enumerate(player["duchy"]) if tile} == {18: "castle"}


def test_workers_and_turn_order_go_clockwise_from_the_first_player():
    position = opening(4, first_player=[2]).position()

    assert position["order"] == position["track"] == [2, 3, 0, 1]
    assert [player["workers"] for player in position["players"]] == [3, 4, 1, 2]
    assert position["to_act"] == 2


def test_any_seat_may_be_drawn_to_start():
    assert {opening(3, seed=seed).to_act for seed in range(20)} == {0, 1, 2}


def test_all_dice_are_rolled_at_once_and_the_white_die_places_the_next_goods():
    goods = [1, 1, 1, 2, 2, 2, 6, 5, 4, 3, 2]
    position = opening(dice=[1, 2, 3, 4], white_die=[5], goods=goods).position()

    assert [player["dice"] for player in position["players"]] == [[1, 2], [3, 4]]
    assert {n: depot["goods"] for n, depot in position["depots"].items() if depot["goods"]} == {"5": {"6": 1}}
    assert position["coming_goods"] == [5, 4, 3, 2]


def test_tiles_given_in_advance_are_dealt_first():
    position = opening(building=["bank", "church"], black=["pig_4", "pig_4"]).position()

    assert [position["depots"]["1"]["tiles"][0]["id"], position["depots"]["3"]["tiles"][1]["id"]] == [
        "bank",
        "church",
    ]
    # The box has only one, so the second is drawn.
    assert [tile["id"] == "pig_4" for tile in position["black_depot"]] == [True, False, False, False]


def test_off_the_standard_board_players_choose_a_castle_in_turn_before_the_deal_and_it_gives_nothing():
    match = opening(options={"board": 2}, first_player=[1])
    assert match.legal(1) == [ChooseCastle(space) for space in (3, 21, 33, 36)]
    assert match.position()["black_depot"] == []
    assert match.refusal(1, ChooseCastle(18)) == "wrong_colour"
    assert match.refusal(1, TakeWorkers(1)) == "choose_castle_first"

    match.play(1, ChooseCastle(21))
    match.play(0, ChooseCastle(3))

    position = match.position()
    assert (position["to_act"], position["pending"], len(position["black_depot"])) == (1, "dice", 4)
    assert [player["score"] for player in position["players"]] == [0, 0]
    assert match.refusal(1, ChooseCastle(3)) == "castle_already_chosen"


def test_random_boards_differ_and_are_never_the_lopsided_one():
    deals = [opening(4, {"board": "random"}, seed).position()["players"] for seed in range(15)]
    boards = [[player["board"] for player in players] for players in deals]

    assert all(len(set(deal)) == 4 for deal in boards)
    assert {board for deal in boards for board in deal} == {1, 2, 3, 4, 5, 6, 7, 9}


def test_everyone_has_25_turns_and_50_dice():
    events = all_events(3)

    assert Counter(event.seat for event in events if isinstance(event, TurnBegan)) == dict.fromkeys(
        range(3), 25
    )
    assert Counter(event.seat for event in events if isinstance(event, DieUsed)) == dict.fromkeys(
        range(3), 50
    )


def test_four_players_are_dealt_exactly_all_164_tiles():
    events = all_events(4)
    dealt = Counter(id for event in events if isinstance(event, DepotFilled) for id in event.tiles)
    dealt["castle"] += sum(isinstance(event, CastleFounded) for event in events)

    assert dealt.total() == 164
    assert dealt == {tile.id: tile.normal + tile.black for tile in FACES}


def test_a_seed_gives_each_seat_the_same_dice_and_the_same_deals_however_it_is_played():
    def luck(bot):
        events = all_events(2, bot, seed=5)
        rolls = [[e.dice for e in events if isinstance(e, DiceRolled) and e.seat == seat] for seat in (0, 1)]
        return rolls, [event for event in events if isinstance(event, DepotFilled)]

    assert luck("random") == luck("easy")


def test_a_depot_is_not_refilled_during_a_phase():
    table = Table(position={"round": 4, "depots": {1: {"tiles": ["bank", None]}}})

    table.finish_round()

    assert [tile and tile.id for tile in table.state.depots[1]] == ["bank", None]


def test_a_new_phase_replaces_the_depots_tiles_and_keeps_their_goods_and_what_is_stored():
    depots = {2: {"tiles": ["monastery_5"], "goods": {3: 2}}}
    table = Table(
        storage=["ship"],
        position={"round": 5, "depots": depots, "black_depot": ["monastery_7"]},
        upcoming={"white_die": [1]},
    )

    table.finish_round()

    position = table.match.position()
    assert (position["phase"], position["round"], len(position["coming_goods"])) == ("B", 1, 4)
    assert all(tile for depot in table.state.depots for tile in depot)
    assert sorted(tile.id for tile in table.state.boxed) == ["monastery_5", "monastery_7"]
    assert position["depots"]["2"]["goods"] == {"3": 2}
    assert table.stored == ["ship"]


@pytest.mark.parametrize(("phase", "round", "silver"), [("A", 4, 0), ("A", 5, 2), ("E", 5, 2)])
def test_mines_pay_at_the_end_of_every_phase(phase, round, silver):
    table = Table(duchy={24: "mine", 29: "mine"}, position={"phase": phase, "round": round})

    table.finish_round()

    assert table.player.silver == silver


def test_a_ship_changes_the_order_only_from_the_next_round():
    table = Table(
        storage=["ship"], dice=[2, 1], rivals=[{}] * 3, position={"order": [1, 2, 0, 3], "to_act": 0}
    )

    table.play(Place("ship", 17, 2), TakeWorkers(1))

    assert (table.match.to_act, table.state.track) == (3, (0, 1, 2, 3))
    table.finish_turn()
    assert table.state.order == (0, 1, 2, 3)


def test_a_ship_does_not_pass_a_marker_further_along():
    table = Table(
        storage=["ship"],
        dice=[2, 1],
        rivals=[{}, {"duchy": {17: "ship", 19: "ship"}}],
        position={"track": [2, 1, 0]},
    )

    table.play(Place("ship", 17, 2))

    assert table.state.track == (2, 0, 1)


def test_leftovers_score_at_the_end_and_stored_tiles_do_not():
    table = last_turn(score=10, silver=3, workers=5, goods={1: 2, 4: 2}, storage=["castle", "watchtower"])
    assert final_points(table.state, table.player) == {
        "monasteries": 0,
        "goods": 4,
        "silver": 3,
        "workers": 2,
    }

    table.play(EndTurn())

    assert (table.player.score, table.player.silver, table.player.workers) == (19, 3, 5)
    assert (table.match.to_act, table.match.position()["winners"]) == (None, [0])


@pytest.mark.parametrize(
    ("tie_break", "rival_score", "winner"),
    [("fewest-empty", 50, 0), ("most-empty", 50, 1), ("fewest-empty", 51, 1)],
)
def test_a_tie_is_broken_by_empty_spaces(tie_break, rival_score, winner):
    table = last_turn(
        score=50,
        duchy={11: "bank"},
        rivals=[{"score": rival_score}],
        options={"tie_break": tie_break},
        position={"track": [0, 1]},
    )

    table.play(EndTurn())

    assert table.match.position()["winners"] == [winner]


@pytest.mark.parametrize("track", [[0, 1, 2], [2, 0, 1]])
def test_a_full_tie_goes_to_the_later_player_on_the_track(track):
    table = last_turn(rivals=[{}, {}], position={"track": track})

    table.play(EndTurn())

    assert ranking(table.state) == track[::-1]
    assert table.match.position()["winners"] == track[-1:]


def test_a_ship_in_the_last_turn_can_lose_a_tie():
    table = last_turn(storage=["ship"], dice=[2], rivals=[{"duchy": {11: "bank"}}])

    table.play(Place("ship", 17, 2))

    assert table.match.position()["winners"] == [1]
