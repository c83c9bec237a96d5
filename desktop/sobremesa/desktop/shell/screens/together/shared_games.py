"""Home's rows for the games that are played with other machines."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import plain, tr, trn
from sobremesa.desktop.shell.screens.page import cover
from sobremesa.desktop.shell.storage.tickets import Ticket, Tickets
from sobremesa.desktop.shell.widgets.controls import STRETCH, Button, ShortLabel, column, label, row


class SharedGames(QWidget):
    picked = Signal(str, bool)  # a ticket's table, and whether its seats are asked for

    def __init__(self, tickets: Tickets) -> None:
        super().__init__()
        self.tickets = tickets
        self._listed: list[tuple[Ticket, bool]] = []
        self.entries: list[Entry] = []
        self._column = column(gap=6)
        self.setLayout(self._column)
        self.hide()

    def refresh(self) -> None:
        listed = [(ticket, ticket.table in self.tickets.out_of_reach) for ticket in self.tickets.all()]
        if listed == self._listed:
            return
        self._listed = listed
        for entry in self.entries:
            entry.hide()
            entry.deleteLater()
        self.entries = [Entry(*each, self) for each in listed]
        for entry in self.entries:
            self._column.addWidget(entry)
            entry.show()
        self.setVisible(bool(listed))

    def drop(self, table: str) -> None:
        with suppress(OSError):  # it then stays in the list
            self.tickets.forget(table)


class Entry(QWidget):
    def __init__(self, ticket: Ticket, is_out_of_reach: bool, games: SharedGames) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        title = game_caption(ticket.game).title
        players = ", ".join(plain(name) for name in ticket.names if name)
        self.standing = tr("The table is out of reach") if is_out_of_reach else _standing(ticket)
        calls = ticket.is_my_turn and not is_out_of_reach
        last = row(label(self.standing, "call"), STRETCH) if calls else ShortLabel(self.standing, "small")
        picture = cover(ticket.game)
        picture.setProperty("role", "thumbnail")
        words = column(ShortLabel(title, "strong"), ShortLabel(players, "small"), last, gap=0)
        self.open_button = Button("", partial(games.picked.emit, ticket.table, False), role="entry")
        self.open_button.setAccessibleName(f"{title}. {players}. {self.standing}")
        self.open_button.setLayout(row(picture, words, margin=5))
        self.seats_button = Button(
            tr("Seats and links"), partial(games.picked.emit, ticket.table, True), "people", "icon"
        ).about(f"{title}, {players}")
        if ticket.has_ended:
            stop = Button(tr("Stop hosting it"), partial(games.drop, ticket.table), "close", "icon")
            self.seats_button = stop.about(f"{title}, {players}")
            stop.takes_double_clicks = False
        line = row(self.open_button, self.seats_button, gap=4)
        line.setStretch(0, 1)
        self.setLayout(line)


def _standing(ticket: Ticket) -> str:
    if ticket.has_ended:
        return tr("Over; kept for those who were away")
    if ticket.is_my_turn:
        return tr("Your turn")
    if ticket.waits_for:
        return tr("Waiting for {name}", name=plain(ticket.waits_for))
    if not ticket.has_begun and (missing := ticket.names.count("")):
        return trn("Waiting for {n} more player", "Waiting for {n} more players", missing)
    return tr("In play") if ticket.has_begun else tr("Not begun")
