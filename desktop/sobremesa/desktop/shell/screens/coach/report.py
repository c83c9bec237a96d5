"""A game's report: how well each player chose, what luck did, and every mistake beside the better move."""

from dataclasses import dataclass

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QProgressBar, QSizePolicy

from sobremesa.core.analysis.report import Decision
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.coach.reading import Reading
from sobremesa.desktop.shell.coach.reporting import Reporting
from sobremesa.desktop.shell.screens.coach.board_picture import BoardPicture
from sobremesa.desktop.shell.screens.coach.graph import Flag, Plot, ReportGraph
from sobremesa.desktop.shell.screens.coach.lists import Lists
from sobremesa.desktop.shell.screens.coach.verdicts import Verdicts
from sobremesa.desktop.shell.screens.page import Page, Scrolling, scrolling
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.controls import Button, card, column, label, row, set_tip, stack_if
from sobremesa.desktop.shell.widgets.note import NoteView
from sobremesa.desktop.table import art
from sobremesa.desktop.table.board import find_presenter
from sobremesa.desktop.table.charts import Chart, Lines
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.view import single_shot

_SIDE_BY_SIDE = 60  # letters across, under which the cards are stacked
_STACKED_HEIGHTS = 9, 11, 14, 22, 18  # in letters: the grade, the graph, the lists, the board, the note
_PROGRESS_STEPS = 1000


@dataclass
class Bookmark:
    """Where the reader is. It outlives the page, which is made again for another language or theme."""

    seat: int
    moment: int | None = None  # until one is chosen, the page shows the head of its list


