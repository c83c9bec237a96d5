"""What every level does alike: building, lifting, paying debts, bidding in jumps and the house rules."""

from typing import Final

from sobremesa.core.monopoly.actions import (
    BUILD,
    GO_BANKRUPT,
    KEEP_MORTGAGED,
    LIFT,
    MORTGAGE,
    PASS,
    PUT_OFF,
    STAY,
    Action,
    Bid,
    HandOver,
    Travel,
)
from sobremesa.core.monopoly.board import BOARD, FREE_PARKING, NOWHERE, SALARY, SQUARES, STREETS, squares_in
from sobremesa.core.monopoly.bots.heuristics.holdings import (
    BEST_LEVEL,
    best_site,
    building_land,
    cheapest_pledge,
    least_useful,
    loose_deeds,
    mildest_sale,
    most_useful,
)
from sobremesa.core.monopoly.bots.heuristics.landing_odds import (
    BARGAIN,
    LONGEST_ROLL,
    ROLL_ODDS,
    bargains_ahead,
    rent_ahead,
)
from sobremesa.core.monopoly.bots.heuristics.offers import PRICE_STEP, printed_value
from sobremesa.core.monopoly.bots.heuristics.plain_answers import PlainAnswers
from sobremesa.core.monopoly.preview import completes_group, whole_groups
from sobremesa.core.monopoly.rules.auctions import asking_price, highest_bid, lowest_bid
from sobremesa.core.monopoly.rules.building import build_refusal, building_price
from sobremesa.core.monopoly.rules.debts import hand_over_refusal, put_off_refusal
from sobremesa.core.monopoly.rules.mortgages import mortgage_refusal
from sobremesa.core.monopoly.rules.travel import destinations, fare, travel_refusal
from sobremesa.core.monopoly.rules.worth import lift_cost, means, oldest_debt, raisable, shortfall, total_debt
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ForcedSale

_NO_LIMIT: Final = 1000
_LIFT_PAYS_BACK: Final = 4  # rounds
LIFT_RESERVE: Final = 200  # more than any mortgage leaves over, so that a bot never mortgages and then lifts


def rounds_left(state: State) -> int:
    return state.options.round_limit - state.round if state.options.round_limit else _NO_LIMIT


def next_investment(state: State, seat: int, land: int, reserve: int, borrows: bool) -> Action | None:
    """The next building on `land`, or the lift or the mortgage that it needs, if the reserve survives.

    A player who `borrows` counts loose deeds as cash, and mortgages them for a group's first houses.
    """
    if not land:
        return None
    player = state.players[seat]
    whole = whole_groups(player.deeds)
    square = best_site(state, seat, land)
    action: Action
    if land & whole & state.mortgaged and (square == NOWHERE or state.levels[square] >= BEST_LEVEL):
        if rounds_left(state) < _LIFT_PAYS_BACK:
            return None
        square = most_useful(state, land & whole & state.mortgaged)
        action, cost = LIFT[square], lift_cost(square)
    elif square == NOWHERE:
        return None
    else:
        action, cost = BUILD[square], building_price(state, square)
    loose = loose_deeds(state, seat) if borrows and whole & BOARD[square].bit else 0
    if player.cash + raisable(state, loose) - cost < reserve:
        return None
    if player.cash >= cost:
        return action
    return MORTGAGE[least_useful(state, loose)] if loose and state.levels[square] <= BEST_LEVEL else None


def next_lift(state: State, seat: int, reserve: int) -> Action | None:
    """Lift the most useful mortgage, unless the money is better kept for houses."""
    player = state.players[seat]
    mortgaged = player.deeds & state.mortgaged
    if not mortgaged or player.cash <= LIFT_RESERVE or rounds_left(state) < _LIFT_PAYS_BACK:
        return None
    square = most_useful(state, mortgaged)
    if player.cash - lift_cost(square) < max(reserve, LIFT_RESERVE):
        return None
    site = best_site(state, seat, whole_groups(player.deeds))
    return LIFT[square] if site == NOWHERE or state.levels[site] > BEST_LEVEL else None


def spendable(state: State, seat: int) -> int:
    """Cash, and what the loose deeds would raise."""
    return state.players[seat].cash + raisable(state, loose_deeds(state, seat))


def borrow(state: State, seat: int) -> Action | None:
    loose = loose_deeds(state, seat)
    return MORTGAGE[least_useful(state, loose)] if loose else None


def usual_way_to_raise(state: State, seat: int) -> Action:
    """Loose deeds, then whole groups, then buildings, for a player who has something left."""
    action = borrow(state, seat) or cheapest_pledge(state, seat) or mildest_sale(state, seat)
    assert action is not None
    return action


