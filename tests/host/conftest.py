import pytest

from sobremesa.core.registry import GAME_IDS


@pytest.fixture(params=GAME_IDS)
def game(request):
    return request.param
