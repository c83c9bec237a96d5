"""Times whole games as people play them: through a match, with every event recorded."""

import time

from sobremesa.core.arguments import BOT_PREFIX
from sobremesa.core.match import new_match
from sobremesa.core.registry import find_roster


def is_compiled() -> bool:
    return not hasattr(new_match, "__code__")


def measure_speed(game_id: str, seconds: float) -> dict[str, float]:
    """The game's own unit of work, and whole games, per second of this process's CPU time."""
    benchmark = find_roster(game_id).benchmark
    players = [BOT_PREFIX + bot for bot in benchmark.bots]
    new_match(game_id, players, None, -1).play_bots()  # imports and tables are not the engine's speed
    games = units = 0
    spent = 0.0
    while spent <= seconds:
        start = time.process_time()
        match = new_match(game_id, players, None, games)
        match.play_bots()
        spent += time.process_time() - start
        games += 1
        units += benchmark.count(match.timeline.moves)
    return {f"{benchmark.unit}_per_s": units / spent, "games_per_s": games / spent}
