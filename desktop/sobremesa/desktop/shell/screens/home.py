"""The first screen: a card for each game, over today's deal and a puzzle, and the games in progress."""

from functools import partial
from itertools import chain

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLabel

from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import language_code, plain, tr
from sobremesa.desktop.shell.screens.library.recent import RecentGames
from sobremesa.desktop.shell.screens.page import Page, cover, scrolling
from sobremesa.desktop.shell.screens.practice.today import Today
from sobremesa.desktop.shell.screens.progress.next_opponent import NextOpponent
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
from sobremesa.desktop.shell.widgets.people import WhoIsPlaying
from sobremesa.desktop.table import art
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.looks import look

_SETTLING_MS = 700  # by when the games have been loaded in the background
_LEAST_RECENT = 10  # in letter heights
_AROUND_A_CARD = 46  # its margins, and its share of the gaps and the scroll bar
_BETWEEN_CARDS = 12
_AROUND_THE_RIVAL = 6


class Home(Page):
    play_asked = Signal(str)
    setup_asked = Signal(str)
    learn_asked = Signal(str)
    deal_asked = Signal(str)
    puzzle_asked = Signal(str)
    challenges_asked = Signal()
    join_asked = Signal()
    open_asked = Signal()
    records_asked = Signal()
    settings_asked = Signal()
    people_asked = Signal()
    challenged = Signal(str, str)

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setAccessibleName(tr("Home"))
        emblem = Picture(look(art.picture, "common/app-icon"))
        emblem.setProperty("role", "emblem")
        opening = Button(tr("Open…"), self.open_asked.emit, "folder", "icon")
        progress = Button(tr("Progress"), self.records_asked.emit, "chart")
        settings = Button(tr("Settings"), self.settings_asked.emit, "settings", "icon")
        self.challenges_button = Button(tr("Challenges"), self.challenges_asked.emit, "flag")
        self.join_button = Button(tr("Join or host…"), self.join_asked.emit, "people")
        self.who = WhoIsPlaying(services.profiles)
        self.who.people_asked.connect(self.people_asked)
        self.next_opponents: dict[str, NextOpponent] = {}
        ways = self.join_button, self.challenges_button, progress, self.who, opening, settings
        self._top = row(emblem, label("Sobremesa", "brand"), STRETCH, *ways, gap=8)
        # The first to give up their words when the header is short of room.
        self._briefest = [progress, self.challenges_button], [self.join_button], [self.who]
        self._services = services
        self._room = 0.0, False  # the width between the margins, and whether the window is upright
        self.blurbs: dict[str, QLabel] = {}
        self.play_buttons: dict[str, Button] = {}
        self.today: dict[str, Today] = {}
        self._other_ways: list[QBoxLayout] = []
        games = row(gap=12)
        for game_id in GAME_IDS:
            whole = column(self._game_card(game_id), self._today_tiles(game_id))
            whole.setStretch(0, 1)
            games.addLayout(whole, 1)
        self.recent = RecentGames(services)
        self._body = row(games, self.recent, gap=12)
        self.fill(self._top, column(scrolling(self._body, gutter=0)))
        services.profiles.changed.connect(self._refresh)

    def arrange(self, is_upright: bool, letters: float) -> None:
        stack_if(self._body, is_upright)
        self._body.setStretch(0, 203)
        self._body.setStretch(1, 170 if is_upright else 110)
        self.recent.setMinimumHeight(_LEAST_RECENT * self.font().pixelSize())
        self._room = letters * self.font().pixelSize(), is_upright
        self._fit_words()

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        self.recent.refresh()
        self._refresh()
        self.paint_later()
        super().showEvent(event)

    @reporting_errors
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._refresh()  # it may be another day, or another window may have played

    def _refresh(self) -> None:
        if self.isVisible():
            for game_id in GAME_IDS:
                self._describe(game_id)
                self.today[game_id].refresh()
            self._fit_words()

    def _fit_words(self) -> None:
        room, is_upright = self._room
        for button in chain(*self._briefest):
            button.set_brief(False)
        for buttons in self._briefest:
            is_short = width_in_a_row(self._top) > room
            for button in buttons:
                button.set_brief(is_short)
        card_width = room * (0.5 if is_upright or self.recent.isHidden() else 0.325)
        for line in self._other_ways:
            stack_if(line, width_in_a_row(line) > card_width - _AROUND_A_CARD)
        for rival in self.next_opponents.values():
            rival.fit(card_width - _AROUND_A_CARD - 2 * _AROUND_THE_RIVAL)
        is_stacked = any(today.width_needed() > card_width - _BETWEEN_CARDS for today in self.today.values())
        for today in self.today.values():
            today.arrange(card_width - _BETWEEN_CARDS, is_stacked)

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

    def _today_tiles(self, game_id: str) -> Today:
        today = self.today[game_id] = Today(game_id, self._services)
        today.deal_asked.connect(self.deal_asked)
        today.puzzle_asked.connect(self.puzzle_asked)
        return today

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
        rival = self.next_opponents[game_id] = NextOpponent(game_id, self._services)
        rival.challenged.connect(self.challenged)
        picture = QGridLayout()  # the rival waits in its corner, so the card gains no row
        picture.addWidget(cover(game_id), 0, 0)
        picture.addLayout(column(row(rival, STRETCH), STRETCH, margin=_AROUND_THE_RIVAL), 0, 0)
        content = column(picture, title, blurb, play, others, gap=9, margin=14)
        content.setStretch(0, 1)
        return card(content)
