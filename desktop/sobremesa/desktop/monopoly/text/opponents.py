"""How each character plays, in a line."""

from sobremesa.desktop.language import tr


def styles() -> dict[str, str]:
    return {
        "random": tr("Plays any legal move at all, and has no idea why."),
        "pipo": tr("Has just learnt what an auction is, and bids everything he has."),
        "tomas": tr("Keeps his money under the mattress, and builds far too late."),
        "nina": tr("Must have the pinks, and gives only pennies for other colours."),
        "easy": tr("Buys what she lands on, and trusts the printed price."),
        "bruno": tr("Collects railways, and will pay dearly for yours."),
        "medium": tr("Knows the rules of thumb: a whole group, then three houses, fast."),
        "hugo": tr("A hard bargainer, with a counter-offer always ready."),
        "hard": tr("Weighs every move by her chance of winning."),
        "expert": tr("Has seen every trick, and knows what your streets are worth."),
    }
