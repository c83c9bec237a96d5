"""The first screen: a card for each game, and the games in progress."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel

from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import language_code, plain, tr
from sobremesa.desktop.shell.screens.library.recent import RecentGames
from sobremesa.desktop.shell.screens.page import Page, cover, scrolling
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    Picture,
    card,
    column,
    label,
    row,
    set_tip,
    stack_if,
    width_in_a_row,
)
from sobremesa.desktop.table import art
from sobremesa.desktop.table.frame import look
from sobremesa.desktop.table.handlers import reporting_errors

_SETTLING_MS = 700  # by when the games have been loaded in the background
_HEADER_WITH_WORDS, _HEADER_WITH_JOIN, _LEAST_RECENT = 58, 38, 10  # in letter heights
_AROUND_A_CARD = 46  # its margins, and its share of the gaps and the scroll bar


class Home(Page):
    play_asked = Signal(str)
    setup_asked = Signal(str)
    learn_asked = Signal(str)
    join_asked = Signal()
    open_asked = Signal()
    records_asked = Signal()
    settings_asked = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setAccessibleName(tr("Home"))
        emblem = Picture(look(art.picture, "common/app-icon"))
        emblem.setProperty("role", "emblem")
        self._corner = [
            Button(tr("Open…"), self.open_asked.emit, "folder"),
            Button(tr("Statistics"), self.records_asked.emit, "chart"),
            Button(tr("Settings"), self.settings_asked.emit, "settings"),
        ]
        self.join_button = Button(tr("Join or host…"), self.join_asked.emit, "people")
        header = row(
            emblem,
            label("Sobremesa", "brand"),
            STRETCH,
            self.join_button,
            *self._corner,
            gap=10,
        )
        self._services = services
        self.blurbs: dict[str, QLabel] = {}
        self.play_buttons: dict[str, Button] = {}
        self._other_ways: list[QBoxLayout] = []
        games = row(gap=12)
        for game_id in GAME_IDS:
            games.addWidget(self._game_card(game_id), 1)
        self.recent = RecentGames(services)
        self._body = row(games, self.recent, gap=12)
        self.fill(header, column(scrolling(self._body, gutter=0)))

    def arrange(self, is_upright: bool, letters: float) -> None:
        stack_if(self._body, is_upright)
        self._body.setStretch(0, 203)
        self._body.setStretch(1, 170 if is_upright else 110)
        self.recent.setMinimumHeight(_LEAST_RECENT * self.font().pixelSize())
        for button in self._corner:
            button.set_brief(letters < _HEADER_WITH_WORDS)
        self.join_button.set_brief(letters < _HEADER_WITH_JOIN)
        card_width = letters * self.font().pixelSize() * (0.5 if is_upright else 0.325) - _AROUND_A_CARD
        for line in self._other_ways:
            stack_if(line, width_in_a_row(line) > card_width)

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        self.recent.refresh()
        for game_id in GAME_IDS:
            self._describe(game_id)
        self.paint_later()
        super().showEvent(event)

    def _describe(self, game_id: str) -> None:
        """The game to a newcomer, and afterwards what Play now would start."""
        caption, setup = game_caption(game_id), self._services.settings.section("setups").get(game_id)
        words, tip = caption.text, tr("{game} against easy bots, at once", game=caption.title)
        match setup:
            case {"summary": {"language": language, "company": str(company), "rules": str(rules)}} if (
                language == language_code()
            ):
                words = tip = f"{plain(company)}\n{plain(rules)}"
            case dict():
                words = tip = tr("As you last set it up")
                QTimer.singleShot(_SETTLING_MS, self, partial(self._put_into_words, game_id))
        self.blurbs[game_id].setText(words)
        set_tip(self.play_buttons[game_id], tip)

    def _put_into_words(self, game_id: str) -> None:
        from sobremesa.desktop.shell.screens.setup.remembered import keep_summary, last_plan

        keep_summary(last_plan(game_id, self._services), self._services.settings)
        self._describe(game_id)

    def _game_card(self, game_id: str) -> QFrame:
        caption = game_caption(game_id)
        blurb = self.blurbs[game_id] = label(role="blurb", wrap=True)
        blurb.setAlignment(Qt.AlignmentFlag.AlignTop)
        play = Button(tr("Play now"), partial(self.play_asked.emit, game_id), "play", "primary").about(
            caption.title
        )
        self.play_buttons[game_id] = play
        others = row(
            Button(tr("New game…"), partial(self.setup_asked.emit, game_id), "plus").about(caption.title),
            Button(tr("Learn"), partial(self.learn_asked.emit, game_id), "learn").about(caption.title),
        )
        self._other_ways.append(others)
        title = label(caption.title, "game", wrap=True)
        content = column(cover(game_id), title, blurb, play, others, gap=9, margin=14)
        content.setStretch(0, 1)
        return card(content)
