"""Monopoly as the shared core sees it."""

from typing import Final

from sobremesa.core.chance import Chance, Upcoming
from sobremesa.core.fields import Field, Json
from sobremesa.core.game import Game
from sobremesa.core.monopoly.actions import Action, MuteOffers
from sobremesa.core.monopoly.board import DEEDS, FEWEST_PLAYERS, MOST_PLAYERS, SQUARES
from sobremesa.core.monopoly.cards import DECK_CARDS, DECK_IDS
from sobremesa.core.monopoly.codecs import ACTIONS, EVENTS
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.turns import CardDrawn, DiceRolled, DiceThrown
from sobremesa.core.monopoly.invariants import find_fault
from sobremesa.core.monopoly.legal import legal_actions
from sobremesa.core.monopoly.options import OPTIONS, Options
from sobremesa.core.monopoly.position import read_position, read_speed_face, write_position
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.flow import run_to_decision
from sobremesa.core.monopoly.rules.rounds import set_up
from sobremesa.core.monopoly.rules.turn import FACES, Turn
from sobremesa.core.monopoly.rules.worth import net_worth
from sobremesa.core.monopoly.state import State, blank_state
from sobremesa.core.options import Values

_LONGEST_SCRIPT: Final = 100_000


class Monopoly(Game[State, Action, Event]):
    def blank(self, players: int, options: Values) -> State:
        return blank_state(players, Options(options))

    def set_up(self, state: State, chance: Chance) -> list[Event]:
        turn = Turn(state, chance)
        set_up(turn)
        return turn.events

    def copy(self, state: State) -> State:
        return state.copy()

    def fold(self, state: State, events: list[Event]) -> None:
        for event in events:
            event.apply(state)

    def to_act(self, state: State) -> int:
        return state.to_act()

    def legal(self, state: State, seat: int) -> list[Action]:
        return legal_actions(state, seat)

    def refusal(self, state: State, seat: int, action: Action) -> str | None:
        if state.players[seat].bankrupt and not isinstance(action, MuteOffers):
            return Refusal.BANKRUPT
        return action.refusal(state, seat)

    def perform(self, state: State, seat: int, action: Action, chance: Chance) -> list[Event]:
        turn = Turn(state, chance)
        action.perform(turn, seat)
        run_to_decision(turn)
        return turn.events

    def reveals(self, event: Event) -> bool:
        return isinstance(event, (DiceRolled, DiceThrown, CardDrawn))

    def rounds(self, state: State) -> int:
        return state.round

    def scores(self, state: State) -> list[int]:
        return [net_worth(state, seat) for seat in range(len(state.players))]

    def winners(self, state: State) -> list[int]:
        return list(state.winners)

    def position(self, state: State) -> Json:
        return write_position(state)

    def from_position(self, position: Field, players: int, options: Values) -> State:
        return read_position(position, players, Options(options))

    def check_upcoming(self, upcoming: Upcoming) -> None:
        for key, items in Field(upcoming, "upcoming").entries():
            kind = key.word(["dice", "speed_die", "deeds", *DECK_IDS])
            deeds_left = list(DEEDS)
            for item in items.each(0, _LONGEST_SCRIPT):
                if kind == "dice":
                    item.whole(1, FACES)
                elif kind == "speed_die":
                    read_speed_face(item)
                elif kind != "deeds":
                    item.word(DECK_CARDS[DECK_IDS.index(kind)])
                elif item.whole(0, SQUARES - 1) in deeds_left:
                    deeds_left.remove(item.whole(0, SQUARES - 1))
                else:
                    raise item.wrong("the square of a deed not yet dealt")

    def fault(self, state: State) -> str | None:
        return find_fault(state)


GAME: Final = Monopoly("monopoly", FEWEST_PLAYERS, MOST_PLAYERS, OPTIONS, ACTIONS, EVENTS)
