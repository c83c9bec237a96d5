"""The loop that follows every action, and does all that needs no decision."""

from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.events.base import STEP_DONE
from sobremesa.core.monopoly.events.money import DebtsFellDue
from sobremesa.core.monopoly.rules.auctions import auction_deed, decline, move_auction_on, waits_for_bid
from sobremesa.core.monopoly.rules.debts import collect, due_debt
from sobremesa.core.monopoly.rules.forced import close_forced_sale, open_forced_sale, waits_for_sale
from sobremesa.core.monopoly.rules.jail import pay_fine
from sobremesa.core.monopoly.rules.mortgages import could_lift, keep_mortgaged
from sobremesa.core.monopoly.rules.moving import follow_tycoon, walk
from sobremesa.core.monopoly.rules.rounds import pass_the_dice
from sobremesa.core.monopoly.rules.travel import could_travel
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import (
    Auction,
    Chore,
    FollowTycoon,
    ForcedSale,
    NextAuction,
    NextSplitGroup,
    NextTurn,
    Step,
    ToBuy,
    ToEndTurn,
    ToLeaveJail,
    ToReceive,
    ToRoll,
    ToTravel,
    Trade,
    WalkFromJail,
)


def run_to_decision(turn: Turn) -> None:
    state = turn.state
    while True:
        step = state.step()
        debt = due_debt(state) if interrupted_by_debts(step) else None
        if debt is not None:
            if not collect(turn, debt):
                return
        elif is_decision(state, step):
            return
        else:
            _take(turn, step)


def interrupted_by_debts(step: Step) -> bool:
    """Debts come before everything but an exchange that is under way."""
    return not isinstance(step, (Trade, ToReceive))


def is_decision(state: State, step: Step) -> bool:
    """Whether the step needs an answer. A question with only one is not asked."""
    if isinstance(step, ToRoll):
        return True
    if isinstance(step, (ToEndTurn, ToBuy)):
        return not state.deferring
    if isinstance(step, Auction):
        return waits_for_bid(state, step)
    if isinstance(step, ToLeaveJail):
        return len(state.players[state.current].jail_cards) > 0
    if isinstance(step, ToReceive):
        return could_lift(state, step)
    if isinstance(step, ToTravel):
        return could_travel(state, state.current)
    if isinstance(step, ForcedSale):
        return waits_for_sale(state, step)
    return not isinstance(step, Chore)


def _take(turn: Turn, step: Step) -> None:
    seat = turn.state.current
    if isinstance(step, Auction):
        move_auction_on(turn, step)
    elif isinstance(step, ToEndTurn):
        turn.emit(DebtsFellDue(seat))
    elif isinstance(step, ToBuy):
        decline(turn, seat)
    elif isinstance(step, ToLeaveJail):
        pay_fine(turn, seat)
    elif isinstance(step, ToReceive):
        keep_mortgaged(turn)
    elif isinstance(step, ForcedSale):
        close_forced_sale(turn, step)
    elif isinstance(step, NextTurn):
        pass_the_dice(turn)
    else:
        turn.emit(STEP_DONE)
        if isinstance(step, WalkFromJail):
            walk(turn, seat)
        elif isinstance(step, FollowTycoon):
            follow_tycoon(turn, seat)
        elif isinstance(step, NextAuction):
            auction_deed(turn, step.square, step.seat)
        elif isinstance(step, NextSplitGroup):
            open_forced_sale(turn, BOARD[step.square].group.squares[0])
