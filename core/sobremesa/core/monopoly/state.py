"""Everything public about a game of Monopoly. Only events change it."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from sobremesa.core import game
from sobremesa.core.monopoly.board import BANK, BOARD, GO, HOTEL, HOTELS, HOUSES, SQUARES
from sobremesa.core.monopoly.cards import DECK_CARDS, Deck
from sobremesa.core.monopoly.options import HANDICAP, Options
from sobremesa.core.monopoly.steps import TO_ROLL, Step, Trade
from sobremesa.core.monopoly.words import Answer, Objection, Reason, SpeedFace

REMEMBERED_OFFERS: Final = 256  # for each offerer


@dataclass(unsafe_hash=True)
class Debt:
    debtor: int
    creditor: int
    amount: int
    reason: Reason
    square: int


class PastOffer:
    """An offer and what became of it. Never mutated."""

    def __init__(self, trade: Trade, round: int, answer: Answer, objection: Objection) -> None:
        self.trade = trade
        self.round = round
        self.answer = answer
        self.objection = objection


@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, cash: int) -> None:
        self.cash = cash
        self.square = GO
        self.deeds = 0  # a mask of squares
        self.in_jail = False
        self.jail_turns = 0  # how many of the three tries are spent
        self.jail_cards: tuple[str, ...] = ()
        self.bankrupt = False
        self.has_speed_die = False
        self.throws = 0  # the counter of this player's dice
        # The table's memory, which binds nobody by rule; the masks have a bit for each seat.
        self.offers: tuple[PastOffer, ...] = ()  # made by this player, oldest first
        self.offered = 0  # to whom, this round
        self.muted = 0  # from whom this player wants no more

    def copy(self) -> "Player":
        twin = Player(self.cash)
        twin.square = self.square
        twin.deeds = self.deeds
        twin.in_jail = self.in_jail
        twin.jail_turns = self.jail_turns
        twin.jail_cards = self.jail_cards
        twin.bankrupt = self.bankrupt
        twin.has_speed_die = self.has_speed_die
        twin.throws = self.throws
        twin.offers = self.offers
        twin.offered = self.offered
        twin.muted = self.muted
        return twin


@mypyc_attr(acyclic=True)
class State(game.State):
    def __init__(
        self,
        options: Options,
        players: list[Player],
        owners: list[int],
        levels: list[int],
        decks: list[Deck],
        pending: list[Step],
    ) -> None:
        self.options = options
        self.players = players
        self.owners = owners  # by square
        self.levels = levels  # by square
        self.decks = decks
        self.pending = pending
        self.mortgaged = 0  # a mask of squares, like the next four
        self.built = 0
        self.owned = 0
        self.not_for_sale = 0  # by their owners' word, which binds nobody by rule
        self.forced = 0  # the groups that have changed hands by a forced sale
        self.deed_order: tuple[int, ...] = ()  # the owned deeds, the longest held first
        self.houses = HOUSES
        self.hotels = HOTELS
        self.pot = 0
        self.debts: tuple[Debt, ...] = ()  # oldest first
        self.deferring = False  # the current player has put their debts off
        self.starter = 0
        self.current = 0  # whose turn it is
        self.round = 0  # how many are complete
        self.doubles = 0  # in a row, up to the last roll of this turn
        self.first_die = 0  # 0 before any throw
        self.second_die = 0
        self.speed_die: SpeedFace | None = None  # None if it was not in the last throw
        self.speed_throws = 0  # the counter of the faces given in advance
        self.last_card = ""  # drawn since the last roll
        self.winners: tuple[int, ...] = ()

    def copy(self) -> "State":
        twin = State(
            self.options,
            [player.copy() for player in self.players],
            self.owners.copy(),
            self.levels.copy(),
            self.decks.copy(),
            self.pending.copy(),
        )
        twin.mortgaged = self.mortgaged
        twin.built = self.built
        twin.owned = self.owned
        twin.not_for_sale = self.not_for_sale
        twin.forced = self.forced
        twin.deed_order = self.deed_order
        twin.houses = self.houses
        twin.hotels = self.hotels
        twin.pot = self.pot
        twin.debts = self.debts
        twin.deferring = self.deferring
        twin.starter = self.starter
        twin.current = self.current
        twin.round = self.round
        twin.doubles = self.doubles
        twin.first_die = self.first_die
        twin.second_die = self.second_die
        twin.speed_die = self.speed_die
        twin.speed_throws = self.speed_throws
        twin.last_card = self.last_card
        twin.winners = self.winners
        return twin

    def step(self) -> Step:
        """What the game waits for."""
        return self.pending[len(self.pending) - 1]

    def to_act(self) -> int:
        return self.step().actor(self.current)

    def is_between_rolls(self) -> bool:
        """Whether the game waits for a roll or for a turn to be ended, when anyone may build or trade."""
        return len(self.pending) == 1 and len(self.winners) == 0

    def dice_total(self) -> int:
        """Of the last throw. A picture on the speed die counts as 0."""
        speed = self.speed_die
        return self.first_die + self.second_die + (speed if isinstance(speed, int) else 0)

    def shows_three_alike(self) -> bool:
        return self.first_die == self.second_die == self.speed_die

    def is_deferring(self, seat: int) -> bool:
        return self.deferring and seat == self.current

    def is_mortgaged(self, square: int) -> bool:
        return self.mortgaged & BOARD[square].bit != 0

    def holding(self, seat: int, square: int) -> int:
        """The mask of a player's deeds in that square's group."""
        return self.players[seat].deeds & BOARD[square].group.mask

    def seats_from(self, first: int) -> list[int]:
        """Those still in the game, in seat order from `first`."""
        count = len(self.players)
        seats = [(first + offset) % count for offset in range(count)]
        return [seat for seat in seats if not self.players[seat].bankrupt]

    def set_owner(self, square: int, owner: int) -> None:
        bit, former = BOARD[square].bit, self.owners[square]
        self.owners[square] = owner
        if former != BANK:
            self.players[former].deeds &= ~bit
            self.not_for_sale &= ~bit
            self.deed_order = tuple([held for held in self.deed_order if held != square])
        if owner == BANK:
            self.owned &= ~bit
            self.mortgaged &= ~bit
        else:
            self.owned |= bit
            self.players[owner].deeds |= bit
            self.deed_order = (*self.deed_order, square)

    def set_level(self, square: int, level: int) -> None:
        """Change a street's buildings, which come from the bank's stocks and go back to them."""
        bit, former = BOARD[square].bit, self.levels[square]
        self.levels[square] = level
        self.houses += former % HOTEL - level % HOTEL
        self.hotels += former // HOTEL - level // HOTEL
        self.built = self.built | bit if level else self.built & ~bit


def blank_state(players: int, options: Options) -> State:
    return State(
        options,
        [Player(options.starting_cash + extra) for extra in HANDICAP.by_seat(options.values, players)],
        [BANK] * SQUARES,
        [0] * SQUARES,
        [Deck(cards, (), 0) for cards in DECK_CARDS],
        [TO_ROLL],
    )
