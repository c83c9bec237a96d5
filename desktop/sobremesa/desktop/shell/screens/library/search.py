"""Which games answer to what was typed, whatever its case, accents, spaces and order."""

import unicodedata
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QLocale

from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.shell.screens.library.wording import level_words
from sobremesa.desktop.shell.storage.library import Listed
from sobremesa.desktop.shell.storage.summary import Summary

ANY = "any"
PEOPLE_ONLY = "people only"


def words_of(text: str) -> list[str]:
    """In lower case, without accents, and cut at spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    kinds = ((letter, unicodedata.category(letter)) for letter in letters)
    return "".join(
        " " if kind[0] == "P" else letter for letter, kind in kinds if kind not in ("Mn", "Cf")
    ).split()


@dataclass(frozen=True)
class Query:
    typed: str = ""
    game: str = ANY
    result: str = ANY  # or "unfinished", "finished", "won" or "lost"
    opponent: str = ANY  # or a bot's id, or `PEOPLE_ONLY`

    def admits(self, summary: Summary | None) -> bool:
        if summary is None:
            return self.game == self.result == self.opponent == ANY
        bots = summary.bots
        return (
            self.game in (ANY, summary.game)
            and (self.result == ANY or self.result in _results(summary))
            and (self.opponent in (ANY, *bots) or (self.opponent == PEOPLE_ONLY and not any(bots)))
        )


def _results(summary: Summary) -> tuple[str, ...]:
    """A win is any person's."""
    if not summary.is_over:
        return ("unfinished",)
    if all(summary.bots):
        return ("finished",)
    return "finished", "won" if any(not summary.bots[seat] for seat in summary.winners) else "lost"


class Search:
    """It remembers each game's words, and so lasts no longer than the language."""

    def __init__(self) -> None:
        self._texts: dict[tuple[str, object], str] = {}
        self._squeezed = cache(lambda text: "".join(words_of(text)))
        self._level = cache(level_words)
        self._caption = cache(game_caption)
        self._month = cache(QLocale().standaloneMonthName)

    def find(self, games: list[Listed], query: Query) -> list[Listed]:
        found = [game for game in games if query.admits(game.summary)]
        for word in set(words_of(query.typed)):
            found = [game for game in found if word in self._text(game)]
        return found

    def _text(self, game: Listed) -> str:
        key = game.name, game.stamp
        if key not in self._texts:
            self._texts[key] = " ".join(map(self._squeezed, self._facts(game)))
        return self._texts[key]

    def _facts(self, game: Listed) -> list[str]:
        summary, played = game.summary, game.played
        facts = [self._month(played.month), str(played.year), str(played.day)]
        if summary is None:
            return [*facts, game.name]
        facts += [summary.title, summary.game, self._caption(summary.game).title, *summary.names]
        return [*facts, *map(self._level, summary.bots, summary.ratings), *map(str, summary.scores)]
