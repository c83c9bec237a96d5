import pytest

from sobremesa.core import new_match


@pytest.fixture(scope="session")
def medium_game():
    match = new_match("burgundy", ["bot:medium"] * 2, seed=2)
    match.play_bots()
    return match
