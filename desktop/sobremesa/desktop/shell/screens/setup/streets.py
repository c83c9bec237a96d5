"""A family gives the streets its own names. They are kept as the screen is left, by whatever way."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from sobremesa.core.log import LONGEST_STREET, Town
from sobremesa.desktop.language import tr
from sobremesa.desktop.setup_guide import Neighbourhood, find_guide
from sobremesa.desktop.shell.screens.page import Page, Wrapping
from sobremesa.desktop.shell.screens.setup.long_forms import order_tabs
from sobremesa.desktop.shell.screens.setup.plan import Plan
from sobremesa.desktop.shell.screens.setup.remembered import own_town, store_town
from sobremesa.desktop.shell.storage.settings import Settings
from sobremesa.desktop.shell.widgets.controls import Button, Picture, card, column, label, row
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.looks import look

_COLUMN_WIDTH = 14


class Streets(Page):
    def __init__(self, plan: Plan, settings: Settings) -> None:
        super().__init__()
        self._plan, self._settings = plan, settings
        self._stored = own_town(plan.game, settings)
        town = self._stored or Town()
        self.fields: dict[int, QLineEdit] = {}  # by square
        self.town_name = self._field(town.name, tr("Our town"))
        self.town_name.setAccessibleName(tr("Name of the town"))
        groups = [
            self._group(each, dict(town.streets))
            for each in find_guide(plan.game).neighbourhoods(plan.options)
        ]
        words = tr(
            "Up to {count} characters each; short names read best. "
            "A street that is left empty keeps the city’s name.",
            count=LONGEST_STREET,
        )
        top = row(
            label(tr("Name of the town"), "strong"), self.town_name, label(words, "muted", True), gap=12
        )
        top.setStretch(1, 1)
        top.setStretch(2, 2)
        self.done_button = Button(tr("Done"), self.closed.emit, "check", "primary")
        content = column(top, Wrapping(groups, _COLUMN_WIDTH), gap=16, margin=16)
        self.fill(self.header(tr("Our own streets"), self.done_button), row(card(content)))
        self.first_focus = self.town_name
        order_tabs(self)

    def leave(self) -> None:
        typed = ((square, _typed(field)) for square, field in sorted(self.fields.items()))
        town = Town(_typed(self.town_name), tuple((square, name) for square, name in typed if name))
        kept = None if town == Town() else town
        if kept != self._stored:
            self._plan.town = kept
            store_town(self._plan.game, kept, self._settings)

    def _group(self, neighbourhood: Neighbourhood, own: dict[int, str]) -> QWidget:
        band = Picture(look(_band, neighbourhood.colour))
        band.setProperty("role", "band")
        lines = column(label(neighbourhood.title, "strong"), band, gap=4)
        for square, printed in neighbourhood.streets.items():
            field = self.fields[square] = self._field(own.get(square, ""), printed)
            field.setAccessibleName(tr("Our name for {street}", street=printed))
            lines.addWidget(field)
        group = QWidget()
        group.setLayout(lines)
        return group

    def _field(self, text: str, placeholder: str) -> QLineEdit:
        field = QLineEdit(text, maxLength=LONGEST_STREET, placeholderText=placeholder, cursorPosition=0)
        field.returnPressed.connect(self.focusNextChild)
        return field


def _typed(field: QLineEdit) -> str:
    return " ".join(field.text().split())  # pasted text may hold tabs and line breaks


def _band(painter: QPainter, rect: QRectF, colour: str) -> None:
    paint.card(painter, paint.inset(rect, 0.5), colour, theme.theme().line, 3, 0)
