"""One connection to a shared table."""

from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count

_NUMBERS = count(1)


class Right(Enum):
    KNOCK = auto()  # it has no secret, and is told nothing until a manager lets it in
    WATCH = auto()
    PLAY = auto()
    MANAGE = auto()


@dataclass(eq=False)
class Visitor:
    right: Right
    member: str = ""  # if it has seats
    name: str = ""  # given with a knock
    has_screen: bool = False
    number: int = field(default_factory=lambda: next(_NUMBERS))
