"""Each seat's chance of winning in any position, whatever is pending."""

from typing import Final

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.chance import Chance
from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.actions import REFUSE, Action
from sobremesa.core.monopoly.bots.heuristics.offers import CARD_WORTH
from sobremesa.core.monopoly.bots.levels.easy_and_medium import MEDIUM, Casual
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.rules.flow import run_to_decision
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Trade

ANY_LUCK: Final = Chance(0)  # never the match's own
NO_HURRY: Final = Thinking(0)
TIE: Final = 1e-6  # puts one of two equal choices first

ANYONE: Final = Casual(MEDIUM)


def played(state: State, seat: int, action: Action) -> State:
    """A copy, at the next decision."""
    twin = state.copy()
    GAME.perform(twin, seat, action, ANY_LUCK)
    return twin


def _come_to_rest(state: State) -> None:
    """Play on by rule of thumb until the dice are next and every debt is settled."""
    while state.to_act() != NOBODY:
        seat = state.to_act()
        if not state.is_between_rolls():
            action = REFUSE if isinstance(state.step(), Trade) else ANYONE.choose(state, seat, NO_HURRY)
            GAME.perform(state, seat, action, ANY_LUCK)
        elif state.debts:
            state.deferring, state.doubles = False, 0  # so that they are not put off again
            run_to_decision(Turn(state, ANY_LUCK))
        else:
            return


def appraise(valuation: Valuation, states: list[State]) -> list[list[float]]:
    """By position and seat. The states are used up, so they must be the caller's own copies."""
    for state in states:
        _come_to_rest(state)
        for player in state.players:  # the network is not told of jail cards
            player.cash += CARD_WORTH * len(player.jail_cards)
    return valuation.in_each(states)


class Option:
    """An action, and the seat's chance of winning if it is played and followed up well."""

    def __init__(self, action: Action, value: float) -> None:
        self.action = action
        self.value = value
