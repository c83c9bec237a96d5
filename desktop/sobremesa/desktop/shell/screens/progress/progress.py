"""How whoever is at the computer is doing, in one game at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QLayout, QWidget

from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.shell.progress.spreadsheet import results_csv
from sobremesa.desktop.shell.screens.page import Page, refill, scrolling
from sobremesa.desktop.shell.screens.progress import family, games_played, my_play
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.problems import cannot_open
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    column,
    label,
    row,
    stack_if,
    width_in_a_row,
)
from sobremesa.desktop.shell.widgets.file_dialogs import FileDialogs
from sobremesa.desktop.shell.widgets.people import WhoIsPlaying
from sobremesa.desktop.table.handlers import reporting_errors

_SIDE_BY_SIDE, _HEADER_WITH_WORDS = 58, 48  # in letter heights


@dataclass
class View:
    """What is on show. It outlives the page, which a change of language or theme makes anew."""

    game: str
    tab: str = "play"


class Progress(Page):
    def __init__(
        self, view: View, services: Services, files: FileDialogs, show_people: Callable[[], None]
    ) -> None:
        super().__init__()
        self._view, self._services = view, services
        self.buttons: dict[str, Button] = {}
        self.who = WhoIsPlaying(services.profiles)
        self.who.people_asked.connect(show_people)
        self.people_button = Button(tr("People…"), show_people, "people")
        self.export_button = Button(tr("Export…"), partial(files.ask_to_export, self._csv), "list")
        self._games = self._choices("game", {id: game_caption(id).title for id in GAME_IDS})
        tabs = {
            "play": tr("My play"),
            "games": tr("My games"),
            "feats": tr("Feats"),
            "family": tr("Family", sense="the people"),
        }
        self._choosers = row(self._games, STRETCH, self._choices("tab", tabs), gap=6)
        self.remark = label(role="on-felt", wrap=True)
        self._area = scrolling(column())
        self._pairs: list[QBoxLayout] = []
        self._is_narrow = False
        body = column(self._choosers, self._area, self.remark, gap=8)
        body.setStretch(1, 1)
        self.fill(self.header(tr("Progress"), self.who, self.people_button, self.export_button), body)
        services.profiles.changed.connect(self._follow_profiles)
        services.ledger.entries()  # so that a damaged file is told of as the page opens

    def arrange(self, is_upright: bool, letters: float) -> None:
        self._is_narrow = letters < _SIDE_BY_SIDE
        for pair in self._pairs:
            stack_if(pair, self._is_narrow)
        stack_if(self._choosers, width_in_a_row(self._choosers) > letters * self.font().pixelSize())
        for button in (self.people_button, self.export_button):
            button.set_brief(letters < _HEADER_WITH_WORDS)

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        super().showEvent(event)

    def _follow_profiles(self) -> None:
        if self.isVisible():
            self._refresh()

    def _choices(self, field: str, choices: dict[str, str]) -> QLayout:
        group, line = QButtonGroup(self), row(gap=6)
        for value, words in choices.items():
            button = self.buttons[value] = Button(words, role="segment")
            button.setCheckable(True)
            button.setChecked(getattr(self._view, field) == value)
            button.toggled.connect(partial(self._choose, field, value))  # the arrow keys do not click
            group.addButton(button)
            line.addWidget(button)
        return line

    def _choose(self, field: str, value: str, is_on: bool) -> None:
        if is_on and getattr(self._view, field) != value:
            setattr(self._view, field, value)
            self._refresh()

    def _refresh(self) -> None:
        self._pairs = []
        refill(self._area, self._content(), gutter=0)
        self.remark.setText(self._remark())
        self.remark.setVisible(bool(self.remark.text()))

    def _content(self) -> QLayout:
        ledger, profiles, game = self._services.ledger, self._services.profiles, self._view.game
        games = ledger.games_of(profiles.current, game)
        match self._view.tab:
            case "games":
                return column(games_played.games_card(ledger, profiles.current, game))
            case "feats":
                return column(games_played.feats_card(games, game))
            case "family":
                table, pairs = (
                    each(ledger, profiles.all(), game)
                    for each in (family.family_card, family.head_to_head_card)
                )
                return column(self._pair(table, pairs), family.against_card(ledger, game))
        above = self._pair(
            my_play.rating_card(ledger, profiles.current, game), my_play.loss_card(games, game)
        )
        below = self._pair(my_play.sources_card(games, game), my_play.habits_card(games, game))
        both = column(above, below)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        return both

    def _pair(self, left: QWidget, right: QWidget) -> QLayout:
        pair = row()
        pair.addWidget(left, 1)
        pair.addWidget(right, 1)
        stack_if(pair, self._is_narrow)
        self._pairs.append(pair)
        return pair

    def _remark(self) -> str:
        records, ledger = self._services.records, self._services.ledger
        if records.unreadable:
            return cannot_open(records.path, records.unreadable)
        if records.damaged_lines:
            return trn(
                "{n} line of “{file}” cannot be read, and is left out.",
                "{n} lines of “{file}” cannot be read, and are left out.",
                records.damaged_lines,
                file=records.path.name,
            )
        earlier = sum(
            not (entry.result.profiles or any(entry.owners)) and "" in entry.result.bots
            for entry in ledger.entries()
        )
        if earlier and not ledger.has_given():
            return trn(
                "{n} earlier game is nobody’s yet. Say whose it is under “People…”.",
                "{n} earlier games are nobody’s yet. Say whose they are under “People…”.",
                earlier,
            )
        return ""

    def _csv(self) -> bytes:
        return results_csv(
            self._services.ledger, self._services.profiles.all(), QLocale.system().decimalPoint()
        )
