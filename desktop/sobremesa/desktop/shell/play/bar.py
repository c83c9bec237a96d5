"""The bar under the table: who is to act, and the buttons that are always at hand."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QIcon, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QSizePolicy

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.widgets.controls import Button, row, set_tip
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.frame import AnyFrame, Command, Do, Play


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
        self._layout = layout = row(
            self.leave, self.prompt, self.clocks, self._tools_row, self.fixed, self.primary, gap=8
        )
        layout.setContentsMargins(10, 0, 10, 0)
        layout.setStretchFactor(self.prompt, 1)
        self.setLayout(layout)

    def replace_prompt(self, content: QLayout) -> None:
        self.prompt.hide()
        self._layout.insertLayout(1, content, 1)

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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on the bar, or on its brass button while that waits, ends an animation."""
        self.chose.emit(None)

    def _new_tool(self, index: int) -> Button:
        button = Button("", lambda: self.chose.emit(self._commands[index].do))
        button.takes_double_clicks = False
        self._tools_row.addWidget(button)
        return button
