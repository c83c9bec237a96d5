"""The most that the hard and expert levels will pay, by each seat's chance of winning."""

from typing import Final

from sobremesa.core.monopoly.actions import (
    Build,
)
from sobremesa.core.monopoly.board import BANK, BOARD
from sobremesa.core.monopoly.bots.heuristics.holdings import best_site
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.preview import imagine_investment
from sobremesa.core.monopoly.rules.building import sites
from sobremesa.core.monopoly.rules.worth import means
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction

_PRICES: Final = [0.0, 0.5, 1.0, 1.6, 2.6, 5.0, 12.0]  # tried for a lot, as multiples of its price
_BUILDING_PRICE: Final = 100  # stands for the price of the bank's last house or hotel


def most_for_deed(
    valuation: Valuation, state: State, seat: int, square: int, rivals: list[int], bonus: float = 0.0
) -> int:
    """The price at which it is as good to have the deed as to leave it to a rival, or to the bank.

    Having it counts `bonus` more, in chance of winning, than the valuation says.
    """
    buyers = [seat, *rivals]
    outcomes = [state.copy() for _ in buyers]
    for place, buyer in enumerate(buyers):
        outcomes[place].set_owner(square, buyer)
    return _limit(valuation, state, outcomes, buyers, BOARD[square].price, bonus)


def most_for_building(valuation: Valuation, state: State, seat: int, auction: Auction) -> int:
    buyers: list[int] = []
    outcomes: list[State] = []
    for bidder in auction.bidders:
        land = sum([BOARD[site].bit for site in sites(state, bidder, auction.lot)])
        if land:
            buyers.append(bidder)
            outcomes.append(state.copy())
            imagine_investment(outcomes[-1], bidder, Build(best_site(state, bidder, land)))
    return _limit(valuation, state, outcomes, buyers, _BUILDING_PRICE, 0.0)


def _limit(
    valuation: Valuation, state: State, outcomes: list[State], buyers: list[int], price: int, bonus: float
) -> int:
    """The most that the first buyer should pay for their outcome, when the others may pay for theirs."""
    seat, prices = buyers[0], [multiple * price for multiple in _PRICES]
    payments = [[min(paid, float(means(state, buyer))) for paid in prices] for buyer in buyers]
    if len(buyers) == 1:
        outcomes, buyers, payments = [*outcomes, state], [seat, seat], [*payments, [0.0] * len(prices)]
    chances = valuation.after_payments(outcomes, buyers, [BANK] * len(buyers), payments)[:, :, seat]
    lost = chances[1:]
    # The rival to whom it matters most is the likeliest to go on bidding.
    return _break_even(prices, (chances[0] + bonus - (lost.min(0) + lost.mean(0)) / 2).tolist())


def _break_even(prices: list[float], advantages: list[float]) -> int:
    """The price at which an advantage runs out."""
    for place, advantage in enumerate(advantages):
        if advantage <= 0:
            if place == 0:
                return 0
            share = advantages[place - 1] / (advantages[place - 1] - advantage)
            return int(prices[place - 1] + share * (prices[place] - prices[place - 1]))
    return int(prices[-1])
