"""Settings and statistics as version 1 wrote them. Every later version must read them the same way."""

import shutil
from pathlib import Path

import pytest

from sobremesa.core.log import Player
from sobremesa.desktop.shell.names import own_name
from sobremesa.desktop.shell.screens.setup.remembered import last_plan, own_presets
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.results import Result

FIXTURES = Path(__file__).parents[3] / "fixtures" / "v1"


@pytest.fixture
def services(qapp, tmp_path):
    for name in ("settings.json", "statistics.json"):
        shutil.copy(FIXTURES / name, tmp_path)
    return Services(tmp_path)


def test_version_1_settings_keep_their_meaning(services):
    settings = services.settings
    settings["speed"] = settings["speed"]  # and storing them again loses nothing
    chosen = [
        settings[name] for name in ("language", "theme", "speed", "thinking", "sound", "motion", "by_hand")
    ]
    assert chosen == ["es", "dark", "fast", "long", False, False, True]
    plan = last_plan("monopoly", Services(services.home))
    assert plan.players == [
        Player("José", "", "cat"),
        Player("Zoë", "", "owl"),
        Player("Bot", "easy", "crown"),
    ]
    assert (plan.strict, plan.options["starting_cash"], own_name(settings)) == (True, 900, "José")
    assert own_presets("monopoly", settings) == {"Los domingos": plan.options}


def test_version_1_statistics_keep_their_meaning(services):
    assert services.records.results() == [
        Result(
            "monopoly", "2026-12-25", ["José", "Zoë", "Bot"], ["", "", "easy"], [0, 2156, 3446], [2], True
        ),
        Result("burgundy", "2026-12-25", ["Zoë", "Bot"], ["", "easy"], [123, 87], [0], True),
    ]
