"""Play rungs of a ladder against the rung below, and keep the results, from which the ratings come.

Usage: python tools/rate_ladder.py GAME [RUNG ...] [--games N] [--seed S] [--jobs J]

It prints the ladder, with the figures of docs/opponents.md. With `--games 0` it only prints.
"""

import argparse
import json
from contextlib import nullcontext
from itertools import pairwise
from pathlib import Path

from sobremesa.core.analysis.arena import Tournament, play_tournament, standings
from sobremesa.core.analysis.ladder import ladder
from sobremesa.core.fields import Json
from sobremesa.core.processes import keep_numpy_to_one_thread, process_pool
from sobremesa.core.registry import GAME_IDS, find_roster

LADDERS = Path(__file__).resolve().parents[1] / "assets" / "sobremesa" / "assets" / "ladders"


def duel(game: str, higher: str, lower: str, games: int, seed: int, jobs: int) -> Json:
    tournament = Tournament(game, [higher, lower], games, seed, {})
    with process_pool(jobs) if jobs > 1 else nullcontext() as pool:
        own, other = standings(tournament, play_tournament(tournament, pool))["players"]
    return {
        "against": lower,
        "seed": seed,
        "games": games,
        "wins": own["wins"],
        "losses": other["wins"],
        "interval": [round(bound, 3) for bound in own["interval"]],
    }


def figures(result: Json) -> str:
    low, high = result["interval"]
    return (
        f"{result['wins'] / result['games']:.0%} ({100 * low:.0f} to {100 * high:.0f}) of {result['games']:,}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Rate a game's ladder.")
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("rungs", nargs="*", help="default: all")
    parser.add_argument("--games", type=int, default=400, help="for each rung (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=2028, help="one that no bot was tuned on")
    parser.add_argument("--jobs", type=int, default=1, help="processes (default: %(default)s)")
    args = parser.parse_args()
    keep_numpy_to_one_thread()
    below = {higher: lower for lower, higher in pairwise(find_roster(args.game).levels)}
    if unknown := [rung for rung in args.rungs if rung not in below]:
        parser.error(f"{unknown[0]!r} is not one of {', '.join(below)}")
    path = LADDERS / f"{args.game}.json"
    duels = json.loads(path.read_bytes())
    for rung in (args.rungs or below) if args.games > 0 else ():
        duels[rung] = duel(args.game, rung, below[rung], args.games, args.seed, args.jobs)
        lines = [f' "{each}": {json.dumps(duels[each])}' for each in below if each in duels]
        path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    if below.keys() <= duels.keys():
        for id, name, rating in ladder(args.game):
            print(f"| `{id}` | {name} | {rating:,} | {figures(duels[id]) if id in below else ''} |")


if __name__ == "__main__":
    main()
