"""Refit the weights of Monopoly's hard and expert bots. It is several times quicker with a compiled core."""

import argparse
from pathlib import Path

from tqdm import tqdm

from sobremesa.core.processes import keep_numpy_to_one_thread

SHIPPED = Path(__file__).parent.parent / "assets/sobremesa/assets/weights/monopoly.npz"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=80_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=SHIPPED)
    arguments = parser.parse_args()

    keep_numpy_to_one_thread()  # before NumPy loads
    from sobremesa.core.monopoly.bots.training import train

    with tqdm(total=arguments.games, unit="game", disable=None) as progress:
        for games in train(arguments.games, arguments.seed, arguments.output):
            progress.update(games)


if __name__ == "__main__":
    main()
