"""How each character plays, in a line."""

from sobremesa.desktop.language import tr


def styles() -> dict[str, str]:
    return {
        "random": tr("Plays any legal move at all, and has no idea why."),
        "pipo": tr("Grabs every animal, and drops what he was holding."),
        "nina": tr("Spends workers just to turn her dice, and is scared of animals."),
        "quique": tr("Loves ships, and forgets to sell the cargo."),
        "tomas": tr("Never spends a coin, however full his purse."),
        "celia": tr("Cannot pass the black depot with two coins in her purse."),
        "rocio": tr("Must have every castle, whether it fits or not."),
        "easy": tr("Takes whatever scores right now."),
        "salva": tr("A grocer: he loads goods, and sells them fresh."),
        "pilar": tr("A builder: her towns come first."),
        "bruno": tr("Ships first, so as to be first in turn."),
        "medium": tr("Plans his whole turn, by rules of thumb."),
        "paloma": tr("A herder, who fills her pastures early."),
        "hugo": tr("Takes the mines early, and shops with the silver."),
        "ines": tr("Has studied every monastery, and wants them all."),
        "ramiro": tr("Watches your duchy, and takes the tile that you need."),
        "hard": tr("Builds the best duchy she can, and never looks at yours."),
        "gaspar": tr("Robs whoever is winning, and spares the rest."),
        "elvira": tr("Reads your dice, knows your reply, and glances at the next round."),
        "expert": tr("Plays to win, and sees your next turn coming."),
    }
