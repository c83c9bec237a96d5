import pytest

from sobremesa.core.registry import GAME_IDS
from tests.desktop.coach.rig import HandyCoach


@pytest.fixture(params=GAME_IDS)
def game(request):
    return request.param


@pytest.fixture
def coach(table):
    table.services.coach_process = table.services.review_process = handy = HandyCoach()
    return handy
