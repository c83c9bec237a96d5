"""An open game: its Host, run by Qt's event loop, and the Replica that the screens read."""

import math
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.settings import EFFORT
from sobremesa.host.autosave import Autosave
from sobremesa.host.host import Host, Script
from sobremesa.host.updates import Jumped, Moved, Relabelled, Update
from sobremesa.host.who_moves_when import Attention


class Session(QObject):
    moved = Signal(object, object)  # the move, and a copy of the state before it
    jumped = Signal()  # by an undo or a redo
    reseated = Signal()
    told = Signal(object)  # a piece of `News`
    updated = Signal()  # after each of the above, and after a change of status alone
    _alarm_set = Signal(object)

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
        self.replica = self.host.join(self._hear)
        self.timeline = self.replica.timeline
        self._timer.timeout.connect(self.host.tick)
        self._settings.changed.connect(self._follow_settings)
        self._follow_settings()
        self.host.attend(Attention.AWAY, self.replica.revision)

    def close(self) -> None:
        self._settings.changed.disconnect(self._follow_settings)
        self.host.close()

    def _follow_settings(self) -> None:
        self.host.stretch = self._settings.pace().stretch
        self.host.effort = EFFORT[self._settings["thinking"]]

    def _set_alarm(self, seconds: float | None) -> None:
        if seconds is None:
            self._timer.stop()
        else:
            self._timer.start(math.ceil(1000 * seconds))

    def _hear(self, update: Update) -> None:
        timeline, players = self.timeline, self.timeline.labels.players
        before = timeline.game.copy(timeline.state) if isinstance(update.content, Moved) else None
        self.replica.take(update)
        match update.content:
            case Moved():
                self.moved.emit(timeline.moves[-1], before)
            case Jumped():
                self.jumped.emit()
            case Relabelled(labels):
                if labels.players != players:
                    self.reseated.emit()
            case news if news is not None:
                self.told.emit(news)
        self.updated.emit()
