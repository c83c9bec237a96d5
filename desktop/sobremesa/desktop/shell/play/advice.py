"""The coach at the table: hints, what a trade would do, and what a bot would take."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from sobremesa.core.ai.bot import Quote
from sobremesa.core.ai.coach import Advice
from sobremesa.core.positions import position_of
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.narration import Narrator
from sobremesa.desktop.shell.play.coach_job import CoachJob
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.table.board import AnyPresenter
from sobremesa.desktop.table.frame import AnyFrame, Command, Play
from sobremesa.host import jobs

_TOO_SMALL_TO_SHOW = 0.05
_QUOTING_SECONDS = 1.0


def worth_in_words(presenter: AnyPresenter, worth: float) -> str:
    if presenter.judged_in_chances:
        return tr("{figure}% more chance of winning", figure=number(100 * worth, 1))
    return tr("{figure} more points expected", figure=number(worth, 1))


def lead_in_words(presenter: AnyPresenter, worth: float) -> str:
    """How far a hint is ahead of the next best move."""
    if worth * (100 if presenter.judged_in_chances else 1) < _TOO_SMALL_TO_SHOW:
        return tr("the next best is about as good")
    if presenter.judged_in_chances:
        return tr("wins {figure}% more often than the next best", figure=number(100 * worth, 1))
    return tr("{figure} points better than the next best", figure=number(worth, 1))


class Adviser(QObject):
    changed = Signal()

    def __init__(self, session: Session, services: Services) -> None:
        super().__init__()
        self._session = session
        self._services = services
        self._jobs: list[CoachJob] = []
        self.hint: Advice[Any] | None = None
        self._lead = 0.0
        self.is_thinking = False

    def ask_for_hint(self) -> None:
        if not self.is_thinking and self.hint is None:
            self.is_thinking = True
            self._ask(partial(jobs.advise, self._session.replica.position(), 2), self._take_hint)
            self.changed.emit()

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

    def decorate(self, frame: AnyFrame, narrator: Narrator[Any, Any, Any], presenter: AnyPresenter) -> None:
        seat, hint = self._session.replica.to_act, self.hint
        if self.is_thinking:
            frame.prompt = tr("The coach is thinking…")
        elif hint is not None and seat is not None:
            move = narrator.action(frame.state, seat, hint.action)
            reason = narrator.advice(frame.state, seat, hint)
            frame.prompt = tr("Hint: {move}. {reason}", move=move, reason=reason)
            frame.prompt += f" ({lead_in_words(presenter, self._lead)})"
            frame.tools = [Command(tr("Play it"), Play(seat, hint.action), "check")]

    def forget(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()
        self.hint, self.is_thinking = None, False

    def _ask(self, call: Callable[[], object], on_answer: Callable[[Any], None]) -> None:
        def hear(answer: Any) -> None:
            self._session.host.mark_assisted()
            on_answer(answer)
            self.changed.emit()

        job = CoachJob(self._services)
        job.answered.connect(hear)
        job.failed.connect(self._fail)
        job.ask(call)
        self._jobs.append(job)

    def _take_hint(self, advice: list[Advice[Any]]) -> None:
        self.hint, self._lead, self.is_thinking = advice[0], advice[0].value - advice[-1].value, False

    def _fail(self) -> None:
        self.is_thinking = False
        self.changed.emit()
