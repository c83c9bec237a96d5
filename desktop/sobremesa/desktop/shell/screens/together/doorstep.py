"""The wait to be connected or let in, and what is in the way."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar

from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell.network.causes import explain
from sobremesa.desktop.shell.network.connection import Connection
from sobremesa.desktop.shell.screens.page import Page
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    announce,
    card,
    column,
    label,
    row,
    set_tip,
    stack_if,
)

_IN_A_ROW = 34  # letter heights


class Doorstep(Page):
    forget_asked = Signal()
    copy_asked = Signal()

    def __init__(self, connection: Connection, is_listed: bool, has_copy: bool) -> None:
        """A table that `is_listed` on Home can be given up from here."""
        super().__init__(720)
        self._visit, self._is_listed, self._has_copy = connection.visit, is_listed, has_copy
        self._is_knock = not self._visit.link.secret
        self.headline, self.words = label(role="game", wrap=True), label(role="blurb", wrap=True)
        self._busy = QProgressBar(maximum=0, textVisible=False)
        self.forget_button = Button(tr("Give up this game…"), self.forget_asked.emit, "trash")
        self.copy_button = Button(tr("Play on without the host"), self.copy_asked.emit, "play")
        set_tip(
            self.copy_button, tr("From the last position seen here, with new dice. This game stays listed.")
        )
        self._buttons = row(self.forget_button, STRETCH, self.copy_button)
        content = column(self.headline, self.words, self._busy, self._buttons, gap=12, margin=24)
        self.fill(self.header(tr("Play together")), column(STRETCH, card(content), STRETCH, STRETCH))
        self.first_focus = self.back
        connection.heard.connect(self._describe)
        self._describe()

    def arrange(self, is_upright: bool, letters: float) -> None:
        stack_if(self._buttons, letters < _IN_A_ROW)

    def _describe(self) -> None:
        visit = self._visit
        if visit.trouble:
            headline = tr("You cannot join this table") if visit.is_ended else tr("Still trying…")
            words = explain(visit.trouble)
        elif self._is_knock:
            headline, words = tr("You have knocked"), tr("Ask the host to press “Let in”.")
        else:
            headline, words = tr("Connecting…"), tr("Calling {address}…", address=plain(visit.link.host))
        if words != self.words.text():
            announce(self, f"{headline} {words}")
        self.headline.setText(headline)
        self.words.setText(words)
        self._busy.setHidden(visit.is_ended)
        self.forget_button.setVisible(self._is_listed and visit.trouble is not None)
        self.copy_button.setVisible(self._has_copy and visit.trouble is not None)
