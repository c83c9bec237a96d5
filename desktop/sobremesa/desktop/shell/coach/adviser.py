"""The coach at the table: hints, what a trade would do, and what a bot would take."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from sobremesa.core.ai.bot import Quote
from sobremesa.core.ai.coach import Advice, Scale
from sobremesa.core.log import Move
from sobremesa.core.positions import position_of
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.coach.notes import Notes
from sobremesa.desktop.shell.coach.questions import Questions
from sobremesa.desktop.shell.play.coach_job import CoachJob
from sobremesa.desktop.shell.play.coaching import Coaching
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.table.board import AnyBoard
from sobremesa.desktop.table.frame import AnyFrame, Command
from sobremesa.host import jobs

_QUOTING_SECONDS = 1.0


class Adviser(QObject):
    changed = Signal()

    scale: Scale  # of the hint

    def __init__(self, session: Session, board: AnyBoard, services: Services) -> None:
        super().__init__()
        self._session = session
        self._board = board
        self._services = services
        self._jobs: list[CoachJob] = []
        self._questions = Questions(services)
        self._questions.failed.connect(self._fail)
        self.hint: Advice[Any] | None = None
        self.coaching: Coaching | None = None
        self._is_provisional = False  # the hint is what is left of the last

    @property
    def is_thinking(self) -> bool:
        return self._questions.is_open

    def ask_for_hint(self) -> None:
        if not self.is_thinking and self.hint is None:
            self._think()
            self.changed.emit()

    def show_hint(
        self, scale: Scale, best: Advice[Any], other: Advice[Any] | None = None, is_next_best: bool = True
    ) -> None:
        """The `other` is the next best, or else the move that the person had in mind."""
        self.hint, self.coaching = best, self.notes(scale).hint(best, other, is_next_best)
        self.scale, self._is_provisional = scale, False

    def notes(self, scale: Scale) -> Notes:
        game, state = self._session.timeline.game, self._session.timeline.state
        return Notes(self._board, game.copy(state), game.to_act(state), scale)

    def follow(self, move: Move) -> None:
        """Whoever plays a hint's first action is shown the rest, which the coach then looks at afresh."""
        hint = self.hint
        self.forget()
        if (
            hint
            and hint.actions[1:]
            and (move.seat, move.action) == (self._session.replica.to_act, hint.action)
        ):
            self.show_hint(self.scale, Advice(hint.actions[1:], hint.value, []))
            self._is_provisional = True

    def catch_up(self) -> None:
        """The table has come to rest."""
        if self._is_provisional and not self.is_thinking:
            self._think()

    def appraise(self, state: Any, on_answer: Callable[[list[float]], None]) -> None:
        timeline = self._session.timeline
        self._ask(
            partial(jobs.appraise, position_of(timeline.game, state, timeline.setup.options)), on_answer
        )

    def ask_price(
        self, bot: str, seat: int, about: Any, on_answer: Callable[[Quote[Any] | None], None]
    ) -> None:
        """That is haggling, and no help from the coach."""
        codec, position = self._session.timeline.game.actions, self._session.replica.position()

        def hear(answer: jobs.EncodedQuote) -> None:
            terms, reason, amount = answer
            on_answer(Quote([codec.decode(each, len(position["players"])) for each in terms], reason, amount))
            self.changed.emit()

        job = CoachJob(self._services)
        job.answered.connect(hear)
        job.failed.connect(lambda: on_answer(None))
        job.failed.connect(self.changed)
        job.ask(partial(jobs.quote, position, bot, seat, codec.encode(about), _QUOTING_SECONDS))
        self._jobs.append(job)

    def decorate(self, frame: AnyFrame) -> None:
        if line := self.coaching and self.coaching.advised:
            label = tr("Play step 1") if len(line.steps) > 1 else tr("Play it")
            frame.tools = [Command(label, line.first_play, "check")]
        elif self.is_thinking:
            frame.prompt = tr("The coach is thinking…")

    def forget(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()
        self.hint = self.coaching = None
        self._is_provisional = False
        self._questions.forget()

    def close(self) -> None:
        self.forget()
        self._questions.close()

    def _ask(self, call: Callable[[], object], on_answer: Callable[[Any], None]) -> None:
        def hear(answer: Any) -> None:
            self._session.host.mark_assisted()
            on_answer(answer)
            self.changed.emit()

        job = CoachJob(self._services)
        job.answered.connect(hear)
        job.ask(call)
        self._jobs.append(job)

    def _think(self) -> None:
        self._questions.ask(self._hear_hint, jobs.advise, self._session.replica.position(), 2)

    def _hear_hint(self, found: list[Advice[Any]]) -> None:
        if not self._is_provisional:  # or else the table has been told of it
            self._session.host.mark_assisted()
        self.show_hint(self._questions.scale, found[0], found[1] if found[1:] else None)
        self.changed.emit()

    def _fail(self) -> None:
        self._is_provisional = False
        self.changed.emit()
