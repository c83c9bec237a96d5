"""The commands in which bots play."""

import sys
from argparse import Namespace
from contextlib import nullcontext, redirect_stdout
from importlib import import_module
from pathlib import Path

from sobremesa.core.arguments import BOT_PREFIX
from sobremesa.core.fields import Json
from sobremesa.core.match import ROUND_CAP
from sobremesa.core.registry import GAME_IDS
from sobremesa.core.seating import is_outside
from sobremesa.desktop.cli.outcome import SUCCESS, CommandError
from sobremesa.desktop.cli.terminal import harmless, say, say_json, say_table, with_progress


def find_bots_here(names: list[str]) -> None:
    """Let `module:Class` mean a file in the current folder, in worker processes too."""
    if any(is_outside(name) for name in names):
        sys.path.insert(0, str(Path.cwd()))


def arena(args: Namespace) -> int:
    from concurrent.futures import BrokenExecutor

    from sobremesa.core.analysis.arena import Tournament, play_tournament, standings
    from sobremesa.core.processes import count_cores, keep_numpy_to_one_thread, process_pool

    keep_numpy_to_one_thread()
    bots = [_without_prefix(name) for name in args.players]
    find_bots_here(bots)
    tournament = Tournament(
        args.game, bots, args.games, args.seed, dict(args.option), args.save, time_limit=args.time_limit
    )
    jobs = min(args.jobs or count_cores(), args.games)
    try:
        # What a bot prints must not mix with the result.
        with redirect_stdout(sys.stderr), process_pool(jobs) if jobs > 1 else nullcontext() as pool:
            outcomes = play_tournament(tournament, pool)
            result = standings(tournament, with_progress(outcomes, args.games, "game"))
    except BrokenExecutor as error:
        raise CommandError("a process that was playing games ended abruptly") from error
    if args.json:
        say_json(result)
    else:
        _say_standings(result)
    return SUCCESS


def bench(args: Namespace) -> int:
    from sobremesa.core.analysis.benchmark import is_compiled, measure_speed
    from sobremesa.core.processes import keep_numpy_to_one_thread

    keep_numpy_to_one_thread()
    speeds = {
        game: measure_speed(game, args.seconds) for game in with_progress(GAME_IDS, len(GAME_IDS), "game")
    }
    if args.json:
        say_json({"compiled": is_compiled(), **speeds})
        return SUCCESS
    say(f"The core is {'compiled' if is_compiled() else 'not compiled'}. In a second of CPU time:")
    for game, rates in speeds.items():
        figures = [f"{rate:,.0f} {unit.removesuffix('_per_s')}" for unit, rate in rates.items()]
        say(f"{game}: {', '.join(figures)}")
    return SUCCESS


def ladder(args: Namespace) -> int:
    from sobremesa.core.analysis.ladder import ladder

    rungs = ladder(args.game)
    if args.json:
        say_json([{"id": id, "name": name, "rating": rating} for id, name, rating in rungs])
        return SUCCESS
    styles = import_module(f"sobremesa.desktop.{args.game}.text.opponents").styles()
    for id, name, rating in [("id", "name", "rating"), *rungs]:
        say(f"{id:8}{name:8}{rating:>6}  {styles.get(id, 'style')}")
    return SUCCESS


def _without_prefix(name: str) -> str:
    """`bot:hard` is how Python names a level; `bot:Clever` is a class in bot.py."""
    rest = name.removeprefix(BOT_PREFIX)
    return rest if is_outside(rest) or rest.islower() else name


def _say_standings(result: Json) -> None:
    rows = [["bot", "wins", "win rate", "95% interval", "mean score", "95% interval"]]
    for player in result["players"]:
        scores = player["score_interval"]
        rows.append(
            [
                harmless(player["name"]),
                f"{player['wins']:.2f}".rstrip("0").removesuffix("."),
                f"{player['win_rate']:.1%}",
                "{:.1%} to {:.1%}".format(*player["interval"]),
                f"{player['mean_score']:.1f}",
                "-" if scores is None else "{:.1f} to {:.1f}".format(*scores),
            ]
        )
    say_table(rows)
    say(f"Games: {result['games']}. Unfinished after {ROUND_CAP} rounds: {result['unfinished']}.")
