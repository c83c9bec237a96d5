"""Every house rule and preset, and their values in the form that the rules read."""

from typing import Final

from sobremesa.core.monopoly.board import BANK, HIGHEST_LEVEL, HOTEL, POT, SPEED_DIE_CASH
from sobremesa.core.monopoly.names import NAMES
from sobremesa.core.options import Amount, Choice, OptionSet, PerSeat, Switch, Values

HANDICAP: Final = PerSeat("handicap", 10_000, 100)  # cash at the start, on top of the usual

OPTIONS: Final = OptionSet(
    [
        Choice("edition", tuple(NAMES)),
        Choice("currency", ("m", "francs", "dollars", "pounds", "euros")),
        Amount("starting_cash", 1500, 100, 10_000, 100),
        Choice("go_landing", (200, 400)),
        Switch("auctions", True),
        Choice("auction_floor", ("one", "half")),
        Choice("utility_rent", ("4/10", "40/100")),
        Switch("parking_pot", False),
        Switch("claim_rent", False),
        Switch("unlimited_buildings", False),
        Switch("build_without_group", False),
        Switch("station_travel", False),
        Amount("ticket_price", 25, 0, 500, 5),
        Switch("lift_on_receipt", False),
        Amount("lift_penalty", 50, 0, 500, 10),
        Switch("forced_trades", False),
        Amount("forced_price_cap", 3, 1, 10),
        Switch("trade_buildings", False),
        Amount("credit_limit", 0, 0, 1000, 50),
        Switch("pay_with_deeds", True),
        Switch("defer_on_doubles", True),
        Switch("jail_count_on_double", True),
        Switch("mortgaged_deeds_count", False),
        Choice("chest_repairs", ("25/100", "40/115")),
        Amount("dealt_deeds", 0, 0, 3),
        Amount("round_limit", 0, 0, 1000, 5),
        Switch("speed_die", False),
        HANDICAP,
    ],
    {
        "classic": {},
        "as-written": {"utility_rent": "40/100"},
        "official": {
            "pay_with_deeds": False,
            "defer_on_doubles": False,
            "jail_count_on_double": False,
            "mortgaged_deeds_count": True,
            "chest_repairs": "40/115",
        },
        "family": {"parking_pot": True, "go_landing": 400, "auctions": False},
        "quick": {"dealt_deeds": 3, "round_limit": 30},
    },
)

FRANCS_PER_M: Final = 100
_CHANCE_REPAIRS: Final = "25/100"


def _pair(text: object) -> tuple[int, int]:
    low, _, high = str(text).partition("/")
    return int(low), int(high)


class Options:
    """The options in force. Where it can, an option becomes a number that the rules use without a test."""

    def __init__(self, values: Values) -> None:
        self.values = values
        self.speed_die = bool(values["speed_die"])
        self.starting_cash = int(values["starting_cash"]) + (SPEED_DIE_CASH if self.speed_die else 0)
        self.go_landing = int(values["go_landing"])
        self.auctions = bool(values["auctions"])
        self.bids_from_half = values["auction_floor"] == "half"
        self.utility_multiples = _pair(values["utility_rent"])  # for one, and for both
        self.fines_go_to = POT if values["parking_pot"] else BANK
        self.claim_rent = bool(values["claim_rent"])
        self.unlimited_buildings = bool(values["unlimited_buildings"])
        self.top_level = HIGHEST_LEVEL if self.unlimited_buildings else HOTEL
        self.build_without_group = bool(values["build_without_group"])
        self.station_travel = bool(values["station_travel"])
        self.ticket_price = int(values["ticket_price"])
        self.lift_penalty = int(values["lift_penalty"]) if values["lift_on_receipt"] else 0
        self.forced_trades = bool(values["forced_trades"])
        self.forced_price_cap = int(values["forced_price_cap"])
        self.trade_buildings = bool(values["trade_buildings"])
        self.credit_limit = int(values["credit_limit"])
        self.pay_with_deeds = bool(values["pay_with_deeds"])
        self.defer_on_doubles = bool(values["defer_on_doubles"])
        self.jail_count_on_double = bool(values["jail_count_on_double"])
        self.mortgaged_deeds_count = bool(values["mortgaged_deeds_count"])
        self.repairs = [_pair(_CHANCE_REPAIRS), _pair(values["chest_repairs"])]  # by deck: house, hotel
        self.dealt_deeds = int(values["dealt_deeds"])
        self.round_limit = int(values["round_limit"])
