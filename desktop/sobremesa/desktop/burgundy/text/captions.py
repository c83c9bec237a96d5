"""The game and its options, as the new-game screen names them."""

from sobremesa.core.burgundy.options import RANDOM_BOARDS
from sobremesa.core.options import Value
from sobremesa.desktop.caption import Caption
from sobremesa.desktop.language import tr


def standard() -> Caption:
    return Caption(tr("Standard"), tr("The 2011 rules, with everyone on duchy 1."))


def option(name: str) -> Caption:
    return {
        "board": Caption(
            tr("Duchy"),
            tr(
                "Duchy 1 is the standard. On the others you choose where to start. Random is one each, "
                "never 8."
            ),
        ),
        "seat_boards": Caption(tr("Own duchy"), tr("This player’s board, whatever the others play on.")),
        "handicap": Caption(tr("Head start"), tr("Points for this player at the start.")),
        "tie_break": Caption(tr("Tie-break"), tr("Who wins on equal points. The rulebooks disagree.")),
        "edition": Caption(
            tr("Edition"),
            tr("In 2019, monastery 6 also lets workers pay, and monastery 15 scores 2 instead of 3."),
        ),
    }[name]


def value(option_name: str, chosen: Value) -> str:
    if option_name == "edition":
        return str(chosen)
    if option_name == "tie_break":
        return tr("Most empty spaces") if chosen == "most-empty" else tr("Fewest empty spaces")
    if option_name == "seat_boards" and not chosen:
        return tr("As the others")
    if chosen == RANDOM_BOARDS:
        return tr("At random")
    return tr("Duchy {number}", number=chosen)
