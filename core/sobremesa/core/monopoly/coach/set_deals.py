"""The deals that would complete a colour group, before any price is put on them."""

from sobremesa.core.monopoly.actions import Offer
from sobremesa.core.monopoly.board import GROUPS, squares_in
from sobremesa.core.monopoly.preview import whole_groups
from sobremesa.core.monopoly.rules.trades import partner_refusal
from sobremesa.core.monopoly.state import State


def deals_for_a_group(state: State, seat: int) -> list[Offer]:
    """One for each group whose rest one partner holds: a swap, if that completes one of theirs too."""
    deals: list[Offer] = []
    for partner in state.seats_from(seat)[1:]:
        if partner_refusal(state, seat, partner) is not None:
            continue
        wanted, owed = _missing(state, seat, partner), _missing(state, partner, seat)
        for group, taken in wanted.items():
            others = [other for other in owed if other != group]
            given = owed[min(others, key=lambda other: abs(other - group))] if others else 0
            deals.append(Offer(partner, 0, tuple(squares_in(given)), (), 0, tuple(squares_in(taken)), ()))
    return sorted(deals, key=lambda deal: deal.take_deeds)


def _missing(state: State, collector: int, holder: int) -> dict[int, int]:
    """By a group's place on the board, the holder's deeds that would complete it for the collector."""
    own, held = state.players[collector].deeds, state.players[holder].deeds
    shared = whole_groups(own | held)
    return {
        place: held & group.mask
        for place, group in enumerate(GROUPS)
        if shared & group.mask and own & group.mask and held & group.mask
        if not held & group.mask & (state.built | state.not_for_sale)
    }
