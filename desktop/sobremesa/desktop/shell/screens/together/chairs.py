"""A table's seats and whoever knocks, with what this visitor may do about each."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QLineEdit, QMenu, QWidget

from sobremesa.core.log import LONGEST_NAME, Player
from sobremesa.core.registry import find_roster
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import plain, tr, trn
from sobremesa.desktop.shell.names import OPEN, kind_picture, level_name, opponent_name, seat_name, unnamed
from sobremesa.desktop.shell.screens.page import scrolling
from sobremesa.desktop.shell.screens.setup import summary
from sobremesa.desktop.shell.screens.setup.plan import plan_of
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    Picture,
    ShortLabel,
    card,
    column,
    label,
    row,
    without_mnemonic,
)
from sobremesa.desktop.table import art, paint
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.theme import token_colour
from sobremesa.host.shared.gathering import Chair, Gathering, Knock
from sobremesa.host.shared.record import Stage
from sobremesa.net.visit import Visit


def seated(gathering: Gathering) -> AnyTimeline:
    """The game as it was proposed, with those who now sit at it."""
    timeline = gathering.proposal.blank()
    players = (
        Player(chair.name or unnamed(seat), chair.bot, chair.token)
        for seat, chair in enumerate(gathering.chairs)
    )
    timeline.labels = replace(timeline.labels, players=tuple(players))
    return timeline


class Chairs(QFrame):
    remade = Signal()
    removal_asked = Signal(int)
    reissue_asked = Signal(int)

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._visit = visit
        self.rows: dict[Hashable, QWidget] = {}  # by all that each shows
        self._list = column(gap=6)
        self._watching = label(role="muted")
        self.name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Another player at this computer"))
        self.name.setAccessibleName(self.name.placeholderText())
        self.sit_button = Button(tr("Take a seat"), self._sit, "plus")
        self.name.returnPressed.connect(self.sit_button.click)
        heading = row(label(tr("Players"), "heading"), STRETCH, self._watching)
        seats = scrolling(column(self._list, STRETCH))
        self.setLayout(column(heading, seats, row(self.name, self.sit_button), margin=14))

    @property
    def _gathering(self) -> Gathering:
        assert self._visit.gathering is not None
        return self._visit.gathering

    def refresh(self) -> None:
        """A row that says the same is kept, and with it the keyboard's place."""
        gathering, plan = self._gathering, plan_of(seated(self._gathering))
        makers: dict[Hashable, Callable[[], QWidget]] = {}
        for seat, chair in enumerate(gathering.chairs):
            notes = summary.SEPARATOR.join([self._standing(seat, chair), *summary.seat_rules(plan, seat)])
            parts = seat, chair.name, chair.bot, plan.players[seat].token, notes
            makers[parts, gathering.stage] = partial(self._seat, *parts)
        rows = {key: self.rows.pop(key) if key in self.rows else make() for key, make in makers.items()}
        for gone in self.rows.values():
            self._list.removeWidget(gone)
            gone.hide()
            gone.deleteLater()
        for place, widget in enumerate(rows.values()):
            if self._list.indexOf(widget) < 0:
                self._list.insertWidget(place, widget)
        self.rows = rows
        count = gathering.spectators
        self._watching.setText(trn("{n} spectator", "{n} spectators", count) if count else "")
        for part in (self.name, self.sit_button):
            part.setVisible(gathering.may_sit and gathering.stage is Stage.LOBBY)
        self.remade.emit()

    def _standing(self, seat: int, chair: Chair) -> str:
        before = self._gathering.proposal.blank()
        if chair.is_open and before.setup.position:
            return tr("Waiting for {name}", name=plain(before.labels.players[seat].name))
        if chair.is_open:
            return tr("Waiting for a guest")
        if chair.bot:
            return level_name(chair.bot)
        if seat in self._gathering.my_seats:
            return tr("You") if len(self._gathering.my_seats) == 1 else tr("At this computer")
        if chair.has_stand_in:
            return tr("A bot stands in")
        return tr("Connected") if chair.is_here else tr("Away")

    def _seat(self, seat: int, name: str, bot: str, token: str, notes: str) -> QWidget:
        picture = Picture(look(_token, token) if name else look(art.picture, "common/chair"), square=True)
        picture.setProperty("role", "seat-token")
        title = plain(name) or level_name(OPEN)
        words = column(ShortLabel(title, "strong"), ShortLabel(notes, "small"), gap=0)
        buttons = self._powers(seat, name, bot) if self._gathering.is_manager else []
        for button in buttons:
            button.about(plain(name) or unnamed(seat)).takes_double_clicks = False
        line = row(picture, words, *buttons, margin=5)
        line.setStretch(1, 1)
        return card(line, "seat")

    def _powers(self, seat: int, name: str, bot: str) -> list[Button]:
        gathering = self._gathering
        if seat in gathering.my_seats[:1] or gathering.stage.has_ended:
            return []
        if not name:
            return [self._bot_button(seat)]
        is_lobby = gathering.stage is Stage.LOBBY
        if bot:
            return [Button(tr("Open this seat"), partial(self._visit.remove, seat))] if is_lobby else []
        # It asks first, since a guest's arrival puts it where "Seat a bot" was.
        remove = Button(tr("Remove…"), partial(self.removal_asked.emit, seat))
        if is_lobby:
            return [remove]
        reissue = Button(tr("New link…"), partial(self.reissue_asked.emit, seat))
        return [reissue, remove] if gathering.chairs[seat].is_held else [reissue]

    def _bot_button(self, seat: int) -> Button:
        button = Button(tr("Seat a bot…"))
        menu = QMenu(button)
        for level in find_roster(self._gathering.proposal.header["game"]).levels:
            face, words = art.icon(kind_picture(level)), without_mnemonic(opponent_name(level))
            menu.addAction(face, words, partial(self._seat_bot, seat, level))
        button.clicked.connect(lambda: menu.popup(button.mapToGlobal(button.rect().bottomLeft())))
        return button

    def _seat_bot(self, seat: int, level: str) -> None:
        taken = [chair.name for chair in self._gathering.chairs]
        self._visit.seat_bot(seat, level, seat_name(level, taken))

    def _sit(self) -> None:
        if self.name.text().strip():
            self._visit.sit([Player(self.name.text())])
            self.name.clear()
        else:
            self.name.setFocus()


class Knocker(QFrame):
    """The first who waits. The next comes only after an answer, or when this one gives up."""

    def __init__(self, visit: Visit, knock: Knock) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setProperty("calls", True)
        self.knock = knock
        name = plain(knock.name) or tr("A guest")
        self.words = tr("{name} is knocking.", name=name)
        self.admit_button = Button(tr("Let in"), partial(visit.admit, knock.number, True), "check", "primary")
        self.refuse_button = Button(tr("Turn away"), partial(visit.admit, knock.number, False))
        for button in (self.admit_button, self.refuse_button):
            button.about(name).takes_double_clicks = False
        line = row(ShortLabel(self.words, "prompt"), self.refuse_button, self.admit_button)
        line.setContentsMargins(12, 4, 6, 4)
        line.setStretch(0, 1)
        self.setLayout(line)


def _token(painter: QPainter, rect: QRectF, name: str) -> None:
    paint.token(painter, paint.inset(rect, 3), name, token_colour(name))
