"""Looks at a person's move before the Host hears of it, and stops one that would lose too much.

So that a move seldom waits, the likely ones are judged while the person is still thinking.
"""

from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from sobremesa.core.ai.coach import Verdict
from sobremesa.core.game import Action
from sobremesa.desktop.shell.coach.questions import Questions
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import LocalSession
from sobremesa.desktop.table.frame import Play
from sobremesa.host import jobs

OFF = "off"

_SLOW_MS = 500  # a longer wait is mentioned
_MOST_GUESSES = 6
_MOST_REMEMBERED = 20  # games with a level of their own


class Tutor(QObject):
    changed = Signal()
    passed = Signal(object)  # a `Play` that had to wait

    def __init__(self, session: LocalSession, services: Services) -> None:
        super().__init__()
        self._session, self._services = session, services
        self._game = session.autosave.path.stem if session.autosave else ""
        self.questions = Questions(services)
        self.questions.failed.connect(self._fail)
        self._has_failed = False  # it then guesses no more, or the same notice would keep coming
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._slow.timeout.connect(self.changed)
        self._waived: dict[Action, int] = {}  # better moves passed over knowingly, and last in which round
        self._verdicts: dict[Action, Verdict[Any] | None] = {}  # in this position
        self._guesses: list[Action] = []
        self.play: Play | None = None  # that waits, or has been stopped

    @property
    def level(self) -> str:
        """The least size of mistake that it stops, or `OFF`. A scored deal has to ask for a tutor."""
        settings = self._services.settings
        usual: str = OFF if self._session.deal else settings["tutor"]
        chosen = settings.section("tutored").get(self._game)
        return chosen if chosen in (OFF, "mistake", "blunder") else usual

    def set_level(self, level: str) -> None:
        """For this game alone."""
        latest = list(self._services.settings.section("tutored").items())[-_MOST_REMEMBERED:]
        self._services.settings["tutored"] = {**dict(latest), self._game: level}
        self.forget()
        self.changed.emit()

    @property
    def objection(self) -> Verdict[Any] | None:
        """Why `play` has been stopped."""
        return self._verdicts.get(self.play.action) if self.play else None

    @property
    def is_slow(self) -> bool:
        return self.play is not None and self.objection is None and not self._slow.isActive()

    def expect(self, plays: Iterable[Play]) -> None:
        """These may be played next, the likeliest first."""
        actions = [play.action for play in plays if self._is_watched(play)]
        self._guesses = [] if self._has_failed else actions[:_MOST_GUESSES]
        self._work()

    def lets_through(self, play: Play) -> bool:
        """If not, it is `passed` later or gets an `objection`."""
        if not self._is_watched(play):
            return True
        self._session.host.mark_assisted()  # its silence is advice too
        if play.action in self._verdicts and not self._objects(play.action):
            return True
        self.play = play
        if self.objection is None:
            self._slow.start()
            self._work()
        return False

    def think_again(self) -> None:
        self.play = None

    def go_ahead(self) -> None:
        verdict = self.objection
        if verdict and self._has_terms(verdict.best.action):
            self._waived[verdict.best.action] = self._round
        play, self.play = self.play, None
        if play:
            self.passed.emit(play)

    def forget(self) -> None:
        """The position has changed."""
        self.questions.forget()
        self._verdicts, self._guesses, self.play = {}, [], None

    @property
    def _round(self) -> int:
        timeline = self._session.timeline
        return timeline.game.rounds(timeline.state)

    def _has_terms(self, action: Action) -> bool:
        """One without, such as a refusal, is about something else the next time."""
        encoded = self._session.timeline.game.actions.encode(action)
        return any(value for name, value in encoded.items() if name != "type")

    def _fail(self) -> None:
        self._has_failed = True
        self.go_ahead()

    def _is_watched(self, play: Play) -> bool:
        replica = self._session.replica
        return self.level != OFF and play.seat == replica.to_act and replica.legal(play.seat) != [play.action]

    def _objects(self, action: Action) -> bool:
        verdict, scale = self._verdicts[action], self.questions.scale
        least = scale.mistake if self.level == "mistake" else scale.blunder
        if verdict is None or verdict.loss < least:
            return False
        better = verdict.best.action
        is_waived = better in self._waived and self._round <= self._waived[better] + 1
        if is_waived:
            self._waived[better] = self._round
        return not is_waived

    def _work(self) -> None:
        """One question at a time, so that the move itself is never far back in the queue."""
        wanted = [self.play.action] if self.play else self._guesses
        action = next((action for action in wanted if action not in self._verdicts), None)
        if action is not None and not self.questions.is_open:
            replica = self._session.replica
            self.questions.ask(
                partial(self._hear, action), jobs.judge, replica.position(), replica.to_act, action
            )

    def _hear(self, action: Action, verdict: Verdict[Any] | None) -> None:
        self._verdicts[action] = verdict
        if verdict:
            self._verdicts.setdefault(verdict.best.action, None)
        play = self.play
        if play is None or play.action not in self._verdicts:
            self._work()
        elif self._objects(play.action):
            self._slow.stop()
            self.changed.emit()
        else:
            self.play = None
            self.passed.emit(play)
