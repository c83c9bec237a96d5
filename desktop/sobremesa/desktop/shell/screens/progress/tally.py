"""Results across games, by game and by the strongest bot at the table."""

from collections import defaultdict

from sobremesa.core.registry import find_roster
from sobremesa.desktop.language import number, percent, tr
from sobremesa.desktop.shell.names import opponent_name
from sobremesa.desktop.shell.storage.results import ELSEWHERE, Result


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
