"""A game's rules, searchable."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QLineEdit, QTextEdit

from sobremesa import assets
from sobremesa.core.log import Town
from sobremesa.core.options import Values
from sobremesa.core.registry import GAME_IDS, find_game
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import language_code, tr, trn
from sobremesa.desktop.setup_guide import find_guide
from sobremesa.desktop.shell.screens.page import Page
from sobremesa.desktop.shell.widgets.controls import Button, card, column, label, row
from sobremesa.desktop.shell.widgets.rows import Rows
from sobremesa.desktop.shell.widgets.rules_text import RulesText
from sobremesa.desktop.table import theme
from sobremesa.desktop.table.board import find_presenter

_ROOMY = 44  # letter heights; in less, the contents take a larger share


def _in_force(game_id: str, options: Values) -> str:
    """Markdown. Only the app's own captions go into it."""
    guide, declared = find_guide(game_id), find_game(game_id).options
    lines: dict[bool, list[str]] = {True: [], False: []}
    for name, option in declared.by_name.items():
        caption, value = guide.option_caption(name), guide.value_in_words(option, options[name], options)
        lines[options[name] == option.default].append(f"- **{caption.title}: {value}.** {caption.text}")
    parts = [f"## {tr('Rules in force')}"]
    if lines[False]:
        parts += [tr("This game is played with these changes:"), "\n".join(lines[False])]
    if lines[False] and lines[True]:
        parts.append(tr("These are as usual:"))
    parts.append("\n".join(lines[True]))
    return "\n\n".join(parts) + "\n\n"


def _keys() -> str:
    rows = [
        (tr("Space bar"), tr("The brass button: roll, end the turn, go on")),
        (tr("Arrow keys"), tr("Choose a piece or a button, and then where the piece goes")),
        (tr("Enter"), tr("Pick up, put down or press")),
        (tr("Shift and arrow keys"), tr("Read anything on the table")),
        (tr("Esc or right click"), tr("Put the piece back, or close what is open")),
        ("V", tr("Watch again what happened since you last played")),
        (tr("Tab"), tr("Go to the history, the list of moves and the buttons")),
    ]
    return f"\n\n## {tr('Playing by keyboard')}\n\n" + "\n".join(f"- **{key}.** {use}." for key, use in rows)


class RulesPage(Page):
    other_game_asked = Signal(str)

    def __init__(self, game_id: str, options: Values | None = None, town: Town | None = None) -> None:
        """With the `options` of a game in play, those come first."""
        super().__init__()
        self._game_id, self._options, self._town = game_id, options, town
        self.text = RulesText()
        self._searched = ""
        self.contents = Rows(tr("Contents"))
        self.contents.setProperty("role", "contents")
        self.contents.picked.connect(self.text.scroll_to)
        self.search = QLineEdit(placeholderText=tr("Search the rules"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the rules"))
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._next_match)
        self.found = label(role="small")
        self._matches: list[int] = []
        self._body = body = row(gap=16)
        body.addWidget(card(column(self.search, self.found, self.contents, gap=4, margin=12)), 1)
        body.addWidget(card(column(self.text, margin=16)), 3)
        others = (
            Button(game_caption(other).title, partial(self.other_game_asked.emit, other), "book")
            for other in GAME_IDS
            if other != game_id
        )
        extras = [] if options else list(others)
        self.fill(self.header(game_caption(game_id).title, *extras), body)
        self.first_focus = self.search
        if options:
            self._show_rules()
        else:  # the game's code may not be loaded yet, which in one go would stall the window
            self._one_by_one(partial(find_game, game_id), partial(find_presenter, game_id), self._show_rules)

    def arrange(self, is_upright: bool, letters: float) -> None:
        self._body.setStretch(1, 3 if letters > _ROOMY else 2)

    def _one_by_one(self, step: Callable[[], object], *later: Callable[[], object]) -> None:
        def take() -> None:
            step()
            if later:
                self._one_by_one(*later)

        QTimer.singleShot(1, self, take)

    def _show_rules(self) -> None:
        game_id, options = self._game_id, self._options
        page = assets.rules_page(game_id, language_code()).read_text(encoding="utf-8")
        # The title is the screen's, and a player reads no code.
        rules = page.partition("\n")[2].replace("`", "")
        self.text.show_page(
            (_in_force(game_id, options) if options else "") + rules + _keys(),
            find_presenter(game_id).illustrations(
                options or find_game(game_id).options.resolve({}), self._town
            ),
        )
        for heading, position in self.text.headings:
            self.contents.add_row(heading, position)
        self._searched = _folded(self.text.toPlainText())
        self._search(self.search.text())

    def _search(self, typed: str) -> None:
        wanted = _folded(" ".join(typed.split()))
        found = list(re.finditer(re.escape(wanted), self._searched)) if len(wanted) > 1 else []
        marks = []
        for match in found:
            mark, cursor = QTextEdit.ExtraSelection(), QTextCursor(self.text.document())
            cursor.setPosition(match.start())
            cursor.setPosition(match.end(), QTextCursor.MoveMode.KeepAnchor)
            mark.cursor = cursor
            mark.format.setBackground(QColor(theme.BRASS_BRIGHT))
            mark.format.setForeground(QColor(theme.INK))
            marks.append(mark)
        self.text.setExtraSelections(marks)
        self._matches = [match.start() for match in found]
        words = (
            trn("{n} match", "{n} matches. Enter goes to the next.", len(marks)) if marks else tr("No match")
        )
        self.found.setText(words if len(wanted) > 1 else "")
        self._next_match()

    def _next_match(self) -> None:
        if self._matches:
            self.text.scroll_to(self._matches[0])
            self._matches.append(self._matches.pop(0))


def _folded(text: str) -> str:
    """So that "CARCEL" finds "cárcel". Every letter keeps its place, counted as Qt does, in UTF-16 units."""
    return re.sub(r"[^\x00-\x7f]", lambda letter: _bare(letter[0]), text).lower()


def _bare(letter: str) -> str:
    if ord(letter) > 0xFFFF:
        return letter * 2
    return "'" if letter == "’" else unicodedata.normalize("NFKD", letter)[0]
