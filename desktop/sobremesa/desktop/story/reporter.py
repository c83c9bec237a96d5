"""Reads a run of moves event by event, and says what they meant."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic

from sobremesa.core.game import E, Game, S
from sobremesa.core.log import Move
from sobremesa.desktop.language import fill
from sobremesa.desktop.story.happening import BIG, START, Happening, Point


class Reporter(ABC, Generic[S, E]):
    """Each game has one in its `text/`. It reports one turn, or a part of one, and is then thrown away."""

    def __init__(self, names: list[str], you: int | None, state: S) -> None:
        """`state` is a copy, which follows the events."""
        self.names = names
        self.you = you
        self.state = state
        self.events: list[E] = []  # of the move being read
        self.at = START
        self._told: list[Happening] = []
        self._latest: dict[object, Happening] = {}

    @abstractmethod
    def read(self, event: E) -> None:
        """`self.state` is as the event finds it."""

    def finish_move(self) -> None:
        """All the events of a move have been read."""

    def report(self, game: Game[S, Any, E], moves: Sequence[Move], played: int) -> list[Happening]:
        """`played` moves came before these. A topic may come several times, as it grows."""
        for number, move in enumerate(moves, played + 1):
            self.events = move.events
            for count, event in enumerate(self.events, 1):
                self.at = Point(number, count)
                self.read(event)
                game.fold(self.state, [event])
            self.at = Point.after(number)
            self.finish_move()
        return self._told

    def tell(self, happening: Happening) -> None:
        topic = len(self._told) if happening.topic is None else happening.topic
        earlier = self._latest.get(topic)
        known = earlier.weight if earlier else 0
        rival = max((each.weight for each in self._told if each.at.move == self.at.move), default=0)
        self._latest[topic] = told = replace(
            happening,
            weight=max(happening.weight, known),
            is_breaking=happening.weight >= max(BIG, known + 1, rival),
            topic=topic,
            first_move=earlier.first_move if earlier else self.at.move,
            at=self.at,
        )
        self._told.append(told)

    def say(self, seat: int, yours: str, theirs: str, **values: str | int) -> str:
        """One of two translated sentences, with `{name}` and the other fields filled in."""
        return fill(yours if seat == self.you else theirs, {"name": self.names[seat], **values})

    def say_to(self, seat: int, other: int, yours: str, to_you: str, theirs: str, **values: str | int) -> str:
        """The same for something between two players, the second being `{other}`."""
        return self.say(
            seat, yours, to_you if other == self.you else theirs, other=self.names[other], **values
        )


class Storyline(ABC, Generic[S, E]):
    """How a game falls into turns, and who reports them. Each game's narrator is one."""

    @abstractmethod
    def reporter(self, state: S) -> Reporter[S, E]:
        """A judge of the moves that follow `state`, which is a copy."""

    @abstractmethod
    def whose_turn(self, state: S) -> int: ...

    @abstractmethod
    def ends_turn(self, move: Move) -> bool: ...

    def clears_recap(self, move: Move) -> bool:
        """Whether the recap for this move's player starts again with it."""
        return self.ends_turn(move)

    @abstractmethod
    def progress(self, state: S) -> str:
        """How far the game has come ("Round 12")."""
