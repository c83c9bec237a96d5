"""What it costs to put building off for a turn."""

from math import fsum
from typing import Final

from sobremesa.core.monopoly.actions import END_TURN
from sobremesa.core.monopoly.board import JAIL_TRIES, SQUARES, squares_in
from sobremesa.core.monopoly.bots.heuristics.landing_odds import LONGEST_ROLL, ROLL_ODDS, USUAL_ROLL
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.coach.appraisal import ANY_LUCK, appraise, played
from sobremesa.core.monopoly.rules.debts import charge
from sobremesa.core.monopoly.rules.flow import run_to_decision
from sobremesa.core.monopoly.rules.rent import rent
from sobremesa.core.monopoly.rules.turn import THROWS, Turn
from sobremesa.core.monopoly.state import Player, State
from sobremesa.core.monopoly.steps import TO_END_TURN

# The network hardly minds where the tokens stand. This mix predicts rollouts better than either part.
_TRUST_IN_GAP: Final = 0.45
_TRUST_IN_RENTS: Final = 0.8
_MOST: Final = 3.0  # times the gap, so that a close call stays one
_DOUBLES: Final = list(range(2, LONGEST_ROLL + 1, 2))


def cost_of_waiting(valuation: Valuation, now: State, built: State, gap: float) -> float:
    """For the current player, where the network puts `built` ahead of `now` by `gap`."""
    missed = max(0.0, _rents_missed(valuation, now, built))
    return min(_MOST * gap, _TRUST_IN_GAP * gap + _TRUST_IN_RENTS * missed)


def _rents_missed(valuation: Valuation, now: State, built: State) -> float:
    """What the higher rents add to the chance of winning, over each rival's next turn."""
    seat = now.current
    ended = played(built, seat, END_TURN)
    rivals = [] if ended.winners else ended.seats_from(seat)[1:]
    outcomes: list[State] = []
    weights: list[float] = []
    for square in squares_in(now.players[seat].deeds):
        low, high = rent(now, square, USUAL_ROLL), rent(built, square, USUAL_ROLL)
        for rival in rivals:
            odds = _odds_of_landing(ended.players[rival], square)
            if odds and low != high:
                outcomes += [_charged(ended, rival, seat, amount, square) for amount in (high, low)]
                weights += [odds, -odds]
    chances = appraise(valuation, outcomes)
    return fsum([weight * chances[place][seat] for place, weight in enumerate(weights)])


def _odds_of_landing(player: Player, square: int) -> float:
    """With one roll of two dice, or with a double and another."""
    distance = (square - player.square) % SQUARES
    if player.in_jail and player.jail_turns < JAIL_TRIES - 1:
        return 1 / THROWS if distance in _DOUBLES else 0.0
    return _odds(distance) + fsum([_odds(distance - double) / THROWS for double in _DOUBLES])


def _odds(total: int) -> float:
    return ROLL_ODDS[total] if 0 <= total <= LONGEST_ROLL else 0.0


def _charged(state: State, payer: int, owner: int, amount: int, square: int) -> State:
    turn = Turn(state.copy(), ANY_LUCK)
    turn.state.current, turn.state.pending = payer, [TO_END_TURN]
    charge(turn, payer, owner, amount, "rent", square)
    run_to_decision(turn)
    return turn.state
