"""The native menu bar, and its shortcuts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.widgets.controls import without_mnemonic

if TYPE_CHECKING:
    from sobremesa.desktop.shell.play.table import Table
    from sobremesa.desktop.shell.routes.deals import Deals
    from sobremesa.desktop.shell.screens.game import GameTable
    from sobremesa.desktop.shell.widgets.file_dialogs import FileDialogs
    from sobremesa.desktop.shell.widgets.notices import Notices
    from sobremesa.desktop.table.charts import Chart

_KEY = QKeySequence.StandardKey
_Keys = QKeySequence.StandardKey | str


class Commands(Protocol):
    """What the menus ask of their window."""

    files: FileDialogs
    notices: Notices

    @property
    def table(self) -> GameTable | None: ...
    @property
    def any_table(self) -> Table | None: ...
    @property
    def deals(self) -> Deals: ...
    def menuBar(self) -> QMenuBar: ...
    def close(self) -> bool: ...
    def cover_table(self, is_covered: bool) -> None: ...
    def go_home(self) -> None: ...
    def set_up_again(self) -> None: ...
    def show_join(self) -> None: ...
    def rehost(self) -> None: ...
    def show_settings(self) -> None: ...
    def show_records(self) -> None: ...
    def show_learn(self, game_id: str) -> None: ...
    def show_rules(self) -> None: ...
    def show_rules_in_force(self) -> None: ...
    def show_review(self) -> None: ...
    def show_analysis(self) -> None: ...
    def show_charts(self, extra: list[Chart]) -> None: ...
    def toggle_full_screen(self) -> None: ...


class Menus:
    def __init__(self, window: Commands) -> None:
        self._window = window
        self._conditions: list[tuple[QAction, Callable[[GameTable], bool]]] = []
        self.build()

    def build(self) -> None:
        window, bar = self._window, self._window.menuBar()
        for old in bar.findChildren(QMenu):
            old.clear()
            old.deleteLater()
        bar.clear()
        self._conditions = []

        menu = bar.addMenu(tr("&File"))
        _add(menu, tr("&New game…"), window.set_up_again, _KEY.New)
        _add(menu, tr("&Join or host…"), window.show_join, "Ctrl+J")
        _add(menu, tr("&Deals and challenges…"), lambda: window.deals.show_all(), "Ctrl+D")
        _add(menu, tr("&Open…"), window.files.ask_to_open, _KEY.Open)
        self._in_game(
            menu,
            tr("Save &as…"),
            lambda table: window.files.ask_to_save(table.session),
            "Ctrl+Shift+S",
            "Ctrl+S",
        )
        self._in_game(
            menu,
            tr("Save the table as a &picture…"),
            lambda table: window.files.ask_to_save_picture(table.session, table.picture().toImage()),
        )
        menu.addSeparator()
        _add(menu, tr("&Home"), window.go_home, _KEY.Close)
        _add(menu, tr("P&rogress"), window.show_records)
        _add(menu, tr("&Settings"), window.show_settings, "Ctrl+,").setMenuRole(
            QAction.MenuRole.PreferencesRole
        )
        _add(menu, tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

        menu = self.game_menu = bar.addMenu(tr("&Game"))
        self._in_game(
            menu,
            tr("&Undo"),
            lambda table: table.undo(),
            _KEY.Undo,
            when=lambda table: table.undo_button.isEnabled(),
        )
        self._in_game(
            menu,
            tr("&Redo"),
            lambda table: table.redo(),
            _KEY.Redo,
            "Ctrl+Y",
            when=lambda table: table.replica.status.can_redo,
        )
        self._in_game(
            menu, tr("H&int"), lambda table: table.ask_for_hint(), "Ctrl+I", when=lambda table: table.can_hint
        )
        self._tutor = self._in_game(
            menu,
            tr("&Tutor in this game"),
            lambda table: table.toggle_tutor(),
            when=lambda table: table.offers_tutor,
        )
        self._tutor.setCheckable(True)
        self._in_game(
            menu,
            tr("Hold the &bots"),
            lambda table: table.toggle_hold(),
            "Ctrl+B",
            when=lambda table: table.can_hold,
        )
        menu.addSeparator()
        self._in_game(menu, tr("Rules in &force"), lambda _: window.show_rules_in_force(), "Ctrl+R")
        self._in_game(
            menu, tr("R&eport"), lambda _: window.show_review(), "Ctrl+E", when=lambda table: table.can_review
        )
        self._in_game(
            menu,
            tr("&Analysis board"),
            lambda _: window.show_analysis(),
            "Ctrl+L",
            when=lambda table: table.can_review,
        )
        self._in_game(menu, tr("&Statistics of this game"), lambda _: window.show_charts([]), "Ctrl+T")
        self._in_game(
            menu,
            tr("Play on with &others…"),
            lambda _: window.rehost(),
            when=lambda table: table.replica.to_act is not None,
        )
        self._in_game(menu, tr("&Challenge a friend…"), lambda _: window.deals.pass_on())
        self.seats_menu = menu.addMenu(tr("Who &plays each seat"))
        self.seats_menu.aboutToShow.connect(self._list_seats)
        self._conditions.append((self.seats_menu.menuAction(), lambda table: True))
        menu.addSeparator()
        self._board_actions: list[QAction] = []
        menu.aboutToShow.connect(self._list_board_commands)

        menu = bar.addMenu(tr("&View"))
        self._board = self._at_any_table(menu, tr("&Board"), lambda table: table.view.setFocus(), "Ctrl+1")
        self._in_game(menu, tr("&History"), lambda table: table.side.turn_to(table.history), "Ctrl+2")
        self._moves = self._at_any_table(
            menu, tr("List of &moves"), lambda table: table.list_moves(), "Ctrl+3"
        )
        self._in_game(
            menu, tr("&Chat"), lambda table: table.show_chat(), "Ctrl+4", when=lambda table: table.has_chat
        )
        menu.addSeparator()
        _add(menu, tr("&Full screen"), window.toggle_full_screen, _KEY.FullScreen, "F11")

        menu = bar.addMenu(tr("&Help"))
        _add(menu, tr("&Rules"), window.show_rules, "F1", _KEY.HelpContents)
        for game_id in GAME_IDS:
            title = game_caption(game_id).title
            _add(menu, tr("Learn {game}", game=title), partial(window.show_learn, game_id))
        _add(menu, tr("&About Sobremesa"), self._about).setMenuRole(QAction.MenuRole.AboutRole)
        for each in bar.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            each.aboutToShow.connect(partial(window.cover_table, True))
            each.aboutToHide.connect(partial(window.cover_table, False))
        self.refresh()

    def refresh(self) -> None:
        table = self._window.table
        for action, condition in self._conditions:
            action.setEnabled(table is not None and condition(table))
        self._tutor.setChecked(table is not None and table.is_tutored)
        shown = self._window.any_table
        self._board.setEnabled(shown is not None)
        self._moves.setEnabled(shown is not None and shown.offers_moves)

    def _in_game(
        self,
        menu: QMenu,
        text: str,
        act: Callable[[GameTable], object],
        *keys: _Keys,
        when: Callable[[GameTable], bool] = lambda table: True,
    ) -> QAction:
        action = _add(menu, text, lambda: self._window.table and act(self._window.table), *keys)
        self._conditions.append((action, when))
        return action

    def _at_any_table(self, menu: QMenu, text: str, act: Callable[[Table], object], key: str) -> QAction:
        return _add(menu, text, lambda: self._window.any_table and act(self._window.any_table), key)

    def _list_board_commands(self) -> None:
        while self._board_actions:
            action = self._board_actions.pop()
            self.game_menu.removeAction(action)
            action.deleteLater()
        if table := self._window.table:
            for command in table.frame.menu:
                action = _add(
                    self.game_menu, without_mnemonic(command.label), partial(table.command, command.do)
                )
                action.setEnabled(table.frame.allows(command.do))
                self._board_actions.append(action)

    def _list_seats(self) -> None:
        for old in self.seats_menu.findChildren(QMenu):
            old.deleteLater()
        self.seats_menu.clear()
        if table := self._window.table:
            table.fill_seats_menu(self.seats_menu)

    def _about(self) -> None:
        from importlib.metadata import version

        self._window.notices.add(
            tr(
                "Sobremesa {version} is free software under the MIT licence, built with Qt (LGPL). "
                "The games’ names belong to their publishers, who have no part in it.",
                version=version("sobremesa"),
            )
        )


def _add(menu: QMenu, text: str, act: Callable[[], object], *keys: _Keys) -> QAction:
    action = QAction(text, menu)
    action.setMenuRole(QAction.MenuRole.NoRole)
    action.triggered.connect(lambda: act())
    groups = ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys)
    # Qt ignores a shortcut that is bound twice.
    action.setShortcuts(list({key.toString(): key for group in groups for key in group}.values()))
    menu.addAction(action)
    return action
