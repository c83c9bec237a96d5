"""The two decks. A card's id is stored in saves; its words are the app's."""

from typing import Final

from mypy_extensions import mypyc_attr

CHANCE: Final = 0
CHEST: Final = 1
DECK_IDS: Final[tuple[str, ...]] = ("chance", "chest")


class Card:
    """`value` is a square, a number of steps, a multiple of the rent or an amount, as the effect needs."""

    def __init__(self, id: str, effect: str, value: int = 0) -> None:
        self.id = id
        self.effect = effect
        self.value = value
        self.deck = CHANCE if id.startswith("ch_") else CHEST


CARDS: Final[dict[str, Card]] = {
    card.id: card
    for card in [
        Card("ch_go", "advance", 0),
        Card("ch_to_24", "advance", 24),
        Card("ch_to_11", "advance", 11),
        Card("ch_to_39", "advance", 39),
        Card("ch_to_5", "advance", 5),
        Card("ch_station_a", "next_station", 2),
        Card("ch_station_b", "next_station", 2),
        Card("ch_utility", "next_utility"),
        Card("ch_back_3", "back", 3),
        Card("ch_jail", "go_to_jail"),
        Card("ch_jail_free", "jail_free"),
        Card("ch_dividend", "collect", 50),
        Card("ch_loan", "collect", 150),
        Card("ch_speeding", "pay", 15),
        Card("ch_chairman", "pay_each", 50),
        Card("ch_repairs", "repairs"),
        Card("cc_go", "advance", 0),
        Card("cc_jail", "go_to_jail"),
        Card("cc_jail_free", "jail_free"),
        Card("cc_bank_error", "collect", 200),
        Card("cc_holiday", "collect", 100),
        Card("cc_insurance", "collect", 100),
        Card("cc_inherit", "collect", 100),
        Card("cc_stock", "collect", 50),
        Card("cc_consultancy", "collect", 25),
        Card("cc_tax_refund", "collect", 20),
        Card("cc_contest", "collect", 10),
        Card("cc_birthday", "collect_each", 10),
        Card("cc_hospital", "pay", 100),
        Card("cc_doctor", "pay", 50),
        Card("cc_school", "pay", 50),
        Card("cc_repairs", "repairs"),
    ]
}
DECK_CARDS: Final[tuple[tuple[str, ...], ...]] = tuple(
    [tuple([card.id for card in CARDS.values() if card.deck == deck]) for deck in (CHANCE, CHEST)]
)
JAIL_CARDS: Final[tuple[str, ...]] = ("ch_jail_free", "cc_jail_free")


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    if cards and cards[0] == card:  # as it always is once a deck has gone round
        return cards[1:]
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


@mypyc_attr(acyclic=True)
class Deck:
    """The cards that nobody has seen, in no order, above the used ones. Never mutated."""

    def __init__(self, unseen: tuple[str, ...], used: tuple[str, ...], draws: int) -> None:
        self.unseen = unseen
        self.used = used  # in the order they will come up again
        self.draws = draws

    def after_drawing(self, card: str) -> "Deck":
        if card in self.unseen:
            return Deck(without(self.unseen, card), self.used, self.draws + 1)
        return Deck(self.unseen, without(self.used, card), self.draws + 1)

    def after_returning(self, card: str) -> "Deck":
        return Deck(self.unseen, self.used + (card,), self.draws)  # noqa: RUF005  # unpacking compiles to a list
