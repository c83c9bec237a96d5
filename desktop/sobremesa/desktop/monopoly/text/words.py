"""The names of Monopoly's things, in one edition and currency. This module loads no Qt."""

from collections import Counter
from functools import cached_property

from sobremesa.core.log import Town
from sobremesa.core.monopoly.board import BOARD, HOTEL, OPENING_NOTES, UTILITIES, Group
from sobremesa.core.monopoly.cards import CARDS, CHANCE, CHEST
from sobremesa.core.monopoly.names import NAMES
from sobremesa.core.monopoly.options import FRANCS_PER_M, Options
from sobremesa.core.monopoly.words import Lot
from sobremesa.core.options import Values
from sobremesa.desktop.language import language_code, listed, number, plain, tr, trn


class Words:
    def __init__(self, options: Values, town: Town | None = None) -> None:
        self.options = Options(options)
        self.edition = str(options["edition"])
        self.currency = str(options["currency"])
        self.scale = FRANCS_PER_M if self.currency == "francs" else 1
        self._town = town or Town()
        self._amounts: dict[tuple[int, str], str] = {}

    @cached_property
    def _streets(self) -> dict[int, str]:
        return _street_names(self.edition, self._town)

    @property
    def town(self) -> str:
        return plain(self._town.name.strip()) or city(self.edition)

    def figure(self, amount: int) -> str:
        return number(amount * self.scale)

    def money(self, amount: int) -> str:
        key = amount, language_code()
        if key not in self._amounts:  # a frame words the same few amounts hundreds of times
            self._amounts[key] = ("−" if amount < 0 else "") + self.with_unit(abs(amount) * self.scale)
        return self._amounts[key]

    def with_unit(self, shown: int) -> str:
        match self.currency:
            case "francs":
                text = tr("{figure} Fr", figure=shown)
            case "dollars":
                text = tr("${figure}", figure=shown)
            case "pounds":
                text = tr("£{figure}", figure=shown)
            case "euros":
                text = tr("€{figure}", figure=shown)
            case _:
                text = tr("M{figure}", figure=shown)
        return text.replace(" ", "\u00a0")

    def change(self, amount: int) -> str:
        return ("+" if amount >= 0 else "") + self.money(amount)

    def brief(self, amount: int) -> str:
        """A figure for a very small place, such as a banknote: large ones are rounded to thousands."""
        shown = amount * self.scale
        if shown < 10_000:
            return str(shown)
        return tr("{thousands}k", thousands=round(shown / 1000))

    def square(self, index: int) -> str:
        if index in self._streets:
            return self._streets[index]
        match BOARD[index].kind:
            case "go":
                return tr("GO")
            case "chance":
                return deck_name(CHANCE)
            case "chest":
                return deck_name(CHEST)
            case "tax":
                return tr("Income Tax") if is_income_tax(index) else tr("Luxury Tax")
            case "utility":
                return tr("Electric Company") if index == UTILITIES.squares[0] else tr("Water Works")
            case "jail":
                return tr("Jail")
            case "free_parking":
                return tr("Free Parking")
        return tr("Go to Jail")

    def place(self, index: int) -> str:
        """A square as somewhere to be or to go, inside a sentence, where Spanish gives some an article."""
        match BOARD[index].kind:
            case "go":
                return tr("GO", sense="place")
            case "tax" if is_income_tax(index):
                return tr("Income Tax", sense="place")
            case "tax":
                return tr("Luxury Tax", sense="place")
            case "jail":
                return tr("Just Visiting", sense="place")
            case "free_parking":
                return tr("Free Parking", sense="place")
            case "go_to_jail":
                return tr("Go to Jail", sense="place")
        return self.square(index)

    def goods(self, cash: int, deeds: tuple[int, ...], cards: tuple[str, ...]) -> str:
        """One side of a trade."""
        items = [*map(self.square, deeds), *map(jail_card_name, cards)]
        return listed([*items, self.money(cash)] if cash else items) or tr("nothing")

    def lot(self, lot: Lot, square: int) -> str:
        if lot == "deed":
            return self.square(square)
        return tr("the last house") if lot == "house" else tr("the last hotel")


def _street_names(edition: str, town: Town) -> dict[int, str]:
    """The family's names, else the city's. A name that comes again is numbered, to tell the deeds apart."""
    own, names = dict(town.streets), {}
    for square, printed in NAMES[edition].items():
        name = wanted = plain(own.get(square, "").strip()) or printed
        count = 1
        while name in names:
            count += 1
            name = f"{wanted} {count}"
        names[name] = square
    return {square: name for name, square in names.items()}


def is_income_tax(index: int) -> bool:
    return index == next(square.index for square in BOARD if square.tax)


def city(edition: str) -> str:
    return {
        "paris": tr("Paris"),
        "madrid": tr("Madrid"),
        "london": tr("London"),
        "atlantic-city": tr("Atlantic City"),
    }[edition]


def deck_name(deck: int) -> str:
    return tr("Chance") if deck == CHANCE else tr("Community Chest")


def jail_card_name(card: str) -> str:
    is_chance = CARDS[card].deck == CHANCE
    return tr("the Chance jail card") if is_chance else tr("the Community Chest jail card")


def group_name(group: Group) -> str:
    return {
        "brown": tr("Brown group"),
        "light_blue": tr("Light blue group"),
        "pink": tr("Pink group"),
        "orange": tr("Orange group"),
        "red": tr("Red group"),
        "yellow": tr("Yellow group"),
        "green": tr("Green group"),
        "dark_blue": tr("Dark blue group"),
        "station": tr("Stations"),
        "utility": tr("Utilities"),
    }[group.id]


def buildings(level: int) -> str:
    hotels, houses = divmod(level, HOTEL)
    parts = [trn("{n} hotel", "{n} hotels", hotels)] if hotels else []
    parts += [trn("{n} house", "{n} houses", houses)] if houses else []
    return listed(parts) or tr("no buildings")


def notes_of(cash: int) -> dict[int, int]:
    """An amount as a wallet holds it, largest note first, keeping the small change that was dealt."""
    notes: Counter[int] = Counter()
    left = max(0, cash)
    for value, count in OPENING_NOTES.items():
        if value * count > left:
            break
        notes[value] = count
        left -= value * count
    notes.update(fewest_notes(left))
    return dict(sorted(notes.items(), reverse=True))


def fewest_notes(amount: int) -> dict[int, int]:
    notes = {}
    for value in sorted(OPENING_NOTES, reverse=True):
        if amount >= value:
            notes[value], amount = divmod(amount, value)
    return notes
