"""Several builds, sales or mortgages as one wish, such as "three houses on each" or "raise 300"."""

from typing import Final

from sobremesa.core.chance import Chance
from sobremesa.core.monopoly.actions import (
    BUILD,
    KEEP_MORTGAGED,
    LIFT,
    MORTGAGE,
    SELL,
    Action,
    Mortgage,
    Sell,
    SellDown,
)
from sobremesa.core.monopoly.board import BOARD, GROUPS, MOST_MONEY, Group, squares_in
from sobremesa.core.monopoly.legal import estate_actions
from sobremesa.core.monopoly.preview import after, whole_groups
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.building import building_price, needs_hotel
from sobremesa.core.monopoly.rules.flow import run_to_decision
from sobremesa.core.monopoly.rules.mortgages import pledge_refusal
from sobremesa.core.monopoly.rules.rent import rent
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.rules.worth import lift_cost, receipt_fee
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ToReceive

_USUAL_ROLL: Final = 7


class Plan:
    """Actions in playing order. If there is a `refusal`, none of them should be played."""

    def __init__(self, state: State, seat: int) -> None:
        self.actions: list[Action] = []
        self.refusal: Refusal | None = None
        self.cash_change = 0  # of the whole wish, even if the player cannot afford it
        self.outcome = state.copy()  # with cash to spare, so that the price is known
        self.outcome.players[seat].cash += MOST_MONEY
        self._seat = seat
        self._cash = state.players[seat].cash

    def add(self, action: Action) -> bool:
        """Whether more may follow it: nothing does after a refusal, or a contest for the last house."""
        state, seat = self.outcome, self._seat
        self.actions.append(action)
        refusal, step, cash = action.refusal(state, seat), state.step(), state.players[seat].cash
        if refusal is not None:
            self.refusal = refusal
            return False
        action.perform(Turn(state, Chance(0)), seat)  # none of them draws anything
        change, now = state.players[seat].cash - cash, state.step()
        if now is not step and isinstance(now, Auction):
            change = -building_price(state, now.square)  # paid by whoever wins it
        self.cash_change += change
        if change < 0 and self._cash + self.cash_change < 0:
            self.refusal = Refusal.NOT_ENOUGH_CASH
        return now is step


def building_groups(state: State, seat: int) -> list[Group]:
    """The groups in which the player may ever build, or has buildings, with the deeds that they hold now."""
    deeds = state.players[seat].deeds
    land = deeds if state.options.build_without_group else whole_groups(deeds) | deeds & state.built
    return [group for group in GROUPS if group.mask & land and BOARD[group.squares[0]].house_price]


def level_plan(state: State, seat: int, group: Group, level: int) -> Plan:
    """Build or sell until each of the player's streets in a group has this level. Mortgages are lifted."""
    plan = Plan(state, seat)
    held, levels = state.players[seat].deeds & group.mask, plan.outcome.levels
    streets = squares_in(held)
    for square in squares_in(held & state.mortgaged if level else 0):
        if not plan.add(LIFT[square]):
            return plan
    while True:
        lowest = next_site(plan.outcome, seat, group)
        highest = -max([(levels[square], -square) for square in streets])[1]
        if levels[highest] > level:
            is_short = SELL[highest].refusal(plan.outcome, seat) == Refusal.BANK_LACKS_HOUSES
            goes_on = plan.add(SellDown(highest, level) if is_short else SELL[highest])
        else:
            goes_on = levels[lowest] < level and plan.add(BUILD[lowest])
        if not goes_on:
            break
    step = plan.outcome.step()
    is_contested = isinstance(step, Auction) and step is not state.step()
    if is_contested and sum([level - levels[square] for square in streets]) > 1:
        is_hotel = needs_hotel(plan.outcome, lowest)
        plan.refusal = Refusal.NO_HOTELS_LEFT if is_hotel else Refusal.NO_HOUSES_LEFT
    return plan


def next_site(state: State, seat: int, group: Group) -> int:
    """Where one more building goes: on the dearest of the player's least built streets."""
    streets = squares_in(state.players[seat].deeds & group.mask)
    return -min([(state.levels[square], -square) for square in streets])[1]


