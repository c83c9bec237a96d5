"""Building houses and hotels, the contest for the bank's last one, and selling them back."""

from typing import Final

from sobremesa.core.monopoly.board import BANK, BOARD, HOTEL, STREETS
from sobremesa.core.monopoly.events.base import STEP_DONE
from sobremesa.core.monopoly.events.deeds import AuctionOpened, BuildingsSold, Built, PlacementDue
from sobremesa.core.monopoly.events.money import Paid
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.timing import raising_refusal, spending_refusal
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.rules.worth import building_refund, can_raise
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ToPlace
from sobremesa.core.monopoly.words import Lot

LOWEST_BUILDING_BID: Final = 10


def needs_hotel(state: State, square: int) -> bool:
    return state.levels[square] % HOTEL == HOTEL - 1


def next_building(state: State, square: int) -> Lot:
    return "hotel" if needs_hotel(state, square) else "house"


def stock_for(state: State, square: int) -> int:
    """How many the bank has of the piece that the street needs next."""
    return state.hotels if needs_hotel(state, square) else state.houses


def building_price(state: State, square: int) -> int:
    """The price of a street's next step. The house rules that double it do not stack."""
    street, owner = BOARD[square], state.owners[square]
    lacks_group = owner != BANK and state.holding(owner, square) != street.group.mask
    is_extra = state.levels[square] >= HOTEL or stock_for(state, square) <= 0
    options = state.options
    is_doubled = (options.build_without_group and lacks_group) or (options.unlimited_buildings and is_extra)
    return street.house_price * (2 if is_doubled else 1)


def site_refusal(state: State, seat: int, square: int) -> Refusal | None:
    """Whether the street can take its next building, leaving aside the moment and the money."""
    street = BOARD[square]
    if state.owners[square] != seat:
        return Refusal.NOT_YOUR_DEED
    if street.house_price == 0:
        return Refusal.NOT_A_STREET
    held = state.holding(seat, square)
    if held != street.group.mask and not state.options.build_without_group:
        return Refusal.GROUP_INCOMPLETE
    if held & state.mortgaged:
        return Refusal.GROUP_MORTGAGED
    level = state.levels[square]
    if level >= state.options.top_level:
        return Refusal.FULLY_BUILT
    for other in street.group.squares:
        if state.levels[other] < level and state.owners[other] == seat:
            return Refusal.BUILD_EVENLY
    if stock_for(state, square) <= 0 and not state.options.unlimited_buildings:
        return Refusal.NO_HOTELS_LEFT if needs_hotel(state, square) else Refusal.NO_HOUSES_LEFT
    return None


def build_refusal(state: State, seat: int, square: int) -> Refusal | None:
    step = state.step()
    if isinstance(step, ToPlace) and step.seat == seat:
        if next_building(state, square) != step.lot:
            return Refusal.WRONG_BUILDING
        return _purchase_refusal(state, seat, square, step.bid)
    refusal = spending_refusal(state, seat)
    return _purchase_refusal(state, seat, square, 0) if refusal is None else refusal


def _purchase_refusal(state: State, seat: int, square: int, bid: int) -> Refusal | None:
    refusal = site_refusal(state, seat, square)
    if refusal is None and state.players[seat].cash < building_price(state, square) + bid:
        return Refusal.NOT_ENOUGH_CASH
    return refusal


def sites(state: State, seat: int, lot: Lot) -> list[int]:
    """The player's streets that can take a house, or a hotel, next."""
    return [
        square
        for square in STREETS
        if site_refusal(state, seat, square) is None and next_building(state, square) == lot
    ]


def cheapest_site_price(state: State, seat: int, lot: Lot) -> int:
    """0 if the player has nowhere to put that piece."""
    prices = [building_price(state, square) for square in sites(state, seat, lot)]
    return min(prices) if prices else 0


def could_bid_for_building(state: State, seat: int, lot: Lot, bid: int) -> bool:
    price = cheapest_site_price(state, seat, lot)
    return price > 0 and not state.is_deferring(seat) and can_raise(state, seat, price + bid)


