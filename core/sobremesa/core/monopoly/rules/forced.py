"""The house rule of forced trades, which gathers a split group in one hand."""

from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.board import BOARD, COLOUR_GROUPS, NOWHERE, Group, count_in, squares_in
from sobremesa.core.monopoly.events.deeds import DeedTransferred
from sobremesa.core.monopoly.events.money import Paid
from sobremesa.core.monopoly.events.trades import ForcedSaleClosed, ForcedSaleOpened, PriceNamed
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.mortgages import pledge_refusal, receive
from sobremesa.core.monopoly.rules.timing import answer_refusal
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.rules.worth import cash_for_debts, receipt_fees
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ForcedSale


def buyer_of(state: State, group: Group) -> int:
    """Who has most of a split group, or on a tie has held a street longest; `NOBODY` if it is not split."""
    if group.mask & (~state.owned | state.built | state.forced):
        return NOBODY
    buyer, most = NOBODY, 0
    for square in state.deed_order:
        if BOARD[square].group is group:
            count = count_in(state.holding(state.owners[square], square))
            if count > most:
                buyer, most = state.owners[square], count
    return buyer if most < len(group.squares) else NOBODY


def open_forced_sale(turn: Turn, after: int) -> None:
    """Open the sale of the current player's first split group that starts beyond the square `after`."""
    state = turn.state
    if not state.options.forced_trades:
        return
    for group in COLOUR_GROUPS:
        if group.squares[0] > after and buyer_of(state, group) == state.current:
            squares = squares_in(group.mask & ~state.players[state.current].deeds)
            holders = [state.owners[square] for square in squares]
            turn.emit(ForcedSaleOpened(state.current, tuple(squares), tuple(holders)))
            return


def street_to_price(sale: ForcedSale) -> int:
    return sale.squares[len(sale.prices)]


def highest_price(state: State, square: int) -> int:
    return BOARD[square].price * state.options.forced_price_cap


def price_refusal(state: State, seat: int, amount: int, swap: int) -> Refusal | None:
    """For a price in cash, or else (`swap` is not `NOWHERE`) in a street of the buyer's."""
    sale = state.step()
    if not isinstance(sale, ForcedSale) or sale.is_priced() or seat != state.to_act():
        return answer_refusal(state, seat, False)
    square = street_to_price(sale)
    if swap == NOWHERE:
        return Refusal.PRICE_TOO_HIGH if amount > highest_price(state, square) else None
    return swap_refusal(state, seat, square, swap)


def swap_refusal(state: State, holder: int, square: int, swap: int) -> Refusal | None:
    street = BOARD[swap]
    if state.owners[swap] != state.current:
        return Refusal.NOT_THEIR_DEED
    if street.house_price == 0:
        return Refusal.NOT_A_STREET
    if street.group is BOARD[square].group or state.holding(holder, swap) | street.bit != street.group.mask:
        return Refusal.COMPLETES_NO_GROUP
    if state.levels[swap]:
        return Refusal.GROUP_HAS_BUILDINGS
    return Refusal.CANNOT_PAY_FEES if receipt_fees(state, (swap,)) > cash_for_debts(state, holder) else None


def name_price(turn: Turn, seat: int, amount: int, swap: int) -> None:
    sale = turn.state.step()
    assert isinstance(sale, ForcedSale)
    turn.emit(PriceNamed(seat, street_to_price(sale), amount, swap))


def cash_needed(state: State, sale: ForcedSale) -> int:
    """The prices named so far, and the fees on the mortgaged streets."""
    return sum(sale.prices) + receipt_fees(state, sale.squares)


def _has_cash(state: State, sale: ForcedSale) -> bool:
    return cash_needed(state, sale) <= max(0, state.players[state.current].cash)


def waits_for_sale(state: State, sale: ForcedSale) -> bool:
    """Whether a holder is to name a price, or the buyer must mortgage deeds of other groups to pay."""
    if not sale.is_priced():
        return True
    if _has_cash(state, sale):
        return False
    buyer = state.players[state.current]
    others = squares_in(buyer.deeds & ~BOARD[sale.squares[0]].group.mask)
    loans = [BOARD[deed].mortgage for deed in others if pledge_refusal(state, state.current, deed) is None]
    return buyer.cash + sum(loans) >= cash_needed(state, sale)


def close_forced_sale(turn: Turn, sale: ForcedSale) -> None:
    buyer, sold = turn.state.current, _has_cash(turn.state, sale)
    turn.emit(ForcedSaleClosed(buyer, sale.squares, sold))
    if not sold:
        return
    for square, holder, price, swap in zip(sale.squares, sale.holders, sale.prices, sale.swaps, strict=True):
        if price:
            turn.emit(Paid(buyer, holder, price, "forced_sale", square))
        turn.emit(DeedTransferred(square, holder, buyer, "forced_sale"))
        if swap != NOWHERE:
            turn.emit(DeedTransferred(swap, buyer, holder, "forced_sale"))
            receive(turn, holder, (swap,))
    receive(turn, buyer, sale.squares)
