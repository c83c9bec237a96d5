"""In Burgundy nobody acts out of turn or drops out, and every decision is a real one."""

from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.events import Event
from sobremesa.core.burgundy.state import State
from sobremesa.host.manners import Daily, Manners


class BurgundyManners(Manners[State, Action, Event]):
    thinking_seconds = 2.0
    daily = Daily(rivals=("medium",), options={}, close=12, rounds_skipped=15)  # phases D and E are left


MANNERS = BurgundyManners()
