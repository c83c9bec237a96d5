"""Asks before a game that is on no disk is left."""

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


class UnsavedQuestion(Page):
    save_asked = Signal()
    abandoned = Signal()

    def __init__(self, cause: str, can_continue: bool) -> None:
        super().__init__(720)
        advice = tr("Save it somewhere else, such as a memory stick, and open it from there next time.")
        if can_continue:
            advice = tr("Save it somewhere else, such as a memory stick, and Continue will find it there.")
        words = tr("Its latest moves could not be written: {cause}", cause=cause) + " " + advice
        self.save_button = Button(tr("Save as…"), self.save_asked.emit, "folder", "primary")
        self.leave_button = Button(tr("Leave, and lose those moves"), self.abandoned.emit, "trash")
        self.stay_button = Button(tr("Keep playing"), self.closed.emit, "play")
        self._buttons = buttons = row(self.leave_button, STRETCH, self.stay_button, self.save_button)
        content = column(label(words, "blurb", wrap=True), buttons, gap=18, margin=24)
        self.fill(self.header(tr("This game is not saved")), column(STRETCH, card(content), STRETCH, STRETCH))
        self.first_focus = self.save_button
        self.setAccessibleName(tr("This game is not saved"))

    def arrange(self, is_upright: bool, letters: float) -> None:
        stack_if(self._buttons, width_in_a_row(self._buttons) + 50 > letters * self.font().pixelSize())
