"""The coach's reasons, in words. This module loads no Qt."""

from sobremesa.desktop.language import tr


def advice_text(reason: str) -> str:
    return {
        "completes_group": tr("It completes a colour group."),
        "blocks_group": tr("It keeps a rival from a whole group."),
        "worth_the_price": tr("It is worth more than it costs."),
        "not_worth_the_price": tr("It is not worth any more."),
        "try_the_auction": tr("It may go for less at auction."),
        "raises_rent": tr("The higher rent will repay it."),
        "restores_rent": tr("The deed will earn rent again."),
        "funds_building": tr("The cash earns more in houses."),
        "funds_purchase": tr("It raises the cash that you need."),
        "cheapest_way_to_pay": tr("It is the cheapest way to pay."),
        "buys_time": tr("The next roll may bring in cash."),
        "no_way_to_pay": tr("Nothing can cover the debt."),
        "keeps_cash": tr("You need the cash for rents ahead."),
        "safe_in_jail": tr("Jail is safer than the board now."),
        "worth_moving": tr("There is more to gain on the move."),
        "good_deal": tr("You gain more than you give."),
        "bad_deal": tr("You would give more than you gain."),
        "better_terms": tr("You can get better terms."),
        "better_prospects": tr("The squares ahead are better from there."),
        "deed_for_sale": tr("You could buy the deed there."),
        "collects_money": tr("You collect money that way."),
        "least_rent": tr("It costs less than the risk elsewhere."),
        "best_price": tr("It is the best price you can get."),
        "rent_is_due": tr("The rent is yours if you ask."),
        "nothing_to_gain": tr("Nothing else is worth doing first."),
    }[reason]
