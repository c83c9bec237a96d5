"""What the bots and the coach are asked, in other processes. They get a position, never a seed."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any

from sobremesa.core.ai.bot import NO_PRICES, AnyBot, Thinking
from sobremesa.core.ai.coach import Advice, AnyCoach, Scale, Verdict
from sobremesa.core.analysis import review
from sobremesa.core.analysis.report import Finding
from sobremesa.core.fields import Json
from sobremesa.core.options import Value
from sobremesa.core.positions import state_of
from sobremesa.core.registry import find_game, find_roster
from sobremesa.core.saves.reading import parse_save
from sobremesa.core.seating import make_bot

EncodedQuote = tuple[list[Json], str, int]


def choose(match_id: str, position: Json, bot: str, key: int, effort: float, seconds: float) -> Json:
    game, seat = find_game(position["game"]), position["to_act"]
    player = _bot(match_id, game.id, tuple(position["options"].items()), bot, seat)
    return game.actions.encode(player.choose(_state(position), seat, Thinking(key, effort, seconds)))


def advise(position: Json, count: int) -> list[Advice[Any]]:
    return _coach(position["game"]).advise(_state(position), position["to_act"], count)


def judge(position: Json, seat: int, played: Any) -> Verdict[Any] | None:
    """None if that was no real choice."""
    coach, state = _coach(position["game"]), _state(position)
    return coach.judge(state, seat, played) if coach.is_choice(state, seat, played) else None


def worths(position: Json, seat: int) -> dict[tuple[int, ...], float]:
    return _coach(position["game"]).worths(_state(position), seat)


def with_scale(job: Callable[..., object], position: Json, *more: object) -> tuple[Scale, object]:
    """The answer of one of the above, and the scale to read it by. Making a coach would hold up a window."""
    return _coach(position["game"]).scale, job(position, *more)


def quote(position: Json, bot: str, seat: int, about: Json, seconds: float) -> EncodedQuote:
    """Only of a game's own bots: the name may come from a save, or from another machine."""
    game, make = find_game(position["game"]), find_roster(position["game"]).levels.get(bot)
    if make is None:
        return [], NO_PRICES, 0
    offer = game.actions.decode(about, len(position["players"]))
    found = make().quote(_state(position), seat, offer, Thinking(0, seconds=seconds))
    return [game.actions.encode(terms) for terms in found.terms], found.reason, found.amount


def appraise(position: Json) -> list[float]:
    return _coach(position["game"]).outlook(_state(position))


def outlooks(save: bytes, counts: list[int]) -> dict[int, list[float]]:
    timeline = parse_save(save).timeline
    return review.outlooks(timeline, _coach(timeline.game.id), counts)


def review_save(save: bytes, found: int = 0) -> Iterator[Finding]:
    """What to add to a report that has so many findings already."""
    timeline = parse_save(save).timeline
    yield from review.review(timeline, _coach(timeline.game.id), found)


def _state(position: Json) -> Any:
    return state_of(find_game(position["game"]), position, len(position["players"]), position["options"])


@lru_cache(maxsize=8)
def _bot(match_id: str, game_id: str, options: tuple[tuple[str, Value], ...], name: str, seat: int) -> AnyBot:
    """Made once for each match and seat, as docs/python.md promises of an outside bot."""
    return make_bot(find_game(game_id), dict(options), name)


@cache
def _coach(game_id: str) -> AnyCoach:
    return find_roster(game_id).coach()
