"""The levels keep their order. Telling `expert` from `hard` takes hundreds of games, and is left out."""

import pytest

from sobremesa.core.analysis.arena import Tournament, play_tournament


@pytest.mark.parametrize(
    ("lower", "higher", "games", "preset"),
    [
        ("random", "easy", 20, "quick"),
        ("easy", "medium", 80, "classic"),
        ("medium", "hard", 80, "classic"),
        ("medium", "expert", 30, "quick"),
    ],
)
def test_a_level_wins_clearly_more_games_than_a_lower_one(lower, higher, games, preset):
    outcomes = play_tournament(Tournament("monopoly", [lower, higher], games, 1, {"preset": preset}))

    assert sum(outcome.wins[1] for outcome in outcomes) > 0.6 * games
