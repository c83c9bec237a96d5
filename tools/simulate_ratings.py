"""How well simulated players of known strength are rated.

Usage: python tools/simulate_ratings.py [GAME ...] [--people N] [--games N] [--seed S] [--play] [--top RUNG]

A player is as strong as a rung, each rung in turn, and meets the suggested opponent,
with its neighbours on the ladder at a larger table. Finishing orders are drawn from the odds that the ladder
gives. With `--play`, that rung's bot plays the games instead, at a table of two.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from math import log
from random import Random
from statistics import fmean, median

from sobremesa.core import new_match
from sobremesa.core.analysis.ladder import Rung
from sobremesa.core.processes import keep_numpy_to_one_thread
from sobremesa.core.registry import GAME_IDS, find_game
from sobremesa.desktop.shell.progress.ratings import Ladder, Rating, Sitting
from sobremesa.desktop.story.epilogue import places

Race = Callable[[Sequence[Rung], Random], list[int]]  # the place of each


def drawn(table: Sequence[Rung], rng: Random) -> list[int]:
    """Any two finish in the order that Elo's odds give."""
    times = [log(rng.expovariate(1), 10) - rung.rating / 400 for rung in table]
    return [1 + sum(other < time for other in times) for time in times]


def played(game: str, table: Sequence[Rung], rng: Random) -> list[int]:
    """A game that would never end goes to the richer."""
    seated = rng.sample(range(len(table)), len(table))
    match = new_match(game, [f"bot:{table[each].id}" for each in seated], seed=rng.getrandbits(32))
    match.play_bots()
    rules, state = match.timeline.game, match.timeline.state
    by_seat = places(rules.scores(state), rules.winners(state), [])
    return [by_seat[seated.index(each)] for each in range(len(table))]


def career(ladder: Ladder, own: Rung, seats: int, games: int, race: Race, rng: Random) -> Rating:
    rating, beaten = ladder.newcomer, set[str]()
    for _ in range(games):
        first = ladder.next_rival(rating, beaten)
        rivals = sorted(ladder.rungs, key=lambda rung: abs(rung.rating - first.rating))[: seats - 1]
        mine, *theirs = race([own, *rivals], rng)
        table = [Sitting(rival.id, "", place) for rival, place in zip(rivals, theirs, strict=True)]
        rating = ladder.rate({"me": rating}, [Sitting("", "me", mine), *table])["me"]
        if mine == 1:
            beaten.update(rival.id for rival in rivals)
    return rating


def trial(
    game: str, seats: int, people: int, games: int, seed: int, race: Race = drawn, top: str = "expert"
) -> list[tuple[Rung, int, float]]:
    """For each player: their rung, and by how many rungs and points their rating misses it."""
    ladder, rng, misses = Ladder(game), Random(f"{seed} {game} {seats}"), []
    for number in range(people):
        rung = ladder.rungs[number % ([*ladder.bots].index(top) + 1)]
        rated = career(ladder, rung, seats, games, race, rng).mean
        rungs_off = ladder.rungs.index(ladder.nearest(rated)) - ladder.rungs.index(rung)
        misses.append((rung, abs(rungs_off), rated - rung.rating))
    return misses


def figures(misses: list[tuple[Rung, int, float]]) -> str:
    by_rung: dict[str, list[bool]] = {}
    for rung, rungs_off, _ in misses:
        by_rung.setdefault(rung.id, []).append(rungs_off <= 1)
    worst, errors = min(by_rung, key=lambda id: fmean(by_rung[id])), [points for *_, points in misses]
    share = fmean(rungs_off <= 1 for _, rungs_off, _ in misses)
    return (
        f"{share:.1%} | {fmean(by_rung[worst]):.0%} (`{worst}`) "
        f"| {median(map(abs, errors)):.0f} | {fmean(errors):+.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=GAME_IDS)
    parser.add_argument("--people", type=int, default=900)
    parser.add_argument("--games", type=int, default=25)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", action="store_true")
    parser.add_argument("--top", default="expert", help="the strongest player's rung")
    given = parser.parse_args()
    keep_numpy_to_one_thread()
    print("| Game | Seats | Within one rung | On the worst rung | Median miss | Mean error |")
    for game in given.game:
        race = partial(played, game) if given.play else drawn
        for seats in [2] if given.play else sorted({2, 4, find_game(game).most_players}):
            misses = trial(game, seats, given.people, given.games, given.seed, race, given.top)
            print(f"| {game} | {seats} | {figures(misses)} |", flush=True)


if __name__ == "__main__":
    main()
