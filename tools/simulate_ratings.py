"""How well simulated players of known strength are rated.

Usage: python tools/simulate_ratings.py [--people N] [--games N] [--seed S]

No game is played: each finishing order is drawn from the odds that the measured ladder gives.
A player is as strong as a rung, each rung in turn, and meets the suggested opponent,
with its neighbours on the ladder at a larger table.
"""

import argparse
from math import log
from random import Random
from statistics import median

from sobremesa.core.analysis.ladder import Rung
from sobremesa.core.registry import GAME_IDS, find_game
from sobremesa.desktop.shell.progress.ratings import Ladder, Rating, Sitting


def career(ladder: Ladder, strength: float, seats: int, games: int, rng: Random) -> Rating:
    rating, beaten = ladder.newcomer, set[str]()
    for _ in range(games):
        first = ladder.next_rival(rating, beaten)
        rivals = sorted(ladder.rungs, key=lambda rung: abs(rung.rating - first.rating))[: seats - 1]
        mine, *theirs = places([strength, *(rival.rating for rival in rivals)], rng)
        table = [Sitting(rival.id, "", place) for rival, place in zip(rivals, theirs, strict=True)]
        rating = ladder.rate({"me": rating}, [Sitting("", "me", mine), *table])["me"]
        if mine == 1:
            beaten.update(rival.id for rival in rivals)
    return rating


def places(strengths: list[float], rng: Random) -> list[int]:
    """A race in which any two finish in the order that Elo's odds give."""
    times = [log(rng.expovariate(1), 10) - strength / 400 for strength in strengths]
    return [1 + sum(other < time for other in times) for time in times]


def trial(game: str, seats: int, people: int, games: int, seed: int) -> list[tuple[Rung, int, float]]:
    """For each player: their rung, and by how many rungs and points their rating misses it."""
    ladder, rng, misses = Ladder(game), Random(f"{seed} {game} {seats}"), []
    for number in range(people):
        rung = ladder.rungs[number % len(ladder.rungs)]
        rated = career(ladder, rung.rating, seats, games, rng).mean
        rungs_off = ladder.rungs.index(ladder.nearest(rated)) - ladder.rungs.index(rung)
        misses.append((rung, abs(rungs_off), rated - rung.rating))
    return misses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=900)
    parser.add_argument("--games", type=int, default=25)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print("| Game | Players | Within one rung | On the worst rung | Median miss | Mean error |")
    for game in GAME_IDS:
        for seats in sorted({2, 4, find_game(game).most_players}):
            misses = trial(game, seats, given.people, given.games, given.seed)
            by_rung: dict[str, list[bool]] = {}
            for rung, rungs_off, _ in misses:
                by_rung.setdefault(rung.id, []).append(rungs_off <= 1)
            shares = {id: sum(hits) / len(hits) for id, hits in by_rung.items()}
            worst, errors = min(shares, key=shares.__getitem__), [points for *_, points in misses]
            share = sum(rungs_off <= 1 for _, rungs_off, _ in misses) / len(misses)
            print(
                f"| {game} | {seats} | {share:.0%} | {shares[worst]:.0%} (`{worst}`) "
                f"| {median(map(abs, errors)):.0f} | {sum(errors) / len(errors):+.0f} |"
            )


if __name__ == "__main__":
    main()
