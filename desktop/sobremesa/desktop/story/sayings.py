"""What the characters say at big moments. It follows from the news, so it is the same after an undo."""

from collections.abc import Sequence
from typing import NamedTuple

from sobremesa.core.ai.cast import NAMES
from sobremesa.desktop.language import tr
from sobremesa.desktop.story.happening import WORTH_A_REMARK, Happening


class Saying(NamedTuple):
    seat: int
    words: str


def saying_for(news: Happening, bots: Sequence[str], present: Sequence[int]) -> Saying | None:
    """`bots` has the id of each seat's bot. Of the seats that are `present`, one speaks at most."""
    if news.weight < WORTH_A_REMARK:
        return None
    speakers = [seat for seat in present if bots[seat] in NAMES]
    concerned = [seat for seat in speakers if seat in (news.winner, news.loser)]
    is_persons_gain = news.winner is not None and not bots[news.winner]
    candidates = concerned or (speakers if is_persons_gain and news.loser is None else [])
    if not candidates:
        return None
    turn, choice = divmod(news.first_move, len(candidates))
    seat = candidates[choice]
    lines = glad(bots[seat]) if seat == news.winner else sore(bots[seat])
    return Saying(seat, lines[turn % len(lines)])


def glad(character: str) -> list[str]:
    """At their own good news."""
    return {
        "random": [tr("Wheee!"), tr("Did I do that?"), tr("Round and round!")],
        "pipo": [tr("Again! Again!"), tr("Mine!"), tr("Look what I did!")],
        "nina": [tr("Ta-da!"), tr("Isn’t it pretty?"), tr("I knew it!")],
        "quique": [tr("Land ho!"), tr("Full sail!"), tr("Treasure!")],
        "tomas": [tr("One for the mattress."), tr("Worth waking for."), tr("Penny by penny.")],
        "celia": [tr("What a bargain!"), tr("I’ll take two!"), tr("It suits me.")],
        "salva": [tr("Fresh today!"), tr("Sold!"), tr("Who’s next?")],
        "rocio": [tr("As is my due."), tr("You may applaud."), tr("Splendid.")],
        "easy": [tr("Oh, how lovely!"), tr("Lucky me!"), tr("Well, look at that!")],
        "pilar": [tr("Built to last."), tr("Brick by brick."), tr("Good and level.")],
        "bruno": [tr("Right on time."), tr("All aboard!"), tr("Full steam ahead!")],
        "medium": [tr("Steady does it."), tr("Not bad at all."), tr("By the book.")],
        "paloma": [tr("Greener pastures!"), tr("All safely home."), tr("A fine harvest.")],
        "hugo": [tr("A sound investment."), tr("Business is business."), tr("Music to my ears.")],
        "ines": [tr("As I calculated."), tr("Top marks."), tr("Proof complete.")],
        "hard": [tr("Olé!"), tr("Watch and learn."), tr("Just warming up.")],
        "ramiro": [tr("Did you want that?"), tr("Finders keepers."), tr("Too easy.")],
        "gaspar": [tr("Bull’s-eye!"), tr("Right on target."), tr("Fair shares.")],
        "elvira": [tr("As I foresaw."), tr("It was written."), tr("The dice told me.")],
        "expert": [tr("Patience, dear."), tr("An old trick."), tr("Stitch by stitch.")],
    }[character]


def sore(character: str) -> list[str]:
    """At their own bad news, or a person's good news."""
    return {
        "random": [tr("Wobble, wobble…"), tr("I feel dizzy."), tr("Is that bad?")],
        "pipo": [tr("Not fair!"), tr("Uh-oh."), tr("I want that too!")],
        "nina": [tr("Hmph."), tr("I’m telling Granny."), tr("I wasn’t ready!")],
        "quique": [tr("Man overboard!"), tr("Rough seas…"), tr("Pirates!")],
        "tomas": [tr("In my day…"), tr("My poor savings."), tr("I need a nap.")],
        "celia": [tr("I saw it first!"), tr("Not in my size."), tr("Can I return it?")],
        "salva": [tr("Sour grapes."), tr("A slow market."), tr("Oh, turnips!")],
        "rocio": [tr("How very rude."), tr("Guards!"), tr("I shall allow it.")],
        "easy": [tr("Oh, well!"), tr("It’s only a game."), tr("More coffee, anyone?")],
        "pilar": [tr("Mind the cracks."), tr("Back to the plans."), tr("Solid work, that.")],
        "bruno": [tr("A slight delay."), tr("Off the rails!"), tr("I missed that train.")],
        "medium": [tr("That stings."), tr("Early days yet."), tr("Fair enough.")],
        "paloma": [tr("Wolf! Wolf!"), tr("Rain is coming."), tr("I’ve been fleeced.")],
        "hugo": [tr("Bad for business."), tr("I’ll make a note."), tr("Markets wobble.")],
        "ines": [tr("Most instructive."), tr("I must read up."), tr("An outlier, surely.")],
        "hard": [tr("Now it’s personal."), tr("Enjoy it for now."), tr("We’re not done.")],
        "ramiro": [tr("Foiled!"), tr("I let one slip."), tr("I’ll be watching.")],
        "gaspar": [tr("Just wide."), tr("You’re in my sights."), tr("I have more arrows.")],
        "elvira": [tr("The glass is foggy."), tr("A bad omen."), tr("Who knew?")],
        "expert": [tr("Well, well."), tr("I’ve seen worse."), tr("You’re learning.")],
    }[character]
