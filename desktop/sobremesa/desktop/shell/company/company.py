"""The other people, as a table shows them: the chat, who is there, and the line to them."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from sobremesa.desktop.language import plain, tr, trn
from sobremesa.desktop.shell.company.chat import ChatPage, speaker_of
from sobremesa.desktop.shell.company.overlays import Aside, Card, CountingButton, corner_of
from sobremesa.desktop.shell.company.players import PlayersPage
from sobremesa.desktop.shell.company.session import NetworkSession
from sobremesa.desktop.shell.company.talk import Remark
from sobremesa.desktop.shell.network.causes import explain
from sobremesa.desktop.shell.play.table import Table
from sobremesa.desktop.shell.widgets.controls import Button, announce
from sobremesa.host.shared.record import ChatLine

_ASIDE_MS = 5000
_LONGEST_ASIDE = 100
_UNDER_FIELD = 8
_CAUSE_MS = 10_000  # a short break needs no explaining


class Company(QObject):
    def __init__(self, table: Table, session: NetworkSession) -> None:
        super().__init__(table)
        self._table, self._session, self._talk = table, session, session.talk
        self.chat = ChatPage(session.talk, table.board)
        self.players = PlayersPage(session, table.board)
        self.card = Card(table)
        self.mute_button = Button(tr("Mute"), lambda: self._talk.mute(not self._talk.is_muted), role="tab")
        self.mute_button.setCheckable(True)
        for page, title, corner in (
            (self.chat, tr("Chat"), self.mute_button),
            (self.players, tr("Players"), None),
        ):
            self.card.add_page(page, Button(title, partial(self.open, page), role="tab"), corner)
        self.chat_button = CountingButton(tr("Chat"), "chat")
        self.players_button = CountingButton(tr("Players"), "people")
        self.aside, self.banner = Aside(table), Aside(table)
        self._quiet_break = QTimer(self, singleShot=True, interval=_CAUSE_MS)
        self._is_down = False

        self.chat_button.clicked.connect(lambda: self.toggle(self.chat))
        self.players_button.clicked.connect(lambda: self.toggle(self.players))
        self.card.closed.connect(self.close)
        table.side.tabs.idClicked.connect(self.close)  # its keys would turn to a page under the card
        self._quiet_break.timeout.connect(self.refresh)
        self._talk.changed.connect(self._count_unread)
        self._talk.heard.connect(self._hear)
        table.view.installEventFilter(self)
        table.side.installEventFilter(self)

    def open(self, page: QWidget) -> None:
        self.card.turn_to(page)
        self._show_line()
        self._place()
        (self.chat if page is self.chat else self.card.close_button).setFocus()
        self._count_unread()

    def close(self) -> None:
        self.card.hide()
        self._show_line()
        self._place()
        self._table.view.setFocus()

    def toggle(self, page: QWidget) -> None:
        if self.card.page is page:
            self.close()
        else:
            self.open(page)

    def open_as(self, earlier: "Company") -> None:
        if earlier.card.page:
            self.card.turn_to(self.chat if earlier.card.page is earlier.chat else self.players)

    def refresh(self) -> None:
        visit, gathering = self._session.host, self._session.gathering
        self.chat.let_speak(bool(gathering.my_seats or gathering.is_manager) and not visit.is_ended)
        self.players.refresh()
        away = len(self._session.missed())
        self.players_button.show_count(
            away, trn("Players: {n} away", "Players: {n} away", away) if away else tr("Players")
        )
        self._count_unread()
        self._show_line()
        self._place()

    def leave(self) -> None:
        self._talk.changed.disconnect(self._count_unread)
        self._talk.heard.disconnect(self._hear)
        self._quiet_break.stop()
        self.chat.leave()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move, QEvent.Type.Show):
            self._place()
        return False

    def _show_line(self) -> None:
        visit, was_down = self._session.host, self._is_down
        self._is_down = not (visit.is_connected or visit.is_ended or self._session.gathering.stage.has_ended)
        if not self._is_down:
            self.banner.hide()
            return
        if not was_down:
            self._quiet_break.start()
        words = tr("Reconnecting… The game is safe, and goes on by itself when the line is back.")
        if self.card.page:  # more would hide it
            words = tr("Reconnecting…")
        elif visit.trouble and not self._quiet_break.isActive():
            words = f"{tr('Reconnecting…')} {explain(visit.trouble)}"
        self.banner.say(words)

    def _count_unread(self) -> None:
        unread = 0 if self.card.page is self.chat else self._talk.unread
        self.chat_button.show_count(
            unread, trn("Chat: {n} unread", "Chat: {n} unread", unread) if unread else tr("Chat")
        )
        self.mute_button.setChecked(self._talk.is_muted)

    def _hear(self, entry: ChatLine | Remark) -> None:
        if isinstance(entry, Remark):
            words = entry.words()
        else:
            text = entry.text if len(entry.text) <= _LONGEST_ASIDE else entry.text[:_LONGEST_ASIDE] + "…"
            words = f"{speaker_of(entry)}: {plain(text)}"
        if self.card.page is self.chat:
            announce(self.card, words)
        else:
            self.aside.say(words, _ASIDE_MS)
            self._place()

    def _place(self) -> None:
        view = self._table.view
        room = view.geometry()
        side = view.widget_rect(self._table.side_room).translated(room.topLeft())
        if side.isEmpty():
            side = corner_of(room, self.card.font().pixelSize())
        height = self.players.content_height() if self.card.page is self.players else 0
        self.card.place(room, side, height)
        if self.card.page is self.chat:
            side = self.card.geometry()
            side.setBottom(side.bottom() - self.chat.send_button.sizeHint().height() - _UNDER_FIELD)
        elif self.card.page:
            side.moveBottom(self.card.y())
        self.banner.place_at_foot(side)
        if not self.banner.isHidden():
            side.moveBottom(self.banner.y())
        self.aside.place_at_foot(side)
