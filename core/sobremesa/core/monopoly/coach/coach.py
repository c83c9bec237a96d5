"""The expert's judgement, for hints and reviews."""

from typing import Final

from sobremesa.core.ai.bot import Advice, Coach, Thinking
from sobremesa.core.chance import Chance
from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.actions import (
    ACCEPT,
    REFUSE,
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
from sobremesa.core.monopoly.bots.levels.easy_and_medium import MEDIUM, Casual
from sobremesa.core.monopoly.bots.levels.hard_and_expert import Expert
from sobremesa.core.monopoly.cards import DECK_IDS
from sobremesa.core.monopoly.coach.reasons import reason_for
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.preview import imagine_paying
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ToPay, ToRoll, Trade

_NOISE: Final = 0.005  # a smaller difference in the chance of winning is within the valuation's error
_DRAWS: Final = 12  # over which the choice of a card's square is judged


class MonopolyCoach(Coach[State, Action]):
    def __init__(self, expert: Expert) -> None:
        super().__init__(True)
        self._expert = expert
        self._anyone = Casual(MEDIUM)
        self._chance = Chance(0)  # never the match's own
        self._draws = [Chance(seed) for seed in range(_DRAWS)]

    def outlook(self, state: State) -> list[float]:
        return self._chances(self._settled(state.copy(), NOBODY), False)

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
        action = self._without_offering(state, seat, thinking)
        if action == played:
            return None
        gain = self._worth(state, seat, action) - self._worth(state, seat, played)
        return Advice(action, gain, reason_for(state, seat, action)) if gain > _NOISE else None

    def _without_offering(self, state: State, seat: int, thinking: Thinking) -> Action:
        step = state.step()
        if isinstance(step, ToRoll):
            return self._expert.roll_or_leave_jail(state, seat)
        if isinstance(step, Trade):
            return self._expert.judge(state, step)
        return self._expert.choose(state, seat, thinking)

    def _worth(self, state: State, seat: int, action: Action) -> float:
        """The seat's chance once the action is played and followed up, before any dice."""
        if isinstance(action, MoveTo) and BOARD[action.square].kind in DECK_IDS:
            return sum([self._worth_with(state, seat, action, luck) for luck in self._draws]) / _DRAWS
        return self._worth_with(state, seat, action, self._chance)

    def _worth_with(self, state: State, seat: int, action: Action, chance: Chance) -> float:
        state, thinking = state.copy(), Thinking(0)
        while not isinstance(action, (Roll, EndTurn)):
            GAME.perform(state, seat, action, chance)
            if isinstance(action, Offer):
                GAME.perform(state, action.to, ACCEPT, self._chance)
            if self._settled(state, seat).to_act() != seat:
                break
            action = self._without_offering(state, seat, thinking)
        return self._chances(self._settled(state, NOBODY), state.current == seat)[seat]

    def _settled(self, state: State, seat: int) -> State:
        """Play on in a plain way until the dice are next, or until `seat` is asked."""
        thinking = Thinking(0)
        while not state.is_between_rolls() and state.to_act() not in (NOBODY, seat):
            actor = state.to_act()
            is_offer = isinstance(state.step(), Trade)
            action = REFUSE if is_offer else self._anyone.choose(state, actor, thinking)
            GAME.perform(state, actor, action, self._chance)
        return state

    def _chances(self, state: State, is_settled: bool) -> list[float]:
        seats, winners = range(len(state.players)), state.winners
        if winners:
            return [1 / len(winners) if seat in winners else 0.0 for seat in seats]
        for debt in state.debts:  # those that were put off
            imagine_paying(state, debt)
        chances: list[float] = self._expert.valuation.chances([state], is_settled)[0].tolist()
        return chances
