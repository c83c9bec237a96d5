"""Train a game's network by self-play. Run it again to go on after a stop. Compile the core first."""

import argparse
import sys
from importlib import import_module
from math import ceil, isfinite
from pathlib import Path

from tqdm import tqdm

from sobremesa.core.processes import count_cores, process_pool
from sobremesa.core.registry import GAME_IDS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("game", choices=[*GAME_IDS, "burgundy-expert", "burgundy-crowd"])
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=count_cores(), help="processes that play")
    parser.add_argument("--folder", type=Path, help="for the checkpoint and the weights: build/training/GAME")
    args = parser.parse_args()
    if not (isfinite(args.scale) and args.scale > 0 and args.jobs > 0 and args.seed >= 0):
        parser.error("--scale and --jobs must be above 0, and --seed at least 0")
    folder = args.folder or Path("build", "training", args.game)

    with process_pool(args.jobs) as pool:  # before NumPy loads, which it keeps to one thread
        from tools.training.checkpoint import OtherRun
        from tools.training.trainer import train

        course = import_module(f"tools.training.{args.game.replace('-', '_')}").COURSE
        stages = [stage._replace(games=ceil(stage.games * args.scale)) for stage in course.stages]
        try:
            with tqdm(total=sum(stage.games for stage in stages), unit="game", disable=None) as bar:
                for report in train(course._replace(stages=stages), args.seed, folder, pool):
                    bar.update(report.games - bar.n)
                    bar.write(f"{report.games} games: {course.figure} {report.figure:.1f}")
        except OtherRun as error:
            sys.exit(str(error))
    print(f"The weights are in {folder / f'{args.game}.npz'}.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from the last lesson.")
