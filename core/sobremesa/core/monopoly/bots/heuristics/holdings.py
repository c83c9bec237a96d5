"""Ways to look at a player's deeds: what to build next, and what to give up first."""

from typing import Final

from sobremesa.core.monopoly.actions import MORTGAGE, SELL, Action, Sell, SellDown
from sobremesa.core.monopoly.board import (
    BOARD,
    COLOUR_GROUPS,
    DEEDS,
    HOTEL,
    NOWHERE,
    STREETS,
    count_in,
    mask_of,
)
from sobremesa.core.monopoly.bots.heuristics.landing_odds import USUAL_ROLL, VISITS
from sobremesa.core.monopoly.preview import whole_groups
from sobremesa.core.monopoly.rules.building import (
    building_price,
    sell_down_refusal,
    sell_refusal,
    site_refusal,
)
from sobremesa.core.monopoly.rules.mortgages import pledge_refusal
from sobremesa.core.monopoly.rules.rent import built_rent, rent
from sobremesa.core.monopoly.state import State

ALL_STREETS: Final = mask_of(STREETS)
ALL_DEEDS: Final = mask_of(DEEDS)
CHEAPEST_FIRST: Final = [square for _, square in sorted([(BOARD[square].price, square) for square in DEEDS])]
BEST_LEVEL: Final = 3  # the third house raises a rent most


def building_land(state: State, seat: int) -> int:
    """The mask of the streets worth asking the rules about building on."""
    deeds = state.players[seat].deeds
    return deeds & ALL_STREETS if state.options.build_without_group else whole_groups(deeds)


def loose_deeds(state: State, seat: int) -> int:
    """The mask of the unmortgaged deeds outside the player's whole or built groups."""
    deeds = state.players[seat].deeds
    loose = deeds & ~state.mortgaged
    for group in COLOUR_GROUPS:
        if deeds & group.mask == group.mask or deeds & group.mask & state.built:
            loose &= ~group.mask
    return loose


def building_return(state: State, square: int) -> float:
    """The rent that a rival's turn brings for each unit spent here, looking on to the third house."""
    level = state.levels[square]
    goal = max(level + 1, BEST_LEVEL)
    gain = built_rent(square, goal) - rent(state, square, USUAL_ROLL)
    return VISITS[square] * gain / ((goal - level) * building_price(state, square))


def best_site(state: State, seat: int, land: int) -> int:
    """The street of that mask where the next building pays best, or `NOWHERE`."""
    best, most = NOWHERE, 0.0
    for group in COLOUR_GROUPS:
        if land & group.mask:
            for square in group.squares:
                if land & BOARD[square].bit and site_refusal(state, seat, square) is None:
                    # Finish one group's third houses before starting on another.
                    gain = building_return(state, square) * (1 + 0.1 * (state.levels[square] % BEST_LEVEL))
                    if gain > most:
                        best, most = square, gain
    return best


def deed_return(state: State, square: int) -> float:
    """Roughly what a deed earns, unmortgaged, for each unit that the bank lends on it."""
    deed = BOARD[square]
    if deed.house_price:
        return VISITS[square] * deed.rents[0] / deed.mortgage
    return 1.0 + count_in(state.holding(state.owners[square], square)) + len(deed.group.squares) / 8


def least_useful(state: State, deeds: int) -> int:
    """The deed of a mask that is missed least when mortgaged, or `NOWHERE`."""
    best, least = NOWHERE, 0.0
    for square in DEEDS:
        if deeds & BOARD[square].bit:
            loss = deed_return(state, square)
            if best == NOWHERE or loss < least:
                best, least = square, loss
    return best


def most_useful(state: State, deeds: int) -> int:
    best, most = NOWHERE, 0.0
    for square in DEEDS:
        if deeds & BOARD[square].bit and deed_return(state, square) > most:
            best, most = square, deed_return(state, square)
    return best


def cheapest_pledge(state: State, seat: int) -> Action | None:
    free = state.players[seat].deeds & ~state.mortgaged
    for square in CHEAPEST_FIRST:
        if free & BOARD[square].bit and pledge_refusal(state, seat, square) is None:
            return MORTGAGE[square]
    return None


def sale_on(state: State, seat: int, square: int) -> Action | None:
    """The smallest sale that the rules allow on that street, if any."""
    if sell_refusal(state, seat, square) is None:
        return SELL[square]
    if state.levels[square] == HOTEL:
        for level in range(HOTEL - 1, -1, -1):
            if sell_down_refusal(state, seat, square, level) is None:
                return SellDown(square, level)
    return None


def cheapest_sale(state: State, seat: int) -> Action | None:
    """Houses before hotels, on the cheapest street first."""
    built = state.players[seat].deeds & state.built
    hotel: Action | None = None
    for square in CHEAPEST_FIRST:
        sale = sale_on(state, seat, square) if built & BOARD[square].bit else None
        if sale is not None and state.levels[square] % HOTEL:
            return sale
        hotel = hotel or sale
    return hotel


def mildest_sale(state: State, seat: int) -> Action | None:
    """The sale that loses least rent for the cash."""
    built = state.players[seat].deeds & state.built
    best: Action | None = None
    least = 0.0
    for square in STREETS:
        sale = sale_on(state, seat, square) if built & BOARD[square].bit else None
        if sale is not None:
            level = state.levels[square]
            kept = built_rent(square, level - 1) if isinstance(sale, Sell) else 0
            loss = VISITS[square] * (built_rent(square, level) - kept) / BOARD[square].house_price
            if best is None or loss < least:
                best, least = sale, loss
    return best
