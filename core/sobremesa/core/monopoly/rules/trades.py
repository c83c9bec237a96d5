"""Offers between two players, and what the table remembers of them."""

from sobremesa.core.monopoly.board import BOARD, NOWHERE, mask_of
from sobremesa.core.monopoly.events.deeds import DeedTransferred
from sobremesa.core.monopoly.events.money import Paid
from sobremesa.core.monopoly.events.trades import OfferAnswered, OfferMade
from sobremesa.core.monopoly.events.turns import JailCardPassed
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.mortgages import receive
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.rules.worth import cash_for_debts, means, raisable, receipt_fees, total_debt
from sobremesa.core.monopoly.state import PastOffer, State
from sobremesa.core.monopoly.steps import ToBuy, ToPay, Trade
from sobremesa.core.monopoly.words import Answer, Objection


def partner_refusal(state: State, seat: int, partner: int) -> Refusal | None:
    """Whether one player may make another any offer now: before a roll, to raise money, or as a counter."""
    step = state.step()
    if not state.is_between_rolls() and not (
        isinstance(step, (ToPay, ToBuy, Trade)) and seat == state.to_act()
    ):
        return Refusal.NOT_NOW
    if partner == seat or state.players[partner].bankrupt:
        return Refusal.NO_SUCH_PARTNER
    if isinstance(step, Trade) and partner != step.offerer:
        return Refusal.NO_SUCH_PARTNER
    return Refusal.DEBT_PUT_OFF if state.is_deferring(seat) or state.is_deferring(partner) else None


def terms_refusal(state: State, trade: Trade) -> Refusal | None:
    """Whether these terms could be carried out, in the offerer's words."""
    deeds, cards = trade.give_deeds + trade.take_deeds, trade.give_cards + trade.take_cards
    if not (trade.give_cash or trade.take_cash or deeds or cards):
        return Refusal.EMPTY_OFFER
    if len(set(deeds)) < len(deeds) or len(set(cards)) < len(cards):
        return Refusal.LISTED_TWICE
    offerer, receiver = trade.offerer, trade.receiver
    income = trade.take_cash - trade.give_cash
    return (
        _giving_refusal(state, offerer, trade.give_cash, trade.give_deeds, trade.give_cards)
        or _theirs(_giving_refusal(state, receiver, trade.take_cash, trade.take_deeds, trade.take_cards))
        or _outcome_refusal(state, offerer, income, trade.give_deeds, trade.take_deeds)
        or _theirs(_outcome_refusal(state, receiver, -income, trade.take_deeds, trade.give_deeds))
    )


def _theirs(refusal: Refusal | None) -> Refusal | None:
    if refusal is None:
        return None
    return {
        Refusal.NOT_ENOUGH_CASH: Refusal.THEY_LACK_CASH,
        Refusal.NOT_YOUR_DEED: Refusal.NOT_THEIR_DEED,
        Refusal.NO_JAIL_CARD: Refusal.NOT_THEIR_CARD,
        Refusal.CANNOT_PAY_FEES: Refusal.THEY_CANNOT_PAY_FEES,
    }.get(refusal, refusal)


def _giving_refusal(
    state: State, seat: int, cash: int, deeds: tuple[int, ...], cards: tuple[str, ...]
) -> Refusal | None:
    player = state.players[seat]
    if cash > max(0, player.cash):
        return Refusal.NOT_ENOUGH_CASH
    given = mask_of(deeds)
    if given & ~player.deeds:
        return Refusal.NOT_YOUR_DEED
    for square in deeds:
        held = player.deeds & BOARD[square].group.mask
        if held & state.built and not state.options.trade_buildings:
            return Refusal.GROUP_HAS_BUILDINGS
        if held & state.built and held & ~given:
            return Refusal.GROUP_GOES_TOGETHER
    return None if all(card in player.jail_cards for card in cards) else Refusal.NO_JAIL_CARD


def _outcome_refusal(
    state: State, seat: int, income: int, given: tuple[int, ...], taken: tuple[int, ...]
) -> Refusal | None:
    fees = receipt_fees(state, taken)
    if fees > cash_for_debts(state, seat) + income:
        return Refusal.CANNOT_PAY_FEES
    debts = total_debt(state, seat)
    if debts:
        gain = income - fees + raisable(state, mask_of(taken)) - raisable(state, mask_of(given))
        if gain < 0 and means(state, seat) + gain < debts:
            return Refusal.CHEATS_CREDITOR
    return None


def make_offer(turn: Turn, trade: Trade) -> None:
    if trade.is_counter:
        turn.emit(OfferAnswered(trade.receiver, trade.offerer, "countered", ""))
    turn.emit(
        OfferMade(
            trade.offerer,
            trade.receiver,
            trade.give_cash,
            trade.give_deeds,
            trade.give_cards,
            trade.take_cash,
            trade.take_deeds,
            trade.take_cards,
            trade.is_counter,
        )
    )


def answer_offer(turn: Turn, answer: Answer, objection: Objection) -> None:
    trade = turn.state.step()
    assert isinstance(trade, Trade)
    turn.emit(OfferAnswered(trade.offerer, trade.receiver, answer, objection))
    if answer == "accepted":
        _hand(turn, trade.offerer, trade.receiver, trade.give_cash, trade.give_deeds, trade.give_cards)
        _hand(turn, trade.receiver, trade.offerer, trade.take_cash, trade.take_deeds, trade.take_cards)
        receive(turn, trade.offerer, trade.take_deeds)
        receive(turn, trade.receiver, trade.give_deeds)


def _hand(
    turn: Turn, giver: int, taker: int, cash: int, deeds: tuple[int, ...], cards: tuple[str, ...]
) -> None:
    if cash:
        turn.emit(Paid(giver, taker, cash, "trade", NOWHERE))
    for square in deeds:
        turn.emit(DeedTransferred(square, giver, taker, "trade"))
    for card in cards:
        turn.emit(JailCardPassed(card, giver, taker, "trade"))


def is_welcome(state: State, offerer: int, receiver: int) -> bool:
    """Good manners, which bots keep: one offer a round to each player, and none to who wants no more."""
    return not (
        state.players[offerer].offered >> receiver & 1 or state.players[receiver].muted >> offerer & 1
    )


def is_for_sale(state: State, deeds: tuple[int, ...]) -> bool:
    """Good manners again: no offer names a deed that its owner has marked."""
    return not mask_of(deeds) & state.not_for_sale


def was_turned_down(state: State, trade: Trade) -> bool:
    """Whether the same terms, as far as the table remembers, were refused or countered before."""
    for past in state.players[trade.offerer].offers:
        old = past.trade
        if (
            old.receiver == trade.receiver
            and old.give_cash == trade.give_cash
            and old.take_cash == trade.take_cash
            and old.give_deeds == trade.give_deeds
            and old.take_deeds == trade.take_deeds
            and old.give_cards == trade.give_cards
            and old.take_cards == trade.take_cards
            and past.answer != "accepted"
        ):
            return True
    return False


def offers_answered_by(state: State, seat: int) -> list[PastOffer]:
    return [past for player in state.players for past in player.offers if past.trade.receiver == seat]
