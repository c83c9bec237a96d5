"""What offers are made of, and the manners with which bots make them."""

from typing import Final

from sobremesa.core.monopoly.actions import Offer
from sobremesa.core.monopoly.board import BOARD, GROUPS, SQUARES, count_in, first_of, mask_of, squares_in
from sobremesa.core.monopoly.preview import imagine_receiving, whole_groups
from sobremesa.core.monopoly.rules.trades import is_for_sale, is_welcome, was_turned_down
from sobremesa.core.monopoly.rules.worth import lift_cost
from sobremesa.core.monopoly.state import REMEMBERED_OFFERS, State
from sobremesa.core.monopoly.steps import Trade
from sobremesa.core.monopoly.words import Objection

CARD_WORTH: Final = 30
PRICE_STEP: Final = 10  # people think in round figures
_REFUSALS_A_PAUSE: Final = 3  # after each so many in a row, a bot waits a round longer before it asks again
_ASKS: Final = 3  # for one deed, before it is given a rest
_REST: Final = 6  # rounds, and as many more after each further refusal

# A rule of thumb for what deeds of one group add to their prices: as in `GROUPS`, and by the number held.
_PREMIUMS: Final = [
    [0, 0, 200],
    [0, 0, 90, 650],
    [0, 0, 110, 800],
    [0, 0, 150, 1050],
    [0, 0, 140, 1000],
    [0, 0, 130, 950],
    [0, 0, 110, 800],
    [0, 0, 800],
    [0, 0, 60, 200, 500],
    [0, 0, 60],
]


class Swap:
    """The deeds of a deal, as masks, from one side. Never mutated."""

    def __init__(self, seat: int, partner: int, given: int, taken: int) -> None:
        self.seat = seat
        self.partner = partner
        self.given = given
        self.taken = taken

    def own_deeds(self, state: State) -> int:
        """What the seat holds afterwards."""
        return state.players[self.seat].deeds & ~self.given | self.taken

    def reverse(self) -> "Swap":
        return Swap(self.partner, self.seat, self.taken, self.given)

    def offer(self, payment: int) -> Offer:
        """With that much cash from the seat; from the partner if negative."""
        given, taken = tuple(squares_in(self.given)), tuple(squares_in(self.taken))
        return Offer(self.partner, max(0, payment), given, (), max(0, -payment), taken, ())


def received(trade: Trade) -> Swap:
    """The deeds of an offer, from its receiver's side."""
    return Swap(trade.receiver, trade.offerer, mask_of(trade.take_deeds), mask_of(trade.give_deeds))


def income_from(trade: Trade) -> int:
    """What the receiver gains in cash and jail cards."""
    return trade.give_cash - trade.take_cash + CARD_WORTH * (len(trade.give_cards) - len(trade.take_cards))


def carry_out(state: State, swap: Swap, payment: int) -> None:
    """Change a bot's own copy of a position as the deal would, with its mortgages kept."""
    imagine_receiving(state, swap.partner, swap.given)
    imagine_receiving(state, swap.seat, swap.taken)
    state.players[swap.seat].cash -= payment
    state.players[swap.partner].cash += payment


def printed_value(deeds: int) -> int:
    return sum([BOARD[square].price for square in squares_in(deeds)])


def face_value(state: State, deeds: int) -> int:
    """The printed prices, with the buildings and less what the mortgages cost to lift."""
    total = 0
    while deeds:
        deed = first_of(deeds)
        deeds ^= deed.bit
        total += deed.price + state.levels[deed.index] * deed.house_price
        total -= lift_cost(deed.index) if state.mortgaged & deed.bit else 0
    return total


def premium_gained(before: int, after: int) -> int:
    """What a change of deeds is commonly thought to be worth, beyond their prices."""
    premium = 0
    for place in range(len(GROUPS)):
        mask = GROUPS[place].mask
        if mask & (before ^ after):
            premium += _PREMIUMS[place][count_in(after & mask)] - _PREMIUMS[place][count_in(before & mask)]
    return premium


def groups_gained(state: State, swap: Swap) -> int:
    """The mask of the colour groups that the swap completes for its seat."""
    return whole_groups(swap.own_deeds(state)) & ~whole_groups(state.players[swap.seat].deeds)


def groups_lost(state: State, swap: Swap) -> int:
    return whole_groups(state.players[swap.seat].deeds) & ~whole_groups(swap.own_deeds(state))


def parcels(state: State, holder: int, collector: int) -> list[int]:
    """The holder's deeds in each unbuilt group of which the collector has some too, a mask for each."""
    held, collected = state.players[holder].deeds, state.players[collector].deeds
    return [
        held & group.mask
        for group in GROUPS
        if held & group.mask and collected & group.mask and not held & group.mask & state.built
    ]


def share_a_group(first: int, second: int) -> bool:
    for group in GROUPS:
        if first & group.mask:
            if second & group.mask:
                return True
            first &= ~group.mask
            if not first:
                break
    return False


def refusals_in_a_row(state: State, seat: int, partner: int) -> int:
    count = 0
    for past in state.players[seat].offers:
        if past.trade.receiver == partner:
            count = 0 if past.answer == "accepted" else count + 1
    return count


def may_approach(state: State, seat: int, partner: int) -> bool:
    """Whether an offer would be welcome, given those before it."""
    offers = state.players[seat].offers
    if partner == seat or state.players[partner].bankrupt or not is_welcome(state, seat, partner):
        return False
    if len(offers) >= REMEMBERED_OFFERS:  # with one more, the bot might forget an offer and repeat it
        return False
    for place in range(len(offers) - 1, -1, -1):
        if offers[place].trade.receiver == partner:
            pause = refusals_in_a_row(state, seat, partner) // _REFUSALS_A_PAUSE
            return state.round > offers[place].round + pause
    return True


def asked_too_often(state: State, seat: int, partner: int) -> int:
    """The mask of the partner's deeds that are to be left in peace for now."""
    refusals, resting = [0] * SQUARES, 0
    for past in state.players[seat].offers:
        if past.trade.receiver == partner and past.answer != "accepted" and not past.trade.is_counter:
            for square in past.trade.take_deeds:
                refusals[square] += 1
                if (
                    past.round + _REST * (refusals[square] - _ASKS + 1) > state.round
                    and refusals[square] >= _ASKS
                ):
                    resting |= BOARD[square].bit
    return resting


def is_new_and_legal(state: State, seat: int, offer: Offer) -> bool:
    if not is_for_sale(state, offer.give_deeds + offer.take_deeds):
        return False
    return not was_turned_down(state, offer.trade(state, seat)) and offer.refusal(state, seat) is None


def objection(state: State, trade: Trade, leaves_short: bool) -> Objection:
    """The plainest reason to give for refusing an offer."""
    swap = received(trade)
    if groups_lost(state, swap):
        return "breaks_my_group"
    if leaves_short:
        return "short_of_cash"
    if groups_gained(state, swap.reverse()):
        return "helps_you_more" if groups_gained(state, swap) else "completes_your_group"
    if swap.taken & state.mortgaged:
        return "mortgaged"
    is_unrelated = swap.taken != 0 and not share_a_group(swap.taken, state.players[swap.seat].deeds)
    return "no_use" if is_unrelated else "too_little"
