"""What runs in the bot process. It loads no Qt, and bots are sent a position, never a match or its seed."""

import signal
from collections.abc import Iterator
from functools import cache, lru_cache
from multiprocessing.connection import Connection
from typing import Any

from sobremesa.core.ai.bot import Advice, AnyBot, AnyCoach, Thinking
from sobremesa.core.analysis import review
from sobremesa.core.fields import Json
from sobremesa.core.game import AnyGame
from sobremesa.core.options import Value
from sobremesa.core.positions import state_of
from sobremesa.core.processes import end_with_parent, keep_numpy_to_one_thread
from sobremesa.core.registry import find_game, find_roster
from sobremesa.core.saves.reading import parse_save
from sobremesa.core.seating import make_bot

STARTED, ITEM, DONE, FAILED = "started", "item", "done", "failed"

EncodedAdvice = tuple[Json, float, str]


def serve(connection: Connection) -> None:
    """Run each job that arrives, sending back whatever it yields."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    keep_numpy_to_one_thread()
    end_with_parent()
    try:
        while True:
            job, arguments = connection.recv()
            connection.send((STARTED, None))
            try:
                for item in job(*arguments):
                    connection.send((ITEM, item))
            except Exception as error:
                connection.send((FAILED, str(error) or repr(error)))
            else:
                connection.send((DONE, None))
    except (EOFError, OSError):
        return  # the window has gone


def choose(position: Json, bot: str, key: int, effort: float, seconds: float) -> Iterator[Json]:
    game, seat = find_game(position["game"]), position["to_act"]
    player = _bot(game.id, tuple(position["options"].items()), bot, seat)
    yield game.actions.encode(player.choose(_state(position), seat, Thinking(key, effort, seconds)))


def advise(position: Json, effort: float, seconds: float) -> Iterator[EncodedAdvice]:
    game = find_game(position["game"])
    advice = _coach(game.id).advise(_state(position), position["to_act"], Thinking(0, effort, seconds))
    yield _encode(game, advice)


def appraise(position: Json) -> Iterator[list[float]]:
    yield _coach(position["game"]).outlook(_state(position))


def review_save(save: bytes) -> Iterator[tuple[int, list[float] | None, EncodedAdvice | None]]:
    """Each move's number, the outlook after it, and what would have been better."""
    timeline = parse_save(save).timeline
    game, players = timeline.game, timeline.labels.players
    people = [seat for seat, player in enumerate(players) if not player.bot]
    findings = review.review(
        timeline, _coach(game.id), people or range(len(players)), include_auto=not people
    )
    for move, _, outlook, advice in findings:
        yield move, outlook, None if advice is None else _encode(game, advice)


def _encode(game: AnyGame, advice: Advice[Any]) -> EncodedAdvice:
    return game.actions.encode(advice.action), advice.worth, advice.reason


def _state(position: Json) -> Any:
    return state_of(find_game(position["game"]), position, len(position["players"]), position["options"])


@lru_cache(maxsize=8)
def _bot(game_id: str, options: tuple[tuple[str, Value], ...], name: str, seat: int) -> AnyBot:
    return make_bot(find_game(game_id), dict(options), name)


@cache
def _coach(game_id: str) -> AnyCoach:
    return find_roster(game_id).coach()
