"""Leads from one step of learning a game to the next. What a step needs is imported when it is taken."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.screens.learning.path import LearningPath
from sobremesa.desktop.shell.screens.learning.progress import COACHED_GAME, LESSON, Progress
from sobremesa.desktop.strategy import find_ideas, find_problem
from sobremesa.desktop.table.lesson import Attempt

if TYPE_CHECKING:
    from sobremesa.core.match import AnyMatch
    from sobremesa.desktop.shell.screen_stack import ScreenStack
    from sobremesa.desktop.shell.screens.game import GameTable
    from sobremesa.desktop.shell.services import Services
    from sobremesa.desktop.shell.widgets.notices import Notices


class Classroom(Protocol):
    """What a course asks of its window."""

    services: Services
    stack: ScreenStack
    notices: Notices

    @property
    def table(self) -> GameTable | None: ...
    def course(self, game_id: str) -> Course: ...
    def go_home(self) -> None: ...
    def leave_for(self, go: Callable[[], object]) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def welcome(self, match: AnyMatch) -> None: ...


class Course:
    def __init__(self, game_id: str, window: Classroom) -> None:
        self._game_id, self._window = game_id, window
        self._services, self._stack = window.services, window.stack

    @property
    def _progress(self) -> Progress:
        return Progress(self._game_id, self._services)

    def show_path(self) -> None:
        def make() -> LearningPath:
            page = LearningPath(self._game_id, self._services)
            page.step_asked.connect(lambda step: self._take(step))
            page.rules_asked.connect(lambda: self.show_rules())
            page.other_game_asked.connect(lambda other: self._window.course(other).show_path())
            return page

        self._stack.push(make)

    def show_rules(self) -> None:
        from sobremesa.desktop.shell.screens.learning.rules import RulesPage

        def make() -> RulesPage:
            page = RulesPage(self._game_id)
            page.other_game_asked.connect(lambda other: self._window.course(other).show_rules())
            return page

        self._stack.push(make)

    def show_lesson(self, number: int = 0, attempt: Attempt = Attempt.FIRST) -> None:
        from sobremesa.desktop.shell.screens.learning.lesson import LessonTable

        def make() -> LessonTable:
            table = LessonTable(self._game_id, number, self._services, attempt)
            if table.is_last:
                table.completed.connect(partial(self._progress.finish, LESSON))
            onward = (
                partial(self._take, COACHED_GAME) if table.is_last else partial(self.show_lesson, number + 1)
            )
            table.finished.connect(lambda: onward())
            table.retry_asked.connect(lambda again: self.show_lesson(number, again))
            table.bar.leave.clicked.connect(self._window.go_home)
            return table

        self._window.leave_for(lambda: self._stack.push(make))

    def show_idea(self, number: int) -> None:
        from sobremesa.desktop.shell.screens.coach.exercise import Exercise, ExerciseTable
        from sobremesa.desktop.shell.screens.setup.remembered import local_scenery

        def make() -> ExerciseTable:
            idea, *later = find_ideas(self._game_id)[number:]
            problem = find_problem(self._game_id, idea.id)
            options = {**problem.position["options"], **local_scenery(self._game_id)}
            exercise = Exercise(
                {**problem.position, "options": options},
                idea.title,
                idea.prompt,
                idea.moral,
                problem.gap,
                tr("Next lesson") if later else tr("All lessons"),
                clue=idea.clue,
                is_solved_by=problem.is_solved_by,
            )
            table, finish = ExerciseTable(exercise, self._services), partial(self._progress.finish, idea.id)
            table.decided.connect(lambda is_right: finish() if is_right else None)
            table.finished.connect(finish)
            table.finished.connect(lambda: self.show_idea(number + 1) if later else self._stack.pop())
            table.closed.connect(self._stack.pop)
            return table

        self._stack.push(make)

    def _take(self, step: str) -> None:
        if step == LESSON:
            self.show_lesson()
        elif step != COACHED_GAME:
            self.show_idea([idea.id for idea in find_ideas(self._game_id)].index(step))
        elif save := self._progress.game_in_play():
            self._stack.pop_to_bottom()  # it may be the open game
            self._window.open_file(save)
        else:
            self._window.leave_for(self._start_coached_game)

    def _start_coached_game(self) -> None:
        from sobremesa.desktop.shell.screens.local_game import LocalTable
        from sobremesa.desktop.shell.screens.setup.remembered import first_plan

        plan = first_plan(self._game_id, self._services.settings)
        plan.seat_at_the_computer(self._services.profiles.current)
        match = plan.start()
        match.timeline.labels = replace(match.timeline.labels, assisted=True)
        self._window.welcome(match)
        table = self._window.table
        assert isinstance(table, LocalTable) and table.session.autosave and table.welcome
        table.tutor.set_level("mistake")
        self._progress.begin_game(table.session.autosave.path)
        notice = self._window.notices.add(
            tr(
                "In this game the tutor stops a mistake before it is played, and Hint shows a good turn and "
                "why. It does not count for your rating."
            )
        )
        table.welcome.finished.connect(notice.hide)  # it lies over the board
