"""The charts of one game."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.preloading import Preloader
from sobremesa.desktop.shell.screens.page import Page
from sobremesa.desktop.shell.widgets.controls import Picture, ShortLabel, card, column, row, stack_if
from sobremesa.desktop.shell.widgets.rows import Rows
from sobremesa.desktop.table.board import Seat, find_presenter, seats_of
from sobremesa.desktop.table.charts import Chart


class GameStatistics(Page):
    def __init__(self, timeline: AnyTimeline, extra: list[Chart], zoom: float) -> None:
        super().__init__()
        self._seats = seats_of(timeline)
        self._zoom = zoom
        self._drawn: dict[int, QWidget] = {}
        self.is_done = False
        self.charts = [*extra, *find_presenter(timeline.game.id).charts(timeline)]
        self.titles = Rows(tr("Charts"))
        self.titles.setProperty("role", "contents")
        self._plots = QStackedWidget()
        for index, chart in enumerate(self.charts):
            self.titles.add_row(chart.title, index)
        self.titles.currentRowChanged.connect(self._show_chart)
        self.titles.setCurrentRow(0)
        self._body = body = row(gap=16)
        self._index = index_card = column(
            self.titles, column(*map(_legend_entry, self._seats), gap=3), gap=3, margin=12
        )
        index_card.setStretch(0, 2)
        body.addWidget(card(index_card), 1)
        body.addWidget(card(column(self._plots, margin=14), "paper"), 4)
        self.fill(self.header(tr("Statistics of this game")), body)
        self._preloader = preloader = Preloader(["sobremesa.desktop.shell.widgets.plots"])
        preloader.finished.connect(self._start_plotting)
        preloader.start()

    def arrange(self, is_upright: bool, letters: float) -> None:
        stack_if(self._body, is_upright)
        stack_if(self._index, not is_upright)
        self._index.setStretch(1, int(is_upright))
        self._body.setStretch(1, 2 if is_upright else 4)

    def _start_plotting(self) -> None:
        self.is_done = True
        self._show_chart()

    def _show_chart(self) -> None:
        """Each is drawn when it is first looked at."""
        if not self.is_done:
            return
        from sobremesa.desktop.shell.widgets.plots import Plotter

        index = self.titles.currentRow()
        if index not in self._drawn:
            self._drawn[index] = Plotter(self._seats, self._zoom, self.devicePixelRatioF()).plot(
                self.charts[index]
            )
            self._plots.addWidget(self._drawn[index])
        self._plots.setCurrentWidget(self._drawn[index])


def _legend_entry(seat: Seat) -> QWidget:
    token, entry = Picture(seat.look, square=True), QWidget()
    token.setProperty("role", "legend")
    entry.setLayout(row(token, ShortLabel(seat.name, "strong")))
    return entry
