"""What a game with an open seat also needs: a clock, a rule for undo, and a machine to host it."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QLineEdit

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.screens.setup import summary
from sobremesa.desktop.shell.screens.setup.fields import Combo, Draft
from sobremesa.desktop.shell.screens.setup.plan import CLOCKS, UNDO_RULES
from sobremesa.desktop.shell.storage.tickets import LONGEST_LINK
from sobremesa.desktop.shell.widgets.controls import column, label, letters_across, row, set_tip, stack_if
from sobremesa.desktop.table.handlers import reporting_errors

_IN_A_ROW = 62  # letter heights


class TogetherForm(QFrame):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._draft = draft
        self.choices: dict[str, Combo] = {}  # by the plan's field
        clock = self._choice(
            "clock",
            tr("Clock"),
            tr("For each decision. When it runs out a bot makes that one move, and nobody forfeits."),
            {seconds: summary.clock_length(seconds) for seconds in CLOCKS},
        )
        undo = self._choice(
            "undo",
            tr("Undo", sense="rule"),
            tr("Your own last move needs no consent, unless it rolled or drew, or someone has moved."),
            {rule: summary.undo_rule(rule) for rule in UNDO_RULES},
        )
        place = self._choice(
            "is_on_server",
            tr("Hosted on"),
            tr("This computer needs no set-up, but the game waits whenever Sobremesa is closed here."),
            {False: tr("This computer"), True: tr("A server")},
        )
        self.server = QLineEdit(draft.plan.server, maxLength=LONGEST_LINK, cursorPosition=0)
        self.server.setPlaceholderText(tr("Paste the link that “sobremesa serve” printed"))
        self.server.setAccessibleName(tr("The server’s link"))
        self.server.textChanged.connect(lambda text: draft.edit("server", text))
        self._line = row(clock, undo, place, gap=18)
        content = column(self._line, self.server, gap=6)
        content.setContentsMargins(14, 8, 14, 8)
        self.setLayout(content)
        draft.follow(self.server, lambda: self.server.setVisible(draft.plan.is_on_server))

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        stack_if(self._line, letters_across(self) < _IN_A_ROW)
        self._line.setSpacing(4 if letters_across(self) < _IN_A_ROW else 18)

    def _choice(self, field: str, title: str, tip: str, words: Mapping[Any, str]) -> QLayout:
        combo, values = Combo(), list(words)
        combo.addItems(list(words.values()))
        combo.setMaxVisibleItems(len(values))
        combo.setCurrentIndex(values.index(getattr(self._draft.plan, field)))
        combo.currentIndexChanged.connect(lambda index: self._draft.edit(field, values[index]))
        combo.setAccessibleName(title)
        set_tip(combo, tip)
        self.choices[field] = combo
        line = row(label(title, "strong"), combo)
        line.setStretch(1, 1)
        return line
