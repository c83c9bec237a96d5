"""The table of a game whose people all sit at this screen: it can also greet, redo and skip to the end."""

from functools import partial
from time import monotonic

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.names import kind_picture, opponent_name
from sobremesa.desktop.shell.screens.game import GameTable
from sobremesa.desktop.shell.screens.setup.welcome import Welcome
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import LocalSession
from sobremesa.desktop.shell.widgets.controls import Button, set_tip, without_mnemonic
from sobremesa.desktop.table import art
from sobremesa.desktop.table.effects import Pace
from sobremesa.desktop.table.frame import AnyFrame, Command
from sobremesa.host.deals.deal import can_be_passed_on
from sobremesa.host.host import Host
from sobremesa.host.who_moves_when import Attention, Tempo

_SKIPPING_REDRAW_SECONDS = 0.15


class LocalTable(GameTable):
    save_asked = Signal()
    challenge_asked = Signal()
    rematch_asked = Signal(bool)  # with the same dice and the seats swapped?

    session: LocalSession
    host: Host

    def __init__(self, session: LocalSession, services: Services) -> None:
        super().__init__(session, services)
        self.welcome: Welcome | None = None
        self._drawn_at = 0.0
        self.redo_button = Button(tr("Redo"), self.redo, "redo", "icon")
        self.unsaved_button = Button(tr("Not saved"), self.save_asked.emit, role="warning")
        set_tip(self.unsaved_button, tr("Save as…"))
        self.add_buttons(
            self.unsaved_button, self.undo_button, self.redo_button, self.hint_button, self.hold_button
        )

    @property
    def can_hint(self) -> bool:
        return super().can_hint and not self.welcome

    @property
    def is_skipping(self) -> bool:
        return self.replica.status.tempo is Tempo.SKIP

    def greet(self) -> Welcome:
        self.welcome = Welcome(self.view, self.session, self.services)
        self.welcome.finished.connect(self._begin)
        self.setFocusProxy(self.welcome)
        return self.welcome

    def attention(self) -> Attention:
        return Attention.AWAY if self.welcome else super().attention()  # which stops the time limit too

    def redo(self) -> None:
        self.host.redo()

    def fill_seats_menu(self, menu: QMenu) -> None:
        for index, seat in enumerate(self.board.seats):
            kinds = menu.addMenu(without_mnemonic(seat.name))
            group = QActionGroup(kinds)
            for kind in self.services.seat_kinds(self.timeline.game.id):
                action = kinds.addAction(art.icon(kind_picture(kind)), without_mnemonic(opponent_name(kind)))
                action.triggered.connect(partial(self._hand_over, index, kind))
                action.setCheckable(True)
                action.setChecked(kind == seat.bot)
                group.addAction(action)

    def pace(self) -> Pace:
        return Pace(0) if self.is_skipping else super().pace()

    def decorate(self, frame: AnyFrame) -> None:
        if self.welcome:
            self.welcome.decorate(frame)
        else:
            super().decorate(frame)

    def decorate_play(self, frame: AnyFrame) -> None:
        if self.is_skipping:
            frame.primary = Command(tr("Stop"), partial(self.host.set_tempo, Tempo.USUAL))
        elif all(self.manners.is_out(frame.state, person) for person in self.replica.people):
            frame.primary = Command(tr("Skip to the result"), self._skip)
        else:
            super().decorate_play(frame)

    def settle(self) -> None:
        is_hurrying = self.is_skipping and self.is_live() and self.replica.to_act is not None
        if is_hurrying and monotonic() < self._drawn_at + _SKIPPING_REDRAW_SECONDS:
            self.attend()
        else:
            super().settle()
            self._drawn_at = monotonic()

    def show_buttons(self) -> None:
        self.redo_button.setEnabled(self.replica.status.can_redo)
        self.unsaved_button.setVisible(self.replica.status.is_unsaved)
        super().show_buttons()

    def ways_on(self) -> list[Command]:
        challenge = Command(tr("Challenge a friend"), lambda: self.challenge_asked.emit())
        return [
            Command(tr("Rematch"), lambda: self.rematch_asked.emit(False)),
            Command(tr("Same dice, seats swapped"), lambda: self.rematch_asked.emit(True)),
            *super().ways_on(),
            *([challenge] if can_be_passed_on(self.timeline) else []),
        ]

    def ways_out(self) -> list[Command]:
        watch, leave = super().ways_out()
        return [watch, Command(tr("Skip to the result"), self._skip), leave]

    def _begin(self) -> None:
        self.welcome = None
        self.setFocusProxy(self.view)
        self.setFocus()
        self.settle()

    def _hand_over(self, seat: int, kind: str, is_checked: bool = True) -> None:
        self.host.hand_over(seat, kind)

    def _skip(self) -> None:
        self.farewells.dismiss()
        self._drawn_at = 0.0
        self.host.set_tempo(Tempo.SKIP)
