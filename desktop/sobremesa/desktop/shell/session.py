"""An open game: whoever decides it, here or on another machine, and the Replica that the screens read."""

import math
from collections.abc import Sequence
from pathlib import Path
from time import monotonic
from typing import Protocol

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from sobremesa.core.game import Action
from sobremesa.core.log import Move
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.settings import EFFORT
from sobremesa.desktop.table.frame import Play
from sobremesa.host.autosave import Autosave
from sobremesa.host.host import Host, Script
from sobremesa.host.replica import Replica
from sobremesa.host.updates import Jumped, Moved, Relabelled, Update
from sobremesa.host.who_moves_when import Attention, Tempo


class Authority(Protocol):
    """What any table may ask of a Host, wherever that runs."""

    def submit(self, seat: int, action: Action, after: int, then: Sequence[Action] = ()) -> object: ...
    def leave_limit(self, seat: int, limit: int | None, after: int) -> object: ...
    def answer(self, seat: int, agrees: bool) -> object: ...
    def undo(self) -> object: ...
    def set_tempo(self, tempo: Tempo) -> object: ...
    def resume(self) -> object: ...
    def attend(self, attention: Attention, revision: int) -> None: ...
    def mark_assisted(self) -> None: ...
    def fork(self, count: int) -> AnyTimeline: ...
    def save_as(self, path: Path) -> None: ...


class Session(QObject):
    moved = Signal(object, object)  # the move, and a copy of the state before it
    jumped = Signal()  # by an undo or a redo
    reseated = Signal()
    told = Signal(object)  # a piece of `News`
    updated = Signal()  # after each of the above, and after a change of status alone

    host: Authority
    replica: Replica

    def __init__(self) -> None:
        super().__init__()
        self.autosave: Autosave | None = None
        self.sent: Play | None = None  # until it is answered
        self.was_move_sent = False  # whether the last move came of a play that was made here
        self._expected: list[tuple[int, Action]] = []

    @property
    def timeline(self) -> AnyTimeline:
        return self.replica.timeline

    def submit(self, play: Play) -> None:
        self.sent, self.was_move_sent = play, False
        self._expected = [(play.seat, action) for action in (play.action, *play.then)]
        self.host.submit(play.seat, play.action, self.replica.revision, play.then)

    def forget_sent(self) -> None:
        self.sent, self._expected = None, []

    def hear(self, update: Update) -> None:
        timeline, players = self.timeline, self.timeline.labels.players
        before = timeline.game.copy(timeline.state) if isinstance(update.content, Moved) else None
        self.replica.take(update)
        match update.content:
            case Moved(move):
                self.was_move_sent = self._was_expected(move)
                self.moved.emit(timeline.moves[-1], before)
            case Jumped():
                self.jumped.emit()
            case Relabelled(labels):
                if labels.players != players:
                    self.reseated.emit()
            case news if news is not None:
                self.told.emit(news)
        self.updated.emit()

    def _was_expected(self, move: Move) -> bool:
        is_expected = self._expected[:1] == [(move.seat, move.action)]
        self._expected = self._expected[1:] if is_expected else []
        return is_expected


class LocalSession(Session):
    """Its Host is run by Qt's event loop, and answers at once."""

    _alarm_set = Signal(object)

    host: Host

    def __init__(
        self,
        timeline: AnyTimeline,
        services: Services,
        autosave: Autosave | None = None,
        script: Script | None = None,
    ) -> None:
        """Without an `autosave` nothing is kept: a lesson, a picture."""
        super().__init__()
        self._settings = services.settings
        self.deal = timeline.setup.deal
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm_set.connect(self._set_alarm)  # a signal, because the bots' thread sets it too
        self.autosave = autosave
        self.host = Host(
            timeline,
            services.bot_process,
            monotonic,
            self._alarm_set.emit,
            autosave=autosave,
            outside_bots=services.outside_bots,
            script=script,
        )
        self.replica = self.host.join(self.hear)
        self._timer.timeout.connect(self.host.tick)
        self._settings.changed.connect(self._follow_settings)
        self._follow_settings()
        self.host.attend(Attention.AWAY, self.replica.revision)

    def submit(self, play: Play) -> None:
        try:
            super().submit(play)
        finally:
            self.forget_sent()

    def close(self) -> None:
        self._settings.changed.disconnect(self._follow_settings)
        self.host.close()

    def _follow_settings(self) -> None:
        self.host.stretch = self._settings.stretch
        # A deal's rivals are the same for everyone.
        self.host.effort = EFFORT["normal" if self.deal else self._settings["thinking"]]

    def _set_alarm(self, seconds: float | None) -> None:
        if seconds is None:
            self._timer.stop()
        else:
            self._timer.start(math.ceil(1000 * seconds))
