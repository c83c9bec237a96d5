"""Results across games, by game and by the strongest bot at the table."""

from collections import defaultdict

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from sobremesa.core.registry import GAME_IDS, find_roster
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import number, percent, tr
from sobremesa.desktop.shell.names import opponent_name
from sobremesa.desktop.shell.screens.page import Page, cover, scrolling
from sobremesa.desktop.shell.storage.results import ELSEWHERE, Result
from sobremesa.desktop.shell.widgets.controls import STRETCH, card, column, label, row, stack_if

_SIDE_BY_SIDE = 62  # letter heights, for two tables


def tally(results: list[Result], game_id: str) -> list[list[str]]:
    """A row of the table for each kind of opposition. A win is any person's at this computer."""
    levels = ["", ELSEWHERE, *find_roster(game_id).levels]
    groups: dict[int, list[Result]] = defaultdict(list)
    for result in results:
        if result.game == game_id and "" in result.bots:
            groups[max(levels.index(bot) if bot in levels else len(levels) for bot in result.bots)].append(
                result
            )
    names = [tr("People only"), tr("People elsewhere"), *map(opponent_name, levels[2:]), tr("Other bots")]
    rows = []
    for level, games in sorted(groups.items()):
        wins = [result for result in games if any(not result.bots[seat] for seat in result.winners)]
        own_scores = [
            score
            for result in games
            for score, bot in zip(result.scores, result.bots, strict=True)
            if not bot and not result.assisted
        ]
        best = number(max(own_scores)) if own_scores else "—"
        figures = len(games), len(wins), sum(result.assisted for result in wins)
        rows.append([names[level], *map(number, figures), percent(len(wins) / len(games)), best])
    return rows


class ResultsTable(Page):
    def __init__(self, results: list[Result]) -> None:
        super().__init__()
        note = tr(
            "A game counts once, as it first came out. It is assisted if the coach was asked, "
            "an undo crossed a roll or a draw, a seat changed hands, the dice were known "
            "or a person had a head start. "
            "The best score is unassisted."
        )
        self._cards = cards = row(gap=16)
        for game_id in GAME_IDS:
            cards.addWidget(_game_card(game_id, tally(results, game_id)), 1)
        page = column(cards, label(note, "on-felt", wrap=True), gap=12)
        page.setStretch(0, 1)
        self.fill(self.header(tr("Statistics")), column(scrolling(page, gutter=0)))

    def arrange(self, is_upright: bool, letters: float) -> None:
        stack_if(self._cards, letters < _SIDE_BY_SIDE)


def _game_card(game_id: str, rows: list[list[str]]) -> QFrame:
    grid = QGridLayout()
    grid.setVerticalSpacing(12)
    headings = [tr("Against"), tr("Played"), tr("Won"), tr("Assisted"), tr("Win rate"), tr("Best score")]
    for line, cells in enumerate([headings, *rows] if rows else []):
        for place, cell in enumerate(cells):
            align = Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
            grid.addWidget(label(cell, "" if line else "strong"), line, place, align)
    if not rows:
        grid.addWidget(label(tr("Finish a game, and its result will be counted here."), "blurb", wrap=True))
    title = label(game_caption(game_id).title, "game")
    content = column(cover(game_id), title, column(grid, STRETCH), gap=14, margin=20)
    content.setStretch(0, 2)
    content.setStretch(2, 3)
    return card(content)
