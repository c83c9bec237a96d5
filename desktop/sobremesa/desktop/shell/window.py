"""The one window: a stack of screens, with at most one open game at the bottom of it.

Whatever the home screen does not need is imported when it is first shown, so that the window opens quickly.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from sobremesa.core.saves.errors import BadSave
from sobremesa.desktop.shell.appearance import Appearance
from sobremesa.desktop.shell.collecting import collect_on_this_thread
from sobremesa.desktop.shell.leaving import Leaving
from sobremesa.desktop.shell.menus import Menus
from sobremesa.desktop.shell.screen_stack import Screen, ScreenStack
from sobremesa.desktop.shell.screens.home import Home
from sobremesa.desktop.shell.screens.page import Page
from sobremesa.desktop.shell.screens.preferences import Preferences
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage import problems
from sobremesa.desktop.shell.together.on_demand import OnDemand
from sobremesa.desktop.shell.widgets import style
from sobremesa.desktop.shell.widgets.file_dialogs import FileDialogs
from sobremesa.desktop.shell.widgets.notices import Notices
from sobremesa.desktop.table import art
from sobremesa.desktop.table.handlers import reporting_errors

if TYPE_CHECKING:
    from sobremesa.core.match import AnyMatch
    from sobremesa.core.timeline import AnyTimeline
    from sobremesa.desktop.shell.company.session import NetworkSession
    from sobremesa.desktop.shell.company.visited_game import VisitedGame
    from sobremesa.desktop.shell.kept_game import KeptGame
    from sobremesa.desktop.shell.network.connection import Connection
    from sobremesa.desktop.shell.play.table import Table
    from sobremesa.desktop.shell.routes.course import Course
    from sobremesa.desktop.shell.routes.deals import Deals
    from sobremesa.desktop.shell.screens.game import GameTable
    from sobremesa.desktop.shell.screens.setup.plan import Plan
    from sobremesa.desktop.shell.session import LocalSession, Session
    from sobremesa.desktop.shell.storage.opening import Opened
    from sobremesa.desktop.table.charts import Chart


class Window(QMainWindow):
    def __init__(self, services: Services) -> None:
        super().__init__()
        collect_on_this_thread(self)
        self.services = services
        self.appearance = Appearance(self, services.settings)
        self.stack = ScreenStack()
        self._game_table: GameTable | None = None
        self._game: KeptGame | VisitedGame | None = None
        self._game_in_mind = services.settings["last_game"]  # or since set up or read about
        self._is_greeting = False
        self.notices = Notices(self.stack)
        self.files = FileDialogs(self, services)
        self._leaving = Leaving(self.stack, self.notices, self.files, services.library.rescues)
        self.online = OnDemand(self, self)
        self.resize(style.DESIGN_WIDTH, style.DESIGN_HEIGHT)
        self.appearance.apply()
        self.menus = Menus(self)
        self.setCentralWidget(self.stack)
        self.setWindowTitle("Sobremesa")
        self.setWindowIcon(art.icon("common/app-icon"))
        self.setMinimumSize(640, 480)
        self.setAcceptDrops(True)

        self.appearance.outdated.connect(self._remake)
        self.stack.changed.connect(self.menus.refresh)
        self.stack.changed.connect(self.notices.arrange)
        self.files.picked.connect(self.open_file)
        services.noticed.connect(self.notices.add)
        services.settings.failed.connect(self._settings_failed)
        self.go_home()

    @property
    def screen_shown(self) -> Screen:
        return self.stack.top

    @property
    def session(self) -> Session | None:
        return self._game.session if self._game else None

    @property
    def table(self) -> GameTable | None:
        """The open game's table, while it is the screen on show."""
        return self._game_table if self._game_table is self.stack.currentWidget() else None

    @property
    def any_table(self) -> Table | None:
        """The screen on show, if it is a table: of a game, a puzzle, a lesson or an analysis."""
        screen = self.stack.top if self.stack.count() else None
        return None if isinstance(screen, Page) else screen

    @cached_property
    def deals(self) -> Deals:
        from sobremesa.desktop.shell.routes.deals import Deals

        return Deals(self)

    def go_home(self) -> None:
        self.go_by_home(lambda: None)

    def go_by_home(self, onward: Callable[[], object]) -> None:
        """Close what is open, and go on to a screen whose way back leads home."""

        def go() -> None:
            self.stack.push(self._make_home)
            onward()

        self.leave_for(go)

    def start(self, match: AnyMatch) -> None:
        self.start_timeline(match.timeline)

    def welcome(self, match: AnyMatch) -> None:
        """Start it, with a welcome before the first move."""
        self.start_timeline(match.timeline, greets=True)

    def start_timeline(self, timeline: AnyTimeline, greets: bool = False, path: Path | None = None) -> None:
        from sobremesa.desktop.shell.storage.opening import open_new

        self.leave_for(lambda: self._sit_down(open_new(timeline, self.services.library, path=path), greets))

    def open_file(self, path: Path) -> None:
        """If it cannot be opened, whatever is open stays as it is."""
        from sobremesa.desktop.shell.storage.opening import open_file

        if self.session and self.session.autosave and self.session.autosave.path.resolve() == path.resolve():
            return
        if self._leaving.asks_before(partial(self.open_file, path)):
            return
        try:
            opened = open_file(path, self.services.library)
        except BadSave as error:
            self.notices.add(problems.cannot_open(path, error))
            return
        self._close_all()
        self._sit_down(opened)

    def sit_at(self, connection: Connection) -> None:
        """Show a shared game that has begun."""
        from sobremesa.desktop.shell.company.visited_game import VisitedGame

        self._close_screens()
        self.notices.dismiss()
        self._game = game = VisitedGame(connection, self.services, self.notices, self.files)
        self.stack.push(partial(self._make_network_table, game.session))

    def play_now(self, game_id: str) -> None:
        from sobremesa.desktop.shell.screens.setup.remembered import last_plan

        self._begin(last_plan(game_id, self.services))

    def challenge(self, game_id: str, rival: str) -> None:
        from sobremesa.desktop.shell.screens.setup.remembered import duel_plan

        self._begin(duel_plan(game_id, rival, self.services))

    def set_up(self, game_id: str) -> None:
        from sobremesa.desktop.shell.screens.setup.remembered import last_plan

        self.show_plan(last_plan(game_id, self.services))

    def show_plan(self, plan: Plan) -> None:
        from sobremesa.desktop.shell.screens.setup.new_game import NewGame
        from sobremesa.desktop.shell.screens.setup.opponents import Opponents
        from sobremesa.desktop.shell.screens.setup.streets import Streets

        self._game_in_mind = plan.game

        def make() -> NewGame:
            page = NewGame(plan, self.services)
            page.started.connect(partial(self._begin, plan))
            page.seats.opponent_asked.connect(
                lambda seat, kinds: self.stack.push(partial(Opponents, plan, seat, kinds, self.services))
            )
            page.streets_asked.connect(
                lambda: self.stack.push(partial(Streets, plan, self.services.settings))
            )
            return page

        self.stack.push(make)

    def set_up_again(self) -> None:
        """A new game of the kind that is open, or else of the last in mind."""
        self.set_up(self.session.timeline.game.id if self.session else self._game_in_mind)

    def rehost(self) -> None:
        from sobremesa.desktop.shell.screens.setup.plan import rehosting

        if session := self.session:
            self.show_plan(rehosting(session.timeline, session.replica.my_seats, self.services))

    def show_join(self, typed: str = "") -> None:
        self.online.call(lambda together: together.show_join(typed))

    def show_settings(self) -> None:
        self.stack.push(lambda: Preferences(self.services))

    def show_records(self) -> None:
        from sobremesa.desktop.shell.screens.progress.progress import Progress, View

        view = View(self._game_in_mind)
        self.stack.push(lambda: Progress(view, self.services, self.files, self.show_people))
        self.services.report_documents()

    def show_library(self) -> None:
        from sobremesa.desktop.shell.screens.library.all_games import AllGames

        self.stack.push(partial(AllGames, self.services, self.open_file))

    def show_people(self) -> None:
        from sobremesa.desktop.shell.screens.progress.people import People

        self.stack.push(lambda: People(self.services))

    def show_rules(self) -> None:
        if self.session:
            self.show_rules_in_force()
        else:
            self.course(self._game_in_mind).show_rules()

    def show_learn(self, game_id: str) -> None:
        self.course(game_id).show_path()

    def course(self, game_id: str) -> Course:
        from sobremesa.desktop.shell.routes.course import Course

        self._game_in_mind = game_id
        return Course(game_id, self)

    def show_challenge(self, typed: str) -> None:
        self.go_by_home(lambda: self.deals.open_code(typed))

    def show_puzzle(self, game_id: str) -> None:
        from sobremesa.desktop.shell.routes.puzzles import show_puzzle

        show_puzzle(self, game_id)

    def show_rules_in_force(self) -> None:
        from sobremesa.desktop.shell.screens.learning.rules import RulesPage

        if session := self.session:
            timeline = session.timeline
            self.stack.push(lambda: RulesPage(timeline.game.id, timeline.setup.options, timeline.labels.town))

    def show_review(self) -> None:
        from sobremesa.desktop.shell.routes.coach import CoachScreens

        if self.session:
            CoachScreens(self.session, self.services, self.stack).show_report(self._fork, self.show_charts)

    def show_analysis(self) -> None:
        from sobremesa.desktop.shell.routes.coach import CoachScreens

        if table := self.table:
            moment = min(table.shown_moves(), table.timeline.cursor)
            CoachScreens(table.session, self.services, self.stack).show_analysis(moment)

    def show_charts(self, extra: list[Chart]) -> None:
        from sobremesa.desktop.shell.screens.game_statistics import GameStatistics

        if session := self.session:
            self.stack.push(lambda: GameStatistics(session.timeline, extra, self.appearance.zoom))

    def go_back(self) -> None:
        self.stack.pop()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def cover_table(self, is_covered: bool) -> None:
        if self._game_table:
            self._game_table.cover(is_covered)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.cover_table(event.type() == QEvent.Type.WindowBlocked)
        elif event.type() == QEvent.Type.ThemeChange:
            self.appearance.follow_system_text()
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self.open_file(path)

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.appearance.follow_size()
        self.notices.arrange()

    @reporting_errors
    def closeEvent(self, event: QCloseEvent) -> None:
        if self._leaving.asks_before(self.close) or self.online.asks_before_quitting():
            event.ignore()
            return
        self._close_all()
        self.online.close()
        self.services.close()
        super().closeEvent(event)

    def _make_home(self) -> Home:
        home = Home(self.services)
        home.play_asked.connect(self.play_now)
        home.setup_asked.connect(self.set_up)
        home.learn_asked.connect(self.show_learn)
        home.deal_asked.connect(lambda game_id: self.deals.take_todays(game_id))
        home.puzzle_asked.connect(self.show_puzzle)
        home.challenges_asked.connect(lambda: self.deals.show_all())
        home.join_asked.connect(self.show_join)
        home.recent.shared.picked.connect(self.online.return_to)
        home.open_asked.connect(self.files.ask_to_open)
        home.records_asked.connect(self.show_records)
        home.people_asked.connect(self.show_people)
        home.challenged.connect(self.challenge)
        home.settings_asked.connect(self.show_settings)
        home.recent.picked.connect(self.open_file)
        home.recent.library_asked.connect(self.show_library)
        return home

    def _make_table(self, session: LocalSession) -> GameTable:
        from sobremesa.desktop.shell.screens.local_game import LocalTable
        from sobremesa.desktop.shell.screens.setup.plan import rematch

        table = self.deals.make_table(session) if session.deal else LocalTable(session, self.services)
        table.challenge_asked.connect(lambda: self.deals.pass_on())
        self._adopt(table)
        if self._is_greeting:
            table.greet().finished.connect(partial(setattr, self, "_is_greeting", False))
        table.save_asked.connect(partial(self.files.ask_to_save, session))
        table.rematch_asked.connect(lambda same_dice: self.welcome(rematch(session.host.fork(0), same_dice)))
        return table

    def _make_network_table(self, session: NetworkSession) -> GameTable:
        from sobremesa.desktop.shell.screens.network_game import NetworkTable

        table = NetworkTable(session, self.services)
        self.online.adopt(table)
        self._adopt(table)
        return table

    def _adopt(self, table: GameTable) -> None:
        earlier, self._game_table = self._game_table, table
        if earlier:
            table.carry_on_from(earlier)
        table.changed.connect(self.menus.refresh)
        table.review_asked.connect(self.show_review)
        table.analysis_asked.connect(self.show_analysis)
        table.fork_asked.connect(self._fork)
        table.bar.leave.clicked.connect(self.go_home)

    def _begin(self, plan: Plan) -> None:
        if plan.is_shared:
            self.online.call(lambda together: together.host(plan))
        else:
            self.welcome(plan.start())

    def _sit_down(self, opened: Opened, greets: bool = False) -> None:
        from sobremesa.desktop.shell.kept_game import KeptGame

        self.notices.dismiss()
        self._game_in_mind, self._is_greeting = opened.timeline.game.id, greets
        if self.services.settings["last_game"] != self._game_in_mind:
            self.services.settings["last_game"] = self._game_in_mind
        self._game = game = KeptGame(opened, self.services, self.notices, self.files)
        self._leaving.guard(game)
        self.services.sounds.prepare()
        self.stack.push(partial(self._make_table, game.session))

    def _fork(self, count: int) -> None:
        if self.session:
            self.start_timeline(self.session.host.fork(count))

    def _settings_failed(self, error: OSError) -> None:
        self.notices.add(problems.cannot_write(self.services.settings.document.path, error))

    def leave_for(self, go: Callable[[], object]) -> None:
        if not self._leaving.asks_before(partial(self.leave_for, go)):
            self._close_all()
            go()

    def _close_all(self) -> None:
        self._close_screens()
        self.online.hang_up()

    def _close_screens(self) -> None:
        game, table = self._game, self._game_table
        self._game = self._game_table = None
        self._leaving.guard(None)
        if game and table:
            table.tidy()
        if game:
            game.close(table.picture() if table and table.has_been_shown else None)
        self.stack.clear()

    def _remake(self) -> None:
        makers = self.stack.clear()
        self.appearance.apply()
        self.menus.build()
        for make in makers:
            self.stack.push(make)


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
