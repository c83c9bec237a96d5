"""How a board says what an event looks like."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QSizeF

from sobremesa.desktop.table import theme
from sobremesa.desktop.table.frame import Key
from sobremesa.desktop.table.looks import Look


@dataclass(frozen=True)
class Slide:
    """A sprite travels to its place: from `start`, or else from where it was, by way of `via`."""

    key: Key
    start: QPointF | None = None
    via: tuple[QPointF, ...] = ()


@dataclass(frozen=True)
class Tumble:
    """A sprite spins and bounces where it lies, like a thrown die."""

    key: Key


@dataclass(frozen=True)
class Pop:
    """A sprite grows into its place."""

    key: Key


@dataclass(frozen=True)
class Fly:
    """A picture crosses the table and vanishes. `lag`, from 0 to 0.5, staggers several."""

    look: Look
    size: QSizeF
    start: QPointF
    end: QPointF
    lag: float = 0


@dataclass(frozen=True)
class Rise:
    """A figure floats up from a point. It outlasts its animation, so that it can be read."""

    text: str
    at: QPointF
    colour: str = theme.GAIN


Effect = Slide | Tumble | Pop | Fly | Rise


@dataclass(frozen=True)
class Animation:
    """Effects that play together, on the frame that follows their event."""

    effects: tuple[Effect, ...] = ()
    ms: int = 300
    sound: str = ""
    # (piece, target, prompt): a person who has chosen to move their own pieces makes this drag first.
    by_hand: tuple[Key, Key, str] | None = None


@dataclass
class Pace:
    stretch: float = 1  # of every duration; 0 is instant
    motion: bool = True  # without it, each step is still shown for its time
    by_hand: bool = False
