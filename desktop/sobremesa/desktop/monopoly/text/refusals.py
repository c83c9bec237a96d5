"""Why the rules, or a bot, say no. This module loads no Qt."""

from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.auctions import lowest_bid
from sobremesa.core.monopoly.rules.forced import highest_price, street_to_price
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ForcedSale
from sobremesa.core.monopoly.words import Objection
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.text.words import Words


def refusal_text(state: State, seat: int, reason: Refusal, names: list[str], words: Words) -> str:
    step, name = state.step(), names[seat]
    match reason, step:
        case Refusal.NOT_YOUR_TURN, _:
            return tr("The game is waiting for {name}.", name=names[state.to_act()])
        case Refusal.NOT_ENOUGH_CASH, _:
            cash = words.money(state.players[seat].cash)
            return tr("{name} has only {cash}, which is not enough.", name=name, cash=cash)
        case Refusal.BID_TOO_LOW, Auction():
            return tr("The lowest bid now is {amount}.", amount=words.money(lowest_bid(state, step)))
        case Refusal.PRICE_TOO_HIGH, ForcedSale():
            highest = highest_price(state, street_to_price(step))
            return tr("The price may be {amount} at most.", amount=words.money(highest))
    return {
        Refusal.BANKRUPT: tr("{name} is out of the game.", name=name),
        Refusal.NOT_NOW: tr(
            "Not now. Settle the matter at hand first; building and trading come before a roll."
        ),
        Refusal.DEBT_PUT_OFF: tr("Whoever has put a debt off cannot buy, bid, build, lift or trade."),
        Refusal.NOT_YOUR_DEED: tr("{name} does not own that deed.", name=name),
        Refusal.NOT_IN_JAIL: tr("{name} is not in jail.", name=name),
        Refusal.NO_JAIL_CARD: tr("{name} does not hold that jail card.", name=name),
        Refusal.BID_TOO_LOW: tr("A bid must beat the last one."),
        Refusal.NOT_A_STREET: tr("That needs a street, not a station or a utility."),
        Refusal.GROUP_INCOMPLETE: tr("To build, you need every street of the colour group."),
        Refusal.GROUP_MORTGAGED: tr("Lift the mortgages in this group before you build on it."),
        Refusal.BUILD_EVENLY: tr("Build evenly: another street of this group has fewer houses."),
        Refusal.FULLY_BUILT: tr("A hotel is the most that a street can hold."),
        Refusal.NO_HOUSES_LEFT: tr("The bank has no houses left."),
        Refusal.NO_HOTELS_LEFT: tr("The bank has no hotels left."),
        Refusal.WRONG_BUILDING: tr("That street needs another kind of building than the one you won."),
        Refusal.NOTHING_TO_SELL: tr("There is no building to sell there."),
        Refusal.SELL_EVENLY: tr("Sell evenly: another street of this group has more buildings."),
        Refusal.BANK_LACKS_HOUSES: tr(
            "The bank lacks the houses to replace a hotel. Sell the group down instead."
        ),
        Refusal.SELL_ONE_AT_A_TIME: tr("The bank has houses enough, so sell one building at a time."),
        Refusal.MORTGAGED: tr("That deed is mortgaged."),
        Refusal.NOT_MORTGAGED: tr("That deed is not mortgaged."),
        Refusal.GROUP_HAS_BUILDINGS: tr("The buildings in that colour group must be sold first."),
        Refusal.NO_SUCH_PARTNER: tr("You cannot trade with that player now."),
        Refusal.EMPTY_OFFER: tr("Put a deed, a jail card or some cash on the mat."),
        Refusal.LISTED_TWICE: tr("The offer lists the same thing twice."),
        Refusal.NOT_THEIR_DEED: tr("The other player does not own that deed."),
        Refusal.NOT_THEIR_CARD: tr("The other player does not hold that jail card."),
        Refusal.THEY_LACK_CASH: tr("The other player does not have that much cash."),
        Refusal.GROUP_GOES_TOGETHER: tr("The streets of a built group are traded all together."),
        Refusal.CANNOT_PAY_FEES: tr("{name} could not pay the bank's fee on the mortgaged deeds.", name=name),
        Refusal.THEY_CANNOT_PAY_FEES: tr("The other player could not pay the fee on the mortgaged deeds."),
        Refusal.CHEATS_CREDITOR: tr("A debtor cannot give away what the creditor is owed."),
        Refusal.OPTION_OFF: tr("The rules of this game do not allow that."),
        Refusal.OWED_TO_BANK: tr("Only a player takes deeds as payment. The bank wants cash."),
        Refusal.NO_ROLL_TO_COME: tr("A debt can be put off only after a double, with another roll to come."),
        Refusal.CAN_STILL_PAY: tr("{name} can still pay, by selling and mortgaging.", name=name),
        Refusal.IN_DEBT: tr("{name} must pay their debts first.", name=name),
        Refusal.NO_SUCH_LINE: tr("Trains run only to another unmortgaged station of the same owner."),
        Refusal.NO_BUS_STOP: tr("The bus goes only as far as one white die, or as both together."),
        Refusal.PRICE_TOO_HIGH: tr("That price is above the limit."),
        Refusal.COMPLETES_NO_GROUP: tr(
            "You may ask only for a street that completes another group of yours."
        ),
        Refusal.PROMISED: tr("That street is promised as the price of a forced sale."),
    }[reason]


def objection_text(objection: Objection) -> str:
    """What a bot says as it refuses an offer."""
    return {
        "": tr("No, thank you."),
        "too_little": tr("That is not enough for what you ask."),
        "completes_your_group": tr("That would complete your group. It will cost you more."),
        "breaks_my_group": tr("I will not break up my group."),
        "short_of_cash": tr("That would leave me short of cash."),
        "mortgaged": tr("Those mortgages would cost me too much."),
        "helps_you_more": tr("That helps you more than it helps me."),
        "no_use": tr("I have no use for that."),
    }[objection]
