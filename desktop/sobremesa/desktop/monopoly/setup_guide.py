"""Monopoly, as the set-up screens offer it."""

import json
from functools import cache
from typing import ClassVar

from sobremesa import assets
from sobremesa.core.monopoly.board import COLOUR_GROUPS, STATIONS
from sobremesa.core.monopoly.names import NAMES
from sobremesa.core.monopoly.options import OPTIONS
from sobremesa.core.options import PRESET, Value, Values
from sobremesa.desktop.caption import Caption
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.drawing import colours
from sobremesa.desktop.monopoly.text import captions, opponents
from sobremesa.desktop.monopoly.text.words import Words, group_name
from sobremesa.desktop.setup_guide import Length, Neighbourhood, Region, SetupGuide, Unit

_CITIES = {
    "atlantic-city": ("US", "CA", "PR"),
    "paris": ("FR", "BE", "LU", "MC"),
    "madrid": ("ES", "AD"),
}
_CURRENCIES = {
    "euros": ("EUR",),
    "pounds": ("GBP",),
    # Pesos are written with the same sign.
    "dollars": ("USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN", "ARS", "CLP", "COP", "CUP", "DOP", "UYU"),
}
_PRESETS = {name: OPTIONS.resolve({PRESET: name, "round_limit": 0}) for name in OPTIONS.presets}
_SUMS = ("starting_cash", "handicap", "ticket_price", "lift_penalty", "credit_limit")


class MonopolyGuide(SetupGuide):
    usual_players = 4
    seconds_a_turn = 20, 3
    scenery = "edition", "currency"
    shortcuts = ("speed_die",)
    needs: ClassVar[dict[str, str]] = {
        "auction_floor": "auctions",
        "ticket_price": "station_travel",
        "lift_penalty": "lift_on_receipt",
        "forced_price_cap": "forced_trades",
    }

    def preset_caption(self, name: str) -> Caption:
        return captions.preset_caption(name)

    def opponent_styles(self) -> dict[str, str]:
        return opponents.styles()

    def option_caption(self, name: str) -> Caption:
        return captions.option_caption(name)

    def value_name(self, option: str, value: Value) -> str:
        return captions.value_name(option, value)

    def house_rules(self) -> dict[str, tuple[str, ...]]:
        return captions.house_rules()

    def unit(self, option: str, options: Values) -> Unit:
        if option not in _SUMS:
            return Unit()
        words = Words(options)
        before, _, after = words.with_unit(0).partition("0")
        return Unit(before, after, words.scale)

    def daily_deal(self) -> str:
        return tr("A short game, with deeds dealt: the richest at the end wins.")

    def length(self, options: Values, players: int) -> Length:
        """As measured for the preset that these rules are most like."""
        rules = (options | {"round_limit": 0}).items()
        nearest = min(_PRESETS, key=lambda name: len(_PRESETS[name].items() - rules))
        usual = _measured()[nearest, bool(options["speed_die"]), players]
        limit = int(options["round_limit"])
        return Length(min(usual.rounds, limit), min(usual.turns, limit * players)) if limit else usual

    def local_scenery(self, region: Region) -> Values:
        by_country = next((city for city, codes in _CITIES.items() if region.country in codes), "london")
        currency = next((name for name, codes in _CURRENCIES.items() if region.currency in codes), "m")
        return {"edition": "madrid" if region.language == "es" else by_country, "currency": currency}

    def neighbourhoods(self, options: Values) -> list[Neighbourhood]:
        names = NAMES[str(options["edition"])]
        return [
            Neighbourhood(
                group_name(group),
                colours.GROUPS[group.id],
                {square: names[square] for square in group.squares},
            )
            for group in (*COLOUR_GROUPS, STATIONS)
        ]


@cache
def _measured() -> dict[tuple[str, bool, int], Length]:
    """By tools/survey_monopoly.py, with no round limit."""
    rows = json.loads((assets.ROOT / "lengths" / "monopoly.json").read_bytes())
    return {
        (row["preset"], row["speed_die"], row["players"]): Length(row["rounds"], row["turns"]) for row in rows
    }


GUIDE = MonopolyGuide()
