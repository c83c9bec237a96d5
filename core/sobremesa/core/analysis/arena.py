"""Bots play each other. Each deal, a seed, is played once for every rotation of the seats."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from functools import partial
from math import fsum
from pathlib import Path
from random import Random
from typing import Final, NamedTuple, TypeVar

from sobremesa.core.analysis.intervals import mean, mean_interval, rate_interval
from sobremesa.core.analysis.watch import watched
from sobremesa.core.arguments import BOT_PREFIX
from sobremesa.core.errors import BadSetup, BotFailed
from sobremesa.core.fields import Json
from sobremesa.core.match import ROUND_CAP, AnyMatch, new_match
from sobremesa.core.seating import is_outside

T = TypeVar("T")

_BATCHES: Final = 200  # enough to share the work evenly and to move a progress bar
_LARGEST_BATCH: Final = 100


class Tournament(NamedTuple):
    game: str
    bots: list[str]  # levels, baselines or `module:Class`
    games: int
    seed: int
    options: dict[str, object]
    folder: Path | None = None  # where each game is saved
    max_rounds: int = ROUND_CAP
    time_limit: float | None = None  # the seconds that an outside bot may take over one decision
    patience: float = 10.0  # with no limit, the seconds after which it is named


class Outcome(NamedTuple):
    """One game, in the order of the tournament's bots, wherever they sat."""

    wins: list[float]  # a shared win is split; all 0 if the game did not finish
    scores: list[float]


def play_tournament(tournament: Tournament, executor: Executor | None = None) -> Iterator[Outcome]:
    """Every game's outcome, in order, and the same wherever the games are played."""
    if tournament.games < 1:
        raise BadSetup("a tournament needs at least one game")
    _start_game(tournament, 0)  # a wrong name is refused here, and not once by every worker
    if tournament.folder is not None:
        tournament.folder.mkdir(parents=True, exist_ok=True)
    numbers = range(tournament.games)
    if executor is None:
        return map(partial(play_game, tournament), numbers)
    size = min(1 + tournament.games // _BATCHES, _LARGEST_BATCH)
    return _play_in_batches(tournament, executor, size)


def _play_in_batches(tournament: Tournament, executor: Executor, size: int) -> Iterator[Outcome]:
    # A pool that breaks prints about it if jobs are being cancelled or added just then. So this is not
    # `executor.map`, and only so many batches wait at once.
    waiting: deque[Future[list[Outcome]]] = deque()
    for first in range(0, tournament.games, size):
        waiting.append(
            executor.submit(play_games, tournament, range(first, min(first + size, tournament.games)))
        )
        if len(waiting) > _BATCHES:
            yield from waiting.popleft().result()
    while waiting:
        yield from waiting.popleft().result()


def play_games(tournament: Tournament, numbers: range) -> list[Outcome]:
    return [play_game(tournament, number) for number in numbers]


def play_game(tournament: Tournament, number: int) -> Outcome:
    match = _start_game(tournament, number)
    try:
        _watching(
            tournament,
            lambda: match.play_bots(tournament.max_rounds),
            lambda: f"in game {number + 1}, move {match.timeline.cursor + 1}",
        )
    finally:
        if tournament.folder is not None:  # a game in which a bot failed is the one to look at
            digits = len(str(tournament.games))
            match.save(tournament.folder / f"{tournament.game}-{str(number + 1).zfill(digits)}.sobremesa")
    game, state, count = match.timeline.game, match.timeline.state, len(tournament.bots)
    winners, scores = game.winners(state), game.scores(state)
    seats = [(player + number) % count for player in range(count)]
    return Outcome(
        [1 / len(winners) if seat in winners else 0.0 for seat in seats],
        [float(scores[seat]) for seat in seats],
    )


def standings(tournament: Tournament, outcomes: Iterable[Outcome]) -> Json:
    """What `sobremesa arena --json` prints."""
    played, count = list(outcomes), len(tournament.bots)
    deals = [played[first : first + count] for first in range(0, len(played), count)]
    players = []
    for player, name in enumerate(tournament.bots):
        wins = [[outcome.wins[player] for outcome in deal] for deal in deals]
        scores = [[outcome.scores[player] for outcome in deal] for deal in deals]
        score_interval = mean_interval(scores)
        players.append(
            {
                "name": name,
                "wins": fsum([outcome.wins[player] for outcome in played]),
                "win_rate": mean(wins),
                "interval": list(rate_interval(wins)),
                "mean_score": mean(scores),
                "score_interval": None if score_interval is None else list(score_interval),
            }
        )
    unfinished = len([outcome for outcome in played if not any(outcome.wins)])
    return {"games": len(played), "unfinished": unfinished, "players": players}


def _start_game(tournament: Tournament, number: int) -> AnyMatch:
    bots, count = tournament.bots, len(tournament.bots)
    seated = [BOT_PREFIX + bots[(seat - number) % count] for seat in range(count)]
    # Drawn, not counted up: tournaments with neighbouring seeds have no deal in common.
    seed = int(Random(f"{tournament.seed}/deal/{number // max(count, 1)}").random() * 2**48)
    match = _watching(
        tournament,
        lambda: new_match(tournament.game, seated, tournament.options, seed),
        lambda: f"before game {number + 1}",
    )
    match.bot_seed = f"{tournament.seed}/game/{number}"
    return match


def _watching(tournament: Tournament, work: Callable[[], T], place: Callable[[], str]) -> T:
    try:
        if any(map(is_outside, tournament.bots)):
            return watched(work, place, tournament.patience, tournament.time_limit)
        return work()
    except BotFailed as error:
        raise BotFailed(f"{place()}, {error}") from error
