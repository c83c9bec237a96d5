"""Measure Monopoly's bots: how long games last, which hinted offers they take, or what fleecing gains."""

import argparse
import json
from collections import defaultdict
from itertools import product
from pathlib import Path
from random import Random
from statistics import median_low

from tqdm import tqdm, trange

from sobremesa.core import new_match
from sobremesa.core.analysis.intervals import mean, mean_interval, rate_interval
from sobremesa.core.match import ROUND_CAP, AnyMatch
from sobremesa.core.monopoly import Accept, Offer
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.options import OPTIONS
from sobremesa.core.monopoly.roster import ROSTER, count_turns
from sobremesa.core.options import Values

LENGTHS = Path(__file__).parent.parent / "assets/sobremesa/assets/lengths/monopoly.json"
CASUAL_BOTS = ["easy", "medium"]
OFFER_ROUNDS = 40


def play(bots: list[str], options: Values, rng: Random) -> AnyMatch:
    match = new_match("monopoly", [f"bot:{bot}" for bot in bots], options, rng.getrandbits(48))
    match.play_bots()
    return match


def median_length(games: int, options: Values, players: int, rng: Random) -> list[int]:
    """Rounds and turns."""
    rounds, turns = [], []
    for _ in range(games):
        timeline = play((CASUAL_BOTS * players)[:players], options, rng).timeline
        rounds.append(timeline.state.round)
        turns.append(count_turns(timeline.moves) + 1)
    return [median_low(rounds), median_low(turns)]


def lengths(games: int, rng: Random) -> None:
    """Also rewrites the file that the new-game screen reads. The screen itself applies a round limit."""
    tables = product(OPTIONS.presets, (False, True), range(GAME.fewest_players, GAME.most_players + 1))
    rows = []
    for preset, speed_die, players in tqdm(list(tables), disable=None, leave=False):
        options: Values = {"preset": preset, "speed_die": speed_die, "round_limit": 0}
        rounds, turns = median_length(games, options, players, rng)
        row = {"preset": preset, "speed_die": speed_die, "players": players, "rounds": rounds, "turns": turns}
        rows.append(json.dumps(row | {"games": games}))
        print(rows[-1])
    LENGTHS.write_bytes(("[\n" + ",\n".join(rows) + "\n]\n").encode())


def speed_die(games: int, rng: Random) -> None:
    """The same seeds without the speed die and with it."""
    seeds = rng.sample(range(2**48), games)
    for players in (2, 4, 6):
        bots = [f"bot:{CASUAL_BOTS[seat % 2]}" for seat in range(players)]
        for is_on in (False, True):
            rounds, turns, moves = [], [], []
            for number in trange(games, disable=None, leave=False):
                match = new_match("monopoly", bots, {"speed_die": is_on}, seeds[number])
                moves.append(match.play_bots())
                rounds.append(match.timeline.state.round)
                turns.append(count_turns(match.timeline.moves) + 1)
            print(
                f"{players} players, speed die {is_on}: {median_low(rounds)} rounds,"
                f" {median_low(turns)} turns, {median_low(moves)} moves; {rounds.count(ROUND_CAP)} unfinished"
            )


def offers(games: int, rng: Random, bots: list[str]) -> None:
    """Seat 0 plays by hints against drawn bots. How often does each take an offer that was hinted?"""
    coach = ROSTER.coach()
    answers: dict[str, list[list[float]]] = {bot: [] for bot in bots}
    for _ in trange(games, disable=None, leave=False):
        rivals = [rng.choice(bots) for _ in range(rng.randint(1, 4))]
        match = new_match("monopoly", ["Hinted", *[f"bot:{bot}" for bot in rivals]], seed=rng.getrandbits(48))
        state, taken = match.timeline.state, defaultdict[str, list[float]](list)
        match.play_bots()
        while match.to_act == 0 and state.round < OFFER_ROUNDS:
            action, made = coach.advise(state, 0, 1)[0].action, match.timeline.cursor
            match.play(0, action)
            match.play_bots(OFFER_ROUNDS)
            if isinstance(action, Offer):
                taken[rivals[action.to - 1]].append(float(match.timeline.moves[made + 1].action == Accept()))
        for bot, game in taken.items():
            answers[bot].append(game)
    for bot, found in [*answers.items(), ("all", [game for each in answers.values() for game in each])]:
        if found:
            low, high = rate_interval(found)
            print(f"{bot} took {mean(found):.0%} ({low:.0%} to {high:.0%}) of {sum(map(len, found))}")


def beats_experts(bot: str, seat: int, seed: int) -> bool:
    players = [f"bot:{bot if place == seat else 'expert'}" for place in range(4)]
    match = new_match("monopoly", players, seed=seed)
    state = match.timeline.state
    while match.to_act is not None and state.round < ROUND_CAP and not state.players[seat].bankrupt:
        match.play_bots(1)
    return seat in state.winners


def fleecing(games: int, rng: Random) -> None:
    """The fleecer and plain medium against three experts, on the same seeds and in the same seats."""
    seeds = rng.sample(range(2**48), games)
    wins = {}
    for bot in ("fleecer", "medium"):
        numbers = trange(games, desc=bot, disable=None, leave=False)
        wins[bot] = [[float(beats_experts(bot, number % 4, seeds[number]))] for number in numbers]
        low, high = rate_interval(wins[bot])
        print(f"{bot} wins {mean(wins[bot]):.1%} ({low:.1%} to {high:.1%})")
    gains = [[tricky - plain] for [tricky], [plain] in zip(wins["fleecer"], wins["medium"], strict=True)]
    if interval := mean_interval(gains):
        print(f"fleecing gains {mean(gains):+.1%} ({interval[0]:+.1%} to {interval[1]:+.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["lengths", "speed-die", "offers", "fleecing"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument(
        "--bots", nargs="+", default=["easy", "medium", "hard", "expert"], help="drawn for each seat"
    )
    arguments = parser.parse_args()
    if arguments.what == "lengths":
        lengths(arguments.games, Random(arguments.seed))
    elif arguments.what == "speed-die":
        speed_die(arguments.games, Random(arguments.seed))
    elif arguments.what == "fleecing":
        fleecing(arguments.games, Random(arguments.seed))
    else:
        offers(arguments.games, Random(arguments.seed), arguments.bots)


if __name__ == "__main__":
    main()
