"""Before the first move: who is who, which token is mine, and the rules in force."""

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QLineEdit, QWidget

from sobremesa.core.log import LONGEST_NAME
from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.setup_guide import find_guide
from sobremesa.desktop.shell.names import (
    level_name,
    own_name,
    the_token,
    token_name,
    unnamed,
    was_asked_name,
)
from sobremesa.desktop.shell.screens.page import scrolling
from sobremesa.desktop.shell.screens.setup import summary
from sobremesa.desktop.shell.screens.setup.plan import plan_of
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import LocalSession
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    Part,
    Picture,
    ShortLabel,
    card,
    column,
    label,
    row,
)
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.board import Seat, seats_of
from sobremesa.desktop.table.frame import AnyFrame
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.looks import Look, look

_WIDTH = 38  # in letter heights
_MARGIN = 20
_OVER_THE_BOARD = 91


class Welcome(QFrame):
    """A card in the middle of the table's `view`."""

    finished = Signal()

    def __init__(self, view: QWidget, session: LocalSession, services: Services) -> None:
        super().__init__(view)
        self.setProperty("role", "card")
        self._view, self._session, self._settings = view, session, services.settings
        self._profiles = services.profiles
        self._plan = plan_of(session.timeline)
        self._seats = seats_of(session.timeline, session.replica.my_seats)
        mine = session.replica.my_seats
        self._me = mine[0] if len(mine) == 1 else None
        self.name_field: QLineEdit | None = None
        self.start_button = Button(tr("Start"), self.start, "play", "primary")
        self.start_button.takes_double_clicks = False  # of a double click on Play now
        self.start_button.setAccessibleDescription(self._greeting())
        rules = summary.SEPARATOR.join(summary.table_rules(self._plan)) or tr("The standard rules")
        self._content = column(self._heading(), self._who_is_who(), label(rules, "muted", wrap=True), gap=14)
        self._length = label(summary.length(self._plan), "strong")
        self._foot = row(self._length, STRETCH, self.start_button)
        self.setLayout(column(scrolling(self._content), self._foot, gap=12, margin=_MARGIN))
        self.setFocusProxy(self.name_field or self.start_button)
        if self.name_field:
            QWidget.setTabOrder(self.name_field, self.start_button)
        view.installEventFilter(self)
        session.moved.connect(self.start)  # from the list of moves, say

    def introduce(self, title: str, words: str, length: str = "") -> None:
        """A game that is more than its rules tell."""
        self._content.insertLayout(1, column(label(title, "section"), label(words, wrap=True), gap=4))
        self._length.setText(length or self._length.text())

    def decorate(self, frame: AnyFrame) -> None:
        frame.dim(_OVER_THE_BOARD)
        frame.side = QRectF()
        frame.prompt = tr("{greeting} The game starts when you are ready.", greeting=self._greeting())
        frame.primary, frame.tools, frame.menu = None, [], []
        frame.shortcuts = {Qt.Key.Key_Space: self.start}

    def start(self) -> None:
        if self.name_field and self._me is not None:
            self._profiles.sit_down(self.name_field.text())
            self._session.host.rename(self._me, own_name(self._settings))
        self._session.moved.disconnect(self.start)
        self.finished.emit()
        self.hide()
        self.deleteLater()

    @reporting_errors
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.accept()  # the Enter that starts the game is not for the board

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._place()
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.FontChange):
            self._place()
        return super().event(event)

    def _place(self) -> None:
        room = self._view.rect().adjusted(8, 8, -8, -8)
        width = min(room.width(), _WIDTH * self.font().pixelSize())
        height = self._content.totalHeightForWidth(width - 2 * _MARGIN - 2) + self._foot.sizeHint().height()
        rect = QRect(0, 0, width, min(room.height(), height + 2 * _MARGIN + 18))
        rect.moveCenter(room.center())
        self.setGeometry(rect)

    def _greeting(self) -> str:
        if self._me is None:
            return tr("Find your token.") if self._session.replica.my_seats else tr("The bots are seated.")
        return tr("Your token is {token}.", token=the_token(self._seats[self._me].token))

    def _heading(self) -> QLayout:
        greeting = label(self._greeting(), "lead", wrap=True)
        if self._me is None:
            return column(label(tr("Welcome to the table"), "game"), greeting, gap=0)
        me, lines = self._seats[self._me], list[Part]()
        if was_asked_name(self._settings) or me.name != own_name(self._settings):
            is_named = me.name not in (tr("Player"), unnamed(self._me))
            title = tr("Your seat is ready, {name}", name=me.name) if is_named else tr("Welcome to the table")
            lines = [ShortLabel(title, "game"), greeting]
        else:
            self.name_field = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Your name"))
            self.name_field.setAccessibleName(tr("What shall we call you?"))
            self.name_field.returnPressed.connect(self.start_button.click)
            lines = [label(tr("What shall we call you?"), "game", wrap=True), self.name_field, greeting]
        line = row(_token(me, "my-token"), column(STRETCH, *lines, STRETCH, gap=4), gap=16)
        line.setStretch(1, 1)
        return line

    def _who_is_who(self) -> QLayout:
        grid = QGridLayout()
        grid.setSpacing(6)
        styles = find_guide(self._plan.game).opponent_styles()
        for index, seat in enumerate(self._seats):
            kind = (
                level_name(seat.bot)
                if seat.bot
                else tr("You")
                if index == self._me
                else token_name(seat.token)
            )
            notes = [kind, *summary.seat_rules(self._plan, index)]
            if index == self._session.replica.to_act:
                notes.append(tr("plays first"))
            name = ShortLabel(seat.name, "strong")
            if self.name_field and index == self._me:
                self.name_field.textChanged.connect(
                    lambda text, name=name, old=seat.name: name.setText(plain(text.strip()) or old)
                )
            words = column(name, label(summary.SEPARATOR.join(notes), "small", wrap=True), gap=0)
            line = row(_token(seat, "seat-token"), words, margin=5)
            if face := seat.face:
                words.addWidget(label(styles.get(seat.bot, ""), "small", wrap=True))
                line.addWidget(_picture(face, "seat-token"))
            line.setStretch(1, 1)
            grid.addWidget(card(line, "seat"), *divmod(index, 2))
            grid.setColumnStretch(index % 2, 1)
        return grid


def _token(seat: Seat, role: str) -> Picture:
    return _picture(look(_inside, seat.look), role)


def _picture(drawing: Look, role: str) -> Picture:
    picture = Picture(drawing, square=True)
    picture.setProperty("role", role)
    return picture


def _inside(painter: QPainter, rect: QRectF, token: Look) -> None:
    token.paint(painter, paint.inset(rect, 3))  # with room for its shadow
