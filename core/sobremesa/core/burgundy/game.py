"""The Castles of Burgundy, as the shared core sees it."""

from typing import Final

from sobremesa.core.burgundy.actions import Action, ChooseCastle
from sobremesa.core.burgundy.codecs import ACTIONS, EVENTS
from sobremesa.core.burgundy.events import DepotFilled, DiceRolled, Event
from sobremesa.core.burgundy.invariants import find_fault
from sobremesa.core.burgundy.legal import legal_actions
from sobremesa.core.burgundy.options import OPTIONS, Options
from sobremesa.core.burgundy.position import read_position, write_position
from sobremesa.core.burgundy.refusals import Refusal
from sobremesa.core.burgundy.rules import draws, rounds
from sobremesa.core.burgundy.rules.flow import run_to_decision
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.burgundy.state import State, blank_state
from sobremesa.core.burgundy.steps import STARTING_CASTLE
from sobremesa.core.chance import Chance, Upcoming
from sobremesa.core.fields import Field, Json
from sobremesa.core.game import NOBODY, Game
from sobremesa.core.options import Values


class Burgundy(Game[State, Action, Event]):
    def blank(self, players: int, options: Values) -> State:
        return blank_state(players, Options(options, players))

    def set_up(self, state: State, chance: Chance) -> list[Event]:
        turn = Turn(state)
        rounds.set_up(turn, chance)
        return turn.events

    def copy(self, state: State) -> State:
        return state.copy()

    def fold(self, state: State, events: list[Event]) -> None:
        for event in events:
            event.apply(state)

    def to_act(self, state: State) -> int:
        return state.seat

    def legal(self, state: State, seat: int) -> list[Action]:
        return legal_actions(state) if seat == state.seat else []

    def refusal(self, state: State, seat: int, action: Action) -> str | None:
        if seat != state.seat:
            return Refusal.NOT_YOUR_TURN
        if state.pending is STARTING_CASTLE and not isinstance(action, ChooseCastle):
            return Refusal.CHOOSE_CASTLE_FIRST
        return action.refusal(state)

    def perform(self, state: State, seat: int, action: Action, chance: Chance) -> list[Event]:
        turn = Turn(state)
        action.perform(turn)
        run_to_decision(turn, chance)
        return turn.events

    def reveals(self, event: Event) -> bool:
        return isinstance(event, (DiceRolled, DepotFilled))

    def rounds(self, state: State) -> int:
        return state.rounds_played()

    def scores(self, state: State) -> list[int]:
        return [player.score for player in state.players]

    def winners(self, state: State) -> list[int]:
        return [] if state.winner == NOBODY else [state.winner]

    def position(self, state: State) -> Json:
        return write_position(state)

    def from_position(self, position: Field, players: int, options: Values) -> State:
        return read_position(position, blank_state(players, Options(options, players)))

    def check_upcoming(self, upcoming: Upcoming) -> None:
        draws.check_upcoming(upcoming)

    def fault(self, state: State) -> str | None:
        return find_fault(state)


GAME: Final = Burgundy("burgundy", 2, 4, OPTIONS, ACTIONS, EVENTS)
