"""What a bot would take for something. It is found by trying offers on the bot itself, so it holds."""

from itertools import combinations
from typing import Final

from sobremesa.core.ai.bot import Bot, Quote, Thinking
from sobremesa.core.chance import Chance
from sobremesa.core.monopoly.actions import Accept, Action, Offer, Refuse
from sobremesa.core.monopoly.board import BOARD, GROUPS, mask_of, squares_in
from sobremesa.core.monopoly.bots.heuristics.offers import PRICE_STEP, face_value, premium_gained
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.rules.worth import receipt_fees
from sobremesa.core.monopoly.state import State

TOO_DEAR: Final = "too_dear"  # beside the objections, a reason that comes with an amount

_MOST_TERMS: Final = 3
_PAIRED: Final = 6  # of the parcels that would cost the asker most, any two are tried if none will do alone
_RICHES: Final = 3000  # lent to the asker in thought, to learn what they are short of


class _Inquiry:
    """About the deeds and cards of an offer. Its cash is what is to be found."""

    def __init__(self, bot: Bot[State, Action], state: State, seat: int, about: Offer) -> None:
        self.bot = bot
        self.state = state
        self.seat = seat
        self.about = about
        self.objection = ""  # to the last offer that it refused

    def terms(self, more: int, payment: int) -> Offer:
        """With `more` deeds from the asker, and that much cash; from the bot if negative."""
        about = self.about
        given = tuple(squares_in(mask_of(about.give_deeds) | more))
        paid, taken = max(0, payment), max(0, -payment)
        return Offer(about.to, paid, given, about.give_cards, taken, about.take_deeds, about.take_cards)

    def is_taken(self, offer: Offer) -> bool:
        if offer.refusal(self.state, self.seat) is not None:
            return False
        trial = self.state.copy()
        GAME.perform(trial, self.seat, offer, Chance(0))
        trial.players[offer.to].offered |= 1 << self.seat  # so that it looks for no counter-offer
        answer = self.bot.choose(trial, offer.to, Thinking(0))
        if isinstance(answer, Refuse):
            self.objection = answer.objection
        return isinstance(answer, Accept)

    def cheapest(self, more: int) -> Offer | None:
        """The bisection only ever keeps a price that was taken, however uneven the bot's judgement is."""
        players, about = self.state.players, self.about
        purse = players[self.seat].cash - receipt_fees(self.state, about.take_deeds)
        taken, refused = purse // PRICE_STEP, -(max(0, players[about.to].cash) // PRICE_STEP) - 1
        if not about.take_deeds and not about.take_cards:
            taken = min(taken, -1)  # it is a sale
        if not self.is_taken(self.terms(more, taken * PRICE_STEP)):
            return None
        while taken - refused > 1:
            middle = (taken + refused) // 2
            if self.is_taken(self.terms(more, middle * PRICE_STEP)):
                taken = middle
            else:
                refused = middle
        return self.terms(more, taken * PRICE_STEP)

    def cost(self, offer: Offer) -> int:
        """To the asker, by rule of thumb."""
        given = mask_of(offer.give_deeds)
        own, theirs = self.state.players[self.seat].deeds, self.state.players[offer.to].deeds
        premiums = premium_gained(theirs, theirs | given) // 2 - premium_gained(own, own & ~given)
        return offer.give_cash - offer.take_cash + face_value(self.state, given) + premiums

    def parcels(self) -> list[int]:
        """The asker's deeds that could go as well: each alone, and those of one group together."""
        state, about = self.state, self.about
        spare = state.players[self.seat].deeds & ~mask_of(about.give_deeds) & ~state.not_for_sale
        found: list[int] = []
        for group in GROUPS:
            if spare & group.mask and not group.mask & (mask_of(about.take_deeds) | state.built):
                singles = [BOARD[square].bit for square in squares_in(spare & group.mask)]
                found += singles if len(singles) == 1 else [*singles, spare & group.mask]
        return found

    def swaps(self, parcels: list[int], thinking: Thinking) -> list[Offer]:
        found: list[Offer] = []
        for parcel in parcels:
            offer = None if thinking.is_late() else self.cheapest(parcel)
            if offer is not None:
                found.append(offer)
        return sorted(found, key=self.cost)


def quote(
    bot: Bot[State, Action], state: State, seat: int, about: Offer, thinking: Thinking
) -> Quote[Action]:
    """A price, if cash will do; then the swaps that cost the asker least."""
    inquiry = _Inquiry(bot, state, seat, about)
    price = inquiry.cheapest(0)
    objection = inquiry.objection
    terms: list[Action] = [] if price is None else [price]
    if about.take_deeds or about.take_cards:
        parcels = inquiry.parcels()
        swaps = inquiry.swaps(parcels, thinking)
        if price is None and not swaps:
            dearest = sorted(parcels, key=lambda parcel: -inquiry.cost(inquiry.terms(parcel, 0)))[:_PAIRED]
            pairs = [one | other for one, other in combinations(dearest, 2) if not one & other]
            swaps = inquiry.swaps(pairs, thinking)
        for swap in swaps:
            # A deed is no use in a swap unless the price comes down for it.
            if price is None or swap.give_cash - swap.take_cash < price.give_cash - price.take_cash:
                terms.append(swap)
    if terms:
        return Quote(terms[:_MOST_TERMS], "", 0)
    richer = state.copy()
    richer.players[seat].cash += _RICHES
    dear = _Inquiry(bot, richer, seat, about).cheapest(0)
    if dear is not None and dear.give_cash > state.players[seat].cash - receipt_fees(state, about.take_deeds):
        return Quote(terms, TOO_DEAR, dear.give_cash)
    return Quote(terms, objection or "too_little", 0)
