"""Turns what a report has found into puzzles for the people who played."""

from collections.abc import Iterable

from sobremesa.core.analysis.report import Report
from sobremesa.core.positions import position_of
from sobremesa.core.saves.records import labels_data
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.shell.practice.puzzle_book import Mistake, PuzzleBook
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.story.mistakes import mistakes_of, rounds_of


def keep_mistakes(timeline: AnyTimeline, seats: Iterable[int], report: Report, services: Services) -> None:
    """For those of the seats that are somebody's at this computer. Doing it again adds nothing."""
    for seat in seats:
        player = timeline.labels.players[seat]
        if not player.bot and (profile := services.profiles.seated_as(player.name)):
            book = PuzzleBook(services.notebooks, profile, timeline.game.id)
            book.add_mistakes(_mistakes(timeline, seat, report), services.today())


def _mistakes(timeline: AnyTimeline, seat: int, report: Report) -> list[Mistake]:
    """Slips are left out, as their better move is seldom clear."""
    game, mistakes = timeline.game, []
    runs = mistakes_of(report, seat, rounds_of(timeline))
    for move, _, verdict in (run[0] for run in runs):
        if verdict.loss >= report.scale.mistake:
            position = position_of(game, timeline.state_at(move - 1), timeline.setup.options)
            if position["to_act"] == seat:
                played = game.actions.encode(verdict.played.action)
                mistakes.append(
                    Mistake(position, verdict.theme, verdict.loss, played, labels_data(timeline.labels))
                )
    return mistakes
