"""The players: each one's token, name and kind, and what they have for themselves."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QLayout,
    QLineEdit,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from sobremesa.core.options import PerSeat
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.names import OPEN, kind_picture, level_name, token_name, unnamed
from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.desktop.shell.screens.page import cover, refill, scrolling
from sobremesa.desktop.shell.screens.setup.fields import Combo, Draft
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    column,
    label,
    letters_across,
    row,
    set_tip,
)
from sobremesa.desktop.shell.widgets.people import NameField, token_icon
from sobremesa.desktop.table import art, theme
from sobremesa.desktop.table.handlers import reporting_errors

_SEATS_BESIDE_COVER = 5
_WITHOUT_OPTIONS, _EACH_OPTION = 19, 9  # the letter heights that a seat needs on one line


class TokenChoice(Combo):
    """Only the picture shows, until it is opened."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "token")
        for name in theme.TOKENS:
            self.addItem(token_icon(name), token_name(name))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + self.iconSize().width())
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        option.currentText = ""
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


class _KindChoice(Combo):
    """The arrow keys step through its choices, and opening it shows them on a page of their own."""

    opened = Signal()

    def showPopup(self) -> None:
        self.opened.emit()


class SeatsForm(QFrame):
    remade = Signal()
    opponent_asked = Signal(int, list)  # for that seat, among those kinds

    def __init__(self, draft: Draft, services: Services) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._draft, self._plan = draft, draft.plan
        self._kinds = services.seat_kinds(draft.plan.game)
        self._kinds.insert(1, OPEN)
        self._profiles = services.profiles
        self._asks_name = not services.profiles.current.name
        self._is_narrow = False
        self.add_button = Button(tr("Add a player"), self._add, "plus")
        self._area = scrolling(self._rows())
        self.strict = QCheckBox(tr("Strict undo"))
        self.strict.setChecked(self._plan.strict)
        self.strict.toggled.connect(partial(draft.edit, "strict"))
        note = label(tr("Undo stops at the last roll or draw."), "muted", wrap=True)
        undo = row(self.strict, note)
        undo.setStretch(1, 1)
        heading = row(label(tr("Players"), "heading"), STRETCH, self.add_button)
        self.setLayout(column(heading, self._area, undo, gap=8, margin=14))
        # A shared table has its own rule for undo.
        draft.follow(self.strict, lambda: self.strict.setHidden(self._plan.is_shared))
        draft.follow(note, lambda: note.setHidden(self._plan.is_shared))

    def _rows(self) -> QLayout:
        self.names: list[QLineEdit] = []
        self.tokens: list[Combo] = []
        self.kinds: list[Combo] = []
        self.remove_buttons: list[Button] = []
        self.own: dict[tuple[str, int], QWidget] = {}  # by option and seat
        draft, seats = self._draft, len(self._plan.players)
        own = [draft.guide.option_caption(name).title for name in draft.game.options.per_seat]
        grid = self._grid = QGridLayout()
        grid.setSpacing(6)
        self._lines: list[list[QWidget]] = [
            [label(title, "small") for title in (tr("Token"), tr("Name"), tr("Played by"), *own, "")]
        ]
        self._place(0)
        for seat in range(seats):
            self._add_row(seat)
        self._cover = cover(self._plan.game)
        rows = column(grid, self._cover, STRETCH, gap=10)
        rows.setStretch(1, 1000)
        self._fit_to_seats()
        return rows

    def _add_row(self, seat: int) -> None:
        self._lines.append(self._row(seat))
        self._place(seat + 1)

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        is_narrow = (
            letters_across(self) < _EACH_OPTION * len(self._draft.game.options.per_seat) + _WITHOUT_OPTIONS
        )
        if is_narrow != self._is_narrow:
            self._is_narrow = is_narrow
            for index in range(len(self._lines)):
                self._place(index)

    def _place(self, index: int) -> None:
        """A line of the form. In a narrow one, a seat's own options go under its name."""
        token, name, kind, *own, remove = self._lines[index]
        lines = [[token, name, kind, remove], own] if self._is_narrow else [self._lines[index]]
        self._grid.setColumnStretch(1, 1)
        for below, widgets in enumerate(lines):
            for place, widget in enumerate(widgets, below):
                self._grid.removeWidget(widget)
                self._grid.addWidget(widget, len(lines) * index + below, place)
                if self._grid.parentWidget():
                    widget.show()

    def _fit_to_seats(self) -> None:
        seats, game = len(self._plan.players), self._draft.game
        self.add_button.setEnabled(seats < game.most_players and not self._plan.position)
        for button in self.remove_buttons:
            button.setEnabled(seats > game.fewest_players and not self._plan.position)
        if seats > _SEATS_BESIDE_COVER:
            self._cover.hide()

    def _row(self, seat: int) -> list[QWidget]:
        player, game = self._plan.players[seat], self._draft.game
        token = TokenChoice()
        token.setCurrentIndex(theme.TOKENS.index(player.token))
        token.currentIndexChanged.connect(lambda index: self._give_token(seat, theme.TOKENS[index]))
        token.setAccessibleName(tr("Token of player {seat}", seat=seat + 1))
        prompt = tr("Your name") if seat == 0 and self._asks_name else unnamed(seat)
        name = NameField(player.name, self._profiles)
        name.setPlaceholderText(prompt)
        name.picked.connect(partial(self._seat_person, seat))
        name.textChanged.connect(lambda text: self._change(seat, name=text))
        name.setAccessibleName(tr("Name of player {seat}", seat=seat + 1))
        kind = _KindChoice()
        kind.setProperty("role", "option")
        for bot in self._kinds:
            kind.addItem(art.icon(kind_picture(bot), theme.BRASS), level_name(bot))
        kind.setCurrentIndex(self._kinds.index(player.bot))
        kind.currentIndexChanged.connect(lambda index: self._give_seat(seat, self._kinds[index]))
        kind.opened.connect(lambda: self.opponent_asked.emit(seat, self._kinds))
        kind.setAccessibleName(tr("Who plays seat {seat}", seat=seat + 1))
        remove = Button(tr("Remove this player"), partial(self._remove, seat), "close", "icon").about(
            unnamed(seat)
        )
        remove.takes_double_clicks = False  # the next player's button comes to lie under the pointer
        self._show_name(seat, name)
        kind.currentIndexChanged.connect(lambda: self._show_name(seat, name))
        self.tokens.append(token)
        self.names.append(name)
        self.kinds.append(kind)
        self.remove_buttons.append(remove)
        own = [self._own_option(option, seat) for option in game.options.per_seat.values()]
        return [token, name, kind, *own, remove]

    def _show_name(self, seat: int, field: QLineEdit) -> None:
        """A guest brings a name."""
        player = self._plan.players[seat]
        if field.isEnabled() == (player.bot == OPEN):
            with QSignalBlocker(field):
                field.setEnabled(player.bot != OPEN)
                field.setText(
                    tr("A guest") if player.bot == OPEN and not self._plan.position else player.name
                )

    def _own_option(self, option: PerSeat, seat: int) -> QWidget:
        guide, name = self._draft.guide, option.name
        write = partial(self._set_own, name, seat)
        control: QWidget
        if name in guide.overrides:
            control = combo = Combo()
            combo.addItems([guide.value_name(name, value) for value in range(option.each.highest + 1)])
            combo.setCurrentIndex(self._plan.by_seat()[name][seat])
            combo.currentIndexChanged.connect(write)
        else:
            control = amount = self._draft.spinner(
                option.each, lambda: self._plan.by_seat()[name][seat], write
            )
            amount.setSpecialValueText(tr("None", sense="head start"))
            amount.setProperty("role", "seat")
        caption = guide.option_caption(name)
        control.setAccessibleName(f"{caption.title}, {unnamed(seat)}")
        set_tip(control, caption.text)
        control.setEnabled(not self._plan.position)
        self.own[name, seat] = control
        return control

    def _set_own(self, name: str, seat: int, value: int) -> None:
        numbers = self._plan.by_seat()[name]
        numbers[seat] = value
        self._plan.set_by_seat(name, numbers)
        self._draft.changed.emit()

    def _change(self, seat: int, **changes: str) -> None:
        self._plan.players[seat] = replace(self._plan.players[seat], **changes)
        self._draft.changed.emit()

    def show_players(self) -> None:
        """As the plan has them now."""
        for seat, player in enumerate(self._plan.players):
            self.kinds[seat].setCurrentIndex(self._kinds.index(player.bot))
            if player.bot != OPEN and self.names[seat].text() != player.name:
                self.names[seat].setText(player.name)

    def _give_seat(self, seat: int, bot: str) -> None:
        self._plan.give_seat(seat, bot)
        self.show_players()
        self._draft.changed.emit()

    def _seat_person(self, seat: int, person: Profile) -> None:
        """With their token. Nobody sits twice: their other seat goes to whoever had this one."""
        players = self._plan.players
        for other, player in enumerate(players):
            if other != seat and not player.bot and self._profiles.named(player.name) == person:
                players[other] = replace(players[seat], token=player.token)
        players[seat] = replace(players[seat], name=person.name, bot="")
        self.tokens[seat].setCurrentIndex(theme.TOKENS.index(person.token))
        self.show_players()
        self._draft.changed.emit()

    def _give_token(self, seat: int, token: str) -> None:
        """Whoever had it gets this seat's old one."""
        old = self._plan.players[seat].token
        self._change(seat, token=token)
        for other, player in enumerate(self._plan.players):
            if other != seat and player.token == token:
                self.tokens[other].setCurrentIndex(theme.TOKENS.index(old))

    def _add(self) -> None:
        had_keyboard = self.add_button.hasFocus()
        self._plan.add_bot()
        self._add_row(len(self._plan.players) - 1)
        self._fit_to_seats()
        self._announce_seats()
        if not (had_keyboard and self.add_button.isEnabled()):
            self.names[-1].setFocus()
            self.names[-1].selectAll()

    def _remove(self, seat: int) -> None:
        self.setFocus()  # a number that is half typed belongs to its seat as the seats are now
        self._plan.reseat([other for other in range(len(self._plan.players)) if other != seat])
        for control in self.own.values():
            self._draft.forget(control)
        refill(self._area, self._rows())
        self._announce_seats()
        self.add_button.setFocus()

    def _announce_seats(self) -> None:
        self._draft.changed.emit()
        self.remade.emit()
