"""Measure how true a game's coach is. docs/coach.md gives the methods.

Usage: python -m tools.survey_coach GAME MEASURE [--count N] [--minutes M] [--folder DIR]

Games and results are kept in the folder, so a second run goes on from the first, and `--count 0` only prints.
After a change to the coach, delete the folder's `.jsonl` files; the games can stay.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

from sobremesa.core.processes import keep_numpy_to_one_thread
from sobremesa.core.registry import GAME_IDS
from tools.coach import equals, hints, losses, reading
from tools.coach.stock import Stock


class Usual(NamedTuple):
    players: int
    equal: str  # the strongest bot that is quick
    hosts: list[str]  # whose games give positions like people's


USUAL = {
    "monopoly": Usual(4, "expert", ["easy", "medium", "hard", "expert"]),
    "burgundy": Usual(2, "gaspar", ["medium", "hugo", "ines", "gaspar"]),
}
COUNTS = {
    "hints": 20,
    "reasons": 100,
    "times": 5,
    "equals": 400,
    "ladder": 20,
    "positions": 100,
    "blunders": 100,
}


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("measure", choices=COUNTS)
    parser.add_argument("--count", type=int, help="games; or hints to read, or blunders")
    parser.add_argument(
        "--minutes", type=float, default=float("inf"), help="of CPU time, after which it stops"
    )
    parser.add_argument("--folder", type=Path, default=Path("build/coach"))
    parser.add_argument("--seed", type=int, default=1, help="tune on another than the one that is reported")
    parser.add_argument("--players", type=int, help="default: 4 in Monopoly, 2 in Burgundy")
    parser.add_argument("--bot", help="who plays in `equals` and `times`, and against the hints")
    parser.add_argument("--rungs", nargs="+", help="for `ladder` (default: all)")
    parser.add_argument("--share", type=float, default=0.2, help="of the decisions, that `ladder` judges")
    parser.add_argument("--pairs", type=int, default=96, help="the most rollouts for a blunder")
    args = parser.parse_args(argv)
    keep_numpy_to_one_thread()
    stock, usual = Stock(args.folder, args.game, args.seed, args.minutes), USUAL[args.game]
    count = COUNTS[args.measure] if args.count is None else args.count
    players = args.players or usual.players
    bots = [args.bot or usual.equal] * players
    match args.measure:
        case "hints":
            hints.survey(stock, count, bots[1:])
        case "reasons":
            reading.read(stock, count, bots[1:])
        case "times":
            hints.times(stock, count, bots)
        case "equals":
            equals.survey(stock, count, bots)
        case "ladder":
            losses.in_own_games(stock, count, players, args.rungs or list(stock.bots), args.share)
        case "positions":
            losses.in_shared_positions(stock, count, players, usual.hosts)
        case "blunders":
            losses.confirm_blunders(stock, count, args.pairs)


if __name__ == "__main__":
    main()
