"""The time that is left for the decision at hand, for the bar under the table."""

import math
from time import monotonic

from PySide6.QtCore import Qt, QTimer, Signal

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.play.time_left import ClockFace
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.shell.widgets.controls import set_tip

URGENT_SECONDS = 10
_HOUR, _DAY = 3600, 24 * 3600


def time_in_words(seconds: int) -> str:
    if seconds >= _DAY:
        return tr("{days} d {hours} h", days=seconds // _DAY, hours=seconds % _DAY // _HOUR)
    if seconds >= _HOUR:
        return tr("{hours} h {minutes} min", hours=seconds // _HOUR, minutes=seconds % _HOUR // 60)
    return f"{seconds // 60}:{seconds % 60:02}"


class TurnClock(ClockFace):
    running_out = Signal(int)  # each of the last seconds of a decision at this screen

    def __init__(self, session: Session) -> None:
        super().__init__("hourglass")
        self._replica = session.replica
        self._is_stopped = False
        self._told: int | None = None
        set_tip(self, tr("The time left for this decision. When it runs out, a bot makes the move."))
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._refresh)
        session.updated.connect(self._refresh)
        self.hide()

    def stop(self, is_stopped: bool) -> None:
        """Without a line to the Host, nobody knows how the clock stands."""
        self._is_stopped = is_stopped
        self._refresh()

    def _refresh(self) -> None:
        deadline = self._replica.status.decide_by
        self.setVisible(deadline is not None and not self._is_stopped)
        if deadline is None or self._is_stopped:
            self._timer.stop()
            self._told = None
            return
        left = max(0, deadline - monotonic())
        seconds = math.ceil(left)
        is_urgent = seconds <= URGENT_SECONDS and self._replica.to_act in self._replica.my_seats
        self.show_time(time_in_words(seconds), is_urgent)
        if left:
            self._timer.start(math.ceil(1000 * (left % 1)) + 1)
        told, self._told = self._told, seconds if is_urgent else None
        if is_urgent and told != seconds:
            self.running_out.emit(seconds)
