"""Five lessons in strategy, each at a table of three."""

from sobremesa.desktop.language import tr
from sobremesa.desktop.strategy import Idea


def ideas() -> list[Idea]:
    return [
        Idea(
            "blocking",
            "monopoly/gavel",
            tr("Buy to block"),
            tr("When a street is worth your last note."),
            tr(
                "You have landed on a street that would take nearly all your cash, and you own no other of "
                "its colour. Do you buy it, or let it go to auction?"
            ),
            tr("Look at who owns the other two oranges, and at who would win the auction."),
            tr(
                "This street keeps a rich rival from the orange group. If you run short, you can mortgage "
                "your odd deeds, and they still block."
            ),
        ),
        Idea(
            "selling",
            "monopoly/not-for-sale",
            tr("The price of a key street"),
            tr("An offer of more than twice the price."),
            tr(
                "A rival offers more than twice the price of your only orange street, and you could use the "
                "cash. What do you answer?"
            ),
            tr(
                "Count the houses that the buyer could build with what is left, and read the rent with three."
            ),
            tr(
                "The buyer would have enough left for nine houses, and one visit would cost you more than "
                "you were paid. Give a group only for a group."
            ),
        ),
        Idea(
            "swapping",
            "monopoly/handshake",
            tr("A group for a group"),
            tr("Who gains when both complete a colour."),
            tr(
                "This swap gives your rival the dear greens, and you the cheaper oranges. You even pay on "
                "top. What do you answer?"
            ),
            tr(
                "A group earns little until it is built on. Compare what each of you could build after the "
                "swap."
            ),
            tr(
                "You can afford ten houses at once, and your rival one. A swap favours whoever can build "
                "first."
            ),
        ),
        Idea(
            "third-house",
            "monopoly/house",
            tr("Race to the third house"),
            tr("Where to build, how high, and when."),
            tr(
                "You own the oranges and the greens, and have cash in hand. See where your rivals stand, "
                "spend as you think best, and then end your turn."
            ),
            tr(
                "Both rivals are one roll from your oranges. Read how the rent grows from two houses to "
                "three."
            ),
            tr(
                "The third house nearly triples the rent. Take one group to three houses or more before "
                "starting another, and do it just before your rivals arrive."
            ),
        ),
        Idea(
            "jail",
            "monopoly/jail",
            tr("When jail is a refuge"),
            tr("The same square, early and late in a game."),
            tr(
                "You are in jail late in the game, and hold a card that frees you for nothing. How do you "
                "play this turn?"
            ),
            tr("Look at the squares ahead of you. Is anything left to buy, and what would a visit cost?"),
            tr(
                "Nothing is left to buy, and hotels lie ahead. In jail you pay no rent and still collect "
                "yours, so stay as long as the dice let you."
            ),
        ),
    ]
