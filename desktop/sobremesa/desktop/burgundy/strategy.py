"""Five lessons in strategy, each in a game for two."""

from sobremesa.desktop.language import tr
from sobremesa.desktop.strategy import Idea


def ideas() -> list[Idea]:
    return [
        Idea(
            "mines",
            "burgundy/mine",
            tr("Income before points"),
            tr("What to take in the very first turn."),
            tr(
                "The first turn of a game. A building on the lone beige space would score 11 now. Is "
                "anything more urgent? Look at your rival’s dice."
            ),
            tr(
                "The 11 points will wait all phase. A tile that pays in every phase will not: your rival "
                "has a 5 too."
            ),
            tr("A mine placed in phase A pays five times, and these depots get only one a phase."),
        ),
        Idea(
            "purchase",
            "burgundy/silver",
            tr("Silver is a third die"),
            tr("How to get more than two moves from a turn."),
            tr(
                "The last round of phase B. The numbered depots are bare, and you have 1 silver. Can you "
                "still get a good tile?"
            ),
            tr("A sale would bring your second silver. Look in the black depot for what suits your herd."),
            tr(
                "A purchase takes no die. These cows are worth 10 to your herd, and the new phase would "
                "have cleared them away."
            ),
        ),
        Idea(
            "first-pick",
            "burgundy/ship",
            tr("First into the new phase"),
            tr("When turn order matters most."),
            tr(
                "The last round of phase D. You and your rival each lack one castle, and next round the "
                "numbered depots get just one. Get ready for it."
            ),
            tr(
                "As things stand, your rival chooses first from full depots. One of your tiles can change "
                "that."
            ),
            tr(
                "A ship in a phase’s last round can win the first choice of the new tiles. Here that is a "
                "castle worth 13: a region and the bonus."
            ),
        ),
        Idea(
            "denial",
            "burgundy/animal-cow-3",
            tr("Take what they need"),
            tr("A tile can be worth more to your rival than to you."),
            tr(
                "A new phase, and you choose first. Study your rival’s duchy: which tile would hurt most in "
                "their hands?"
            ),
            tr("Your rival keeps a big herd, and with a worker their 5 reaches depot 6."),
            tr(
                "Those 3 cows would have scored 17 for your rival’s herd. A point denied is as good as a "
                "point won."
            ),
        ),
        Idea(
            "race",
            "burgundy/bonus-ship",
            tr("First what cannot wait"),
            tr("Choosing between two good moves."),
            tr(
                "Your chickens would score 14, but there are other things to place. Which points might be "
                "gone by next round?"
            ),
            tr(
                "Nobody can take your chickens’ points. But your rival also lacks one ship, and can place "
                "it this round."
            ),
            tr(
                "The bonus pays 5 to the first and 2 to the second, so the race is worth 6. The chickens "
                "can wait."
            ),
        ),
    ]