class ReportPage(Page):
    analysis_asked = Signal(int)  # at this moment
    fork_asked = Signal(int)
    charts_asked = Signal()
    practice_asked = Signal()

    def __init__(
        self, timeline: AnyTimeline, mine: list[int], bookmark: Bookmark, services: Services
    ) -> None:
        super().__init__()
        self.timeline = timeline = timeline.fork(timeline.cursor)
        self.bookmark = bookmark
        self.reporting = Reporting(timeline, services)
        self.report = self.reporting.report
        presenter = find_presenter(timeline.game.id)
        self._in_chances, self._board = presenter.judged_in_chances, presenter.board(timeline)
        self._board.reseat(mine)
        self.reading = Reading(self.report, self._board, bookmark.seat)
        self._shown: object = None
        self._is_stacked = False

        self.players = QComboBox()
        self.players.setAccessibleName(tr("Whose report"))
        self.players.setProperty("role", "whose")
        self.players.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for seat in self._board.seats:
            self.players.addItem(art.icon(f"common/token-{seat.token}", seat.colour), seat.name)
        self.players.setCurrentIndex(bookmark.seat)
        self.progress = QProgressBar(maximum=_PROGRESS_STEPS, textVisible=False)
        self.progress.setAccessibleName(tr("Reviewing…"))
        self.progress.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.work = label(role="work")
        self.practise = Button(tr("Learn from your mistakes"), self.practice_asked.emit, "learn", "primary")
        self.statistics = Button(tr("Statistics"), self.charts_asked.emit, "chart")
        self.verdicts, self.lists, self.note = Verdicts(), Lists(), NoteView()
        self.graph = ReportGraph(self._board.seats, timeline.cursor, self._in_chances)
        self.picture = BoardPicture(presenter.board(timeline))
        self.analyse = Button(tr("Analyse"), lambda: self.analysis_asked.emit(self.graph.value()), "search")
        self.fork = Button(tr("Play on"), lambda: self.fork_asked.emit(self.graph.value()), "play")
        set_tip(self.fork, tr("Play on from here"))
        self._lay_out()
        self.first_focus = self.lists.rows

        self._soon = single_shot(self)
        self._soon.timeout.connect(self._show_moment)
        self.players.currentIndexChanged.connect(self._turn_to)
        self.lists.seat_picked.connect(self.players.setCurrentIndex)
        self.lists.moment_picked.connect(self._go_to)
        self.lists.tabs.idClicked.connect(self._start_list)
        self.graph.valueChanged.connect(self._go_to)
        self.picture.clicked.connect(self.analyse.click)
        self.reporting.grew.connect(self.refresh)

    @property
    def is_done(self) -> bool:
        return not self.reporting.is_working

    def mistakes_to_practise(self) -> list[Decision]:
        """Slips are set again only when there is nothing worse."""
        made = [run[0] for run in self.reading.mistakes()]
        return [each for each in made if each.verdict.loss >= self.report.scale.mistake] or made

    def charts(self) -> list[Chart]:
        outlooks = self.report.graph.outlooks if self.report.graph else {}
        title = tr("Chance of winning (%)") if self._in_chances else tr("Expected score")
        by_seat = [
            [value * (100 if self._in_chances else 1) for value in values]
            for values in zip(*outlooks.values(), strict=True)
        ]
        return [Lines(title, tr("Move"), list(outlooks), by_seat)] if outlooks else []

    def refresh(self) -> None:
        if not self.isVisible():
            return
        is_working, reading = self.reporting.is_working, self.reading
        self.progress.setVisible(is_working)
        self.work.setVisible(is_working and not self._is_stacked)
        self.work.setText(reading.work_in_hand())
        self.progress.setValue(round(self.report.progress * _PROGRESS_STEPS))
        self.verdicts.show_reading(reading, is_working)
        self.lists.show_reading(reading, is_working)
        self.practise.setEnabled(reading.is_judged(reading.seat) and bool(reading.mistakes()))
        self._plot()
        self._soon.start()

    def arrange(self, is_upright: bool, letters: float) -> None:
        is_stacked, letter = is_upright or letters < _SIDE_BY_SIDE, self.font().pixelSize()
        for line in (self._top, self._bottom):
            stack_if(line, is_stacked)
        parts = self.verdicts, self.graph, self.lists, self.picture, self._detail
        for part, height in zip(parts, _STACKED_HEIGHTS, strict=True):
            part.setMinimumHeight(height * letter if is_stacked else 0)
        self.statistics.set_brief(is_stacked)
        self.practise.relabel(tr("Practise") if is_stacked else tr("Learn from your mistakes"), "learn")
        self._is_stacked = is_stacked
        self.work.setVisible(self.reporting.is_working and not is_stacked)
        QTimer.singleShot(0, self, self._plot)

    def leave(self) -> None:
        self.reporting.stop()
        self.picture.stage.empty()

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def _lay_out(self) -> None:
        page = Scrolling()
        page.setWidget(self.note)
        self._detail = card(column(page, row(self.analyse, self.fork, gap=6), gap=6, margin=10))
        self._top, self._bottom = row(gap=10), row(gap=10)
        for line, shares in (
            (self._top, {self.verdicts: 41, self.graph: 59}),
            (self._bottom, {self.lists: 26, self.picture: 49, self._detail: 25}),
        ):
            for part, share in shares.items():
                part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
                line.addWidget(part, share)
        body = column(self._top, self._bottom, gap=10)
        body.setStretch(0, 34)
        body.setStretch(1, 66)
        working = column(self.work, self.progress, gap=2)
        header = self.header(tr("Report"), working, self.players, self.statistics, self.practise)
        self.fill(header, row(scrolling(body, 0)))

    def _plot(self) -> None:
        report, reading, room = self.report, self.reading, self.graph.room_for_flags
        if report.graph:
            swings = reading.labelled_swings(room) if report.has_luck else []
            flags = tuple(Flag(swing.move, swing.seat, *reading.label(swing)) for swing in swings)
            mistakes = [run[0] for run in reading.mistakes() if run[0].verdict.loss >= report.scale.mistake]
            marked = tuple(each.move for each in mistakes)
            self.graph.show_plot(Plot(report.graph.outlooks, reading.seat, marked, flags))

    def _turn_to(self, seat: int) -> None:
        self.bookmark.seat, self.bookmark.moment = seat, None
        self.reading = Reading(self.report, self._board, seat)
        self.refresh()

    def _start_list(self) -> None:
        self.lists.rows.scrollToTop()
        self.lists.show_reading(self.reading, self.reporting.is_working)
        self.bookmark.moment = self.graph.value() if self.lists.first_moment() is None else None
        self.refresh()

    def _go_to(self, moment: int) -> None:
        self.bookmark.moment = moment
        self._soon.start()  # a drag along the graph draws only where it has got to

    def _show_moment(self) -> None:
        timeline, board = self.timeline, self.picture.board
        wanted = (self.bookmark.moment, self.lists.first_moment(), timeline.cursor)
        moment = next(each for each in wanted if each is not None)
        self.graph.blockSignals(True)
        self.graph.setValue(moment)
        self.graph.blockSignals(False)
        self.lists.follow(moment)
        known = (
            self.report.graph is None,
            moment + 1 in self.report.decisions,
            moment + 1 in self.report.shifts,
        )
        if self._shown != (shown := (moment, self.reading.seat, known)):
            self._shown, state = shown, timeline.state_at(moment)
            coaching = self.reading.coaching(moment, state)
            board.reseat([timeline.moves[moment].seat if moment < timeline.cursor else self.reading.seat])
            self.picture.show_position(state, coaching)
            self.note.show_note(coaching.note)
            self.graph.setAccessibleDescription(self.note.accessibleName())
            self.fork.setEnabled(not timeline.game.winners(state))
