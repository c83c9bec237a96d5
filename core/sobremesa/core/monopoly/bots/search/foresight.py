"""The valuation knows nothing of what is pending: a purchase, a debt, an auction, a move still to be made.

So a position is first played on by the rules, whatever the step, until the dice are next.
"""

from typing import Final

from sobremesa.core.ai.bot import Bot, Thinking
from sobremesa.core.chance import Chance
from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.actions import BUY, DECLINE, REFUSE, Action, Build, MoveTo
from sobremesa.core.monopoly.board import BANK, BOARD, mask_of
from sobremesa.core.monopoly.bots.heuristics.base_player import next_investment, usual_way_to_raise
from sobremesa.core.monopoly.bots.heuristics.holdings import best_site
from sobremesa.core.monopoly.bots.heuristics.offers import Swap, carry_out, groups_gained
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.cards import DECK_IDS, Deck
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.preview import imagine_investment, imagine_paying
from sobremesa.core.monopoly.rules.building import building_price, sites
from sobremesa.core.monopoly.rules.debts import charge
from sobremesa.core.monopoly.rules.flow import run_to_decision
from sobremesa.core.monopoly.rules.turn import Turn
from sobremesa.core.monopoly.rules.worth import can_raise
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, NextAuction, ToBuy, ToPay, Trade

_DRAWS: Final = 12  # over which a card's square is judged
_RESERVE: Final = 100  # what an eager builder is taken to keep


def as_position(state: State) -> State:
    """A copy without the chance counters, which a position lacks."""
    twin = state.copy()
    twin.decks = [Deck(deck.unseen, deck.used, 0) for deck in state.decks]
    twin.speed_throws = 0
    for player in twin.players:
        player.throws = 0
    return twin


def without_offer(state: State) -> State:
    """A copy, as it would be with any open offer withdrawn."""
    twin = state.copy()
    if isinstance(twin.step(), Trade):
        twin.pending.pop()
    return twin


def roughly_settled(state: State) -> State:
    """A copy in which the deed on offer is bought and debts are paid, even if that takes cash below zero."""
    twin = without_offer(state)
    step = twin.step()
    if isinstance(step, ToBuy) and can_raise(twin, twin.current, BOARD[step.square].price):
        twin.set_owner(step.square, twin.current)
        twin.players[twin.current].cash -= BOARD[step.square].price
    for debt in twin.debts:
        imagine_paying(twin, debt)
    return twin


def auction_closed(state: State, auction: Auction, winner: int, price: int) -> State:
    """A copy with the lot sold, or unsold if the winner is `NOBODY`. Further lots stay with the bank."""
    twin = state.copy()
    twin.pending = [step for step in state.pending[:-1] if not isinstance(step, NextAuction)]
    turn = Turn(twin, Chance(0))
    if winner != NOBODY:
        if auction.lot == "deed":
            twin.set_owner(auction.square, winner)
        else:
            site = best_site(state, winner, mask_of(tuple(sites(state, winner, auction.lot))))
            price += building_price(state, site)
            twin.players[winner].cash += building_price(state, site)
            imagine_investment(twin, winner, Build(site))
        charge(turn, winner, BANK, price, "auction", auction.square)
    run_to_decision(turn)
    return twin


def _built_on(state: State, seat: int, land: int) -> State:
    twin = state.copy()
    while (action := next_investment(twin, seat, land, _RESERVE, True)) is not None:
        imagine_investment(twin, seat, action)
    return twin


class Foresight:
    def __init__(self, valuation: Valuation, anyone: Bot[State, Action]) -> None:
        self.valuation = valuation
        self._anyone = anyone  # answers for everybody on the way
        self.draws = [Chance(seed) for seed in range(_DRAWS)]  # never the match's own

    def settled(self, state: State, seat: int) -> State:
        """Play on in a plain way until the dice are next, or until `seat` is asked."""
        thinking = Thinking(0)
        while not state.is_between_rolls() and state.to_act() not in (NOBODY, seat):
            actor = state.to_act()
            is_offer = isinstance(state.step(), Trade)
            action = REFUSE if is_offer else self._anyone.choose(state, actor, thinking)
            GAME.perform(state, actor, action, self.draws[0])
        return state

    def chances(self, state: State, is_settled: bool = False) -> list[float]:
        """By seat, once the position is played on. It must be the caller's own copy."""
        if self.settled(state, NOBODY).winners:
            return self.valuation.in_each([state])[0]
        for debt in state.debts:  # those that were put off
            imagine_paying(state, debt)
        chances: list[float] = self.valuation.chances([state], is_settled)[0].tolist()
        return chances

    def gains(self, state: State, swap: Swap, payment: int) -> list[float]:
        """What a deal adds to each seat's chance. The partner may build at once, out of turn."""
        before, after = without_offer(state), without_offer(state)
        carry_out(after, swap, payment)
        if before.is_between_rolls() and not before.debts:
            land = 0 if swap.partner == state.current else groups_gained(before, swap.reverse())
            outcomes = [after, _built_on(after, swap.partner, land)] if land else [after]
            chances = self.valuation.chances([*outcomes, before])
            gains: list[float] = (chances[chances[:-1, swap.partner].argmax()] - chances[-1]).tolist()
            return gains
        old, new = self._at_best(before), self._at_best(after)
        return [new[seat] - old[seat] for seat in range(len(old))]

    def after_moving(self, state: State, move: MoveTo) -> float:
        """The chance of the player who chooses that square."""
        draws = self.draws if BOARD[move.square].kind in DECK_IDS else self.draws[:1]
        total = 0.0
        for chance in draws:
            twin = state.copy()
            GAME.perform(twin, state.current, move, chance)
            total += self.chances(twin)[state.current]
        return total / len(draws)

    def _at_best(self, state: State) -> list[float]:
        """As `chances`, but a player who may buy a deed does that or auctions it, as suits them."""
        if isinstance(state.step(), ToPay):  # a deal may have brought the money
            state.pending.pop()
            run_to_decision(Turn(state, self.draws[0]))
        step, seat = state.step(), state.current
        if not isinstance(step, ToBuy):
            return self.chances(state)
        declined, price = state.copy(), BOARD[step.square].price
        GAME.perform(declined, seat, DECLINE, self.draws[0])
        chances = self.chances(declined)
        if not can_raise(state, seat, price):
            return chances
        while state.players[seat].cash < price:
            GAME.perform(state, seat, usual_way_to_raise(state, seat), self.draws[0])
        GAME.perform(state, seat, BUY, self.draws[0])
        bought = self.chances(state)
        return bought if bought[seat] >= chances[seat] else chances
