"""The bar under the table: who is to act, and the buttons that are always at hand."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QIcon, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.widgets.controls import Button, column, letters_across, row, set_tip
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.frame import AnyFrame, Command, Do, Play
from sobremesa.desktop.table.handlers import reporting_errors

# Widths in letters, from which on the bar is one line, and its buttons have words.
_ONE_LINE = 52
_ALL_WORDS = 70
_TOOLS_WORDS = 44  # when the prompt has a line of its own


class _Prompt(QLabel):
    """One line if it fits, else two smaller ones."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "prompt")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        size, room = self.font().pixelSize(), QRectF(QPointF(), self.size())
        with QPainter(self) as painter:
            paint.text(painter, room, self.text(), size, theme.theme().text, paint.LEFT, bold=True, wrap=True)


class Bar(QFrame):
    chose = Signal(object)  # a `Do`

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.leave = Button(tr("Home"), icon="home", role="icon")
        self.prompt = _Prompt()
        self.primary = Button("", lambda: self.chose.emit(self._primary), role="primary")
        self.primary.takes_double_clicks = False
        policy = self.primary.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # the other buttons stay under the pointer
        self.primary.setSizePolicy(policy)
        self._primary: Do | None = None
        self.tools: list[Button] = []
        self._commands: list[Command] = []
        self._tools_row = row(gap=6)
        self.clocks = row()
        self.fixed = row(gap=6)
        self._lead: QWidget = self.prompt
        self._above, self._beside = row(), row()
        self._beside.addStretch(0)
        buttons = row(self.leave, self._beside, self.clocks, self._tools_row, self.fixed, self.primary, gap=8)
        buttons.setStretch(1, 1)
        self._lines = column(self._above, buttons, gap=0)
        self.setLayout(self._lines)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._are_tools_brief = False
        self._brief: tuple[Button, ...] = ()
        self._arrange()

    @property
    def is_stacked(self) -> bool:
        return letters_across(self) < _ONE_LINE

    def keep_brief(self, *buttons: Button) -> None:
        """In a full bar these leave their words' room to the prompt."""
        self._brief = buttons
        self._arrange()

    def replace_prompt(self, content: QWidget) -> None:
        self.prompt.hide()
        self._lead = content
        self._arrange()

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    @reporting_errors
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._arrange()

    def _arrange(self) -> None:
        """By the width alone, so that no button moves when another's words change."""
        letters, is_stacked, letter = letters_across(self), self.is_stacked, self.font().pixelSize()
        place = self._above if is_stacked else self._beside
        if place.indexOf(self._lead) < 0:
            place.addWidget(self._lead, 1)
        self.prompt.setMinimumHeight(
            round(1.75 * letter / math.sqrt(theme.text_scale())) if is_stacked else 0
        )
        self._lines.setContentsMargins(10, 0, 10, letter // 3 if is_stacked else 0)
        self._are_tools_brief = letters < (_TOOLS_WORDS if is_stacked else _ALL_WORDS)
        for button in self.findChildren(Button):
            is_brief = letters < _ALL_WORDS or button in self._brief
            button.set_brief(self._are_tools_brief if button in self.tools else is_brief)

    def show_commands(self, frame: AnyFrame) -> None:
        tools, primary = frame.tools, frame.primary
        self._commands = tools
        while len(self.tools) < len(tools):
            self.tools.append(self._new_tool(len(self.tools)))
        for button, command in zip(self.tools, tools, strict=False):
            button.setEnabled(frame.allows(command.do))
            if button.accessibleName() != command.label:
                button.setIcon(QIcon())
                button.relabel(command.label, command.icon)
        for index, button in enumerate(self.tools):
            button.setVisible(index < len(tools))
        self._primary = primary.do if primary else None
        self.primary.relabel(primary.label if primary else "")
        set_tip(self.primary, tr("Space bar") if primary else "")
        self.primary.setEnabled(primary is not None and frame.allows(primary.do))
        self.primary.setVisible(primary is not None)
        self.primary.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)

    def suspend(self) -> None:
        """While a result is on its way: the buttons stay as they were, and none makes a play."""
        for button, command in zip(self.tools, self._commands, strict=False):
            button.setEnabled(button.isEnabled() and not isinstance(command.do, Play))
        self.primary.setEnabled(False)
        self.primary.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @reporting_errors
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on the bar, or on its brass button while that waits, ends an animation."""
        self.chose.emit(None)

    def _new_tool(self, index: int) -> Button:
        button = Button("", lambda: self.chose.emit(self._commands[index].do))
        button.takes_double_clicks = False
        button.set_brief(self._are_tools_brief)
        self._tools_row.addWidget(button)
        return button
