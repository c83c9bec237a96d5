"""What is left of a time limit, for the bar under the table."""

from PySide6.QtWidgets import QFrame

from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.shell.widgets.controls import Picture, announce, label, row, set_tip
from sobremesa.desktop.table import art, theme
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.view import TableView


def _last_round_words() -> str:
    return tr("Time is up: this is the last round.")


class ClockFace(QFrame):
    def __init__(self, icon: str) -> None:
        super().__init__()
        self.setProperty("role", "time")
        self.words = label(role="strong")
        picture = Picture(look(art.picture, f"icons/{icon}", theme.theme().text), square=True)
        picture.setProperty("role", "time-icon")
        line = row(picture, self.words, gap=5)
        line.setContentsMargins(8, 0, 8, 0)
        self.setLayout(line)

    def show_time(self, words: str, is_urgent: bool) -> None:
        self.words.setText(words)
        if self.property("isUp") != is_urgent:
            self.setProperty("isUp", is_urgent)
            self.style().polish(self)


class TimeLeft(ClockFace):
    def __init__(self, session: Session, view: TableView) -> None:
        super().__init__("clock")
        self._replica, self._view = session.replica, view
        self._was_up = self._replica.status.minutes_left == 0
        set_tip(self, tr("When time is up the round is played out, and the richest wins."))
        session.updated.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        minutes = self._replica.status.minutes_left
        if minutes is None or self._replica.to_act is None:
            if self._view.said == _last_round_words():
                self._view.hush()
            self.hide()
            return
        left = trn("{n} min left", "{n} min left", minutes)
        self.show_time(left if minutes else self._rounds_left(), minutes == 0)
        if self.isHidden() and self.parentWidget():
            self.show()
        if minutes == 0 and not self._was_up:
            self._was_up = True
            self._view.say(_last_round_words(), self._view.foot())
            announce(self._view, _last_round_words())

    def _rounds_left(self) -> str:
        """More than one after an undo, or in a branch: the game still ends with the same round."""
        timeline = self._replica.timeline
        limit, played = timeline.labels.time_limit, timeline.game.rounds(timeline.state)
        left = 1 if limit is None or limit.last_round is None else limit.last_round - played + 1
        return trn("{n} round left", "{n} rounds left", left) if left > 1 else tr("The last round")
