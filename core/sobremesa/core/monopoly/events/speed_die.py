"""The speed die: who has it, what it shows, and the moves that it leaves to be made."""

from dataclasses import dataclass

from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.turns import DiceRolled, DiceThrown
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import TO_END_TURN, FollowTycoon, ToMove
from sobremesa.core.monopoly.words import Purpose, SpeedFace


@dataclass(unsafe_hash=True)
class SpeedDieGained(Event):
    """The player has reached GO for the first time."""

    seat: int

    def apply(self, state: State) -> None:
        state.players[self.seat].has_speed_die = True


@dataclass(unsafe_hash=True, init=False)
class ThreeDiceRolled(DiceRolled):
    """Three alike are no double: they end a run of doubles, and the turn."""

    speed: SpeedFace

    def __init__(self, seat: int, first: int, second: int, speed: SpeedFace) -> None:
        super().__init__(seat, first, second)
        self.speed = speed

    def apply(self, state: State) -> None:
        super().apply(state)
        _show(state, self.speed)
        if state.shows_three_alike():
            state.doubles = 0
            state.pending[0] = TO_END_TURN


@dataclass(unsafe_hash=True, init=False)
class ThreeDiceThrown(DiceThrown):
    """For a utility's rent."""

    speed: SpeedFace

    def __init__(self, seat: int, first: int, second: int, purpose: Purpose, speed: SpeedFace) -> None:
        super().__init__(seat, first, second, purpose)
        self.speed = speed

    def apply(self, state: State) -> None:
        super().apply(state)
        _show(state, self.speed)


@dataclass(unsafe_hash=True)
class MoveOffered(Event):
    seat: int

    def apply(self, state: State) -> None:
        state.pending.append(ToMove())


@dataclass(unsafe_hash=True)
class TycoonAwaited(Event):
    """The tycoon's advance waits under whatever the white dice bring."""

    seat: int

    def apply(self, state: State) -> None:
        state.pending.append(FollowTycoon())


def _show(state: State, face: SpeedFace) -> None:
    state.speed_die = face
    state.speed_throws += 1
