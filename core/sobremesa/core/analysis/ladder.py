"""Each game's ladder of characters, rated from the games that each rung played against the one below."""

import json
from importlib.resources import files
from math import log10
from typing import Final, NamedTuple

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.fields import Json
from sobremesa.core.registry import find_roster

_LOWEST: Final = 100.0
_TENFOLD: Final = 400.0  # Elo's scale: so many points ahead, a player wins ten games for each that is lost


class Rung(NamedTuple):
    id: str
    name: str
    rating: int


def ladder(game_id: str) -> list[Rung]:
    """Weakest first."""
    ids, duels = list(find_roster(game_id).levels), measured_duels(game_id)
    rungs, rating = [], _LOWEST
    for id in ids:
        if id != ids[0]:
            # Half a game more for each side keeps a clean sweep finite.
            rating += _TENFOLD * log10((duels[id]["wins"] + 0.5) / (duels[id]["losses"] + 0.5))
        rungs.append(Rung(id, NAMES[id], round(rating / 10) * 10))
    return rungs


def measured_duels(game_id: str) -> Json:
    """What tools/rate_ladder.py found, by the id of the higher rung."""
    duels: Json = json.loads(files("sobremesa.assets").joinpath("ladders", f"{game_id}.json").read_bytes())
    return duels
