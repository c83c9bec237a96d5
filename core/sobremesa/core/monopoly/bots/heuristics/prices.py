"""What the easy and medium levels think a deed is worth, and will pay for it."""

from typing import Final

from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.bots.heuristics.base_player import (
    rounds_left,
    spendable,
)
from sobremesa.core.monopoly.bots.heuristics.landing_odds import worst_rent
from sobremesa.core.monopoly.bots.heuristics.offers import (
    Swap,
    face_value,
    premium_gained,
    printed_value,
)
from sobremesa.core.monopoly.state import State

_GROUP_PAYS_BACK: Final = 20  # rounds
POCKET_MONEY: Final = 100  # is never traded away, and with less the fine is not paid


class Habits:
    """What tells one casual player from another."""

    def __init__(
        self,
        cushion: int,
        caution: float,
        borrows: bool,
        foresight: float,
        envy: float,
        bidding: float,
        initiative: float,
        sits_out: bool,
        favourites: int = 0,
        fondness: float = 0.0,
        takes_hints: bool = False,
    ) -> None:
        self.cushion = cushion  # cash kept when building, whatever the danger
        self.caution = caution  # and this share of the worst rent on the board
        self.borrows = borrows  # mortgages loose deeds to buy and to build
        self.foresight = foresight  # the share of a group's premium that it sees
        self.envy = envy  # how much a partner's gain counts against a deal
        self.bidding = bidding  # the share of a deed's worth that it bids up to
        self.initiative = initiative  # the chance that it thinks of a trade in a turn
        self.sits_out = sits_out  # stays in jail while the board is dangerous
        self.favourites = favourites  # a mask of deeds
        self.fondness = fondness  # the multiple of its price that a favourite seems worth on top
        self.takes_hints = takes_hints  # stops asking for a deed that it keeps being refused


def reserve(habits: Habits, state: State, seat: int) -> int:
    return habits.cushion + int(habits.caution * worst_rent(state, seat))


def purse(state: State, seat: int) -> int:
    """The most that a player should pay in a trade."""
    return max(0, state.players[seat].cash - POCKET_MONEY)


def gain(habits: Habits, state: State, swap: Swap) -> int:
    premium = premium_gained(state.players[swap.seat].deeds, swap.own_deeds(state))
    weight = habits.foresight * min(1.0, rounds_left(state) / _GROUP_PAYS_BACK)
    return face_value(state, swap.taken) - face_value(state, swap.given) + int(weight * premium)


def own_gain(habits: Habits, state: State, swap: Swap) -> int:
    """With its own favourites, which it knows that nobody else loves."""
    if not habits.favourites:
        return gain(habits, state, swap)
    loved = printed_value(swap.taken & habits.favourites) - printed_value(swap.given & habits.favourites)
    return gain(habits, state, swap) + int(habits.fondness * loved)


def most_for_deed(habits: Habits, state: State, seat: int, square: int) -> int:
    """The most to pay the bank: for what the deed adds, or for keeping it from a rival."""
    deed = BOARD[square]
    own = own_gain(habits, state, Swap(seat, seat, 0, deed.bit)) - deed.price
    rivals = [gain(habits, state, Swap(rival, seat, 0, deed.bit)) for rival in state.seats_from(seat)[1:]]
    premium = max(own, int(habits.envy * (max(rivals) - deed.price))) // 2
    worth = int(habits.bidding * (deed.price + premium))
    if not habits.borrows:
        return min(worth, purse(state, seat))
    return min(
        worth, spendable(state, seat) - (0 if premium > deed.price // 2 else reserve(habits, state, seat))
    )
