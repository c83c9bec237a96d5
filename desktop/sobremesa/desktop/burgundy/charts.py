"""A game's statistics."""

from collections import Counter

from sobremesa.core.burgundy.events import DiceRolled, GameEnded, RoundBegan, Scored
from sobremesa.desktop.burgundy.scene.recent_changes import History
from sobremesa.desktop.burgundy.scene.tips import score_rows
from sobremesa.desktop.language import tr
from sobremesa.desktop.table.charts import Bars, Chart, Lines, Luck

_FACES = range(1, 7)


def charts_of(timeline: History) -> list[Chart]:
    start = timeline.state_at(0)
    scores = [player.score for player in start.players]
    rolls = [Counter(player.rolled) for player in start.players]
    by_round = [scores.copy()]
    for move in timeline.moves[: timeline.cursor]:
        for event in move.events:
            if isinstance(event, Scored):
                scores[event.seat] += event.points
            elif isinstance(event, DiceRolled):
                rolls[event.seat].update(event.dice)
            elif isinstance(event, GameEnded) or (isinstance(event, RoundBegan) and any(rolls)):
                by_round.append(scores.copy())
    if by_round[-1] != scores:
        by_round.append(scores)
    rounds = [float(start.rounds_played() + index) for index in range(len(by_round))]
    rows = score_rows(timeline.state)
    seats = range(len(scores))
    return [
        Lines(
            tr("Score over time"), tr("Round"), rounds, [[each[seat] for each in by_round] for seat in seats]
        ),
        Bars(
            tr("Points by source"),
            [label for label, _ in rows],
            [[row[seat] for _, row in rows] for seat in seats],
        ),
        Luck(tr("Dice against the odds"), dict.fromkeys(_FACES, 1 / len(_FACES)), rolls),
    ]
