"""What a game waits for: decisions, and work left over. They stack up in `state.pending`.

The bottom of the stack is what the turn comes back to: `ToRoll`, `ToEndTurn` or `NextTurn`.
"""

from dataclasses import dataclass
from typing import Final

from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.words import Ending, Lot


@dataclass(eq=False)  # or compiled code would compare two of this type by identity
class Step:
    """A dataclass that is never mutated."""

    def actor(self, current: int) -> int:
        """Who decides, given whose turn it is."""
        return current


@dataclass(unsafe_hash=True)
class ToRoll(Step):
    pass


@dataclass(unsafe_hash=True)
class ToEndTurn(Step):
    pass


@dataclass(unsafe_hash=True)
class ToBuy(Step):
    square: int

    def __init__(self, square: int) -> None:
        self.square = square


@dataclass(unsafe_hash=True)
class Auction(Step):
    """For a deed, or for the bank's last house or hotel, which `asker` wanted for `square`."""

    lot: Lot
    square: int
    bidders: tuple[int, ...]  # who has not passed, the next to speak first
    bid: int
    leader: int
    asker: int

    def __init__(
        self, lot: Lot, square: int, bidders: tuple[int, ...], bid: int, leader: int, asker: int
    ) -> None:
        self.lot = lot
        self.square = square
        self.bidders = bidders
        self.bid = bid
        self.leader = leader
        self.asker = asker

    def actor(self, current: int) -> int:
        return self.bidders[0]


@dataclass(unsafe_hash=True)
class ToPlace(Step):
    """The winner of the last house or hotel chooses its street."""

    seat: int
    lot: Lot
    bid: int

    def actor(self, current: int) -> int:
        return self.seat


@dataclass(unsafe_hash=True)
class ToPay(Step):
    """A debtor is short of cash for their oldest debt."""

    seat: int

    def actor(self, current: int) -> int:
        return self.seat


@dataclass(unsafe_hash=True)
class ToLeaveJail(Step):
    """After the last failed roll: the fine, or a jail card."""


@dataclass(unsafe_hash=True)
class ToReceive(Step):
    """The new owner of a mortgaged deed lifts it or keeps it mortgaged."""

    seat: int
    square: int

    def actor(self, current: int) -> int:
        return self.seat


@dataclass(unsafe_hash=True)
class ToClaim(Step):
    seat: int
    square: int
    amount: int

    def actor(self, current: int) -> int:
        return self.seat


@dataclass(unsafe_hash=True)
class ToTravel(Step):
    """From the station where the current player stands."""


@dataclass(unsafe_hash=True)
class ToMove(Step):
    """The speed die lets the current player choose a square: it shows the bus, or makes three alike."""


@dataclass(unsafe_hash=True)
class Trade(Step):
    """An open offer. The offerer gives and takes; deeds and cards are sorted."""

    offerer: int
    receiver: int
    give_cash: int
    give_deeds: tuple[int, ...]
    give_cards: tuple[str, ...]
    take_cash: int
    take_deeds: tuple[int, ...]
    take_cards: tuple[str, ...]
    is_counter: bool

    def actor(self, current: int) -> int:
        return self.receiver


@dataclass(unsafe_hash=True)
class ForcedSale(Step):
    """The current player must buy `squares`. Each holder names a price, and then the buyer raises the cash.

    `prices` and `swaps` grow together: an amount and `NOWHERE`, or 0 and a street of the buyer's.
    """

    squares: tuple[int, ...]
    holders: tuple[int, ...]
    prices: tuple[int, ...]
    swaps: tuple[int, ...]

    def is_priced(self) -> bool:
        return len(self.prices) == len(self.squares)

    def actor(self, current: int) -> int:
        return current if self.is_priced() else self.holders[len(self.prices)]


@dataclass(unsafe_hash=True)
class GameOver(Step):
    ending: Ending

    def actor(self, current: int) -> int:
        return NOBODY


class Chore(Step):
    """Work left over, which needs no decision. It is never on top between two moves."""


@dataclass(unsafe_hash=True)
class NextTurn(Chore):
    """The current player has gone bankrupt."""


@dataclass(unsafe_hash=True)
class NextAuction(Chore):
    """Auction a deed that `seat` forfeited."""

    square: int
    seat: int


@dataclass(unsafe_hash=True)
class NextSplitGroup(Chore):
    """Look for a forced sale in the groups after the one of `square`."""

    square: int


@dataclass(unsafe_hash=True)
class WalkFromJail(Chore):
    """Move by the last failed roll, once the fine is paid."""


@dataclass(unsafe_hash=True)
class FollowTycoon(Chore):
    """Advance to the next deed, once the square of the white dice is dealt with."""


TO_ROLL: Final = ToRoll()
TO_END_TURN: Final = ToEndTurn()
