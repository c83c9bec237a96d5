"""On a game's card at Home: the rating of whoever is at the computer, and whom to play next."""

import math

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent

from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.controls import Button, set_tip
from sobremesa.desktop.table.handlers import reporting_errors

_SETTLING_MS = 700  # by when the games have been loaded in the background
_SLICE_SECONDS = 0.015


class NextOpponent(Button):
    """Home shows before any result is read. A newcomer has only Play now, and does not see this."""

    challenged = Signal(str, str)  # the game, and the character

    def __init__(self, game_id: str, services: Services) -> None:
        super().__init__(tr("Next opponent"), self._challenge)
        self._game, self._services = game_id, services
        self.rival = ""
        self._room = math.inf
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)
        services.profiles.changed.connect(self._start)
        self.about(game_caption(game_id).title)
        if not services.has_results():
            self.hide()

    def fit(self, width: float) -> None:
        if width != self._room:
            self._room = width
            if self.rival:
                self._describe()

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        self._start()
        super().showEvent(event)

    def _start(self) -> None:
        self._timer.start(0 if "ledger" in vars(self._services) else _SETTLING_MS)

    def _work(self) -> None:
        if not self.isVisible():
            return
        if self._services.ledger.catch_up(self._game, _SLICE_SECONDS):
            self._describe()
        else:
            self._timer.start(0)

    def _describe(self) -> None:
        ledger, person = self._services.ledger, self._services.profiles.current
        rival, own = ledger.next_rival(person, self._game), ledger.rating(person, self._game)
        self.rival = rival.id
        words = tr("Next opponent: {name} ({rating})", name=rival.name, rating=number(rival.rating))
        self.relabel(words, f"cast/{rival.id}")
        self.about(game_caption(self._game).title)
        if self.sizeHint().width() > self._room:
            self.setText(f"{rival.name} ({number(rival.rating)})")  # it is still spoken in full
        self.resize(self.sizeHint())  # at once, as its layout follows only after it may have been painted
        tip = tr("A game for two against the best match for your rating of {rating}.", rating=own.shown)
        set_tip(self, tip if own.games else tr("A game for two, which gives you a first rating."))

    def _challenge(self) -> None:
        self._describe()
        self.challenged.emit(self._game, self.rival)
