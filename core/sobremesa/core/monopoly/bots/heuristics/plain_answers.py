"""The questions that the game puts to a bot, one method each, with the plainest answers."""

from sobremesa.core.ai.bot import Bot, Quote, Thinking
from sobremesa.core.monopoly.actions import (
    BUILD,
    CLAIM_RENT,
    GO_BANKRUPT,
    KEEP_MORTGAGED,
    PAY_FINE,
    STAY,
    Action,
    AskCash,
    MoveTo,
    Offer,
    UseJailCard,
)
from sobremesa.core.monopoly.board import STREETS
from sobremesa.core.monopoly.bots.heuristics.best_square import best_square
from sobremesa.core.monopoly.bots.heuristics.holdings import cheapest_pledge
from sobremesa.core.monopoly.bots.heuristics.quotes import quote
from sobremesa.core.monopoly.rules.bankruptcy import bankruptcy_refusal
from sobremesa.core.monopoly.rules.building import build_refusal
from sobremesa.core.monopoly.rules.forced import highest_price, street_to_price
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import (
    Auction,
    ForcedSale,
    ToBuy,
    ToClaim,
    ToEndTurn,
    ToLeaveJail,
    ToMove,
    ToPay,
    ToReceive,
    ToRoll,
    ToTravel,
    Trade,
)


def leave_jail(state: State, seat: int) -> Action:
    """With a card if there is one."""
    cards = state.players[seat].jail_cards
    return UseJailCard(cards[0]) if cards else PAY_FINE


class PlainAnswers(Bot[State, Action]):
    def choose(self, state: State, seat: int, thinking: Thinking) -> Action:
        step = state.step()
        if isinstance(step, ToRoll):
            return self.start_roll(state, seat, thinking)
        if isinstance(step, ToEndTurn):
            return self.end_turn(state, seat, thinking)
        if isinstance(step, Auction):
            return self.bid(state, seat, step)
        if isinstance(step, ToBuy):
            return self.consider_buying(state, seat, step.square)
        if isinstance(step, ToPay):
            return self.pay(state, seat)
        if isinstance(step, Trade):
            return self.answer(state, step, thinking)
        if isinstance(step, ToReceive):
            return self.receive(state, seat, step.square)
        if isinstance(step, ToClaim):
            return CLAIM_RENT
        if isinstance(step, ToLeaveJail):
            return leave_jail(state, seat)
        if isinstance(step, ToMove):
            return MoveTo(best_square(state, seat))
        if isinstance(step, ToTravel):
            return self.travel(state, seat)
        if isinstance(step, ForcedSale):
            return self.fund(state, seat, step) if step.is_priced() else self.name_price(state, seat, step)
        return self.place(state, seat)

    def quote(self, state: State, seat: int, about: Action, thinking: Thinking) -> Quote[Action]:
        assert isinstance(about, Offer)
        return quote(self, state, seat, about, thinking)

    def start_roll(self, state: State, seat: int, thinking: Thinking) -> Action:
        """Roll, or do something first."""
        raise NotImplementedError

    def end_turn(self, state: State, seat: int, thinking: Thinking) -> Action:
        """End the turn, or do something first."""
        raise NotImplementedError

    def bid(self, state: State, seat: int, auction: Auction) -> Action:
        raise NotImplementedError

    def consider_buying(self, state: State, seat: int, square: int) -> Action:
        raise NotImplementedError

    def answer(self, state: State, trade: Trade, thinking: Thinking) -> Action:
        raise NotImplementedError

    def raise_cash(self, state: State, seat: int) -> Action:
        """One mortgage or sale, by a player who has something left."""
        raise NotImplementedError

    def pay(self, state: State, seat: int) -> Action:
        return GO_BANKRUPT if bankruptcy_refusal(state, seat) is None else self.raise_cash(state, seat)

    def receive(self, state: State, seat: int, square: int) -> Action:
        return KEEP_MORTGAGED

    def travel(self, state: State, seat: int) -> Action:
        return STAY

    def name_price(self, state: State, seat: int, sale: ForcedSale) -> Action:
        return AskCash(highest_price(state, street_to_price(sale)))

    def fund(self, state: State, seat: int, sale: ForcedSale) -> Action:
        """Raise the price of a forced sale."""
        return cheapest_pledge(state, seat) or self.raise_cash(state, seat)

    def place(self, state: State, seat: int) -> Action:
        """Choose the street for a building won at auction."""
        return BUILD[max([square for square in STREETS if build_refusal(state, seat, square) is None])]
