"""The facts of the coach's reasons, and the themes of mistakes, in words. This module loads no Qt."""

from collections.abc import Sequence

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.board import PHASES
from sobremesa.core.burgundy.tiles import TILES, Tile
from sobremesa.core.fields import Json
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.language import number, tr, trn


class Facts(dict[str, str]):
    """Each as a sentence has it."""

    def __init__(self, facts: Json, names: Sequence[str], is_2019: bool) -> None:
        super().__init__()
        self._facts = facts
        if "tile" in facts:
            tile = TILES[facts["tile"]]
            self.update(colour=_all_of(tile.colour), rule=words.tile_rule(tile, is_2019))
        if "kind" in facts:
            self["goods"] = words.goods([(facts["kind"], facts.get("count", 1))])
        if "rival" in facts:
            self["rival"] = names[facts["rival"]]
        self.update({name: self._told(name) for name in facts if name != "rival"})

    def count(self, name: str) -> int:
        return int(self._facts[name])

    def _told(self, name: str) -> str:
        fact = self._facts[name]
        match name:
            case "tile" | "other":
                return _the_tile(TILES[fact])
            case "colour":
                return _all_of(fact)
            case "points":
                return words.points(fact)
            case "silver":
                return words.silver(fact)
            case "size":
                return trn("{n} space", "{n} spaces", fact)
            case "phase":
                return PHASES[fact]
            case "has":
                return words.workers(fact)
            case "numbers" | "fewer":
                return _dice(fact)
        return number(fact)


def _dice(numbers: list[int]) -> str:
    missing = [face for face in range(1, 7) if face not in numbers]
    if len(missing) <= 1:
        return tr("any die but a {number}", number=missing[0]) if missing else tr("any die")
    *others, last = map(number, numbers)
    choice = tr("{others} or {last}", others=", ".join(others), last=last) if others else last
    return tr("a {number}", sense="a die", number=choice)


def _the_tile(tile: Tile) -> str:
    if tile.colour == tiles.ANIMAL:
        return (
            tr("the {n} cows", n=tile.count),
            tr("the {n} sheep", n=tile.count),
            tr("the {n} pigs", n=tile.count),
            tr("the {n} chickens", n=tile.count),
        )[tile.kind]
    if tile.colour == tiles.MONASTERY:
        return words.a_tile(tile.id)
    return {
        "castle": tr("the castle"),
        "mine": tr("the mine"),
        "ship": tr("the ship"),
        "warehouse": tr("the warehouse"),
        "workshop": tr("the workshop"),
        "church": tr("the church"),
        "market": tr("the market"),
        "boarding_house": tr("the boarding house"),
        "bank": tr("the bank", sense="building"),
        "city_hall": tr("the city hall"),
        "watchtower": tr("the watchtower"),
    }[tile.id]


def _all_of(colour: int) -> str:
    return (
        tr("the castles"),
        tr("the mines"),
        tr("the ships"),
        tr("the animals"),
        tr("the monasteries"),
        tr("the buildings"),
    )[colour]


def theme_name(theme: str) -> str:
    return {
        "regions": tr("Finishing regions"),
        "races": tr("Races for bonus tiles"),
        "blocking": tr("Blocking a rival"),
        "turn_order": tr("Turn order"),
        "goods": tr("Loading and selling"),
        "silver": tr("Silver and purchases"),
        "workers": tr("Using workers"),
        "storage": tr("Room in storage"),
        "monasteries": tr("Choosing monasteries"),
        "animals": tr("Growing herds"),
        "mines": tr("Early mines"),
        "free_actions": tr("Free actions"),
        "placement": tr("Where to place"),
        "tile_choice": tr("Which tile to take"),
        "last_points": tr("The last points"),
    }[theme]
