"""Reasons about the road ahead: rolling, jail, the choice of a square, and naming a sum."""

from typing import Final

from sobremesa.core.monopoly.actions import (
    AskCash,
    ClaimRent,
    EndTurn,
    MoveTo,
    PayFine,
    Roll,
    Stay,
    Travel,
    UseJailCard,
)
from sobremesa.core.monopoly.board import (
    BOARD,
    JAIL,
    JAIL_FINE,
    NOWHERE,
    SQUARES,
    UTILITIES,
    count_in,
    squares_in,
)
from sobremesa.core.monopoly.bots.heuristics.holdings import ALL_DEEDS
from sobremesa.core.monopoly.bots.heuristics.landing_odds import SAFE_RENT
from sobremesa.core.monopoly.coach.investing import can_build
from sobremesa.core.monopoly.coach.reasons.case import (
    Case,
    Found,
    dearest,
    has_plain_roll,
    in_reach,
    printed_rent,
    rents_over,
    rolls_onto,
)
from sobremesa.core.monopoly.preview import Landing, completes_group
from sobremesa.core.monopoly.rules.forced import highest_price, street_to_price
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ForcedSale, ToClaim, ToLeaveJail

_MUCH_SAFER: Final = 50  # in the worst rent within reach


def _worst_ahead(state: State, seat: int, start: int) -> int:
    return dearest(state, rents_over(state, seat, 0) & in_reach(start))


def _rent_on(state: State, square: int) -> int:
    return 0 if square == NOWHERE else printed_rent(state, square)


def road(case: Case, found: Found) -> None:
    """What the next roll may bring, when there is little else to say."""
    state, seat = case.start, case.seat
    is_rolling, here = isinstance(case.action, Roll), state.players[seat].square
    if not isinstance(case.action, (Roll, EndTurn)) or state.players[seat].in_jail:
        return
    unsold, is_plain = ALL_DEEDS & ~state.owned, has_plain_roll(state, seat)
    worst, built = _worst_ahead(state, seat, here), state.built & ~case.deeds & in_reach(here)
    if built and is_plain:
        square = dearest(state, built)
        rolls = rolls_onto(here, built)
        found.add(47, "houses_ahead", rolls=rolls, square=square, rent=printed_rent(state, square))
    elif worst != NOWHERE and (is_rolling or built):
        distance = (worst - here) % SQUARES
        found.add(30, "rent_ahead", square=worst, distance=distance, rent=printed_rent(state, worst))
    if unsold & in_reach(here) and is_plain:
        found.add(34, "deeds_ahead", rolls=rolls_onto(here, unsold))
    elif unsold:
        found.add(28, "deeds_left", count=count_in(unsold))
    if not is_rolling:
        return
    for square in squares_in(unsold & in_reach(here)):
        if completes_group(state, seat, square):
            found.add(60, "group_ahead", square=square, distance=(square - here) % SQUARES)
    if can_build(state, seat):
        found.add(62, "build_later")
    if worst == NOWHERE and not in_reach(here) & UTILITIES.mask & state.owned & ~case.deeds:
        found.add(26, "clear_road")


def jail(case: Case, found: Found) -> None:
    state, seat, action = case.start, case.seat, case.action
    built, unsold = state.built & ~case.deeds, ALL_DEEDS & ~state.owned
    is_going = isinstance(action, MoveTo) and BOARD[action.square].kind == "go_to_jail"
    if is_going or (isinstance(action, Roll) and state.players[seat].in_jail):
        near = built & in_reach(JAIL)
        if near and not state.players[seat].has_speed_die:
            square = dearest(state, near)
            found.add(
                90, "shelter", rolls=rolls_onto(JAIL, near), square=square, rent=printed_rent(state, square)
            )
        elif built:
            square = dearest(state, built)
            found.add(85, "rents_outside", square=square, rent=printed_rent(state, square))
        if case.deeds & state.built:
            square = dearest(state, case.deeds & state.built)
            found.add(60, "collects_in_jail", square=square, rent=printed_rent(state, square))
        if not unsold:
            found.add(50, "nothing_for_sale")
        if not is_going and not state.players[seat].jail_cards:
            found.add(35, "saves_fine", amount=JAIL_FINE)
    elif isinstance(action, (PayFine, UseJailCard)):
        if isinstance(state.step(), ToLeaveJail):
            found.add(20, "must_leave")
            return
        if unsold:
            found.add(50 + 3 * count_in(unsold), "deeds_left", count=count_in(unsold))
        worst = _rent_on(state, dearest(state, rents_over(state, seat, 0)))
        if 0 < worst <= SAFE_RENT:
            found.add(64, "low_rents", rent=worst)
        elif built and not built & in_reach(JAIL) and not state.players[seat].has_speed_die:
            found.add(64, "no_houses_near")


def squares(case: Case, found: Found) -> None:
    if not isinstance(case.action, MoveTo):
        return
    landing, square = Landing(case.start, case.seat, case.action.square), case.action.square
    if landing.salary:
        found.add(61, "salary", amount=landing.salary)
    if landing.pot:
        found.add(83, "pot", amount=landing.pot)
    if not landing.cost and BOARD[square].price and not landing.is_for_sale:
        found.add(32, "free_stop", square=square)


def _stop(case: Case) -> int:
    """Where a choice of square leaves the token, or `NOWHERE`."""
    if isinstance(case.action, (MoveTo, Travel)):
        square = case.action.square
        return NOWHERE if BOARD[square].kind in ("go_to_jail", "chance", "chest") else square
    return case.start.players[case.seat].square if isinstance(case.action, Stay) else NOWHERE


def worse_square(case: Case, other: Case, found: Found) -> None:
    state, seat = case.start, case.seat
    if isinstance(case.action, MoveTo) and isinstance(other.action, MoveTo):
        cost = Landing(state, seat, other.action.square).cost
        if cost > Landing(state, seat, case.action.square).cost:
            found.add(
                91 if cost >= _MUCH_SAFER else 43, "avoids_cost", square=other.action.square, amount=cost
            )
    here, there = _stop(case), _stop(other)
    if NOWHERE not in (here, there):
        ours, theirs = _worst_ahead(state, seat, here), _worst_ahead(state, seat, there)
        if _rent_on(state, theirs) >= _rent_on(state, ours) + _MUCH_SAFER:
            found.add(77, "safer_start", start=there, square=theirs, rent=printed_rent(state, theirs))


def sums(case: Case, found: Found) -> None:
    step, action = case.start.step(), case.action
    if isinstance(action, ClaimRent) and isinstance(step, ToClaim):
        found.add(100, "rent_is_due", square=step.square, amount=step.amount)
    if isinstance(action, AskCash) and isinstance(step, ForcedSale):
        square = street_to_price(step)
        if action.amount == highest_price(case.start, square):
            found.add(70, "top_price", square=square, amount=action.amount)
