"""The presets and the house rules, each in one plain line."""

from functools import cache

from sobremesa.core.options import Value
from sobremesa.desktop.caption import Caption
from sobremesa.desktop.language import language_code, tr
from sobremesa.desktop.monopoly.text.words import city


def preset_caption(name: str) -> Caption:
    return {
        "classic": Caption(tr("Classic"), tr("Auctions, trades, and play until one player is left.")),
        "as-written": Caption(
            tr("Steep utilities"), tr("Classic, but utilities charge 40 or 100 times the dice.")
        ),
        "official": Caption(tr("Official"), tr("By the box: debts are paid at once, and only in cash.")),
        "family": Caption(tr("Family"), tr("A Free Parking pot, double pay on GO, and no auctions.")),
        "quick": Caption(tr("Quick"), tr("Three deeds each to start. The richest after 30 rounds wins.")),
    }[name]


def option_caption(name: str) -> Caption:
    return Caption(*_option_words(language_code())[name])


@cache
def _option_words(language: str) -> dict[str, tuple[str, str]]:
    return {
        "edition": (tr("City"), tr("The names of the streets and stations. Prices stay the same.")),
        "currency": (tr("Currency"), tr("Francs show every amount a hundred times larger.")),
        "starting_cash": (tr("Starting cash"), tr("What each player is dealt at the start.")),
        "go_landing": (tr("Landing on GO"), tr("The salary for landing exactly on GO.")),
        "auctions": (tr("Auctions"), tr("A deed that is not bought goes to the highest bidder.")),
        "auction_floor": (tr("Lowest bid"), tr("Where the bidding for a deed may start.")),
        "utility_rent": (
            tr("Utility rent"),
            tr("How many times the dice it costs, with one utility or both."),
        ),
        "parking_pot": (
            tr("Free Parking pot"),
            tr("Taxes and fines pile up for whoever lands on Free Parking."),
        ),
        "claim_rent": (
            tr("Rent must be claimed"),
            tr("The owner has five seconds to ask for the rent, or loses it."),
        ),
        "unlimited_buildings": (
            tr("Unlimited buildings"),
            tr("The bank never runs out, and streets grow past a hotel, at double price."),
        ),
        "build_without_group": (
            tr("Build without the group"),
            tr("Build on any street of yours, at double price until you own its group."),
        ),
        "station_travel": (
            tr("Travel by train"),
            tr("Land on a station, and ride to another of the same owner."),
        ),
        "ticket_price": (
            tr("Ticket price"),
            tr("What a traveller pays the stations' owner, on top of the rent."),
        ),
        "lift_on_receipt": (
            tr("Lift on receipt"),
            tr("Whoever receives a mortgaged deed lifts it at once, or pays a penalty."),
        ),
        "lift_penalty": (tr("Penalty for not lifting"), tr("Paid to the bank, on top of the usual 10%.")),
        "forced_trades": (
            tr("Forced trades"),
            tr("Whoever has most of a split group must buy the rest, at the holders' price."),
        ),
        "forced_price_cap": (
            tr("Highest forced price"),
            tr("How many times its printed price a holder may ask."),
        ),
        "trade_buildings": (
            tr("Trade built streets"),
            tr("A group may change hands with its buildings on it."),
        ),
        "credit_limit": (tr("Credit limit"), tr("How far below zero a debt may take a player's cash.")),
        "pay_with_deeds": (
            tr("Pay with deeds"),
            tr("A debt to a player may be paid in deeds, at their price."),
        ),
        "defer_on_doubles": (
            tr("Put debts off on a double"),
            tr("A player who is short of cash and rolls again may pay at the turn's end."),
        ),
        "jail_count_on_double": (
            tr("Shorter jail after a double"),
            tr("Being jailed on a turn's first double counts as the first of the three tries."),
        ),
        "mortgaged_deeds_count": (
            tr("Mortgaged deeds count"),
            tr("They still raise the rent of their owner's other deeds in the group."),
        ),
        "chest_repairs": (
            tr("Community Chest repairs"),
            tr("What that card charges for a house and for a hotel."),
        ),
        "dealt_deeds": (tr("Deeds dealt"), tr("How many deeds each player gets free at the start.")),
        "round_limit": (
            tr("Round limit"),
            tr("The richest player wins after this many rounds. 0 is no limit."),
        ),
        "speed_die": (
            tr("Speed die"),
            tr("A third die after your first lap, and more cash to start. Most games end sooner."),
        ),
        "handicap": (tr("Head start"), tr("Extra cash for this player at the start.")),
    }


def house_rules() -> dict[str, tuple[str, ...]]:
    return {
        tr("Start and finish"): ("starting_cash", "dealt_deeds", "round_limit"),
        tr("Around the board"): (
            "go_landing",
            "parking_pot",
            "station_travel",
            "ticket_price",
            "jail_count_on_double",
        ),
        tr("Rent"): ("claim_rent", "utility_rent", "mortgaged_deeds_count"),
        tr("Auctions and trades"): (
            "auctions",
            "auction_floor",
            "trade_buildings",
            "forced_trades",
            "forced_price_cap",
        ),
        tr("Buildings"): ("unlimited_buildings", "build_without_group", "chest_repairs"),
        tr("Debts and mortgages"): (
            "credit_limit",
            "pay_with_deeds",
            "defer_on_doubles",
            "lift_on_receipt",
            "lift_penalty",
        ),
    }


def value_name(option: str, value: Value) -> str:
    low, _, high = str(value).partition("/")
    match option:
        case "edition":
            return city(str(value))
        case "currency":
            return {
                "m": tr("Play money (M)"),
                "francs": tr("Francs (× 100)"),
                "dollars": tr("Dollars ($)"),
                "pounds": tr("Pounds (£)"),
                "euros": tr("Euros (€)"),
            }[str(value)]
        case "go_landing":
            return tr("Double pay") if value == 400 else tr("Usual pay")
        case "auction_floor":
            return tr("Half the price") if value == "half" else tr("Any amount")
        case "utility_rent":
            return tr("× {one} or × {both}", one=low, both=high)
        case "chest_repairs":
            return tr("{house} and {hotel}", house=low, hotel=high)
    return str(value)
