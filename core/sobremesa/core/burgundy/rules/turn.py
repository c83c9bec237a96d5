"""The one way in which a rule changes the game."""

from sobremesa.core.burgundy.events import Event
from sobremesa.core.burgundy.state import State


class Turn:
    """A move in the making: each event is applied and recorded at once."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []
        self.is_finished = False  # the player's whole turn is, with this move

    def emit(self, event: Event) -> None:
        event.apply(self.state)
        self.events.append(event)
