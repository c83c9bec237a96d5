"""The settings screen. Every change applies at once."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QLayout, QLineEdit, QWidget

from sobremesa.core.log import LONGEST_NAME
from sobremesa.desktop.language import percent, tr
from sobremesa.desktop.shell.screens.page import Page, Wrapping
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.settings import CHOICES
from sobremesa.desktop.shell.widgets.controls import Button, Part, card, column, label, row

_COLUMN_WIDTH = 27


def _rows() -> list[tuple[str, str, str, dict[str | bool, str]]]:
    on_off: dict[str | bool, str] = {True: tr("On"), False: tr("Off")}
    return [
        ("language", tr("Language"), "", {"system": tr("As the system"), "en": "English", "es": "Español"}),
        ("theme", tr("Theme"), "", {"system": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}),
        (
            "text_size",
            tr("Text size"),
            "",
            {"system": tr("As the system")}
            | {size: percent(int(size) / 100) for size in CHOICES["text_size"][1:]},
        ),
        (
            "speed",
            tr("Speed"),
            tr("How quickly moves are shown."),
            {"relaxed": tr("Relaxed"), "normal": tr("Normal"), "fast": tr("Fast"), "instant": tr("Instant")},
        ),
        ("motion", tr("Motion"), tr("When off, pieces jump to their places."), on_off),
        ("sound", tr("Sound"), "", on_off),
        ("sayings", tr("Bots’ remarks"), tr("A few words at big moments."), on_off),
        (
            "thinking",
            tr("Expert’s thinking time"),
            tr("Brief is a quarter of the usual time, and long is four times."),
            {"quick": tr("Brief"), "normal": tr("Usual"), "long": tr("Long")},
        ),
        (
            "confirm_turn",
            tr("Confirm each turn"),
            tr("In Burgundy, your last move can be taken back until you end the turn."),
            on_off,
        ),
        (
            "tutor",
            tr("Tutor"),
            tr("Stops a costly move before it is played. The game then counts as assisted."),
            {"off": tr("Off"), "blunder": tr("Blunders"), "mistake": tr("Mistakes too")},
        ),
        (
            "by_hand",
            tr("Your token"),
            tr("Who moves it after you roll."),
            {False: tr("Walks by itself"), True: tr("I drag it")},
        ),
    ]


class Preferences(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(1040)
        self._settings, self._profiles = services.settings, services.profiles
        self.buttons: dict[tuple[str, str | bool], Button] = {}
        self.name = QLineEdit(
            self._profiles.current.name, maxLength=LONGEST_NAME, placeholderText=tr("Player")
        )
        self._name_shown = self.name.text()
        self.name.setAccessibleName(tr("Your name"))
        self.name.editingFinished.connect(self.leave)
        items = [_item(tr("Your name"), self.name, tr("This renames you. Add other people from Home."))]
        for name, title, explanation, values in _rows():
            items.append(_item(title, self._choices(name, title, values), explanation))
        self.fill(self.header(tr("Settings")), row(card(column(Wrapping(items, _COLUMN_WIDTH), margin=20))))

    def leave(self) -> None:
        """Another person's name changes who is at the computer, and a free one renames who is."""
        typed, current = self.name.text().strip(), self._profiles.current
        if typed == self._name_shown:
            return
        self._name_shown, other = typed, self._profiles.named(typed)
        if other and other.id != current.id:
            self._profiles.choose(other)
        else:
            self._profiles.rename(current, typed)

    def _choices(self, name: str, title: str, values: dict[str | bool, str]) -> QLayout:
        group, choices = QButtonGroup(self), row(gap=6)
        for value, words in values.items():
            button = Button(words, partial(self._settings.__setitem__, name, value), role="segment")
            button.setAccessibleName(f"{title}: {words}")
            button.setCheckable(True)
            button.setChecked(self._settings[name] == value)
            group.addButton(button)
            choices.addWidget(button, 1)
            self.buttons[name, value] = button
        return choices


def _item(title: str, control: Part, explanation: str) -> QWidget:
    notes = [label(explanation, "muted", wrap=True)] if explanation else []
    item = QWidget()
    item.setLayout(column(label(title, "strong"), control, *notes, gap=3))
    return item
