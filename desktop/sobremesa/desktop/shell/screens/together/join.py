"""Finds a table: among those nearby, or by a code or a link."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy, QWidget

from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import listed, plain, tr, trn
from sobremesa.desktop.shell.network.causes import explain
from sobremesa.desktop.shell.network.lookout import is_allowed
from sobremesa.desktop.shell.network.mailbox import Mailbox
from sobremesa.desktop.shell.network.nearby import Nearby
from sobremesa.desktop.shell.progress.profiles import Profiles
from sobremesa.desktop.shell.screens.page import Columns, Page, cover, scrolling
from sobremesa.desktop.shell.screens.setup.long_forms import order_tabs
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    ShortLabel,
    announce,
    card,
    column,
    label,
    row,
)
from sobremesa.desktop.shell.widgets.people import NameField
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.host.deals.codes import holds_code
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.links import LONGEST_PASTE, Link, parse_link
from sobremesa.net.requests import OpenTable, list_open_tables

PATIENCE_MS = 5000  # before an empty list explains itself


class Join(Page):
    chosen = Signal(object)  # a table's link; with no secret it knocks
    host_asked = Signal(str)
    deal_pasted = Signal(str)  # the other kind of code that friends send

    def __init__(self, profiles: Profiles, typed: str = "") -> None:
        super().__init__()
        self._profiles = profiles
        self._mailbox = Mailbox(self)
        self._asked: Link | None = None
        self.nearby = Nearby(self)
        self.table_buttons: dict[Link, _TableButton] = {}
        self.host_buttons: dict[str, Button] = {}
        self.name = NameField(profiles.current.name, profiles)
        self.name.setProperty("role", "name")
        self.name.setAccessibleName(tr("Your name"))
        self.field = QLineEdit(typed, maxLength=LONGEST_PASTE, cursorPosition=0)
        self.field.setPlaceholderText(tr("The host’s code, or a link"))
        self.field.setAccessibleName(self.field.placeholderText())
        self.join_button = Button(tr("Join"), self.submit, role="primary")
        self.remark = label(wrap=True)
        self.name_remark = label(tr("Type your name and press Enter."), "trouble", wrap=True)
        self.remark.hide()
        self.name_remark.hide()
        self.fill(
            self.header(tr("Play together")), column(Columns({self._joining(): 36, self._hosting(): 18}))
        )
        self.first_focus = self.field if self.name.text() else self.name
        self._after_name: Callable[[], object] = self.focusNextChild
        self.name.returnPressed.connect(lambda: self._after_name())
        self.field.returnPressed.connect(self.submit)
        self.field.textEdited.connect(self._drop_question)
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._list)
        self._patience.start()
        self.nearby.changed.connect(self._list)
        self._list()

    def submit(self) -> None:
        if holds_code(self.field.text()):
            self.deal_pasted.emit(self.field.text())
            return
        try:
            link = parse_link(self.field.text())
        except NetError as error:
            self._failed(error)
            return
        if not is_allowed(link):
            self._say(tr("SOBREMESA_NETWORK keeps this window to this computer."), self.field)
        elif link.secret and not link.table:
            self._failed(NetError(Cause.SERVER_LINK))
        elif link.table:
            self._choose(link)
        elif self._has_name(self.submit):
            self._asked = link
            self._say(tr("Calling {address}…", address=link.host))
            self._mailbox.when_done(
                list_open_tables(link), partial(self._answered, link), partial(self._answered, link)
            )

    def leave(self) -> None:
        self._mailbox.close()
        self.nearby.close()

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        self.name.setText(self.name.text() or self._profiles.current.name)
        super().showEvent(event)

    def _joining(self) -> QFrame:
        self._tables = column(gap=6)
        self.searching = label(role="muted", wrap=True)
        trust = tr(
            "With a code or from this list you knock, and the host lets you in. A knock trusts the first "
            "computer that answers, so on a network that you do not trust, ask for the link."
        )
        name = row(label(tr("Your name"), "strong"), self.name, self.name_remark, STRETCH, gap=12)
        name.setStretch(2, 1000)
        content = column(
            label(tr("Join a game"), "heading"),
            name,
            label(tr("Tables nearby"), "section"),
            scrolling(column(self._tables, self.searching, STRETCH)),
            label(tr("Code or link"), "section"),
            self.remark,
            row(self.field, self.join_button),
            label(trust, "small", wrap=True),
            margin=14,
        )
        content.setStretch(3, 1)
        return card(content)

    def _hosting(self) -> QFrame:
        words = tr("Set up a game with an open seat for each guest. It needs no account.")
        content = column(label(tr("Host a game"), "heading"), label(words, "muted", wrap=True), margin=14)
        for game_id in GAME_IDS:
            title = game_caption(game_id).title
            button = self.host_buttons[game_id] = Button("", partial(self._host, game_id), role="entry")
            button.setLayout(column(cover(game_id), ShortLabel(title, "section-name"), gap=4, margin=7))
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
            button.setAccessibleName(f"{tr('Host a game')}: {title}")
            content.addWidget(button, 1)
        return card(content)

    def _host(self, game_id: str) -> None:
        if self.name.text().strip():
            self._profiles.sit_down(self.name.text())
        self.host_asked.emit(game_id)

    def _list(self) -> None:
        """A table that stays keeps its button, and new ones go below, so none moves under the pointer."""
        tables, trouble = {table.link: table for table in self.nearby.tables}, self.nearby.trouble
        for link in self.table_buttons.keys() - tables.keys():
            gone = self.table_buttons.pop(link)
            gone.hide()
            gone.deleteLater()
        for link, table in tables.items():
            if link not in self.table_buttons:
                self.table_buttons[link] = button = _TableButton(table)
                button.clicked.connect(partial(self._choose, link))
                self._tables.addWidget(button)
                announce(self, button.accessibleName())
                order_tabs(self)
            self.table_buttons[link].describe(table)
        words = "" if tables else tr("Looking for tables on this network…")
        if trouble:
            words = f"{tr('A host is nearby, but cannot be joined.')} {explain(trouble)}"
        elif not (tables or self._patience.isActive()):
            words = tr(
                "No table is in sight yet. One appears here while its host waits in the lobby, on the same "
                "network. Guest Wi-Fi, a VPN or a firewall can hide it: "
                "then type the code from the host’s screen."
            )
        self.searching.setText(words)

    def _answered(self, address: Link, answer: list[OpenTable] | NetError) -> None:
        if address != self._asked or not self.isVisible():
            return
        if isinstance(answer, NetError):
            self._failed(answer)
        elif not answer:
            self._say(tr("That computer has no open table. Its host must be in the lobby."), self.field)
        elif len(answer) == 1:
            self._choose(answer[0].link)
        else:
            self.nearby.include(address, answer)
            self._say(tr("That computer has several tables. Choose one from the list."))

    def _choose(self, link: Link) -> None:
        if self._has_name(partial(self._choose, link)):
            self._drop_question()
            self._profiles.sit_down(self.name.text())
            self.chosen.emit(link)

    def _has_name(self, again: Callable[[], object]) -> bool:
        is_named = bool(self.name.text().strip())
        self.name_remark.setHidden(is_named)
        self._after_name = self.focusNextChild if is_named else again
        if not is_named:
            self.name.setFocus()
            announce(self, self.name_remark.text())
        return is_named

    def _drop_question(self) -> None:
        self._asked = None
        self.remark.hide()

    def _failed(self, error: NetError) -> None:
        self._say(explain(error), self.field)

    def _say(self, words: str, at_fault: QWidget | None = None) -> None:
        self.remark.setProperty("role", "trouble" if at_fault else "strong")
        self.remark.style().polish(self.remark)
        self.remark.setText(words)
        self.remark.show()
        announce(self, words)
        if at_fault:
            at_fault.setFocus()


class _TableButton(Button):
    def __init__(self, table: OpenTable) -> None:
        super().__init__("", role="entry")
        self.takes_double_clicks = False
        picture = cover(table.game)
        picture.setProperty("role", "thumbnail")
        self._title, self._company = game_caption(table.game).title, ShortLabel(role="muted")
        words = column(STRETCH, ShortLabel(self._title, "strong"), self._company, STRETCH, gap=0)
        line = row(picture, words, column(STRETCH, label(tr("Knock"), "knock"), STRETCH, margin=6), margin=5)
        line.setStretch(1, 1)
        self.setLayout(line)
        self.describe(table)

    def describe(self, table: OpenTable) -> None:
        seats = trn("{n} open seat", "{n} open seats", table.open_seats)
        company = " · ".join(filter(None, (listed([plain(name) for name in table.players]), seats)))
        self._company.setText(company)
        self.setAccessibleName(f"{tr('Knock')}: {self._title}. {company}")
