"""The page that tells who is at the table, and offers what can be done about those who are not."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.shell.company.session import NetworkSession
from sobremesa.desktop.shell.names import level_name
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    Picture,
    ShortLabel,
    column,
    label,
    row,
    set_tip,
)
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.board import AnyBoard, Seat
from sobremesa.desktop.table.looks import Look, look
from sobremesa.host.shared.gathering import Chair


class PlayersPage(QWidget):
    lobby_asked = Signal()
    leave_asked = Signal()

    def __init__(self, session: NetworkSession, board: AnyBoard) -> None:
        super().__init__()
        self._session, self._board = session, board
        self._is_asking = False  # whether to abandon the game
        self._states = [ShortLabel(role="small") for _ in board.seats]
        self.stand_in_buttons = [
            Button(tr("Seat a bot"), partial(session.host.stand_in, index)).about(seat.name)
            for index, seat in enumerate(board.seats)
        ]
        self._watchers = label(role="small", wrap=True)
        self.links_button = Button(tr("Seats and links…"), self.lobby_asked.emit)
        self.leave_button = Button(tr("Leave my seat to a bot"), self.leave_asked.emit)
        set_tip(self.leave_button, tr("The seat is yours again when you come back."))
        self.abandon_button = Button(tr("Abandon the game…"), partial(self._ask, True))
        self._question = label(tr("End the game for everyone, with no winner?"), "strong", wrap=True)
        self.confirm_button = Button(tr("Abandon"), self._abandon, role="warning")
        self.confirm_button.takes_double_clicks = False  # it appears under the pointer
        self.cancel_button = Button(tr("Cancel"), partial(self._ask, False))
        self._content = QWidget()
        self._content.setLayout(
            column(
                *(self._row(index, seat) for index, seat in enumerate(board.seats)),
                self._watchers,
                STRETCH,
                self.links_button,
                self.leave_button,
                self.abandon_button,
                self._question,
                row(self.confirm_button, self.cancel_button, gap=4),
                gap=4,
                margin=2,
            )
        )
        area = QScrollArea(widgetResizable=True)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setWidget(self._content)
        self.setLayout(column(area))
        self.refresh()

    def content_height(self) -> int:
        return self._content.sizeHint().height()

    def refresh(self) -> None:
        session, gathering = self._session, self._session.gathering
        is_playing = not (gathering.stage.has_ended or session.host.is_ended)
        may_act = is_playing and bool(gathering.my_seats or gathering.is_manager)
        missed = session.missed()
        for index, chair in enumerate(gathering.chairs):
            self._states[index].setText(self._state(chair, self._board.seats[index]))
            self.stand_in_buttons[index].setVisible(may_act and chair.may_get_stand_in and index in missed)
        count = gathering.spectators
        self._watchers.setText(trn("{n} spectator", "{n} spectators", count))
        self._watchers.setVisible(count > 0)
        manages = is_playing and gathering.is_manager
        self.links_button.setVisible(may_act and not self._is_asking)
        plays = any(not gathering.chairs[seat].has_stand_in for seat in gathering.my_seats)
        self.leave_button.setVisible(is_playing and plays and not self._is_asking)
        self.abandon_button.setVisible(manages and not self._is_asking)
        for part in (self._question, self.confirm_button, self.cancel_button):
            part.setVisible(manages and self._is_asking)

    def _row(self, index: int, seat: Seat) -> QLayout:
        token = Picture(look(_inside, seat.look), square=True)
        token.setProperty("role", "player-token")
        words = column(ShortLabel(seat.name, "strong"), self._states[index], gap=0)
        line = row(token, words, self.stand_in_buttons[index], gap=6)
        line.setStretch(1, 1)
        return line

    def _state(self, chair: Chair, seat: Seat) -> str:
        if chair.bot:
            return level_name(chair.bot)
        if not self._session.host.is_connected:
            return tr("Not connected") if seat.is_mine else ""
        if chair.has_stand_in:
            return tr("A bot stands in")
        if seat.is_mine:
            return tr("At this computer")
        return tr("Connected") if chair.is_here else tr("Away")

    def _ask(self, is_asking: bool) -> None:
        self._is_asking = is_asking
        self.refresh()
        (self.cancel_button if is_asking else self.abandon_button).setFocus()

    def _abandon(self) -> None:
        self._session.host.abandon()
        self._ask(False)


def _inside(painter: QPainter, rect: QRectF, token: Look) -> None:
    token.paint(painter, paint.inset(rect, 2))  # with room for its shadow
