"""The first screen: a card for each game, and the games in progress."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.screens.page import Page, cover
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
        self.play_buttons: dict[str, Button] = {}
        body = row(gap=16)
        for game_id in GAME_IDS:
            body.addWidget(self._game_card(game_id), 10)
        self.recent = RecentGames(services)
        body.addWidget(self.recent, 11)
        self.fill(header, body)

    def showEvent(self, event: QShowEvent) -> None:
        self.recent.refresh()
        super().showEvent(event)

    def _game_card(self, game_id: str) -> QFrame:
        caption = game_caption(game_id)
        blurb = label(caption.text, "blurb", wrap=True)
        blurb.setAlignment(Qt.AlignmentFlag.AlignTop)
        play = Button(tr("Play now"), partial(self.play_asked.emit, game_id), "play", "primary").about(
            caption.title
        )
        set_tip(play, tr("{game} against easy bots, at once", game=caption.title))
        self.play_buttons[game_id] = play
        others = row(
            Button(tr("New game…"), partial(self.setup_asked.emit, game_id), "plus").about(caption.title),
            Button(tr("Learn"), partial(self.learn_asked.emit, game_id), "learn").about(caption.title),
        )
        title = label(caption.title, "game", wrap=True)
        content = column(cover(game_id), title, blurb, play, others, gap=9, margin=14)
        content.setStretch(0, 1)
        return card(content)