def build(turn: Turn, seat: int, square: int) -> None:
    state = turn.state
    step = state.step()
    if isinstance(step, ToPlace):
        turn.emit(STEP_DONE)
        _place(turn, seat, square, step.bid)
        return
    if stock_for(state, square) == 1 and not state.options.unlimited_buildings:
        lot = next_building(state, square)
        others = state.seats_from(seat)[1:]
        rivals = [other for other in others if could_bid_for_building(state, other, lot, LOWEST_BUILDING_BID)]
        if rivals:
            turn.emit(AuctionOpened(lot, square, (*rivals, seat), seat))
            return
    _place(turn, seat, square, 0)


def award_building(turn: Turn, auction: Auction) -> None:
    """The winner is asked for a street only if there is a choice that they have not made already."""
    state, winner = turn.state, auction.leader
    budget = state.players[winner].cash - auction.bid
    choices = [site for site in sites(state, winner, auction.lot) if building_price(state, site) <= budget]
    if auction.square in choices:
        _place(turn, winner, auction.square, auction.bid)
    elif len(choices) == 1:
        _place(turn, winner, choices[0], auction.bid)
    else:
        turn.emit(PlacementDue(winner, auction.lot, auction.bid))


def _place(turn: Turn, seat: int, square: int, bid: int) -> None:
    turn.emit(Paid(seat, BANK, building_price(turn.state, square) + bid, "building", square))
    turn.emit(Built(seat, square, turn.state.levels[square] + 1))


def _bank_has_houses(state: State, count: int) -> bool:
    step = state.step()
    on_the_block = 1 if isinstance(step, Auction) and step.lot == "house" else 0
    return state.options.unlimited_buildings or count <= state.houses - on_the_block


def sell_refusal(state: State, seat: int, square: int) -> Refusal | None:
    refusal = raising_refusal(state, seat)
    if refusal is not None:
        return refusal
    if state.owners[square] != seat:
        return Refusal.NOT_YOUR_DEED
    level = state.levels[square]
    if level == 0:
        return Refusal.NOTHING_TO_SELL
    for other in BOARD[square].group.squares:
        if state.levels[other] > level and state.owners[other] == seat:
            return Refusal.SELL_EVENLY
    if level % HOTEL == 0 and not _bank_has_houses(state, HOTEL - 1):
        return Refusal.BANK_LACKS_HOUSES
    return None


def sell_down_refusal(state: State, seat: int, square: int, level: int) -> Refusal | None:
    """For selling the player's streets in that square's group down to one level."""
    refusal = raising_refusal(state, seat)
    if refusal is not None:
        return refusal
    if state.owners[square] != seat:
        return Refusal.NOT_YOUR_DEED
    highest = houses_needed = 0
    for street in BOARD[square].group.squares:
        if state.owners[street] == seat and state.levels[street] > level:
            highest = max(highest, state.levels[street])
            houses_needed += level - state.levels[street] % HOTEL
    if highest == 0:
        return Refusal.NOTHING_TO_SELL
    if highest < HOTEL or _bank_has_houses(state, HOTEL - 1):
        return Refusal.SELL_ONE_AT_A_TIME
    return None if _bank_has_houses(state, houses_needed) else Refusal.BANK_LACKS_HOUSES


def sell(turn: Turn, seat: int, square: int, level: int) -> None:
    """Sell one street down to `level`."""
    steps = turn.state.levels[square] - level
    turn.emit(BuildingsSold(seat, square, level))
    turn.emit(Paid(BANK, seat, steps * building_refund(square), "building_sale", square))


def sell_down(turn: Turn, seat: int, square: int, level: int) -> None:
    state = turn.state
    # Houses go back before hotels are broken, so that the stock never dips below zero on the way.
    for height, street in sorted([(state.levels[street], street) for street in BOARD[square].group.squares]):
        if state.owners[street] == seat and height > level:
            sell(turn, seat, street, level)
