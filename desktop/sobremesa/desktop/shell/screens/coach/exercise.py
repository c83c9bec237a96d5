"""Find the better move: a position, whose turn the player plays and the coach judges."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Signal

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.ai.coach import Advice, Verdict
from sobremesa.core.chance import Chance
from sobremesa.core.fields import Json
from sobremesa.core.game import Action
from sobremesa.core.log import Labels, Player, Setup
from sobremesa.core.registry import find_game
from sobremesa.core.timeline import AnyTimeline, Timeline
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.coach import words
from sobremesa.desktop.shell.coach.notes import Notes, steps
from sobremesa.desktop.shell.coach.questions import Questions
from sobremesa.desktop.shell.coach.trial_table import TrialTable
from sobremesa.desktop.shell.play.coaching import Coaching, Line
from sobremesa.desktop.shell.play.late_clicks import LateClicks
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.note import Kind, Row, Tone
from sobremesa.desktop.table.frame import AnyFrame, Command, Do, Play
from sobremesa.host import jobs


@dataclass(frozen=True)
class Exercise:
    position: Json  # for its seat `to_act`
    title: str
    prompt: str
    moral: str = ""  # shown with the answer
    gap: float = 0.0  # from the best move to the next; a turn passes if it loses less than half of that
    next_label: str = ""
    labels: Labels | None = None  # of the game that it comes from
    played: Action | None = None  # in that game
    clue: str = ""  # after a worse turn, in place of the coach's
    is_solved_by: Callable[[list[Action]], bool] | None = (
        None  # a lesson's idea, without which no turn passes
    )


class Stage(Enum):
    TRYING = auto()
    WAITING = auto()  # for the verdict on the turn's last action
    WRONG = auto()
    SOLVED = auto()
    ANSWERED = auto()  # by the coach


class ExerciseTable(TrialTable):
    decided = Signal(bool)  # once: whether the first try was right
    finished = Signal()

    def __init__(self, exercise: Exercise, services: Services) -> None:
        super().__init__(_timeline(exercise, services), services)
        self.exercise, self.seat = exercise, self.to_act
        self.board.reseat([self.seat])
        self.stage = Stage.TRYING
        self.answer: Advice[Any] | None = None
        self._start = self.state
        self._tried: list[tuple[Json, Action]] = []  # in this attempt, each with its position
        self._verdicts: list[Verdict[Any] | None] = []  # on the first of those
        self._is_decided = False
        self._footnote = ""
        self._coaching: Coaching | None = None
        self._answering, self._judging = Questions(services), Questions(services)
        self._judging.failed.connect(self.try_again)
        self._answering.failed.connect(self.try_again)
        self._late_clicks = LateClicks()
        self._late_clicks.buttons_changed()  # where "Next" was, there may now be a move
        self.offer_moves(self._possible_plays)
        self._lists_moves = False  # in place of the coach's card
        self._ask_for_answer()

    @property
    def is_judging(self) -> bool:
        return self._judging.is_open

    def set_footnote(self, text: str) -> None:
        self._footnote = text
        self._enter(self.stage)

    def try_again(self) -> None:
        self._judging.forget()
        self._tried, self._verdicts = [], []
        self._rewind(Stage.TRYING)

    def undo(self) -> None:
        self.try_again()

    def show_answer(self) -> None:
        self._judging.forget()
        self._rewind(Stage.ANSWERED)
        self._decide(False)

    def attempt(self, play: Play) -> None:
        if self.stage is Stage.WAITING:
            return
        if self.stage is not Stage.TRYING:  # the answer too may be played out
            self._tried, self._verdicts = [], []
        stage, since = Stage.TRYING, self.moment
        for action in (play.action, *play.then):
            if stage is Stage.WAITING or not self.allows(Play(self.seat, action)):
                break
            self._tried.append((self.position(), action))
            if self._ends_turn(action):  # it is not played, as its dice would only distract
                stage = Stage.WAITING
                self.view.leave_lying()
            else:
                self.perform(self.seat, action)
        self.stage, self._coaching = stage, None
        self.show_moves_since(since)
        self._judge_on()
        self.refresh()

    def coaching(self) -> Coaching:
        self._coaching = self._coaching or self._write()
        return self._coaching

    def decorate(self, frame: AnyFrame) -> None:
        super().decorate(frame)
        answer = Command(tr("See the answer"), self.show_answer, "hint")
        if self.stage is Stage.TRYING:
            again = [Command(tr("Start again"), self.try_again, "undo")] if self._tried else []
            frame.tools = [*frame.tools, *again, answer]
        elif self.stage is Stage.WRONG:
            frame.prompt, frame.tools = tr("There is something better."), [answer]
            frame.primary = Command(tr("Try again"), self.try_again)
        elif self.stage is Stage.WAITING or self.answer is None:
            frame.prompt, frame.tools, frame.primary = tr("The coach is thinking…"), [], None
        else:
            frame.prompt = (
                tr("Well done!") if self.stage is Stage.SOLVED else tr("This is how the coach would play.")
            )
            frame.tools = [Command(tr("Try again"), self.try_again, "undo")]
            frame.primary = Command(self.exercise.next_label or tr("Next"), lambda: self.finished.emit())

    def shown(self) -> None:
        self._late_clicks.shown()
        self.moves.refresh()

    def obey(self, do: Do, at: QPointF, is_deliberate: bool) -> None:
        if is_deliberate or not self._late_clicks.is_late(self.seat, is_shared=False):
            super().obey(do, at, is_deliberate)

    def list_moves(self) -> None:
        if self.stage is Stage.TRYING:
            self._lists_moves = True
            self.settle()
            super().list_moves()

    def place_side(self, rect: QRectF) -> None:
        super().place_side(rect if self._lists_moves else QRectF())

    def place_card(self) -> None:
        if self._lists_moves:
            self.card.hide()
        else:
            super().place_card()

    def back_out(self) -> None:
        if self._lists_moves:
            self._close_list()
            self.refresh()
        elif self._tried and self.stage in (Stage.TRYING, Stage.WRONG):
            self.try_again()
        else:
            self.closed.emit()

    def leave(self) -> None:
        super().leave()
        self._answering.close()
        self._judging.close()

    def _possible_plays(self) -> list[Play]:
        actions = self.game.legal(self.state, self.seat) if self.stage is Stage.TRYING else []
        return [Play(self.seat, action) for action in actions]

    def _close_list(self) -> None:
        if self._lists_moves:
            self._lists_moves = False
            self.view.setFocus()

    def _ask_for_answer(self) -> None:
        """Its reasons are weighed against the move of the game, if there was one."""
        position, played = self.exercise.position, self.exercise.played
        if played is None:
            self._answering.ask(lambda found: self._hear_answer(found[0]), jobs.advise, position, 1)
        else:
            self._answering.ask(
                lambda verdict: self._hear_answer(verdict.best), jobs.judge, position, self.seat, played
            )

    def _hear_answer(self, answer: Advice[Any]) -> None:
        self.answer = answer
        self._enter(self.stage)

    def _ends_turn(self, action: Action) -> bool:
        after = self.game.copy(self.state)
        events = self.game.perform(after, self.seat, action, Chance(0))
        return self.game.to_act(after) != self.seat or any(map(self.game.reveals, events))

    def _judge_on(self) -> None:
        if len(self._verdicts) < len(self._tried) and not self.is_judging:
            position, action = self._tried[len(self._verdicts)]
            self._judging.ask(self._hear_verdict, jobs.judge, position, self.seat, action)

    def _hear_verdict(self, verdict: Verdict[Any] | None) -> None:
        self._verdicts.append(verdict)
        if self._loses_too_much():
            del self._tried[len(self._verdicts) :]
            self._conclude(Stage.WRONG)
        elif len(self._verdicts) < len(self._tried):
            self._judge_on()
        elif self._has_the_idea():
            self._conclude(Stage.SOLVED)
        elif self.exercise.is_solved_by:
            if self.stage is Stage.WAITING:  # with a harmless offer, say
                self._conclude(Stage.WRONG)
        elif self.stage is Stage.WAITING or (verdict and self._is_complete(verdict.played)):
            self._conclude(Stage.SOLVED)

    def _loses_too_much(self) -> bool:
        scale = self._judging.scale
        return self._loss() >= max(scale.slip, min(self.exercise.gap / 2, scale.blunder))

    def _has_the_idea(self) -> bool:
        is_solved_by = self.exercise.is_solved_by
        return is_solved_by is not None and is_solved_by([action for _, action in self._tried])

    def _is_complete(self, line: Advice[Any]) -> bool:
        """Whether nothing worth telling follows its first action, which was the last to be played."""
        told = Line.of(self.board, self.timeline.state_at(self.moment - 1), self.seat, line.actions).steps
        return sum(len(step.actions) for step in told) == 1

    def _loss(self) -> float:
        return sum(verdict.loss for verdict in self._verdicts if verdict)

    def _conclude(self, stage: Stage) -> None:
        self.services.sounds.play("good-news" if stage is Stage.SOLVED else "refused")
        self._late_clicks.buttons_changed()
        self._rewind(stage)
        self._decide(stage is Stage.SOLVED)

    def _decide(self, is_right: bool) -> None:
        if not self._is_decided:
            self._is_decided = True
            self.decided.emit(is_right)

    def _rewind(self, stage: Stage) -> None:
        if stage in (Stage.SOLVED, Stage.ANSWERED) and not (self.answer or self._answering.is_open):
            self._ask_for_answer()
        self._close_list()
        self.view.clear_lying(was_taken=False)
        self.go_to(0)
        self._enter(stage)

    def _enter(self, stage: Stage) -> None:
        self.stage, self._coaching = stage, None
        if self.isVisible():
            self.refresh()

    def _clue(self, notes: Notes) -> Row:
        if self._has_the_idea():
            return Row(Kind.TEXT, tr("That is the idea, but there is a better way to play it."))
        if self.exercise.clue:
            return Row(Kind.TEXT, self.exercise.clue)
        return notes.clue(max(filter(None, self._verdicts), key=lambda verdict: verdict.loss))

    def _write(self) -> Coaching:
        exercise, tried = self.exercise, [action for _, action in self._tried]
        footnote = (Row(Kind.ASIDE, self._footnote),) if self._footnote else ()
        if self.stage is Stage.WRONG:
            notes = Notes(self.board, self._start, self.seat, self._judging.scale)
            line, figure = notes.line(tried), words.change(notes.scale, -self._loss())
            title = Row(Kind.TITLE, tr("Not that"), figure, tone=Tone.BAD)
            if not self._loses_too_much():
                title = Row(Kind.TITLE, tr("That settles nothing"))
            return Coaching((title, *steps(line, Tone.BAD), self._clue(notes), *footnote), played=line)
        if self.stage in (Stage.SOLVED, Stage.ANSWERED) and self.answer:
            notes = Notes(
                self.board, self._start, self.seat, self._answering.scale, exercise.played is not None
            )
            more = [Row(Kind.TEXT, exercise.moral)] if exercise.moral else []
            answer = self.answer
            if exercise.is_solved_by:  # the coach's reasons would bury the lesson's
                answer = Advice(answer.actions, answer.value, [])
            if self.stage is Stage.ANSWERED:
                return notes.advice(tr("The answer"), answer, *more, *footnote)
            if any(action not in self.answer.actions for action in tried):
                more.append(Row(Kind.ASIDE, tr("That is the coach’s way. Yours is about as good.")))
            return notes.advice(tr("Right!"), answer, *more, *footnote, tone=Tone.GOOD)
        task = Coaching((Row(Kind.TITLE, exercise.title), Row(Kind.TEXT, exercise.prompt), *footnote))
        if exercise.played is None:
            return task
        line = Line.of(self.board, self._start, self.seat, [exercise.played])
        in_game = Row(Kind.TEXT, tr("In the game: {move}.", move=line.steps[0].words), tone=Tone.BAD)
        return replace(task, note=(*task.note, in_game), played=None if self._tried else line)


def _timeline(exercise: Exercise, services: Services) -> AnyTimeline:
    position, game = exercise.position, find_game(exercise.position["game"])
    me, rivals = services.profiles.current, iter(reversed(NAMES.values()))
    players = tuple(
        Player(me.seat_name, "", me.token) if seat == position["to_act"] else Player(next(rivals))
        for seat in range(len(position["players"]))
    )
    setup = Setup(0, game.options.resolve(position.get("options", {})), position=position)
    return Timeline(game, setup, exercise.labels or Labels(players), [])
