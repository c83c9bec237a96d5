"""What the table remembers that is not part of the game: half-made choices."""

from dataclasses import dataclass, field, replace

from sobremesa.core.ai.bot import Quote
from sobremesa.core.monopoly.actions import Action, Offer
from sobremesa.core.monopoly.board import BOARD, squares_in
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Step, Trade
from sobremesa.core.monopoly.words import Objection
from sobremesa.desktop.table.frame import Key, Sprite

Item = int | str  # a deed's square, or a jail card


@dataclass(frozen=True)
class Draft:
    """The terms on the trade mat."""

    offerer: int
    receiver: int
    give_cash: int = 0
    take_cash: int = 0
    given: frozenset[Item] = frozenset()
    taken: frozenset[Item] = frozenset()

    @staticmethod
    def of(trade: Trade) -> "Draft":
        given: frozenset[Item] = frozenset((*trade.give_deeds, *trade.give_cards))
        taken: frozenset[Item] = frozenset((*trade.take_deeds, *trade.take_cards))
        return Draft(trade.offerer, trade.receiver, trade.give_cash, trade.take_cash, given, taken)

    @staticmethod
    def offered_by(seat: int, offer: Offer) -> "Draft":
        given: frozenset[Item] = frozenset((*offer.give_deeds, *offer.give_cards))
        taken: frozenset[Item] = frozenset((*offer.take_deeds, *offer.take_cards))
        return Draft(seat, offer.to, offer.give_cash, offer.take_cash, given, taken)

    @property
    def parties(self) -> tuple[int, int]:
        return self.offerer, self.receiver

    def turned_round(self) -> "Draft":
        return Draft(self.receiver, self.offerer, self.take_cash, self.give_cash, self.taken, self.given)

    def items_of(self, seat: int) -> frozenset[Item]:
        return self.given if seat == self.offerer else self.taken

    def cash_of(self, seat: int) -> int:
        return self.give_cash if seat == self.offerer else self.take_cash

    def can_be_given(self, state: State) -> bool:
        players = [(seat, state.players[seat]) for seat in self.parties]
        return all(
            not player.bankrupt and self.items_of(seat) <= {*squares_in(player.deeds), *player.jail_cards}
            for seat, player in players
        )

    def with_items(self, seat: int, items: frozenset[Item]) -> "Draft":
        return replace(self, given=items) if seat == self.offerer else replace(self, taken=items)

    def with_cash(self, seat: int, cash: int) -> "Draft":
        return replace(self, give_cash=cash) if seat == self.offerer else replace(self, take_cash=cash)

    @property
    def offer(self) -> Offer:
        return Offer(
            self.receiver,
            self.give_cash,
            deeds_in(self.given),
            cards_in(self.given),
            self.take_cash,
            deeds_in(self.taken),
            cards_in(self.taken),
        )


def deeds_in(items: frozenset[Item]) -> tuple[int, ...]:
    return tuple(sorted(item for item in items if isinstance(item, int)))


def cards_in(items: frozenset[Item]) -> tuple[str, ...]:
    return tuple(sorted(item for item in items if isinstance(item, str)))


@dataclass
class Inquiry:
    """A bot has been asked for its price. Any move outdates its answer."""

    about: Draft
    quote: Quote[Action] | None = None  # None while it thinks
    terms: list[Draft] = field(default_factory=list)


@dataclass
class UiState:
    chosen: int | None = None  # the person whose panel was clicked
    opened: int | None = None  # the deed whose group is laid out in the middle
    estate: int | None = None  # the person all of whose property is laid out there
    picked: int = 0  # the mask of the deeds picked on such a sheet
    draft: Draft | None = None
    is_called_away: bool = False  # a question has come while a sheet lies over it
    parked: Draft | None = None  # a half-made offer, put by to answer such a question
    set_aside: Draft | None = None  # an offer that the coach suggested, once it has been looked at
    refused: tuple[Draft, Objection] | None = None  # a person's last offer, and the bot's answer
    inquiry: Inquiry | None = None
    odds: dict[tuple[Draft, bool], list[float]] = field(
        default_factory=dict
    )  # by terms, and whether accepted
    amounts: dict[int, int] = field(default_factory=dict)  # by seat: the limit or the price being set
    typing: int | None = None  # the seat whose figure takes the digits
    typed: int | None = None  # the digits so far, in the currency shown
    suggestion: tuple[object, list[Action]] = field(
        default_factory=lambda: (None, [])
    )  # a position, and its plan

    question: tuple[Step, dict[Key, Sprite]] | None = None  # the last one asked, as it was drawn

    def close(self) -> None:
        self.opened = self.estate = self.draft = self.typing = self.typed = self.inquiry = None
        self.picked, self.is_called_away = 0, False

    def park(self) -> None:
        self.parked = self.draft or self.parked
        self.close()

    def has_sheet(self) -> bool:
        """Whether a person has opened something over the matter at hand."""
        return self.draft is not None or self.opened is not None or self.estate is not None

    def choose(self, seat: int) -> None:
        self.close()
        self.chosen = seat

    def open_deed(self, square: int) -> None:
        was = self.opened
        self.close()
        self.opened = None if was == square else square

    def open_estate(self, seat: int) -> None:
        self.close()
        self.estate = seat

    def pick(self, square: int) -> None:
        self.picked ^= BOARD[square].bit

    def open_trade(self, draft: Draft, typing: int | None = None) -> None:
        is_called_away = self.is_called_away and self.draft is not None  # a new partner, on the same mat
        self.close()
        self.draft, self.typing, self.refused, self.is_called_away = draft, typing, None, is_called_away
        if draft == self.parked:
            self.parked = None

    def open_trade_with(self, draft: Draft, seat: int, item: Item) -> None:
        self.open_trade(draft.with_items(seat, frozenset([item])))

    def toggle(self, seat: int, item: Item) -> None:
        if self.draft:
            self.draft = self.draft.with_items(seat, self.draft.items_of(seat) ^ {item})

    def set_cash(self, seat: int, cash: int) -> None:
        if self.draft:
            self.draft = self.draft.with_cash(seat, cash)

    def inquiry_about(self, draft: Draft) -> Inquiry | None:
        inquiry = self.inquiry
        return inquiry if inquiry and draft in (inquiry.terms or [inquiry.about]) else None

    def show_next_terms(self) -> None:
        if self.draft and (inquiry := self.inquiry_about(self.draft)):
            self.draft = inquiry.terms[(inquiry.terms.index(self.draft) + 1) % len(inquiry.terms)]
            self.typed = None

    def put_refusal_away(self) -> None:
        self.refused = None

    def drop_what_is_outdated(self, state: State) -> None:
        """After somebody else's move. An offer stays half made while all that is in it can still be given."""
        if self.draft and not self.draft.can_be_given(state):
            self.close()
        if self.opened is not None and state.owners[self.opened] < 0:
            self.opened = None
        if self.estate is not None and not state.players[self.estate].deeds:
            self.close()
