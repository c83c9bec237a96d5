"""Play `expert` against itself, and keep where its points or money came from, for the Progress screen.

Usage: python tools/measure_sources.py GAME --players N [N ...] [--seats N] [--seed S]

For each size of table it plays enough games to fill `--seats` seats.
It also prints how often each feat was done.
"""

import argparse
import json
from collections import Counter
from math import ceil
from pathlib import Path
from statistics import fmean

from sobremesa.core import new_match
from sobremesa.core.fields import Json
from sobremesa.core.processes import keep_numpy_to_one_thread
from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.story.scorebook import find_scorebook

SOURCES = Path(__file__).resolve().parents[1] / "assets" / "sobremesa" / "assets" / "sources"
MOST_ROUNDS = 200  # a few games of Monopoly would never end


def measure(game: str, players: int, games: int, seed: int) -> Json:
    scorebook, seats, feats = find_scorebook(game), [], Counter[str]()
    for number in range(games):
        match = new_match(game, ["bot:expert"] * players, seed=seed + 1000 * players + number)
        match.play_bots(MOST_ROUNDS)
        seats += scorebook.sources(match.timeline)
        feats.update(feat for done in scorebook.feats_done(match.timeline) for feat in done)
    print(f"{players} players, {len(seats)} seats: {dict(feats)}")
    means = {source: round(fmean(seat[source] for seat in seats), 1) for source in seats[0]}
    return {"seed": seed, "games": games, "sources": means}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("--players", type=int, nargs="+", required=True)
    parser.add_argument("--seats", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    keep_numpy_to_one_thread()
    path = SOURCES / f"{given.game}.json"
    measured = json.loads(path.read_bytes()) if path.exists() else {}
    for players in given.players:
        measured[str(players)] = measure(given.game, players, ceil(given.seats / players), given.seed)
        rows = (f" {json.dumps(size)}: {json.dumps(row)}" for size, row in sorted(measured.items()))
        path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="ascii")


if __name__ == "__main__":
    main()
