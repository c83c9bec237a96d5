"""The presets, and every house rule under its heading, built from the game's own declarations."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QFrame, QGridLayout, QLayout, QLineEdit, QWidget

from sobremesa.core.log import LONGEST_NAME
from sobremesa.core.options import PRESET, Choice, Value, Values
from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell.screens.page import refill, scrolling
from sobremesa.desktop.shell.screens.setup import summary
from sobremesa.desktop.shell.screens.setup.fields import Draft
from sobremesa.desktop.shell.screens.setup.remembered import own_presets, store_preset
from sobremesa.desktop.shell.storage.settings import Settings
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    Picture,
    ShortLabel,
    Tile,
    column,
    label,
    row,
)

_PICTURES_A_ROW = 5


class RulesForm(QFrame):
    """One list at a time is made, which keeps the screen quick to open."""

    remade = Signal()

    def __init__(self, draft: Draft, settings: Settings) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._draft, self._guide, self._settings = draft, draft.guide, settings
        self._declared = draft.game.options
        self.presets: dict[str, Tile] = {}
        heading = row(label(tr("Rules"), "heading"), STRETCH, gap=6)
        has_presets = len(self._declared.presets) > 1
        self._area = scrolling(self._preset_tiles() if has_presets else self._house_rules())
        self.setLayout(column(heading, self._area, gap=8, margin=14))
        if has_presets:
            self.presets_tab = Button(tr("Presets"), self._show_presets, role="segment")
            self.house_rules_tab = Button(tr("House rules"), self._show_house_rules, role="segment")
            tabs = QButtonGroup(self)
            for tab in (self.presets_tab, self.house_rules_tab):
                tab.setCheckable(True)
                tabs.addButton(tab)
                heading.addWidget(tab)
            self.presets_tab.setChecked(True)

    def _show_presets(self) -> None:
        self._show(self._preset_tiles())

    def _show_house_rules(self) -> None:
        self._show(column(self._house_rules(), self._saving_row(), gap=14))

    def _show(self, content: QLayout) -> None:
        refill(self._area, content)
        self.remade.emit()

    def _preset_tiles(self) -> QLayout:
        self.presets = {}
        for name, values in own_presets(self._draft.plan.game, self._settings).items():
            self.presets[f"own:{name}"] = self._own_tile(name, values)
        for name in self._declared.presets:
            self.presets[name] = self._preset_tile(name)
        return column(*self.presets.values(), STRETCH, gap=6)

    def _preset_tile(self, name: str) -> Tile:
        """It leaves the city and the shortcuts as they are."""
        caption, plan = self._guide.preset_caption(name), self._draft.plan
        values = self._declared.resolve({PRESET: name})
        values = {rule: values[rule] for rules in self._guide.house_rules().values() for rule in rules}
        length = label(role="small")
        self._draft.follow(length, lambda: length.setText(summary.length(plan, plan.options | values)))
        heading = row(label(caption.title, "section-name"), STRETCH, length)
        content = column(heading, label(caption.text, "muted", wrap=True), STRETCH, gap=3, margin=11)
        return self._draft.tile(caption.title, content, values)

    def _own_tile(self, name: str, values: Values) -> Tile:
        forget = Button(tr("Delete"), partial(self._store, name, None), "trash", "icon").about(plain(name))
        forget.takes_double_clicks = False
        rules = summary.SEPARATOR.join(summary.house_rules(self._draft.plan.game, values))
        words = (
            ShortLabel(plain(name), "section-name"),
            ShortLabel(rules or tr("The standard rules"), "muted"),
        )
        line = row(column(*words, gap=0), forget, margin=11)
        line.setStretch(0, 1)
        return self._draft.tile(plain(name), line, self._of_the_table(values))

    def _of_the_table(self, values: Values) -> Values:
        return {name: values[name] for name in self._declared.by_name}

    def _saving_row(self) -> QLayout:
        self.preset_name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("A name for these rules"))
        self.preset_name.setAccessibleName(self.preset_name.placeholderText())
        self.save_button = Button(tr("Save as our preset"), self._save)
        self.preset_name.returnPressed.connect(self.save_button.click)
        return row(self.preset_name, self.save_button)

    def _save(self) -> None:
        self.presets_tab.setFocus()  # a number that is still being typed counts
        name = self.preset_name.text().strip() or tr("Our rules")
        self._store(name, self._of_the_table(self._draft.plan.options))

    def _store(self, name: str, values: Values | None) -> None:
        store_preset(self._draft.plan.game, name, values, self._settings)
        self.presets_tab.setFocus()
        self.presets_tab.click()

    def _house_rules(self) -> QLayout:
        groups, rules = self._guide.house_rules(), column(gap=10)
        for title, names in groups.items():
            if len(groups) > 1:
                rules.addWidget(label(title, "section"))
            for name in names:
                rules.addWidget(self._rule(name))
        rules.addStretch(1)
        return rules

    def _rule(self, name: str) -> QWidget:
        option, caption = self._declared.by_name[name], self._guide.option_caption(name)
        explanation, rule = label(caption.text, "muted", wrap=True), QWidget()
        if isinstance(option, Choice) and self._guide.value_picture(name, option.default):
            rule.setLayout(column(label(caption.title, "strong"), explanation, self._pictures(option), gap=3))
        elif isinstance(control := self._draft.control(name), QCheckBox):
            rule.setLayout(column(control, explanation, gap=0))
        else:
            control.setProperty("role", "option")
            line = row(label(caption.title, "strong", wrap=True), control)
            line.setStretch(0, 1)
            rule.setLayout(column(line, explanation, gap=0))
        if switch := self._guide.needs.get(name):
            self._draft.follow(rule, lambda: rule.setEnabled(bool(self._draft.plan.options[switch])))
        return rule

    def _pictures(self, option: Choice) -> QLayout:
        grid = QGridLayout()
        grid.setSpacing(6)
        for index, value in enumerate(option.choices):
            grid.addWidget(self._picture_tile(option.name, value), *divmod(index, _PICTURES_A_ROW))
        return grid

    def _picture_tile(self, name: str, value: Value) -> Tile:
        title, drawing = self._guide.value_name(name, value), self._guide.value_picture(name, value)
        words = label(title, "small", wrap=True)
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        content = column(words, gap=1, margin=5)
        if drawing:
            picture = Picture(drawing, square=True)
            picture.setProperty("role", "sample")
            content.insertWidget(0, picture)
        tile = self._draft.controls[f"{name}={value}"] = self._draft.tile(title, content, {name: value})
        return tile
