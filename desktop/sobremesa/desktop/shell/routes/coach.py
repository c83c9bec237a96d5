"""The ways from an open game to the coach's screens, and between those."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from sobremesa.core.analysis.report import Decision, Report
from sobremesa.core.positions import position_of
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.screen_stack import ScreenStack
from sobremesa.desktop.shell.screens.coach.analysis import AnalysisTable
from sobremesa.desktop.shell.screens.coach.exercise import Exercise, ExerciseTable
from sobremesa.desktop.shell.screens.coach.report import Bookmark, ReportPage
from sobremesa.desktop.shell.screens.practice.mistakes import keep_mistakes
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.table.charts import Chart
from sobremesa.host.manners import find_manners


@dataclass(frozen=True)
class CoachScreens:
    session: Session
    services: Services
    stack: ScreenStack

    def show_report(self, fork: Callable[[int], None], show_charts: Callable[[list[Chart]], None]) -> None:
        session, mine = self.session, self.session.replica.my_seats
        here = self.services.profiles.current.seat_name
        seat = next(
            (seat for seat in mine if session.timeline.labels.players[seat].name == here), [*mine, 0][0]
        )
        bookmark = Bookmark(seat)

        def make() -> ReportPage:
            page = ReportPage(session.timeline, mine, bookmark, self.services)
            page.analysis_asked.connect(self.show_analysis)
            page.fork_asked.connect(fork)
            page.charts_asked.connect(lambda: show_charts(page.charts()))
            page.practice_asked.connect(lambda: self._practise(page.mistakes_to_practise(), 0, {}))
            page.reporting.judged_people.connect(lambda: self._pass_on(page.report))
            page.reporting.start()
            return page

        self._note_help()
        self.stack.push(make)

    def show_analysis(self, moment: int) -> None:
        def make() -> AnalysisTable:
            table = AnalysisTable(self.session.timeline, moment, self.services)
            table.closed.connect(self.stack.pop)
            return table

        self._note_help()
        self.stack.push(make)

    def _pass_on(self, report: Report) -> None:
        timeline, mine = self.session.timeline, self.session.replica.my_seats
        keep_mistakes(timeline, mine, report, self.services)
        self.services.note_review(timeline, report)

    def _note_help(self) -> None:
        """Unless the game is decided for its people."""
        replica, timeline = self.session.replica, self.session.timeline
        is_out = partial(find_manners(timeline.game.id).is_out, timeline.state)
        if replica.to_act is not None and not all(map(is_out, replica.people)):
            self.session.host.mark_assisted()

    def _practise(self, mistakes: list[Decision], index: int, found: dict[int, bool]) -> None:
        """`found` has, by index, whether the first try was right."""
        timeline, (move, _, verdict) = self.session.timeline, mistakes[index]
        is_last = index == len(mistakes) - 1

        def tally(table: ExerciseTable, is_right: bool) -> None:
            found.setdefault(index, is_right)
            table.set_footnote(
                tr("Found at the first try: {right} of {count}.", right=sum(found.values()), count=len(found))
            )

        def make() -> ExerciseTable:
            exercise = Exercise(
                position_of(timeline.game, timeline.state_at(move - 1), timeline.setup.options),
                tr("Mistake {number} of {count}", number=index + 1, count=len(mistakes)),
                tr("Find a better move, and play the turn out."),
                gap=verdict.loss,
                next_label=tr("Back to the report") if is_last else tr("Next mistake"),
                labels=timeline.labels,
                played=verdict.played.action,
            )
            table = ExerciseTable(exercise, self.services)
            table.decided.connect(partial(tally, table))
            table.closed.connect(self.stack.pop)
            table.finished.connect(
                self.stack.pop if is_last else partial(self._practise, mistakes, index + 1, found)
            )
            return table

        self.stack.push(make)
