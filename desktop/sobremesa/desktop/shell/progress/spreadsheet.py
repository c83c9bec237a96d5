"""Everyone's results as CSV, a row for each seat of each game."""

import csv
import io
import re

from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.progress.ledger import Ledger
from sobremesa.desktop.shell.progress.profiles import Profile

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic"
_NO_WORD = re.compile(rf"(true|false|verdadero|falso)\s*$|({_MONTHS})[a-z]*\W*\d", re.IGNORECASE)
# Where a spreadsheet that splits at another mark than ours would begin a cell.
_INNER_FORMULA = re.compile(r'(?<=[,;])(?=[\s"]*[=+\-@＝＋－＠])')


def as_text(typed: str) -> str:
    """An apostrophe goes before whatever a spreadsheet would run, or read as a number or a date."""
    text = _INNER_FORMULA.sub("'", _UNPRINTABLE.sub("�", typed))
    return "'" + text if text and (not text[0].isalpha() or _NO_WORD.match(text)) else text


def results_csv(ledger: Ledger, profiles: list[Profile], decimal_mark: str) -> bytes:
    """Where the decimal mark is a comma, spreadsheets expect semicolons between cells."""
    names = {profile.id: profile.seat_name for profile in profiles}
    ratings = {
        (entry.key, profile.id): rating.value
        for game_id in GAME_IDS
        for profile in profiles
        for entry, rating in ledger.history(profile, game_id)
    }
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_mark == "," else ",")
    writer.writerow(_headings())
    for number, entry in enumerate(ledger.entries(), 1):
        result = entry.result
        for seat, (owner, judged) in enumerate(zip(entry.owners, entry.judged, strict=True)):
            words = result.names[seat], names.get(owner, ""), result.bots[seat]
            flags = seat in result.winners, result.assisted, entry.is_abandoned
            review = (
                [judged.decisions, f"{judged.loss:.4f}".replace(".", decimal_mark)] if judged else ["", ""]
            )
            writer.writerow(
                [
                    *(number, result.day, as_text(result.game), seat + 1, *map(as_text, words)),
                    *(result.scores[seat], entry.places[seat], *map(int, flags)),
                    *(ratings.get((entry.key, owner), ""), *review),
                ]
            )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _headings() -> list[str]:
    return [
        *(tr("Number"), tr("Date"), tr("Game", sense="which of the two"), tr("Seat")),
        *(tr("Name"), tr("Profile"), tr("Bot"), tr("Score"), tr("Place", sense="in the finishing order")),
        *(tr("Won", sense="one game"), tr("Assisted", sense="one game"), tr("Abandoned")),
        *(tr("Rating"), tr("Decisions"), tr("Loss", sense="by mistakes")),
    ]
