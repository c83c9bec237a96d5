from dataclasses import replace
from itertools import pairwise

import pytest

from sobremesa.desktop.shell.progress.ratings import Ladder, Rating, Sitting
from sobremesa.desktop.shell.services import Services
from tests.desktop.shell.progress.results import add_game, rating
from tests.desktop.shell.steps import all_but_finished
from tools.simulate_ratings import trial


@pytest.mark.parametrize("seats", [2, 4])
def test_four_simulated_players_in_five_are_rated_within_one_rung_after_25_games(game, seats):
    misses = trial(game, seats, people=36, games=25, seed=1)
    assert sum(rungs <= 1 for _, rungs, _ in misses) >= 0.8 * len(misses)


def test_a_lead_of_120_points_is_worth_two_wins_in_three():
    """So a loss costs twice what a win gains."""
    ladder = Ladder("burgundy")
    own = Rating(ladder.bots["medium"] + 120, 20)
    won, lost = (
        ladder.rate({"me": own}, [Sitting("", "me", place), Sitting("medium", "", 3 - place)])["me"].mean
        for place in (1, 2)
    )
    assert (own.mean - lost) / (won - own.mean) == pytest.approx(2, rel=0.03)


@pytest.mark.parametrize("seats", range(2, 9))
def test_each_place_is_worth_more_than_the_next(seats):
    ladder, after = Ladder("monopoly"), []
    for mine in range(1, seats + 1):
        table = [Sitting("easy", "", place) for place in range(1, seats + 1) if place != mine]
        after.append(ladder.rate({}, [*table, Sitting("", "me", mine)])["me"].mean)
    assert all(better > worse for better, worse in pairwise(after))
    assert after[0] > ladder.bots["easy"] > after[-1]


def test_a_rating_is_one_persons_in_one_game_and_only_from_fair_games(services):
    services.profiles.sit_down("Ana")
    services.profiles.add("Ben")
    start = rating(services, "Ana")
    add_game(services, ["Ana", "expert"], assisted=True)
    add_game(services, ["Ana", "expert"], from_position=True)
    add_game(services, ["Ana", "A guest"])
    add_game(services, ["Ana", "expert"], "monopoly")
    add_game(services, ["Ben", "expert"])
    assert rating(services, "Ana") == start

    ben = rating(services, "Ben")
    add_game(services, ["Ana", "Ben"])
    assert rating(services, "Ana").mean > start.mean and rating(services, "Ben").mean < ben.mean
    assert rating(Services(services.home), "Ana") == rating(services, "Ana")


def test_only_my_own_unassisted_win_beats_a_bot(services):
    services.profiles.sit_down("Ana")
    services.profiles.add("Ben")
    add_game(services, ["Ana", "pipo"])
    add_game(services, ["nina", "Ana"])
    add_game(services, ["Ana", "hugo"], assisted=True)
    add_game(services, ["Ana", "easy"], "monopoly")
    add_game(services, ["Ben", "Ana", "celia"])
    assert services.ledger.beaten(services.profiles.current, "burgundy") == {"pipo"}


def test_the_next_opponent_follows_the_results_and_home_seats_them(table, game):
    services = table.services
    assert table.screen.next_opponents[game].isHidden()
    services.profiles.sit_down("Ana")
    add_game(services, ["Ana", "easy"], game)
    rival = services.ledger.next_rival(services.profiles.current, game)
    assert rival.rating > services.ledger.ladder(game).bots["easy"]

    table.window.go_home()
    button = table.screen.next_opponents[game]
    table.qtbot.waitUntil(lambda: rival.name in button.text())
    table.press(button)
    players = table.screen.timeline.labels.players
    assert [(each.name, each.bot) for each in players] == [("Ana", ""), (rival.name, rival.id)]


@pytest.mark.parametrize("is_helped", [False, True])
def test_the_ending_tells_the_new_rating_or_why_there_is_none(table, is_helped):
    table.services.profiles.sit_down("Ana")
    table.services.profiles.add("Ben")
    match, last = all_but_finished("burgundy", ["Ana", "Ben"], level="easy")
    match.timeline.labels = replace(match.timeline.labels, assisted=is_helped)
    table.window.start(match)
    table.screen.command(last)
    table.wait_until(lambda: "results-line" in table.frame.sprites)
    told = table.frame.sprites["results-line"].name
    if is_helped:
        assert told == "Played with help, so not rated"
    else:
        ana, ben = (rating(table.services, name).value for name in ("Ana", "Ben"))
        gain = abs(ana - ben) // 2  # between two newcomers
        assert gain > 0 and f"Ana {ana:,}? (" in told and f"{max(ana, ben):,}? (+{gain})" in told
