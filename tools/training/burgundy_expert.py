"""How the network of Burgundy's `expert` is trained: on from the score network, in games of blocking."""

import numpy as np

from sobremesa.core.burgundy.board import BOARDS, STANDARD_BOARD
from tools.training.burgundy import head_start
from tools.training.burgundy_expert_games import Style, play_games
from tools.training.course import Course, Stage, Weights

_FIRST_SPREAD = 2.4  # in points, for a round's luck


def _untrained(seed: int) -> Weights:
    return head_start(seed) | {"log_spreads": np.full(3, np.log(_FIRST_SPREAD), np.float32)}


_DUELS = [(2, STANDARD_BOARD)] * 100 + [(2, board) for board in BOARDS] * 2
_TWO_PLAYERS = Style(_DUELS, slips=0.02, trace=0.6)
# The larger tables are there for their spreads. A game of four costs as much as five of two.
_ANY_TABLE = _TWO_PLAYERS._replace(tables=_DUELS + [(3, STANDARD_BOARD)] * 2 + [(4, STANDARD_BOARD)] * 8)

COURSE = Course(
    "burgundy-expert",
    _untrained,
    play_games,
    "mean score",
    [
        Stage(_ANY_TABLE, 2_048, 2e-4, 1.5e-4, memory=20, replays=4, smoothing=300),
        Stage(_ANY_TABLE, 1_600, 1.2e-4, 1.2e-4, memory=80, replays=4, smoothing=2500),
        Stage(_TWO_PLAYERS, 3_072, 1.2e-4, 2e-5, memory=80, replays=4, smoothing=2500),
    ],
    games_a_lesson=64,
    batch=256,
)
