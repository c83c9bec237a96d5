"""Picks the die for an action on the player's behalf."""

from collections.abc import Callable
from typing import TypeVar

from sobremesa.core.burgundy import steps
from sobremesa.core.burgundy.actions import Action, Place, Sell, Take
from sobremesa.core.burgundy.board import NO_DIE
from sobremesa.core.burgundy.legal import legal_actions
from sobremesa.core.burgundy.preview import worker_cost
from sobremesa.core.burgundy.state import State

A = TypeVar("A", bound=Action)


class DiePicker:
    """The die that costs the fewest workers; between equals, the one with fewer free uses elsewhere."""

    def __init__(self, state: State, picked: int | None) -> None:
        self._state = state
        self.legal = legal_actions(state)
        if state.pending is not steps.DICE or not state.player.dice:
            self._dice = [NO_DIE]
        else:
            self._dice = [picked] if picked else sorted(set(state.player.dice), key=self.free_uses)

    def cheapest(self, with_die: Callable[[int], A]) -> A:
        return min(map(with_die, self._dice), key=lambda action: worker_cost(self._state, action))

    def free_uses(self, die: int) -> int:
        uses = [use for use in self.legal if isinstance(use, Take | Place | Sell) and use.die == die]
        return sum(not worker_cost(self._state, use) for use in uses)
