"""Goes back over a game: how each player stood at every move, and the decisions that cost most."""

from bisect import bisect_right
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from sobremesa.core.analysis.report import Decision, Finding, Report
from sobremesa.core.saves.writing import encode_save
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.play.advice import worth_in_words
from sobremesa.desktop.shell.play.coach_job import CoachJob
from sobremesa.desktop.shell.play.history import History
from sobremesa.desktop.shell.play.table import Table
from sobremesa.desktop.shell.play.timeline_graph import TimelineGraph
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets import style
from sobremesa.desktop.shell.widgets.controls import card, column, label, row
from sobremesa.desktop.shell.widgets.rows import Rows
from sobremesa.desktop.table import art, canvas, marks, theme
from sobremesa.desktop.table.charts import Chart, Lines
from sobremesa.desktop.table.frame import AnyFrame, Command, Explain, Frame, Key, Play
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.host import jobs

_MISTAKES_SHOWN = 8
_ROOM_FOR_A_FINDING = 170  # in a lower side panel it has to be scrolled through
_STANDINGS_SHOWN = 4


class ReviewTable(Table):
    fork_asked = Signal(int)
    charts_asked = Signal()
    closed = Signal()

    def __init__(self, timeline: AnyTimeline, services: Services) -> None:
        super().__init__(timeline.fork(timeline.cursor), services)
        moves = self.timeline.cursor
        self.report = Report()
        self.mistakes: list[Decision] = []
        self.is_done = False
        self._gesture: tuple[Key, Key | None] | None = None
        self.graph = TimelineGraph(self.board.seats, moves, self.presenter.judged_in_chances)
        self.graph.setValue(moves)
        self.graph.valueChanged.connect(self.settle)
        self.setFocusProxy(self.graph)
        self.bar.leave.relabel(tr("Back"), "back")
        self.bar.replace_prompt(card(row(self.graph, margin=3), ""))

        self._caption = label(tr("Reviewing…"), "strong")
        self._progress = QProgressBar(maximum=100, textVisible=False)
        self._progress.setAccessibleName(tr("Reviewing…"))
        self.decisions = Rows(tr("Costliest decisions"))
        self.decisions.picked.connect(self.graph.setValue)
        page = QWidget()
        page.setLayout(column(self._caption, self._progress, self.decisions, gap=3, margin=2))
        history = History(self.board)
        history.moment_picked.connect(self.graph.setValue)
        history.retell()
        self.side.add_page(tr("Costliest decisions"), page)
        self.side.add_page(tr("History"), history)
        self.bar.leave.clicked.connect(self.closed)
        self.view.cancelled.connect(self.closed)
        self._job = CoachJob(services)
        self._job.progressed.connect(self._hear)
        self._job.answered.connect(self._finish)
        self._job.failed.connect(self._finish)
        self._job.stream(partial(jobs.review_save, encode_save(self.timeline)))

    def charts(self) -> list[Chart]:
        outlooks, in_chances = self.graph.outlooks, self.presenter.judged_in_chances
        title = tr("Chance of winning (%)") if in_chances else tr("Expected score")
        by_seat = [
            [value * (100 if in_chances else 1) for value in values]
            for values in zip(*outlooks.values(), strict=True)
        ]
        return [Lines(title, tr("Move"), list(outlooks), by_seat)] if outlooks else []

    def shown_state(self) -> Any:
        return self.timeline.state_at(self.graph.value())

    def shown_moves(self) -> int:
        return self.graph.value()

    def brief(self, frame: AnyFrame) -> None:
        finding = self._mistake_on_show()
        if finding and finding.verdict:
            frame.suggested = Play(finding.seat, finding.verdict.best.action)

    def decorate(self, frame: AnyFrame) -> None:
        moment = self.graph.value()
        frame.tools = [Command(tr("Statistics"), lambda: self.charts_asked.emit(), "chart")]
        frame.primary = Command(tr("Play on from here"), lambda: self.fork_asked.emit(moment))
        if self.timeline.game.winners(frame.state):
            frame.primary = Command(frame.primary.label, Explain(tr("The game is over.")))
        finding = self._mistake_on_show()
        self._gesture = self._better_gesture(frame, finding) if finding else None
        if finding and frame.side.height() < _ROOM_FOR_A_FINDING:
            self._spell_out(frame, finding)
        frame.prompt = self._standings(frame, moment)

    def pointed_gesture(self) -> tuple[Key, Key | None] | None:
        return self._gesture

    def shown(self) -> None:
        self.graph.show_caption(self.frame.prompt)

    def leave(self) -> None:
        super().leave()
        self._job.cancel()

    @reporting_errors
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        # The graph takes what height the board can spare without shrinking.
        is_upright = style.is_upright(self.width(), self.height())
        board = canvas.SMALLEST_UPRIGHT if is_upright else canvas.SMALLEST_CANVAS
        spare = self.height() - board.height() * self.width() / board.width()
        letter = self.font().pixelSize() / theme.text_scale()
        least = 5 * letter if is_upright else max(0.072 * self.height(), 2.7 * letter)
        height = round(max(least, min(spare, 0.2 * min(self.height(), self.width()))))
        self.bar.setStyleSheet(
            f"QFrame[role='bar'] {{ min-height: {height - 1}px; max-height: {height - 1}px; }}"
        )
        super().resizeEvent(event)

    def _better_gesture(self, frame: AnyFrame, finding: Decision) -> tuple[Key, Key | None] | None:
        assert finding.verdict is not None
        live = Frame(frame.size, frame.state, lambda play: True, True)  # only a live frame knows its gestures
        self.brief(live)
        self.board.draw(live)
        return live.gesture_for(Play(finding.seat, finding.verdict.best.action).__eq__)

    def _spell_out(self, frame: AnyFrame, finding: Decision) -> None:
        """On the board, at the first place that hides neither end of the arrow."""
        ends = [frame.sprites[key].rect for key in self._gesture or () if key in frame.sprites]
        width, height = frame.size.width(), frame.size.height()
        places = [QPointF(width * x, height * y) for y in (0.7, 0.35) for x in (0.2, 0.5)]
        notes = [marks.bubble(place, self._describe(finding), frame.size, 420) for place in places]
        note = min(notes, key=lambda note: sum(map(note.rect.intersects, ends)))
        frame.sprites[note.key] = note

    def _standings(self, frame: AnyFrame, moment: int) -> str:
        progress, known, seats = (
            self.board.narrator.progress(frame.state),
            list(self.graph.outlooks),
            self.board.seats,
        )
        if not known:
            return progress
        outlook = self.graph.outlooks[known[bisect_right(known, moment) - 1]]
        best = sorted(range(len(seats)), key=lambda seat: (not seats[seat].is_mine, -outlook[seat]))
        figures = ", ".join(
            f"{seats[seat].name} {self.graph.figure(outlook[seat])}" for seat in best[:_STANDINGS_SHOWN]
        )
        if self.presenter.judged_in_chances:
            return tr("{progress} · To win: {figures}", progress=progress, figures=figures)
        return tr("{progress} · Expected score: {figures}", progress=progress, figures=figures)

    def _mistake_on_show(self) -> Decision | None:
        return next((finding for finding in self.mistakes if finding.move - 1 == self.graph.value()), None)

    def _hear(self, findings: list[Finding]) -> None:
        for finding in findings:
            self.report.add(finding)
        if self.report.graph:
            self.graph.outlooks = self.report.graph.outlooks
            self._progress.setValue(round(100 * self.report.progress))
            self.graph.update()

    def _finish(self) -> None:
        self.is_done = True
        self._caption.hide()
        self._progress.hide()
        # A chance that was missed turn after turn is told once, where it cost most.
        worst: dict[object, Decision] = {}
        for finding in self.report.mistakes(self.timeline.labels.people() or [*range(len(self.board.seats))]):
            worst.setdefault((finding.seat, finding.verdict and finding.verdict.best.action), finding)
        self.mistakes = list(worst.values())[:_MISTAKES_SHOWN]
        self.graph.mistakes = [finding.move - 1 for finding in self.mistakes]
        for finding in self.mistakes:
            seat = self.board.seats[finding.seat]
            icon = art.icon(f"common/token-{seat.token}", seat.colour)
            self.decisions.add_row(self._describe(finding), finding.move - 1, icon)
        if not self.mistakes:
            self.decisions.add_row(tr("The coach would have changed nothing."), None)
        self.graph.update()
        self.settle()

    def _describe(self, finding: Decision) -> str:
        assert finding.verdict is not None
        narrator, state = self.board.narrator, self.timeline.state_at(finding.move - 1)
        return tr(
            "{progress}: {played}.\nBetter: {better} ({worth}).",
            progress=narrator.progress(state),
            played=narrator.action(state, finding.seat, self.timeline.moves[finding.move - 1].action),
            better=narrator.action(state, finding.seat, finding.verdict.best.action),
            worth=worth_in_words(self.presenter, finding.verdict.loss),
        )
