"""What network play asks of its window."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from sobremesa.desktop.shell.network.connection import Connection
from sobremesa.desktop.shell.screen_stack import ScreenStack
from sobremesa.desktop.shell.screens.setup.plan import Plan
from sobremesa.desktop.shell.screens.together.question import Question, Wording
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.notices import Notices


class Rooms(Protocol):
    services: Services
    notices: Notices
    stack: ScreenStack

    def go_home(self) -> None: ...
    def go_by_home(self, onward: Callable[[], object]) -> None: ...
    def show_plan(self, plan: Plan) -> None: ...
    def show_challenge(self, typed: str) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def rehost(self) -> None: ...
    def sit_at(self, connection: Connection) -> None: ...
    def close(self) -> bool: ...


def ask(rooms: Rooms, wording: Callable[[], Wording], then: Callable[[], object]) -> None:
    def make() -> Question:
        page = Question(wording())
        page.agreed.connect(rooms.stack.pop)
        page.agreed.connect(then)
        return page

    rooms.notices.dismiss()
    rooms.stack.push(make)
