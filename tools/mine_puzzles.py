"""Mine a game's puzzles from bots' games, and write the file that the app ships.

Usage: python -m tools.mine_puzzles GAME [--games N] [--count N] [--minutes M] [--folder DIR]

The work is kept in the folder, so a second run goes on from the first. docs/coach.md gives the method.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from statistics import quantiles

from sobremesa.core.processes import keep_numpy_to_one_thread
from sobremesa.core.registry import GAME_IDS
from tools.coach.burgundy_seam import BurgundySeam
from tools.coach.mining import Seam, confirm, prospect
from tools.coach.monopoly_seam import MonopolySeam
from tools.coach.stock import Stock

PUZZLES = Path(__file__).resolve().parents[1] / "assets" / "sobremesa" / "assets" / "puzzles"
SEAMS: dict[str, Seam] = {
    "monopoly": MonopolySeam(["easy", "medium", "hard", "expert"], [2, 2, 3, 3, 4], 300, 0.03),
    "burgundy": BurgundySeam(["medium", "paloma", "hugo", "ines"], [2, 2, 2, 2, 2, 2, 3, 4], 150, 3.0),
}
KEYS = ("id", "theme", "difficulty", "answer", "next", "gap", "rollouts", "grounds", "position")


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("--games", type=int, default=200, help="to look through (default: %(default)s)")
    parser.add_argument("--count", type=int, default=160, help="puzzles (default: %(default)s)")
    parser.add_argument(
        "--pairs", type=int, default=72, help="the most rollouts for one (default: %(default)s)"
    )
    parser.add_argument(
        "--minutes", type=float, default=float("inf"), help="of CPU time, after which it stops"
    )
    parser.add_argument("--folder", type=Path, default=Path("build/coach"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, help="default: the shipped file")
    args = parser.parse_args(argv)
    keep_numpy_to_one_thread()
    stock = Stock(args.folder, args.game, args.seed, args.minutes)
    candidates = prospect(stock, SEAMS[args.game], args.games)
    puzzles = sorted(confirm(stock, candidates, args.count, args.pairs), key=lambda each: each["difficulty"])
    print(f"{len(candidates)} candidates, {len(stock.rows('assays'))} rolled out, {len(puzzles)} confirmed")
    print("Themes:", dict(Counter(each["theme"] for each in puzzles).most_common()))
    if len(puzzles) > 1:
        print("Quintiles of difficulty:", quantiles([each["difficulty"] for each in puzzles], n=5))
    if len(puzzles) < max(1, args.count):
        raise SystemExit("Too few, so nothing is written: give it more --games or more --minutes.")
    lines = [json.dumps({key: each[key] for key in KEYS}, separators=(",", ":")) + "\n" for each in puzzles]
    (args.output or PUZZLES / f"{args.game}.jsonl").write_bytes("".join(lines).encode())


if __name__ == "__main__":
    main()
