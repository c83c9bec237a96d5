"""Which puzzle comes next."""

from collections.abc import Mapping, Sequence
from datetime import date

from sobremesa.core.analysis.puzzles import Puzzle
from sobremesa.desktop.shell.practice.puzzle_book import Record

_EASIER_BY = 100  # so that about two in three are solved
_SAME_THEME = 120  # a puzzle on the last one's theme counts as so much further from the level


def next_puzzle(
    shipped: Sequence[Puzzle], records: Mapping[str, Record], level: int, today: date, last: str = ""
) -> str | None:
    """Its id. Those that are due take turns with new ones, so that a backlog is never a wall.

    `last` is the one that has just been answered. When nothing is new or due, the longest unseen returns.
    """
    themes = {puzzle.id: puzzle.theme for puzzle in shipped}
    known = {id: record for id, record in records.items() if id in themes or record.made}
    due = {id: record.due for id, record in known.items() if record.due and record.due <= today}
    new = [puzzle for puzzle in shipped if puzzle.id not in records]
    was_a_return = last in records and (records[last].made is not None or len(records[last].answers) > 1)
    if due and not (new and was_a_return):
        return min(due, key=due.__getitem__)

    def distance(puzzle: Puzzle) -> int:
        return abs(puzzle.difficulty - (level - _EASIER_BY)) + _SAME_THEME * (
            puzzle.theme == themes.get(last)
        )

    if new:
        return min(new, key=distance).id
    seen = {
        id: (record.answers[-1][0], len(record.answers))
        for id, record in known.items()
        if record.answers and id in themes
    }
    return min(seen, key=seen.__getitem__, default=None)
