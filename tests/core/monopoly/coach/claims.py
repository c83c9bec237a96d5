"""What each of the coach's sentences claims, checked by the rules with nothing of the coach's code."""

from types import SimpleNamespace

from sobremesa.core.monopoly import actions as do
from sobremesa.core.monopoly import steps
from sobremesa.core.monopoly.board import BANK, BOARD, COLOUR_GROUPS, DEEDS, JAIL, STATIONS, UTILITIES
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.roster import ROSTER
from sobremesa.core.monopoly.rules.building import building_price
from sobremesa.core.monopoly.rules.speed_die import rolls_speed_die
from sobremesa.core.monopoly.rules.worth import means, total_debt
from tests.core.monopoly.coach.lines import (
    Line,
    after,
    charges,
    cost_of_moving,
    group,
    has_group,
    held,
    houses_for,
    is_worst,
    owners,
    payments,
    reached,
    rolls,
    waits_for_houses,
)

EXPERT = ROSTER.levels["expert"]()
CLAIM_NOTHING = {"best_chances", "nothing_to_do", "deadlock"}


def _houses_ahead(f, line, start):
    houses = line.their_houses()
    return f.rolls == rolls(start, houses) and is_worst(line.start, reached(start, houses), f)


def _cash_at_risk(f, line, other):
    here, end = other.me.square, other.end
    dearer = [square for square in other.theirs(end) if charges(end, square) > f.cash]
    is_plain = not other.me.in_jail and not rolls_speed_die(end, line.seat)
    is_told = f.cash == other.me.cash < line.me.cash and f.rolls == rolls(here, dearer)
    return is_plain and is_told and is_worst(end, reached(here, dearer), f)


def _mild_sale(f, line, _):
    sold = line.start.copy()
    sold.set_level(f.square, sold.levels[f.square] - 1)
    figures = BOARD[f.square].house_price // 2, charges(line.start, f.square), charges(sold, f.square)
    return line.first == do.Sell(f.square) and (f.refund, f.before, f.after) == figures


def _saves_fee(f, line, _):
    before, kept = line.start.players[line.seat].cash, after(line, do.KeepMortgaged())[0]
    return (
        isinstance(line.first, do.Lift)
        and before - kept.players[line.seat].cash + total_debt(kept, line.seat) == f.fee
    )


def _rival_near(f, line, _):
    rival = line.end.players[f.rival]
    is_plain = not rival.in_jail and not rolls_speed_die(line.end, f.rival)
    are_earning = all(line.end.owners[each] == line.seat and charges(line.end, each) for each in f.squares)
    return is_plain and are_earning and f.rolls == rolls(rival.square, f.squares)


def _unsold(line):
    return held(line.start, BANK)


def _stays_in(line):
    if isinstance(line.first, do.MoveTo):
        return BOARD[line.first.square].kind == "go_to_jail"
    return line.first == do.Roll() and line.start.players[line.seat].in_jail


def _stop(line):
    return getattr(line.first, "square", line.here)


