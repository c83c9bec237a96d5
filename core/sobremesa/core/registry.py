"""The games there are. This is the only shared module of the core that names one."""

from importlib import import_module
from typing import Final

from sobremesa.core.ai.bot import AnyRoster
from sobremesa.core.errors import BadSetup
from sobremesa.core.fields import shown
from sobremesa.core.game import AnyGame

GAME_IDS: Final = ("monopoly", "burgundy")


def _module(game_id: str, name: str) -> object:
    if game_id not in GAME_IDS:
        raise BadSetup(f"there is no game {shown(game_id)}: choose from {', '.join(GAME_IDS)}")
    return import_module(f"sobremesa.core.{game_id}.{name}")


def find_game(game_id: str) -> AnyGame:
    game: AnyGame = vars(_module(game_id, "game"))["GAME"]
    return game


def find_roster(game_id: str) -> AnyRoster:
    roster: AnyRoster = vars(_module(game_id, "roster"))["ROSTER"]
    return roster
