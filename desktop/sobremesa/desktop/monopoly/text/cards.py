"""What the cards say: a little story, and then the order. This module loads no Qt."""

from sobremesa.core.monopoly.cards import CARDS
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.text.words import Words


def card_story(card: str) -> str:
    return {
        "ch_go": tr("Every traffic light in town turns green at once."),
        "ch_to_24": tr("A friend swears by a tiny restaurant across town."),
        "ch_to_11": tr("You follow the smell of fresh bread."),
        "ch_to_39": tr("You are invited somewhere far too grand for your shoes."),
        "ch_to_5": tr("Your aunt arrives at noon, with eleven suitcases."),
        "ch_station_a": tr("You board in a hurry. It turns out to be first class."),
        "ch_station_b": tr("The ticket inspector does not believe a word of it."),
        "ch_utility": tr("You left something running before the holidays."),
        "ch_back_3": tr("Your umbrella is still in the café."),
        "ch_jail": tr("The fountain, it seems, was not for swimming."),
        "ch_jail_free": tr("The judge was at school with your grandmother."),
        "ch_dividend": tr("Last winter's coat has something in its pocket."),
        "ch_loan": tr("A film crew rents your kitchen for a week."),
        "ch_speeding": tr("You return a library book, nine years late."),
        "ch_chairman": tr("You hear yourself offering to pay for the next round."),
        "ch_repairs": tr("The pigeons have discovered your roofs."),
        "cc_go": tr("You fall asleep on the tram and wake at the start of the line."),
        "cc_jail": tr("Your midnight serenade was under the wrong window."),
        "cc_jail_free": tr("A cake arrives. It is suspiciously heavy."),
        "cc_bank_error": tr("The ugly vase in the hall turns out to be priceless."),
        "cc_holiday": tr("The whole street shares a winning lottery ticket."),
        "cc_insurance": tr("Your cat is cast in an advertisement."),
        "cc_inherit": tr("A great-uncle remembers you fondly, if vaguely."),
        "cc_stock": tr("You sell the exercise bicycle, as good as new."),
        "cc_consultancy": tr("You water the neighbours' plants, and most survive."),
        "cc_tax_refund": tr("You look behind the sofa cushions."),
        "cc_contest": tr("Your omelette comes third in a field of three."),
        "cc_birthday": tr("You cooked, so the others pay for the wine."),
        "cc_hospital": tr("You show the children how a cartwheel is done."),
        "cc_doctor": tr("The nougat wins. The dentist is delighted."),
        "cc_school": tr("Your nephew takes up the tuba. You promised lessons."),
        "cc_repairs": tr("The plumber looks, sighs, and sits down."),
    }[card]


def card_order(card: str, words: Words) -> str:
    drawn = CARDS[card]
    amount = words.money(drawn.value)
    match drawn.effect:
        case "advance":
            return tr("Advance to {square}.", square=words.place(drawn.value))
        case "next_station":
            return tr("Advance to the next station, and pay double rent if it is owned.")
        case "next_utility":
            return tr(
                "Advance to the next utility. If it is owned, pay {amount} for each pip of a new roll.",
                amount=words.money(words.options.utility_multiples[1]),
            )
        case "back":
            return tr("Go back three squares.")
        case "go_to_jail":
            return tr("Go straight to jail, with no salary.")
        case "jail_free":
            return tr("Keep this card: it gets you out of jail once.")
        case "collect":
            return tr("Collect {amount}.", amount=amount)
        case "pay":
            return tr("Pay {amount}.", amount=amount)
        case "pay_each":
            return tr("Pay each player {amount}.", amount=amount)
        case "collect_each":
            return tr("Collect {amount} from each player.", amount=amount)
    house, hotel = map(words.money, words.options.repairs[drawn.deck])
    return tr("Pay {house} for each house and {hotel} for each hotel.", house=house, hotel=hotel)