# By id: a test of the facts `f`, given the advised line `a` and the alternative `b`.
CLAIMS = {
    "completes_group": lambda f, a, b: a.completes(f.square) and f.rent == BOARD[f.square].rents[3],
    "blocks_group": lambda f, a, b: (
        a.gains(f.square) and owners(a.start, f.square).count(f.rival) == len(group(f.square)) - 1
    ),
    "opens_group": lambda f, a, b: (
        a.gains(f.square) and set(owners(a.start, f.square)) == {BANK} and f.rent == BOARD[f.square].rents[3]
    ),
    "splits_group": lambda f, a, b: (
        a.gains(f.square) and f.rivals and set(f.rivals) == set(owners(a.end, f.square)) - {BANK, a.seat}
    ),
    "one_short": lambda f, a, b: (
        [each for each in group(f.square) if a.end.owners[each] != a.seat] == [f.square]
        and a.end.owners[f.square] == f.holder
    ),
    "stations": lambda f, a, b: (
        a.gains(f.square)
        and f.square in STATIONS.squares
        and f.count == owners(a.end, f.square).count(a.seat)
        and f.rent == charges(a.end, f.square) == 25 * 2 ** (f.count - 1)
    ),
    "utilities": lambda f, a, b: (
        a.gains(f.square)
        and f.square in UTILITIES.squares
        and (f.count, f.rent) == (owners(a.end, f.square).count(a.seat), charges(a.end, f.square))
    ),
    "gives_group": lambda f, a, b: (
        b.completes(f.square, f.rival)
        and not a.completes(f.square, f.rival)
        and f.houses == houses_for(b.end, b.end.players[f.rival].cash, f.square)
    ),
    "breaks_group": lambda f, a, b: (
        has_group(a.start, a.seat, f.square)
        and has_group(a.end, a.seat, f.square)
        and not has_group(b.end, a.seat, f.square)
    ),
    "feeds_rival": lambda f, a, b: (
        b.gains(f.square, f.rival)
        and a.end.owners[f.square] == a.seat
        and f.count == owners(b.end, f.square).count(f.rival)
    ),
    "keeps_key": lambda f, a, b: (
        a.start.owners[f.square] == a.end.owners[f.square] == a.seat != b.end.owners[f.square]
    ),
    "can_build": lambda f, a, b: (
        a.completes(f.square) and (f.cash, f.houses) == (a.me.cash, houses_for(a.end, a.me.cash, f.square))
    ),
    "rival_cannot_build": lambda f, a, b: (
        a.completes(f.square, f.rival)
        and f.cash == a.end.players[f.rival].cash < 3 * BOARD[f.square].house_price
    ),
    "rival_gains_group": lambda f, a, b: a.completes(f.square, f.rival),
    "pays_for_houses": lambda f, a, b: (
        has_group(a.end, a.seat, f.square)
        and (f.amount, f.houses) == (a.income(), houses_for(a.end, a.income(), f.square))
    ),
    "good_terms": lambda f, a, b: (f.given, f.taken) == a.printed() and f.taken > f.given,
    "bad_terms": lambda f, a, b: (f.given, f.taken) == b.printed() and f.taken < f.given,
    "better_price": lambda f, a, b: a.end.owners == b.end.owners and 0 < f.amount == a.income() - b.income(),
    "too_poor_to_build": lambda f, a, b: (
        b.completes(f.square) and f.cash == b.me.cash < 3 * BOARD[f.square].house_price
    ),
    "funds_rival": lambda f, a, b: (
        f.rival in (b.deal.offerer, b.deal.receiver)
        and has_group(b.end, f.rival, f.square)
        and (f.amount, f.houses) == (-b.income(), houses_for(b.end, f.amount, f.square))
    ),
    "no_group_gained": lambda f, a, b: (
        f.amount == -b.income() and not any(b.completes(each.squares[0]) for each in COLOUR_GROUPS)
    ),
    "suits_both": lambda f, a, b: f.rival == a.deal.receiver and EXPERT.judge(a.start, a.deal) == do.Accept(),
    "worth_up_to": lambda f, a, b: 0 < a.paid <= f.limit < max(a.spare()),
    "worth_everything": lambda f, a, b: 0 < a.paid <= f.purse and f.purse in a.spare(),
    "too_dear": lambda f, a, b: f.limit < f.price == b.paid,
    "lower_bid": lambda f, a, b: 0 < f.amount == b.paid - a.paid,
    "rivals_short": lambda f, a, b: (
        f.cash == max(a.start.players[rival].cash for rival in a.rivals) < BOARD[a.step.square].price
    ),
    "rivals_stop": lambda f, a, b: (
        a.first == do.Decline() and f.limit < f.price == BOARD[a.step.square].price
    ),
    "under_mortgage": lambda f, a, b: 0 < a.paid <= f.loan == BOARD[a.step.square].price // 2,
    "pass_concedes": lambda f, a, b: any(
        type(each).__name__ == "AuctionClosed" and (each.winner, each.bid) == (f.rival, f.bid)
        for each in after(a, do.Pass())[1]
    ),
    "out_of_reach": lambda f, a, b: (
        f.purse in a.spare() and f.purse <= f.price == getattr(a.step, "bid", BOARD[a.step.square].price)
    ),
    "short_of_cash": lambda f, a, b: (
        a.start.players[a.seat].cash == f.cash < f.price == getattr(a.step, "bid", BOARD[a.step.square].price)
    ),
    "cash_for_houses": lambda f, a, b: (
        has_group(a.start, a.seat, f.square)
        and f.price == BOARD[f.square].house_price
        and min(a.start.levels[each] for each in group(f.square)) < 4
    ),
    "top_price": lambda f, a, b: (
        a.first == do.AskCash(f.amount)
        and GAME.refusal(a.start, a.seat, do.AskCash(f.amount + 1)) is not None
    ),
    "third_house": lambda f, a, b: (
        a.builds(f.square)
        and (a.end.levels[f.square], f.before, f.after)
        == (3, BOARD[f.square].rents[2], charges(a.end, f.square))
    ),
    "rent_rises": lambda f, a, b: (
        a.builds(f.square) and (f.before, f.after) == (charges(a.start, f.square), charges(a.end, f.square))
    ),
    "rival_near": _rival_near,
    "rival_behind": lambda f, a, b: (
        a.end.owners[f.square] == a.seat and (a.end.players[f.rival].square + f.distance) % 40 == f.square
    ),
    "nobody_near": lambda f, a, b: (
        any(map(b.builds, group(f.square)))
        and not any(rolls(a.start.players[rival].square, group(f.square)) for rival in a.rivals)
        and not any(rolls_speed_die(a.start, rival) for rival in a.rivals)
    ),
    "beyond_means": lambda f, a, b: (
        a.builds(f.square) and means(a.end, f.rival) == f.means < f.rent == charges(a.end, f.square)
    ),
    "house_shortage": lambda f, a, b: (
        a.start.houses > a.end.houses == f.left and waits_for_houses(a.start, f.rival)
    ),
    "frees_houses": lambda f, a, b: (
        b.end.houses > max(a.start.houses, a.end.houses)
        and a.start.houses <= 4
        and waits_for_houses(a.start, f.rival)
    ),
    "house_too_dear": lambda f, a, b: (
        a.me.cash == f.cash < f.price
        and not any(
            isinstance(each, do.Build) and has_group(a.start, a.seat, each.square)
            for each in GAME.legal(a.start, a.seat)
        )
        and f.price in [building_price(a.start, each) for each in held(a.start, a.seat)]
    ),
    "no_houses_left": lambda f, a, b: a.start.houses == 0,
    "fully_built": lambda f, a, b: (
        has_group(a.start, a.seat, f.square) and {a.start.levels[each] for each in group(f.square)} == {5}
    ),
    "build_later": lambda f, a, b: (
        a.first == do.Roll() and any(isinstance(each, do.Build) for each in GAME.legal(a.start, a.seat))
    ),
    "cash_at_risk": _cash_at_risk,
    "thin_reserve": lambda f, a, b: (
        f.square in b.theirs(b.end) and b.me.cash == f.cash < f.rent == charges(b.end, f.square)
    ),
    "still_covered": lambda f, a, b: (
        f.rent <= f.cash == a.me.cash and is_worst(a.end, reached(a.me.square, a.theirs(a.end)), f)
    ),
    "earns_rent": lambda f, a, b: (
        a.start.is_mortgaged(f.square)
        and a.end.owners[f.square] == a.seat
        and 0 < f.rent == charges(a.end, f.square)
    ),
    "frees_group": lambda f, a, b: (
        has_group(a.end, a.seat, f.square)
        and a.start.is_mortgaged(f.square)
        and not any(map(a.end.is_mortgaged, group(f.square)))
    ),
    "saves_fee": _saves_fee,
    "dear_lift": lambda f, a, b: (
        b.first == do.Lift(f.square)
        and [f.cost] == payments(b, b.first, "lift")
        and f.rent == charges(b.end, f.square)
    ),
    "lift_too_dear": lambda f, a, b: (
        GAME.refusal(a.start, a.seat, do.Lift(f.square)) == "not_enough_cash"
        and a.start.players[a.seat].cash == f.cash < f.cost == -(-BOARD[f.square].price * 11 // 20)
    ),
    "cheap_loan": lambda f, a, b: (
        do.Mortgage(f.square) in a.actions
        and (f.loan, f.rent) == (BOARD[f.square].price // 2, charges(a.start, f.square))
    ),
    "funds_houses": lambda f, a, b: (
        isinstance(a.step, steps.ToRoll)
        and has_group(a.end, a.seat, f.square)
        and f.price == building_price(a.end, f.square)
    ),
    "loan_costs": lambda f, a, b: (
        b.first == do.Mortgage(f.square) and f.interest == -(-BOARD[f.square].price // 20)
    ),
    "loses_rent": lambda f, a, b: (
        charges(a.start, f.square)
        == f.before
        > f.after
        == charges(b.end, f.square)
        < charges(a.end, f.square)
    ),
    "cannot_pay": lambda f, a, b: total_debt(a.start, a.seat) == f.debt > f.means == means(a.start, a.seat),
    "buys_time": lambda f, a, b: a.first == do.PutOff() and f.debt == total_debt(a.start, a.seat),
    "hands_over": lambda f, a, b: (
        a.first == do.HandOver(f.square)
        and f.loan == BOARD[f.square].price // 2 < f.amount
        and f.amount
        == next(each.amount for each in after(a, a.first)[1] if type(each).__name__ == "DebtReduced")
    ),
    "mild_sale": _mild_sale,
    "sells_down": lambda f, a, b: isinstance(a.first, do.SellDown) and a.start.houses < 4,
    "spares_houses": lambda f, a, b: (
        not total_debt(a.end, a.seat)
        and not any(isinstance(each, do.Sell | do.SellDown) for each in a.actions)
        and a.end.owners[f.square] == a.seat
        and f.rent == charges(a.end, f.square)
    ),
    "rent_is_due": lambda f, a, b: (
        a.first == do.ClaimRent() and (f.square, f.amount) == (a.step.square, a.step.amount)
    ),
    "houses_ahead": lambda f, a, b: not rolls_speed_die(a.start, a.seat) and _houses_ahead(f, a, a.here),
    "rent_ahead": lambda f, a, b: (
        (a.here + f.distance) % 40 == f.square and is_worst(a.start, reached(a.here, a.theirs(a.start)), f)
    ),
    "deeds_ahead": lambda f, a, b: (
        not rolls_speed_die(a.start, a.seat) and f.rolls == rolls(a.here, _unsold(a))
    ),
    "deeds_left": lambda f, a, b: f.count == len(_unsold(a)),
    "group_ahead": lambda f, a, b: (
        (a.here + f.distance) % 40 == f.square
        and sorted(owners(a.start, f.square)) == [BANK] + [a.seat] * (len(group(f.square)) - 1)
        and f.square in _unsold(a)
    ),
    "clear_road": lambda f, a, b: (
        not any(charges(a.start, each) for each in reached(a.here, DEEDS) if a.start.owners[each] in a.rivals)
    ),
    "salary": lambda f, a, b: f.amount == payments(a, a.first, "salary")[0],
    "pot": lambda f, a, b: a.first == do.MoveTo(20) and f.amount == a.start.pot,
    "free_stop": lambda f, a, b: a.first == do.MoveTo(f.square) and not cost_of_moving(a, f.square),
    "avoids_cost": lambda f, a, b: (
        b.first == do.MoveTo(f.square)
        and f.amount == cost_of_moving(b, f.square) > cost_of_moving(a, a.first.square)
    ),
    "safer_start": lambda f, a, b: (
        f.start == _stop(b)
        and is_worst(a.start, reached(f.start, a.theirs(a.start)), f)
        and all(charges(a.start, each) < f.rent for each in reached(_stop(a), a.theirs(a.start)))
    ),
    "shelter": lambda f, a, b: _stays_in(a) and _houses_ahead(f, a, JAIL),
    "rents_outside": lambda f, a, b: _stays_in(a) and is_worst(a.start, a.their_houses(), f),
    "collects_in_jail": lambda f, a, b: (
        _stays_in(a) and a.start.owners[f.square] == a.seat and f.rent == charges(a.start, f.square)
    ),
    "nothing_for_sale": lambda f, a, b: _stays_in(a) and not _unsold(a),
    "saves_fine": lambda f, a, b: _stays_in(a) and f.amount == 50,
    "low_rents": lambda f, a, b: f.rent == max(charges(a.start, each) for each in a.theirs(a.start)),
    "no_houses_near": lambda f, a, b: not rolls(JAIL, a.their_houses()) and not a.me.has_speed_die,
    "must_leave": lambda f, a, b: isinstance(a.step, steps.ToLeaveJail),
}


def holds(reason, line, other):
    return bool(CLAIMS[reason.id](SimpleNamespace(**reason.facts), line, other))


def false_claims(state, actions, other_actions, grounds):
    lines = Line(state, actions), Line(state, other_actions)
    return [reason for reason in grounds if reason.id not in CLAIM_NOTHING and not holds(reason, *lines)]
