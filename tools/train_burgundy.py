"""Train the network of Burgundy's hard and expert bots. Compile the core first, or it takes many hours."""

import argparse
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from sobremesa.core.processes import count_cores, process_pool

WEIGHTS = Path(__file__).parent.parent / "assets/sobremesa/assets/weights"
RECENT_GAMES = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS / "burgundy.npz", help="also the checkpoint")
    parser.add_argument("--resume", type=Path, metavar="WEIGHTS", help="run only the last stage, from these")
    arguments = parser.parse_args()

    with process_pool(min(count_cores(), 3)) as pool:  # before NumPy loads, which it keeps to one thread
        from sobremesa.core.ai.network import load_network
        from sobremesa.core.burgundy.bots.training import STAGES, train, untrained_network

        network, stages = untrained_network(arguments.seed), list(enumerate(STAGES))
        if arguments.resume:
            with arguments.resume.open("rb") as file:
                network, stages = load_network(file), stages[-1:]
        for number, stage in stages:
            games = max(1, round(stage.games * arguments.scale))
            scaled = stage._replace(games=games)
            scores = train(network, scaled, arguments.seed + number, arguments.output, pool)
            recent = list(tqdm(scores, f"stage {number + 1}", games, unit="game", disable=None))[
                -RECENT_GAMES:
            ]
            print(f"Stage {number + 1}: {games} games, the last with a mean score of {fmean(recent):.0f}")


if __name__ == "__main__":
    main()
