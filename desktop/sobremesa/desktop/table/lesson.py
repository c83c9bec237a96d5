"""How a game describes its guided first game. The learner has seat 0."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from sobremesa.core.chance import Upcoming
from sobremesa.core.fields import Json
from sobremesa.core.game import Action
from sobremesa.desktop.table.frame import Key

LEARNER, RIVAL = 0, 1


@dataclass(frozen=True)
class Cue:
    """One move of the script. The learner is told `text`; the rival's move plays by itself."""

    seat: int
    action: Action
    text: str = ""  # at most 260 characters, like every text here
    # Which actions will do, where more than `action` itself should. Later cues must hold after any of them.
    accepts: Callable[[Action], bool] | None = None
    # While no gesture plays the action outright, the first of these that is on the table is pointed at.
    starts: Sequence[tuple[Key, Key | None]] = ()

    def is_met_by(self, action: Action) -> bool:
        return self.accepts(action) if self.accepts else action == self.action


@dataclass(frozen=True)
class Remark:
    """Play waits until it has been read."""

    text: str
    about: Key | None = None  # what to point at


@dataclass(frozen=True)
class Task:
    """A scene's last turn, which the learner plays freely."""

    text: str
    is_done: Callable[[Any], bool]  # of the state after the turn
    missed: str  # said if it is not
    solution: list[Cue]  # for whoever asks to be shown


class Attempt(Enum):
    """At a scene's task. The later ones leave out what leads up to it."""

    FIRST = auto()
    AGAIN = auto()
    SHOWN = auto()


@dataclass(frozen=True)
class Scene:
    """A stretch of play from a position. Nothing in it is automatic but the rival's cues."""

    title: str
    position: Json
    steps: Sequence[Cue | Remark]
    closing: str  # what was learnt, shown with the button that leads on
    upcoming: Upcoming = field(default_factory=dict)
    task: Task | None = None

    @property
    def cues(self) -> list[Cue]:
        """Every move, with the task's solution."""
        return [step for step in self.steps if isinstance(step, Cue)] + (
            self.task.solution if self.task else []
        )
