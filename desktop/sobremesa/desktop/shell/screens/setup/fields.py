"""A plan while it is being edited, and a control for each kind of option that stays in step with it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLayout, QSpinBox, QWidget

from sobremesa.core.options import Amount, Choice, Value, Values
from sobremesa.core.registry import find_game
from sobremesa.desktop.setup_guide import find_guide
from sobremesa.desktop.shell.screens.setup.plan import Plan
from sobremesa.desktop.shell.widgets.controls import Tile


class Draft(QObject):
    changed = Signal()

    def __init__(self, plan: Plan, parent: QObject) -> None:
        super().__init__(parent)
        self.plan = plan
        self.game = find_game(plan.game)
        self.guide = find_guide(plan.game)
        self.controls: dict[str, QWidget] = {}  # by the option's name

    def set(self, values: Values) -> None:
        self.plan.options.update(values)
        self.changed.emit()

    def edit(self, field: str, value: object) -> None:
        setattr(self.plan, field, value)
        self.changed.emit()

    def follow(self, widget: QWidget, refresh: Callable[[], object]) -> None:
        """Refresh now and after each change, for as long as the widget lives."""
        follower = _Follower(widget, refresh)
        self.changed.connect(follower.refresh)
        follower.refresh()

    def forget(self, widget: QWidget) -> None:
        """Stop refreshing a widget that is on its way out."""
        for follower in widget.findChildren(_Follower):
            self.changed.disconnect(follower.refresh)

    def control(self, name: str) -> QWidget:
        option, caption = self.game.options.by_name[name], self.guide.option_caption(name)
        control: QWidget
        if isinstance(option, Choice):
            control = self._combo(option)
        elif isinstance(option, Amount):
            control = self.spinner(
                option, lambda: int(self.plan.options[name]), lambda n: self.set({name: n})
            )
        else:
            control = self._switch(name, caption.title)
        control.setAccessibleName(caption.title)
        control.setAccessibleDescription(caption.text)
        self.controls[name] = control
        return control

    def tile(self, title: str, content: QLayout, values: Values) -> Tile:
        """Sets some options, and is the chosen one while they are so."""
        tile = Tile(title, content, lambda: self.set(values))
        self.follow(tile, lambda: tile.setChecked(values.items() <= self.plan.options.items()))
        return tile

    def spinner(self, option: Amount, read: Callable[[], int], write: Callable[[int], object]) -> "Spinner":
        """It shows sums in the chosen currency."""
        spinner = Spinner()

        def refresh() -> None:
            before, after, scale = self.guide.unit(option.name, self.plan.options)
            spinner.setPrefix(before)
            spinner.setSuffix(after)
            spinner.setRange(option.lowest * scale, option.highest * scale)
            spinner.setSingleStep(option.step * scale)
            spinner.setValue(read() * scale)

        self.follow(spinner, refresh)
        spinner.valueChanged.connect(
            lambda shown: write(round(shown / self.guide.unit(option.name, self.plan.options).scale))
        )
        return spinner

    def _combo(self, option: Choice) -> "Combo":
        combo, name = Combo(), option.name
        choices: tuple[Value, ...] = option.choices
        combo.addItems([self.guide.value_name(name, value) for value in choices])
        self.follow(combo, lambda: combo.setCurrentIndex(choices.index(self.plan.options[name])))
        combo.currentIndexChanged.connect(lambda index: self.set({name: choices[index]}))
        return combo

    def _switch(self, name: str, title: str) -> QCheckBox:
        switch = QCheckBox(title)
        self.follow(switch, lambda: switch.setChecked(bool(self.plan.options[name])))
        switch.toggled.connect(lambda value: self.set({name: value}))
        return switch


class _Follower(QObject):
    """Qt drops its connection when the widget goes, which it would not do for a plain function."""

    def __init__(self, widget: QWidget, refresh: Callable[[], object]) -> None:
        super().__init__(widget)
        self._widget, self._refresh = widget, refresh

    def refresh(self) -> None:
        with QSignalBlocker(self._widget):
            self._refresh()


# Scrolling through a form must not change the control that passes under the pointer.
class Combo(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Spinner(QSpinBox):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setKeyboardTracking(False)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
