"""What a game provides. Everything shared (the log, saves, bots, the table) goes through this."""

from dataclasses import fields
from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from sobremesa.core.chance import Chance, Upcoming
from sobremesa.core.codec import Codec
from sobremesa.core.fields import Field, Json
from sobremesa.core.options import OptionSet, Values

NOBODY: Final = -1

# Refusals that every game shares. Each game adds its own.
GAME_OVER: Final = "game_over"
MALFORMED: Final = "malformed_action"


@mypyc_attr(acyclic=True)
class State:
    """Everything public about a match at one moment. It holds no seed, no secret and no player's name."""


def _remade(item: Any) -> tuple[object, ...]:
    """How `pickle` and `copy` make it again. Compiled, a class cannot be made empty and filled in later."""
    return type(item), tuple([getattr(item, field.name) for field in fields(item)])


class Action:
    """What a player wants: a dataclass that is never mutated."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _remade(self)


@mypyc_attr(acyclic=True)
class Event:
    """A fact with every outcome filled in: a dataclass whose `apply` alone changes a state."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _remade(self)


S = TypeVar("S", bound=State)
A = TypeVar("A", bound=Action)
E = TypeVar("E", bound=Event)


class Game(Generic[S, A, E]):
    def __init__(
        self,
        id: str,
        fewest_players: int,
        most_players: int,
        options: OptionSet,
        actions: Codec[A],
        events: Codec[E],
    ) -> None:
        self.id = id
        self.fewest_players = fewest_players
        self.most_players = most_players
        self.options = options
        self.actions = actions
        self.events = events

    def blank(self, players: int, options: Values) -> S:
        """The state before any event, set-up included."""
        raise NotImplementedError

    def set_up(self, state: S, chance: Chance) -> list[E]:
        """Take a blank state to the first decision."""
        raise NotImplementedError

    def copy(self, state: S) -> S:
        raise NotImplementedError

    def fold(self, state: S, events: list[E]) -> None:
        """Apply recorded events, with no rules and no randomness."""
        raise NotImplementedError

    def to_act(self, state: S) -> int:
        """The seat that the game waits for, or `NOBODY` once it is over."""
        raise NotImplementedError

    def legal(self, state: S, seat: int) -> list[A]:
        """What this seat may do now, in or out of turn; useful instances where an amount is free."""
        raise NotImplementedError

    def refusal(self, state: S, seat: int, action: A) -> str | None:
        """The id of the rule that forbids a well-formed action in an unfinished game, or None."""
        raise NotImplementedError

    def perform(self, state: S, seat: int, action: A, chance: Chance) -> list[E]:
        """Carry out an action that was not refused, and all that follows until the next decision."""
        raise NotImplementedError

    def reveals(self, event: E) -> bool:
        """Whether the event shows a roll or a draw. Strict undo stops there."""
        raise NotImplementedError

    def rounds(self, state: S) -> int:
        """How many rounds have been completed."""
        raise NotImplementedError

    def scores(self, state: S) -> list[int]:
        """Each seat's standing in the game's own unit: points, or net worth."""
        raise NotImplementedError

    def winners(self, state: S) -> list[int]:
        """Empty until the game is over."""
        raise NotImplementedError

    def position(self, state: S) -> Json:
        """The state as JSON data, but for the keys that `position_of` adds and the chance counters."""
        raise NotImplementedError

    def from_position(self, position: Field, players: int, options: Values) -> S:
        """The state at a position, with its chance counters at 0. Keys left out take opening values.

        Raises `BadData`.
        """
        raise NotImplementedError

    def check_upcoming(self, upcoming: Upcoming) -> None:
        """Raise `BadData` unless these are dice, cards or tiles of this game."""
        raise NotImplementedError

    def fault(self, state: S) -> str | None:
        """Why no play could have led to this state between two moves, or None. Saves are checked with it."""
        raise NotImplementedError


AnyGame = Game[Any, Any, Any]
