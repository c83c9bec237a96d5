"""One judgement of Monopoly, for hints, reviews, the tutor and puzzles."""

from typing import Final

from sobremesa.core.ai.coach import CHANCE, Advice, Coach, Reason, Scale, Verdict
from sobremesa.core.chance import Chance
from sobremesa.core.log import Move
from sobremesa.core.monopoly.actions import Action, CallTime, MarkNotForSale, MuteOffers, Resign, Roll
from sobremesa.core.monopoly.bots.levels.hard_and_expert import Expert
from sobremesa.core.monopoly.coach.appraisal import appraise, as_position
from sobremesa.core.monopoly.coach.lines import Planner
from sobremesa.core.monopoly.coach.luck import Prospects
from sobremesa.core.monopoly.coach.reasons import reason_for
from sobremesa.core.monopoly.coach.rollouts import play_out
from sobremesa.core.monopoly.coach.worths import deed_worths
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.state import State

_SCALE: Final = Scale(CHANCE, 0.01, 0.03, 0.08, [0.0005, 0.001, 0.002, 0.004, 0.008])


class MonopolyCoach(Coach[State, Action]):
    def __init__(self, expert: Expert) -> None:
        super().__init__(GAME, _SCALE, frozenset(["nothing_to_gain", "good_deal", "better_prospects"]))
        self._expert = expert
        self._planner = Planner(expert)

    def advise(self, state: State, seat: int, count: int) -> list[Advice[Action]]:
        if seat != state.to_act():
            return []
        return [
            self._advice(state, option.action) for option in self._planner.decision(state).options[:count]
        ]

    def judge(self, state: State, seat: int, played: Action) -> Verdict[Action]:
        best = self._advice(state, self._planner.decision(state).options[0].action)
        return Verdict(best, best if played == best.action else self._advice(state, played), best.reasons[0])

    def _advice(self, state: State, action: Action) -> Advice[Action]:
        decision = self._planner.decision(state)
        grounds = [Reason(reason_for(state, decision.seat, action))]
        return Advice(self._planner.line(decision, action).actions, decision.value_of(action), grounds)

    def is_choice(self, state: State, seat: int, played: Action) -> bool:
        """Not a move out of turn, a word to the table, or the only thing that was worth weighing."""
        if seat != state.to_act() or isinstance(played, (MuteOffers, MarkNotForSale, Resign, CallTime)):
            return False
        if isinstance(played, Roll) and not state.players[seat].in_jail:
            return False
        options = self._planner.decision(state).options
        return len(options) > 1 or options[0].action != played

    def outlook(self, state: State) -> list[float]:
        return appraise(self._expert.valuation, [as_position(state)])[0]

    def chances(self, state: State) -> list[float]:
        return self.outlook(state)

    def luck(self, before: State, move: Move, after: State) -> list[float]:
        return Prospects(self._expert.valuation, as_position(before), move.seat, move.action).luck(
            move.events
        )

    def worths(self, state: State, seat: int) -> dict[tuple[int, ...], float]:
        return deed_worths(self._expert.valuation, state, seat)

    def play_out(self, state: State, chance: Chance) -> list[float]:
        return play_out(self._expert, as_position(state), chance)
