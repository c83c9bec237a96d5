"""Picks a line's weightiest reasons, and names what a choice was about."""

from typing import Final

from sobremesa.core.ai.coach import Reason
from sobremesa.core.monopoly.actions import (
    Accept,
    Build,
    EndTurn,
    Lift,
    Mortgage,
    Offer,
    Roll,
    Sell,
    SellDown,
)
from sobremesa.core.monopoly.coach.reasons import deeds, estate, moving
from sobremesa.core.monopoly.coach.reasons.case import Case, Found
from sobremesa.core.monopoly.steps import (
    Auction,
    ForcedSale,
    ToBuy,
    ToClaim,
    ToMove,
    ToPay,
    ToReceive,
    ToTravel,
    Trade,
)

GENERAL_REASONS: Final = frozenset(["best_chances", "nothing_to_do", "deadlock", "build_later", "must_leave"])
THEMES: Final = (
    "buying",
    "bidding",
    "blocking",
    "building",
    "cash_reserve",
    "house_supply",
    "mortgages",
    "debts",
    "jail",
    "moving",
    "missed_deal",
    "bad_deal",
)

_MOST: Final = 3
_SHARED: Final = 0.45  # the weight left to a merit that the other line has too


def _merits(case: Case) -> Found:
    found = Found()
    if not case.end.players[case.seat].bankrupt:
        deeds.gains(case, found)
        deeds.terms(case, found)
        deeds.prices(case, found)
        estate.building(case, found)
        estate.loans(case, found)
        estate.waiting(case, found)
        moving.road(case, found)
        moving.jail(case, found)
        moving.squares(case, found)
        moving.sums(case, found)
    estate.debts(case, found)
    return found


def all_reasons(case: Case, other: Case | None) -> list[Reason]:
    """What the line has and the other lacks comes first, with what is wrong with the other."""
    found = _merits(case)
    if other is not None and not other.only_puts_off(case):
        if case.action not in other.actions:
            shared = _merits(other).reasons
            for place, reason in enumerate(found.reasons):
                found.weights[place] *= _SHARED if reason in shared else 1.0
        if not other.end.players[case.seat].bankrupt and not case.end.players[case.seat].bankrupt:
            deeds.worse_deeds(case, other, found)
            deeds.worse_price(case, other, found)
            estate.worse_cash(case, other, found)
            estate.worse_estate(case, other, found)
            moving.worse_square(case, other, found)
    places = sorted(range(len(found.reasons)), key=lambda place: -found.weights[place])
    return [found.reasons[place] for place in places]


def grounds(case: Case, other: Case | None) -> list[Reason]:
    picked: dict[str, Reason] = {}
    for reason in all_reasons(case, other):
        picked.setdefault(reason.id, reason)
    if "too_dear" in picked:  # it names the limit too
        picked.pop("worth_up_to", None)
    is_idle = len(case.decision.options) == 1 and isinstance(case.action, (Roll, EndTurn))
    return list(picked.values())[:_MOST] or [Reason("nothing_to_do" if is_idle else "best_chances")]


def theme(best: Case, played: Case, reasons: list[str]) -> str:
    step, first, chosen = best.start.step(), best.action, played.action
    if isinstance(first, (Offer, Accept)) and not isinstance(chosen, (Offer, Accept)):
        return "missed_deal"
    if isinstance(chosen, Offer) or isinstance(step, (Trade, ForcedSale)):
        return "bad_deal"
    if isinstance(step, (ToPay, ToClaim)):
        return "debts"
    if isinstance(step, (ToMove, ToTravel)):
        return "moving"
    if "house_shortage" in reasons or "frees_houses" in reasons:
        return "house_supply"
    if isinstance(step, (ToBuy, Auction)):
        return "blocking" if "blocks_group" in reasons else "buying" if isinstance(step, ToBuy) else "bidding"
    if any(isinstance(action, Build) for action in best.actions) or isinstance(chosen, (Sell, SellDown)):
        return "building"
    if isinstance(step, ToReceive) or isinstance(first, Lift) or isinstance(chosen, Mortgage):
        return "mortgages"
    is_spending = isinstance(chosen, (Build, Lift, EndTurn))
    return "cash_reserve" if is_spending else "jail" if best.start.players[best.seat].in_jail else "moving"