def bid_up_to(state: State, seat: int, auction: Auction, limit: int) -> Action:
    """Bid in jumps, so that an auction is short, and mortgage loose deeds if the bid needs it."""
    lowest = lowest_bid(state, auction)
    in_hand = highest_bid(state, auction, seat)
    limit = min(limit, in_hand + raisable(state, loose_deeds(state, seat)))
    opening = asking_price(auction.square) if auction.lot == "deed" else 0
    jump = max(PRICE_STEP, (min(limit, 2 * max(auction.bid, opening)) - auction.bid) // 3)
    amount = min(limit, max(opening, auction.bid + jump)) // PRICE_STEP * PRICE_STEP
    amount = max(lowest, min(amount, in_hand // PRICE_STEP * PRICE_STEP))
    if auction.bid:
        amount = max(amount, auction.bid + PRICE_STEP)
    if amount > limit:
        return PASS
    return Bid(amount) if amount <= in_hand else borrow(state, seat) or PASS


def _prospect(state: State, seat: int, start: int) -> float:
    """What the next roll from that square is worth."""
    worth = BARGAIN * bargains_ahead(state, start) - rent_ahead(state, seat, start)
    if 0 < FREE_PARKING - start <= LONGEST_ROLL:
        worth += ROLL_ODDS[FREE_PARKING - start] * state.pot
    # Each square nearer to GO brings that much of the salary, and of a lap's rents, sooner.
    lap_rents = sum([rent_ahead(state, seat, square) for square in range(0, SQUARES, 7)])
    return worth + (SALARY - lap_rents) * start / SQUARES


def _hand_over(state: State, seat: int, deeds: int, creditor: int, at_any_cost: bool) -> Action | None:
    """The dearest deed that the debt can absorb, or else the cheapest."""
    missing = shortfall(state, seat)
    best, waste = NOWHERE, 0
    for square in squares_in(deeds):
        if hand_over_refusal(state, seat, square) is None:
            price = BOARD[square].price
            is_key = completes_group(state, creditor, square)
            cost = abs(price - missing) + (_NO_LIMIT if is_key else 0)
            if (at_any_cost or (not is_key and price <= missing)) and (best == NOWHERE or cost < waste):
                best, waste = square, cost
    return None if best == NOWHERE else HandOver(best)


class BasePlayer(PlainAnswers):
    def reserve(self, state: State, seat: int) -> int:
        """The money to keep for rent."""
        raise NotImplementedError

    def pay(self, state: State, seat: int) -> Action:
        loose, player = loose_deeds(state, seat), state.players[seat]
        if shortfall(state, seat) <= raisable(state, loose):
            return self.raise_cash(state, seat)
        if put_off_refusal(state, seat) is None:
            return PUT_OFF
        debt = oldest_debt(state, seat)
        assert debt is not None
        missing = total_debt(state, seat) - means(state, seat)
        takes_deeds = state.options.pay_with_deeds and debt.creditor >= 0
        # A deed that is handed over counts twice what it would raise.
        if missing > (printed_value(player.deeds & ~state.mortgaged) // 2 if takes_deeds else 0):
            return GO_BANKRUPT
        if missing <= 0:
            return _hand_over(state, seat, loose, debt.creditor, False) or self.raise_cash(state, seat)
        return (
            _hand_over(state, seat, loose, debt.creditor, True)
            or _hand_over(state, seat, player.deeds, debt.creditor, True)
            or mildest_sale(state, seat)
            or GO_BANKRUPT
        )

    def raise_cash(self, state: State, seat: int) -> Action:
        return usual_way_to_raise(state, seat)

    def fund(self, state: State, seat: int, sale: ForcedSale) -> Action:
        kept = BOARD[sale.squares[0]].group.mask
        free = state.players[seat].deeds & ~kept
        allowed = 0
        for square in squares_in(free):
            if mortgage_refusal(state, seat, square) is None:
                allowed |= BOARD[square].bit
        return MORTGAGE[least_useful(state, allowed & loose_deeds(state, seat) or allowed)]

    def receive(self, state: State, seat: int, square: int) -> Action:
        """Lifting at once saves the fee, so do it if the deed would be lifted soon anyway."""
        player = state.players[seat]
        left = player.cash - lift_cost(square)
        if left < 0 or left < self.reserve(state, seat):
            return KEEP_MORTGAGED
        is_wanted = building_land(state, seat) & BOARD[square].bit or next_lift(state, seat, 0) is not None
        return LIFT[square] if is_wanted else KEEP_MORTGAGED

    def travel(self, state: State, seat: int) -> Action:
        best: Action = STAY
        most = _prospect(state, seat, state.players[seat].square) + fare(state, seat)
        for square in destinations(state, seat):
            worth = _prospect(state, seat, square)
            if worth > most and travel_refusal(state, seat, square) is None:
                best, most = Travel(square), worth
        return best

    def place(self, state: State, seat: int) -> Action:
        allowed = [BOARD[square].bit for square in STREETS if build_refusal(state, seat, square) is None]
        return BUILD[best_site(state, seat, sum(allowed))]
