"""A folder of games and results that every measure shares, and that a stopped run goes on from."""

import json
import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from tqdm import trange

from sobremesa.core import load_match, new_match
from sobremesa.core.ai.bot import AnyBot, Thinking
from sobremesa.core.ai.coach import AnyCoach
from sobremesa.core.analysis.ladder import ladder
from sobremesa.core.fields import Json
from sobremesa.core.match import ROUND_CAP
from sobremesa.core.positions import position_of, state_of
from sobremesa.core.registry import find_game, find_roster
from sobremesa.core.timeline import AnyTimeline


class Stock:
    def __init__(self, folder: Path, game_id: str, seed: int, minutes: float) -> None:
        self.folder = folder / f"{game_id}-{seed}"
        self.game = find_game(game_id)
        self.roster = find_roster(game_id)
        self.rungs = ladder(game_id)
        self._seed = seed
        self._deadline = time.process_time() + 60 * minutes
        (self.folder / "games").mkdir(parents=True, exist_ok=True)

    @cached_property
    def coach(self) -> AnyCoach:
        return self.roster.coach()

    @cached_property
    def bots(self) -> dict[str, AnyBot]:
        return {id: make() for id, make in self.roster.levels.items()}

    @property
    def is_late(self) -> bool:
        return time.process_time() > self._deadline

    def rng(self, *purpose: object) -> Random:
        return Random(f"{self._seed}/{purpose}")

    def played(self, bots: list[str], number: int, rounds: int = ROUND_CAP) -> AnyTimeline:
        """Games of the same number have the same dice, whoever plays."""
        path = self.folder / "games" / f"{'-'.join(bots)}-{number}-{rounds}.sobremesa"
        if path.exists():
            return load_match(path).timeline
        match = new_match(self.game.id, [f"bot:{bot}" for bot in bots], seed=self.deal(number))
        match.play_bots(rounds)
        match.save(path)
        return match.timeline

    def hinted_path(self, rivals: list[str], number: int) -> Path:
        return self.folder / "games" / f"hinted-{'-'.join(rivals)}-{number}.sobremesa"

    def deal(self, number: int) -> int:
        return self.rng("deal", number).getrandbits(48)

    def rows(self, name: str) -> list[Json]:
        path = self.folder / f"{name}.jsonl"
        lines = path.read_bytes().splitlines(keepends=True) if path.exists() else []
        if lines and not lines[-1].endswith(b"\n"):  # the run was stopped as it wrote
            lines.pop()
            path.write_bytes(b"".join(lines))
        return [json.loads(line) for line in lines]

    def keep(self, name: str, row: Json) -> None:
        with (self.folder / f"{name}.jsonl").open("ab") as file:
            file.write(json.dumps(row).encode() + b"\n")

    def measure(self, name: str, count: int, work: Callable[[int], Json]) -> list[Json]:
        """Adds rows until there are `count`, or time is up."""
        for number in trange(len(self.rows(name)), count, desc=name, disable=None, leave=False):
            if self.is_late:
                break
            self.keep(name, work(number))
        return self.rows(name)

    def position(self, timeline: AnyTimeline, count: int) -> Json:
        return position_of(self.game, timeline.state_at(count), timeline.setup.options)

    def state(self, position: Json) -> Any:
        return state_of(self.game, position, len(position["players"]), position["options"])

    def encode(self, actions: list[Any]) -> list[Json]:
        return [self.game.actions.encode(action) for action in actions]

    def decode(self, actions: list[Json], position: Json) -> list[Any]:
        return [self.game.actions.decode(action, len(position["players"])) for action in actions]

    def choices_of_rungs(self, state: Any, key: int) -> dict[str, Any]:
        seat = self.game.to_act(state)
        return {id: bot.choose(state, seat, Thinking(key)) for id, bot in self.bots.items()}
