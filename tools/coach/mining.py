"""Finds positions with one clearly best answer, rates them by the ladder, and has rollouts confirm them."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Any

from sobremesa.core.analysis.review import choices
from sobremesa.core.fields import Json
from sobremesa.core.timeline import AnyTimeline
from tools.coach.rollouts import compare
from tools.coach.stock import Stock

FIRST_DEAL = 1_000_000  # the surveys' games have other dice
ROUNDS = 60
MOST_FROM_A_GAME = 3
TRIES = 3  # by each rung, as the weaker ones choose partly by whim
BANDS = 4  # of difficulty
OPEN = 0.05  # the least chance, of winning and of losing, for a game to be worth thinking about
STEP_BEYOND = 150  # for what even the weakest rung finds, or not even the strongest


@dataclass
class Seam:
    """Where and how to dig, in one game. A game may have quicker ways to do either step."""

    hosts: list[str]  # who plays the games
    tables: list[int]  # numbers of players, drawn evenly
    looks: int  # positions tried in each game
    least_gap: float

    def moves(self, stock: Stock, timeline: AnyTimeline) -> list[int]:
        """Those that may be looked at."""
        return choices(timeline, stock.coach)

    def is_promising(self, state: Any) -> bool:
        """Whether the position is worth the coach's time."""
        return True

    def can_be_found(self, answer: list[Any]) -> bool:
        """Whether a person could be expected to play the whole of it."""
        return True

    def misses(self, stock: Stock, state: Any, answer: list[Any], gap: float) -> int:
        """How often the rungs miss the answer, in `TRIES` tries each."""
        seat = stock.game.to_act(state)
        chosen = [action for key in range(TRIES) for action in stock.choices_of_rungs(state, key).values()]
        fails = {action: stock.coach.judge(state, seat, action).loss >= gap / 2 for action in set(chosen)}
        return sum(fails[action] for action in chosen)


def prospect(stock: Stock, seam: Seam, games: int) -> list[Json]:
    rows = stock.measure("prospects", games, partial(_look_through, stock, seam))
    return [candidate for row in rows for candidate in row["found"]]


def confirm(stock: Stock, candidates: list[Json], count: int, most_pairs: int) -> list[Json]:
    """Tries next whatever is scarcest so far, in theme and difficulty, until there are `count`."""
    tried = {row["id"]: row for row in stock.rows("assays")}
    waiting = {each["id"]: each for each in candidates if each["id"] not in tried}
    sound = [each | tried[each["id"]] for each in candidates if tried.get(each["id"], {}).get("holds")]
    while len(sound) < count and waiting and not stock.is_late:
        themes, bands = (
            Counter(each["theme"] for each in sound),
            Counter(_band(stock, each) for each in sound),
        )
        ranks = {
            id: (themes[each["theme"]] + bands[_band(stock, each)], -each["gap"])
            for id, each in waiting.items()
        }
        candidate = waiting.pop(min(ranks, key=ranks.__getitem__))
        assay = _assay(stock, candidate, most_pairs)
        stock.keep("assays", assay)
        if assay["holds"]:
            sound.append(candidate | assay)
    return sound


def difficulty(ratings: list[int], failures: float) -> int:
    """The rating at which that many rungs lie below, as if all the weakest had failed."""
    steps = [ratings[0] - STEP_BEYOND, *ratings, ratings[-1] + STEP_BEYOND]
    below, part = divmod(failures + 0.5, 1)
    low, high = steps[int(below)], steps[int(below) + 1]
    return round((low + part * (high - low)) / 10) * 10


def _look_through(stock: Stock, seam: Seam, number: int) -> Json:
    rng = stock.rng("seam", number)
    bots = [rng.choice(seam.hosts) for _ in range(rng.choice(seam.tables))]
    timeline = stock.played(bots, FIRST_DEAL + number, ROUNDS)
    moves, found = seam.moves(stock, timeline), dict[str, Json]()
    for count in rng.sample(moves, min(seam.looks, len(moves))):
        candidate = _candidate(stock, seam, stock.position(timeline, count - 1), set(found))
        if candidate:
            found[candidate["theme"]] = candidate
        if len(found) == MOST_FROM_A_GAME:
            break
    return {"found": list(found.values())}


def _candidate(stock: Stock, seam: Seam, position: Json, themes_had: set[str]) -> Json | None:
    coach, state, seat = stock.coach, stock.state(position), position["to_act"]
    if not OPEN < coach.chances(state)[seat] < 1 - OPEN or not seam.is_promising(state):
        return None
    best, *others = coach.advise(state, seat, 2)
    if not others or best.value - others[0].value < seam.least_gap:
        return None
    if not seam.can_be_found(best.actions):
        return None
    verdict = coach.judge(state, seat, others[0].action)
    if verdict.theme in themes_had or set(best.reasons) <= coach.general_reasons:
        return None
    misses = seam.misses(stock, state, best.actions, verdict.loss)
    return {
        "id": sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:10],
        "theme": verdict.theme,
        "difficulty": difficulty([rung.rating for rung in stock.rungs], misses / TRIES),
        "answer": stock.encode(best.actions),
        "gap": verdict.loss,
        "grounds": [{"id": reason.id, "facts": reason.facts} for reason in best.grounds],
        "next": stock.encode(others[0].actions),
        "position": position,
    }


def _assay(stock: Stock, candidate: Json, most_pairs: int) -> Json:
    position, rng = candidate["position"], stock.rng("assay", candidate["id"])
    lines = stock.decode(candidate["answer"], position), stock.decode(candidate["next"], position)
    found = compare(stock.coach, stock.state(position), position["to_act"], lines, rng, most_pairs)
    holds = found.is_clear and found.gain >= candidate["gap"] / 2
    return {"id": candidate["id"], "holds": holds, "rollouts": found._asdict()}


def _band(stock: Stock, candidate: Json) -> int:
    lowest, highest = stock.rungs[0].rating, stock.rungs[-1].rating
    return min(BANDS - 1, max(0, int(BANDS * (candidate["difficulty"] - lowest) / (highest - lowest))))
