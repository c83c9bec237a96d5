"""What a bot says when it is asked for its price. This module loads no Qt."""

from sobremesa.core.ai.bot import NO_PRICES
from sobremesa.core.monopoly.actions import Offer
from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.bots.heuristics.quotes import TOO_DEAR
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.text.estate_news import the_group
from sobremesa.desktop.monopoly.text.words import Words


def price_named(terms: Offer, words: Words) -> str:
    given = words.goods(terms.give_cash, terms.give_deeds, terms.give_cards)
    if not terms.take_cash:
        return tr("I would take {goods}.", goods=given)
    return tr("I would pay {amount} for {goods}.", amount=words.money(terms.take_cash), goods=given)


def why_nothing_would_do(reason: str, amount: int, words: Words) -> str:
    return {
        NO_PRICES: tr("I name no prices. Make an offer, and we shall see."),
        TOO_DEAR: tr(
            "It would take about {amount}, which is more than you have.", amount=words.money(amount)
        ),
        "completes_your_group": tr("Nothing you have would do: that would complete your group."),
        "breaks_my_group": tr("Nothing you have would do: I will not break up my group."),
        "helps_you_more": tr("Nothing you have would do: that helps you more than it helps me."),
        "short_of_cash": tr("I have no cash to spare."),
        "mortgaged": tr("Those mortgages would cost me too much."),
        "no_use": tr("I have no use for that."),
    }.get(reason) or tr("No price would make that worth my while.")


def deal_in_words(deal: Offer, partner: str, words: Words) -> str:
    group, taken = the_group(BOARD[deal.take_deeds[0]].group), words.goods(0, deal.take_deeds, ())
    if not deal.give_deeds:
        return tr("Complete {group}: get {taken} from {name}.", group=group, taken=taken, name=partner)
    return tr(
        "Complete {group}: get {taken} from {name} for {given}, which completes {theirs} for them.",
        group=group,
        taken=taken,
        name=partner,
        given=words.goods(0, deal.give_deeds, ()),
        theirs=the_group(BOARD[deal.give_deeds[0]].group),
    )
