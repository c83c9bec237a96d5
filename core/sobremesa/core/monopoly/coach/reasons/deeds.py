"""Reasons to get a deed or to let it go: groups made and blocked, prices and the terms of deals."""

from typing import Final

from sobremesa.core.monopoly.actions import Accept, Bid, Buy, Decline, Offer, Pass
from sobremesa.core.monopoly.board import (
    BANK,
    BOARD,
    COLOUR_GROUPS,
    GROUPS,
    HOTEL,
    STATIONS,
    Group,
    count_in,
    mask_of,
    squares_in,
)
from sobremesa.core.monopoly.bots.heuristics.holdings import BEST_LEVEL
from sobremesa.core.monopoly.bots.heuristics.offers import printed_value
from sobremesa.core.monopoly.coach.reasons.case import Case, Found, printed_rent
from sobremesa.core.monopoly.preview import completes_group, whole_groups
from sobremesa.core.monopoly.rules.rent import built_rent
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ToBuy, Trade

_FEW_HOUSES: Final = 2


def _new_groups(case: Case, seat: int) -> list[Group]:
    """The dearest first."""
    made = whole_groups(case.end.players[seat].deeds) & ~whole_groups(case.start.players[seat].deeds)
    return [group for group in reversed(COLOUR_GROUPS) if group.mask & made]


