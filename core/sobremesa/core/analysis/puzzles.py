"""The puzzles that come with each game. tools/mine_puzzles.py finds them."""

import json
from importlib.resources import files
from typing import Any, NamedTuple

from sobremesa.core.ai.coach import Reason
from sobremesa.core.fields import Json
from sobremesa.core.registry import find_game


class Puzzle(NamedTuple):
    id: str  # follows from the position, so it outlives a new mining
    position: Json  # for its seat to act
    theme: str
    difficulty: int  # the rating on the ladder at which bots begin to find the answer
    answer: list[Any]  # actions
    gap: float  # by which the next best is worse, in the coach's unit
    grounds: list[Reason]


def shipped_puzzles(game_id: str) -> list[Puzzle]:
    """The easiest first."""
    actions = find_game(game_id).actions
    puzzles: list[Puzzle] = []
    for line in files("sobremesa.assets").joinpath("puzzles", f"{game_id}.jsonl").read_bytes().splitlines():
        data = json.loads(line)
        position = data["position"]
        answer = [actions.decode(action, len(position["players"])) for action in data["answer"]]
        grounds = [Reason(ground["id"], ground["facts"]) for ground in data["grounds"]]
        puzzles.append(
            Puzzle(data["id"], position, data["theme"], data["difficulty"], answer, data["gap"], grounds)
        )
    return puzzles
