"""Who plays, by which rules, where and for how long."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.names import own_name, unnamed
from sobremesa.desktop.shell.screens.page import Columns, Page
from sobremesa.desktop.shell.screens.setup import evening_form, summary
from sobremesa.desktop.shell.screens.setup.fields import Draft
from sobremesa.desktop.shell.screens.setup.long_forms import draw_in_turn, order_tabs
from sobremesa.desktop.shell.screens.setup.plan import Plan
from sobremesa.desktop.shell.screens.setup.remembered import enrol_people, remember
from sobremesa.desktop.shell.screens.setup.rules_form import RulesForm
from sobremesa.desktop.shell.screens.setup.seats_form import SeatsForm
from sobremesa.desktop.shell.screens.setup.together_form import TogetherForm
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.controls import Button, card, column, label, row
from sobremesa.desktop.table.handlers import reporting_errors


class NewGame(Page):
    started = Signal()
    streets_asked = Signal()

    def __init__(self, plan: Plan, services: Services) -> None:
        super().__init__()
        self.plan = plan
        self._settings, self._profiles = services.settings, services.profiles
        self.draft = Draft(plan, self)
        self.start_button = Button(tr("Start the game"), self._start, "play", "primary")
        self.seats = SeatsForm(self.draft, services)
        self.together = TogetherForm(self.draft)
        body = column(Columns(self._cards()), self.together, self._footer(), gap=10)
        body.setStretch(0, 1)
        self.fill(self.header(game_caption(plan.game).title, self.start_button), body)
        self.seats.remade.connect(self._order_tabs)
        self.seats.opponent_asked.connect(self._return_to)
        self.draft.follow(self.start_button, self._show_where)
        self._order_tabs()
        draw_in_turn(self)
        self.first_focus = self.start_button
        if not self._profiles.current.name and plan.players[0].name in ("", own_name(self._settings)):
            self.seats.names[0].clear()
            self.first_focus = self.seats.names[0]

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        self.seats.show_players()
        self.draft.changed.emit()  # an opponent may have been chosen meanwhile, or the streets named
        self.paint_later()
        super().showEvent(event)

    def _cards(self) -> dict[QWidget, int]:
        if self.plan.position:
            return {self.seats: 38}
        self.rules = RulesForm(self.draft, self._settings)
        self.rules.remade.connect(self._order_tabs)
        if not evening_form.is_needed(self.draft):
            return {self.seats: 38, self.rules: 33}
        self.evening = evening_form.EveningForm(self.draft, self._settings)
        self.evening.streets_asked.connect(self.streets_asked)
        return {self.seats: 33, self.rules: 21, self.evening: 17}

    def _show_where(self) -> None:
        is_shared = self.plan.is_shared or self.plan.position is not None
        self.together.setVisible(is_shared)
        self.start_button.relabel(tr("Open the table") if is_shared else tr("Start the game"))
        self.start_button.setEnabled(self.plan.is_shared == is_shared)

    def _footer(self) -> QFrame:
        self.in_force, self.length = label(wrap=True), label(role="strong")
        self.draft.follow(self.in_force, lambda: self.in_force.setText(summary.in_force(self._named())))
        if self.plan.position:
            self.length.setText(tr("From a saved position"))
        else:
            self.draft.follow(self.length, lambda: self.length.setText(summary.length(self.plan)))
        line = row(label(tr("In force"), "section-name"), self.in_force, self.length, gap=14)
        line.setContentsMargins(14, 9, 14, 9)
        line.setStretch(1, 1)
        return card(line)

    def _return_to(self, seat: int) -> None:
        self.first_focus = self.seats.kinds[seat]

    def _order_tabs(self) -> None:
        order_tabs(self)

    def _named(self) -> Plan:
        players = [
            replace(player, name=player.name.strip() or unnamed(seat))
            for seat, player in enumerate(self.plan.players)
        ]
        return replace(self.plan, players=players)

    def _start(self) -> None:
        self.start_button.setFocus()  # a number that is still being typed counts
        self.plan.players = self._named().players
        if not self.plan.position:
            enrol_people(self.plan, self._profiles)
            remember(self.plan, self._settings)
        self.started.emit()
