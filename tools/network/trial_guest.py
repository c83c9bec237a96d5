"""A guest of the trial: `python -m tools.network.trial_guest LINK DIARY`. It plays at random, at once.

It can be killed at any instant. All that it asks, is answered and sees goes into its diary, a line at a time.
"""

import json
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from queue import SimpleQueue
from random import Random

from sobremesa.core.fields import Json
from sobremesa.core.log import Player
from sobremesa.core.saves.writing import write_atomically
from sobremesa.net import to_host
from sobremesa.net.links import parse_link
from sobremesa.net.seen_game import SeenGame
from sobremesa.net.visit import Accepted, Heard, LineChanged, Refused, Visit

_UNDO_CHANCE = 0.02


def digest(position: Json) -> str:
    return sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:16]


class TrialGuest:
    def __init__(self, link: str, diary: Path) -> None:
        self._diary, self._rng = diary.open("ab", buffering=0), Random()
        self._work: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._asking: tuple[to_host.Request, Json] | None = None
        self._has_lost_line = False  # since it asked
        self._revision = -1
        kept = diary.with_suffix(".link")
        self._visit = Visit(
            parse_link(kept.read_text("utf-8") if kept.exists() else link),
            self._work.put,
            self._hear,
            guests=[Player(diary.stem)],
            keep_link=lambda own: write_atomically(kept, str(own).encode()),
            has_screen=False,
        )

    def play(self) -> None:
        visit = self._visit
        while visit.verdict is None:
            self._work.get()()
            if visit.is_ended:
                sys.exit(f"The guest gave up: {visit.trouble}")
            if visit.game and visit.gathering and visit.is_connected:
                self._look(visit.game)
                if self._asking is None and self._work.empty() and visit.game.match.to_act is not None:
                    self._decide(visit.game, visit.gathering.my_seats[0])
        while self._asking:
            self._work.get()()
        assert visit.game is not None
        self._note("ended", position=digest(visit.game.match.position()), fault=visit.verdict.fault)

    def _note(self, kind: str, **facts: object) -> None:
        self._diary.write(json.dumps({"kind": kind, **facts}).encode() + b"\n")

    def _look(self, game: SeenGame) -> None:
        if game.revision != self._revision:
            self._revision = game.revision
            position = digest(game.match.position())
            self._note("saw", revision=game.revision, moves=game.timeline.cursor, position=position)

    def _decide(self, game: SeenGame, seat: int) -> None:
        status, rng = game.status, self._rng
        facts: Json = {"revision": game.revision, "index": game.timeline.cursor, "seat": seat}
        if status.vote:
            if seat in status.vote.people:
                self._asking = self._visit.answer(seat, True), {}
        elif game.match.to_act == seat and status.undo_to is not None and rng.random() < _UNDO_CHANCE:
            self._note("undo", revision=game.revision, moves=game.timeline.cursor, index=status.undo_to)
            self._asking = self._visit.undo(), {}
        elif game.match.to_act == seat:
            legal = game.match.legal(seat)
            action = legal[0] if rng.random() < 0.5 else rng.choice(legal)
            facts["action"] = game.timeline.game.actions.encode(action)
            self._note("sent", **facts)
            self._asking, self._has_lost_line = (
                (self._visit.submit(seat, action, game.revision), facts),
                False,
            )

    def _hear(self, heard: Heard) -> None:
        self._has_lost_line |= isinstance(heard, LineChanged)
        if isinstance(heard, LineChanged) and not self._visit.is_connected:
            self._note("dropped")
        if isinstance(heard, Accepted | Refused) and self._asking and heard.request is self._asking[0]:
            facts, self._asking = self._asking[1], None
            if facts:
                kind = "acknowledged" if isinstance(heard, Accepted) else "refused"
                self._note(kind, **facts, was_interrupted=self._has_lost_line)


if __name__ == "__main__":
    TrialGuest(sys.argv[1], Path(sys.argv[2])).play()
