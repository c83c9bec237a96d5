"""The analysis board: the best turns at any moment of a game, and room to try a line for any player."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout

from sobremesa.core.ai.coach import Advice, Verdict
from sobremesa.core.game import NOBODY
from sobremesa.core.log import Move
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.coach import words
from sobremesa.desktop.shell.coach.notes import Notes
from sobremesa.desktop.shell.coach.questions import Questions
from sobremesa.desktop.shell.coach.trial_table import TrialTable, scratch_copy
from sobremesa.desktop.shell.play.coaching import Coaching
from sobremesa.desktop.shell.play.history import History
from sobremesa.desktop.shell.screens.coach.best_turns import BestTurns
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets import style
from sobremesa.desktop.shell.widgets.controls import Button, row, stack_if
from sobremesa.desktop.table import chalk
from sobremesa.desktop.table.frame import AnyFrame, Command, Play, Sprite
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.host import jobs

_TURNS = 3
_PANEL_WIDTH, _PANEL_HEIGHT = 0.222, 0.24  # shares of the screen, beside the board or under it


@dataclass
class _Findings:
    """About one position, as far as the coach has got."""

    turns: list[Advice[Any]] = field(default_factory=list)
    worths: dict[tuple[int, ...], float] | None = None
    verdict: Verdict[Any] | None = None  # on the game's own move
    is_done: bool = False


class AnalysisTable(TrialTable):
    def __init__(self, timeline: AnyTimeline, moment: int, services: Services) -> None:
        super().__init__(scratch_copy(timeline), services)
        self._game_moves = list(self.timeline.moves)
        self.branch: int | None = None  # how many moves a trial line shares with the game
        self._findings: dict[int, _Findings] = {}  # by moment
        self._coaching: Coaching | None = None
        self._questions = Questions(services)
        self._questions.failed.connect(self._finish)

        self.turns = BestTurns()
        self.turns.chosen.connect(self._choose)
        self.turns.shows_worths.toggled.connect(self.refresh)
        self.history = History(self.board)
        self.history.moment_picked.connect(self.show_moment)
        self.side.add_page(tr("History"), self.history)
        self.previous = Button(tr("One move back"), partial(self.step, -1), "previous", "icon")
        self.next = Button(tr("One move on"), partial(self.step, 1), "next", "icon")
        self.restore = Button(tr("Back to the real moves"), self.return_to_game, "history")
        for button in (self.restore, self.previous, self.next):
            self.bar.fixed.addWidget(button)
        self.bar.keep_brief(self.restore)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(self.next.click)
        outer = self.layout()
        assert isinstance(outer, QBoxLayout)
        self._beside = row(self.view, self.turns, gap=0)
        outer.insertLayout(0, self._beside, 1)
        self.history.retell()
        self.show_moment(moment)

    @property
    def findings(self) -> _Findings:
        return self._findings.setdefault(self.moment, _Findings())

    @property
    def game_move(self) -> Move | None:
        """What was really played here."""
        is_real = self.branch is None or self.moment <= self.branch
        return self._game_moves[self.moment] if is_real and self.moment < len(self._game_moves) else None

    def show_moment(self, moment: int) -> None:
        self.go_to(moment)
        self._arrive()
        if self.isVisible():
            self.settle()

    def step(self, direction: int) -> None:
        self.show_moment(max(0, min(self.moment + direction, self.timeline.cursor)))

    def undo(self) -> None:
        self.step(-1)

    def return_to_game(self) -> None:
        if (branch := self.branch) is not None:
            self._forget_after(branch)
            self.timeline.seek(branch)
            self.timeline.drop_undone()
            self.timeline.moves += self._game_moves[branch:]
            self.timeline.seek(len(self._game_moves))
            self.branch = None
            self.history.retell()
            self.show_moment(min(branch, self.moment))

    def attempt(self, play: Play) -> None:
        since = self.moment
        self.branch = since if self.branch is None else min(since, self.branch)
        self._forget_after(since)
        for action in (play.action, *play.then):
            if not self.allows(Play(play.seat, action)):
                break
            self.perform(play.seat, action)
        self.history.retell()
        self._arrive()
        self.show_moves_since(since)

    def coaching(self) -> Coaching | None:
        return self._coaching

    def chalked(self) -> list[Sprite]:
        worths = self.findings.worths if self.turns.shows_worths.isChecked() else None
        labels = self.board.worth_labels(self.frame, self.to_act, worths) if worths else []
        return [*chalk.labels(self.frame, labels, self.view.least_text), *super().chalked()]

    def place_card(self) -> None:
        """The panel has the note."""

    def decorate(self, frame: AnyFrame) -> None:
        super().decorate(frame)
        if line := self._coaching and self._coaching.advised:
            first, *then = (action for step in line.steps for action in step.actions)
            frame.tools = [
                *frame.tools,
                Command(tr("Play this turn"), Play(line.seat, first, tuple(then)), "play"),
            ]
        frame.shortcuts[Qt.Key.Key_PageUp] = partial(self.step, -1)
        frame.shortcuts[Qt.Key.Key_PageDown] = partial(self.step, 1)

    def shown(self) -> None:
        self.previous.setEnabled(self.moment > 0)
        self.next.setEnabled(self.moment < self.timeline.cursor)
        self.restore.setEnabled(self.branch is not None)

    def back_out(self) -> None:
        if self.branch is None:
            self.closed.emit()
        else:
            self.return_to_game()

    def leave(self) -> None:
        super().leave()
        self._questions.close()

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        is_under = style.is_upright(self.width(), self.height()) or self.width() < style.DESIGN_WIDTH
        stack_if(self._beside, is_under)
        self.turns.lie_flat(is_under)
        if is_under:
            self.turns.setFixedSize(self.width(), round(self.height() * _PANEL_HEIGHT))
        else:
            self.turns.setMaximumHeight(self.height())
            self.turns.setMinimumHeight(0)
            self.turns.setFixedWidth(round(self.width() * _PANEL_WIDTH))
        super().resizeEvent(event)

    def _forget_after(self, moment: int) -> None:
        self._findings = {count: found for count, found in self._findings.items() if count <= moment}

    def _arrive(self) -> None:
        self._questions.forget()
        self.history.follow(None if self.moment == self.timeline.cursor else self.moment)
        self.turns.clear()
        self._ask_on()

    def _ask_on(self) -> None:
        """The turns first, then the worths, then what the game's own move was worth."""
        found, seat, move = self.findings, self.to_act, self.game_move
        if seat == NOBODY or found.is_done:
            found.is_done = True
        elif not found.turns:
            self._questions.ask(partial(self._hear, "turns"), jobs.advise, self.position(), _TURNS)
        elif found.worths is None:
            self._questions.ask(partial(self._hear, "worths"), jobs.worths, self.position(), seat)
        elif move and self.allows(Play(move.seat, move.action)):
            self._questions.ask(
                partial(self._hear, "verdict"), jobs.judge, self.position(), move.seat, move.action
            )
        else:
            found.is_done = True
        self._list_turns()

    def _hear(self, part: str, answer: object) -> None:
        setattr(self.findings, part, answer)
        self.findings.is_done = part == "verdict" or not self.findings.turns
        self._ask_on()
        self.refresh()

    def _finish(self) -> None:
        self.findings.is_done = True
        self._list_turns()

    def _lines(self) -> list[Advice[Any]]:
        turns, verdict = self.findings.turns, self.findings.verdict
        is_listed = verdict is None or any(turn.action == verdict.played.action for turn in turns)
        return turns if is_listed or verdict is None else [*turns, verdict.played]

    def _notes(self) -> Notes:
        return Notes(self.board, self.state, self.to_act, self._questions.scale)

    def _list_turns(self) -> None:
        narrator, seat, move, lines = self.board.narrator, self.to_act, self.game_move, self._lines()
        where = narrator.progress(self.state)
        if self.branch is not None and self.moment > self.branch:
            where = tr("{progress} · your own line, with other dice", progress=where)
        if seat == NOBODY:
            self.turns.show_place(tr("The game is over."), where, "")
        else:
            title = tr("Best turns for {name}", name=self.board.seats[seat].name)
            self.turns.show_place(title, where, narrator.worths_legend(seat))
        entries = []
        for line in lines:
            notes = self._notes()
            gap = line.value - lines[0].value
            figure = tr("Best") if line is lines[0] else words.change(notes.scale, gap)
            if move and (move.seat, move.action) == (seat, line.action):
                figure = tr("{figure} · played in the game", figure=figure)
            first, *then = notes.line(line.actions).steps
            more = " " + tr("Then: {move}", move=then[0].words) + ("…" if then[1:] else ".") if then else ""
            entries.append(f"{figure}\n{first.words}.{more}")
        self.turns.list_turns(entries, is_thinking=not (entries or self.findings.is_done))
        self._write()

    def _choose(self) -> None:
        self.board.reset()
        self._write()
        self.refresh()

    def _write(self) -> None:
        lines, index = self._lines(), self.turns.index
        self._coaching = None
        if index < len(lines):
            self._coaching = self._notes().advice(tr("This turn"), lines[index])
        self.turns.note.show_note(self._coaching.note if self._coaching else ())
