"""Asks before a step that other people would feel."""

from typing import NamedTuple

from PySide6.QtCore import Signal

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.screens.page import Page
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    card,
    column,
    label,
    row,
    stack_if,
    width_in_a_row,
)


class Wording(NamedTuple):
    title: str
    words: str
    yes: str
    no: str


class Question(Page):
    agreed = Signal()

    def __init__(self, wording: Wording) -> None:
        super().__init__(720)
        title, words, leave, stay = self.wording = wording
        self.leave_button = Button(leave, self.agreed.emit)
        self.leave_button.takes_double_clicks = False
        self.stay_button = Button(stay, self.closed.emit, role="primary")
        self.stay_button.setAccessibleDescription(words)
        self._buttons = row(self.leave_button, STRETCH, self.stay_button)
        texts = label(title, "game", wrap=True), label(words, "blurb", wrap=True)
        content = column(*texts, self._buttons, gap=18, margin=24)
        self.fill(self.header(tr("Play together")), column(STRETCH, card(content), STRETCH, STRETCH))
        self.first_focus = self.stay_button
        self.setAccessibleName(title)

    def arrange(self, is_upright: bool, letters: float) -> None:
        stack_if(self._buttons, width_in_a_row(self._buttons) + 50 > letters * self.font().pixelSize())
