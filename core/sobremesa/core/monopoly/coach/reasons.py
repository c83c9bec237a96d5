"""Why the coach advises an action, as an id that the app turns into a sentence."""

from typing import Literal

from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.bots.heuristics.offers import groups_gained, received
from sobremesa.core.monopoly.preview import Landing, completes_group
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ToBuy, ToEndTurn, ToPay, Trade

AdviceReason = Literal[
    "completes_group",  # a purchase, a bid, an offer or its acceptance
    "blocks_group",
    "worth_the_price",
    "not_worth_the_price",
    "try_the_auction",
    "raises_rent",
    "restores_rent",
    "funds_building",
    "funds_purchase",
    "cheapest_way_to_pay",
    "buys_time",
    "no_way_to_pay",
    "keeps_cash",
    "safe_in_jail",
    "worth_moving",
    "good_deal",
    "bad_deal",
    "better_terms",
    "better_prospects",  # travel, or stay
    "deed_for_sale",  # the choice of a square, like the next two
    "collects_money",
    "least_rent",
    "best_price",  # in a forced sale
    "rent_is_due",
    "nothing_to_gain",  # just roll, or end the turn
]


def reason_for(state: State, seat: int, action: Action) -> AdviceReason:
    step = state.step()
    if isinstance(step, ToPay):
        if isinstance(action, actions.GoBankrupt):
            return "no_way_to_pay"
        return "buys_time" if isinstance(action, actions.PutOff) else "cheapest_way_to_pay"
    if isinstance(action, actions.Mortgage):
        return "funds_building" if isinstance(step, ToEndTurn) else "funds_purchase"
    if isinstance(step, ToBuy):
        if isinstance(action, actions.Decline):
            return "try_the_auction" if state.options.auctions else "keeps_cash"
        return _for_deed(state, seat, step.square)
    if isinstance(step, Auction):
        if isinstance(action, actions.Pass):
            return "not_worth_the_price"
        return _for_deed(state, seat, step.square) if step.lot == "deed" else "raises_rent"
    if isinstance(step, Trade):
        if isinstance(action, actions.Accept):
            return "completes_group" if groups_gained(state, received(step)) else "good_deal"
        return "better_terms" if isinstance(action, actions.Offer) else "bad_deal"
    if isinstance(action, actions.Offer):
        swap = received(action.trade(state, seat)).reverse()
        return "completes_group" if groups_gained(state, swap) else "good_deal"
    if isinstance(action, actions.MoveTo):
        return _for_square(state, seat, action.square)
    if isinstance(action, actions.Roll) and state.players[seat].in_jail:
        return "safe_in_jail"
    return _for_kind(action)


def _for_deed(state: State, seat: int, square: int) -> AdviceReason:
    if completes_group(state, seat, square):
        return "completes_group"
    is_wanted = any(completes_group(state, rival, square) for rival in state.seats_from(seat))
    return "blocks_group" if is_wanted else "worth_the_price"


def _for_square(state: State, seat: int, square: int) -> AdviceReason:
    landing = Landing(state, seat, square)
    if landing.is_for_sale:
        reason = _for_deed(state, seat, square)
        return "deed_for_sale" if reason == "worth_the_price" else reason
    if landing.salary + landing.pot > landing.cost:
        return "collects_money"
    return "least_rent" if landing.cost else "better_prospects"


def _for_kind(action: Action) -> AdviceReason:
    if isinstance(action, actions.Build):
        return "raises_rent"
    if isinstance(action, actions.Lift):
        return "restores_rent"
    if isinstance(action, actions.KeepMortgaged):
        return "keeps_cash"
    if isinstance(action, (actions.PayFine, actions.UseJailCard)):
        return "worth_moving"
    if isinstance(action, (actions.Travel, actions.Stay)):
        return "better_prospects"
    if isinstance(action, (actions.AskCash, actions.AskStreet)):
        return "best_price"
    return "rent_is_due" if isinstance(action, actions.ClaimRent) else "nothing_to_gain"
