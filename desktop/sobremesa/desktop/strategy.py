"""How a game describes its lessons in strategy. Listing them loads none of the game's rules."""

import json
from dataclasses import dataclass
from importlib import import_module

from sobremesa import assets
from sobremesa.core.fields import Json
from sobremesa.core.game import Action
from sobremesa.core.registry import find_game


@dataclass(frozen=True)
class Idea:
    id: str
    picture: str
    title: str
    blurb: str  # on the Learn screen
    prompt: str
    clue: str  # why another choice is worse, without giving the answer away
    moral: str


@dataclass(frozen=True)
class Problem:
    """The turn that teaches an idea."""

    position: Json
    gap: float  # about what a turn without the idea loses, in the coach's unit
    key: list[Json]  # the actions that make the idea, each with only the fields that matter

    def is_solved_by(self, actions: list[Action]) -> bool:
        played = [find_game(self.position["game"]).actions.encode(action) for action in actions]
        return all(
            sum(part.items() <= action.items() for action in played) >= self.key.count(part)
            for part in self.key
        )


def find_ideas(game_id: str) -> list[Idea]:
    ideas: list[Idea] = import_module(f"sobremesa.desktop.{game_id}.strategy").ideas()
    return ideas


def find_problem(game_id: str, idea_id: str) -> Problem:
    return Problem(**json.loads((assets.ROOT / "lessons" / game_id / f"{idea_id}.json").read_bytes()))
