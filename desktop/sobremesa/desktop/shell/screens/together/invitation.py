"""The ways in to a table: its code, its link, and a link for watching."""

from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLayout, QLineEdit

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.network.connection import Connection
from sobremesa.desktop.shell.screens.page import refill, scrolling
from sobremesa.desktop.shell.screens.setup.fields import Combo
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    Part,
    Picture,
    column,
    label,
    row,
    set_tip,
)
from sobremesa.desktop.shell.widgets.copy_button import CopyButton
from sobremesa.desktop.shell.widgets.qr_code import draw_qr_code
from sobremesa.desktop.table.looks import look
from sobremesa.host.shared.record import Stage
from sobremesa.net.discovery import own_addresses
from sobremesa.net.links import Link, code_of

_LOOK_EVERY_MS = 3000


class Invitation(QFrame):
    remade = Signal()

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._connection, self._visit = connection, connection.visit
        self._addresses: list[str] = []
        self._shown: object = None
        self.address = Combo()
        self.address.setAccessibleName(tr("This computer’s address"))
        set_tip(self.address, tr("This computer is on several networks. Choose your guests’ one."))
        self.address.activated.connect(self.refresh)
        self._area = scrolling(column())
        self.setLayout(
            column(row(label(tr("Invite"), "heading"), STRETCH, self.address), self._area, margin=14)
        )
        timer = QTimer(self, interval=_LOOK_EVERY_MS)  # a laptop may join the Wi-Fi only now
        timer.timeout.connect(self.refresh)
        timer.start()

    def for_guests(self, link: Link) -> Link:
        """The host reaches its own table by an address that means nothing to another machine."""
        return replace(link, host=self.address.currentText()) if self._addresses else link

    def refresh(self) -> None:
        visit = self._visit
        assert visit.gathering is not None
        self._list_addresses()
        play = visit.invitation if visit.gathering.stage is Stage.LOBBY else None
        links = [self.for_guests(link) if link else None for link in (play, visit.watch_link)]
        if links != self._shown:
            self._shown = links
            refill(self._area, self._content(*links))
            self.remade.emit()

    def _list_addresses(self) -> None:
        addresses = own_addresses() if self._connection.is_hosted_here else []
        if addresses != self._addresses:
            self._addresses = addresses
            self.address.clear()
            self.address.addItems(addresses)
        self.address.setVisible(len(addresses) > 1)

    def _content(self, play: Link | None, watch: Link | None) -> QLayout:
        parts: list[Part] = []
        if play and self._connection.is_hosted_here:
            parts += self._nearby(play)
        if play:
            self.copy_button = CopyButton(tr("Copy the link"), lambda: str(play))
            words = tr("Whoever opens it takes a seat without knocking, so send it only to your guests.")
            if self._connection.is_hosted_here:
                words += " " + tr(
                    "It works on this network, or over a VPN. If the firewall asks, allow Sobremesa."
                )
            parts += [label(tr("By link"), "section"), _beside_qr_code(play, words, self.copy_button)]
        if watch:
            self.watch_button = CopyButton(tr("Copy the watch link"), lambda: str(watch))
            words = tr("Spectators see the game and the chat, and can change nothing.")
            if play:
                line = row(label(words, "muted", wrap=True), self.watch_button)
                line.setStretch(0, 1)
            else:
                parts.append(label(tr("To watch"), "section"))
                line = _beside_qr_code(watch, words, self.watch_button)
            parts.append(line)
        if not parts:
            parts.append(label(tr("Only the players can invite others."), "muted", wrap=True))
        return column(*parts, STRETCH, gap=4)

    def _nearby(self, play: Link) -> list[Part]:
        words = tr("Guests choose “Join or host…”, then pick this table or type this code.")
        if not self._addresses:
            words = tr("This computer is on no network. Until it is, only its own windows can join.")
        self.code = label(code_of(play.host, play.port) or "", "code")
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        if not self.code.text():
            words = tr("Guests choose “Join or host…” and pick this table.")
        line = row(label(words, "muted", wrap=True), self.code, gap=14)
        line.setStretch(0, 1)
        return [label(tr("On this network"), "section"), line]


def _beside_qr_code(link: Link, words: str, button: Button) -> QHBoxLayout:
    picture = Picture(look(draw_qr_code, str(link)))
    picture.setProperty("role", "qr-code")
    picture.setAccessibleName(tr("The link as a QR code"))
    text = QLineEdit(str(link), readOnly=True, cursorPosition=0)
    text.setAccessibleName(tr("Link"))
    line = row(column(label(words, "muted", wrap=True), text, row(button, STRETCH), STRETCH), picture, gap=14)
    line.setStretch(0, 1)
    return line
