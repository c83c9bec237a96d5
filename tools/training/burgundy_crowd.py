"""How the score network for three and four players is trained: on from the one for every table."""

from tools.training import burgundy
from tools.training.burgundy_games import Style
from tools.training.course import Stage

_TABLES = burgundy.tables(4, 100, 2) + burgundy.tables(3, 12, 1)
_GREEDY = Style(_TABLES, width=1, gifts=0.05, slips=0.02, trace=0.7)
_CAREFUL = _GREEDY._replace(width=2)

COURSE = burgundy.COURSE._replace(
    game="burgundy-crowd",
    untrained=burgundy.head_start,
    stages=[
        Stage(_GREEDY, 12_000, 2e-4, 1.5e-4, memory=80, replays=4, smoothing=2000),
        Stage(_CAREFUL, 8_000, 1.5e-4, 1e-5, memory=135, replays=5, smoothing=2000),
    ],
)
