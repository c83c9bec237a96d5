"""The set-up, the order of turns, and calling time."""

from typing import Final

from sobremesa.core.monopoly.board import BANK, DEEDS, MOST_PLAYERS, NOWHERE
from sobremesa.core.monopoly.events.deeds import DeedTransferred
from sobremesa.core.monopoly.events.turns import GameEnded, RoundEnded, StarterChosen, TurnStarted
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.forced import open_forced_sale
from sobremesa.core.monopoly.rules.moving import throw_aside
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.rules.worth import net_worth, total_debt
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.words import Ending

_TURNS: Final = [TurnStarted(seat) for seat in range(MOST_PLAYERS)]
_ROUND_ENDED: Final = RoundEnded()


def set_up(turn: Turn) -> None:
    seats = turn.state.seats_from(0)
    while len(seats) > 1:
        totals = [throw_aside(turn, seat, "start") for seat in seats]
        seats = [seat for place, seat in enumerate(seats) if totals[place] == max(totals)]
    turn.emit(StarterChosen(seats[0]))
    _deal_deeds(turn)
    _start_turn(turn, seats[0])


def _deal_deeds(turn: Turn) -> None:
    state = turn.state
    for dealt, seat in enumerate(state.seats_from(state.starter) * state.options.dealt_deeds):
        left = [square for square in DEEDS if state.owners[square] == BANK]
        given = turn.chance.scripted("deeds", dealt)
        square = given if isinstance(given, int) else left[turn.chance.below("deeds", dealt, len(left))]
        turn.emit(DeedTransferred(square, BANK, seat, "dealt"))


def _start_turn(turn: Turn, seat: int) -> None:
    turn.emit(_TURNS[seat])
    open_forced_sale(turn, NOWHERE)


def pass_the_dice(turn: Turn) -> None:
    """A round ends when play reaches or passes the starter's seat."""
    state = turn.state
    seat = state.current
    while True:
        seat = seat + 1 if seat + 1 < len(state.players) else 0
        if seat == state.starter:
            turn.emit(_ROUND_ENDED)
            if 0 < state.options.round_limit <= state.round:
                call_time(turn, "round_limit")
                return
        if not state.players[seat].bankrupt:
            _start_turn(turn, seat)
            return


def call_time_refusal(state: State, seat: int) -> Refusal | None:
    if not state.is_between_rolls():
        return Refusal.NOT_NOW
    return Refusal.IN_DEBT if total_debt(state, seat) else None


def call_time(turn: Turn, ending: Ending) -> None:
    worths = {seat: net_worth(turn.state, seat) for seat in turn.state.seats_from(0)}
    most = max(worths.values())
    turn.emit(GameEnded(tuple([seat for seat in worths if worths[seat] == most]), ending))
