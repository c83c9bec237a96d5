"""Reasons to build, lift, mortgage or sell, and reasons to keep the cash."""

from typing import Final

from sobremesa.core.monopoly.actions import (
    EndTurn,
    GoBankrupt,
    HandOver,
    Lift,
    Mortgage,
    PutOff,
    Sell,
    SellDown,
)
from sobremesa.core.monopoly.board import (
    BOARD,
    COLOUR_GROUPS,
    HOTEL,
    NOWHERE,
    SQUARES,
    UTILITIES,
    Group,
    squares_in,
)
from sobremesa.core.monopoly.bots.heuristics.holdings import BEST_LEVEL, best_site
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
from sobremesa.core.monopoly.coach.reasons.deeds import add_one_short
from sobremesa.core.monopoly.preview import after, whole_groups
from sobremesa.core.monopoly.rules.building import building_price
from sobremesa.core.monopoly.rules.rent import built_rent
from sobremesa.core.monopoly.rules.speed_die import rolls_speed_die
from sobremesa.core.monopoly.rules.worth import (
    building_refund,
    lift_cost,
    means,
    oldest_debt,
    receipt_fee,
    total_debt,
)
from sobremesa.core.monopoly.steps import ToEndTurn, ToPay, ToReceive, ToRoll

_SCARCE: Final = 4  # houses in the bank
_WORTH_A_WORD: Final = 50  # a smaller rent or saving is not
_LIKELY_ROLLS: Final = 4  # of 36


def _built(case: Case) -> int:
    """The mask of the streets that the line builds on."""
    start, end = case.start, case.end
    streets = squares_in(case.deeds & end.built)
    return sum([BOARD[square].bit for square in streets if end.levels[square] > start.levels[square]])


def _waiting_rival(case: Case) -> list[int]:
    """The first who has a whole group with room for houses, if houses can run out."""
    start = case.start
    for rival in [] if start.options.unlimited_buildings else case.rivals:
        streets = squares_in(whole_groups(start.players[rival].deeds))
        if any(start.levels[square] < HOTEL - 1 for square in streets):
            return [rival]
    return []


def _traffic(case: Case, found: Found, weight: float, group: Group) -> None:
    """The rival who is likeliest to land on the group next."""
    end, streets = case.end, case.deeds & group.mask & ~case.end.mortgaged
    rolls, rival = max(
        [
            (rolls_onto(end.players[one].square, streets), one)
            for one in case.rivals
            if not end.players[one].in_jail
        ],
        default=(0, 0),
    )
    if rolls < _LIKELY_ROLLS:
        return
    if has_plain_roll(end, rival):
        found.add(weight + rolls / 2, "rival_near", rival=rival, squares=squares_in(streets), rolls=rolls)
    else:
        square = dearest(end, streets & in_reach(end.players[rival].square))
        distance = (square - end.players[rival].square) % SQUARES
        found.add(weight, "rival_behind", rival=rival, square=square, distance=distance)


def building(case: Case, found: Found) -> None:
    start, end, built = case.start, case.end, _built(case)
    if not built:
        return
    top = dearest(end, built)
    before, now = printed_rent(start, top), printed_rent(end, top)
    if start.levels[top] < BEST_LEVEL == end.levels[top]:
        found.add(80, "third_house", square=top, before=built_rent(top, BEST_LEVEL - 1), after=now)
    elif before:
        found.add(78, "rent_rises", square=top, before=before, after=now)
    else:
        found.add(78, "earns_rent", square=top, rent=now)
    _traffic(case, found, 72, BOARD[top].group)
    funds, rival = max(
        [(means(end, one), one) for one in case.rivals if means(end, one) < now], default=(0, -1)
    )
    if rival >= 0:
        found.add(76, "beyond_means", rival=rival, square=top, rent=now, means=funds)
    for waiting in _waiting_rival(case) if end.houses < min(start.houses, _SCARCE + 1) else []:
        found.add(88, "house_shortage", rival=waiting, left=end.houses)
    ahead = rents_over(end, case.seat, _WORTH_A_WORD) & in_reach(end.players[case.seat].square)
    worst = dearest(end, ahead)
    if ahead and printed_rent(end, worst) <= case.cash:
        found.add(44, "still_covered", cash=case.cash, square=worst, rent=printed_rent(end, worst))


def loans(case: Case, found: Found) -> None:
    start, end = case.start, case.end
    for action in [one for one in case.actions if isinstance(one, Lift)][:1]:
        square, group = action.square, BOARD[action.square].group
        if whole_groups(case.deeds) & group.mask and not end.mortgaged & group.mask:
            found.add(81, "frees_group", square=square)
        if case.deeds & ~end.mortgaged & BOARD[square].bit and not end.levels[square]:
            found.add(70, "earns_rent", square=square, rent=printed_rent(end, square))
            _traffic(case, found, 46, group)
        if action == case.action and isinstance(start.step(), ToReceive):
            found.add(71, "saves_fee", fee=receipt_fee(start, square))
    step = start.step()
    if isinstance(step, ToReceive) and start.players[case.seat].cash < lift_cost(step.square):
        cash = start.players[case.seat].cash
        found.add(70, "lift_too_dear", square=step.square, cost=lift_cost(step.square), cash=cash)
    for loan in [one for one in case.actions if isinstance(one, Mortgage)][:1]:
        deed, rent = BOARD[loan.square], printed_rent(start, loan.square)
        if start.owners[deed.index] == case.seat and not start.built & deed.group.mask and rent:
            weight = 62 if loan == case.action and isinstance(start.step(), ToPay) else 42
            found.add(weight, "cheap_loan", square=deed.index, loan=deed.mortgage, rent=rent)
    if isinstance(case.action, Mortgage) and isinstance(start.step(), ToRoll) and not _built(case):
        site = best_site(end, case.seat, whole_groups(case.deeds))
        if site != NOWHERE:
            found.add(80, "funds_houses", square=site, price=building_price(end, site))


