"""A line: an action, and the hints that would follow it until luck or another player has a say."""

from typing import Final

from sobremesa.core.monopoly.actions import DECLINE, Action, Bid, EndTurn, Offer, Pass, Roll
from sobremesa.core.monopoly.bots.levels.hard_and_expert import Expert
from sobremesa.core.monopoly.bots.search.foresight import as_position
from sobremesa.core.monopoly.coach.appraisal import ANY_LUCK
from sobremesa.core.monopoly.coach.decision import Decision
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ToBuy

_LONGEST: Final = 30  # actions
_KEPT: Final = 128  # decisions


class Line:
    def __init__(self, actions: list[Action], states: list[State]) -> None:
        self.actions = actions
        self.states = states  # in which each is played

    def answer(self) -> "Line":
        """The part that settles the question on the table, if there is one, without the rest of the turn."""
        for count, state in enumerate(self.states):
            if count and state.is_between_rolls() and not self.states[0].is_between_rolls():
                return Line(self.actions[:count], self.states[:count])
        return self


def _key(state: State) -> tuple[object, ...]:
    """All of a position. Its options and past offers are never mutated, and count by identity."""
    players = [
        (one.cash, one.square, one.in_jail, one.jail_turns, one.jail_cards, one.has_speed_die, one.bankrupt)
        for one in state.players
    ]
    return (
        (
            state.options,
            tuple(players),
            tuple([(one.offers, one.offered, one.muted) for one in state.players]),
        ),
        (tuple(state.owners), tuple(state.levels), state.mortgaged, state.not_for_sale, state.forced),
        (state.deed_order, state.houses, state.hotels, state.pot, state.debts, state.deferring),
        (tuple(state.pending), tuple([(deck.unseen, deck.used) for deck in state.decks])),
        (state.starter, state.current, state.round, state.doubles),
        (state.first_die, state.second_die, state.speed_die),
    )


class Planner:
    """Keeps the latest decisions, since each step of a line is asked about again when it is played."""

    def __init__(self, expert: Expert) -> None:
        self._expert = expert
        self._decisions: dict[tuple[object, ...], Decision] = {}

    def decision(self, state: State) -> Decision:
        key = _key(state)
        known = self._decisions.get(key)
        if known is None:
            if len(self._decisions) >= _KEPT:
                self._decisions.clear()
            known = self._decisions[key] = Decision(self._expert, as_position(state))
        return known

    def line(self, decision: Decision, first: Action) -> Line:
        seat, states, actions = decision.seat, [decision.state], [first]
        # Cash that is raised for a purchase is valued as spent on it, though an auction may still be better.
        is_buying = any(option.action == first for option in decision.options[1:])
        while not isinstance(actions[-1], (Roll, EndTurn, Offer, Bid, Pass)) and len(actions) < _LONGEST:
            later = states[-1].copy()
            events = GAME.perform(later, seat, actions[-1], ANY_LUCK)
            if later.to_act() != seat or any(GAME.reveals(event) for event in events):
                break
            ways = [option.action for option in self.decision(later).options]
            if is_buying and isinstance(later.step(), ToBuy) and later.step() == decision.state.step():
                ways = [way for way in ways if way != DECLINE] or ways
            states.append(later)
            actions.append(ways[0])
        return Line(actions, states)
