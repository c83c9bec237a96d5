"""What an offer is worth, given how likely it is to be taken, and the best one to make."""

from typing import Final

from sobremesa.core.monopoly.actions import ACCEPT, Offer
from sobremesa.core.monopoly.bots.heuristics.offers import (
    PRICE_STEP,
    Swap,
    face_value,
    groups_gained,
    income_from,
    is_new_and_legal,
    may_approach,
    received,
    refusals_in_a_row,
)
from sobremesa.core.monopoly.bots.levels.hard_and_expert import Expert
from sobremesa.core.monopoly.bots.search.deadlock import even_offer, is_deadlocked
from sobremesa.core.monopoly.bots.search.deal_search import Bargaining, Haggler
from sobremesa.core.monopoly.bots.search.foresight import without_offer
from sobremesa.core.monopoly.bots.search.partner_model import Partner
from sobremesa.core.monopoly.bots.value.network import floats
from sobremesa.core.monopoly.coach.appraisal import ANYONE, NO_HURRY, TIE
from sobremesa.core.monopoly.rules.trades import offers_answered_by
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Trade

_LIKELY: Final = 0.6  # by the partner's record, for terms that the expert would take in their place
_NEARLY_SURE: Final = 0.85  # for any others
_SEARCH: Final = Bargaining(1, 0.004, 0.3, _LIKELY, 0.0)
_PLAIN_SEARCH: Final = Bargaining(0, 0.004, 0.3, _LIKELY / 2, 0.0)
_MOST_ADDED: Final = 620
_LEAST_EDGE: Final = 0.003
_LEAST_RETURN: Final = 0.8  # of the printed prices, for deeds that bring no group in exchange
_FIRM: Final = 2  # refusals in a row, after which a partner is offered no more even deals
# A deal that pays the other side too can still be had later, so letting it go forfeits only part of its gain.
_STILL_TO_BE_HAD: Final = 0.4  # of the other side's gain
_URGENCY: Final = 0.25  # the share of an offer's gain that is lost by rolling, or ending the turn, without it


def _edge(own: float, theirs: float) -> float:
    return own if own <= 0 else max(-TIE, own - _STILL_TO_BE_HAD * max(0.0, theirs))


def _is_easygoing(state: State, seat: int, partner: int) -> bool:
    """Whether they have taken an offer, have never haggled over one, and did not refuse the seat's last."""
    answers = {past.answer for past in offers_answered_by(state, partner)}
    return (
        "accepted" in answers and "countered" not in answers and not refusals_in_a_row(state, seat, partner)
    )


class Proposal:
    """An offer as its maker sees it."""

    def __init__(self, expert: Expert, state: State, seat: int, offer: Offer) -> None:
        self.offer = offer
        trade = offer.trade(state, seat)
        swap, payment = received(trade).reverse(), income_from(trade)
        self.deeds = swap.given | swap.taken
        gains = expert.foresight.gains(state, swap, payment)
        own, theirs = gains[seat], gains[offer.to]
        self.edge = _edge(own, theirs)  # over no deal, if it is taken
        hopes = Partner(state, offer.to).acceptance(
            [swap], floats([[payment]]), floats([[theirs]]), floats([[own]])
        )
        self.hope = float(hopes[0, 0])
        self.is_fair = expert.judge(state, trade) is ACCEPT
        self.is_even = False  # made only to end a deadlock
        looks_good = ANYONE.answer(state, trade, NO_HURRY) is ACCEPT
        is_sure = self.hope >= _NEARLY_SURE and _is_easygoing(state, seat, offer.to)
        self.is_likely = looks_good and (is_sure or (self.is_fair and self.hope >= _LIKELY))

    def gain(self) -> float:
        """What making it adds to the chance of winning. One that is likely to be refused adds nothing."""
        if self.edge < 0:
            return self.hope * self.edge
        return _URGENCY * self.hope * self.edge if self.is_likely else 0.0