def _houses_for(state: State, cash: int, group: Group) -> int:
    """How many more houses that much cash buys on a group, short of hotels."""
    room = sum([max(0, HOTEL - 1 - state.levels[square]) for square in group.squares])
    return max(0, min(cash // group.house_price, room, state.houses))


def add_one_short(found: Found, weight: float, state: State, seat: int, group: Group) -> bool:
    missing = squares_in(group.mask & ~state.players[seat].deeds)
    if len(missing) == 1:
        found.add(weight, "one_short", square=missing[0], holder=state.owners[missing[0]])
    return len(missing) == 1


def gains(case: Case, found: Found) -> None:
    """What the deeds that the line brings do for their groups."""
    gained = case.deeds & ~case.start.players[case.seat].deeds
    for group in GROUPS:
        if gained & group.mask:
            square, count = squares_in(gained & group.mask)[-1], count_in(case.deeds & group.mask)
            if group.house_price:
                _street(case, found, square)
            elif not case.end.mortgaged & case.deeds & group.mask:
                id = "stations" if group is STATIONS else "utilities"
                found.add(
                    25 + 18 * count, id, square=square, count=count, rent=printed_rent(case.end, square)
                )


def _street(case: Case, found: Found, square: int) -> None:
    start, group = case.start, BOARD[square].group
    top, is_new = group.squares[-1], start.owners[square] == BANK
    holders = [rival for rival in case.rivals if start.holding(rival, square)]
    if case.deeds & group.mask == group.mask:
        found.add(100, "completes_group", square=top, rent=built_rent(top, BEST_LEVEL))
    elif is_new and holders and completes_group(start, holders[0], square):
        found.add(92, "blocks_group", square=square, rival=holders[0])
    elif is_new and not start.owned & group.mask:
        found.add(52, "opens_group", square=square, rent=built_rent(square, BEST_LEVEL))
    elif not add_one_short(found, 66, case.end, case.seat, group) and is_new:
        found.add(56, "splits_group", square=square, rivals=holders)


def _deal(case: Case) -> Trade | None:
    """The one that the line takes or ends with."""
    step, last = case.start.step(), case.actions[-1]
    if isinstance(case.action, Accept) and isinstance(step, Trade):
        return step
    return last.trade(case.start, case.seat) if isinstance(last, Offer) else None


def _income(case: Case, trade: Trade) -> int:
    return (trade.give_cash - trade.take_cash) * (1 if trade.receiver == case.seat else -1)


def _printed_terms(case: Case, trade: Trade) -> list[int]:
    """What the seat gives and takes, unless mortgages, buildings or cards would make that misleading."""
    offered, asked = mask_of(trade.give_deeds), mask_of(trade.take_deeds)
    if (offered | asked) & (case.start.mortgaged | case.start.built) or trade.give_cards or trade.take_cards:
        return [0, 0]
    sides = [printed_value(offered) + trade.give_cash, printed_value(asked) + trade.take_cash]
    return sides if trade.offerer == case.seat else sides[::-1]


def terms(case: Case, found: Found) -> None:
    trade, end = _deal(case), case.end
    if trade is None:
        return
    partner = trade.offerer + trade.receiver - case.seat
    for group in _new_groups(case, case.seat)[:1]:
        houses = _houses_for(end, case.cash, group)
        if houses > _FEW_HOUSES and not group.mask & end.mortgaged:
            found.add(68, "can_build", square=group.squares[-1], cash=case.cash, houses=houses)
    for group in _new_groups(case, partner)[:1]:
        cash, top = end.players[partner].cash, group.squares[-1]
        if cash // group.house_price <= _FEW_HOUSES:
            found.add(74, "rival_cannot_build", rival=partner, square=top, cash=cash)
        else:
            found.add(67, "rival_gains_group", rival=partner, square=top)
    income = _income(case, trade)
    for group in _free_groups(end, case.seat):
        houses = _houses_for(end, income, group)
        if houses:
            found.add(86, "pays_for_houses", square=group.squares[-1], amount=income, houses=houses)
    given, taken = _printed_terms(case, trade)
    if taken > given:
        found.add(58, "good_terms", given=given, taken=taken)
    for proposal in case.decision.proposals:
        if proposal.offer == case.action and proposal.is_even:
            found.add(70, "deadlock")
        elif proposal.offer == case.action and proposal.is_fair and len(case.rivals) > 1:
            found.add(48, "suits_both", rival=partner)


def worse_deeds(case: Case, other: Case, found: Found) -> None:
    """What the other line hands to a rival, and this one does not."""
    for rival in case.rivals:
        for group in [one for one in _new_groups(other, rival) if one not in _new_groups(case, rival)][:1]:
            houses = _houses_for(other.end, other.end.players[rival].cash, group)
            found.add(108, "gives_group", rival=rival, square=group.squares[-1], houses=houses)
        _feeds(case, other, found, rival)
    broken = whole_groups(case.start.players[case.seat].deeds & case.deeds) & ~whole_groups(other.deeds)
    if broken:
        found.add(110, "breaks_group", square=squares_in(broken)[-1])
    ours, theirs = _deal(case), _deal(other)
    if theirs is None:
        return
    if ours is not None and case.end.owners == other.end.owners:
        if _income(case, ours) > _income(other, theirs) and isinstance(other.action, (Accept, Offer)):
            found.add(104, "better_price", amount=_income(case, ours) - _income(other, theirs))
        return
    given, taken = _printed_terms(other, theirs)
    if given > taken:
        found.add(62, "bad_terms", given=given, taken=taken)
    _costs(case, other, theirs, found)


def _costs(case: Case, other: Case, trade: Trade, found: Found) -> None:
    """What the cash that the other deal pays would have done, or will do for the partner."""
    paid, partner = -_income(other, trade), trade.offerer + trade.receiver - case.seat
    if paid <= 0:
        return
    made, end = _new_groups(other, case.seat), other.end
    if not made:
        found.add(56, "no_group_gained", amount=paid)
    elif other.cash // made[-1].house_price <= _FEW_HOUSES:
        found.add(90, "too_poor_to_build", square=made[-1].squares[-1], cash=other.cash)
    for group in _free_groups(end, partner):
        houses = _houses_for(end, paid, group)
        if houses:
            found.add(84, "funds_rival", rival=partner, square=group.squares[-1], amount=paid, houses=houses)


def _free_groups(state: State, seat: int) -> list[Group]:
    """Those that are whole and have no mortgage, the dearest first."""
    free = state.players[seat].deeds & ~state.mortgaged
    return [group for group in reversed(COLOUR_GROUPS) if group.mask & free == group.mask]


def _feeds(case: Case, other: Case, found: Found, rival: int) -> None:
    deeds = other.end.players[rival].deeds
    handed = deeds & case.deeds & case.start.players[case.seat].deeds
    for group in GROUPS:
        count = count_in(deeds & group.mask)
        if handed & group.mask and count > 1 and (count < len(group.squares) or not group.house_price):
            found.add(57, "feeds_rival", rival=rival, square=squares_in(handed & group.mask)[0], count=count)
        elif handed & group.mask and group.house_price and count < len(group.squares):
            found.add(46, "keeps_key", square=squares_in(handed & group.mask)[0])


def _price_paid(case: Case) -> int:
    """For the lot on offer, or 0."""
    step = case.start.step()
    for action in case.actions:
        if isinstance(action, Bid):
            return action.amount
        if isinstance(action, Buy) and isinstance(step, ToBuy):
            return BOARD[step.square].price
    return 0


def prices(case: Case, found: Found) -> None:
    """At a purchase or an auction."""
    start, step, bidding = case.start, case.start.step(), case.decision.bidding
    if not isinstance(step, (ToBuy, Auction)):
        return
    deed, paid = BOARD[step.square], _price_paid(case)
    is_deed, is_bid = isinstance(step, ToBuy) or step.lot == "deed", isinstance(case.actions[-1], Bid)
    richest = max([start.players[rival].cash for rival in case.rivals])
    if is_deed and is_bid and 0 <= richest < deed.price:
        found.add(106 if isinstance(case.action, Decline) else 45, "rivals_short", cash=richest)
    elif is_bid and isinstance(case.action, Decline) and bidding and 0 < bidding.rivals_limit < deed.price:
        found.add(105, "rivals_stop", limit=bidding.rivals_limit, price=deed.price)
    if is_deed and is_bid and paid <= deed.mortgage:
        found.add(54, "under_mortgage", loan=deed.mortgage)
    if bidding is not None and 0 < paid <= bidding.limit:
        if bidding.limit < bidding.purse:
            found.add(72 if is_bid else 50, "worth_up_to", limit=bidding.limit)
        elif is_bid:
            found.add(72, "worth_everything", purse=bidding.purse)
    if isinstance(step, Auction) and is_bid and step.bid and len(step.bidders) == 2:
        found.add(40, "pass_concedes", rival=step.leader, bid=step.bid)
    if isinstance(case.action, (Decline, Pass)) and not paid:
        _saving(case, found, deed.price if isinstance(step, ToBuy) else step.bid)


def _saving(case: Case, found: Found, price: int) -> None:
    start, bidding = case.start, case.decision.bidding
    needed = price if isinstance(start.step(), ToBuy) else price + 1
    if bidding is not None and price and bidding.purse < needed:
        found.add(82, "out_of_reach", price=price, purse=bidding.purse)
    elif start.players[case.seat].cash < price:
        found.add(60, "short_of_cash", price=price, cash=start.players[case.seat].cash)
    for group in COLOUR_GROUPS:
        is_own = case.start.players[case.seat].deeds & group.mask == group.mask
        is_bare = min([start.levels[square] for square in group.squares]) < BEST_LEVEL
        if is_own and is_bare and case.cash >= group.house_price:
            found.add(63, "cash_for_houses", square=group.squares[-1], price=group.house_price)
            return


def worse_price(case: Case, other: Case, found: Found) -> None:
    bidding, paid = case.decision.bidding, _price_paid(other)
    if bidding is not None and 0 < bidding.limit < min(paid, bidding.purse):
        found.add(102, "too_dear", price=paid, limit=bidding.limit)
    elif isinstance(other.action, Bid) and 0 < _price_paid(case) < paid:
        found.add(101, "lower_bid", amount=paid - _price_paid(case))
