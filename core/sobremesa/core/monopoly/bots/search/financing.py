"""Which deed to mortgage, which house to sell and which mortgage to lift, by the chance of winning."""

from typing import Final

from sobremesa.core.monopoly.actions import KEEP_MORTGAGED, LIFT, MORTGAGE, Action, Mortgage
from sobremesa.core.monopoly.board import BOARD, squares_in
from sobremesa.core.monopoly.bots.heuristics.base_player import LIFT_RESERVE, usual_way_to_raise
from sobremesa.core.monopoly.bots.heuristics.holdings import loose_deeds
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.estate_plans import ways_to_raise
from sobremesa.core.monopoly.preview import after, imagine_paying
from sobremesa.core.monopoly.rules.mortgages import lift_refusal, mortgage_refusal
from sobremesa.core.monopoly.rules.worth import lift_cost, means, shortfall, total_debt
from sobremesa.core.monopoly.state import State

_TOO_CLOSE: Final = 0.001  # chances that differ by less are a tie, which the usual choice wins


class Financier:
    """Each method takes the choice that a rule of thumb makes, and looks for a better one."""

    def __init__(self, valuation: Valuation) -> None:
        self._valuation = valuation

    def way_to_pay(self, state: State, seat: int, usual: Action) -> Action:
        """The mortgage or sale that leaves the best position once the rest is raised and the debts paid."""
        if means(state, seat) < total_debt(state, seat):
            return usual
        ways = [usual, *[way for way in ways_to_raise(state, seat) if way != usual]]
        return self._best(seat, ways, [_with_debts_paid(after(state, seat, way), seat) for way in ways])

    def pledge(self, state: State, seat: int, usual: Mortgage) -> Action:
        """The loose deed that is missed least, when something is to be bought."""
        others = squares_in(loose_deeds(state, seat) & ~BOARD[usual.square].bit)
        ways: list[Action] = [usual]
        ways += [MORTGAGE[square] for square in others if mortgage_refusal(state, seat, square) is None]
        return self._best(seat, ways, [after(state, seat, way) for way in ways])

    def lift(self, state: State, seat: int, usual: Action, otherwise: Action) -> Action:
        """The mortgage to lift at the end of a turn, or `otherwise` if the cash is better kept."""
        player = state.players[seat]
        ways = [otherwise]
        for square in squares_in(player.deeds & state.mortgaged):
            if player.cash - lift_cost(square) >= LIFT_RESERVE and lift_refusal(state, seat, square) is None:
                ways.append(LIFT[square])
        ways = [usual, *[way for way in ways if way != usual]]
        outcomes = [state if way is otherwise else after(state, seat, way) for way in ways]
        return self._best(seat, ways, outcomes, True)

    def receive(self, state: State, seat: int, square: int, usual: Action) -> Action:
        """Lift a mortgage that came with a deed, or pay the fee to keep it."""
        if state.players[seat].cash < lift_cost(square):
            return usual
        ways = [usual, LIFT[square] if usual is KEEP_MORTGAGED else KEEP_MORTGAGED]
        return self._best(seat, ways, [after(state, seat, way) for way in ways])

    def _best(self, seat: int, ways: list[Action], outcomes: list[State], is_settled: bool = False) -> Action:
        if len(ways) == 1:
            return ways[0]
        chances = self._valuation.chances(outcomes, is_settled)[:, seat]
        chances[0] += _TOO_CLOSE
        return ways[int(chances.argmax())]


def _with_debts_paid(state: State, seat: int) -> State:
    while shortfall(state, seat) > 0:
        state = after(state, seat, usual_way_to_raise(state, seat))
    for debt in state.debts:
        if debt.debtor == seat:
            imagine_paying(state, debt)
    return state
