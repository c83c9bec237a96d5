"""The arena is fair, and repeats."""

import re
from concurrent.futures import Executor, Future

import pytest

from sobremesa.core import SobremesaError, load_match
from sobremesa.core.analysis.arena import Outcome, Tournament, play_tournament, standings
from sobremesa.core.processes import process_pool
from sobremesa.core.registry import GAME_IDS

FIRST = "tests.core.outside_bots:First"
DOZER = "tests.core.outside_bots:Dozer"


def saved(folder):
    return [load_match(path).timeline for path in sorted(folder.iterdir())]


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_deal_is_played_with_every_bot_in_every_seat(game, tmp_path):
    bots = ["easy", "random", FIRST]

    outcomes = list(play_tournament(Tournament(game, bots, 4, 7, {}, tmp_path, max_rounds=4)))

    games = saved(tmp_path)
    seatings = [[player.bot for player in each.labels.players] for each in games]
    assert seatings == [bots, [FIRST, "easy", "random"], ["random", FIRST, "easy"], bots]
    assert games[0].setup.seed == games[1].setup.seed == games[2].setup.seed != games[3].setup.seed
    for outcome, each, seating in zip(outcomes, games, seatings, strict=True):
        assert outcome.scores == [each.game.scores(each.state)[seating.index(bot)] for bot in bots]
        assert (each.game.rounds(each.state), outcome.wins) == (4, [0, 0, 0])


def test_a_win_goes_to_the_bot_wherever_it_sat(tmp_path):
    bots = ["easy", "random"]

    outcomes = list(play_tournament(Tournament("burgundy", bots, 2, 7, {}, tmp_path)))

    assert [outcome.wins for outcome in outcomes] == [[1, 0], [1, 0]]
    assert [each.game.winners(each.state) for each in saved(tmp_path)] == [[0], [1]]


def test_neighbouring_seeds_share_no_deal(tmp_path):
    for seed in (1, 2):
        list(play_tournament(Tournament(GAME_IDS[0], ["random"] * 2, 6, seed, {}, tmp_path / str(seed), 0)))

    assert len({each.setup.seed for seed in "12" for each in saved(tmp_path / seed)}) == 6


def test_the_result_is_the_same_in_other_processes():
    tournaments = [Tournament(game, ["easy", "random", FIRST], 5, 7, {}, max_rounds=6) for game in GAME_IDS]

    with process_pool(2) as pool:
        spread = [list(play_tournament(tournament, pool)) for tournament in tournaments]

    assert spread == [list(play_tournament(tournament)) for tournament in tournaments]


def test_a_shared_win_is_split_and_an_unfinished_game_is_nobodys():
    outcomes = [([1, 0], [30, 10]), ([0.5, 0.5], [20, 20]), ([0, 0], [5, 6]), ([1, 0], [45, 4])]

    result = standings(Tournament("any", ["a", "b"], 4, 0, {}), [Outcome(*each) for each in outcomes])

    assert (result["games"], result["unfinished"]) == (4, 1)
    figures = [(p["name"], p["wins"], p["win_rate"], p["mean_score"]) for p in result["players"]]
    assert figures == [("a", 2.5, 0.625, 25), ("b", 0.5, 0.125, 10)]
    assert all(p["interval"][0] < p["win_rate"] < p["interval"][1] for p in result["players"])


def test_the_game_in_which_a_bot_failed_is_named_and_kept(tmp_path):
    tournament = Tournament(GAME_IDS[0], ["easy", "tests.core.outside_bots:Crasher"], 2, 7, {}, tmp_path)

    with pytest.raises(SobremesaError, match=r"in game 1, move \d+, the bot .*Crasher failed"):
        list(play_tournament(tournament))

    [kept] = saved(tmp_path)
    assert kept.game.to_act(kept.state) == 1


def test_a_slow_bot_is_named_once_and_plays_on(caplog):
    tournament = Tournament(GAME_IDS[0], ["easy", DOZER], 1, 7, {}, max_rounds=3, patience=0.1)

    assert len(list(play_tournament(tournament))) == 1

    [message] = caplog.messages
    assert re.match(rf"in game 1, move \d+, the bot {DOZER} has not answered for 0.1 s", message)


def test_a_time_limit_stops_a_slow_bot_and_keeps_its_game(tmp_path):
    tournament = Tournament(GAME_IDS[0], ["easy", DOZER], 1, 7, {}, tmp_path, 3, time_limit=0.1)

    with pytest.raises(SobremesaError, match=r"in game 1, move \d+, .*Dozer did not answer within 0.1 s"):
        list(play_tournament(tournament))

    [kept] = saved(tmp_path)
    assert [move.seat for move in kept.moves].count(1) == 1


def test_a_time_limit_covers_the_making_of_a_bot():
    tournament = Tournament(
        GAME_IDS[0], ["easy", "tests.core.outside_bots:LateRiser"], 1, 7, {}, time_limit=0.1
    )

    with pytest.raises(SobremesaError, match=r"before game 1, .*LateRiser did not answer"):
        play_tournament(tournament)


def test_a_time_limit_that_is_kept_changes_nothing():
    tournament = Tournament(GAME_IDS[0], ["easy", FIRST], 2, 7, {}, max_rounds=6)

    assert list(play_tournament(tournament._replace(time_limit=60))) == list(play_tournament(tournament))


def test_a_failure_cancels_no_waiting_game_since_a_pool_that_then_breaks_would_print_about_it():
    class FailsFirst(Executor):
        def submit(self, *_):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_exception(SobremesaError("failed"))
            return futures[-1]

    futures = []
    with pytest.raises(SobremesaError, match="failed"):
        list(play_tournament(Tournament(GAME_IDS[0], ["random"] * 2, 3, 7, {}), FailsFirst()))

    assert [future.cancelled() for future in futures] == [False] * 3
