"""A game as a row of turns. Each is judged when first asked for, so the game's length costs nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sobremesa.core.log import Move
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.story.happening import WORTH_A_RECAP, Happening, summed_up
from sobremesa.desktop.story.reporter import Storyline

_REMEMBERED_TURNS = 512
_MOST_IN_A_SUMMARY = 3


@dataclass(frozen=True)
class Turn:
    seat: int
    start: int  # the number of moves before it
    moves: tuple[Move, ...]
    progress: str  # "Round 12"
    told: tuple[Happening, ...]  # in order, with each stage of a topic

    @property
    def end(self) -> int:
        return self.start + len(self.moves)

    @cached_property
    def summary(self) -> str:
        """What weighs most in it, in the order in which it came."""
        by_weight = sorted(summed_up(self.told), key=lambda each: -each.weight)
        kept = [each for each in by_weight[:_MOST_IN_A_SUMMARY] if each.weight >= WORTH_A_RECAP] or by_weight[
            :1
        ]
        return " ".join(
            f"{each.words}." for each in sorted(kept, key=lambda each: (each.first_move, each.at))
        )


class Chronicle:
    def __init__(self, timeline: AnyTimeline, narrator: Storyline[Any, Any]) -> None:
        self.timeline = timeline
        self.narrator = narrator
        self.held: Move | None = None  # on show as the next move, though not yet in the log
        self._turns: dict[int, Turn] = {}  # by start

    def retell(self, narrator: Storyline[Any, Any]) -> None:
        """The players have changed, and with them the words."""
        self.narrator = narrator
        self._turns.clear()

    def turn_of(self, number: int) -> Turn:
        """The turn that holds this move, counted from 1, as far as it has been played."""
        move, ends_turn = self._move, self.narrator.ends_turn
        start, end = number - 1, number
        while start and not ends_turn(move(start)):
            start -= 1
        while end < self.timeline.cursor + (self.held is not None) and not ends_turn(move(end)):
            end += 1
        turn = self._turns.pop(start, None)
        if turn is None or turn.end != end or turn.moves[-1] is not move(end):
            turn = self._judge(start, end)
        self._turns[start] = turn
        if len(self._turns) > _REMEMBERED_TURNS:
            del self._turns[next(iter(self._turns))]
        return turn

    def turns_back_from(self, number: int) -> Iterator[Turn]:
        """From the turn that holds this move to the first."""
        while number > 0:
            turn = self.turn_of(number)
            yield turn
            number = turn.start

    def happenings(self) -> list[Happening]:
        """Of the whole game, in order. It reads every move."""
        turns = [*self.turns_back_from(self.timeline.cursor)]
        return [each for turn in reversed(turns) for each in summed_up(turn.told)]

    def _move(self, number: int) -> Move:
        return self.held if self.held and number > self.timeline.cursor else self.timeline.moves[number - 1]

    def _judge(self, start: int, end: int) -> Turn:
        narrator, state = self.narrator, self.timeline.state_at(start)
        moves = tuple(map(self._move, range(start + 1, end + 1)))
        seat, progress = narrator.whose_turn(state), narrator.progress(state)
        told = narrator.reporter(state).report(self.timeline.game, moves, start)
        return Turn(seat, start, moves, progress, tuple(told))
