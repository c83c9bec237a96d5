"""Where the game is set, and when it has to end."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.screens.page import scrolling
from sobremesa.desktop.shell.screens.setup.fields import Draft, Spinner
from sobremesa.desktop.shell.screens.setup.remembered import LONGEST_LIMIT, own_town
from sobremesa.desktop.shell.storage.settings import Settings
from sobremesa.desktop.shell.widgets.controls import STRETCH, Button, Part, column, label, row, set_tip
from sobremesa.host.manners import find_manners

_MINUTES_A_STEP = 15


def is_needed(draft: Draft) -> bool:
    return bool(draft.guide.scenery or draft.guide.shortcuts or find_manners(draft.plan.game).call_time)


class EveningForm(QFrame):
    streets_asked = Signal()

    def __init__(self, draft: Draft, settings: Settings) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._draft, self._settings = draft, settings
        self.setLayout(column(scrolling(column(*self._scenery(), *self._length(), STRETCH)), margin=14))

    def _scenery(self) -> list[Part]:
        draft, parts = self._draft, list[Part]()
        for name in draft.guide.scenery:
            caption, control = draft.guide.option_caption(name), draft.control(name)
            set_tip(control, caption.text)
            parts.append(_titled(caption.title, control))
        if draft.guide.neighbourhoods(draft.plan.options):
            self.streets_button = Button(tr("Name the streets…"), self.streets_asked.emit, "edit")
            self.own_streets = QCheckBox(tr("Play on our own streets"))
            self.own_streets.toggled.connect(self._use_own_streets)
            parts += [self.streets_button, self.own_streets]
            draft.follow(self.own_streets, self._show_own_streets)
        return [label(tr("Board"), "heading"), *parts] if parts else []

    def _length(self) -> list[Part]:
        draft, parts = self._draft, list[Part]()
        if find_manners(draft.plan.game).call_time:
            self.minutes = Spinner()
            self.minutes.setRange(0, LONGEST_LIMIT)
            self.minutes.setSingleStep(_MINUTES_A_STEP)
            self.minutes.setSuffix(tr("{minutes} min", minutes=""))
            self.minutes.setSpecialValueText(tr("No limit"))
            self.minutes.setValue(draft.plan.minutes)
            self.minutes.valueChanged.connect(partial(draft.edit, "minutes"))
            words = tr("When time is up the round is played out, and the richest wins.")
            self.minutes.setAccessibleDescription(words)
            parts.append(_explained(_titled(tr("Time limit"), self.minutes), words))
        for name in draft.guide.shortcuts:
            parts.append(_explained(draft.control(name), draft.guide.option_caption(name).text))
        return [label(tr("Length"), "heading"), *parts] if parts else []

    def _use_own_streets(self, is_used: bool) -> None:
        self._draft.edit("town", own_town(self._draft.plan.game, self._settings) if is_used else None)

    def _show_own_streets(self) -> None:
        self.own_streets.setEnabled(own_town(self._draft.plan.game, self._settings) is not None)
        self.own_streets.setChecked(self._draft.plan.town is not None)


def _titled(title: str, control: QWidget) -> Part:
    control.setAccessibleName(title)
    control.setProperty("role", "option")
    line = row(label(title, "strong", wrap=True), control)
    line.setStretch(0, 1)
    return line


def _explained(control: Part, words: str) -> Part:
    return column(control, label(words, "muted", wrap=True), gap=2)
