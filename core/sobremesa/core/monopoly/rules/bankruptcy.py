"""Leaving the game, by debt or by choice."""

from sobremesa.core.monopoly.board import BANK, NOWHERE, squares_in
from sobremesa.core.monopoly.events.deeds import DeedsForfeited, DeedTransferred
from sobremesa.core.monopoly.events.money import Paid, WentBankrupt
from sobremesa.core.monopoly.events.turns import GameEnded, JailCardPassed
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.building import sell
from sobremesa.core.monopoly.rules.debts import debtor_refusal
from sobremesa.core.monopoly.rules.mortgages import receive
from sobremesa.core.monopoly.rules.timing import answer_refusal
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.rules.worth import means, oldest_debt, total_debt
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ForcedSale, ToLeaveJail, ToPay, ToRoll


def bankruptcy_refusal(state: State, seat: int) -> Refusal | None:
    refusal = debtor_refusal(state, seat)
    if refusal is None and total_debt(state, seat) <= means(state, seat):
        return Refusal.CAN_STILL_PAY
    return refusal


def resign_refusal(state: State, seat: int) -> Refusal | None:
    """A player may resign when asked to roll or to pay."""
    step = state.step()
    must_buy = isinstance(step, ForcedSale) and step.is_priced()
    return answer_refusal(state, seat, must_buy or isinstance(step, (ToRoll, ToPay, ToLeaveJail)))


def go_bankrupt(turn: Turn, seat: int, resigned: bool) -> None:
    state = turn.state
    player, debt = state.players[seat], oldest_debt(state, seat)
    payee = BANK if debt is None else debt.creditor
    heir = payee if payee >= 0 else BANK  # the pot takes only cash
    deeds = tuple(squares_in(player.deeds))

    turn.emit(WentBankrupt(seat, heir, resigned))
    for square in squares_in(player.deeds & state.built):
        sell(turn, seat, square, 0)
    if player.cash > 0:
        turn.emit(Paid(seat, payee, player.cash, "bankruptcy", NOWHERE))
    elif player.cash < 0:
        turn.emit(Paid(BANK, seat, -player.cash, "write_off", NOWHERE))
    for card in player.jail_cards:
        turn.emit(JailCardPassed(card, seat, heir, "bankruptcy"))
    for square in deeds:
        turn.emit(DeedTransferred(square, seat, heir, "bankruptcy"))

    left = state.seats_from(seat)
    if len(left) == 1:
        turn.emit(GameEnded(tuple(left), "last_player"))
    elif heir != BANK:
        receive(turn, heir, deeds)
    elif deeds:
        turn.emit(DeedsForfeited(seat, deeds))
