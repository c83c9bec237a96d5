"""Deals and their marks in words."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.options import Values
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import listed, tr, trn
from sobremesa.desktop.setup_guide import find_guide
from sobremesa.host.deals.codes import Challenge, Fault, code_of
from sobremesa.host.deals.deal import Deal
from sobremesa.host.deals.marks import Ending, Mark
from sobremesa.host.deals.par import EXPERT


def day_in_words(day: date, form: str = "d MMM") -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), form)


def title(deal: Deal) -> str:
    return tr("Daily deal, {day}", day=day_in_words(deal.day)) if deal.day else tr("Challenge")


def rivals(deal: Deal) -> str:
    return listed([NAMES[bot] for bot in deal.bots if bot])


def task(deal: Deal, is_race: bool) -> str:
    """In a race the sooner win is better, and otherwise the larger lead."""
    same = (
        tr("Everyone gets these dice on this day.")
        if deal.day
        else tr("Everyone with this code gets these dice.")
    )
    par = tr("{expert}, the expert, plays them in your seat too.", expert=NAMES[EXPERT])
    aim = tr("Try to win sooner than she does.") if is_race else tr("Try to end further ahead than she does.")
    about = [find_guide(deal.game).daily_deal()] if deal.day else []
    return " ".join([*about, same, par, aim, tr("Your first attempt counts.")])


def refusal(fault: Fault) -> str:
    return {
        Fault.NO_CODE: tr("There is no code in that. A deal’s code begins with MESA."),
        Fault.CUT_SHORT: tr("That code is too short. Check that none of it was left out."),
        Fault.MISTYPED: tr(
            "A letter or figure in that code is wrong. Check it against the one you were sent."
        ),
        Fault.SEVERAL: tr("There are several codes in that. Paste one at a time."),
        Fault.NEWER: tr("That code comes from a newer version of Sobremesa."),
        Fault.NOT_YET: tr("That is the deal of a day that has not come yet. Is this computer’s date right?"),
    }[fault]


class MarkWords:
    def __init__(self, game_id: str, scenery: Values) -> None:
        """Sums are written as the `scenery` has them."""
        self._unit = find_guide(game_id).unit("handicap", scenery)  # a head start is in the score's unit

    def mark(self, mark: Mark, was_helped: bool = False) -> str:
        """It suits the middle of a sentence."""
        if mark.ending is Ending.WON:
            words = trn("won in {n} round", "won in {n} rounds", mark.figure)
        elif mark.ending is Ending.LOST:
            words = tr("lost in round {round}", round=mark.figure)
        elif mark.figure > 0:
            words = tr("won by {amount}", amount=self._unit.written(mark.figure))
        elif mark.figure < 0:
            words = tr("lost by {amount}", amount=self._unit.written(-mark.figure))
        else:
            words = tr("ended level")
        return tr("{result}, with help", result=words) if was_helped else words

    def closing(self, mark: Mark, was_helped: bool = False) -> str:
        """It suits the end of a sentence, whose full stop also serves an abbreviated unit."""
        return self.mark(mark, was_helped).removesuffix(".")

    def verdict(self, mark: Mark, other: Mark, name: str) -> str:
        """How a mark stands beside that of somebody who is called `name`."""
        gap = self._gap(mark, other)
        if mark == other:
            return tr("Level with {name}", name=name)
        if mark.rank > other.rank:
            return (
                tr("{gap} better than {name}", gap=gap, name=name)
                if gap
                else tr("Better than {name}", name=name)
            )
        return tr("{gap} short of {name}", gap=gap, name=name) if gap else tr("Short of {name}", name=name)

    def brief(self, mark: Mark, par: Mark) -> str:
        gap = self._gap(mark, par)
        if mark == par:
            return tr("Level", sense="as good as")
        if mark.rank > par.rank:
            return f"+{gap}" if gap else tr("Better")
        return f"−{gap}" if gap else tr("Short", sense="not as good")

    def line(self, challenge: Challenge, par: Mark | None) -> str:
        """For friends. It tells nothing of the dice."""
        deal, mark, was_helped = challenge
        parts = ["Sobremesa", game_caption(deal.game).title, title(deal)]
        if mark:
            parts.append(tr("Me: {result}", result=self.mark(mark, was_helped)))
        if mark and par:
            parts.append(tr("The expert: {result}", result=self.mark(par)))
        return " · ".join([*parts, tr("Your turn: {code}", code=code_of(challenge))])

    def _gap(self, mark: Mark, other: Mark) -> str:
        """Nothing, if they cannot be subtracted."""
        size = abs(mark.figure - other.figure)
        if mark.ending is not other.ending:
            return ""
        return (
            self._unit.written(size) if mark.ending is Ending.LEAD else trn("{n} round", "{n} rounds", size)
        )
