"""Who sits at a shared table and by which rules: before the game, and whenever it is asked for during it."""

import math

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.shell.network.causes import explain
from sobremesa.desktop.shell.network.connection import Connection
from sobremesa.desktop.shell.screens.page import Columns, Page
from sobremesa.desktop.shell.screens.setup import summary
from sobremesa.desktop.shell.screens.setup.long_forms import order_tabs
from sobremesa.desktop.shell.screens.setup.plan import plan_of
from sobremesa.desktop.shell.screens.together.chairs import Chairs, Knocker, seated
from sobremesa.desktop.shell.screens.together.invitation import Invitation
from sobremesa.desktop.shell.widgets.controls import Button, announce, card, column, label, row
from sobremesa.host.shared.gathering import Gathering
from sobremesa.host.shared.record import Stage


class Lobby(Page):
    leave_asked = Signal()

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._visit = visit = connection.visit
        assert visit.gathering is not None
        self.chairs, self.invitation = Chairs(visit), Invitation(connection)
        self.knocker: Knocker | None = None
        self.standing, self.rules = label(role="prompt", wrap=True), label(wrap=True)
        self.leave_button = Button("", self.leave_asked.emit)
        self._banner = card(row(self.standing))
        self._banner.setProperty("isBanner", True)
        self.standing.setContentsMargins(14, 4, 14, 4)
        self._top = column(self._banner)
        footer = row(label(tr("In force"), "section-name"), self.rules, gap=14)
        footer.setContentsMargins(14, 9, 14, 9)
        footer.setStretch(1, 1)
        cards: dict[QWidget, int] = {self.chairs: 28, self.invitation: 28}
        body = column(self._top, Columns(cards), card(footer), gap=10)
        body.setStretch(1, 1)
        title = game_caption(visit.gathering.proposal.header["game"]).title
        self.fill(self.header(title, self.leave_button), body)
        for part in (self.chairs, self.invitation):
            part.remade.connect(self._order_tabs)
        connection.heard.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        gathering = self._visit.gathering
        assert gathering is not None
        self.chairs.refresh()
        self.invitation.refresh()
        self.chairs.setEnabled(self._visit.is_connected)
        self.rules.setText(_rules(gathering))
        self.leave_button.relabel(_leaving(gathering))
        self.leave_button.setHidden(gathering.stage.has_ended)
        if (words := self._standing(gathering)) != self.standing.text():
            self.standing.setText(words)
            announce(self, words)
        self._show_knock(gathering)

    def _standing(self, gathering: Gathering) -> str:
        if self._visit.trouble:
            return explain(self._visit.trouble) + ("" if self._visit.is_ended else " " + tr("Still trying…"))
        if gathering.stage is not Stage.LOBBY:
            return tr("The game has ended.") if gathering.stage.has_ended else tr("The game is in play.")
        return trn(
            "Waiting for {n} more player. The game starts when every seat is taken.",
            "Waiting for {n} more players. The game starts when every seat is taken.",
            sum(chair.is_open for chair in gathering.chairs),
        )

    def _show_knock(self, gathering: Gathering) -> None:
        """In the banner's place, so that nothing else moves."""
        knock = next(iter(gathering.knocks), None) if self._visit.is_connected else None
        if self.knocker and self.knocker.knock != knock:
            self.knocker.hide()
            self.knocker.deleteLater()
            self.knocker = None
        if knock and not self.knocker:
            self.knocker = Knocker(self._visit, knock)
            self.knocker.setProperty("isBanner", True)
            self._top.addWidget(self.knocker)
            announce(self, self.knocker.words)
            self._order_tabs()
        self._banner.setHidden(knock is not None)

    def _order_tabs(self) -> None:
        order_tabs(self)


def _leaving(gathering: Gathering) -> str:
    if not gathering.is_manager:
        return tr("Give up my seat…") if gathering.my_seats else tr("Stop watching")
    return tr("Cancel the table…") if gathering.stage is Stage.LOBBY else tr("End the game for all…")


def _rules(gathering: Gathering) -> str:
    proposal, plan = gathering.proposal, plan_of(seated(gathering))
    rules = summary.table_rules(plan) or [tr("The standard rules")]
    if proposal.header.get("position"):
        rules.append(tr("From a saved position"))
    rules.append(summary.clock_length(math.ceil(proposal.clock)) if proposal.clock else tr("No clock"))
    rules.append(summary.stated(tr("Undo", sense="rule"), summary.undo_rule(proposal.undo)))
    return summary.SEPARATOR.join(rules)
