"""Presets first, and under them every option, built from the game's own declarations."""

import json
import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QGridLayout, QLayout, QLineEdit, QSpinBox, QWidget

from sobremesa import assets
from sobremesa.core.log import LONGEST_NAME
from sobremesa.core.options import PRESET, Amount, Choice, Option, Value, Values
from sobremesa.core.registry import find_game
from sobremesa.desktop.language import number, plain, tr, trn
from sobremesa.desktop.shell.screens.page import refill, scrolling
from sobremesa.desktop.shell.setups import Plan, own_presets, store_preset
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
from sobremesa.desktop.table.board import AnyPresenter, find_presenter

_FEW_OPTIONS = 4  # so few are not worth folding away
_PICTURES_A_ROW = 5
_SECONDS_A_ROUND = 25  # an estimate, for one person against three bots at normal speed


def value_in_words(presenter: AnyPresenter, option: Option, value: Value) -> str:
    if isinstance(option, Choice):
        return presenter.value_name(option.name, value)
    if isinstance(option, Amount):
        return number(int(value))
    return tr("Yes") if value else tr("No")


def _length(game_id: str, preset: str) -> str:
    measured = assets.ROOT / "lengths" / f"{game_id}.json"
    lengths = json.loads(measured.read_bytes()) if measured.exists() else {}
    if preset not in lengths:
        return ""
    rounds = round(lengths[preset]["rounds"])
    minutes = 5 * math.ceil(rounds * _SECONDS_A_ROUND / 300)
    return tr("About {minutes} min · {rounds} rounds", minutes=minutes, rounds=rounds)


