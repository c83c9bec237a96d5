"""The expert's judgement, for hints and reviews."""

from typing import Final

from sobremesa.core.ai.bot import Advice, Coach, Thinking
from sobremesa.core.chance import Chance
from sobremesa.core.monopoly.actions import (
    ACCEPT,
    Action,
    Build,
    EndTurn,
    Lift,
    Mortgage,
    MoveTo,
    Offer,
    Roll,
    Sell,
    SellDown,
)
from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.bots.levels.hard_and_expert import Expert
from sobremesa.core.monopoly.cards import DECK_IDS
from sobremesa.core.monopoly.coach.reasons import reason_for
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ToPay

_NOISE: Final = 0.005  # a smaller difference in the chance of winning is within the valuation's error


class MonopolyCoach(Coach[State, Action]):
    def __init__(self, expert: Expert) -> None:
        super().__init__(True)
        self._expert = expert
        self._foresight = expert.foresight
        self._draws = expert.foresight.draws

    def outlook(self, state: State) -> list[float]:
        return self._foresight.chances(state.copy())

    def advise(self, state: State, seat: int, thinking: Thinking) -> Advice[Action]:
        action = self._expert.choose(state, seat, thinking)
        worth = self._worth(state, seat, action)
        others: list[float] = []
        is_in_debt = isinstance(state.step(), ToPay)
        for other in GAME.legal(state, seat):
            # Side business only puts the choice off, unless the choice is how to raise money.
            is_aside = isinstance(other, (Offer, Build, Lift, Mortgage, Sell, SellDown)) and not is_in_debt
            is_rival = other != action if isinstance(action, MoveTo) else type(other) is not type(action)
            if is_rival and not is_aside and not (others and thinking.is_late()):
                others.append(self._worth(state, seat, other))
        return Advice(action, max(0.0, worth - max(others, default=worth)), reason_for(state, seat, action))

    def improve(self, state: State, seat: int, played: Action, thinking: Thinking) -> Advice[Action] | None:
        """An offer is judged as if it were taken. One not made is no mistake: it might be refused."""
        if seat != state.to_act():
            return None
        action = self._expert.choose_without_offering(state, seat, thinking)
        if action == played:
            return None
        gain = self._worth(state, seat, action) - self._worth(state, seat, played)
        return Advice(action, gain, reason_for(state, seat, action)) if gain > _NOISE else None

    def _worth(self, state: State, seat: int, action: Action) -> float:
        """The seat's chance once the action is played and followed up, before any dice."""
        if isinstance(action, MoveTo) and BOARD[action.square].kind in DECK_IDS:
            return sum([self._worth_with(state, seat, action, luck) for luck in self._draws]) / len(
                self._draws
            )
        return self._worth_with(state, seat, action, self._draws[0])

    def _worth_with(self, state: State, seat: int, action: Action, chance: Chance) -> float:
        state, thinking = state.copy(), Thinking(0)
        while not isinstance(action, (Roll, EndTurn)):
            GAME.perform(state, seat, action, chance)
            if isinstance(action, Offer):
                GAME.perform(state, action.to, ACCEPT, self._draws[0])
            if self._foresight.settled(state, seat).to_act() != seat:
                break
            action = self._expert.choose_without_offering(state, seat, thinking)
        return self._foresight.chances(state, state.current == seat)[seat]
