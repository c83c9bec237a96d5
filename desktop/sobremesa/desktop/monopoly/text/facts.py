"""The facts of the coach's reasons, and the themes of mistakes, in words. This module loads no Qt."""

from collections.abc import Sequence

from sobremesa.core.fields import Json
from sobremesa.core.monopoly.board import BANK, BOARD, COLOUR_GROUPS, UTILITIES
from sobremesa.desktop.language import listed, number, tr
from sobremesa.desktop.monopoly.text.estate_news import the_group
from sobremesa.desktop.monopoly.text.words import Words

_COUNTS = ("count", "distance", "houses", "left", "rolls")
_RENTS = ("rent", "before", "after")


class Facts(dict[str, str]):
    """Each as a sentence has it. One that names no square, player or count is money."""

    def __init__(self, facts: Json, names: Sequence[str], words: Words) -> None:
        super().__init__()
        self._facts, self._names, self._words = facts, names, words
        self._group = BOARD[facts.get("square", 0)].group
        if self._group in COLOUR_GROUPS:
            self["group"] = the_group(self._group)
        self.update({name: self._told(name) for name in facts})

    def count(self, name: str) -> int:
        return int(self._facts[name])

    def _told(self, name: str) -> str:
        fact, words = self._facts[name], self._words
        match name:
            case "square" | "start":
                return words.place(fact)
            case "squares":
                group = BOARD[fact[0]].group
                is_whole = group in COLOUR_GROUPS and len(fact) == len(group.squares)
                return the_group(group) if is_whole else listed([words.square(each) for each in fact])
            case "rival" | "holder":
                return "" if fact == BANK else self._names[fact]
            case "rivals":
                return listed([self._names[each] for each in fact])
        if name in _RENTS and self._group is UTILITIES and fact:
            return tr("{figure} times the dice", figure=words.figure(fact))
        return number(fact) if name in _COUNTS else words.money(fact)


def theme_name(theme: str) -> str:
    return {
        "buying": tr("Buying deeds"),
        "bidding": tr("Bidding"),
        "blocking": tr("Blocking a rival"),
        "building": tr("Building houses"),
        "cash_reserve": tr("Keeping cash in hand"),
        "house_supply": tr("The housing shortage"),
        "mortgages": tr("Mortgages"),
        "debts": tr("Paying debts"),
        "jail": tr("When to leave jail"),
        "moving": tr("Choosing a square"),
        "missed_deal": tr("Deals worth making"),
        "bad_deal": tr("The terms of a deal"),
    }[theme]
