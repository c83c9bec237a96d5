"""Who plays, and by which rules."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QLayout, QLineEdit

from sobremesa.core.log import LONGEST_NAME
from sobremesa.core.registry import find_game
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.names import level_name
from sobremesa.desktop.shell.screens.page import Page, cover, refill, scrolling
from sobremesa.desktop.shell.screens.rules_form import RulesForm
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.setups import Plan, remember
from sobremesa.desktop.shell.widgets.controls import STRETCH, Button, card, column, label, row
from sobremesa.desktop.table import art, theme
from sobremesa.desktop.table.board import token_colour

_SEATS_BESIDE_COVER = 5


def _token_names() -> dict[str, str]:
    return {
        "teapot": tr("Teapot"),
        "sailboat": tr("Sailboat"),
        "cat": tr("Cat"),
        "owl": tr("Owl"),
        "guitar": tr("Guitar"),
        "rocket": tr("Rocket"),
        "crown": tr("Crown"),
        "bicycle": tr("Bicycle"),
    }


class NewGame(Page):
    started = Signal(Plan)

    def __init__(self, plan: Plan, services: Services) -> None:
        super().__init__()
        self.plan = plan
        self._services = services
        self._game = find_game(plan.game)
        self.names: list[QLineEdit] = []
        self.tokens: list[QComboBox] = []
        self.kinds: list[QComboBox] = []
        self.start_button = Button(tr("Start the game"), self._start, "play", "primary")
        self.add_button = Button(tr("Add a player"), self._add, "plus")
        self.rules = RulesForm(plan, services.settings)
        body = row(gap=16)
        body.addWidget(self._players_card(), 5)
        body.addWidget(self.rules, 7)
        self.fill(self.header(game_caption(plan.game).title, self.start_button), body)

    def _players_card(self) -> QFrame:
        self._seats = scrolling(self._seat_rows())
        self.strict = QCheckBox(tr("Strict undo"))
        self.strict.setChecked(self.plan.strict)
        self.strict.toggled.connect(partial(setattr, self.plan, "strict"))
        explanation = label(tr("Undo stops at the last roll or draw."), "muted")
        heading = row(label(tr("Players"), "heading"), STRETCH, self.add_button)
        return card(column(heading, self._seats, column(self.strict, explanation, gap=0), gap=10, margin=16))

    def _seat_rows(self) -> QLayout:
        self.names, self.tokens, self.kinds = [], [], []
        self.add_button.setEnabled(len(self.plan.players) < self._game.most_players)
        seats = len(self.plan.players)
        filling = cover(self.plan.game) if seats <= _SEATS_BESIDE_COVER else STRETCH
        return column(*map(self._seat_row, range(seats)), filling, gap=10)

    def _seat_row(self, seat: int) -> QLayout:
        player, kinds = self.plan.players[seat], self._services.seat_kinds(self.plan.game)
        token = QComboBox()
        for name, words in _token_names().items():
            token.addItem(art.icon(f"common/token-{name}", token_colour(name)), words)
        token.setCurrentIndex(theme.TOKENS.index(player.token))
        token.currentIndexChanged.connect(lambda index: self._give_token(seat, theme.TOKENS[index]))
        token.setAccessibleName(tr("Token of player {seat}", seat=seat + 1))
        name_field = QLineEdit(player.name, maxLength=LONGEST_NAME, placeholderText=_unnamed(seat))
        name_field.textChanged.connect(lambda text: self._change(seat, name=text))
        name_field.setAccessibleName(tr("Name of player {seat}", seat=seat + 1))
        kind = QComboBox()
        for bot in kinds:
            kind.addItem(art.icon("common/bot" if bot else "common/person", theme.BRASS), level_name(bot))
        kind.setCurrentIndex(kinds.index(player.bot))
        kind.currentIndexChanged.connect(lambda index: self._change(seat, bot=kinds[index]))
        kind.setAccessibleName(tr("Who plays seat {seat}", seat=seat + 1))
        remove = Button(tr("Remove this player"), partial(self._remove, seat), "close", "icon")
        remove.setAccessibleName(tr("Remove player {seat}", seat=seat + 1))
        remove.setEnabled(len(self.plan.players) > self._game.fewest_players)
        self.tokens.append(token)
        self.names.append(name_field)
        self.kinds.append(kind)
        line = row(token, name_field, kind, remove, gap=6)
        line.setStretch(1, 1)
        return line

    def _change(self, seat: int, **changes: str) -> None:
        self.plan.players[seat] = replace(self.plan.players[seat], **changes)

    def _give_token(self, seat: int, token: str) -> None:
        """Whoever had it gets this seat's old one."""
        old = self.plan.players[seat].token
        self._change(seat, token=token)
        for other, player in enumerate(self.plan.players):
            if other != seat and player.token == token:
                self.tokens[other].setCurrentIndex(theme.TOKENS.index(old))

    def _add(self) -> None:
        self.plan.add_bot(self.plan.players[-1].bot or "easy")
        refill(self._seats, self._seat_rows())

    def _remove(self, seat: int) -> None:
        del self.plan.players[seat]
        refill(self._seats, self._seat_rows())

    def _start(self) -> None:
        self.setFocus()  # a number that is still being typed counts
        for seat, player in enumerate(self.plan.players):
            self._change(seat, name=player.name.strip() or _unnamed(seat))
        remember(self.plan, self._services.settings)
        self.started.emit(self.plan)


def _unnamed(seat: int) -> str:
    return tr("Player {seat}", seat=seat + 1)