def spare_deeds(state: State, seat: int) -> int:
    """The mask of what could be mortgaged without touching a whole colour group."""
    deeds = state.players[seat].deeds
    spare = 0
    for square in squares_in(deeds & ~whole_groups(deeds)):
        if pledge_refusal(state, seat, square) is None:
            spare |= BOARD[square].bit
    return spare


def mortgage_plan(state: State, seat: int, deeds: int) -> Plan:
    """Mortgage those of a mask of deeds that are not mortgaged yet."""
    return _plan_of(state, seat, [MORTGAGE[square] for square in squares_in(deeds & ~state.mortgaged)])


def lift_plan(state: State, seat: int, deeds: int) -> Plan:
    """Lift the mortgages among a mask of deeds."""
    return _plan_of(state, seat, [LIFT[square] for square in squares_in(deeds & state.mortgaged)])


def _plan_of(state: State, seat: int, actions: list[Action]) -> Plan:
    plan = Plan(state, seat)
    for action in actions:
        if not plan.add(action):
            break
    return plan


def receipts(state: State, seat: int) -> list[int]:
    """The mortgaged deeds that the player has received, and has yet to answer for."""
    return sorted(
        [step.square for step in state.pending if isinstance(step, ToReceive) and step.seat == seat]
    )


def receipt_plan(state: State, seat: int, lifted: int) -> Plan:
    """Lift the received deeds that are in a mask, and keep the other mortgages."""
    plan, left = Plan(state, seat), receipts(state, seat)
    for square in left:
        plan.cash_change -= lift_cost(square) if BOARD[square].bit & lifted else receipt_fee(state, square)
    # The rules answer for a deed that could not be lifted, so the questions are found by playing them out.
    turn = Turn(state.copy(), Chance(0))  # whatever is drawn comes after the last answer
    while True:
        step = turn.state.step()
        if not isinstance(step, ToReceive) or step.seat != seat or step.square not in left:
            break
        left.remove(step.square)
        answer: Action = LIFT[step.square] if BOARD[step.square].bit & lifted else KEEP_MORTGAGED
        plan.actions.append(answer)
        if answer.refusal(turn.state, seat) is not None:
            break
        answer.perform(turn, seat)
        run_to_decision(turn)
    if lifted and state.players[seat].cash + plan.cash_change < 0:
        plan.refusal = Refusal.NOT_ENOUGH_CASH
    return plan


def raising_plan(state: State, seat: int, amount: int) -> list[Action]:
    """Mortgages and sales, in playing order, that raise `amount`; or all there are, if they fall short.

    Loose deeds go first, then whole groups, then buildings: each time what loses least rent for the cash.
    """
    target = state.players[seat].cash + amount
    plan: list[Action] = []
    while state.players[seat].cash < target:
        ways = ways_to_raise(state, seat)
        if not ways:
            return plan
        harms = [_harm(state, seat, action, target) for action in ways]
        plan.append(ways[harms.index(min(harms))])
        state = after(state, seat, plan[-1])
    return _without_needless(plan, state.players[seat].cash - target)


def ways_to_raise(state: State, seat: int) -> list[Action]:
    """The mortgages and sales that are legal now."""
    return [
        action
        for action in estate_actions(state, seat)
        if isinstance(action, (Mortgage, Sell, SellDown)) and action.refusal(state, seat) is None
    ]


def _rents(state: State, seat: int) -> int:
    return sum([rent(state, square, _USUAL_ROLL) for square in squares_in(state.players[seat].deeds)])


def _harm(state: State, seat: int, action: Action, target: int) -> tuple[int, float]:
    later, cash = after(state, seat, action), state.players[seat].cash
    rank = 2
    if isinstance(action, Mortgage):
        deed = BOARD[action.square]
        rank = 1 if deed.house_price and state.holding(seat, deed.index) == deed.group.mask else 0
    useful_cash = min(later.players[seat].cash, target) - cash
    return rank, (_rents(state, seat) - _rents(later, seat)) / useful_cash


def _without_needless(plan: list[Action], surplus: int) -> list[Action]:
    """A large last step can make an earlier mortgage needless."""
    kept: list[Action] = []
    for action in reversed(plan):
        if isinstance(action, Mortgage) and BOARD[action.square].mortgage <= surplus:
            surplus -= BOARD[action.square].mortgage
        else:
            kept.append(action)
    return kept[::-1]
