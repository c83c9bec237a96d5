"""The expert's judgement, for hints and reviews."""

from typing import Final

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.ai.coach import CHANCE, Advice, Coach, Reason, Scale, Verdict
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

_SCALE: Final = Scale(CHANCE, 0.01, 0.03, 0.08, [0.0005, 0.001, 0.002, 0.004, 0.008])


class MonopolyCoach(Coach[State, Action]):
    def __init__(self, expert: Expert) -> None:
        super().__init__(GAME, _SCALE, frozenset(["nothing_to_gain", "good_deal", "better_prospects"]))
        self._expert = expert
        self._foresight = expert.foresight
        self._draws = expert.foresight.draws

    def outlook(self, state: State) -> list[float]:
        return self._foresight.chances(state.copy())

    def chances(self, state: State) -> list[float]:
        return self.outlook(state)

    def advise(self, state: State, seat: int, count: int) -> list[Advice[Action]]:
        best = self._best(state, seat)
        action = best.action
        others: list[Advice[Action]] = []
        is_in_debt = isinstance(state.step(), ToPay)
        for other in GAME.legal(state, seat):
            # Side business only puts the choice off, unless the choice is how to raise money.
            is_aside = isinstance(other, (Offer, Build, Lift, Mortgage, Sell, SellDown)) and not is_in_debt
            is_rival = other != action if isinstance(action, MoveTo) else type(other) is not type(action)
            if is_rival and not is_aside and count > 1:
                others.append(self._advice(state, seat, other, best.value))
        return [best, *sorted(others, key=lambda advice: -advice.value)][:count]

    def judge(self, state: State, seat: int, played: Action) -> Verdict[Action]:
        """An offer is judged as if it were taken."""
        best = self._best(state, seat)
        return Verdict(best, self._advice(state, seat, played, best.value), best.reasons[0])

    def _best(self, state: State, seat: int) -> Advice[Action]:
        return self._advice(state, seat, self._expert.choose(state, seat, Thinking(0)), 1.0)

    def _advice(self, state: State, seat: int, action: Action, most: float) -> Advice[Action]:
        value = min(most, self._worth(state, seat, action))
        return Advice([action], value, [Reason(reason_for(state, seat, action))])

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