# Scrolling through the options must not change the one that passes under the pointer.
class _Combo(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _Spinner(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class RulesForm(QFrame):
    def __init__(self, plan: Plan, settings: Settings) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._plan = plan
        self._settings = settings
        self._declared = find_game(plan.game).options
        self._presenter = find_presenter(plan.game)
        self._is_folded = len(self._declared.by_name) > _FEW_OPTIONS
        self._updates: list[Callable[[], object]] = []
        self.presets: dict[str, Tile] = {}
        self.controls: dict[str, QWidget] = {}
        self._area = scrolling(self._content())
        self.setLayout(column(label(tr("Rules"), "heading"), self._area, gap=10, margin=16))
        self._update()

    def _content(self) -> QLayout:
        self._updates, self.presets, self.controls = [], {}, {}
        options = column(*map(self._option_row, self._declared.by_name.values()), gap=14)
        if len(self._declared.by_name) <= _FEW_OPTIONS:
            return column(options, STRETCH)
        folded = QWidget(visible=False)
        folded.setLayout(column(self._saving_row(), options, gap=12))
        self.unfold_button = Button("", partial(self._toggle, folded))
        self._updates.append(partial(self._show_fold, folded))
        return column(self._preset_tiles(), self.unfold_button, folded, STRETCH, gap=10)

    def _preset_tiles(self) -> QLayout:
        tiles = column()
        for name in self._declared.presets:
            caption = self._presenter.preset_caption(name)
            heading = row(
                label(caption.title, "heading"), STRETCH, label(_length(self._plan.game, name), "small")
            )
            content = column(heading, label(caption.text, "muted", wrap=True), STRETCH, gap=2, margin=10)
            self._add_preset(tiles, name, caption.title, content, self._declared.resolve({PRESET: name}))
        for name, values in own_presets(self._plan.game, self._settings).items():
            forget = Button(tr("Delete"), partial(self._store, name, None), "trash", "icon").about(
                plain(name)
            )
            words = column(ShortLabel(plain(name), "strong"), label(self._changes(values), "muted"), gap=2)
            line = row(words, forget, margin=10)
            line.setStretch(0, 1)
            self._add_preset(tiles, f"own:{name}", plain(name), line, values)
        return tiles

    def _add_preset(self, tiles: QLayout, key: str, title: str, content: QLayout, values: Values) -> None:
        tile = Tile(title, content, partial(self._set, values))
        self._updates.append(lambda: tile.setChecked(self._plan.options == values))
        tiles.addWidget(tile)
        self.presets[key] = tile

    def _saving_row(self) -> QLayout:
        self.preset_name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("A name for these rules"))
        self.preset_name.setAccessibleName(self.preset_name.placeholderText())
        self.save_button = Button(
            tr("Save as our preset"),
            lambda: self._store(self.preset_name.text().strip() or tr("Our rules"), dict(self._plan.options)),
        )
        self.preset_name.returnPressed.connect(self.save_button.click)
        return row(self.preset_name, self.save_button)

    def _option_row(self, option: Option) -> QLayout:
        caption, name = self._presenter.option_caption(option.name), option.name
        explanation = label(caption.text, "muted", wrap=True)
        if isinstance(option, Choice) and self._presenter.value_picture(name, option.default):
            return column(label(caption.title, "strong"), explanation, self._pictures(option), gap=3)
        control = self.controls[name] = self._control(option, caption.title)
        control.setProperty("role", "option")
        control.setAccessibleName(caption.title)
        control.setAccessibleDescription(caption.text)
        if isinstance(control, QCheckBox):
            return column(control, explanation, gap=0)
        line = row(column(label(caption.title, "strong"), explanation, gap=0), control)
        line.setStretch(0, 1)
        return line

    def _control(self, option: Option, title: str) -> QWidget:
        name = option.name
        if isinstance(option, Choice):
            choices, combo = option.choices, _Combo()
            combo.addItems([self._presenter.value_name(name, value) for value in choices])
            combo.currentIndexChanged.connect(lambda index: self._set({name: choices[index]}))
            self._updates.append(lambda: combo.setCurrentIndex(choices.index(self._plan.options[name])))
            return combo
        if isinstance(option, Amount):
            spinner = _Spinner(minimum=option.lowest, maximum=option.highest, singleStep=option.step)
            spinner.setKeyboardTracking(False)
            spinner.valueChanged.connect(lambda value: self._set({name: value}))
            self._updates.append(lambda: spinner.setValue(int(self._plan.options[name])))
            return spinner
        switch = QCheckBox(title)
        switch.toggled.connect(lambda value: self._set({name: value}))
        self._updates.append(lambda: switch.setChecked(bool(self._plan.options[name])))
        return switch

    def _pictures(self, option: Choice) -> QLayout:
        grid = QGridLayout()
        grid.setSpacing(6)
        for index, value in enumerate(option.choices):
            grid.addWidget(self._picture_tile(option.name, value), *divmod(index, _PICTURES_A_ROW))
        return grid

    def _picture_tile(self, name: str, value: Value) -> Tile:
        title, drawing = self._presenter.value_name(name, value), self._presenter.value_picture(name, value)
        words = label(title, "small", wrap=True)
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        content = column(words, gap=1, margin=5)
        if drawing:
            picture = Picture(drawing, square=True)
            picture.setProperty("role", "sample")
            content.insertWidget(0, picture)
        tile = self.controls[f"{name}={value}"] = Tile(title, content, partial(self._set, {name: value}))
        self._updates.append(lambda: tile.setChecked(self._plan.options[name] == value))
        return tile

    def _set(self, values: Values) -> None:
        self._plan.options.update(values)
        self._update()

    def _update(self) -> None:
        for update in self._updates:
            update()

    def _changes(self, values: Values) -> str:
        changed = sum(values[name] != option.default for name, option in self._declared.by_name.items())
        return trn("{n} house rule", "{n} house rules", changed)

    def _show_fold(self, folded: QWidget) -> None:
        folded.setVisible(not self._is_folded)
        words = tr("Choose house rules one by one") if self._is_folded else tr("Hide the house rules")
        self.unfold_button.relabel(words, "plus" if self._is_folded else "minus")

    def _toggle(self, folded: QWidget) -> None:
        self._is_folded = not self._is_folded
        self._show_fold(folded)

    def _store(self, name: str, values: Values | None) -> None:
        store_preset(self._plan.game, name, values, self._settings)
        refill(self._area, self._content())
        self._update()