def _is_sensible(state: State, seat: int, offer: Offer) -> bool:
    """The network sometimes likes giving deeds away, which no player would believe."""
    swap = received(offer.trade(state, seat)).reverse()
    taken, given = face_value(state, swap.taken) + offer.take_cash, face_value(state, swap.given)
    return groups_gained(state, swap) != 0 or taken >= _LEAST_RETURN * given


def _sweetened(expert: Expert, state: State, seat: int, found: Offer | None) -> Proposal | None:
    """With as much more cash as makes a yes likely, if that still pays."""
    if found is None:
        return None
    terms = received(found.trade(state, seat)).reverse()
    low = found.give_cash - found.take_cash
    high, payment = min(low + _MOST_ADDED, state.players[seat].cash), low
    best: Proposal | None = None
    while low <= high:
        offer = terms.offer(payment)
        proposal = Proposal(expert, state, seat, offer) if is_new_and_legal(state, seat, offer) else None
        if proposal is None or (proposal.edge >= _LEAST_EDGE and not proposal.is_likely):
            low = payment + PRICE_STEP
        else:
            high = payment - PRICE_STEP
            if proposal.edge >= _LEAST_EDGE and _is_sensible(state, seat, offer):
                best = proposal
        payment = low + (high - low) // (2 * PRICE_STEP) * PRICE_STEP
    return best


def _way_out(expert: Expert, state: State, seat: int, swaps: list[Swap]) -> Proposal | None:
    """An even deal gains nothing, but it is the only way out of a game that nobody can win."""
    offer = even_offer(expert.valuation, state, swaps)
    if offer is None or not _is_sensible(state, seat, offer):
        return None
    proposal = Proposal(expert, state, seat, offer)
    proposal.edge, proposal.hope, proposal.is_likely, proposal.is_even = _LEAST_EDGE, 1.0, True, True
    return proposal if proposal.is_fair else None


def _proposal(expert: Expert, state: State, seat: int, partner: int, swap: Swap | None) -> Proposal | None:
    haggler = Haggler(expert.foresight, _SEARCH, state, seat, partner)
    swaps = haggler.plain_swaps(True) if swap is None else [swap]
    proposal = _sweetened(expert, state, seat, haggler.best_offer(swaps, NO_HURRY))
    # The search may prefer terms that cannot be made welcome, and so overlook a plain group for a group.
    mutual = [one for one in swaps if groups_gained(state, one) and groups_gained(state, one.reverse())]
    if proposal is None and mutual and swap is None:
        plain = Haggler(expert.foresight, _PLAIN_SEARCH, state, seat, partner)
        proposal = _sweetened(expert, state, seat, plain.best_offer(mutual, NO_HURRY))
    if proposal is None and swap is None and is_deadlocked(state):
        return (
            _way_out(expert, state, seat, swaps) if refusals_in_a_row(state, seat, partner) < _FIRM else None
        )
    return proposal


def proposals(expert: Expert, state: State, seat: int) -> list[Proposal]:
    """The best for each partner who would welcome one, the best first; or else the best counter."""
    step = state.step()
    found: list[Proposal | None] = []
    if not isinstance(step, Trade):
        partners = [other for other in state.seats_from(seat)[1:] if may_approach(state, seat, other)]
        found = [_proposal(expert, state, seat, partner, None) for partner in partners]
    elif not step.is_counter and may_approach(state, seat, step.offerer):
        swap = received(step)
        if swap.given | swap.taken and not (swap.given | swap.taken) & state.built:
            found = [_proposal(expert, state, seat, step.offerer, swap)]
    return sorted([one for one in found if one is not None], key=lambda one: -one.gain())


def edge_of_accepting(expert: Expert, state: State, trade: Trade) -> float:
    gains = expert.foresight.gains(without_offer(state), received(trade), -income_from(trade))
    edge = _edge(gains[trade.receiver], gains[trade.offerer])
    return max(edge, TIE) if edge > -_LEAST_EDGE and expert.judge(state, trade) is ACCEPT else edge
