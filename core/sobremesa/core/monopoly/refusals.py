"""Why the rules refuse an action. The ids are stable, and the app words them."""

from enum import StrEnum


class Refusal(StrEnum):
    BANKRUPT = "bankrupt"  # the seat is out of the game
    NOT_YOUR_TURN = "not_your_turn"
    NOT_NOW = "not_now"  # the game waits for another kind of decision
    NOT_ENOUGH_CASH = "not_enough_cash"
    DEBT_PUT_OFF = "debt_put_off"  # who has put a debt off buys, bids, builds, lifts and trades nothing
    NOT_YOUR_DEED = "not_your_deed"

    NOT_IN_JAIL = "not_in_jail"
    NO_JAIL_CARD = "no_jail_card"

    BID_TOO_LOW = "bid_too_low"

    NOT_A_STREET = "not_a_street"
    GROUP_INCOMPLETE = "group_incomplete"
    GROUP_MORTGAGED = "group_mortgaged"
    BUILD_EVENLY = "build_evenly"
    FULLY_BUILT = "fully_built"
    NO_HOUSES_LEFT = "no_houses_left"
    NO_HOTELS_LEFT = "no_hotels_left"
    WRONG_BUILDING = "wrong_building"  # the street needs a hotel and a house was won, or the reverse
    NOTHING_TO_SELL = "nothing_to_sell"
    SELL_EVENLY = "sell_evenly"
    BANK_LACKS_HOUSES = "bank_lacks_houses"
    SELL_ONE_AT_A_TIME = "sell_one_at_a_time"  # a whole group is sold down only in a shortage

    MORTGAGED = "mortgaged"
    NOT_MORTGAGED = "not_mortgaged"
    GROUP_HAS_BUILDINGS = "group_has_buildings"

    NO_SUCH_PARTNER = "no_such_partner"  # oneself, a bankrupt, or not the one whose offer is open
    EMPTY_OFFER = "empty_offer"
    LISTED_TWICE = "listed_twice"
    NOT_THEIR_DEED = "not_their_deed"
    NOT_THEIR_CARD = "not_their_card"
    THEY_LACK_CASH = "they_lack_cash"
    GROUP_GOES_TOGETHER = "group_goes_together"
    CANNOT_PAY_FEES = "cannot_pay_fees"
    THEY_CANNOT_PAY_FEES = "they_cannot_pay_fees"
    CHEATS_CREDITOR = "cheats_creditor"  # a debtor's means would fall, and not cover their debts

    OPTION_OFF = "option_off"
    OWED_TO_BANK = "owed_to_bank"
    NO_ROLL_TO_COME = "no_roll_to_come"
    CAN_STILL_PAY = "can_still_pay"
    IN_DEBT = "in_debt"

    NO_SUCH_LINE = "no_such_line"  # not another unmortgaged station of the same owner
    NO_BUS_STOP = "no_bus_stop"  # neither white die leads there, nor both
    PRICE_TOO_HIGH = "price_too_high"
    COMPLETES_NO_GROUP = "completes_no_group"
    PROMISED = "promised"  # the street is the price of a forced sale
