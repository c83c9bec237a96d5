"""Where a line leads, and the reasons found for it so far."""

from typing import Final

from sobremesa.core.ai.coach import Reason
from sobremesa.core.fields import Json
from sobremesa.core.monopoly.actions import ACCEPT, AskStreet, Bid, EndTurn, Offer, Pass, Roll
from sobremesa.core.monopoly.board import BOARD, NOWHERE, SQUARES, UTILITIES, squares_in
from sobremesa.core.monopoly.bots.heuristics.landing_odds import LONGEST_ROLL, ROLL_ODDS
from sobremesa.core.monopoly.coach.appraisal import ANY_LUCK, played
from sobremesa.core.monopoly.coach.decision import Decision
from sobremesa.core.monopoly.coach.lines import Line
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.rules.forced import street_to_price
from sobremesa.core.monopoly.rules.rent import rent
from sobremesa.core.monopoly.rules.speed_die import rolls_speed_die
from sobremesa.core.monopoly.rules.turn import THROWS
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ForcedSale

_DISTANCES: Final = list(range(2, LONGEST_ROLL + 1))
_AS_GOOD: Final = 0.003


def _end_of(line: Line, seat: int) -> State:
    """As if its offer were taken, or its bid won; and short of any luck."""
    state, action, step = line.states[-1], line.actions[-1], line.states[-1].step()
    if isinstance(action, Offer):
        return played(played(state, seat, action), action.to, ACCEPT)
    end = state.copy()
    if isinstance(action, Bid) and isinstance(step, Auction) and step.lot == "deed":
        end.set_owner(step.square, seat)
        end.players[seat].cash -= action.amount
    elif isinstance(action, AskStreet) and isinstance(step, ForcedSale):
        end.set_owner(action.square, seat)
        end.set_owner(street_to_price(step), state.current)
    elif not isinstance(action, (Roll, EndTurn, Bid, Pass)):
        events = GAME.perform(end, seat, action, ANY_LUCK)
        return state if any(GAME.reveals(event) for event in events) else end
    return end


class Case:
    """One line of a decision. Its reasons are about `actions`, the part that answers the question."""

    def __init__(self, decision: Decision, line: Line) -> None:
        self.decision = decision
        self.seat = decision.seat
        self.line = line.actions
        self.actions = line.answer().actions
        self.action = line.actions[0]
        self.start = decision.state
        self.end = _end_of(line.answer(), decision.seat)
        self.rivals = self.start.seats_from(self.seat)[1:]
        self.cash = self.end.players[self.seat].cash  # that is left
        self.deeds = self.end.players[self.seat].deeds
        self.value = decision.value_of(self.action)

    def only_puts_off(self, better: "Case") -> bool:
        """Whether it comes to the other line's first step too, and is about as good."""
        is_step = not isinstance(better.action, (Roll, EndTurn))
        return is_step and better.action in self.actions and better.value - self.value < _AS_GOOD


class Found:
    """Reasons, each with a weight of about 20 to 120 for how much it tells a player."""

    def __init__(self) -> None:
        self.reasons: list[Reason] = []
        self.weights: list[float] = []

    def add(self, weight: float, id: str, **facts: object) -> None:
        data: Json = dict(facts)
        self.reasons.append(Reason(id, data))
        self.weights.append(weight)


def printed_rent(state: State, square: int) -> int:
    """A utility's is the multiple of the dice."""
    return rent(state, square, 1)


def has_plain_roll(state: State, seat: int) -> bool:
    """Whether two white dice alone move the player next, so that the odds can be told in 36ths."""
    return not state.players[seat].in_jail and not rolls_speed_die(state, seat)


def rolls_onto(start: int, squares: int) -> int:
    """How many of the 36 throws lead from one square straight to those of a mask."""
    totals = [total for total in _DISTANCES if BOARD[(start + total) % SQUARES].bit & squares]
    return sum([round(THROWS * ROLL_ODDS[total]) for total in totals])


def in_reach(start: int) -> int:
    """The mask of the squares from 2 to 12 ahead."""
    return sum([BOARD[(start + total) % SQUARES].bit for total in _DISTANCES])


def rents_over(state: State, seat: int, least: int) -> int:
    """The mask of the rivals' streets and stations that charge more than that."""
    theirs = state.owned & ~state.players[seat].deeds & ~UTILITIES.mask
    return sum([BOARD[square].bit for square in squares_in(theirs) if printed_rent(state, square) > least])


def dearest(state: State, deeds: int) -> int:
    """The deed of a mask with the highest rent, or `NOWHERE`."""
    rents = [(printed_rent(state, square), square) for square in squares_in(deeds)]
    return max(rents)[1] if rents else NOWHERE
