"""What to build and lift before ending a turn."""

from typing import Final

from sobremesa.core.monopoly.actions import BUILD, END_TURN, LIFT, Action, Build, Lift, Mortgage
from sobremesa.core.monopoly.board import BOARD, NOWHERE, count_in, first_of, squares_in
from sobremesa.core.monopoly.bots.heuristics.base_player import LIFT_RESERVE, next_investment, next_lift
from sobremesa.core.monopoly.bots.heuristics.holdings import best_site, building_land, most_useful
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.coach.appraisal import TIE, Option, appraise, played
from sobremesa.core.monopoly.coach.waiting import cost_of_waiting
from sobremesa.core.monopoly.preview import after, imagine_investment
from sobremesa.core.monopoly.rules.worth import lift_cost
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import TO_END_TURN

_LONGEST_PLAN: Final = 24  # actions
_GROUPS_TRIED: Final = 3
_LIFTS_TRIED: Final = 3
# The network takes cash that could buy houses for nearly as good as the houses, and so would always wait.
_ZEAL: Final = 0.0008  # in chance of winning, for each 100 built, when the game is even
_WORTH_A_HINT: Final = 0.001  # before the roll


def _lands(state: State, seat: int) -> list[int]:
    """All the streets to build on, and then the groups that pay best, each alone."""
    land = rest = building_land(state, seat)
    groups: list[int] = []
    while rest and len(groups) < _GROUPS_TRIED:
        site = best_site(state, seat, rest)
        groups.append(rest & (first_of(rest) if site == NOWHERE else BOARD[site]).group.mask)
        rest &= ~groups[-1]
    return [land, *groups] if len(groups) > 1 else [land]


def _next_step(state: State, seat: int, land: int) -> Action | None:
    return next_investment(state, seat, land, 0, True) or next_lift(state, seat, LIFT_RESERVE)


def _stops(state: State, seat: int, land: int) -> list[State]:
    """The position after each building or lift, while the money lasts."""
    stops: list[State] = []
    imagined = state.copy()
    for _ in range(_LONGEST_PLAN):
        action = _next_step(imagined, seat, land)
        if action is None:
            break
        imagine_investment(imagined, seat, action)
        if not isinstance(action, Mortgage):
            stops.append(imagined.copy())
    return stops


def _built(state: State, seat: int) -> int:
    streets = squares_in(state.players[seat].deeds & state.built)
    return sum([state.levels[square] * BOARD[square].house_price for square in streets])


class _Stop:
    """A position in which to end the turn, and what that is worth."""

    def __init__(self, state: State, value: float) -> None:
        self.state = state
        self.value = value

    def or_better(self, other: "_Stop") -> "_Stop":
        return other if other.value > self.value else self


class Investing:
    """For the current player, whose turn has only to be ended."""

    def __init__(self, valuation: Valuation, state: State) -> None:
        self._valuation = valuation
        self._state = state
        self._seat = state.current

    def options(self) -> list[Option]:
        """Ending the turn, and each sensible first step."""
        state, seat = self._state, self._seat
        steps = [_next_step(state, seat, land) for land in _lands(state, seat)]
        mortgaged = state.players[seat].deeds & state.mortgaged
        for _ in range(min(_LIFTS_TRIED, count_in(mortgaged))):
            square = most_useful(state, mortgaged)
            mortgaged &= ~BOARD[square].bit
            if state.players[seat].cash - lift_cost(square) >= LIFT_RESERVE:
                steps.append(LIFT[square])
        best = here = self._best_of([state])
        options: list[Option] = []
        for step in dict.fromkeys(steps):
            if step is None or step.refusal(state, seat) is not None:
                continue
            start = self._after(step)
            stopping, going_on = self._best_of([start]), self._going_on(start)
            # A mortgage is worth making only for what it pays for.
            if not isinstance(step, Mortgage) or going_on.value > stopping.value:
                goal = stopping.or_better(going_on)
                options.append(Option(step, goal.value - TIE * (len(options) + 1)))
                best = best.or_better(_Stop(goal.state, options[-1].value))
        gap = best.value - here.value
        waiting = cost_of_waiting(self._valuation, state, best.state, gap) if gap else 0.0
        return [Option(END_TURN, best.value - waiting), *options]

    def value(self, action: Action) -> float:
        """Of any building, sale, mortgage or lift, with the best of what could follow it."""
        start = self._after(action)
        return max(self._best_of([start]).value, self._going_on(start).value)

    def _after(self, action: Action) -> State:
        if not isinstance(action, (Build, Lift, Mortgage)):
            return after(self._state, self._seat, action)
        twin = self._state.copy()
        imagine_investment(twin, self._seat, action)
        return twin

    def _going_on(self, start: State) -> _Stop:
        seat = self._seat
        return self._best_of([stop for land in _lands(start, seat) for stop in _stops(start, seat, land)])

    def _best_of(self, stops: list[State]) -> _Stop:
        seat, best = self._seat, _Stop(self._state, -1.0)
        chances = appraise(self._valuation, [played(stop, seat, END_TURN) for stop in stops])
        before = _built(self._state, seat)
        for place, stop in enumerate(stops):
            chance = chances[place][seat]
            zeal = 4 * chance * (1 - chance) * _ZEAL * (_built(stop, seat) - before) / 100
            best = best.or_better(_Stop(stop, chance + zeal))
        return best


def can_build(state: State, seat: int) -> bool:
    return any(
        BUILD[square].refusal(state, seat) is None for square in squares_in(building_land(state, seat))
    )


def step_before_rolling(valuation: Valuation, state: State) -> Action | None:
    """For a player who cannot build yet: the lift or the loan that they would make if the turn ended now."""
    seat = state.current
    has_work = state.players[seat].deeds & state.mortgaged or building_land(state, seat)
    if not has_work or state.debts or can_build(state, seat):
        return None
    ending = state.copy()
    ending.pending[0] = TO_END_TURN
    stopping, *steps = Investing(valuation, ending).options()
    best = max(steps, key=lambda option: option.value, default=stopping)
    return best.action if best.value > stopping.value + _WORTH_A_HINT else None