def debts(case: Case, found: Found) -> None:
    start, seat, action = case.start, case.seat, case.action
    debt = oldest_debt(start, seat)
    if debt is None or not isinstance(start.step(), ToPay):
        return
    owed = total_debt(start, seat)
    if isinstance(action, GoBankrupt) or (isinstance(action, PutOff) and owed > means(start, seat)):
        found.add(120, "cannot_pay", debt=owed, means=means(start, seat))
    if isinstance(action, PutOff):
        found.add(100, "buys_time", debt=owed)
    elif isinstance(action, HandOver):
        deed = BOARD[action.square]
        if min(deed.price, debt.amount) > deed.mortgage:
            settled = min(deed.price, debt.amount)
            found.add(84, "hands_over", square=deed.index, amount=settled, loan=deed.mortgage)
    elif isinstance(action, Sell):
        square = action.square
        before, left = printed_rent(start, square), printed_rent(after(start, seat, action), square)
        found.add(84, "mild_sale", square=square, refund=building_refund(square), before=before, after=left)
    elif isinstance(action, SellDown) and start.houses < HOTEL - 1:
        found.add(84, "sells_down")
    streets = squares_in(start.players[seat].deeds & start.built)
    is_paid = not total_debt(case.end, seat) and not case.end.players[seat].bankrupt
    if streets and is_paid and all(case.end.levels[square] >= start.levels[square] for square in streets):
        top = dearest(start, start.players[seat].deeds & start.built)
        found.add(73, "spares_houses", square=top, rent=printed_rent(start, top))


def waiting(case: Case, found: Found) -> None:
    """Why there is nothing to do but end the turn."""
    start, seat = case.start, case.seat
    if not isinstance(case.action, EndTurn):
        return
    groups = [group for group in COLOUR_GROUPS if case.deeds & group.mask == group.mask]
    unfinished = [
        one for one in groups if min([start.levels[sq] for sq in one.squares]) < start.options.top_level
    ]
    if unfinished:
        price = min([building_price(start, sq) for one in unfinished for sq in one.squares])
        if case.cash < price:
            found.add(50, "house_too_dear", price=price, cash=case.cash)
        elif start.houses <= 0 and not start.options.unlimited_buildings:
            found.add(50, "no_houses_left")
    elif groups:
        found.add(50, "fully_built", square=groups[-1].squares[-1])
    if case.deeds & start.built:
        _traffic(case, found, 38, BOARD[dearest(start, case.deeds & start.built)].group)
    for group in reversed(COLOUR_GROUPS):
        if not groups and case.deeds & group.mask and add_one_short(found, 36, start, seat, group):
            break


def worse_cash(case: Case, other: Case, found: Found) -> None:
    """The rents that the other line leaves no cash for."""
    end, seat = other.end, case.seat
    if other.cash + _WORTH_A_WORD > case.cash or other.cash < 0 or end.players[seat].bankrupt or end.debts:
        return
    if isinstance(case.action, Mortgage) and isinstance(case.start.step(), ToRoll):
        return  # that cash is for houses
    here, unpaid = end.players[seat].square, rents_over(end, seat, max(other.cash, _WORTH_A_WORD))
    rolls = rolls_onto(here, rents_over(end, seat, other.cash))
    if unpaid & in_reach(here) and not end.players[seat].in_jail and not rolls_speed_die(end, seat):
        square = dearest(end, unpaid & in_reach(here))
        rent = printed_rent(end, square)
        # It tells less if the rents are out of reach either way.
        weight = 94 if rolls > rolls_onto(here, rents_over(end, seat, case.cash)) else 69
        found.add(weight, "cash_at_risk", cash=other.cash, rolls=rolls, square=square, rent=rent)
    elif unpaid:
        square = dearest(end, unpaid)
        found.add(55, "thin_reserve", cash=other.cash, square=square, rent=printed_rent(end, square))


def worse_estate(case: Case, other: Case, found: Found) -> None:
    start, end, theirs = case.start, case.end, other.end
    kept = squares_in(start.players[case.seat].deeds & case.deeds & other.deeds & ~UTILITIES.mask)
    drops = [
        (min(printed_rent(start, sq), printed_rent(end, sq)) - printed_rent(theirs, sq), sq) for sq in kept
    ]
    drop, square = max(drops, default=(0, 0))
    if drop > 0:
        before, left = printed_rent(start, square), printed_rent(theirs, square)
        found.add(89 if drop >= _WORTH_A_WORD else 53, "loses_rent", square=square, before=before, after=left)
    if start.houses <= _SCARCE and theirs.houses > max(start.houses, end.houses):
        for rival in _waiting_rival(case):
            found.add(96, "frees_houses", rival=rival)
    for group in COLOUR_GROUPS:
        if _built(other) & group.mask and not _built(case) & group.mask:
            is_near = any(in_reach(start.players[rival].square) & group.mask for rival in case.rivals)
            if not is_near and not start.options.speed_die:
                found.add(67, "nobody_near", square=group.squares[-1])
            break
    for action in other.actions[:1]:
        if isinstance(action, Lift) and end.is_mortgaged(action.square) and not _built(other):
            square = action.square
            found.add(
                59, "dear_lift", square=square, cost=lift_cost(square), rent=printed_rent(theirs, square)
            )
        if (
            isinstance(action, Mortgage)
            and isinstance(start.step(), ToEndTurn)
            and not end.is_mortgaged(action.square)
        ):
            found.add(51, "loan_costs", square=action.square, interest=BOARD[action.square].interest)
