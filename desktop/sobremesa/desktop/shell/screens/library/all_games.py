"""Every kept game: to search, open, rename or delete."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QStackedWidget, QWidget

from sobremesa.core.log import LONGEST_TITLE
from sobremesa.core.registry import GAME_IDS
from sobremesa.core.saves.errors import BadSave
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.shell.names import opponent_name
from sobremesa.desktop.shell.screens.library.game_list import GameList
from sobremesa.desktop.shell.screens.library.reading import Reading
from sobremesa.desktop.shell.screens.library.search import ANY, PEOPLE_ONLY, Query, Search
from sobremesa.desktop.shell.screens.library.wording import wording_of
from sobremesa.desktop.shell.screens.page import Page
from sobremesa.desktop.shell.screens.setup.fields import Combo
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.library import Listed
from sobremesa.desktop.shell.storage.problems import cannot_open, cannot_write
from sobremesa.desktop.shell.widgets.controls import (
    Button,
    ShortLabel,
    announce,
    card,
    column,
    label,
    row,
    stack_if,
)
from sobremesa.desktop.table import art, theme
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.host.save_lock import SaveLock

_FILTERS_BESIDE_SEARCH, _BUTTONS_WITH_WORDS = 56, 34  # in letter heights
_BROWSING, _RENAMING, _DELETING = range(3)


class AllGames(Page):
    def __init__(self, services: Services, open_file: Callable[[Path], object]) -> None:
        super().__init__()
        self._open_file = open_file
        self._services, self._library = services, services.library
        self._search = Search()
        self._games: list[Listed] = []
        self._reading = Reading(services.library, self)
        self._reading.advanced.connect(self._list)
        self.list = GameList(services.library.folder)
        self.nothing = label(role="lead", wrap=True)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._bars = self._make_bars()
        self._top = row(self._make_search_field(), self._make_filters())
        self._top.setStretch(0, 1)
        self._top.setStretch(1, 2)
        body = column(self._top, self.list, self.nothing, self._bars, gap=10, margin=14)
        body.setStretch(1, 1)
        body.setStretch(2, 1)
        self.fill(self.header(tr("Your games")), column(card(body)))
        self.list.chosen_changed.connect(self._follow_choice)
        self.list.opened.connect(self._open)
        self.list.rename_asked.connect(self._ask_title)
        self.list.delete_asked.connect(self._ask_to_delete)
        self._follow_choice()
        self.first_focus = self.search_field

    def arrange(self, is_upright: bool, letters: float) -> None:
        stack_if(self._top, letters < _FILTERS_BESIDE_SEARCH)
        for button in (self.rename_button, self.delete_button):
            button.set_brief(letters < _BUTTONS_WITH_WORDS)

    def leave(self) -> None:
        self._reading.stop()

    def rename(self, path: Path, title: str) -> None:
        self._change(path, partial(self._library.rename, path, title))

    def delete(self, path: Path) -> None:
        self._change(path, partial(self._library.delete, path))

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        self._reading.start()
        super().showEvent(event)

    @reporting_errors
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._bars.currentIndex() != _BROWSING:
            self._browse()
        elif event.key() == Qt.Key.Key_Down and self.search_field.hasFocus():
            self.list.setFocus()
        else:
            super().keyPressEvent(event)

    def _make_search_field(self) -> QLineEdit:
        field = self.search_field = QLineEdit(maxLength=LONGEST_TITLE)
        field.setPlaceholderText(tr("Search by name, level or month"))
        field.setAccessibleName(tr("Search your games"))
        field.addAction(
            art.icon("icons/search", theme.theme().muted), QLineEdit.ActionPosition.LeadingPosition
        )
        field.textChanged.connect(self._ask_again)
        field.returnPressed.connect(self.list.setFocus)
        QShortcut(QKeySequence.StandardKey.Find, self, field.setFocus)
        return field

    def _make_filters(self) -> QLayout:
        games = {ANY: tr("Both games"), **{game_id: game_caption(game_id).title for game_id in GAME_IDS}}
        results = {
            ANY: tr("Any result"),
            "unfinished": tr("In progress", sense="games"),
            "finished": tr("Finished", sense="games"),
            "won": tr("Won", sense="games"),
            "lost": tr("Lost", sense="games"),
        }
        self.game_filter = self._filter(tr("Game", sense="filter"), games)
        self.result_filter = self._filter(tr("Result", sense="filter"), results)
        self.opponent_filter = self._filter(
            tr("Opponent", sense="filter"), {ANY: tr("Any opponent"), PEOPLE_ONLY: tr("People only")}
        )
        return row(self.game_filter, self.result_filter, self.opponent_filter)

    def _filter(self, name: str, choices: dict[str, str]) -> Combo:
        combo = Combo()
        combo.setAccessibleName(name)
        combo.setSizeAdjustPolicy(Combo.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for value, words in choices.items():
            combo.addItem(words, value)
        combo.currentIndexChanged.connect(self._ask_again)
        return combo

    def _make_bars(self) -> QStackedWidget:
        """The foot of the list, which turns into a question while a game is being renamed or deleted."""
        self.count, self._question = ShortLabel(role="muted"), ShortLabel(role="strong")
        self.rename_button = Button(tr("Rename"), self._ask_title, "edit")
        self.delete_button = Button(tr("Delete"), self._ask_to_delete, "trash")
        self.open_button = Button(tr("Open", sense="a game"), self._open, "play", "primary")
        self.title_field = QLineEdit(maxLength=LONGEST_TITLE)
        self.title_field.setAccessibleName(tr("Name of this game"))
        self.title_field.returnPressed.connect(lambda: self.rename(self._path(), self.title_field.text()))
        rename = Button(tr("Rename"), self.title_field.returnPressed.emit)
        self.confirm_button = Button(tr("Delete"), lambda: self.delete(self._path()), role="warning")
        for button in (rename, self.confirm_button, self.open_button):
            button.takes_double_clicks = False  # it may appear under the pointer
        bars = QStackedWidget()
        for first, *buttons in (
            (self.count, self.rename_button, self.delete_button, self.open_button),
            (self.title_field, rename, Button(tr("Cancel"), self._browse)),
            (self._question, self.confirm_button, Button(tr("Cancel"), self._browse)),
        ):
            bar, line = QWidget(), row(first, *buttons)
            line.setStretch(0, 1)
            bar.setLayout(line)
            bars.addWidget(bar)
        return bars

    def _list(self) -> None:
        self._games = self._library.games()
        self._offer_opponents()
        chosen = self.list.chosen
        with QSignalBlocker(self.list):
            self._show_found()
        if self.list.chosen != chosen:  # reading more games does not end a question
            self._follow_choice()

    def _offer_opponents(self) -> None:
        """The bots that there are games against, weakest first."""
        summaries = [game.summary for game in self._games if game.summary]
        ratings = {
            bot: rating for each in summaries for bot, rating in zip(each.bots, each.ratings, strict=True)
        }
        for bot in sorted(filter(None, ratings), key=ratings.__getitem__):
            if self.opponent_filter.findData(bot) < 0:
                self.opponent_filter.addItem(opponent_name(bot), bot)

    def _ask_again(self) -> None:
        self._show_found()
        self.list.choose(0)
        self.list.scrollToTop()
        self._follow_choice()
        announce(self, self.count.text())

    def _show_found(self) -> None:
        filters = (self.game_filter, self.result_filter, self.opponent_filter)
        query = Query(self.search_field.text(), *(each.currentData() for each in filters))
        found, total, unread = self._search.find(self._games, query), len(self._games), self._library.unread
        self.list.update_games(found)
        self.list.setVisible(bool(found))
        self.nothing.setVisible(not found)
        self.nothing.setText(
            tr("No game matches. Try fewer words, or other filters.")
            if total
            else tr("Every game that you play is kept here, from your first move.")
        )
        count = trn("{n} game", "{n} games", total)
        if len(found) < total:
            count = trn("{found} of {n} game", "{found} of {n} games", total, found=len(found))
        if unread:
            count += " · " + trn("reading {n} more…", "reading {n} more…", unread)
        self.count.setText(count)

    def _follow_choice(self) -> None:
        self._bars.setCurrentIndex(_BROWSING)
        chosen = self.list.chosen
        self.open_button.setEnabled(chosen is not None)
        self.delete_button.setEnabled(chosen is not None)
        self.rename_button.setEnabled(chosen is not None and chosen.summary is not None)

    def _path(self) -> Path:
        assert self.list.chosen is not None
        return self._library.folder / self.list.chosen.name

    def _open(self) -> None:
        if self.list.chosen:
            self._open_file(self._path())

    def _ask_title(self) -> None:
        if (game := self.list.chosen) and game.summary:
            self._bars.setCurrentIndex(_RENAMING)
            self.title_field.setText(game.summary.title)
            self.title_field.setPlaceholderText(tr("Name of this game"))
            self.title_field.setFocus()
            self.title_field.selectAll()

    def _ask_to_delete(self) -> None:
        if game := self.list.chosen:
            words = wording_of(game)
            self._question.setText(tr("Delete “{title}”, {day}?", title=words.title, day=words.day))
            self._bars.setCurrentIndex(_DELETING)
            self.confirm_button.setAccessibleName(self._question.text())
            self.confirm_button.setFocus()

    def _browse(self) -> None:
        self._bars.setCurrentIndex(_BROWSING)
        self.list.setFocus()

    def _change(self, path: Path, change: Callable[[], None]) -> None:
        self._browse()
        lock = SaveLock(path)
        if not lock.take():
            self._services.noticed.emit(tr("That game is open in another window."))
            return
        try:
            change()
        except BadSave as error:
            self._services.noticed.emit(cannot_open(path, error))
        except OSError as error:
            self._services.noticed.emit(cannot_write(path, error))
        finally:
            lock.release()
        self._reading.start()
