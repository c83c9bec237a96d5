"""What a landing costs, and claiming it."""

from sobremesa.core.monopoly.board import BANK, BOARD, HOTEL, STATION_RENTS, STATIONS, UTILITIES, count_in
from sobremesa.core.monopoly.events.base import STEP_DONE
from sobremesa.core.monopoly.events.money import RentClaimable, RentWaived
from sobremesa.core.monopoly.rules.debts import charge
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ToClaim


def counted_deeds(state: State, owner: int) -> int:
    """The mask of the deeds that count toward an owner's groups, stations and utilities."""
    deeds = state.players[owner].deeds
    return deeds if state.options.mortgaged_deeds_count else deeds & ~state.mortgaged


def built_rent(square: int, level: int) -> int:
    """A street's rent at a level from 1 up: each hotel's rent, and that of the houses beside them."""
    rents = BOARD[square].rents
    houses = level % HOTEL
    return level // HOTEL * rents[HOTEL] + (rents[houses] if houses else 0)


def whole_group_rent(square: int) -> int:
    """Of a street with no buildings."""
    return 2 * BOARD[square].rents[0]


def rent(state: State, square: int, dice: int) -> int:
    """What a visitor pays there now. Only a utility looks at `dice`, the total rolled."""
    owner, deed = state.owners[square], BOARD[square]
    if owner == BANK or state.mortgaged & deed.bit:
        return 0
    if state.built & deed.bit:
        return built_rent(square, state.levels[square])
    group = deed.group
    counted = counted_deeds(state, owner) & group.mask
    if group is STATIONS:
        return STATION_RENTS[count_in(counted)]
    if group is UTILITIES:
        for_one, for_both = state.options.utility_multiples
        return dice * (for_both if counted == group.mask else for_one)
    return whole_group_rent(square) if counted == group.mask else deed.rents[0]


def demand_rent(turn: Turn, seat: int, square: int, amount: int) -> None:
    owner = turn.state.owners[square]
    if turn.state.options.claim_rent:
        turn.emit(RentClaimable(owner, square, amount))
    else:
        charge(turn, seat, owner, amount, "rent", square)


def claim_rent(turn: Turn) -> None:
    claim = turn.state.step()
    assert isinstance(claim, ToClaim)
    turn.emit(STEP_DONE)
    charge(turn, turn.state.current, claim.seat, claim.amount, "rent", claim.square)


def waive_rent(turn: Turn) -> None:
    claim = turn.state.step()
    assert isinstance(claim, ToClaim)
    turn.emit(RentWaived(claim.seat, claim.square, claim.amount))
