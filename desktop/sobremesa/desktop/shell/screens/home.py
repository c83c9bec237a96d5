"""The first screen: a card for each game, and the games in progress."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import language_code, plain, tr
from sobremesa.desktop.shell.screens.page import Columns, Page, cover
from sobremesa.desktop.shell.screens.recent import RecentGames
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
)
from sobremesa.desktop.table import art
from sobremesa.desktop.table.frame import look

_SETTLING_MS = 700  # by when the games have been loaded in the background


class Home(Page):
    play_asked = Signal(str)
    setup_asked = Signal(str)
    learn_asked = Signal(str)
    open_asked = Signal()
    records_asked = Signal()
    settings_asked = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setAccessibleName(tr("Home"))
        emblem = Picture(look(art.picture, "common/app-icon"))
        emblem.setProperty("role", "emblem")
        header = row(
            emblem,
            label("Sobremesa", "brand"),
            STRETCH,
            Button(tr("Open…"), self.open_asked.emit, "folder"),
            Button(tr("Statistics"), self.records_asked.emit, "chart"),
            Button(tr("Settings"), self.settings_asked.emit, "settings"),
            gap=10,
        )
        self._services = services
        self.blurbs: dict[str, QLabel] = {}
        self.play_buttons: dict[str, Button] = {}
        cards: dict[QWidget, int] = {self._game_card(game_id): 20 for game_id in GAME_IDS}
        self.recent = RecentGames(services)
        self.fill(header, row(Columns(cards | {self.recent: 22})))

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
        title = label(caption.title, "game", wrap=True)
        content = column(cover(game_id), title, blurb, play, others, gap=9, margin=14)
        content.setStretch(0, 1)
        return card(content)
