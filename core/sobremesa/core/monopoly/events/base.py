"""What all of Monopoly's events share."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from sobremesa.core import game
from sobremesa.core.errors import BadData
from sobremesa.core.monopoly.state import State


@mypyc_attr(acyclic=True)
class Event(game.Event):
    def apply(self, state: State) -> None:
        raise NotImplementedError


def out_of_place(event: Event) -> BadData:
    """For an edited save, whose event does not fit what the game waits for."""
    return BadData(f"{event!r} cannot happen at this point")


@dataclass(unsafe_hash=True)
class StepDone(Event):
    """The step on top is over. There is nothing to tell: the events that follow say what came of it."""

    def apply(self, state: State) -> None:
        state.pending.pop()


STEP_DONE: Final = StepDone()
