"""What a route asks of its window, and the screen that both routes lead to."""

from pathlib import Path
from typing import Protocol

from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.shell.screen_stack import ScreenStack
from sobremesa.desktop.shell.screens.coach.analysis import AnalysisTable
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.shell.widgets.notices import Notices


class Rooms(Protocol):
    services: Services
    notices: Notices
    stack: ScreenStack

    @property
    def session(self) -> Session | None: ...
    def open_file(self, path: Path) -> None: ...
    def start_timeline(
        self, timeline: AnyTimeline, greets: bool = False, path: Path | None = None
    ) -> None: ...


def show_analysis(rooms: Rooms, timeline: AnyTimeline) -> None:
    """From its first move."""

    def make() -> AnalysisTable:
        table = AnalysisTable(timeline, 0, rooms.services)
        table.closed.connect(rooms.stack.pop)
        return table

    rooms.stack.push(make)
